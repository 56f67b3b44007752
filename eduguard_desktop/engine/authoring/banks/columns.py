"""Reads a table that has a question in each row, from a sheet or from a document."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import regex

from eduguard_desktop.engine.authoring.banks import headers, lettered
from eduguard_desktop.engine.authoring.banks.drafts import Draft, Type
from eduguard_desktop.engine.authoring.banks.headers import Column, Header
from eduguard_desktop.engine.authoring.banks.model import Entry, category_of
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

TITLE_ROWS = 30
"""Filled rows that may stand above the header."""

_SERIAL = regex.compile(r"(?i)(?P<word>q|question|প্রশ্ন)?[\W_]*+\d++(?:\.\d++)?\W*+")
_NUMBER = regex.compile(r"\A\s*+\d{1,4}[.)।] ++(?=\S)")


@dataclass(frozen=True)
class Cell:
    text: str
    fault: str = ""
    """Why what the teacher typed in it cannot be known."""
    merged: bool = False
    """With the cell above."""


type Grid = Sequence[Sequence[Cell]]
type _Row = Mapping[Column, Sequence[Cell]]


def is_bank(grid: Grid) -> bool:
    """Where the questions are only numbers, it is an answer key or a record of marks."""
    header, rows = _headed(grid)
    asked = [_texts(_row(header, row), Column.QUESTION) for _, row in rows] if header else []
    numbers = sum(all(map(_SERIAL.fullmatch, texts)) for texts in asked if texts)
    return header is not None and 2 * numbers <= len(asked)


def read(grid: Grid, where: Callable[[int], str], topic: str = "") -> list[Entry]:
    """`where` words a row's number."""
    header, rows = _headed(grid)
    return list(_entries(header, rows, where, topic)) if header else []


def _headed(grid: Grid) -> tuple[Header | None, list[tuple[int, Sequence[Cell]]]]:
    """The header, and the filled rows below it with their numbers."""
    rows = [(at, row) for at, row in enumerate(grid, 1) if any(c.text or c.fault for c in row)]
    for at, (_, row) in enumerate(rows[:TITLE_ROWS]):
        if header := headers.of([cell.text for cell in row]):
            return header, rows[at + 1 :]
    return None, []


def _entries(
    header: Header,
    rows: Sequence[tuple[int, Sequence[Cell]]],
    where: Callable[[int], str],
    section: str,
) -> Iterator[Entry]:
    topic = ""
    for number, cells in rows:
        if again := headers.of([cell.text for cell in cells]):
            header = again
            continue
        row = _row(header, cells)
        filled = [cell.text for cell in cells if cell.text]
        if len(filled) == 1 and lettered.SECTION.match(filled[0]):
            section = filled[0]
        elif any(cell.text or cell.fault for c in headers.CONTENT for cell in row[c]):
            if not any(cell.merged for cell in row[Column.TOPIC]):
                topic = _text(row, Column.TOPIC)
            spilt = header.is_closed and any(cell.text for cell in cells[header.width :])
            yield Entry(
                partial(_made, row, spilt=spilt),
                _name(row),
                category_of(topic or section),
                partial(_hints, row),
                where(number),
            )


def _row(header: Header, cells: Sequence[Cell]) -> _Row:
    row: dict[Column, list[Cell]] = defaultdict(list)
    for column, at in header.places:
        row[column].append(cells[at] if 0 <= at < len(cells) else Cell(""))
    return row


def _texts(row: _Row, column: Column) -> list[str]:
    return [cell.text.strip() for cell in row[column] if cell.text]


def _text(row: _Row, column: Column) -> str:
    return next(iter(_texts(row, column)), "")


def _name(row: _Row) -> str:
    """A running number changes when a row is inserted, so it names nothing."""
    name, code = _text(row, Column.NAME), _text(row, Column.ID)
    if name and ((serial := _SERIAL.fullmatch(name)) is None or serial["word"]):
        return " ".join(name.split())
    return "" if _SERIAL.fullmatch(code) else " ".join(code.split())


def _hints(row: _Row) -> tuple[str, ...]:
    return tuple(Rich(text, "plain").remark() for text in _texts(row, Column.HINT))


def _made(row: _Row, *, spilt: bool) -> Made:
    for cell in (cell for column in (*headers.CONTENT, Column.TOLERANCE) for cell in row[column]):
        if cell.fault:
            raise Unusable(cell.fault)
    if spilt:
        raise Unusable(
            tr("it has more cells than there are headers, so its columns may be shifted")
        )
    asked = [text for text in _texts(row, Column.QUESTION) if not _SERIAL.fullmatch(text)]
    stem = [*_texts(row, Column.PASSAGE), *(_NUMBER.sub("", text) for text in asked)]
    draft = Draft(
        "\n".join([*stem, *_texts(row, Column.CODE)] if asked else []),
        _options(row),
        _texts(row, Column.ANSWER),
        "\n".join(_texts(row, Column.EXPLANATION)),
        _type(_text(row, Column.TYPE)),
        _text(row, Column.TOLERANCE),
    )
    if wrong := _texts(row, Column.WRONG):
        right = draft.answers[:1]
        draft = replace(draft, options=[*right, *wrong], answers=["Option A"] * len(right))
    elif not any(draft.options) and draft.type in (None, Type.CHOICE, Type.MULTI_SELECT):
        written = [*draft.text.split("\n"), *_text(row, Column.OPTIONS).split("\n")]
        if (found := lettered.parted(written)).options:
            found.require_in_order()
            text = "\n".join(found.stem)
            draft = replace(draft, text=text, options=found.texts, letters=found.letters)
    if not any(draft.options) and (listed := _text(row, Column.OPTIONS)):
        between = next((mark for mark in "\n|;" if mark in listed), ",")
        draft = replace(draft, options=[option.strip() for option in listed.split(between)])
    return draft.make()


def _options(row: _Row) -> list[str]:
    """Without the letters that some teachers type before each."""
    cells = [cell.text for cell in row[Column.OPTION]]
    return lettered.unlettered(cells) if any(cells) else []


def _type(written: str) -> Type | None:
    if not written:
        return None
    if kind := headers.type_named(written):
        return kind
    raise Unusable(tr("its type, “{type}”, is not one that a row can hold", type=written[:40]))
