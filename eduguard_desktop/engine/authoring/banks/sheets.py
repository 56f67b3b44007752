"""Reads a question bank kept in a spreadsheet or a CSV file."""

from dataclasses import replace
from functools import partial

import regex

from eduguard_desktop.engine.authoring.banks import columns, formatting, grids
from eduguard_desktop.engine.authoring.banks.model import Entry, refused
from eduguard_desktop.engine.authoring.readers import tables
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.translation import tr

_UNNAMED = regex.compile(r"(?i)(?:sheet|শিট|শীট|questions?|প্রশ্ন)?\W*+\d*+")


def read(data: bytes, suffix: str) -> list[Entry] | None:
    """`None` if no sheet is a bank. Raises `Unreadable`."""
    banks = [sheet for sheet in grids.read(data, suffix) if columns.is_bank(sheet.rows)]
    entries: list[Entry] = []
    for sheet in formatting.applied(data, banks):
        name = sheet.name if len(banks) > 1 else ""
        topic = "" if _UNNAMED.fullmatch(name) else name
        found = columns.read(sheet.rows, partial(_where, name), topic)
        hidden = refused(tr("its sheet is hidden"))
        entries += [replace(entry, make=hidden) for entry in found] if sheet.hidden else found
    return entries if banks else None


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


def _filled(row: list[columns.Cell]) -> list[str]:
    return [cell.text for cell in row if cell.text]


def _where(sheet: str, row: int) -> str:
    if sheet:
        return tr("sheet “{sheet}”, row {row}", sheet=sheet, row=row)
    return tr("row {row}", row=row)
