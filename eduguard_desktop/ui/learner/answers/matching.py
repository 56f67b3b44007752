"""Giving each entry its partner."""

from typing import override

from eduguard_desktop.engine.items.pairing import Matching
from eduguard_desktop.ui.learner.answers.board import Board
from eduguard_desktop.ui.live import tr


class MatchingWidget(Board):
    def __init__(self, question: Matching, language: str) -> None:
        task = tr("Drag one tile into each numbered box.")
        super().__init__(task, question.partners, question.entries, language, single=True)

    @override
    def answer(self) -> dict[str, str] | None:
        return {entry: partner for partner, entry in self.placed()} or None

    @override
    def restore(self, answer: dict[str, str]) -> None:
        self.place((partner, entry) for entry, partner in answer.items())
