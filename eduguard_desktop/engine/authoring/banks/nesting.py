"""Tells the numbers of questions from those of a list within one."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from eduguard_desktop.engine.authoring.banks import lettered
from eduguard_desktop.engine.authoring.banks.lines import Line, Role

_LIST = regex.compile(r"\s\([2২]\) [^(]++\([3৩]\) ")


def is_section(line: Line) -> bool:
    titled = line.heading or bool(lettered.SECTION.match(line.text))
    return titled and line.role is Role.TEXT and not line.has_options


def sharing(line: Line) -> regex.Match[str] | None:
    return (
        lettered.SHARED.fullmatch(line.text)
        if line.role is Role.TEXT and line.place is None
        else None
    )


def unnested(lines: Sequence[Line]) -> list[Line]:
    """A list numbered from 1 within a stem, a passage or an explanation is only text."""
    lines = [replace(line, role=Role.TEXT) if _is_list(line) else line for line in lines]
    starts = [at for at, line in enumerate(lines) if line.role is Role.NUMBER]
    pieces = [lines[a:b] for a, b in zip(starts, [*starts[1:], len(lines)], strict=False)]
    bare = [not any(s.has_options or s.role is Role.ANSWER for s in piece) for piece in pieces]
    numbers = [*(piece[0].number for piece in pieces), 0]
    found, at = list(lines), 1
    while at < len(pieces):
        before, end = pieces[at - 1], at
        while numbers[end] == end - at + 1 and bare[end]:
            end += 1
        follows = numbers[at - 1] + 1
        if bare[at - 1] and end > at and numbers[end] == end - at + 1:
            whole = numbers[end + 1] in (0, 1, follows)  # The last statement brings the options.
            end, nested = (end + 1, True) if whole else (end, False)
        else:
            explains = any(s.role is Role.EXPLANATION or sharing(s) for s in before)
            explains = explains or (before[-1].role is Role.ANSWER and not before[-1].rest)
            nested = numbers[end] == follows or (explains and numbers[end] in (0, 1))
        if nested and not any(s.role is Role.KEY or is_section(s) for s in before):
            for start in starts[at:end]:
                found[start] = replace(lines[start], role=Role.TEXT)
        at = max(end, at + 1)
    return found


def _is_list(line: Line) -> bool:
    """As "(1) for (2) if (3) def" is."""
    return line.number == 1 and line.text[0] == "(" and bool(_LIST.search(line.rest))
