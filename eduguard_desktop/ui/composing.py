"""Makes room for input methods such as Avro, which hold a word back until it is committed."""

import time
from functools import cache
from typing import override

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

GRACE_S = 0.25
"""After a word is committed, within which an Enter is taken to be the one that committed it."""

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt)


@cache
def watch(application: QApplication) -> _Watch:
    """From now on, an Enter that commits a word does nothing else, in any field."""
    return _Watch(application)


def finish() -> None:
    """Commit the word that is being composed, if there is one."""
    if isinstance(application := QApplication.instance(), QApplication):
        watch(application).finish()


class _Watch(QObject):
    """Filters the events of whichever widget has the keyboard. It allows for ibus-avro's ways:

    - the Enter that commits a word reaches the app too, either before the commit or after it;
    - asked to commit, Qt only takes the word off the screen, and Avro goes on holding it.
    """

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._word = ""
        self._dropped = ""
        """A word that has just gone from the screen without being committed."""
        self._forced = ""
        """A word that was committed from here, and which the input method may commit again."""
        self._has_had_enter = False
        """Whether the Enter that ends this word has come already."""
        self._grace_until = 0.0
        application.focusChanged.connect(self._follow)

    def finish(self) -> None:
        if self._word:
            QApplication.inputMethod().commit()
        word, field = self._word or self._dropped, QApplication.focusWidget()
        if word and field:
            commit = QInputMethodEvent()
            commit.setCommitString(word)
            QApplication.sendEvent(field, commit)
            self._forced = word
            _let_go(field)
        self._grace_until = 0

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._composed(event.preeditString(), event.commitString())
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            return self._is_for_the_word(event)
        if event.type() is QEvent.Type.FocusAboutToChange:
            self.finish()
        return False

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        self._word, self._dropped, self._grace_until = "", "", 0
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)

    def _composed(self, word: str, committed: str) -> bool:
        """Whether it only repeats a commit."""
        is_repeat = bool(committed) and committed == self._forced
        if word or committed:
            self._forced = self._dropped = ""
        elif self._word:
            self._dropped = self._word
            QTimer.singleShot(0, self, self._forget_dropped)
        if self._word and not word and not self._has_had_enter:
            self._grace_until = time.monotonic() + GRACE_S
        if word != self._word:
            self._word, self._has_had_enter = word, False
        return is_repeat

    def _forget_dropped(self) -> None:
        """No change of focus came with it, so the learner deleted it."""
        self._dropped = ""

    def _is_for_the_word(self, event: QKeyEvent) -> bool:
        if event.key() in _MODIFIERS:
            return False
        in_grace, self._grace_until = time.monotonic() < self._grace_until, 0
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        self._has_had_enter = bool(self._word)
        return bool(self._word) or in_grace


def _let_go(field: QWidget) -> None:
    """Avro ignores a reset. It empties itself only on hearing that nothing has the keyboard."""
    if window := QApplication.focusWindow():
        window.focusObjectChanged.emit(None)
        window.focusObjectChanged.emit(field)
