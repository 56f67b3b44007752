"""All the fields of one question: those that every type has, round its type's own form."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout

from eduguard_desktop.engine.authoring.written import Type, Written
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Picker, Prose
from eduguard_desktop.ui.teacher.questions.forms import form_for
from eduguard_desktop.ui.teacher.questions.forms.base import Form, title
from eduguard_desktop.ui.teacher.questions.forms.gaps import GapsForm
from eduguard_desktop.ui.teacher.questions.rows import order_tabs
from eduguard_desktop.ui.teacher.questions.texts import TextList
from eduguard_desktop.ui.widgets import Label, Panel, button, retitle

_ALIKE = ({Type.CHOICE, Type.MULTI_SELECT}, {Type.MATCHING, Type.CLASSIFICATION})
"""Types whose rows carry over from one to the other."""


class Writing(Panel):
    changed = Signal()

    def __init__(self, written: Written, topics: Sequence[str], language: str) -> None:
        super().__init__("sheet")
        self._language, self._type = language, written.type
        self._forms: dict[Type, Form] = {}
        """That of each type tried so far, so that going back to it loses nothing."""
        self._untouched: dict[Type, dict[str, object]] = {}
        self.type = Picker(tr("Type of question"))
        self.type.addItems(list(Type))
        live.follow(self, lambda: retitle(self.type, (kind.title_text for kind in Type)))
        self.type.setCurrentIndex(list(Type).index(written.type))
        self.name = QLineEdit(written.name)
        live.put(self.name, accessibleName=tr("Name"), placeholderText=tr("Optional"))
        self.topic = Picker(tr("Topic"))
        self.topic.setEditable(True)
        self.topic.setInsertPolicy(Picker.InsertPolicy.NoInsert)
        if completer := self.topic.completer():  # In line, it would turn "List" into "Lists".
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        self.topic.addItems(list(topics))
        self.topic.setEditText(written.topic)
        self.text = Prose(tr("What the learner is asked"), written.text, lines=3)
        self.code = button(tr("Mark as code"), self.text.mark_code, small=True)
        self.gap = button(tr("Make a gap"), self._make_gap, small=True)
        self.feedback = Prose(tr("Why the answer is right (optional)"), written.feedback)
        self.hints = TextList()
        self.hints.set_texts(written.hints)
        self._place = QVBoxLayout()
        self._lay_out()
        self._show_form(written)
        self._first = self._shared()
        self.type.currentIndexChanged.connect(self._switch)
        self.text.changed.connect(lambda: self.form.follow(self.text.toPlainText()))
        for part in (self.text, self.feedback, self.hints):
            part.changed.connect(self.changed)
        self.name.textChanged.connect(self.changed)
        self.topic.editTextChanged.connect(self.changed)

    @property
    def form(self) -> Form:
        return self._forms[self._type]

    @property
    def is_edited(self) -> bool:
        """Whether anything was typed, also under a type that is not the chosen one."""
        forms = (form.fields() != self._untouched[kind] for kind, form in self._forms.items())
        return self._shared() != self._first or any(forms)

    def written(self) -> Written:
        return Written.model_validate({"type": self._type} | self._shared() | self.form.fields())

    def _shared(self) -> dict[str, object]:
        return {
            "name": self.name.text().strip(),
            "topic": self.topic.currentText().strip(),
            "text": self.text.text(),
            "feedback": self.feedback.text(),
            "hints": self.hints.texts(),
        }

    def _lay_out(self) -> None:
        top = QGridLayout()
        top.setVerticalSpacing(2)
        names = tr("Type of question"), tr("Topic"), tr("Name")
        for at, field in enumerate((self.type, self.topic, self.name)):
            top.addWidget(title(names[at]), 0, at)
            top.addWidget(field, 1, at)
            top.setColumnStretch(at, 1)
        tools = QHBoxLayout()
        tools.addWidget(title(tr("Question")), 1, Qt.AlignmentFlag.AlignBottom)
        tools.addWidget(self.gap)
        tools.addWidget(self.code)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 12, 10)
        column.setSpacing(4)
        column.addLayout(top)
        column.addSpacing(4)
        column.addLayout(tools)
        column.addWidget(self.text)
        column.addWidget(Label(tr("To show code, select it and press Mark as code."), "quiet"))
        column.addLayout(self._place)
        column.addWidget(title(tr("Explanation")))
        column.addWidget(
            Label(tr("Learners see this, and any feedback, only with the answer."), "quiet")
        )
        column.addWidget(self.feedback)
        column.addWidget(title(tr("Hints")))
        column.addWidget(
            Label(tr("Learners get them one at a time. None should give the answer."), "quiet")
        )
        column.addWidget(self.hints)
        column.addStretch(1)

    def _switch(self) -> None:
        kind = list(Type)[self.type.currentIndex()]
        self.form.hide()
        start = Written.blank(kind).model_copy(update={"language": self._language})
        for other in [other for other in self._forms if {kind, other} in _ALIKE]:
            form = self._forms.pop(other)
            start = start.model_copy(update=form.fields())
            self._untouched[kind] = self._untouched[other]
            form.deleteLater()
        self._show_form(start)
        self.changed.emit()

    def _show_form(self, written: Written) -> None:
        self._type = written.type
        if written.type not in self._forms:
            self._forms[written.type] = form = form_for(written)
            self._untouched.setdefault(written.type, form.fields())
            form.changed.connect(self.changed)
            self._place.addWidget(form)
        self.form.follow(self.text.toPlainText())
        self.form.show()
        self.gap.setVisible(isinstance(self.form, GapsForm))
        order_tabs(self)

    def _make_gap(self) -> None:
        if isinstance(self.form, GapsForm):
            self.form.make_gap(self.text)
