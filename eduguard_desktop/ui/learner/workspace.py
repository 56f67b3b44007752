"""What a learner who is signed in sees: the course beside the tutor."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMessageBox, QSplitter, QWidget

from eduguard_desktop.engine.tutor import gates
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.ui import composing, dialogs
from eduguard_desktop.ui.learner.autosave import Autosave
from eduguard_desktop.ui.learner.code.gutter import Mark
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.workbench import Workbench
from eduguard_desktop.ui.learner.conversation import Conversation
from eduguard_desktop.ui.learner.outline import Entry
from eduguard_desktop.ui.learner.study import Study
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Mode, Reply


class Workspace(QSplitter):
    def __init__(self, lane: Lane, models: QWidget, marking: Lane, saving: Lane) -> None:
        super().__init__(childrenCollapsible=False)
        self._tutor: Tutor | None = None
        self._is_wide = False
        self._other_sizes = [1460, 540]
        """The split that is not in use: a code question needs more width than the rest."""
        self.runner, self.autosave = Runner(self), Autosave(saving)
        self.study = Study(marking, self.runner, self.autosave)
        self.conversation = Conversation(lane, models, lambda: self.study.last_seen)
        self.addWidget(self.study)
        self.addWidget(self.conversation)
        self.setSizes([1100, 900])
        self.conversation.transcript.source_chosen.connect(self.study.open_source)
        self.conversation.turn_ended.connect(self.study.refresh)
        self.study.practice.help.asked.connect(self._help)
        self.study.practice.asked.connect(self._ask_about)
        self.study.code.bench.asked.connect(self._ask_about)
        self.study.turned.connect(self._make_room)

    def use(self, tutor: Tutor, *, signed_in: bool) -> None:
        """Start afresh with whoever `tutor` has seated."""
        if tutor is not self._tutor:
            self.study.reader.show_course(tutor.course, tutor.search)
        self._tutor = tutor
        self.autosave.use(tutor.practice.learner if signed_in else None)
        self.study.use(tutor if signed_in else None)
        self.conversation.use(tutor)
        if signed_in:
            self.conversation.take_focus()

    def leave(self) -> None:
        """The learner, or the course, is about to go."""
        composing.finish()  # Or the word would land in a box after it had been emptied.
        for box in self.findChildren(QMessageBox):
            box.reject()
        self.conversation.stop()
        self.runner.stop()
        self.autosave.flush()

    def shut(self, lanes: Sequence[Lane], tutor: Tutor | None) -> None:
        """For good, once it has been left. Waits for the jobs that are under way."""
        if tutor:
            tutor.stop()
        self.window().hide()
        self.runner.close()
        for lane in lanes:
            lane.close()
        for lane in lanes:
            lane.wait()
        if tutor:
            tutor.close()

    def _make_room(self) -> None:
        wide = bool(self.study.on_screen and self.study.practice.bench)
        if wide != self._is_wide:
            sizes, self._other_sizes = self._other_sizes, self.sizes()
            self._is_wide = wide
            self.setSizes(sizes)

    def _ask_about(self, bench: Workbench) -> None:
        code = bench.editor.toPlainText()
        self.conversation.ask_about(code, self.study.on_screen, partial(self._point, bench, code))

    def _point(self, bench: Workbench | None, code: str, reply: Reply) -> None:
        if bench and bench in (self.study.code.bench, self.study.practice.bench):
            bench.point_at(Mark.SUSPECT, reply.lines, code)

    def _help(self, mode: Mode) -> None:
        if self._tutor and (entry := self.study.on_screen):
            name = Live(self.study.practice.help.buttons[mode].text)
            attempts = self._tutor.practice.history(entry.item).attempts
            seen = str(attempts[-1].answer) if attempts else ""
            point = partial(self._point, self.study.practice.bench, seen)
            ask = partial(self.conversation.help, mode, name, entry, point)
            if mode is Mode.REVEAL and self._would_reveal(entry):
                self._confirm_reveal(entry).accepted.connect(ask)
            else:
                ask()

    def _would_reveal(self, entry: Entry) -> bool:
        """Decides only whether to ask first. Whether to reveal is for the engine."""
        tutor, item = self._tutor, entry.item
        if not tutor or not tutor.consented or self.conversation.busy:
            return False
        return not gates.item_refusal(Mode.REVEAL, item, tutor.practice.history(item))

    def _confirm_reveal(self, entry: Entry) -> QMessageBox:
        box = dialogs.ask_first(
            self,
            tr("Reveal the answer"),
            tr("Show the answer to question {number}?", number=entry.number),
            tr(
                "It goes on your record that you saw it, and that cannot be erased. Your later "
                "tries at this question are marked as made after the answer was shown."
            ),
        )
        dialogs.add_answer(box, tr("Show the answer"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(
            dialogs.add_answer(box, tr("Keep trying"), QMessageBox.ButtonRole.RejectRole)
        )
        box.open()
        return box
