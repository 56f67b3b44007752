"""Ticking every option that fits."""

from typing import override

from eduguard_desktop.engine.items.choice import MultiSelect
from eduguard_desktop.ui.learner.answers.options import Options
from eduguard_desktop.ui.live import tr


class MultiSelectWidget(Options[list[str]]):
    def __init__(self, question: MultiSelect, language: str) -> None:
        super().__init__(
            tr("Tick every option that fits."), question.options, language, several=True
        )

    @override
    def answer(self) -> list[str] | None:
        return self.picked() or None

    @override
    def restore(self, answer: list[str]) -> None:
        self.pick(answer)
