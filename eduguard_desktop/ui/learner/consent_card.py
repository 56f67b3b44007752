"""Asks for consent, and says what is kept."""

from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from eduguard_desktop.engine.school import account, lab
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.widgets import Label, Panel, button


class ConsentCard(Panel):
    answered = Signal(bool)

    def __init__(self) -> None:
        super().__init__("card")
        self.agree = button(
            tr("Turn on the AI tutor"), lambda: self.answered.emit(True), primary=True
        )
        self.decline = button(tr("Not now"), lambda: self.answered.emit(False))
        buttons = QHBoxLayout()
        buttons.addWidget(self.agree)
        buttons.addWidget(self.decline)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(Label(tr("Use the AI tutor?"), "heading"))
        self._terms = Label(_terms())
        layout.addWidget(self._terms)
        layout.addLayout(buttons)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._terms.setText(_terms())  # The PC may have joined a school since it started.


def _terms() -> str:
    read = tr(
        "An AI model on this PC will read your questions and answers, in order to help. "
        "Nothing is sent anywhere."
    )
    logged = trn(
        "Your questions and its replies are kept on this PC for {n} day, in an encrypted log "
        "that you can read, export and erase (Learner menu).",
        "Your questions and its replies are kept on this PC for {n} days, in an encrypted log "
        "that you can read, export and erase (Learner menu).",
        account.log_days(),
    )
    kept = tr("Your attempts, hints and the answers shown to you are kept for good.")
    sealed = tr("Your school holds a key that can open your records.") if lab.is_joined() else ""
    choice = tr(
        "Your choice is for this PC only, and you can change it in the Tutor menu. Reading "
        "and practising work without it."
    )
    return live.joined(live.joined(read, logged, kept, sealed), choice, by="\n")
