"""Tells the lines of an answer key from numbered questions, by what stands around them."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from eduguard_desktop.engine.authoring.banks import answer_keys, lettered, lines, picking
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.course.model import Block

_STATEMENT_WORDS = 4
_BARE_NUMBER = regex.compile(r"(?s)\s*+(\d{1,4}+)(?: ?[,–—-])?\s++(?=[\p{L}\d`\"“‘(])(.+)")


def of(blocks: Sequence[Block]) -> list[Line]:
    """Under a title such as "Answers", numbered lines are answers until questions resume."""
    found = _with_bare_numbers(lines.of(blocks))
    leads = _leading_to_options(found)
    following = [*found[1:], Line(Role.TEXT, "")]
    titles = {at for at, line in enumerate(found) if _is_title(line, following[at])}
    chosen = {at for at, line in enumerate(found) if _names_an_option(line)}
    last, titled, sectioned = max(titles, default=0), False, False
    for at, line in enumerate(found):
        if at in titles:
            found[at], titled, sectioned = Line(Role.KEY, line.text), True, False
        elif not titled:
            if line.role is Role.KEY and leads[at] and not answer_keys.NAMED.search(line.text):
                found[at] = Line(Role.FIGURE, line.text)
            elif at in chosen and chosen & {at - 1, at + 1}:
                found[at] = _in_key(line, following[at])
        elif _resumes(line, leads[at]) or (sectioned and at < last and _states(line)):
            titled = False
        elif line.role is Role.TEXT and (line.heading or lettered.SECTION.match(line.text)):
            sectioned = True
        else:
            found[at] = _in_key(line, following[at])
    return found


def _with_bare_numbers(found: list[Line]) -> list[Line]:
    """A number with no mark after it is a question's if it fills a gap among the others, and
    stands between one question's options or answer and those of the next."""
    bare: dict[int, Line] = {}
    last, is_over, waiting = 0, True, None
    for at, line in enumerate(found):
        if line.role is Role.NUMBER:
            if bare and line.number == last == bare[latest := next(reversed(bare))].number:
                del bare[latest]
            last, is_over, waiting = line.number, False, None
        elif is_over and (typed := _as_numbered(line)) and typed.number in (last + 1, 1):
            waiting = at, typed
        if line.role is Role.ANSWER or line.has_options:
            if waiting and (line.role is Role.ANSWER or not line.place):
                bare[waiting[0]], last = waiting[1], waiting[1].number
            is_over, waiting = True, None
    numbers = {line.number for line in found if line.role is Role.NUMBER}
    following = {line.number for line in bare.values()} | numbers
    runs = bool(numbers) or following >= {1, 2, 3}
    return [
        bare[at] if at in bare and runs and (bare[at].number > 1 or 2 in following) else line
        for at, line in enumerate(found)
    ]


def _as_numbered(line: Line) -> Line | None:
    if line.role is Role.TEXT and (typed := _BARE_NUMBER.fullmatch(line.text)):
        return replace(line, role=Role.NUMBER, rest=typed[2], number=int(typed[1]))
    return None


def _in_key(line: Line, after: Line) -> Line:
    if line.role is not Role.NUMBER:
        return replace(line, role=Role.KEY)
    answer = lines.labelled(line.rest) if line.rest else after
    written = answer.rest if answer.role is Role.ANSWER else line.rest
    return Line(Role.KEY, line.text, pairs=answer_keys.worded(line.number, written))


def _is_title(line: Line, after: Line) -> bool:
    if line.role is Role.ANSWER and not line.rest:
        return bool(after.pairs) or (after.number == 1 and line.heading)
    return line.role is Role.TEXT and line.place is None and answer_keys.is_title(line.text)


def _names_an_option(line: Line) -> bool:
    """As "3. b) def" does."""
    return line.role is Role.NUMBER and picking.opens_with_label(line.rest) and not _asks(line)


def _asks(line: Line) -> bool:
    return line.rest.endswith("?") or line.has_options


def _resumes(line: Line, leads: bool) -> bool:
    if line.role is Role.NUMBER and line.rest and not picking.opens_with_label(line.rest):
        return leads or _asks(line)
    return line.role is Role.BANK or bool(
        line.role is Role.TEXT and lettered.SHARED.match(line.text)
    )


def _states(line: Line) -> bool:
    """In a new section with a key of its own further down, a sentence is a question."""
    wordy = len(line.rest.split()) >= _STATEMENT_WORDS
    return line.role is Role.NUMBER and wordy and not picking.opens_with_label(line.rest)


def _leading_to_options(found: Sequence[Line]) -> list[bool]:
    """For each line, whether a first option or an answer follows before the next number."""
    leads, ahead = [], False
    for line in reversed(found):
        leads.append(ahead)
        if line.place == 0 or (line.role is Role.ANSWER and line.rest):
            ahead = True
        elif line.role in (Role.NUMBER, Role.BANK) or line.heading:
            ahead = False
    return leads[::-1]
