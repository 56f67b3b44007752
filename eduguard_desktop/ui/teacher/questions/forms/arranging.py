"""Forms for the types that are answered by moving tiles."""

from functools import partial
from typing import override

from eduguard_desktop.engine.authoring.written import Part, Type, Written
from eduguard_desktop.engine.text.code import looks_like_code
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Field, Prose
from eduguard_desktop.ui.teacher.questions.forms.base import Form
from eduguard_desktop.ui.teacher.questions.rows import TOP, Row, Rows
from eduguard_desktop.ui.teacher.questions.texts import TextList
from eduguard_desktop.ui.widgets import Label, restyle


class PairRow(Row[Part]):
    def __init__(self, partner: str, part: Part) -> None:
        super().__init__()
        self.text, self.partner = Prose(tr("Entry"), part.text), Prose(partner, part.partner)
        arrow = Label("→")
        arrow.setFixedHeight(32)
        self.line.addWidget(self.text, 1, TOP)
        self.line.addWidget(arrow, 0, TOP)
        self.line.addWidget(self.partner, 1, TOP)
        self.text.changed.connect(self.changed)
        self.partner.changed.connect(self.changed)
        self.setFocusProxy(self.text)

    @override
    def value(self) -> Part:
        return Part(text=self.text.text(), partner=self.partner.text())


class PairsForm(Form):
    def __init__(self, written: Written) -> None:
        if written.type is Type.MATCHING:
            heading, partner = tr("Pairs"), tr("Its partner")
            guide = tr("Type the correct pairs. For a spare partner, leave its entry empty.")
        else:
            heading, partner = tr("Entries and their groups"), tr("Its group")
            guide = tr("Give each entry its group. Spell a group's name the same way each time.")
        super().__init__(heading, guide)
        self.pairs = Rows(partial(PairRow, partner), Part(), tr("Add an entry"))
        self.pairs.load(written.parts)
        self.pairs.changed.connect(self.changed)
        self.column.addWidget(self.pairs)

    @override
    def fields(self) -> dict[str, object]:
        return {"parts": self.pairs.values()}


class OrderForm(Form):
    def __init__(self, written: Written) -> None:
        guide = tr("Type the steps or lines of code in the correct order. Learners get them mixed.")
        super().__init__(tr("The correct order"), guide)
        self.entries = TextList(tr("A step, or a line of code"), tr("Add an entry"))
        self.entries.set_texts(part.text for part in written.parts)
        self.entries.changed.connect(self._choose_font)
        self.entries.changed.connect(self.changed)
        self.column.addWidget(self.entries)
        self._choose_font()

    @override
    def fields(self) -> dict[str, object]:
        return {"parts": tuple(Part(text=text) for text in self.entries.texts())}

    def _choose_font(self) -> None:
        is_code = any(looks_like_code(text[:200]) for text in self.entries.texts())
        for field in self.entries.findChildren(Field):
            restyle(field, "role", "code" if is_code else "")
