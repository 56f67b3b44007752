"""Sorting entries into groups."""

from typing import override

from eduguard_desktop.engine.items.pairing import Classification
from eduguard_desktop.ui.learner.answers.board import Board
from eduguard_desktop.ui.live import tr


class ClassificationWidget(Board):
    def __init__(self, question: Classification, language: str) -> None:
        task = tr("Drag every tile into a numbered box. A box can hold several.")
        super().__init__(task, question.entries, question.partners, language, single=False)

    @override
    def answer(self) -> dict[str, str] | None:
        return dict(self.placed()) or None

    @override
    def restore(self, answer: dict[str, str]) -> None:
        self.place(answer.items())
