"""Gaps, each typed into or chosen from a list."""

from collections.abc import Sequence
from typing import override

from PySide6.QtWidgets import QFormLayout, QLineEdit

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.gaps import Gaps, label
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Chooser, Label


class GapsWidget(AnswerWidget[list[str]]):
    def __init__(self, question: Gaps, language: str) -> None:
        super().__init__(tr("Fill each gap. The letters are those in the question."))
        self.fields = [self._field(at, options) for at, options in enumerate(question.options)]
        form = QFormLayout()
        for at, field in enumerate(self.fields):
            options = question.options[at]
            if any(map(wording.is_marked_code, options)) or "`" in question.around(at):
                field.setProperty("role", "code")
            form.addRow(Label(label(at)), field)
        self.column.addLayout(form)
        self.stops = [*self.fields]

    @override
    def answer(self) -> list[str] | None:
        given = [
            f.text() if isinstance(f, QLineEdit) else f.currentData() or "" for f in self.fields
        ]
        return given if any(given) else None

    @override
    def restore(self, answer: list[str]) -> None:
        for field, text in zip(self.fields, answer, strict=True):
            if isinstance(field, QLineEdit):
                field.setText(text)
            else:
                field.setCurrentIndex(field.findData(text))

    def _field(self, at: int, options: Sequence[str]) -> QLineEdit | Chooser:
        name = tr("Gap {gap}", gap=label(at))
        if not options:
            box = QLineEdit()
            live.put(box, placeholderText=tr("Type here"), accessibleName=name)
            box.textChanged.connect(self.changed)
            box.returnPressed.connect(self.focusNextChild)
            return box
        chooser = Chooser(name)
        live.put(chooser, placeholderText=tr("Choose…"))
        for option in options:
            chooser.addItem(wording.bare(option), option)
        chooser.currentIndexChanged.connect(self.changed)
        return chooser
