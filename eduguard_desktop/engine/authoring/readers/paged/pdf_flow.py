"""Joins a PDF's lines into frames and paragraphs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import regex

from eduguard_desktop.engine.authoring.readers.paged import margins, runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame, Paragraph, Run
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Line
from eduguard_desktop.engine.text.code import parse

FRAME_GAP, CODE_GAP = 3.6, 4.4
"""In ems, from one baseline to the next."""
WRAPPED_CODE = 30
"""The fewest letters in a line of code that may have been wrapped."""

ENDED = re.compile(r"[.?!:।ঃ][\"'”’)]*\s*$")
_BROKEN = regex.compile(r"([\p{L}-]*\p{L})[-\xad‐]$", regex.REVERSE)
_JOINT = re.compile(r"(?:.[(\[]|\S[—/\\])\n|.-\n\d")
"""A break between two lines that is not at a space."""
_LABEL = re.compile(r"[^:ঃa-z][^:ঃ]{1,24}[:ঃ]")
_COMMENT = re.compile(r"(?:^|\s)(?:#|(?<![\w)] )//) ")
_OPENS_LINE = re.compile(r"[#{}]|//|/\*|>>>|\.\.\.")
_LETTERS = regex.compile(r"\p{L}+")


def stacks(lines: Sequence[Line], tables: Sequence[Frame], is_deck: bool) -> list[list[Line]]:
    """Lines that are drawn one under another, with no table between them."""
    found: list[list[Line]] = []
    box = Box(0, 0, 0, 0)
    for line in [part for whole in lines for part in whole.parts()] if is_deck else lines:
        stack = found[-1] if found else []
        is_under = (
            stack and _is_under(stack[-1], line, box) and not _parted(stack[-1], line, tables)
        )
        if is_under and (not is_deck or _in_one_box(stack, line, box)):
            stack.append(line)
            box = box.around(line.box)
        else:
            found.append([line])
            box = line.box
    return found


def _is_under(last: Line, line: Line, box: Box) -> bool:
    gap = CODE_GAP if last.is_mono and line.is_mono else FRAME_GAP
    reach = box._replace(left=box.left - 3 * line.size, right=box.right + 3 * line.size)
    is_near = 0 < line.base - last.base < gap * max(line.size, last.size)
    return is_near and reach.shares_columns(line.box)


def _in_one_box(stack: Sequence[Line], line: Line, box: Box) -> bool:
    """On a slide, type of another size starts a box, unless it carries on a list."""
    if not (box.shares_columns(line.box) or _is_code(line)):
        return False
    if _same_size(stack[-1], line) or (line.is_mono and stack[-1].text.endswith(":")):
        return True
    return bool(runs.unmarked(line.runs)[0] and runs.unmarked(stack[0].runs)[0])


def _parted(above: Line, below: Line, tables: Sequence[Frame]) -> bool:
    between = (table for table in tables if above.base <= table.box.top <= below.base)
    return any(table.box.shares_columns(above.box.around(below.box)) for table in between)


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.size - other.size) <= 0.06 * one.size


@dataclass(frozen=True)
class Flow:
    """How one document sets its text."""

    leading: float
    """In ems, between the lines of a paragraph."""
    words: frozenset[str]
    is_deck: bool
    wraps_at_spaces: bool
    """Whether a line that wraps keeps the space at its end."""

    def frame(self, lines: Sequence[Line], page: int) -> Frame:
        box = reduce(Box.around, (line.box for line in lines))
        steps = [b.base - a.base for a, b in pairwise(lines) if _is_code(a) and _is_code(b)]
        found: list[Paragraph] = []
        markers: list[float] = []
        for last, line in zip([None, *lines], lines, strict=False):
            if last and self._runs_on(found[-1], last, line, box):
                self.extend(found[-1], line.runs, last.words[-1].before_space)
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
        is_full = lines[-1].right > box.right - 4 * lines[-1].size
        return Frame(box, page, found, ends_full=is_full)

    def _runs_on(self, paragraph: Paragraph, last: Line, line: Line, box: Box) -> bool:
        if line.base - last.base > 1.2 * self.leading * max(line.size, last.size):
            return False
        is_full = _is_full(last, line, box)
        if runs.is_mono(paragraph.runs):
            return is_full and (_wraps_code(last, line, box) or _opens_sentence(last, line))
        if not _same_size(last, line) or _stands_alone(paragraph, last, line, is_full):
            return False
        if is_labelled(line.text):
            return False
        is_long = len(last.text.split()) > 3 or last.right - last.left > 15 * last.size
        is_open, is_lower = not ENDED.search(last.text), line.text[0].islower()
        if runs.unmarked(line.runs)[0]:
            return is_full and is_open and _wraps_marker(paragraph, last, line)
        if _is_code(line):
            return is_full and is_open and is_long
        if paragraph.marker:
            hangs = line.left > box.left + paragraph.indent * last.pitch + line.size / 4
            return hangs or (is_full and (is_open or is_lower))
        is_centred = _are_centred(last, line)
        if is_open:
            return is_lower or line.text[0] == "(" or (is_full and (is_long or is_centred))
        is_flush = is_centred or line.left < last.left + 0.8 * line.size
        may_wrap = last.words[-1].before_space or not self.wraps_at_spaces
        return is_full and is_long and is_flush and may_wrap

    def extend(self, paragraph: Paragraph, more: Sequence[Run], at_space: bool = False) -> None:
        """A hyphen at a line's end stays if the document shows it to be the word's own."""
        last, after = paragraph.runs[-1] if paragraph.runs else runs.SPACE, more[0]
        broken, rest = _BROKEN.search(last.text), _LETTERS.match(after.text)
        if broken and rest and not (last.is_bijoy or at_space):
            if not last.is_mono and self._is_one_word(broken[1].lower(), rest[0]):
                paragraph.runs[-1] = last._replace(text=last.text[:-1])
        elif at_space or not _JOINT.match(f"{last.text[-2:]:>2}\n{after.text}"):
            paragraph.runs.append(runs.space(last, after))
        paragraph.runs += more

    def _is_one_word(self, start: str, rest: str) -> bool:
        before, _, part = start.rpartition("-")
        if part + rest in self.words:
            return True
        if self.is_deck or f"{start}-{rest}" in self.words or not rest.islower():
            return False
        return not (part in self.words and (before or rest in self.words))


def _is_code(line: Line) -> bool:
    return line.is_mono or line.reads_as_code


def is_labelled(text: str) -> bool:
    """A line such as "Answer: 4" starts a paragraph, however the one above it ends."""
    label = _LABEL.match(text)
    return bool(label and margins.sets_work(label[0]))


def _are_centred(last: Line, line: Line) -> bool:
    middles_apart = abs(last.left + last.right - line.left - line.right) / 2
    return middles_apart < line.size / 3 and abs(last.left - line.left) > 1


def _is_full(last: Line, line: Line, box: Box) -> bool:
    """Whether the first word of `line` would not have fitted on `last`."""
    letters = len(line.text.partition(" ")[0]) + 1
    room = letters * (line.right - line.left) / len(line.text) + line.size
    before = last.left - box.left if _are_centred(last, line) else 0
    return room > box.right - last.right + before


def _stands_alone(paragraph: Paragraph, last: Line, line: Line, is_full: bool) -> bool:
    """A heading in bold, or a line of code."""
    if paragraph.is_bold and not line.words[0].font.is_bold:
        return not (is_full and line.text[0].islower())
    return last.reads_as_code and len(paragraph.text) <= len(last.text)


def _wraps_marker(paragraph: Paragraph, last: Line, line: Line) -> bool:
    """Whether a dash or a number is first on its line only because a sentence wrapped there."""
    if runs.unmarked(line.runs)[0] == "•" and line.text[0] not in "-–*":
        return False
    if paragraph.text[:1] + last.text.rstrip()[-1:] in ("[]", "()"):
        return False  # A paper's instruction, which its bracket ends.
    is_level = abs(line.left - last.left) < 1
    is_first = paragraph.text == "".join(run.text for run in runs.unmarked(last.runs)[1])
    return is_level and len(last.text.split()) > 6 and not (paragraph.marker and is_first)


def _opens_sentence(last: Line, line: Line) -> bool:
    """A line of inline code, whose sentence goes on below it."""
    return not line.is_mono and _same_size(last, line) and line.text[0].islower()


def _wraps_code(last: Line, line: Line, box: Box) -> bool:
    """A full line has been wrapped if it is plainly unfinished, and the next is no statement."""
    is_tail = line.is_mono and line.left < box.left + 1 and not _OPENS_LINE.match(line.text)
    if not is_tail or len(last.text) < WRAPPED_CODE:
        return False
    code = runs.typed(last.text).removeprefix(">>> ").removeprefix("... ")
    if _COMMENT.search(code):
        is_statement = line.reads_as_code or (parse(line.text) and last.left < line.left + 1)
        return len(code) >= 1.5 * WRAPPED_CODE and not is_statement
    if code.endswith((*";{}", "*/")) or parse(code):
        return False
    if code.count("(") > code.count(")"):
        return True
    return last.words[-1].before_space and not (line.reads_as_code or code.endswith(":"))
