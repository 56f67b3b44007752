"""Small widgets that show untrusted text safely."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QTextBrowser

from eduguard_desktop.ui import theme


class Label(QLabel):
    """Shows its text literally, where a QLabel would guess that it is HTML."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", role)
        self.setText(text)


class Page(QTextBrowser):
    """Rich text that loads no file and follows no link by itself."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.document().setDefaultStyleSheet(theme.page_style())
        self.document().setDocumentMargin(14)

    @override
    def loadResource(self, type: int, name: QUrl | str) -> None:
        return None


class Panel(QFrame):
    def __init__(self, role: str) -> None:
        super().__init__()
        self.setProperty("role", role)


def button(text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(True)  # So that Enter presses it, as Space does.
    made.clicked.connect(lambda: pressed())
    return made
