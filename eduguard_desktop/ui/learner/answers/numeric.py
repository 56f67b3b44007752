"""A number."""

from typing import override

from PySide6.QtWidgets import QLineEdit

from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.live import tr


class NumericWidget(AnswerWidget[str]):
    """It takes any text: the engine knows which digits and forms make a number."""

    def __init__(self, question: Numeric, language: str) -> None:
        super().__init__(tr("Type just the number."))
        self.box = QLineEdit()
        live.put(
            self.box,
            placeholderText=tr("Your answer"),
            accessibleName=tr("Your answer, as a number"),
        )
        self.box.setMaximumWidth(240)
        self.box.textChanged.connect(self.changed)
        self.box.returnPressed.connect(self.submitted)
        self.column.addWidget(self.box)
        self.stops = [self.box]

    @override
    def answer(self) -> str | None:
        return self.box.text() or None

    @override
    def restore(self, answer: str) -> None:
        self.box.setText(answer)
