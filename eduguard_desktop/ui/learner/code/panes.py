"""The editor, and whichever one pane is open under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from eduguard_desktop.ui.learner.code.console import LiveConsole
from eduguard_desktop.ui.learner.code.message import Message
from eduguard_desktop.ui.learner.code.results import Results
from eduguard_desktop.ui.learner.code.stepper import Stepper


class Panes(QSplitter):
    def __init__(self, editor: QWidget) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.message, self.console, self.stepper = Message(), LiveConsole(), Stepper()
        self._editor, self.results = editor, Results()
        self._shares: dict[QWidget, int] = {self.console: 33, self.stepper: 48, self.results: 38}
        """Percentages of the height."""
        top = QWidget()
        column = QVBoxLayout(top)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(editor, 1)
        column.addWidget(self.message)
        for part in (top, *self._shares):
            self.addWidget(part)
        self.open(None)

    @property
    def stops(self) -> list[QWidget]:
        console = [self.console.output, self.console.line]
        return [self.message.repair, *console, *self.stepper.stops, self.results]

    def open(self, pane: QWidget | None) -> None:
        """Every pane is emptied. One that is open already keeps the size that it was given."""
        focus = self.window().focusWidget()
        if focus and self.isAncestorOf(focus) and not (pane and pane.isAncestorOf(focus)):
            self._editor.setFocus()
        self.message.say("")
        self.console.clear()
        self.stepper.clear()
        self.results.clear()
        is_new = pane is not None and pane.isHidden()
        for each in self._shares:
            each.setVisible(each is pane)
        if is_new:
            shares = [share * (each is pane) for each, share in self._shares.items()]
            self.setSizes([share * 100 for share in (100 - sum(shares), *shares)])
