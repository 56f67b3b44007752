"""Puts a turn into the learner's language.

A turn is worked out in English, which the verifier and the guard can read. Only then is each text
exchanged for its Bangla: ours from the catalog, and the course's from its author.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace

import regex

from eduguard_desktop import translation
from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.course.twins import Twins
from eduguard_desktop.translation import Phrase
from eduguard_desktop.values import Event, Language, Origin, Reply, Said, Working

_START = regex.compile(r"`[^`\n]*`(?=\s|$)|\S+")
_END = regex.compile(r"""(?<=[.?!:]["'”’)`]*)(?=\s)|(?=\n)|$""")
_QUOTED = regex.compile(r"(?<=“)[^“”]+(?=”)")
REACH = 12
"""Sentences in the longest text that is looked up."""


@dataclass(frozen=True)
class Voice:
    """One learner's, since it keeps the texts that were made for them."""

    twins: Twins = field(default_factory=Twins)
    language: Language | None = None
    """For help that is made ahead of its reader. Otherwise it is the app's."""
    _noted: dict[str, Phrase] = field(default_factory=dict)
    _quoted: dict[str, Passage] = field(default_factory=dict)

    @property
    def is_bangla(self) -> bool:
        return (self.language or translation.language()) is Language.BANGLA

    def thinking(self) -> AbstractContextManager[None]:
        """Within it texts are made in English, and noted so that their Bangla can be had."""
        return translation.in_english(self._noted)

    def speaking(self, events: Iterator[Event]) -> Iterator[Event]:
        while True:
            with self.thinking():
                event = next(events, None)
            match event:
                case None:
                    return
                case Working():
                    yield Working(self.text(event.text))
                case Said():
                    yield self.said(event)
                case Reply(sources=sources) if self.is_bangla:
                    yield replace(event, sources=tuple(map(self.twins.source, sources)))
                case _:
                    yield event

    def said(self, part: Said) -> Said:
        if part.origin is Origin.MODEL:
            return part
        quoted = self._quoted.get(part.text)
        return replace(part, text=(quoted and self.passage(quoted)) or self.text(part.text))

    def quoting(self, passage: Passage, english: str) -> Said:
        """Words of `passage`, which in Bangla become all of it."""
        self._quoted[english] = passage
        return Said(english, Origin.COURSE)

    def passage(self, passage: Passage) -> str:
        """Its author's Bangla, if the learner reads that and there is any."""
        return self.twins.text(passage) if self.is_bangla else ""

    def worded(self, text: str) -> str:
        """A whole text of the course's, in its author's Bangla if the learner reads that."""
        return self.twins.phrases.get(text, text) if self.is_bangla else text

    def text(self, english: str) -> str:
        """Each run of whole sentences that has Bangla is exchanged, and the rest stays."""
        if not self.is_bangla:
            return english
        done, at = "", 0
        while word := _START.search(english, at):
            ends = [end.start() for end in _END.finditer(english, word.end())][:REACH]
            runs = ((end, self._known(english[word.start() : end])) for end in reversed(ends))
            end, bangla = next((run for run in runs if run[1]), (ends[0], ""))
            done += english[at : word.start()] + (bangla or english[word.start() : end])
            at = end
        return done + english[at:]

    def _known(self, english: str) -> str:
        """A word alone is not looked up in the course, since it may be what a program prints."""
        if phrase := self._noted.get(english):
            is_frame = english in phrase.values.values()
            return phrase.bangla(str if is_frame else self._value)
        return self.twins.phrases.get(english, "") if " " in english else ""

    def _value(self, english: str) -> str:
        """What fills a field: a text of ours, a heading, or quotations from the course."""
        if english not in self._noted and english in self.twins.phrases:
            return self.twins.phrases[english]
        return _QUOTED.sub(lambda quoted: self._value(quoted[0]), self.text(english))
