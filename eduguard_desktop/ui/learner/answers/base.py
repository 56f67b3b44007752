"""What the practice screen needs of every answer widget."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from eduguard_desktop.ui.widgets import Label
from eduguard_desktop.values import Answer


class AnswerWidget[Given: Answer](QWidget):
    changed = Signal()
    submitted = Signal()

    def __init__(self, guide: str) -> None:
        """`guide` tells the learner how to answer."""
        super().__init__()
        self.stops: list[QWidget] = []
        """Where Tab stops, in order."""
        self.guide = Label(guide, "quiet")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(5)
        self.column.addWidget(self.guide)

    def focus(self) -> None:
        self.stops[0].setFocus()

    def answer(self) -> Given | None:
        """`None` while the learner has given nothing."""
        raise NotImplementedError

    def restore(self, answer: Given) -> None:
        """Show an answer that the question has read."""
        raise NotImplementedError
