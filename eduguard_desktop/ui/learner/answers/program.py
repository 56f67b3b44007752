"""A program."""

from typing import override

from PySide6.QtCore import Signal

from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.workbench import Workbench
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import button, give_keys


class ProgramWidget(AnswerWidget[str]):
    tried = Signal()

    def __init__(self, question: Program, runner: Runner) -> None:
        super().__init__("")
        self.guide.hide()
        self._question = question
        self.bench = Workbench(runner, question.examples[0].given if question.examples else None)
        self.examples = button(tr("Try the examples"), self.tried.emit, small=True)
        give_keys(self.examples, "F8", tr("Run the examples. This does not count as an attempt"))
        self.bench.offer(self.examples)
        self.examples.setVisible(bool(question.examples))
        self.bench.editor.edited.connect(self.changed)
        self.column.addWidget(self.bench, 1)
        self.stops = self.bench.stops
        self.restore("")

    @override
    def focus(self) -> None:
        self.bench.editor.setFocus()

    @override
    def answer(self) -> str | None:
        return self.bench.editor.toPlainText() or None

    @override
    def restore(self, answer: str) -> None:
        """An editor that was left empty gets the starter back."""
        self.bench.load(
            answer if answer.strip() else self._question.starter, self._question.language
        )
