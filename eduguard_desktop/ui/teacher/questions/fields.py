"""Boxes that grow with what a teacher types into them."""

from math import ceil
from typing import override

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from eduguard_desktop.engine.authoring.written.making import with_listings
from eduguard_desktop.engine.items import wording
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.widgets import Chooser

MOST_LINES = 14
"""Beyond these a box scrolls."""


class Field(QPlainTextEdit):
    """Tab leaves it, and Enter starts a line that is indented as the last one is."""

    changed = Signal()

    def __init__(self, name: str, text: str = "", *, lines: int = 1) -> None:
        super().__init__()
        self._lines = lines
        live.put(self, accessibleName=name, placeholderText=name)
        self.setTabChangesFocus(True)
        self.setMinimumWidth(70)
        self.load(text)
        self.textChanged.connect(self._notice)
        self.textChanged.connect(self._fit)
        self._fit()

    def load(self, text: str) -> None:
        self.blockSignals(True)
        self.setPlainText(text)
        self.blockSignals(False)
        self._loaded, self._shown = text, self.toPlainText()
        self._seen = self._shown

    @property
    def is_edited(self) -> bool:
        return self.toPlainText() != self._shown

    def text(self) -> str:
        """Qt changes some spaces and line ends, so an unedited text is given back as it came."""
        return self.toPlainText() if self.is_edited else self._loaded

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        cursor = self.textCursor()
        cursor.removeSelectedText()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        before = cursor.selectedText()
        self.insertPlainText("\n" + before.removesuffix(before.lstrip(" \t")))
        self.ensureCursorVisible()

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._fit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _notice(self) -> None:
        """Qt also reports a change of font as a change of text."""
        if (text := self.toPlainText()) != self._seen:
            self._seen = text
            self.changed.emit()

    def _fit(self) -> None:
        document, line = self.document(), theme.line_height(self.font())
        blocks = map(document.findBlockByNumber, range(min(self.blockCount(), 2 * MOST_LINES)))
        needed = sum(self.blockBoundingRect(block).height() for block in blocks)
        fits, bars = needed <= MOST_LINES * line, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded)
        self.setFixedHeight(max(self._lines * line + 12, min(ceil(needed), MOST_LINES * line) + 9))


class Code(Field):
    def __init__(self, name: str, text: str = "", *, lines: int = 1) -> None:
        super().__init__(name, text, lines=lines)
        self.setFont(theme.fixed_font())
        self.setProperty("role", "code")


class Prose(Field):
    """Text that may hold listings, which it shows in the fixed font."""

    def __init__(self, name: str, text: str = "", *, lines: int = 1) -> None:
        super().__init__(name, text, lines=lines)
        _Listings(self.document())

    @override
    def text(self) -> str:
        return with_listings(self.toPlainText()) if self.is_edited else super().text()

    def mark_code(self) -> None:
        """Mark what is selected: within its line if it is part of one, else as a listing."""
        cursor = self.textCursor()
        code = cursor.selection().toPlainText()
        start, end = QTextCursor(cursor), QTextCursor(cursor)
        start.setPosition(cursor.selectionStart())
        end.setPosition(cursor.selectionEnd())
        if code and "\n" not in code and not (start.atBlockStart() and end.atBlockEnd()):
            cursor.insertText(wording.as_code(code))
        else:
            before, after = "\n" * (not start.atBlockStart()), "\n" * (not end.atBlockEnd())
            cursor.insertText(before + wording.fenced(code.strip("\n")) + after)
            if not code:
                cursor.setPosition(cursor.position() - len(f"\n```{after}"))
        self.setTextCursor(cursor)
        self.setFocus()


class _Listings(QSyntaxHighlighter):
    @override
    def highlightBlock(self, text: str) -> None:
        within, is_fence = self.previousBlockState() == 1, text.startswith("```")
        self.setCurrentBlockState(int(within != is_fence))
        if within or is_fence:
            fixed = QTextCharFormat()
            fixed.setFontFamilies(theme.fixed_font().families())
            self.setFormat(0, self.currentBlock().length(), fixed)


class Picker(Chooser):
    """The wheel scrolls the page that it is on, and never changes the choice."""

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def tick(text: str, *, on: bool) -> QCheckBox:
    made = QCheckBox()
    made.setChecked(on)
    live.put(made, text=text)
    return made
