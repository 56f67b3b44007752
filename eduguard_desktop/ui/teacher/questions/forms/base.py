"""What the dialog needs of every form."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from eduguard_desktop.ui.widgets import Label


class Form(QWidget):
    changed = Signal()

    def __init__(self, heading: str, guide: str) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(4)
        self.column.addWidget(title(heading))
        self.column.addWidget(Label(guide, "quiet"))

    def fields(self) -> dict[str, object]:
        """Those of `Written` that it edits."""
        raise NotImplementedError

    def follow(self, text: str) -> None:
        """Hear what the question's text is now."""


def title(text: str) -> Label:
    made = Label(text)
    made.setStyleSheet("font-weight: 600")
    made.setContentsMargins(0, 6, 0, 0)
    return made
