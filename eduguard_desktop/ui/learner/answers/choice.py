"""Multiple choice, and the exam form that combines numbered statements."""

from typing import override

from eduguard_desktop.engine.items.choice import Choice
from eduguard_desktop.ui.learner.answers.options import Options
from eduguard_desktop.ui.live import tr


class ChoiceWidget(Options[str]):
    def __init__(self, question: Choice, language: str) -> None:
        super().__init__(tr("Pick one option."), question.options, language)

    @override
    def answer(self) -> str | None:
        return next(iter(self.picked()), None)

    @override
    def restore(self, answer: str) -> None:
        self.pick([answer])
