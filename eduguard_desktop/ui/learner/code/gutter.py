"""Line numbers, and the marks beside them."""

from enum import Enum
from typing import override

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from eduguard_desktop.ui import theme


class Mark(Enum):
    """Each has a sign as well as a colour."""

    ERROR = "✗", theme.WRONG, theme.MISS
    SUSPECT = "?", theme.INK, theme.MARK
    NEXT = "→", theme.CHOSEN, theme.ASKED

    def __init__(self, sign: str, ink: str, paper: str) -> None:
        self.sign, self.ink, self.paper = sign, QColor(ink), QColor(paper)


class Gutter(QWidget):
    def __init__(self, editor: QPlainTextEdit, marks: dict[int, Mark]) -> None:
        super().__init__(editor)
        self._editor, self._marks = editor, marks

    def needed_width(self) -> int:
        digits = max(2, len(str(self._editor.blockCount())))
        return self._editor.fontMetrics().horizontalAdvance("0" * (digits + 2)) + 8

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        editor = self._editor
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.CODE))
            painter.setFont(editor.font())
            block = editor.cursorForPosition(QPoint(0, 0)).block()
            while block.isValid():
                row = editor.cursorRect(QTextCursor(block))
                if row.top() > self.height():
                    break
                self._paint_line(painter, block.blockNumber() + 1, row)
                block = block.next()

    def _paint_line(self, painter: QPainter, number: int, row: QRect) -> None:
        box = QRect(0, row.top(), self.width(), row.height())
        inside = box.adjusted(4, 0, -5, 0)
        painter.setPen(QColor(theme.QUIET))
        if mark := self._marks.get(number):
            painter.fillRect(box, mark.ink)
            painter.setPen(QColor(theme.PAPER))
            painter.drawText(inside, Qt.AlignmentFlag.AlignLeft, mark.sign)
        painter.drawText(inside, Qt.AlignmentFlag.AlignRight, str(number))
