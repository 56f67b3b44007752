"""A page that shows one form at a time, under the app's name."""

from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.ui import theme
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.learner.notice import Notice
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, Panel
from eduguard_desktop.ui.work import Lane


class FormPage(QWidget):
    turned = Signal()
    """Another form is on show."""

    def __init__(self, lane: Lane) -> None:
        super().__init__()
        self.lane, self.notice = lane, Notice(tr("Close"))
        self.motto = Label()
        self._card = Panel("card")
        self._forms = QVBoxLayout(self._card)
        self._top, self._middle, self._bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self.opening = self.add_form(tr("Starting"), tr("Opening this PC's records…"))
        self.form = self.opening
        """The one on show."""
        self.form.show()
        self._lay_out()
        self.name_school("")

    def add_form(self, title: str, text: str = "") -> Form:
        form = Form(self.lane, title, text)
        form.hide()
        self._forms.addWidget(form)
        return form

    def present(self, form: Form, notice: str = "") -> None:
        self.form.clear()
        self.form.hide()
        self.form = form
        self.turned.emit()
        form.say(notice)
        form.show()
        form.focus()

    def name_school(self, name: str) -> None:
        self.motto.setText(name or tr("Your programming tutor. Nothing leaves this PC."))
        quiet = f"font-size: 10pt; color: {theme.QUIET};"
        self.motto.setStyleSheet("font-size: 13pt; font-weight: 600;" if name else quiet)

    def offer(self, widget: QWidget) -> None:
        """Put `widget` above the form."""
        _append(self._top, widget)

    def offer_beside(self, widget: QWidget) -> None:
        _append(self._middle, widget)

    def offer_below(self, widget: QWidget) -> None:
        _append(self._bottom, widget)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self.form.focus()

    def _lay_out(self) -> None:
        brand = Label(QApplication.applicationName())
        brand.setStyleSheet(f"font-size: 24pt; font-weight: 600; color: {theme.ACCENT};")
        column = QVBoxLayout(self)
        column.addWidget(self.notice)
        column.addStretch(2)
        for label in (brand, self.motto):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        for row in (self._top, self._middle, self._bottom):
            row.addStretch()
            row.addStretch()
            row.setSpacing(16)
            column.addSpacing(4)
            column.addLayout(row)
        self._card.setFixedWidth(500)
        _append(self._middle, self._card)
        column.addStretch(3)


def _append(row: QHBoxLayout, widget: QWidget) -> None:
    row.insertWidget(row.count() - 1, widget, 0, Qt.AlignmentFlag.AlignTop)
