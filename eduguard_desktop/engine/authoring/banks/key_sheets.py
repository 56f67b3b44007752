"""Gives a workbook's questions the answers that a sheet of their own lists by number."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from eduguard_desktop.engine.authoring.banks import answer_keys, columns, headers, keying, lines
from eduguard_desktop.engine.authoring.banks.grids import Sheet
from eduguard_desktop.engine.authoring.banks.headers import Column
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.authoring.banks.questions import Found, Part
from eduguard_desktop.engine.authoring.banks.rows import SERIAL, Row
from eduguard_desktop.translation import tr

_BESIDE = (Column.EXPLANATION, Column.HINT, Column.TOPIC, Column.TYPE)
_OTHERS = {Column.LEARNER, Column.NAME, Column.EXAMPLE}
_HEAD = 5
"""Filled rows among which a key's header is."""


def is_key(sheet: Sheet) -> bool:
    """By its name or its header. A sheet of learners' answers is none."""
    head = [{*map(headers.column_named, row)} for row in _filled(sheet)[:_HEAD]]
    header = next((named for named in head if Column.ANSWER in named), set())
    has_options = columns.is_bank(sheet.rows) and any(
        row.header.has(Column.OPTION) or row.header.has(Column.OPTIONS)
        for row in islice(columns.rows(sheet.rows), 1)
    )
    is_named = bool(header or answer_keys.NAMED.search(sheet.name))
    return is_named and not (has_options or any(named & _OTHERS for named in [header, *head[:1]]))


def applied(banks: Mapping[str, Sequence[Row]], keys: Sequence[Sheet]) -> dict[str, list[Row]]:
    """`banks` are the rows of each sheet, by its name."""
    found = {
        name: [Found(row.serial, name, answers=row.texts(Column.ANSWER)) for row in rows]
        for name, rows in banks.items()
    }
    parts: list[Part] = []
    for name, rows in banks.items():
        topic = None
        for row, question in zip(rows, found[name], strict=True):
            parts += [Line(Role.TEXT, s) for s in {name, row.topic} if row.topic != topic]
            parts.append(question)
            topic = row.topic
    listed = [line for sheet in keys for line in _lines(sheet)]
    keying.from_keys([*parts, *listed])
    is_read = any(line.pairs for line in listed)
    return {
        name: [_keyed(*pair, keys[0].name, is_read) for pair in zip(rows, found[name], strict=True)]
        for name, rows in banks.items()
    }


def _keyed(row: Row, question: Found, key: str, is_read: bool) -> Row:
    own, doubt = row.texts(Column.ANSWER), question.doubt
    if not (question.answers or doubt or row.header.has(Column.ANSWER)):
        if is_read and row.serial is not None:
            doubt = tr("sheet “{sheet}” has no answer for its number", sheet=key)
        else:
            doubt = tr(
                "its answer may be on sheet “{sheet}”, which is read only if both sheets number "
                "their questions",
                sheet=key,
            )
    return replace(row, keyed=question.answers[len(own) :], fault=row.fault or doubt)


def _filled(sheet: Sheet) -> list[list[str]]:
    return [[cell.text for cell in row] for row in sheet.rows if any(cell.text for cell in row)]


def _lines(sheet: Sheet) -> Iterator[Line]:
    yield Line(Role.TEXT, sheet.name)
    rows = [[("" if c.fault else c.text) for c in row] for row in sheet.rows]
    rows = [row for row in rows if any(row)]
    while (
        rows and len(texts := [*filter(None, rows[0])]) == 1 and not answer_keys.in_line(texts[0])
    ):
        yield Line(Role.TEXT, texts[0])
        del rows[0]
    kept = [column for column in zip_longest(*rows, fillvalue="") if _is_of_key(column)]
    if kept:
        yield lines.keyed(
            Role.KEY, "", answer_keys.in_table([*zip(*kept, strict=True)], titled=True)
        )


def _is_of_key(column: Sequence[str]) -> bool:
    """Whether it may hold numbers or answers."""
    named = headers.column_named(column[0])
    if named is Column.QUESTION:
        return any(map(SERIAL.fullmatch, column[1:])) or Column.ANSWER in map(
            headers.column_named, column[1:2]
        )
    return any(column) and named not in _BESIDE
