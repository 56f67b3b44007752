"""Bangla, in either script or mixed with English, as rough English that the tutor can work on."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import regex

from eduguard_desktop.engine.text.bangla import clauses, intents, script, sound, words
from eduguard_desktop.engine.text.bangla.reading import Reader
from eduguard_desktop.engine.text.code import split_code
from eduguard_desktop.engine.text.privacy import anonymous
from eduguard_desktop.engine.text.tokens import plain

_ADDRESS = regex.compile(r"(?i)(?<!\w)(?:স্যার|ভাই|ভাইয়া|আপু|sir|vai|bhai|vaia|apu|তো|to)(?!\w)")
_ASSIGNED = regex.compile(r"\b[a-z]{3,}(?= ?=)")
_NAME = regex.compile(r"`[^`]*`(*SKIP)(*FAIL)|(?<![^\s])[a-z]+(?= \p{L})")
"""A variable's name on its own, which may be a Bangla word too, as `age` is."""
_TAG = regex.compile(r"(?i)(?<=[\p{L}\p{M}\d]) (?=(?:তাই|tai) ?(?:না|na)\?)")
_CLAUSE = regex.compile(r"(?<=^|[,।.?!] ?)[\p{L}\p{M} ]{2,40}(?=[,।.?!]+(?: |$)|$)")


class Bridge:
    """`english` is a course's own words, the commonest first; `glossary`, its teacher's terms."""

    def __init__(
        self, english: Iterable[str] = (), glossary: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        self._reader = Reader(english, glossary)
        self.written = lru_cache(20_000)(self._written)

    def _written(self, text: str) -> str:
        """For an author's text, which is Bangla only if it is in Bangla script."""
        return clauses.in_english(self._reader.read(text)) if script.has_bangla(text) else text

    def word_for_word(self, text: str) -> str:
        """Whatever language the text seems to be in, for finding a Bangla word among English."""
        return " ".join(word.english for word in self._reader.read(text, is_latin=True))

    def prose(self, text: str) -> str:
        """For an author's text that may be romanised too."""
        return clauses.in_english(self._reader.read(text)) if self.is_bangla(text) else text

    def is_bangla(self, typed: str) -> bool:
        prose = split_code(typed)[0]
        return script.has_bangla(_unquoted(prose)) or bool(
            _saying(prose) or self._reader.is_romanised(prose)
        )

    def typed(self, message: str) -> str:
        """For what a person has typed. English, and any program in it, come back untouched.

        Personal data is dropped from Bangla, since it cannot be told in the rough English.
        """
        if not self.is_bangla(message):
            return message
        prose, code = split_code(message)
        prose = anonymous(script.normal(plain(prose)))
        names = set(_ASSIGNED.findall(message))
        prose = _NAME.sub(lambda word: f"`{word[0]}`" if word[0] in names else word[0], prose)
        prose = _TAG.sub(", ", prose)
        read = self._reader.read(_CLAUSE.sub(lambda found: _aside(found[0]), prose))
        said = _saying(prose) or intents.made_plain(clauses.in_english(read))
        return f"{said}\n```\n{code}\n```" if code else said


def _unquoted(text: str) -> str:
    """An English question may be about a Bangla string."""
    outside = regex.sub(r"""`[^`]*`|"[^"]*"|'[^']*'""", " ", text)
    return outside if regex.search(r"\p{L}{2}", outside) else text


def _aside(clause: str) -> str:
    return "right" if _saying(clause) == "right?" else clause


def _saying(text: str) -> str:
    return _sayings().get(_key(_ADDRESS.sub("", text)), "") if len(text) < 60 else ""


def _key(text: str) -> str:
    return sound.key("".join(regex.findall(r"[\p{L}\p{M}\p{N}]", script.normal(text)))).replace(
        "h", ""
    )


@cache
def _sayings() -> dict[str, str]:
    return {_key(entry.form): entry.english for entry in words.sayings()}


@cache
def general() -> Bridge:
    """For where no course is at hand."""
    return Bridge()
