"""The Practice tab: one question at a time, its marking, and the way to ask for help."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import in_words
from eduguard_desktop.translation import tr
from eduguard_desktop.ui.learner.help_bar import HelpBar
from eduguard_desktop.ui.learner.outline import Entry, Outline
from eduguard_desktop.ui.learner.picker import Picker
from eduguard_desktop.ui.learner.sheet import Sheet
from eduguard_desktop.ui.learner.verdict import Verdict
from eduguard_desktop.ui.widgets import Label, button
from eduguard_desktop.values import Answer, Outcome, Reply


class PracticePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tutor: Tutor | None = None
        self._drafts: dict[Entry, Answer | None] = {}
        """Answers that have changed since they were last checked."""
        self.sheet: Sheet | None = None
        self.picker = Picker()
        self.area = QScrollArea(widgetResizable=True)
        self.area.setAccessibleName(tr("The question"))
        self.check = button(tr("Check my answer"), self._check, primary=True)
        self.check.setToolTip(tr("Find out whether it is right (Ctrl+Enter)"))
        self.verdict = Verdict()
        self.verdict.setMargin(6)
        self.help = HelpBar()
        self.empty = Label(
            tr("This course has no practice questions. You can still read the notes.")
        )
        self._body = QWidget()
        self._lay_out()
        self.picker.chosen.connect(self.open)
        self.picker.jumped.connect(self.focus_answer)
        keys = QShortcut(self._body)
        keys.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        keys.setKeys([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")])
        keys.activated.connect(self._check)

    @property
    def entry(self) -> Entry | None:
        return self.sheet.entry if self.sheet else None

    def use(self, tutor: Tutor | None, outline: Outline) -> None:
        """Start afresh, keeping nothing of the last learner's."""
        self._tutor, self._drafts = tutor, {}
        self._drop_sheet()
        self.picker.use(outline, tutor.practice.progress() if tutor else {})
        self._body.setVisible(bool(outline.entries))
        self.empty.setVisible(not outline.entries)
        if outline.entries:
            self.open(self.picker.first_untried(outline.entries))

    def open(self, entry: Entry) -> None:
        if not self._tutor:
            return
        self._drop_sheet()
        sheet = self.sheet = Sheet(entry, self._tutor.course.language)
        history = self._tutor.practice.history(entry.item)
        sheet.show_state(history)
        if entry in self._drafts:
            if (draft := self._drafts[entry]) is not None:
                sheet.widget.restore(draft)
        elif history.attempts and sheet.restore_attempt(history.attempts[-1].answer):
            self.verdict.show_last(history)
        sheet.widget.changed.connect(self._edited)
        sheet.widget.submitted.connect(self._check)
        self.area.setWidget(sheet)
        stops = [self.picker.next, self.area, *sheet.widget.stops, self.check]
        for before, after in pairwise([*stops, *self.help.buttons.values()]):
            self.setTabOrder(before, after)
        self.picker.point_at(entry)

    def focus_answer(self) -> None:
        if self.sheet:
            self.sheet.widget.stops[0].setFocus()

    def refresh(self) -> None:
        """Show the states that the records now give."""
        if self._tutor and self.sheet:
            progress = self._tutor.practice.progress()
            self.picker.note(progress)
            self.sheet.show_state(progress[self.sheet.entry.item])

    def save_essays(self) -> None:
        """Record unsent essays as attempts. They are not marked, so this costs no clean score."""
        for entry, draft in list(self._drafts.items()):
            if isinstance(entry.item.question, Essay):
                self._attempt(entry, draft)

    def _edited(self) -> None:
        if self.sheet:
            self._drafts[self.sheet.entry] = self.sheet.widget.answer()
            self.verdict.say()

    def _check(self) -> None:
        if self.sheet:
            self.verdict.show_reply(self._attempt(self.sheet.entry, self.sheet.widget.answer()))
            self.refresh()

    def _attempt(self, entry: Entry, answer: Answer | None) -> Reply:
        """On the window's thread, so that it is on record before any help is asked for."""
        assert self._tutor
        try:
            reply = self._tutor.attempt(entry.item.name, answer)
        except Exception as error:
            return Reply.fixed(Outcome.ERROR, in_words(error))
        if reply.outcome is Outcome.MARKED:
            self._drafts.pop(entry, None)
        return reply

    def _drop_sheet(self) -> None:
        self.verdict.say()
        if self.sheet:
            self.area.takeWidget().deleteLater()
            self.sheet = None

    def _lay_out(self) -> None:
        marking = QHBoxLayout()
        marking.addWidget(self.check)
        marking.addWidget(self.verdict, 1)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addWidget(self.picker)
        body.addWidget(self.area, 1)
        body.addLayout(marking)
        body.addWidget(Label(tr("Stuck? Ask the tutor about this question:"), "quiet"))
        body.addWidget(self.help)
        layout = QVBoxLayout(self)
        layout.addWidget(self._body)
        layout.addWidget(self.empty)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
