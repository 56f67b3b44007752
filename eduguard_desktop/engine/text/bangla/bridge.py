"""Bangla, in either script or mixed with English, as rough English that the tutor can work on."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import regex

from eduguard_desktop.engine.text import privacy
from eduguard_desktop.engine.text.bangla import clauses, intents, personal, reading, sayings, script
from eduguard_desktop.engine.text.bangla.vocabulary import Vocabulary
from eduguard_desktop.engine.text.code import split_code
from eduguard_desktop.engine.text.tokens import plain

_STRING = r"""(?:"[^"\n]{0,200}"|'[^'\n]{0,200}')"""
_WITH_STRINGS = regex.compile(
    rf"`[^`]*`(*SKIP)(*FAIL)|(?<![\w.])(?:[A-Za-z_][\w.]{{0,40}}\((?:{_STRING}|[^()\n]|\([^()\n]*\)){{1,200}}+\)"
    rf"|(?:[A-Za-z_]\w{{0,40}}|{_STRING})(?: ?[-+*=]+ ?(?:{_STRING}|\d+)){{1,9}})"
)
"""Code that may hold a string, whose Bangla is no part of the question."""
_ASSIGNED = regex.compile(r"\b[a-z]{3,}(?= ?=)")
_NAME = regex.compile(r"`[^`]*`(*SKIP)(*FAIL)|(?<!\S)[a-z]+(?= \p{L})")
"""A variable's name on its own, which may be a Bangla word too, as `age` is."""
_BREAK = regex.compile(r"[,.?!] ")


class Bridge:
    """`english` is a course's own words, the commonest first; `glossary`, its teacher's terms."""

    def __init__(
        self, english: Iterable[str] = (), glossary: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        self._vocabulary = Vocabulary(english, glossary or {})
        self.written = lru_cache(20_000)(self._written)

    def is_bangla(self, text: str) -> bool:
        """Whether its prose is, or a whole clause of it."""
        prose = split_code(text)[0].removesuffix(" na?")  # A tag that English takes too.
        if script.has_bangla(_unquoted(prose)) or sayings.whole(prose):
            return True
        long = (clause for clause in _BREAK.split(prose) if clause.count(" ") > 1)
        return any(reading.is_romanised(part, self._vocabulary) for part in {prose, *long})

    def typed(self, message: str, name: str = "") -> str:
        """For a learner's message: without personal data or their `name`, and with its intent
        made plain. English, and any program in it, come back untouched."""
        if not self.is_bangla(message):
            return message
        prose, code = split_code(message)
        prose = _marked(script.normal(plain(prose)), set(_ASSIGNED.findall(message)))
        prose = personal.anonymous(privacy.anonymous(prose), self._vocabulary)
        prose = privacy.unnaming(name, self._vocabulary.knows)(prose)
        said = sayings.whole(prose) or intents.made_plain(self._english(sayings.tagged(prose)))
        said = regex.sub(r"^[,.\s]+", "", said)
        return f"{said}\n```\n{code}\n```" if code else said

    def prose(self, text: str) -> str:
        """For a teacher's hint, which may be romanised."""
        return self._english(text) if self.is_bangla(text) else text

    def _written(self, text: str) -> str:
        """For notes and questions, which are Bangla only if they are in Bangla script."""
        return self._english(text) if script.has_bangla(text) else text

    def word_for_word(self, text: str) -> str:
        """Whatever language the text seems to be in, for finding a Bangla word among English."""
        return " ".join(word.english for word in reading.read(text, self._vocabulary, True))

    def _english(self, text: str) -> str:
        return clauses.in_english(reading.read(text, self._vocabulary))


def _marked(prose: str, names: set[str]) -> str:
    """With backticks round the code that would otherwise be read as Bangla."""

    def code(found: regex.Match[str]) -> str:
        is_code = script.has_bangla(found[0]) and regex.search("[\"']", found[0])
        return f"`{found[0]}`" if is_code or found[0] in names else found[0]

    return _NAME.sub(code, _WITH_STRINGS.sub(code, prose))


def _unquoted(text: str) -> str:
    """An English question may be about a Bangla string."""
    outside = regex.sub(r"""`[^`]*`|"[^"]*"|'[^']*'""", " ", text)
    return outside if regex.search(r"\p{L}{2}", outside) else text


@cache
def general() -> Bridge:
    """For where no course is at hand."""
    return Bridge()
