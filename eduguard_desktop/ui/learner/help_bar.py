"""The four kinds of help. None is ever greyed out: the engine refuses, and says why."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, button, give_keys
from eduguard_desktop.values import Mode


class HelpBar(QWidget):
    asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[Mode, QPushButton] = {}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        stuck = Label(tr("Stuck? Ask the tutor:"))
        stuck.setWordWrap(False)
        row.addWidget(stuck)
        for mode, name, keys, tip in (
            (Mode.REFORMULATE, tr("Reformulate"), "Alt+R", tr("Say the question in easier words")),
            (Mode.HINT, tr("Hint"), "Alt+H", tr("Get one small step, without the answer")),
            (Mode.REVEAL, tr("Reveal"), "Alt+V", tr("See the answer, once you have tried")),
            (Mode.EXPLAIN, tr("Explain"), "Alt+E", tr("Learn why, once you have the answer")),
        ):
            self.buttons[mode] = button(name, partial(self.asked.emit, mode))
            give_keys(self.buttons[mode], keys, tip)
            row.addWidget(self.buttons[mode], 1)
