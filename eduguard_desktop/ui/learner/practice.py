"""The Practice tab: one question at a time, its marking, and the way to ask for help."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Cancelled, in_words
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.answers.program import ProgramWidget
from eduguard_desktop.ui.learner.autosave import Autosave
from eduguard_desktop.ui.learner.code.gutter import Mark
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.workbench import Workbench
from eduguard_desktop.ui.learner.confidence_bar import ConfidenceBar
from eduguard_desktop.ui.learner.help_bar import HelpBar
from eduguard_desktop.ui.learner.outline import Entry, Outline
from eduguard_desktop.ui.learner.picker import Picker
from eduguard_desktop.ui.learner.sheet import Sheet
from eduguard_desktop.ui.learner.unsent import Unsent
from eduguard_desktop.ui.learner.verdict import Verdict
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, button, give_shortcut
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Answer, History, Outcome, Reply


class PracticePage(QWidget):
    opened = Signal()
    asked = Signal(QWidget)
    """The learner wants the tutor to look at the code in it."""
    marked = Signal()

    def __init__(self, marking: Lane, runner: Runner, autosave: Autosave) -> None:
        super().__init__()
        self._marking, self._runner = marking, runner
        self._tutor: Tutor | None = None
        self._unsent = Unsent(autosave)
        self.busy = False
        """Whether this sheet's program is being marked or tried."""
        self.sheet: Sheet | None = None
        self.picker = Picker()
        self.area = QScrollArea(widgetResizable=True)
        live.put(self.area, accessibleName=tr("The question"))
        self.check = button(tr("Check my answer"), self._check, primary=True)
        live.put(self.check, toolTip=tr("Find out whether it is right (Ctrl+Enter)"))
        self.confidence, self.verdict, self.help = ConfidenceBar(), Verdict(), HelpBar()
        self.empty = Label(
            tr("This course has no practice questions. You can still read the notes.")
        )
        self._body = QWidget()
        self._lay_out()
        self.picker.chosen.connect(self.open)
        self.picker.jumped.connect(self.focus_answer)
        give_shortcut(self._body, "Ctrl+Return; Ctrl+Enter", self._check)
        live.follow(self, self._reword)

    @property
    def entry(self) -> Entry | None:
        return self.sheet.entry if self.sheet else None

    @property
    def bench(self) -> Workbench | None:
        widget = self.sheet.widget if self.sheet else None
        return widget.bench if isinstance(widget, ProgramWidget) else None

    def use(self, tutor: Tutor | None, outline: Outline) -> None:
        """Start afresh, keeping nothing of the last learner's."""
        self._tutor = tutor
        self._unsent.use(tutor.course if tutor else None)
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
        sheet = self.sheet = Sheet(entry, self._tutor.course.language, self._runner)
        self._restore(sheet, self._tutor.practice.history(entry.item))
        self.area.setWidget(sheet)
        self._take_up(sheet)
        self.picker.point_at(entry)
        self.opened.emit()

    def focus_answer(self) -> None:
        if self.sheet:
            self.sheet.widget.focus()

    def refresh(self) -> None:
        """Show the states that the records now give."""
        if self._tutor and self.sheet:
            progress = self._tutor.practice.progress()
            self.picker.note(progress)
            self.sheet.show_state(progress[self.sheet.entry.item])

    def _take_up(self, sheet: Sheet) -> None:
        """Connect its answer widget, which is new."""
        sheet.widget.changed.connect(self._edited)
        sheet.widget.submitted.connect(self._check)
        if isinstance(sheet.widget, ProgramWidget):
            sheet.widget.tried.connect(self._try_examples)
            sheet.widget.bench.asked.connect(self.asked)
        stops = [self.picker.next, self.area, *sheet.widget.stops]
        stops += [*self.confidence.buttons.values(), self.check, *self.help.buttons.values()]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def _reword(self) -> None:
        if self.sheet and self.sheet.reword():
            self._take_up(self.sheet)

    def _restore(self, sheet: Sheet, history: History) -> None:
        sheet.show_state(history)
        last = history.attempts[-1].answer if history.attempts else None
        draft = self._unsent.read(sheet.entry.item, otherwise=last)
        if draft is not None and draft != last:
            sheet.restore(draft)
        elif draft is not None and sheet.restore_attempt(draft):
            self.verdict.show_last(history)

    def _edited(self) -> None:
        if self.sheet:
            self._unsent.note(self.sheet.entry.item, self.sheet.answer())
            self.verdict.say()

    def _check(self) -> None:
        if self.busy or not (self._tutor and self.sheet):
            return
        item, answer = self.sheet.entry.item, self.sheet.answer()
        attempt = partial(self._tutor.attempt, item.name, answer, self.confidence.chosen)
        if self.bench:
            self._run_aside(attempt, tr("Running the tests…"))
            return
        try:  # On the window's thread, so that it is on record before any help is asked for.
            reply = attempt()
        except Exception as error:
            reply = Reply.fixed(Outcome.ERROR, in_words(error))
        self._show(reply, answer)
        self.marked.emit()

    def _try_examples(self) -> None:
        if not self.busy and self._tutor and self.sheet and self.bench:
            name, source = self.sheet.entry.item.name, self.bench.editor.toPlainText()
            trying = partial(self._tutor.practice.try_examples, name, source)
            self._run_aside(trying, tr("Running the examples…"))

    def _run_aside(self, job: Callable[[], Reply], doing: str) -> None:
        """Running a program takes too long for the window's thread."""
        tutor, sheet, bench = self._tutor, self.sheet, self.bench
        assert tutor and sheet and bench
        learner, answer = tutor.practice.learner, sheet.answer()

        def work(_: object) -> Reply:
            if tutor.practice.learner is not learner:
                raise Cancelled
            return job()

        def end(reply: Reply) -> None:
            if sheet is self.sheet:
                self.busy = False
                self._show(reply, answer)
            self.marked.emit()

        self.busy = True
        bench.halt()
        self.verdict.say(self._runner.delay(bench.editor.language) or doing)
        self._marking.run(
            work,
            done=end,
            failed=lambda text: end(Reply.fixed(Outcome.ERROR, text)),
            cancelled=lambda: end(Reply.fixed(Outcome.ERROR, tr("Stopped."))),
        )

    def _show(self, reply: Reply, answer: Answer | None) -> None:
        """The first part is the verdict, and the rest is what the code did."""
        assert self.sheet
        if reply.outcome is Outcome.MARKED:
            self.confidence.clear()
            self._unsent.sent(self.sheet.entry.item)
        self.verdict.show_reply(replace(reply, parts=reply.parts[:1]))
        if self.bench:
            self.bench.show_results(reply.parts[1:])
            self.bench.point_at(Mark.ERROR, reply.lines, str(answer))

    def _drop_sheet(self) -> None:
        self.verdict.say()
        self.confidence.clear()
        self.busy = False
        if self.bench:
            self.bench.halt()
        if self.sheet:
            self.area.takeWidget().deleteLater()
            self.sheet = None

    def _lay_out(self) -> None:
        checking = QHBoxLayout()
        checking.addWidget(self.confidence)
        checking.addWidget(self.check, 1)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addWidget(self.picker)
        body.addWidget(self.area, 1)
        body.addWidget(self.verdict)
        body.addLayout(checking)
        body.addWidget(self.help)
        layout = QVBoxLayout(self)
        layout.addWidget(self._body)
        layout.addWidget(self.empty)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
