"""Forms for the types that are answered by typing."""

from typing import override

from eduguard_desktop.engine.authoring.predictions import FROM_RUN
from eduguard_desktop.engine.authoring.written import Part, Type, Written
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Prose, tick
from eduguard_desktop.ui.teacher.questions.forms.answers import number_row, typed_row
from eduguard_desktop.ui.teacher.questions.forms.base import Form
from eduguard_desktop.ui.teacher.questions.rows import Rows


class TypedForm(Form):
    def __init__(self, written: Written) -> None:
        is_number = written.type is Type.NUMERIC
        if is_number:
            guide = tr("Type the number, and how far from it an answer may be and still count.")
        else:
            guide = tr(
                "List each answer that you accept. To use what the question's code prints, type "
                "{word} as the only answer.",
                word=FROM_RUN,
            )
        super().__init__(tr("Answers"), guide)
        row = number_row if is_number else typed_row
        self.answers = Rows(row, Part(right=True), tr("Add an answer"), moves=False)
        self.answers.load(written.parts)
        self.answers.changed.connect(self.changed)
        self.cased = tick(tr("Capital letters matter (in code they always do)"), on=written.cased)
        self.cased.toggled.connect(self.changed)
        self.column.addWidget(self.answers)
        self.column.addWidget(self.cased)
        self.cased.setHidden(is_number)

    @override
    def fields(self) -> dict[str, object]:
        return {"parts": self.answers.values(), "cased": self.cased.isChecked()}


class EssayForm(Form):
    def __init__(self, written: Written) -> None:
        guide = tr("You mark essays yourself. Learners see this only when the answer is revealed.")
        super().__init__(tr("Model answer"), guide)
        self.model = Prose(tr("Model answer (optional)"), written.solution, lines=4)
        self.model.changed.connect(self.changed)
        self.column.addWidget(self.model)

    @override
    def fields(self) -> dict[str, object]:
        return {"solution": self.model.text()}
