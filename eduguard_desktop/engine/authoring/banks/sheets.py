"""Reads a question bank kept in a spreadsheet or a CSV file."""

from dataclasses import replace
from functools import partial
from itertools import islice

import regex

from eduguard_desktop.engine.authoring.banks import columns, formatting, grids, key_sheets
from eduguard_desktop.engine.authoring.banks.answer_keys import NAMED
from eduguard_desktop.engine.authoring.banks.headers import Column
from eduguard_desktop.engine.authoring.banks.model import Entry, refused
from eduguard_desktop.engine.authoring.banks.rows import Cell
from eduguard_desktop.engine.authoring.readers import tables
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.translation import tr

_UNNAMED = regex.compile(r"(?i)(?:sheet|শিট|শীট|questions?|প্রশ্ন)?\W*+\d*+")


def read(data: bytes, suffix: str) -> list[Entry] | None:
    """`None` if no sheet is a bank, as for any `.tsv` text that is notes. Raises `Unreadable`."""
    if suffix.lower() == ".tsv" and not (data.startswith(b"PK") or grids.opens_as_bank(data)):
        return None
    banks, keys = _sorted(grids.read(data, suffix))
    if not banks:
        return None
    shown = formatting.applied(data, [*banks, *keys])
    names = {sheet.name: sheet.name if len(banks) > 1 else "" for sheet in banks}
    rows = {
        sheet.name: [*columns.rows(sheet.rows, "" if _UNNAMED.fullmatch(name) else name)]
        for sheet, name in zip(shown, names.values(), strict=False)
    }
    if keys:
        rows = key_sheets.applied(rows, shown[len(banks) :])
    entries: list[Entry] = []
    for sheet in banks:
        found = columns.entries(rows[sheet.name], partial(_where, names[sheet.name]))
        hidden = refused(tr("its sheet is hidden"))
        entries += [replace(entry, make=hidden) for entry in found] if sheet.hidden else found
    return entries


def _sorted(sheets: list[grids.Sheet]) -> tuple[list[grids.Sheet], list[grids.Sheet]]:
    """The banks, and the keys to them. A key that repeats the questions looks like a bank, so it
    must be named as a key, and another sheet must want answers."""
    banks = [sheet for sheet in sheets if columns.is_bank(sheet.rows)]
    if len(sheets) < 2:
        return banks, []
    first = (row for sheet in banks for row in islice(columns.rows(sheet.rows), 1))
    wanted = any(not row.text(Column.ANSWER) for row in first)
    keys = [
        sheet
        for sheet in filter(key_sheets.is_key, sheets)
        if sheet not in banks or (wanted and len(banks) > 1 and NAMED.search(sheet.name))
    ]
    return [sheet for sheet in banks if sheet not in keys], keys


def as_notes(data: bytes, suffix: str) -> Reading:
    """Each sheet as a table, under its name if there are several. Raises `Unreadable`."""
    found = [sheet for sheet in grids.read(data, suffix) if any(map(_filled, sheet.rows))]
    blocks: list[Block] = []
    asides: dict[int, Aside] = {}
    for sheet in found:
        start = len(blocks)
        if len(found) > 1:
            blocks.append(Block(Form.HEADING, sheet.name, level=1))
        rows = [row for row in sheet.rows if _filled(row)]
        top = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), len(rows))
        blocks += [Block(Form.PARAGRAPH, _filled(row)[0]) for row in rows[:top]]
        used = sorted({at for row in rows[top:] for at, cell in enumerate(row) if cell.text})
        blocks += tables.rows([[r[at].text for at in used if at < len(r)] for r in rows[top:]])
        if sheet.hidden:
            asides |= dict.fromkeys(range(start, len(blocks)), Aside.HIDDEN_TEXT)
    return Reading(tuple(blocks), asides)


def _filled(row: list[Cell]) -> list[str]:
    return [cell.text for cell in row if cell.text]


def _where(sheet: str, row: int) -> str:
    if sheet:
        return tr("sheet “{sheet}”, row {row}", sheet=sheet, row=row)
    return tr("row {row}", row=row)
