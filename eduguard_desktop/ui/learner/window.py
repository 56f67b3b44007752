"""The learner's window: the course reader beside the tutor."""

from collections.abc import Callable
from pathlib import Path
from typing import override

from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.authoring import opening
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.translation import tr
from eduguard_desktop.ui.learner.conversation import Conversation
from eduguard_desktop.ui.learner.models_panel import ModelsPanel
from eduguard_desktop.ui.learner.reader import Reader
from eduguard_desktop.ui.widgets import Label, Panel, button
from eduguard_desktop.ui.work import Lane


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.tutor: Tutor | None = None
        # A download must not hold up a question, nor a question the opening of a course.
        self._tutoring, self._installing, self._opening = Lane(self), Lane(self), Lane(self)
        self.reader = Reader()
        self.models = ModelsPanel(self._installing)
        self.conversation = Conversation(self._tutoring, self.models)
        self.notice = Label()
        self._notice_bar = Panel("notice")
        self._lay_out()
        self._add_menus()
        self.conversation.transcript.source_chosen.connect(self.reader.open)
        self.models.installed.connect(self.conversation.warm_up)
        self.models.refresh()
        self.conversation.agree.setFocus()

    def open_course(self, folder: Path | None) -> None:
        """With no course open yet, a folder that fails gives way to the built-in course."""
        first = self.tutor is None

        def job(_: object) -> tuple[Tutor, str]:
            if folder and not first:
                return Tutor(opening.open_folder(folder)), ""
            course, trouble = opening.open_at_start(folder)
            return Tutor(course), trouble

        self._opening.run(job, done=lambda opened: self._use(*opened), failed=self._say)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.tutor:
            self.tutor.stop()
        self.hide()
        lanes = (self._tutoring, self._installing, self._opening)
        for lane in lanes:
            lane.close()
        for lane in lanes:
            lane.wait()
        if self.tutor:
            self.tutor.close()
        super().closeEvent(event)

    def _use(self, tutor: Tutor, trouble: str) -> None:
        if old := self.tutor:
            self.conversation.stop()
            old.stop()
            self._tutoring.run(lambda _: old.close())
        self.tutor = tutor
        skipped = tutor.course.skipped
        more = [tr("So were {count} more.", count=len(skipped) - 2)] if len(skipped) > 2 else []
        self._say(" ".join([trouble, *skipped[:2], *more]).strip())
        self.reader.show_course(tutor.course, tutor.search)
        self.conversation.use(tutor)

    def _new_learner(self) -> None:
        self.reader.query.setText("")
        self.conversation.new_learner()

    def _say(self, text: str) -> None:
        self.notice.setText(text)
        self._notice_bar.setVisible(bool(text))

    def _choose_course(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Folder that holds the notes")):
            self.open_course(Path(folder))

    def _lay_out(self) -> None:
        self.setWindowTitle(tr("EduGuard"))
        bar = QHBoxLayout(self._notice_bar)
        bar.addWidget(self.notice, 1)
        bar.addWidget(button(tr("Close"), self._notice_bar.hide))
        self._notice_bar.hide()
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.reader)
        halves.addWidget(self.conversation)
        halves.setSizes([1000, 1000])
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.addWidget(self._notice_bar)
        layout.addWidget(halves, 1)
        self.setCentralWidget(centre)
        room = self.screen().availableGeometry()
        self.resize(min(1366, room.width()), min(768, room.height() - 40))

    def _add_menus(self) -> None:
        talk = self.conversation
        course = self.menuBar().addMenu(tr("&Course"))
        _add(course, tr("&Search"), "Ctrl+F", self.reader.start_search)
        _add(course, tr("&Read"), "Ctrl+R", self.reader.page.setFocus)
        course.addSeparator()
        _add(course, tr("&Open a folder of notes…"), "Ctrl+O", self._choose_course)
        built_in = opening.shipped_folder()
        _add(course, tr("Open the &built-in course"), "", lambda: self.open_course(built_in))
        course.addSeparator()
        _add(course, tr("&Quit"), "Ctrl+Q", self.close)
        tutor = self.menuBar().addMenu(tr("&Tutor"))
        _add(tutor, tr("&Ask a question"), "Ctrl+L", talk.box.setFocus)
        _add(tutor, tr("&Stop"), "Esc", talk.stop)
        _add(tutor, tr("Open the last reply's s&ource"), "Ctrl+J", talk.transcript.choose_latest)
        tutor.addSeparator()
        self.switch = tutor.addAction(tr("&Turn on the AI tutor"))
        self.switch.setCheckable(True)
        self.switch.triggered.connect(talk.consent)
        talk.consent_changed.connect(self.switch.setChecked)
        _add(tutor, tr("&New learner"), "Ctrl+N", self._new_learner)


def _add(menu: QMenu, text: str, keys: str, chosen: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: chosen())
    return action
