"""The author's Bangla for a course's English, which the tutor works and checks in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from eduguard_desktop.values import Source

REACH = 40
"""Blocks from its first that a passage can run on for."""


class Cited(Protocol):
    @property
    def source(self) -> Source: ...


@dataclass(frozen=True)
class Counterpart:
    """What one block is in the other language."""

    place: Source
    """Where the other block is."""
    exact: Mapping[str, str]
    """The block, and then each of its sentences if they pair, in the other language."""


@dataclass(frozen=True)
class Twins:
    paths: Mapping[str, str] = field(default_factory=dict)
    """From each English document that has a Bangla twin to that twin."""
    blocks: Mapping[tuple[str, int], Counterpart] = field(default_factory=dict)
    """By document and place, for both twins."""
    phrases: Mapping[str, str] = field(default_factory=dict, repr=False)
    """From English to Bangla. It holds feedback, so only look up what is already being shown."""

    def text(self, passage: Cited) -> str:
        """An English passage in Bangla, or nothing. It has whole blocks where sentences do not
        pair, and so may say more than the passage does."""
        source = passage.source
        if source.document not in self.paths:
            return ""
        if whole := self._exact(source):
            return whole
        lines = (replace(source, excerpt=line) for line in source.excerpt.split("\n"))
        found = [self._exact(line) or self._around(line) for line in lines]
        return "\n".join(dict.fromkeys(found)) if all(found) else ""

    def source(self, source: Source) -> Source:
        """The same in the Bangla twin. An excerpt has been guarded, so it never grows: without
        Bangla for exactly its sentences, it stays in English."""
        paired = source.document in self.paths and (source.document, source.block) in self.blocks
        return self.across(source) if paired else source

    def across(self, source: Source) -> Source:
        """The same in the other twin, or the nearest place before it that both of them have."""
        places = ((source.document, at) for at in range(source.block, -1, -1))
        nearest = next((self.blocks[place].place for place in places if place in self.blocks), None)
        place = nearest or replace(source, document=self.other(source.document), block=0)
        return replace(place, excerpt=self._exact(source) or source.excerpt)

    def other(self, path: str) -> str:
        """The path of either twin's other; that of a document with no twin stays."""
        return self.paths.get(path) or self.english(path)

    def english(self, path: str) -> str:
        return next((english for english, bangla in self.paths.items() if bangla == path), path)

    def _near(self, source: Source) -> Iterator[Counterpart]:
        places = ((source.document, source.block + ahead) for ahead in range(REACH))
        return (self.blocks[place] for place in places if place in self.blocks)

    def _exact(self, source: Source) -> str:
        """Read from the left, since the splitter cannot part bullets that were joined."""
        known = [pair for block in self._near(source) for pair in block.exact.items()]
        done, rest = "", source.excerpt.strip()
        while rest:
            starts = (pair for pair in known if _opens(rest, pair[0]))
            if not (found := max(starts, key=lambda pair: len(pair[0]), default=None)):
                return ""
            after = rest.removeprefix(found[0])
            rest = after.lstrip()
            done += found[1] + after.removesuffix(rest)
        return done

    def _around(self, line: Source) -> str:
        """The whole block that holds a line. Only its first block does a passage join midway."""
        first = self.blocks.get((line.document, line.block))
        for block in self._near(line):
            for own, other in block.exact.items():
                if _opens(own, line.excerpt) or (block is first and line.excerpt in own):
                    return other
        return ""


def _opens(text: str, start: str) -> bool:
    return text.startswith(start) and not text[len(start) : len(start) + 1].strip()
