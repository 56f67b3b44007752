"""True or false."""

from typing import override

from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.translation import tr
from eduguard_desktop.ui.learner.answers.options import Options


class TruthWidget(Options[bool]):
    def __init__(self, question: TrueFalse, language: str) -> None:
        words = [question.show(True), question.show(False)]
        super().__init__(tr("Is this true or false?"), words, language)
        self._question = question

    @override
    def answer(self) -> bool | None:
        picked = self.picked()
        return picked == [self._question.show(True)] if picked else None

    @override
    def restore(self, answer: bool) -> None:
        self.pick([self._question.show(answer)])
