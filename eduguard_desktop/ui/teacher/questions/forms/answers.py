"""A row for an option or a foreseen answer: whether it is right, its text and its feedback."""

from typing import override

from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QCheckBox, QRadioButton

from eduguard_desktop.engine.authoring.written import Part
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Code, Field, Prose
from eduguard_desktop.ui.teacher.questions.rows import TOP, Row
from eduguard_desktop.ui.widgets import Label


class AnswerRow(Row[Part]):
    def __init__(self, part: Part, text: Field, group: QButtonGroup | None = None) -> None:
        """Of the rows in one `group`, only one is right."""
        super().__init__()
        self.right: QAbstractButton = QRadioButton() if group else QCheckBox()
        if group:
            group.addButton(self.right)
        live.put(self.right, text=tr("Correct"))
        self.right.setChecked(part.right)
        self.right.setFixedHeight(32)
        self.right.toggled.connect(self.changed)
        self.text = text
        self.tolerance = Field(tr("Give or take"), part.tolerance)
        self.feedback = Prose(tr("Feedback (optional)"), part.feedback)
        self.line.addWidget(self.right, alignment=TOP)
        self.sign = Label("±")
        self.sign.setFixedHeight(32)
        for cell, width in (
            (self.text, 5),
            (self.sign, 0),
            (self.tolerance, 4),
            (self.feedback, 6),
        ):
            self.line.addWidget(cell, width, TOP)
        for field in (self.text, self.tolerance, self.feedback):
            field.changed.connect(self.changed)
        self.sign.hide()
        self.tolerance.hide()
        self.setFocusProxy(self.text)

    @override
    def value(self) -> Part:
        return Part(
            text=self.text.text(),
            right=self.right.isChecked(),
            feedback=self.feedback.text(),
            tolerance="" if self.tolerance.isHidden() else self.tolerance.text(),
        )


def option_row(part: Part, group: QButtonGroup | None = None) -> AnswerRow:
    return AnswerRow(part, Prose(tr("Option"), part.text), group)


def typed_row(part: Part) -> AnswerRow:
    return AnswerRow(part, Code(tr("Answer"), part.text))


def number_row(part: Part) -> AnswerRow:
    row = AnswerRow(part, Field(tr("The number"), part.text))
    row.sign.show()
    row.tolerance.show()
    row.tolerance.setEnabled(part.right)
    row.right.toggled.connect(row.tolerance.setEnabled)
    return row
