"""A box to write in, for the types whose answer can run to several lines."""

from typing import override

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.live import tr


class Written(AnswerWidget[str]):
    def __init__(self, guide: str, box: QPlainTextEdit, lines: int) -> None:
        super().__init__(guide)
        self.box = box
        live.put(box, accessibleName=tr("Your answer"), placeholderText=tr("Your answer"))
        box.setTabChangesFocus(True)
        box.setFixedHeight(lines * theme.line_height(box.font()) + 16)
        box.textChanged.connect(self.changed)
        self.column.addWidget(box)
        self.stops = [box]

    @override
    def answer(self) -> str | None:
        return self.box.toPlainText() or None

    @override
    def restore(self, answer: str) -> None:
        self.box.setPlainText(answer)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
