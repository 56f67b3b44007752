"""One question and the widget that answers it, on a page that scrolls."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from eduguard_desktop.engine.items.model import Malformed
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui import markup
from eduguard_desktop.ui.learner.answers import widget_for
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.learner.answers.program import ProgramWidget
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.task import Task
from eduguard_desktop.ui.learner.outline import Entry, State
from eduguard_desktop.ui.live import Live
from eduguard_desktop.ui.widgets import Label, Panel, Rich
from eduguard_desktop.values import Answer, History


class Sheet(Panel):
    def __init__(self, entry: Entry, language: str, runner: Runner) -> None:
        super().__init__("sheet")
        self.entry = entry
        self.title = Label(entry.title, "heading")
        self.state = Label()
        self.state.setWordWrap(False)
        self._language, self._asked = language, entry.item.shown
        """The twin that the widget was made for."""
        self.widget: AnswerWidget[Any]
        if isinstance(self._asked, Program):
            self.widget = ProgramWidget(self._asked, runner)
            self._lay_out_beside(Task(entry.item))
        else:
            self.widget = widget_for(self._asked, language)
            text = Live(lambda: markup.worded(entry.item.shown.text, language, boxed=True))
            self._lay_out_under(Rich(text))

    def answer(self) -> Answer | None:
        """As it is stored, whichever language it was given in."""
        given = self.widget.answer()
        return None if given is None else self._asked.carried(given, self.entry.item.question)

    def restore(self, answer: Answer) -> None:
        self.widget.restore(self.entry.item.shown_answer(answer))

    def reword(self) -> bool:
        """Whether it took a new widget, for choices in another language. The answer stays."""
        old, shown, layout = self.widget, self.entry.item.shown, self.layout()
        if shown.parts == self._asked.parts or layout is None:
            return False
        answer, focus = self.answer(), self.window().focusWidget()
        self._asked, self.widget = shown, widget_for(shown, self._language)
        if answer is not None:
            self.restore(answer)
        layout.replaceWidget(old, self.widget)
        self.widget.show()
        if focus in old.stops:
            self.widget.stops[old.stops.index(focus)].setFocus()
        old.hide()
        old.deleteLater()
        return True

    def show_state(self, history: History) -> None:
        self.state.setText(State.of(history).words)

    def restore_attempt(self, answer: Answer) -> bool:
        """False if the question has changed since, so that the answer no longer fits it."""
        with suppress(Malformed):
            if (fitting := self.entry.item.question.read(answer)) is not None:
                self.restore(fitting)
                return True
        return False

    def _lay_out_under(self, text: Rich) -> None:
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        top.addWidget(self.state)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addLayout(top)
        column.addWidget(text)
        column.addWidget(self.widget)
        column.addStretch(1)

    def _lay_out_beside(self, task: Task) -> None:
        """So that the editor has the page's whole height."""
        self.widget.stops.insert(0, task)
        asked = QWidget()
        column = QVBoxLayout(asked)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for part in (self.title, self.state, task):
            column.addWidget(part)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(asked)
        halves.addWidget(self.widget)
        halves.setSizes([1050, 1950])
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 4, 4)
        row.addWidget(halves)
