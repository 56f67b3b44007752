"""A short answer: a few words, or some lines of code or of output."""

from PySide6.QtWidgets import QPlainTextEdit

from eduguard_desktop.engine.items.short import ShortAnswer, asks_for_code
from eduguard_desktop.ui.learner.answers.written import Written
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import SendBox


class ShortWidget(Written):
    def __init__(self, question: ShortAnswer, language: str) -> None:
        if question.asks_for_output:
            guide = tr("Type it exactly: capitals and spaces count. Enter starts a new line.")
            super().__init__(guide, QPlainTextEdit(), lines=5)
        else:
            box = SendBox()
            super().__init__(tr("Type a short answer. Shift+Enter starts a new line."), box, 2)
            box.sent.connect(self.submitted)
        if question.is_worked or "`" in question.text or asks_for_code(question.text):
            self.box.setProperty("role", "code")
