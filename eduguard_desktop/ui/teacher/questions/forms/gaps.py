"""The form for gaps: one part for each gap that is marked in the question's text."""

from string import ascii_lowercase
from typing import override

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from eduguard_desktop.engine.authoring.written import Filling, Gap, Part, Written
from eduguard_desktop.engine.authoring.written.content import GAP_MARK
from eduguard_desktop.engine.items import gaps
from eduguard_desktop.translation import later
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Picker, tick
from eduguard_desktop.ui.teacher.questions.forms.answers import (
    AnswerRow,
    number_row,
    option_row,
    typed_row,
)
from eduguard_desktop.ui.teacher.questions.forms.base import Form
from eduguard_desktop.ui.teacher.questions.rows import Rows, order_tabs
from eduguard_desktop.ui.widgets import Label, retitle

_FILLINGS = {
    Filling.TYPED: later("The learner types it"),
    Filling.CHOSEN: later("The learner picks from a list"),
    Filling.NUMBER: later("The learner types a number"),
}
_ROWS = {Filling.TYPED: typed_row, Filling.CHOSEN: option_row, Filling.NUMBER: number_row}


class GapEditor(QWidget):
    changed = Signal()

    def __init__(self, mark: str, gap: Gap) -> None:
        super().__init__()
        name = tr("Gap {gap}", gap=mark.strip("_"))
        self.filling = Picker(name)
        self.filling.addItems(list(_FILLINGS))
        live.follow(self, lambda: retitle(self.filling, map(tr, _FILLINGS.values())))
        self.filling.setCurrentIndex(list(_FILLINGS).index(gap.filling))
        self.cased = tick(tr("Capital letters matter"), on=gap.cased)
        self.answers = Rows(self._row, Part(), tr("Add an answer"), moves=False)
        top = QHBoxLayout()
        top.addWidget(Label(name))
        top.addWidget(self.filling)
        top.addWidget(self.cased)
        top.addStretch()
        self.filling.setMinimumWidth(280)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 4)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self.answers)
        self._show(gap.parts)
        self.filling.currentIndexChanged.connect(lambda: self._show(self.answers.values()))
        for signal in (self.filling.currentIndexChanged, self.cased.toggled, self.answers.changed):
            signal.connect(self.changed)

    def gap(self) -> Gap:
        cased = self.cased.isChecked() and self._filling is Filling.TYPED
        return Gap(filling=self._filling, parts=self.answers.values(), cased=cased)

    @property
    def _filling(self) -> Filling:
        return list(_FILLINGS)[self.filling.currentIndex()]

    def _row(self, part: Part) -> AnswerRow:
        return _ROWS[self._filling](part)

    def _show(self, parts: tuple[Part, ...]) -> None:
        wants_more = self._filling is Filling.CHOSEN and len(parts) < 2
        self.answers.load((*parts, Part()) if wants_more else parts)
        self.cased.setVisible(self._filling is Filling.TYPED)


class GapsForm(Form):
    def __init__(self, written: Written) -> None:
        guide = tr("Write the whole text above. Then select a word in it and press Make a gap.")
        super().__init__(tr("Gaps"), guide)
        self.editors: dict[str, GapEditor] = {}
        """By mark. That of a deleted gap is kept, for when the deletion is undone."""
        self._marks: list[str] = []
        for mark, gap in zip(GAP_MARK.findall(written.text), written.gaps, strict=False):
            self._add(mark, gap)
        self.follow(written.text)

    @override
    def fields(self) -> dict[str, object]:
        return {"gaps": tuple(self.editors[mark].gap() for mark in self._marks)}

    @override
    def follow(self, text: str) -> None:
        marks = list(dict.fromkeys(GAP_MARK.findall(text)))
        if marks == self._marks:
            return
        self._marks = marks
        for mark in marks:
            if mark not in self.editors:
                self._add(mark, Gap(parts=(Part(right=True),)))
            self.column.removeWidget(self.editors[mark])
            self.column.addWidget(self.editors[mark])
        for mark, editor in self.editors.items():
            editor.setVisible(mark in marks)
        order_tabs(self)

    def make_gap(self, box: QPlainTextEdit) -> None:
        """Put a gap in place of what is selected in `box`, which becomes its answer."""
        cursor = box.textCursor()
        selected = cursor.selection().toPlainText()
        free = [m for m in map(gaps.blank, range(len(ascii_lowercase))) if m not in self._marks]
        if free and not GAP_MARK.search(selected):
            mark, word = min(free, key=self.editors.__contains__), selected.strip()
            self._add(mark, Gap(parts=(Part(text=word, right=True),)))
            cursor.insertText(selected.replace(word, mark) if word else selected + mark)
        box.setFocus()

    def _add(self, mark: str, gap: Gap) -> None:
        if old := self.editors.get(mark):
            old.hide()
            old.deleteLater()
        self.editors[mark] = editor = GapEditor(mark, gap)
        editor.changed.connect(self.changed)
        self.column.addWidget(editor)
