"""Forms for the types that are answered by picking."""

from functools import partial
from typing import override

from PySide6.QtWidgets import QButtonGroup

from eduguard_desktop.engine.authoring.written import Part, Type, Written
from eduguard_desktop.engine.items import truth, wording
from eduguard_desktop.translation import later
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Field
from eduguard_desktop.ui.teacher.questions.forms.answers import AnswerRow, option_row
from eduguard_desktop.ui.teacher.questions.forms.base import Form
from eduguard_desktop.ui.teacher.questions.rows import Rows

_GUIDES = {
    Type.CHOICE: later("Mark the correct option. Learners see the options shuffled."),
    Type.MULTI_SELECT: later("Tick every correct option. A learner must tick exactly those."),
    Type.COMBINATION: later(
        "In the question, start each statement on a new line with i., ii. or iii. Then mark the "
        "option that lists the true ones."
    ),
}


class OptionsForm(Form):
    def __init__(self, written: Written) -> None:
        super().__init__(tr("Options"), tr(_GUIDES[written.type]))
        # A bank's multiple choice may accept either of two options.
        several = written.type is Type.MULTI_SELECT or sum(p.right for p in written.parts) > 1
        group = None if several else QButtonGroup(self)
        self.options = Rows(partial(option_row, group=group), Part(), tr("Add an option"))
        self.options.load(written.parts)
        self.options.changed.connect(self.changed)
        self.column.addWidget(self.options)

    @override
    def fields(self) -> dict[str, object]:
        return {"parts": self.options.values()}


class TruthForm(Form):
    def __init__(self, written: Written) -> None:
        super().__init__(tr("Answer"), tr("Write a statement above, and mark whether it is true."))
        said = {truth.WORDS.get(wording.folded(part.text)): part for part in written.parts}
        group = QButtonGroup(self)
        self.rows: list[AnswerRow] = []
        for holds, word in ((True, tr("True")), (False, tr("False"))):
            row = AnswerRow(said.get(holds, Part()), Field(word, str(holds)), group)
            live.put(row.right, text=word)
            row.right.setMinimumWidth(80)
            row.text.hide()
            row.setFocusProxy(row.right)
            row.changed.connect(self.changed)
            self.column.addWidget(row)
            self.rows.append(row)

    @override
    def fields(self) -> dict[str, object]:
        return {"parts": tuple(row.value() for row in self.rows)}
