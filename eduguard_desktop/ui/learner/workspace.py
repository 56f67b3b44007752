"""What a learner who is signed in sees: the course beside the tutor."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QSplitter, QWidget

from eduguard_desktop.engine.tutor import gates
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.translation import tr
from eduguard_desktop.ui.learner.conversation import Conversation
from eduguard_desktop.ui.learner.outline import Entry
from eduguard_desktop.ui.learner.study import Study
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Mode


class Workspace(QSplitter):
    def __init__(self, lane: Lane, models: QWidget) -> None:
        super().__init__(childrenCollapsible=False)
        self._tutor: Tutor | None = None
        self.study = Study()
        self.conversation = Conversation(lane, models, lambda: self.study.on_screen)
        self.addWidget(self.study)
        self.addWidget(self.conversation)
        self.setSizes([1100, 900])
        self.conversation.transcript.source_chosen.connect(self.study.open_source)
        self.conversation.turn_ended.connect(self.study.refresh)
        self.study.practice.help.asked.connect(self._help)

    def use(self, tutor: Tutor, *, signed_in: bool) -> None:
        """Start afresh with whoever `tutor` has seated."""
        if tutor is not self._tutor:
            self.study.reader.show_course(tutor.course, tutor.search)
        self._tutor = tutor
        self.study.use(tutor if signed_in else None)
        self.conversation.use(tutor)
        if signed_in:
            self.conversation.take_focus()

    def leave(self) -> None:
        """The learner, or the course, is about to go."""
        for box in self.findChildren(QMessageBox):
            box.reject()
        self.conversation.stop()
        self.study.practice.save_essays()

    def _help(self, mode: Mode) -> None:
        if entry := self.study.on_screen:
            name = self.study.practice.help.buttons[mode].text()
            ask = partial(self.conversation.help, mode, name, entry)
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
        box = QMessageBox(self)
        box.setWindowTitle(tr("Reveal the answer"))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setText(tr("Show the answer to question {number}?", number=entry.number))
        box.setInformativeText(
            tr(
                "It goes on your record that you saw it, and that cannot be erased. Your later "
                "tries at this question are marked as made after the answer was shown."
            )
        )
        box.addButton(tr("Show the answer"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(tr("Keep trying"), QMessageBox.ButtonRole.RejectRole))
        box.open()
        return box
