"""Joins a PDF's lines into frames and paragraphs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import regex

from eduguard_desktop.engine.authoring.readers.paged import runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame, Paragraph, Run
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Line
from eduguard_desktop.engine.text.code import parse

FRAME_GAP = 3.6
"""In ems, from one baseline to the next."""
WRAPPED_CODE = 30
"""The fewest letters in a line of code that may have been wrapped."""

ENDED = re.compile(r"[.?!:।ঃ][\"'”’)]*\s*$")
_BROKEN = regex.compile(r"([\p{L}-]*\p{L})[-\xad‐]$", regex.REVERSE)
_LETTERS = regex.compile(r"\p{L}+")


def stacks(lines: Sequence[Line], tables: Sequence[Frame], is_deck: bool) -> list[list[Line]]:
    """Lines that are drawn one under another, with no table between them."""
    found: list[list[Line]] = []
    box = Box(0, 0, 0, 0)
    for line in lines:
        last = found[-1][-1] if found else None
        if last and _is_under(last, line, box, is_deck) and not _parted(last, line, tables):
            found[-1].append(line)
            box = box.around(line.box)
        else:
            found.append([line])
            box = line.box
    return found


def _is_under(last: Line, line: Line, box: Box, is_deck: bool) -> bool:
    is_near = 0 < line.base - last.base < FRAME_GAP * max(line.size, last.size)
    reach = box._replace(left=box.left - 3 * line.size, right=box.right + 3 * line.size)
    if not (is_near and reach.shares_columns(line.box)):
        return False
    if not is_deck or _same_size(last, line):
        return True
    is_listed = line.size < last.size and runs.unmarked(line.runs)[0]
    return bool(line.is_mono != last.is_mono or is_listed) and _is_body(last, line, box)


def _is_body(last: Line, line: Line, box: Box) -> bool:
    """Whether smaller type carries on a slide's text, rather than starting under its title."""
    return box != last.box or bool(runs.unmarked(last.runs)[0] or ENDED.search(last.text))


def _parted(above: Line, below: Line, tables: Sequence[Frame]) -> bool:
    return any(above.base <= table.box.top <= below.base for table in tables)


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= 0.06 * one.size


@dataclass(frozen=True)
class Flow:
    """How one document sets its text."""

    leading: float
    """In ems, between the lines of a paragraph."""
    words: frozenset[str]
    is_deck: bool

    def frame(self, lines: Sequence[Line], page: int) -> Frame:
        box = reduce(Box.around, (line.box for line in lines))
        steps = [b.base - a.base for a, b in pairwise(lines) if _is_code(a) and _is_code(b)]
        found: list[Paragraph] = []
        markers: list[float] = []
        for last, line in zip([None, *lines], lines, strict=False):
            if last and self._runs_on(found[-1], last, line, box):
                self.extend(found[-1], line.runs)
                found[-1].is_bold &= line.is_bold
                continue
            marker, rest = runs.unmarked(line.runs)
            if marker:
                markers = [*(x for x in markers if x < line.left - line.size / 2), line.left]
            elif line.left <= min(markers, default=0):
                markers = []
            found.append(Paragraph(rest, line.size, page, marker, len(markers)))
            found[-1].indent, found[-1].is_bold = (line.left - box.left) / line.pitch, line.is_bold
            step = min([*steps, 2 * line.size])
            found[-1].after_blank = bool(last and line.base - last.base > 1.5 * step)
        return Frame(box, page, found)

    def _runs_on(self, paragraph: Paragraph, last: Line, line: Line, box: Box) -> bool:
        is_tight = line.base - last.base < 1.2 * self.leading * max(line.size, last.size)
        if not is_tight:
            return False
        first = line.text.partition(" ")[0]
        room = (len(first) + 1) * (line.right - line.left) / len(line.text) + line.size
        is_centred = abs(last.left - box.left - (box.right - last.right)) < line.size / 2
        is_full = last.right + room > box.right + (box.left - last.left) * is_centred
        if runs.is_mono(paragraph.runs):
            return is_full and _wraps_code(last, line, box) or _opens_sentence(last, line, is_full)
        is_open = not ENDED.search(last.text)
        if line.is_mono:
            return is_full and is_open and _same_size(last, line) and not paragraph.is_bold
        if not _same_size(last, line) or (paragraph.is_bold and not line.is_bold and not is_full):
            return False
        if marker := runs.unmarked(line.runs)[0]:
            may_be_prose = marker != "•" or line.text[0] in "-–*"
            return may_be_prose and is_full and is_open and _wraps_marker(paragraph, last, line)
        if last.reads_as_code and paragraph.text == "".join(run.text for run in last.runs):
            return False
        is_long = len(last.text.split()) > 3 or last.right - last.left > 15 * last.size
        if line.reads_as_code and not (is_full and is_open and is_long):
            return False
        if paragraph.marker:
            hangs = line.left > box.left + paragraph.indent * last.pitch + line.size / 4
            return hangs or (is_full and (is_open or first[0].islower()))
        if not is_open:
            return is_full and is_long and (is_centred or line.left < last.left + 0.8 * line.size)
        return first[0].islower() or first[0] == "(" or (is_full and (is_long or is_centred))

    def extend(self, paragraph: Paragraph, more: Sequence[Run]) -> None:
        """A hyphen at a line's end stays if the document shows it to be the word's own."""
        last, after = paragraph.runs[-1] if paragraph.runs else runs.SPACE, more[0]
        broken, rest = _BROKEN.search(last.text), _LETTERS.match(after.text)
        if last.is_bijoy or not (broken and rest):
            is_joined = last.text.endswith(("—", "/")) and len(last.text) > 1 and not last.is_mono
            both = last.is_mono and after.is_mono, last.is_bijoy and after.is_bijoy
            paragraph.runs += [] if is_joined else [Run(" ", *both)]
        elif not last.is_mono and self._is_one_word(broken[1].lower(), rest[0]):
            paragraph.runs[-1] = last._replace(text=last.text[:-1])
        paragraph.runs += more

    def _is_one_word(self, start: str, rest: str) -> bool:
        if start + rest in self.words:
            return True
        is_compound = "-" in start or f"{start}-{rest}" in self.words or not rest.islower()
        return not (is_compound or self.is_deck or {start, rest} <= self.words)


def _is_code(line: Line) -> bool:
    return line.is_mono or line.reads_as_code


def _wraps_marker(paragraph: Paragraph, last: Line, line: Line) -> bool:
    """Whether a dash or a number is first on its line only because a sentence wrapped there."""
    is_level = abs(line.left - last.left) < 1
    is_first = paragraph.text == "".join(run.text for run in runs.unmarked(last.runs)[1])
    return is_level and len(last.text.split()) > 6 and not (paragraph.marker and is_first)


def _opens_sentence(last: Line, line: Line, is_full: bool) -> bool:
    """A line of inline code, whose sentence goes on below it."""
    return is_full and not line.is_mono and _same_size(last, line) and line.text[0].islower()


def _wraps_code(last: Line, line: Line, box: Box) -> bool:
    """Only a line that broke at a space, and is no whole statement, has been wrapped."""
    if not (line.is_mono and last.words[-1].before_space and len(last.text) >= WRAPPED_CODE):
        return False
    code = runs.typed(last.text).removeprefix(">>> ").removeprefix("... ")
    is_whole = code.endswith((*";:{}", "*/")) or parse(code)
    return not (is_whole or line.reads_as_code or line.left > box.left + 1)
