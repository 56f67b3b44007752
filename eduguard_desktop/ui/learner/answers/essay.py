"""An essay."""

from PySide6.QtWidgets import QPlainTextEdit

from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.ui.learner.answers.written import Written
from eduguard_desktop.ui.live import tr


class EssayWidget(Written):
    def __init__(self, question: Essay, language: str) -> None:
        guide = tr(
            "Write in your own words. Your teacher marks this one. Your draft is saved as you "
            "type, and becomes your answer when you press Check my answer."
        )
        super().__init__(guide, QPlainTextEdit(), lines=12)
