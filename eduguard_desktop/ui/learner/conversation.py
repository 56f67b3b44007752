"""The tutor's side of the window: consent, the question box and the replies."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.text.code import split_code
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import in_words
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.consent_card import ConsentCard
from eduguard_desktop.ui.learner.outline import Entry
from eduguard_desktop.ui.learner.transcript import Transcript
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, SendBox, button
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import (
    Event,
    Mode,
    Origin,
    Outcome,
    Progress,
    Reason,
    Reply,
    Said,
    Working,
)

SHOWN = 10_000
"""Characters of a message that the transcript repeats."""


class Conversation(QWidget):
    consent_changed = Signal(bool)
    turn_ended = Signal()

    def __init__(self, lane: Lane, models: QWidget, last_seen: Callable[[], Entry | None]) -> None:
        super().__init__()
        self._lane, self._last_seen = lane, last_seen
        self._tutor: Tutor | None = None
        self._asked = ""
        self._job: object = None
        self._turn: object = None
        """The job whose events are being shown."""
        self._warm_after_turn = False
        self.busy = False
        self.transcript = Transcript()
        self.status = Label(role="quiet")
        self.consent_card = ConsentCard()
        self.consent_card.answered.connect(self.consent)
        self.box = SendBox(tabChangesFocus=True)
        self.box.setMaximumHeight(84)
        live.put(
            self.box,
            placeholderText=tr("Ask a question. Shift+Enter starts a new line."),
            accessibleName=tr("Your question"),
        )
        self.box.sent.connect(self.ask)
        self.send = button(tr("Ask"), self.ask, primary=True)
        self.halt = button(tr("Stop (Esc)"), self.stop)
        self._top = QHBoxLayout()
        self._lay_out(models)
        self.consent_card.hide()
        self._set_busy(False)

    def use(self, tutor: Tutor) -> None:
        """Start afresh with whoever `tutor` has seated."""
        if tutor is not self._tutor:
            self._tutor, self._job = tutor, None
            self._set_busy(False)
        self._turn, self._asked = None, ""
        self.box.setPlainText("")  # Unlike `clear`, this cannot be undone.
        self.transcript.start(tutor.course.language)
        self._show_consent(tutor)
        self.warm_up()

    def offer(self, widget: QWidget) -> None:
        """Put `widget` beside the heading."""
        self._top.addWidget(widget)

    def take_focus(self) -> None:
        (self.box if self.consent_card.isHidden() else self.consent_card.agree).setFocus()

    def warm_up(self) -> None:
        """A turn in flight must end first, or its Stop would be undone, or stop this too."""
        self._warm_after_turn = self.busy
        if (tutor := self._tutor) and not self.busy:
            tutor.resume()
            self.status.setText(tr("Starting the AI model…"))
            self._lane.run(
                tutor.warm_up, told=self._progress, done=self._idle_note, failed=self._idle_note
            )

    def consent(self, granted: bool) -> None:
        if not self._tutor:
            return
        if not granted:
            self.stop()
        try:
            self._tutor.consent(granted)
        except Exception as error:
            self.status.setText(live.known(in_words(error)))
        self._show_consent(self._tutor)
        self.box.setFocus()

    def ask(self) -> None:
        text = self.box.toPlainText()
        if self._tutor and text.strip() and self._may_ask():
            self.box.clear()
            self.transcript.add_question(*split_code(text[:SHOWN]))
            self._take_turn(self._tutor.ask(text, on_screen=_name(self._last_seen())), text)

    def ask_about(self, code: str, entry: Entry | None, answered: Callable[[Reply], None]) -> None:
        """Send `code` with what is in the question box. `entry` is the question it answers."""
        if self._tutor and self._may_ask():
            typed = self.box.toPlainText()
            text = typed.strip() or live.now(tr("Can you help me with this code?"))
            self.box.clear()
            self.transcript.add_question(text[:SHOWN], code[:SHOWN])
            events = self._tutor.ask(text, code, _name(entry), _name(self._last_seen()))
            self._take_turn(events, typed, answered)

    def help(self, mode: Mode, name: str, entry: Entry, answered: Callable[[Reply], None]) -> None:
        """`name` is what the learner knows `mode` as."""
        if self._tutor and self._is_free():
            self.transcript.add_request(live.now(name), entry.title)
            self._take_turn(self._tutor.help(mode, entry.item.name), "", answered)

    def stop(self) -> None:
        if self.busy and self._tutor and self._turn:
            self._turn = None  # Whatever is still on its way is not shown.
            self._tutor.stop()
            self.transcript.stopped()

    def _is_free(self) -> bool:
        if self.busy:
            self.status.setText(tr("Wait for this reply to end, or press Esc to stop it."))
        return not self.busy

    def _may_ask(self) -> bool:
        if self.consent_card.isVisible():
            self.status.setText(tr("First choose whether to use the AI tutor."))
            self.take_focus()
            return False
        return self._is_free()

    def _take_turn(
        self, events: Iterator[Event], asked: str, answered: Callable[[Reply], None] | None = None
    ) -> None:
        self._asked = asked
        self._set_busy(True)
        job = self._job = self._turn = object()

        def show(event: Event) -> None:
            if job is self._turn:
                self._show(event)
                if answered and isinstance(event, Reply):
                    answered(event)

        def end(trouble: str = "") -> None:
            if trouble:
                show(Said(trouble, Origin.FIXED))
            if job is self._job:
                self._end_turn()

        self._lane.run(
            lambda tell: list(map(tell, events)),
            told=show,
            failed=end,
            cancelled=end,
            done=lambda _: end(),
        )

    def _show(self, event: Event) -> None:
        match event:
            case Working():
                self.status.setText(live.known(event.text))
            case Said():
                self.transcript.add(event)
            case Reply():
                self._turn = None
                self.transcript.finish(event)
                unread = event.reason in (Reason.TOO_LONG, Reason.NO_CONSENT)
                if (unread or event.outcome is Outcome.ERROR) and not self.box.toPlainText():
                    self.box.setPlainText(self._asked)

    def _end_turn(self) -> None:
        self._set_busy(False)
        self.turn_ended.emit()
        if self._warm_after_turn:
            self.warm_up()

    def _show_consent(self, tutor: Tutor) -> None:
        self.consent_card.setVisible(tutor.practice.learner.consent is None)
        self.consent_changed.emit(tutor.consented)

    def _progress(self, progress: Progress) -> None:
        doing, share = live.known(progress.text), progress.done / max(progress.total, 1)
        self.status.setText(tr("{doing}: {share:.0%}", doing=doing, share=share))

    def _idle_note(self, text: str) -> None:
        if not self.busy:
            self.status.setText(live.known(text))

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        if self.halt.hasFocus() or self.send.hasFocus():
            self.box.setFocus()
        self.send.setEnabled(not busy and self._tutor is not None)
        self.halt.setEnabled(busy)
        self.status.setText(tr("Thinking…") if busy else "")

    def _lay_out(self, models: QWidget) -> None:
        buttons = QVBoxLayout()
        buttons.addWidget(self.send)
        buttons.addWidget(self.halt)
        row = QHBoxLayout()
        row.addWidget(self.box)
        row.addLayout(buttons)
        layout = QVBoxLayout(self)
        self._top.addWidget(Label(tr("Tutor"), "heading"), 1)
        layout.addLayout(self._top)
        layout.addWidget(models)
        layout.addWidget(self.transcript, 1)
        layout.addWidget(self.consent_card)
        layout.addWidget(self.status)
        layout.addLayout(row)
        formative = tr("This help is for learning. It is not a grade, and it can be wrong.")
        layout.addWidget(Label(formative, "quiet"))


def _name(entry: Entry | None) -> str | None:
    return entry.item.name if entry else None
