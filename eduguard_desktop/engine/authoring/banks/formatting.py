"""What only a workbook's formats tell: Bijoy fonts, struck text, percentages, decimal places,
and formulas that were never worked out."""

import io
import warnings
import zipfile
from dataclasses import replace
from itertools import groupby
from typing import Any

import openpyxl
import regex
import xlrd
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.worksheet.worksheet import Worksheet

from eduguard_desktop.engine.authoring.banks import grids
from eduguard_desktop.engine.authoring.banks.grids import Sheet
from eduguard_desktop.engine.authoring.banks.rows import Cell
from eduguard_desktop.engine.authoring.readers import office
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

_FAULTS = (*grids.BROKEN, xlrd.XLRDError, KeyError, ValueError, TypeError, IndexError, SyntaxError)
_IN_ODS = regex.compile(rb'value-type="percentage"|font-name="([^"]{1,80})"')


def applied(data: bytes, sheets: list[Sheet]) -> list[Sheet]:
    try:
        if sheets and data.startswith(office.COMPOUND):
            return _in_xls(data, sheets)
        if sheets and data.startswith(b"PK"):
            return (_in_xlsx if b"xl/workbook.xml" in data else _in_ods)(data, sheets)
    except _FAULTS as error:
        raise office.damaged() from error
    return sheets


def _in_xlsx(data: bytes, sheets: list[Sheet]) -> list[Sheet]:
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, rich_text=True)
        pages = {clean(page.title): page for page in book.worksheets}
        return [replace(s, rows=_formatted(s.rows, pages[s.name])) for s in sheets]


def _in_xls(data: bytes, sheets: list[Sheet]) -> list[Sheet]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    pages = {clean(page.name): page for page in book.sheets()}

    def shown(known: Cell, cell: xlrd.sheet.Cell) -> Cell:
        style = book.xf_list[cell.xf_index]
        if cell.ctype == xlrd.XL_CELL_TEXT:
            return _in_fonts(cell.value, book.font_list[style.font_index].name) or known
        if cell.ctype != xlrd.XL_CELL_NUMBER or known.fault:
            return known
        form = book.format_map[style.format_key].format_str or ""
        is_truth = "TRUE" in form  # As LibreOffice saves True and False.
        return Cell(str(bool(cell.value)) if is_truth else grids.number(cell.value, form))

    def rows(sheet: Sheet) -> list[list[Cell]]:
        page = pages[sheet.name]
        return [list(map(shown, row, page.row(at))) for at, row in enumerate(sheet.rows)]

    return [replace(sheet, rows=rows(sheet)) for sheet in sheets]


def _in_ods(data: bytes, sheets: list[Sheet]) -> list[Sheet]:
    """Its formats are not read, so one that would change what a cell says is refused."""
    markup = zipfile.ZipFile(io.BytesIO(data)).read("content.xml")
    if any(not font or bijoy.is_font(font.decode()) for font in set(_IN_ODS.findall(markup))):
        raise Unreadable(tr("It has percentages or a Bijoy font. Save it as .xlsx."))
    return sheets


def _formatted(known: list[list[Cell]], page: Worksheet) -> list[list[Cell]]:
    rows = [list(row) for row in known]
    for r, written in enumerate(page.iter_rows(1, len(rows), 1, len(rows[0]))):
        for c, cell in enumerate(written):
            if rows[r][c].text and (left := _unstruck(cell)) is not None:
                text = bijoy.repaired(clean(str(left))).strip()
                rows[r][c] = _in_fonts(left, cell.font.name or "") or Cell(text)
            elif cell.data_type == "f" and not rows[r][c].text:
                rows[r][c] = grids.formula(r, c)
            elif cell.data_type == "n" and isinstance(cell.value, int | float):
                rows[r][c] = Cell(grids.number(cell.value, cell.number_format))
            elif cell.data_type == "s" and cell.value:
                rows[r][c] = _in_fonts(cell.value, cell.font.name or "") or rows[r][c]
    return rows


def _unstruck(cell: Any) -> CellRichText | None:
    """`None` unless some of it is struck through."""
    if cell.value is None:
        return None
    runs = cell.value if isinstance(cell.value, CellRichText) else [str(cell.value)]
    left = [run for run in runs if not (run if isinstance(run, TextBlock) else cell).font.strike]
    return CellRichText(left) if len(left) < len(runs) else None


def _in_fonts(value: object, usual: str) -> Cell | None:
    """`None` unless some of the text is in a Bijoy font."""
    runs = [
        (run.text, run.font.rFont or usual) if isinstance(run, TextBlock) else (str(run), usual)
        for run in (value if isinstance(value, CellRichText) else [value])
    ]
    joined = [
        (legacy, "".join(text for text, _ in group))
        for legacy, group in groupby(runs, lambda run: bijoy.is_font(run[1]))
    ]
    text = "".join(bijoy.converted(text) if legacy else text for legacy, text in joined)
    return Cell(clean(text).strip()) if any(legacy for legacy, _ in joined) else None
