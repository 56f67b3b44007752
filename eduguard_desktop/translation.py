"""The one door that every string shown to a person goes through. English is the key."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from string import Formatter
from typing import override

from eduguard_desktop import catalogs
from eduguard_desktop.values import Language

_DIGITS = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")


class _BanglaFormatter(Formatter):
    """A field that ends in `bn`, as `{n:bn}` does, is written in Bangla digits."""

    @override
    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec.removesuffix("bn"))
        return text.translate(_DIGITS) if format_spec.endswith("bn") else text


@dataclass(frozen=True)
class Phrase:
    """A text before it is put into a language."""

    forms: tuple[str, ...]
    """The English; where it counts something, its singular and its plural."""
    values: Mapping[str, object]

    @property
    def english(self) -> str:
        return self._counted(self.forms).format(**self.values)

    def bangla(self, inner: Callable[[str], str] = str) -> str:
        """`inner` translates those of its values that are text, and not set as code."""
        forms = catalogs.bangla().texts.get(self.forms[0], self.forms)
        values = {
            name: inner(value) if isinstance(value, str) and self._is_prose(name) else value
            for name, value in self.values.items()
        }
        return _BanglaFormatter().format(self._counted(forms), **values)

    def _is_prose(self, name: str) -> bool:
        return self.forms[-1].partition(f"{{{name}}}")[0].count("`") % 2 == 0

    def _counted(self, forms: tuple[str, ...]) -> str:
        return forms[0] if self.values.get("n") == 1 else forms[-1]


_language = Language.ENGLISH
_noted: ContextVar[dict[str, Phrase] | None] = ContextVar("noted", default=None)


def use(chosen: Language) -> None:
    """For the whole app, which serves one person at a time."""
    global _language
    _language = chosen


def language() -> Language:
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill in its `{fields}`. Values are never read as templates."""
    return _worded(Phrase((text,), values))


def trn(one: str, many: str, /, n: int, **values: object) -> str:
    """The same, for a text that counts `n` of something."""
    return _worded(Phrase((one, many), values | {"n": n}))


def later(text: str) -> str:
    """Marks a text for the translator where it is written, for `tr` to be given elsewhere."""
    return text


@contextmanager
def in_english(noted: dict[str, Phrase]) -> Iterator[None]:
    """Within it `tr` gives English, which the checks can read, and notes how each text was made."""
    token = _noted.set(noted)
    try:
        yield
    finally:
        _noted.reset(token)


def _worded(phrase: Phrase) -> str:
    if (noted := _noted.get()) is not None:
        noted[english := phrase.english] = phrase
        return english
    return phrase.bangla() if _language is Language.BANGLA else phrase.english
