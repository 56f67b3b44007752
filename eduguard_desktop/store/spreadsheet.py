"""Tables for Excel and its like, in which Bangla stays whole and text never becomes a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

import regex

from eduguard_desktop.store.files import write_whole

_FORMULA = regex.compile(r"[\s\p{C}]*[-=+@－＝＋＠]|[\t\r\n]")


def write(path: Path, rows: Iterable[Sequence[str | float]]) -> None:
    """CSV with a byte order mark, without which Excel does not read it as UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    write_whole(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _inert(cell: str | float) -> str | float:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
