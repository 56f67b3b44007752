"""Dialogs that work for whoever is signed in."""

from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QVBoxLayout, QWidget

from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.account_form import Form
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


class FormDialog(AccountDialog):
    def __init__(self, title: str, text: str, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self.form = Form(self.lane, title, text)
        self.form.setFixedWidth(460)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addWidget(self.form)

    def pop_up(self) -> None:
        """It is deleted when it closes."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form.focus()
        self.open()

    @override
    def reject(self) -> None:
        """A change that is under way cannot be cancelled, so it must not seem to be."""
        if self.form.isEnabled():
            super().reject()
