"""The box in which a program is written."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import override

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from eduguard_desktop.engine.practice.attempts import MAX_ANSWER
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.code import indenting
from eduguard_desktop.ui.learner.code.gutter import Gutter, Mark
from eduguard_desktop.ui.learner.code.highlighting import Highlighter
from eduguard_desktop.ui.live import tr


class Editor(QPlainTextEdit):
    edited = Signal()
    """The learner changed the text. Any marks are gone, since they were about the old text."""
    pasted = Signal()
    overflowed = Signal()
    """A paste was refused as too long."""

    def __init__(self, language: str) -> None:
        super().__init__()
        self.marks: dict[int, Mark] = {}
        """By line, from 1."""
        self._source = ""
        self._highlighter = Highlighter(self.document(), language)
        self._gutter = Gutter(self, self.marks)
        self.setFont(theme.fixed_font())
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(" " * indenting.WIDTH))
        live.put(
            self,
            accessibleName=tr("Your program"),
            accessibleDescription=tr("Tab indents. F6 leaves the editor."),
            placeholderText=tr("Write your program here."),
        )
        self.textChanged.connect(self._changed)
        self.cursorPositionChanged.connect(self._shade)
        self.updateRequest.connect(lambda: self._gutter.update())
        self.blockCountChanged.connect(self._fit_gutter)

    @property
    def language(self) -> str:
        return self._highlighter.language

    def load(self, source: str, language: str) -> None:
        """Start afresh, with nothing to undo."""
        self._highlighter.language = language
        self.blockSignals(True)
        self.setPlainText(source)
        self.blockSignals(False)
        self._source = self.toPlainText()
        self.moveCursor(QTextCursor.MoveOperation.End)
        self._fit_gutter()
        self.mark(Mark.NEXT, ())

    def rewrite(self, source: str) -> None:
        """Replace it all, in one step that can be undone."""
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(source)

    def mark(self, mark: Mark, lines: Sequence[int]) -> None:
        """In place of any earlier marks. The first line is brought into view."""
        self.marks.clear()
        self.marks |= {line: mark for line in lines if 1 <= line <= self.blockCount()}
        if self.marks:
            self._scroll_to(next(iter(self.marks)))
        self._shade()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        cursor = self.textCursor()
        if event.key() == Qt.Key.Key_F6:
            self.window().focusNextPrevChild(not shift)
        elif edit := self._edit_for(event, cursor):
            cursor.beginEditBlock()
            edit(cursor)
            cursor.endEditBlock()
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)

    @override
    def insertFromMimeData(self, source: QMimeData) -> None:
        text = "\n".join(f"{source.text()}.".splitlines())[:-1]
        if len(self._source) - len(self.textCursor().selectedText()) + len(text) > MAX_ANSWER:
            self.overflowed.emit()
            return
        self.insertPlainText(text)
        self.ensureCursorVisible()
        self.pasted.emit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()

    def _edit_for(
        self, event: QKeyEvent, cursor: QTextCursor
    ) -> Callable[[QTextCursor], None] | None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        match event.key():
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                return partial(indenting.new_line, language=self.language)
            case Qt.Key.Key_Tab if not event.modifiers():
                return indenting.indent
            case Qt.Key.Key_Tab | Qt.Key.Key_Backtab:
                return indenting.outdent
            case Qt.Key.Key_Backspace if indenting.in_margin(cursor):
                return indenting.step_back
            case Qt.Key.Key_BraceRight if indenting.in_margin(cursor):
                return indenting.close_brace
        return None

    def _changed(self) -> None:
        """Qt also reports a change of colour as a change of text."""
        if (source := self.toPlainText()) != self._source:
            self._source = source
            self.mark(Mark.NEXT, ())
            self.edited.emit()

    def _scroll_to(self, line: int) -> None:
        bar = self.verticalScrollBar()
        if not bar.value() < line <= bar.value() + bar.pageStep():
            bar.setValue(line - 1 - bar.pageStep() // 2)

    def _shade(self) -> None:
        shades = {self.textCursor().blockNumber() + 1: QColor(theme.CURRENT)}
        shades |= {line: mark.paper for line, mark in self.marks.items()}
        self.setExtraSelections([self._band(line, colour) for line, colour in shades.items()])
        self._gutter.update()

    def _band(self, line: int, colour: QColor) -> QTextEdit.ExtraSelection:
        band = QTextEdit.ExtraSelection()
        band.cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
        band.format.setBackground(colour)
        band.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return band

    def _fit_gutter(self) -> None:
        inside, width = self.contentsRect(), self._gutter.needed_width()
        self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(inside.left(), inside.top(), width, self.viewport().height())
