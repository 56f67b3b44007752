"""Reads a table that has a question in each row, from a sheet or from a document."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from eduguard_desktop.engine.authoring.banks import habits, headers, lettered, ticks
from eduguard_desktop.engine.authoring.banks.drafts import Unanswered
from eduguard_desktop.engine.authoring.banks.headers import Column, Header
from eduguard_desktop.engine.authoring.banks.model import Entry, category_of, refused
from eduguard_desktop.engine.authoring.banks.rows import SERIAL, Cell, Row
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

TITLE_ROWS = 30
"""Filled rows that may stand above the header."""

_MOST_ROWS = 40
"""Of one question."""
_SHARED = (Column.TOPIC, Column.PASSAGE, Column.CODE)
"""Columns in which a merged cell is for each of its rows."""

type Grid = Sequence[Sequence[Cell]]
type _Filled = Sequence[tuple[int, Sequence[Cell]]]


def is_bank(grid: Grid) -> bool:
    """Where the questions are only numbers, it is an answer key or a record of marks."""
    header, filled = _headed(grid)
    if header is None:
        return False
    asked = [Row(at, header, _by_column(header, row)).texts(Column.QUESTION) for at, row in filled]
    return 2 * sum(all(map(SERIAL.fullmatch, texts)) for texts in asked if texts) <= len(asked)


def read(grid: Grid, where: Callable[[int], str], topic: str = "") -> list[Entry]:
    """`where` words a row's number."""
    return entries([*rows(grid, topic)], where)


def rows(grid: Grid, section: str = "") -> Iterator[Row]:
    """One for each question."""
    last, count = None, 0
    for row in _filled_rows(grid, section):
        if last and count < _MOST_ROWS and (joined := last.joined(row)):
            last, count = joined, count + 1
            continue
        yield from [last] if last else []
        last, count = row, 1
    yield from [last] if last else []


def _filled_rows(grid: Grid, section: str) -> Iterator[Row]:
    header, filled = _headed(grid)
    above: dict[Column, list[Cell]] = {}
    at = 0
    while header and at < len(filled):
        number, cells = filled[at]
        found = _by_column(header, cells)
        if not _asks(found[Column.QUESTION]) and (again := _header_at(filled, at)):
            header, at = again
            continue
        at += 1
        texts = [cell.text for cell in cells if cell.text]
        if len(texts) == 1 and lettered.SECTION.match(texts[0]):
            section = texts[0]
            continue
        for column in _SHARED:
            if any(cell.merged for cell in found[column]):
                found[column] = above.get(column, [])
        above = found
        if any(cell.text or cell.fault for column in headers.CONTENT for cell in found[column]):
            row = Row(number, header, found)
            if header.is_closed and any(cell.text for cell in cells[header.width :]):
                fault = tr(
                    "it has more cells than there are headers, so its columns may be shifted"
                )
                row = replace(row, fault=fault)
            yield replace(row, topic=row.text(Column.TOPIC) or section)


def entries(found: Sequence[Row], where: Callable[[int], str]) -> list[Entry]:
    """Rows that lack only a column of answers are named once, together."""
    habit = habits.Habit(partial(_given, found), found[0].header.way if found else "")
    made, unanswered = [], []
    for row in found:
        make = partial(_made, row, habit)
        if not (row.keyed or row.header.has(Column.ANSWER)) and _is_unanswered(make):
            unanswered.append(row.number)
        else:
            made.append(Entry(make, row.name, category_of(row.topic), row.hints, where(row.number)))
    if unanswered:
        which = tr("each row that needs an answer, from {row} on,", row=where(unanswered[0]))
        cause = tr("no column has a header such as Answer")
        made.append(Entry(refused(cause), where=which))
    return made


def _headed(grid: Grid) -> tuple[Header | None, _Filled]:
    """The header, and the filled rows below it with their numbers."""
    filled = [(at, row) for at, row in enumerate(grid, 1) if any(c.text or c.fault for c in row)]
    for at in range(min(len(filled), TITLE_ROWS)):
        if found := _header_at(filled, at):
            return found[0], filled[found[1] :]
    return None, []


def _header_at(filled: _Filled, at: int) -> tuple[Header, int] | None:
    """Of one row or two, with the place of the row below it."""
    upper, *lower = ([cell.text for cell in cells] for _, cells in filled[at : at + 2])
    if lower and (header := headers.of_two(upper, lower[0])):
        return header, at + 2
    return (header, at + 1) if (header := headers.of(upper)) else None


def _asks(cells: Sequence[Cell]) -> bool:
    """A question's options, such as "Statement" and "Key", must not make its row a header."""
    return any(
        not headers.column_named(cell.text) and (" " in cell.text or "?" in cell.text)
        for cell in cells
    )


def _by_column(header: Header, cells: Sequence[Cell]) -> dict[Column, list[Cell]]:
    found: dict[Column, list[Cell]] = defaultdict(list)
    for column, at in header.places:
        found[column].append(cells[at] if 0 <= at < len(cells) else Cell(""))
    return found


def _given(found: Sequence[Row]) -> Iterator[habits.Given]:
    for row in found:
        with suppress(Unusable):
            draft = row.draft()
            options = [*map(ticks.without, draft.options)]
            yield from ((answer, options, draft.letters) for answer in draft.answers)


def _made(row: Row, habit: habits.Habit) -> Made:
    draft = row.draft()
    options = [*map(ticks.without, draft.options)]
    answers = [habit.settled(answer, options, draft.letters) for answer in draft.answers]
    return replace(draft, answers=answers).make()


def _is_unanswered(make: Callable[[], Made]) -> bool:
    try:
        make()
    except Unusable as cause:
        return isinstance(cause, Unanswered)
    return False
