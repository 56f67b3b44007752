"""True or false."""

from typing import override

from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.ui.learner.answers.options import Options
from eduguard_desktop.ui.live import Live, tr


class TruthWidget(Options[bool]):
    def __init__(self, question: TrueFalse, language: str) -> None:
        self._words = {truth: Live(question.show, truth) for truth in (True, False)}
        super().__init__(tr("Is this true or false?"), list(self._words.values()), language)

    @override
    def answer(self) -> bool | None:
        picked = self.picked()
        return picked == [self._words[True]] if picked else None

    @override
    def restore(self, answer: bool) -> None:
        self.pick([self._words[answer]])
