"""A dialog over the signed-in learner's records."""

from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from eduguard_desktop.ui import live
from eduguard_desktop.ui.work import Lane


class AccountDialog(QDialog):
    """It is used once. Closing it ends its work and closes the dialogs that it opened."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.title = title
        live.put(self, windowTitle=title)
        self.lane = Lane(self)

    @override
    def done(self, result: int) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.lane.close()
        self.lane.wait()
        super().done(result)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter belongs to the widget that has the focus, and presses no other button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
