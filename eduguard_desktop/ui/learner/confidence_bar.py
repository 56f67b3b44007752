"""Asks how sure the learner is of an answer. They need not say."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, button, give_keys
from eduguard_desktop.values import Confidence


def name_of(level: Confidence) -> str:
    return {
        Confidence.GUESSING: tr("Guessing"),
        Confidence.FAIRLY_SURE: tr("Fairly sure"),
        Confidence.CERTAIN: tr("Certain"),
    }[level]


class ConfidenceBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[Confidence, QPushButton] = {}
        asking = Label(tr("How sure are you?"))
        asking.setWordWrap(False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(asking)
        for number, level in enumerate(Confidence, 1):
            made = self.buttons[level] = button(name_of(level), partial(self._clear_but, level))
            made.setCheckable(True)
            give_keys(made, f"Alt+{number}", tr("Say how sure you are. It changes no mark."))
            row.addWidget(made)

    @property
    def chosen(self) -> Confidence | None:
        return next((level for level, made in self.buttons.items() if made.isChecked()), None)

    def clear(self) -> None:
        self._clear_but(None)

    def _clear_but(self, kept: Confidence | None) -> None:
        for level, made in self.buttons.items():
            if level is not kept:
                made.setChecked(False)
