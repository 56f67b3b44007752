"""Reads the cells of a workbook or a CSV file, each as the teacher sees it."""

import csv
import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from itertools import islice, pairwise

import regex
from openpyxl.utils import get_column_letter
from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError
from python_calamine import SheetTypeEnum as SheetType
from python_calamine import SheetVisibleEnum as Visibility

from eduguard_desktop.engine.authoring.banks import columns, extents, headers
from eduguard_desktop.engine.authoring.banks.rows import Cell
from eduguard_desktop.engine.authoring.readers import decoding, office
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.legible import is_garbled
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

MAX_MB = 20

_TEXT = (".csv", ".tsv")
_HEAD = 100_000
"""Characters of a text file in which its header is sought."""
_BLANK = Cell("")
_ERROR = regex.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!)|Err:5\d\d")
_BIJOY_LETTERS = regex.compile(r"(?:\(?[K-O][).]?[, ]*+)++")
_LOST = regex.compile(r"\?{2,}+ \?{2,}+")
BROKEN = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[list[Cell]]
    hidden: bool = False


def read(data: bytes, suffix: str) -> list[Sheet]:
    if len(data) > MAX_MB * 1e6:
        raise Unreadable(tr("It is over {limit} MB. Split it up.", limit=MAX_MB))
    if suffix.lower() in _TEXT and not data.startswith(b"PK\x03\x04"):
        return [Sheet("", _delimited(decoding.text(data)))]
    try:
        return list(_workbook(data))
    except PasswordError as error:
        raise office.locked() from error
    except BROKEN as error:
        raise office.damaged() from error


def opens_as_bank(data: bytes) -> bool:
    """Whether text starts as a bank with tabs between its cells, as opposed to notes that hold
    tabs: it has a header, and most rows below that have several cells."""
    try:
        text = decoding.text(data)[:_HEAD]
    except Unreadable:
        return False
    if "\t" not in text:
        return False
    filled = (row for row in csv.reader(io.StringIO(text), delimiter="\t") if any(row))
    head = _cells([row[:100] for row in islice(filled, 2 * columns.TITLE_ROWS)])
    rows = list(columns.rows(head)) if columns.is_bank(head) else []
    return 2 * sum(sum(bool(c.text) for c in head[r.number - 1]) > 1 for r in rows) > len(rows)


def _delimited(text: str) -> list[list[Cell]]:
    """The separator is the one named by `sep=`, or else the one that gives a bank's header."""
    marks = ",;\t|"
    if named := regex.match(r'(?i)"?sep=(.)"?.*\n', text):
        marks, text = named[1], text[named.end() :]
    if max(text.count(mark) for mark in (*marks, "\n")) > extents.MAX_CELLS:
        raise extents.too_many()
    head = [line[:2000] for line in text[:_HEAD].split("\n") if line.strip()][
        : 2 * columns.TITLE_ROWS
    ]
    head = bijoy.repaired_together(head)
    headed = ((m, s) for m in marks for s in head if headers.of(next(csv.reader([s], delimiter=m))))
    mark, header = next(headed, (max(marks, key="".join(head).count), ""))
    spaced = f"{mark} " in header
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=spaced, strict=True)
    rows: list[Sequence[object]] = []
    while True:
        line = reader.line_num + 1
        try:
            rows.append(next(reader))
        except StopIteration:
            return _cells(rows)
        except csv.Error as error:
            if reader.line_num > line:
                unclosed = tr("A quotation mark on line {line} is not closed. Close it.", line=line)
                raise Unreadable(unclosed) from error
            fault = tr("one of its quotation marks does not enclose a whole cell")
            rows.append([Cell("", fault)] * (header.count(mark) + 1))


def _workbook(data: bytes) -> Iterator[Sheet]:
    is_zip = data.startswith(b"PK")
    if is_zip or not data or office.ENCRYPTED in data:
        extents.require_small(zipfile.ZipFile(office.opened(data)))
    merges = b"opendocument" not in data[:200]
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells = 0
    for about in (one for one in book.sheets_metadata if one.typ == SheetType.WorkSheet):
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=merges)
        height, width = sheet.end or (0, 0)
        if (cells := cells + (height + 1) * (width + 1)) > extents.MAX_CELLS:
            raise extents.too_many()
        rows = _cells(sheet.to_python(skip_empty_area=False, preserve_errors=True))
        for (top, column), (bottom, _) in (sheet.merged_cell_ranges or ()) if merges else ():
            for row in (row for row in rows[top + 1 : bottom + 1] if column < len(row)):
                row[column] = replace(row[column], merged=True)
        yield Sheet(clean(about.name), rows, about.visible != Visibility.Visible)


def _place(row: int, column: int) -> str:
    return f"{get_column_letter(min(column + 1, 18278))}{row + 1}"


def formula(row: int, column: int) -> Cell:
    fault = tr(
        "cell {cell} is a formula with no result, so format it as Text and type it again",
        cell=_place(row, column),
    )
    return Cell("", fault)


def _cells(rows: Sequence[Sequence[object]]) -> list[list[Cell]]:
    written = [value for row in rows for value in row if value and isinstance(value, str)]
    repaired = bijoy.repaired_together(written)
    if repaired != written and ("K", "L") in pairwise(repaired):  # ক and খ, too short to tell by.
        repaired = [bijoy.converted(s) if _BIJOY_LETTERS.fullmatch(s) else s for s in repaired]
    texts = iter(repaired)
    return [
        [_cell(next(texts) if v and isinstance(v, str) else v, r, c) for c, v in enumerate(row)]
        for r, row in enumerate(rows)
    ]


def _cell(value: object, row: int, column: int) -> Cell:
    if value == "" or isinstance(value, Cell):
        return value if isinstance(value, Cell) else _BLANK
    if isinstance(value, CellError) or (isinstance(value, str) and _ERROR.fullmatch(value)):
        return formula(row, column)
    if isinstance(value, date | time | timedelta):
        fault = tr(
            "cell {cell} was turned into a date or a time, so format it as Text and type it again",
            cell=_place(row, column),
        )
        return Cell(str(value), fault)
    if isinstance(value, float):
        return Cell(number(value, ""))
    text = clean(str(value).replace("_x000D_", "")).replace("\xa0", " ").rstrip()
    if is_garbled(text) or _LOST.search(text):
        fault = tr(
            "the text of cell {cell} is garbled, so retype it and save the file as .xlsx",
            cell=_place(row, column),
        )
        return Cell("", fault)
    return Cell(text.lstrip("\n") if regex.match(r"\s\s|\t", text) else text.lstrip())


def number(value: float, form: str) -> str:
    shown = regex.fullmatch(r"(0++)(?:\.(0++))?(%?)", form)
    if not shown:
        return f"{value:.15g}"
    value, places = value * (100 if shown[3] else 1), len(shown[2] or "")
    rounded = f"{value:0{len(shown[1])}.{places}f}"
    return (rounded if abs(float(rounded) - value) < 1e-9 else f"{value:.15g}") + shown[3]
