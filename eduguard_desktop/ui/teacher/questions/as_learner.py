"""A question as the learner will see it, with the widget that they answer it in."""

from typing import Any

from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui import markup
from eduguard_desktop.ui.learner.answers import widget_for
from eduguard_desktop.ui.learner.code.task import examples_table
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.widgets import Label, Panel, Rich


class AsLearner(QScrollArea):
    def __init__(self, language: str) -> None:
        super().__init__(widgetResizable=True)
        self._language = language
        self.question: Question[Any] | None = None

    def show_question(self, question: Question[Any]) -> None:
        if question == self.question:
            return
        self.question = question
        if not isinstance(question, Program):
            text = self._text(question.text, self._language)
            self._show(text, widget_for(question, self._language))
            return
        parts = [self._text(question.text, question.language), Rich(Live(examples_table, question))]
        if question.starter:
            starter = Rich(markup.listing(question.starter, question.language))
            self._show(*parts, Label(tr("Code that the learner starts with"), "quiet"), starter)
        else:
            self._show(*parts)

    def show_unfinished(self, text: str, cause: str) -> None:
        self.question = None
        note = Label(tr("This question is not finished yet: {cause}.", cause=cause), "quiet")
        self._show(*([self._text(text, self._language)] if text.strip() else []), note)

    def _text(self, text: str, language: str) -> QWidget:
        return Rich(markup.worded(text, language, boxed=True))

    def _show(self, *parts: QWidget) -> None:
        sheet, place = Panel("sheet"), self.verticalScrollBar().value()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(14, 10, 14, 10)
        for part in parts:
            column.addWidget(part)
        column.addStretch(1)
        self.setWidget(sheet)
        self.verticalScrollBar().setValue(place)
