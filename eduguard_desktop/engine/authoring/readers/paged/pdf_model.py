"""What a PDF's pages hold: words at places, and nothing about how they belong together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median

from eduguard_desktop.engine.authoring.readers.paged import listings, runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Run

SPACE, TAB = 0.17, 1.3
"""In ems: the least gap that parts two words, and the least that parts two cells. Where a
space is drawn half will do, but not none: PDFium can list one in the middle of a Bangla word."""
APART = 4


@dataclass(eq=False)
class Font:
    name: str
    is_mono: bool
    is_bijoy: bool

    @cached_property
    def is_bold(self) -> bool:
        return bool(
            re.search(r"bold|black|heavy|demi|-medi(?!um)|(?:cm|sf)(?:ss)?bx", self.name, re.I)
        )


@dataclass(slots=True, eq=False)
class Word:
    """Or a part of one, where it is drawn in several goes."""

    text: str
    left: float
    right: float
    base: float
    size: float
    font: Font
    after_space: bool = False
    before_space: bool = False
    is_hidden: bool = False

    def is_in(self, box: Box) -> bool:
        return box.holds((self.left + self.right) / 2, self.base - self.size / 3)


@dataclass
class Page:
    number: int
    width: float = 0
    height: float = 0
    words: list[Word] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    strokes: int = 0
    is_damaged: bool = False

    def is_pictured(self, word: Word) -> bool:
        """Text that is not painted is ordinary text where it lies on a scan."""
        return any(map(word.is_in, self.pictures))


class Line:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        usual = max(words, key=lambda word: len(word.text))
        self.size, self.base = usual.size, usual.base
        self.left, self.right = words[0].left, max(word.right for word in words)
        self.box = Box(self.left, self.base - 0.8 * self.size, self.right, self.base)
        self.is_bold = all(w.font.is_bold for w in words if any(map(str.isalpha, w.text)))
        self.is_bold = self.is_bold and usual.font.is_bold
        self.runs: list[Run] = []
        self.cells: list[list[Word]] = [[]]
        self._join()
        if len(words) > 1 and _is_bullet(*words[:2]):
            self.runs[0] = Run("•")
        self.text = "".join(run.text for run in runs.converted(self.runs))
        self.is_mono = runs.is_mono(self.runs)

    @cached_property
    def pitch(self) -> float:
        """The width of a space."""
        widths = [(w.right - w.left) / len(w.text) for w in self.words if w.font.is_mono]
        return (median(widths) if widths and self.words[0].font.is_mono else 0) or 0.28 * self.size

    @cached_property
    def reads_as_code(self) -> bool:
        return listings.reads_as_code(self.text)

    def parts(self) -> list[Line]:
        """On a slide, words that lie far apart at one height are in boxes of their own."""
        parts = [list(self.cells[0])]
        for before, cell in pairwise(self.cells):
            if cell[0].left - before[-1].right > APART * self.size and not self.is_mono:
                parts.append([])
            parts[-1] += cell
        return [self] if len(parts) == 1 else [Line(part) for part in parts]

    def _join(self) -> None:
        edge, last = self.left, None
        for word in self.words:
            font, gap = word.font, word.left - edge
            if last and gap > SPACE * self.size / (1 + word.after_space):
                both = font.is_mono and last.is_mono, font.is_bijoy and last.is_bijoy
                is_counted = both[0] or (len(self.runs) == 1 and self.runs[0].text == "...")
                count = max(1, round(gap / self.pitch)) if is_counted else 1
                self.runs.append(Run(" " * min(count, 80), *both))
            if last and gap > TAB * self.size:
                self.cells.append([])
            self.cells[-1].append(word)
            self.runs.append(Run(word.text, font.is_mono, font.is_bijoy))
            edge, last = max(edge, word.right), font


def _is_bullet(word: Word, after: Word) -> bool:
    """Office draws bullets as letters of a symbol font, and as an "o" in Courier."""
    if len(word.text) > 1 or after.font is word.font:
        return False
    is_ring = word.text == "o" and word.font.is_mono and after.left - word.right > word.size / 2
    return is_ring or bool(re.search("dings|dingbats", word.font.name, re.I))


def lines(words: Sequence[Word]) -> list[Line]:
    """In the order that they are drawn in. Within one, each font may be drawn in its own turn."""
    found: list[list[Word]] = []
    for word in words:
        if found and _is_beside(found[-1][-1], word):
            found[-1].append(word)
        else:
            found.append([word])
    for line in found:
        if any(word.left < last.left - word.size for last, word in pairwise(line)):
            line.sort(key=lambda word: word.left)
    return [Line(line) for line in found]


def _is_beside(last: Word, word: Word) -> bool:
    """The next word may be raised or lowered, as a power is. One further back must be level."""
    size = max(word.size, last.size)
    return abs(word.base - last.base) < size * (0.55 if word.left > last.left - size else 0.05)
