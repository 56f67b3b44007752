"""Shows who is signed in, beside the way to sign out."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, button

WIDEST = 260
"""Pixels that a name may take."""


class NameTag(QWidget):
    def __init__(self, sign_out: Callable[[], object]) -> None:
        super().__init__()
        self.label = Label()
        self.label.setWordWrap(False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.label)
        row.addWidget(button(tr("Sign out"), sign_out))

    def show_name(self, name: str) -> None:
        short = self.label.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, WIDEST)
        self.label.setText(name and tr("Signed in as {name}", name=short))
