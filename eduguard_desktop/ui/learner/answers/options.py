"""A column of lettered options, for the types that are answered by picking."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QCheckBox, QHBoxLayout, QRadioButton

from eduguard_desktop.engine.items import wording
from eduguard_desktop.ui import live, markup
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.live import Live
from eduguard_desktop.ui.widgets import Panel, Rich, restyle
from eduguard_desktop.values import Answer


class OptionRow(Panel):
    """A button's own text cannot wrap or hold code, so the whole row acts for it."""

    def __init__(self, button: QAbstractButton, html: str) -> None:
        super().__init__("option")
        self._button = button
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setMinimumWidth(button.fontMetrics().horizontalAdvance("(m)") + 24)
        button.toggled.connect(self._light)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 5, 8, 5)
        row.addWidget(button)
        row.addWidget(Rich(html), 1)

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._button.setFocus()
            self._button.click()

    def _light(self, picked: bool) -> None:
        restyle(self, "lit", picked)


class Options[Given: Answer](AnswerWidget[Given]):
    def __init__(
        self, guide: str, options: Sequence[str], language: str, *, several: bool = False
    ) -> None:
        super().__init__(guide)
        self._buttons: dict[str, QAbstractButton] = {}
        group = QButtonGroup(self, exclusive=not several)
        for at, option in enumerate(options):
            button = QCheckBox(_letter(at)) if several else QRadioButton(_letter(at))
            live.put(button, accessibleName=live.joined(_letter(at), Live(wording.bare, option)))
            group.addButton(button)
            self.column.addWidget(OptionRow(button, Live(markup.worded, option, language)))
            self._buttons[option] = button
        self.stops = [*self._buttons.values()]
        group.buttonToggled.connect(self.changed)

    def picked(self) -> list[str]:
        return [option for option, button in self._buttons.items() if button.isChecked()]

    def pick(self, options: Sequence[str]) -> None:
        for option, button in self._buttons.items():
            button.setChecked(option in options)


def _letter(at: int) -> str:
    again, letter = divmod(at, len(ascii_lowercase))
    return f"({ascii_lowercase[letter] * (again + 1)})"
