"""One open course: its steps down the side, and the chosen step beside them."""

from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QPushButton, QStackedWidget, QWidget

from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.school.office import Teacher
from eduguard_desktop.ui import composing, live
from eduguard_desktop.ui.learner.notice import Notice
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.teacher.studio.files_step import FilesStep
from eduguard_desktop.ui.teacher.studio.help_step import HelpStep
from eduguard_desktop.ui.teacher.studio.parts import Meter, Step, column, held, row
from eduguard_desktop.ui.teacher.studio.questions_step import QuestionsStep
from eduguard_desktop.ui.teacher.studio.rules_step import RulesStep
from eduguard_desktop.ui.teacher.studio.session import Failed, Session
from eduguard_desktop.ui.teacher.studio.sign_step import SignStep
from eduguard_desktop.ui.widgets import Label, button, restyle
from eduguard_desktop.ui.work import Lane

RAIL = 200
"""The width of the list of steps."""


class StepButton(QPushButton):
    def __init__(self, number: int, name: str) -> None:
        super().__init__(autoDefault=True)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setProperty("role", "step")
        live.put(self, accessibleName=name)
        self.summary = Label(role="quiet")
        title = Label(Live("{}  {}".format, live.number(number), name), "strong")
        self.setLayout(layout := column(title, self.summary))
        layout.setContentsMargins(12, 6, 4, 6)
        layout.setSpacing(0)
        for label in (title, self.summary):
            label.setWordWrap(False)
        self.setFixedHeight(60)


class CoursePage(QWidget):
    closed = Signal()

    def __init__(self, project: Project, teacher: Teacher, saving: Lane, lost: Failed) -> None:
        super().__init__(acceptDrops=True)
        self.session = session = Session(self, project, saving, lost)
        self.files, self.questions = FilesStep(session), QuestionsStep(session)
        self.rules, self.help = RulesStep(session), HelpStep(session)
        self.sign = SignStep(session, teacher)
        self.steps: dict[Step, str] = {
            self.files: tr("Files"),
            self.questions: tr("Questions"),
            self.rules: tr("Rules"),
            self.help: tr("Help"),
            self.sign: tr("Check and sign"),
        }
        self.back = button(tr("‹ All courses"), self.closed.emit, small=True)
        self.title, self.notice, self.meter = Label(role="heading"), Notice(tr("Close")), Meter()
        self.buttons = {s: StepButton(n, name) for n, (s, name) in enumerate(self.steps.items(), 1)}
        self.saved = Label(tr("Everything is saved."), "quiet")
        self.next = button("", self._go_on, primary=True)
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()
        self.turn_to(self.files)
        live.follow(self, session.refresh)  # The engine words what it finds as it reads.

    def turn_to(self, step: Step) -> None:
        composing.finish()
        self.notice.say("")
        self._pages.setCurrentWidget(step)
        self.buttons[step].setChecked(True)
        following = list(self.steps.values())[self._pages.currentIndex() + 1 :]
        self.next.setVisible(bool(following))
        if following:
            live.put(self.next, text=tr("Next: {step} ›", step=following[0]))

    def leave(self) -> None:
        """Every change is in the saving lane afterwards, and all other work is told to end."""
        composing.finish()
        for step in self.steps:
            step.leave()
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        self.session.close()

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _paths(event.mimeData()) and not self.sign.is_signing:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        """Always as a copy, since after a move the file manager deletes the teacher's own."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.turn_to(self.files)
        self.files.add(_paths(event.mimeData()))

    def _lay_out(self) -> None:
        for step in self.steps:
            self._pages.addWidget(step)
        self.title.setMargin(4)
        self.title.setMaximumHeight(110)
        steps = column(*self.buttons.values())
        steps.setSpacing(2)
        ends = (self.meter, self.saved, self.next)
        self._rail = held(column(row(self.back, None), self.title, steps, None, *ends))
        self._rail.setFixedWidth(RAIL)
        self.setLayout(layout := row(self._rail, (column(self.notice, (self._pages, 1)), 1)))
        layout.setContentsMargins(10, 8, 10, 10)
        layout.setSpacing(14)

    def _connect(self) -> None:
        session = self.session
        for step, made in self.buttons.items():
            made.clicked.connect(partial(self._pressed, step))
        session.said.connect(self.notice.say)
        session.working.connect(self.meter.show_progress)
        session.working.connect(lambda busy: self.saved.setVisible(not busy and session.is_saved))
        for news in (session.saved, session.surveyed, self.help.progressed, self.sign.progressed):
            news.connect(self._sum_up)
        self.sign.page.question_chosen.connect(self._open_question)
        self.sign.page.file_chosen.connect(self._open_file)

    def _pressed(self, step: Step, _: bool = True) -> None:
        self.turn_to(step)

    def _go_on(self) -> None:
        self.turn_to(list(self.steps)[self._pages.currentIndex() + 1])

    def _sum_up(self) -> None:
        self.title.setText(self.session.manifest.title)
        self._rail.setEnabled(not self.sign.is_signing)
        is_empty = not self.session.files and self._pages.currentWidget() is self.files
        restyle(self.next, "primary", not is_empty)
        for step, made in self.buttons.items():
            made.summary.setText(step.summary())

    def _open_question(self, id: str) -> None:
        self.turn_to(self.questions)
        self.questions.go_to(id)

    def _open_file(self, path: str, block: int) -> None:
        self.turn_to(self.files)
        self.files.go_to(path, block)


def _paths(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
