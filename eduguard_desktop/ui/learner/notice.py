"""A bar across the window with something that the learner should know."""

from PySide6.QtWidgets import QHBoxLayout

from eduguard_desktop.ui import live
from eduguard_desktop.ui.widgets import Label, Panel, button


class Notice(Panel):
    def __init__(self, dismiss: str) -> None:
        super().__init__("notice")
        self.text, self.label = "", Label()
        row = QHBoxLayout(self)
        row.addWidget(self.label, 1)
        row.addWidget(button(dismiss, self.hide))
        self.hide()

    def say(self, text: str) -> None:
        """With no text, it goes away."""
        self.text = live.known(text)
        self.label.setText(self.text)
        self.setVisible(bool(text))
