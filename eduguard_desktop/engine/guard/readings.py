"""The forms in which the leak guard reads help that is written, or will be shown, in Bangla."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from eduguard_desktop.engine.guard import clues
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.bangla.bridge import Bridge, general
from eduguard_desktop.values import Origin, Said

OURS = (Origin.FIXED, Origin.RUN)
"""Their Bangla says just what their English does."""


@dataclass(frozen=True)
class Readings:
    bridge: Bridge = field(default_factory=general)
    shown: Callable[[Said], Said] = lambda part: part
    """A part as the learner will read it."""

    def in_english(self, parts: Sequence[Said]) -> Iterator[list[Said]]:
        """As they are written; and then what the course's author made of them in Bangla."""
        yield self.glossed(parts)
        if authors := _theirs(self.translated(parts)):
            yield self.glossed(authors)

    def glossed(self, parts: Sequence[Said]) -> list[Said]:
        return [
            p if p.origin in OURS else replace(p, text=self.bridge.prose(p.text)) for p in parts
        ]

    def translated(self, parts: Sequence[Said]) -> list[Said]:
        """Those that are shown in other words than they are written in."""
        return [shown for part in parts if (shown := self.shown(part)) != part]

    def word_for_word(self, parts: Sequence[Said]) -> list[Said]:
        """Bangla as it stands, and a teacher's English with any stray word of Bangla read."""
        bangla = [
            part for part in _theirs([*map(self.shown, parts)]) if script.has_bangla(part.text)
        ]
        hints = (part for part in parts if part.origin is Origin.TEACHER)
        return [*bangla, *(replace(p, text=self.bridge.word_for_word(p.text)) for p in hints)]

    def told_in_bangla(self, parts: Sequence[Said]) -> Iterator[str]:
        """The English for what is stated, and not asked, in Bangla that has no English twin."""
        for part in (part for part in _theirs(parts) if self.bridge.is_bangla(part.text)):
            yield self.bridge.prose(" ".join(clues.statements(part.text)))


def _theirs(parts: Sequence[Said]) -> list[Said]:
    return [part for part in parts if part.origin not in OURS]
