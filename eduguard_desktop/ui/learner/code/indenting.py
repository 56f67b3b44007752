"""What Enter, Tab, Backspace and a closing brace do to indentation."""

import re

from PySide6.QtGui import QTextBlock, QTextCursor

WIDTH = 4

_OPENS = {
    "python": re.compile(r"""^(?:"[^"]*"|'[^']*'|[^#])*:\s*(?:#.*)?$"""),
    "c": re.compile(r"\{\s*(?://.*)?$"),
}
_CLOSES = re.compile(r"\s*(?:return|break|continue|pass|raise)\b")
_KEEP = QTextCursor.MoveMode.KeepAnchor


def new_line(cursor: QTextCursor, language: str) -> None:
    cursor.removeSelectedText()
    before = _before(cursor)
    margin = _margin(before)
    if _OPENS[language].search(before):
        margin += " " * WIDTH
    elif language == "python" and _CLOSES.match(before) and cursor.atBlockEnd():
        margin = margin[:-WIDTH]
    cursor.insertText(f"\n{margin}")


def indent(cursor: QTextCursor) -> None:
    if not cursor.hasSelection():
        cursor.insertText(" " * (WIDTH - len(_before(cursor)) % WIDTH))
        return
    for block in _selected(cursor):
        if block.text():
            QTextCursor(block).insertText(" " * WIDTH)


def outdent(cursor: QTextCursor) -> None:
    for block in _selected(cursor):
        margin, start = _margin(block.text()), QTextCursor(block)
        start.movePosition(QTextCursor.MoveOperation.NextCharacter, _KEEP, _last_step(margin))
        start.removeSelectedText()


def in_margin(cursor: QTextCursor) -> bool:
    return not cursor.hasSelection() and _before(cursor).isspace()


def step_back(cursor: QTextCursor) -> None:
    """For a cursor that is `in_margin`."""
    steps = _last_step(_before(cursor))
    cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, _KEEP, steps)
    cursor.removeSelectedText()


def close_brace(cursor: QTextCursor) -> None:
    """For a cursor that is `in_margin`: line the brace up with the line that opened it."""
    block, depth = cursor.block().previous(), 1
    while block.isValid():
        depth += block.text().count("}") - block.text().count("{")
        if depth <= 0 or (depth == 1 and re.match(r"\s*\}.*\{", block.text())):
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
            cursor.insertText(_margin(block.text()))
            break
        block = block.previous()
    cursor.insertText("}")


def _before(cursor: QTextCursor) -> str:
    line = QTextCursor(cursor)
    line.clearSelection()
    line.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
    return line.selectedText()


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _last_step(margin: str) -> int:
    """Characters back to the tab stop before."""
    return 1 if "\t" in margin else min(len(margin), len(margin) % WIDTH or WIDTH)


def _selected(cursor: QTextCursor) -> list[QTextBlock]:
    document, start = cursor.document(), cursor.selectionStart()
    first = document.findBlock(start).blockNumber()
    last = document.findBlock(max(start, cursor.selectionEnd() - 1)).blockNumber()
    return [document.findBlockByNumber(number) for number in range(first, last + 1)]
