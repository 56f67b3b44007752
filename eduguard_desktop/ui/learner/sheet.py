"""One question and the widget that answers it, on a page that scrolls."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from eduguard_desktop.engine.items.model import Malformed
from eduguard_desktop.ui import markup
from eduguard_desktop.ui.learner.answers import widget_for
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.learner.outline import Entry, State
from eduguard_desktop.ui.widgets import Label, Panel, Rich
from eduguard_desktop.values import Answer, History


class Sheet(Panel):
    def __init__(self, entry: Entry, language: str) -> None:
        super().__init__("sheet")
        self.entry = entry
        self.title = Label(entry.title, "heading")
        self.state = Label()
        self.state.setWordWrap(False)
        self.text = Rich(markup.worded(entry.item.question.text, language, boxed=True))
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.widget: AnswerWidget[Any] = widget_for(entry.item.question, language)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        top.addWidget(self.state)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addLayout(top)
        column.addWidget(self.text)
        column.addWidget(self.widget)
        column.addStretch(1)

    def show_state(self, history: History) -> None:
        self.state.setText(State.of(history).words)

    def restore_attempt(self, answer: Answer) -> bool:
        """False if the question has changed since, so that the answer no longer fits it."""
        with suppress(Malformed):
            if (fitting := self.entry.item.question.read(answer)) is not None:
                self.widget.restore(fitting)
                return True
        return False
