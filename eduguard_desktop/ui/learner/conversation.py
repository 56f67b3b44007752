"""The tutor's side of the window: consent, the question box and the replies."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from eduguard_desktop.engine.text.code import split_code
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.translation import tr
from eduguard_desktop.ui.learner.transcript import Transcript
from eduguard_desktop.ui.widgets import Label, Panel, button
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Event, Origin, Outcome, Progress, Reason, Reply, Said, Working

SHOWN = 10_000
"""Characters of a message that the transcript repeats."""


class QuestionBox(QPlainTextEdit):
    """Enter sends, and Shift+Enter starts a new line."""

    sent = Signal()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not enter:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.sent.emit()


class Conversation(QWidget):
    consent_changed = Signal(bool)

    def __init__(self, lane: Lane, models: QWidget) -> None:
        super().__init__()
        self._lane = lane
        self._tutor: Tutor | None = None
        self._asked = ""
        self._job: object = None
        self._turn: object = None
        """The job whose events are being shown."""
        self._consented = self._declined = False
        self.busy = False
        self.transcript = Transcript()
        self.status = Label(role="quiet")
        self.agree = button(tr("Turn on the AI tutor"), lambda: self.consent(True), primary=True)
        self.decline = button(tr("Not now"), self._decline)
        self.consent_card = self._consent_card()
        self.box = QuestionBox(tabChangesFocus=True)
        self.box.setMaximumHeight(84)
        self.box.setPlaceholderText(tr("Ask a question. Shift+Enter starts a new line."))
        self.box.setAccessibleName(tr("Your question"))
        self.box.sent.connect(self.ask)
        self.send = button(tr("Ask"), self.ask, primary=True)
        self.halt = button(tr("Stop (Esc)"), self.stop)

        buttons = QVBoxLayout()
        buttons.addWidget(self.send)
        buttons.addWidget(self.halt)
        row = QHBoxLayout()
        row.addWidget(self.box)
        row.addLayout(buttons)
        layout = QVBoxLayout(self)
        layout.addWidget(Label(tr("Tutor"), "heading"))
        layout.addWidget(models)
        layout.addWidget(self.transcript, 1)
        layout.addWidget(self.consent_card)
        layout.addWidget(self.status)
        layout.addLayout(row)
        formative = tr("This help is for learning. It is not a grade, and it can be wrong.")
        layout.addWidget(Label(formative, "quiet"))
        self._set_busy(False)

    def _consent_card(self) -> Panel:
        card = Panel("card")
        terms = tr(
            "An AI model on this PC will read what you ask, in order to answer it. Nothing is "
            "sent anywhere, and your questions are not saved. You can turn it off at any time in "
            "the Tutor menu. Reading and searching work without it."
        )
        buttons = QHBoxLayout()
        buttons.addWidget(self.agree)
        buttons.addWidget(self.decline)
        buttons.addStretch()
        layout = QVBoxLayout(card)
        layout.addWidget(Label(tr("Use the AI tutor?"), "heading"))
        layout.addWidget(Label(terms))
        layout.addLayout(buttons)
        return card

    def use(self, tutor: Tutor) -> None:
        """Start afresh with `tutor`. The learner's consent carries over from the last one."""
        tutor.consent(self._consented)
        self._tutor, self._job = tutor, None
        self.transcript.start(tutor.course.language)
        self._set_busy(False)
        self.warm_up()

    def warm_up(self) -> None:
        if tutor := self._tutor:
            if not self.busy:
                tutor.resume()
                self.status.setText(tr("Starting the AI model…"))
            self._lane.run(
                tutor.warm_up, told=self._progress, done=self._idle_note, failed=self._idle_note
            )

    def consent(self, granted: bool) -> None:
        self._consented = granted
        if not granted:
            self.stop()
        if self._tutor:
            self._tutor.consent(granted)
        self.consent_card.setVisible(not granted and not self._declined)
        self.consent_changed.emit(granted)
        self.box.setFocus()

    def new_learner(self) -> None:
        if self._tutor:
            self._declined = False
            self.consent(False)
            self.box.setPlainText("")  # Unlike `clear`, this cannot be undone.
            self.transcript.start(self._tutor.course.language)
            self.agree.setFocus()
            self.warm_up()

    def ask(self) -> None:
        text = self.box.toPlainText()
        if self.busy or not self._tutor or not text.strip():
            return
        if self.consent_card.isVisible():
            self.status.setText(tr("First choose whether to use the AI tutor."))
            self.agree.setFocus()
            return
        self._asked = text
        self.box.clear()
        self.transcript.add_question(*split_code(text[:SHOWN]))
        self._set_busy(True)
        events = self._tutor.ask(text)
        job = self._job = self._turn = object()

        def if_latest(callback: Callable[..., None]) -> Callable[..., None]:
            return lambda *news: callback(*news) if job is self._job else None

        self._lane.run(
            lambda tell: list(map(tell, events)),
            told=lambda event: self._show(event) if job is self._turn else None,
            failed=if_latest(self._fail),
            cancelled=if_latest(lambda: self._set_busy(False)),
            done=if_latest(lambda _: self._set_busy(False)),
        )

    def stop(self) -> None:
        if self.busy and self._tutor and self._turn:
            self._turn = None  # Whatever is still on its way is not shown.
            self._tutor.stop()
            self.transcript.stopped()

    def _show(self, event: Event) -> None:
        match event:
            case Working():
                self.status.setText(event.text)
            case Said():
                self.transcript.add(event)
            case Reply():
                self._turn = None
                self.transcript.finish(event)
                unread = event.reason in (Reason.TOO_LONG, Reason.NO_CONSENT)
                if (unread or event.outcome is Outcome.ERROR) and not self.box.toPlainText():
                    self.box.setPlainText(self._asked)

    def _fail(self, text: str) -> None:
        self.transcript.add(Said(text, Origin.FIXED))
        self._set_busy(False)

    def _decline(self) -> None:
        self._declined = True
        self.consent(False)

    def _progress(self, progress: Progress) -> None:
        self.status.setText(f"{progress.text}: {progress.done / max(progress.total, 1):.0%}")

    def _idle_note(self, text: str) -> None:
        if not self.busy:
            self.status.setText(text)

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        if self.halt.hasFocus() or self.send.hasFocus():
            self.box.setFocus()
        self.send.setEnabled(not busy and self._tutor is not None)
        self.halt.setEnabled(busy)
        self.status.setText(tr("Thinking…") if busy else "")
