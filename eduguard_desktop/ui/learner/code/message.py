"""The bar under the editor that says what went wrong, and offers a repair if there is one."""

from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout

from eduguard_desktop.ui import live, markup
from eduguard_desktop.ui.learner.code.repairs import Repair
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.widgets import Panel, Rich, button


class Message(Panel):
    accepted = Signal()
    """The learner wants the repair."""

    def __init__(self) -> None:
        super().__init__("trouble")
        self.label = Rich()
        self.repair = button("", self.accepted.emit, small=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 6, 4)
        row.addWidget(self.label, 1)
        row.addWidget(self.repair)
        self.say("")

    def say(self, text: str, line: int | None = None, repair: Repair | None = None) -> None:
        """With no text, it goes away."""
        where = tr("Line {line}:", line=line) if line else ""
        self.label.set_html(text and Live(_html, where, text))
        live.put(self.repair, text=repair.action if repair else "")
        self.repair.setVisible(repair is not None)
        self.setVisible(bool(text))


def _html(where: str, text: str) -> str:
    return (where and f"<b>{escape(where)}</b> ") + markup.prose(text)
