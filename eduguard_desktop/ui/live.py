"""Texts that change with the language while they are on show.

The window takes `tr` and `trn` from here. They give a `Live`, which is a string that can be worded
again, and `put` keeps a property showing it. What is not one text, such as a table, uses `follow`.
"""

from collections.abc import Callable
from functools import cache
from typing import Self, override

import regex
from PySide6.QtCore import QCoreApplication, QEvent, QLocale, QObject, Qt, Signal

from eduguard_desktop import catalogs, translation
from eduguard_desktop.values import Language

_LOCALES = {Language.ENGLISH: "en_GB", Language.BANGLA: "bn_BD"}


class Live(str):
    """What `make` gives for those parts. String operations on it give a plain string."""

    again: Callable[[], str]

    def __new__(cls, make: Callable[..., str], /, *parts: object, **named: object) -> Self:
        def fresh(part: object) -> object:
            return part.again() if isinstance(part, Live) else part

        def again() -> str:
            return now(make(*map(fresh, parts), **{k: fresh(v) for k, v in named.items()}))

        text = super().__new__(cls, again())
        text.again = again
        return text


def now(text: str) -> str:
    """As a plain string, in the language that is in use."""
    return text.again() if isinstance(text, Live) else text


def tr(text: str, /, **values: object) -> Live:
    return Live(translation.tr, text, **values)


def trn(one: str, many: str, /, n: int, **values: object) -> Live:
    return Live(translation.trn, one, many, n, **values)


def joined(*texts: str, by: str = " ") -> Live:
    """Whole sentences or lines, less those that are empty."""
    return Live(lambda *parts: by.join(filter(None, parts)), *texts)


def number(n: int) -> Live:
    """In the language's own digits."""
    return Live(lambda: locale().toString(n))


def known(text: str) -> str:
    """A text that the engine has worded. It changes too, unless it has values in it."""
    is_bangla = bool(regex.search(r"\p{Bengali}", text))

    def again() -> str:
        if is_bangla is (translation.language() is Language.BANGLA):
            return text
        texts = catalogs.bangla().texts.items()
        found = (english for english, forms in texts if text in (english, *forms))
        return next(map(translation.tr, found), text)

    return text if isinstance(text, Live) else Live(again)


def locale() -> QLocale:
    return QLocale(_LOCALES[translation.language()])


def put(owner: QObject, **properties: str) -> None:
    """Set Qt properties, such as `toolTip`, and keep them in the language that is in use."""
    for name, text in properties.items():
        if not owner.setProperty(name, now(text)):
            raise AttributeError(name)
        if kept := owner.findChild(_Kept, name, Qt.FindChildOption.FindDirectChildrenOnly):
            kept.text = text
        elif isinstance(text, Live):
            _Kept(owner, name, text)


def follow(owner: QObject, show: Callable[[], object]) -> None:
    """Call `show` now, and at each change of language for as long as `owner` lives."""
    _Caller(owner, show).update()


def switch(language: Language) -> None:
    if language is not translation.language():
        translation.use(language)
        QLocale.setDefault(locale())
        _hub().switched.emit()
        if application := QCoreApplication.instance():  # Qt rewords its own dialogs on this.
            application.sendEvent(application, QEvent(QEvent.Type.LanguageChange))


class _Hub(QObject):
    switched = Signal()


@cache
def _hub() -> _Hub:
    return _Hub()


class _Follower(QObject):
    """A child of what it updates, so that the two end together."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        _hub().switched.connect(self.update)

    def update(self) -> None:
        raise NotImplementedError


class _Kept(_Follower):
    def __init__(self, owner: QObject, name: str, text: str) -> None:
        super().__init__(owner)
        self.setObjectName(name)
        self.text = text

    @override
    def update(self) -> None:
        if owner := self.parent():
            owner.setProperty(self.objectName(), now(self.text))


class _Caller(_Follower):
    def __init__(self, owner: QObject, show: Callable[[], object]) -> None:
        super().__init__(owner)
        self._show = show

    @override
    def update(self) -> None:
        self._show()
