"""Refuses a workbook with too many cells before it is loaded. One far-off cell would make the
library set aside memory for every cell before it."""

import zipfile
from collections.abc import Iterator

import regex
from openpyxl.utils import column_index_from_string

from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.translation import tr

MAX_CELLS = 1_000_000
"""From A1 to the last filled row and column, on all sheets together."""

_FILLED = regex.compile(rb'<(?:\w++:)?c\s[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*+(?<!/)>')
_OPENS = regex.compile(
    rb"<table:(?:covered-)?table(?P<kind>-row|-cell|)(?=[\s/>])"
    rb'(?:[^<>]*?-repeated="(?P<times>\d{1,12})")?[^<>]*+>'
)


def too_many() -> Unreadable:
    return Unreadable(
        tr("It has over {limit:,} cells. Delete unused rows and columns.", limit=MAX_CELLS)
    )


def require_small(package: zipfile.ZipFile) -> None:
    for name in (name for name in package.namelist() if name.endswith(".xml")):
        filled = _in_ods if name == "content.xml" else _in_xlsx
        height = width = 0
        for row, column in filled(package.read(name)):
            height, width = max(height, row), max(width, column)
            if height * width > MAX_CELLS:
                raise too_many()


def _in_xlsx(markup: bytes) -> Iterator[tuple[int, int]]:
    for cell in _FILLED.finditer(markup):
        yield int(cell[2]), column_index_from_string(cell[1].decode())


def _in_ods(markup: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for tag in _OPENS.finditer(markup):
        times = int(tag["times"] or 1)
        if tag["kind"] != b"-cell":
            row, column = row + times if tag["kind"] else 0, 0
            continue
        column += times
        if b"value-type" in tag[0]:
            yield row, column
