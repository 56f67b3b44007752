"""The learner's side of the window: the notes, practice, code and progress, as tabs."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QToolButton

from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.autosave import Autosave
from eduguard_desktop.ui.learner.code.page import CodePage
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.outline import Entry, Outline
from eduguard_desktop.ui.learner.practice import PracticePage
from eduguard_desktop.ui.learner.progress import ProgressPage
from eduguard_desktop.ui.learner.reader import Reader
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import button, give_keys
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Source


class Study(QTabWidget):
    turned = Signal()
    """Another tab or question is showing."""

    def __init__(self, marking: Lane, runner: Runner, autosave: Autosave) -> None:
        super().__init__()
        self._tutor: Tutor | None = None
        self._outline = Outline()
        self.last_seen: Entry | None = None
        """The question that the learner looked at last, which they may still have in mind."""
        self.reader, self.progress = Reader(), ProgressPage()
        self.practice = PracticePage(marking, runner, autosave)
        self.code = CodePage(runner, autosave)
        self.back = button(tr("‹ Back to the question"), self.practise, primary=True)
        give_keys(self.back, "Alt+Left", tr("Go back to the Practice tab"))
        self.reader.offer(self.back)
        self.back.hide()
        for page in (self.reader, self.practice, self.code, self.progress):
            self.addTab(page, "")
        live.follow(self, self._name_tabs)
        earlier, later = self.tabBar().findChildren(QToolButton)  # Qt names these only once.
        live.put(earlier, accessibleName=tr("Earlier tabs"))
        live.put(later, accessibleName=tr("Later tabs"))
        self.currentChanged.connect(self._turned)
        self.practice.opened.connect(self._turned)
        self.practice.marked.connect(self.refresh)
        self.progress.chosen.connect(self._open_question)

    @property
    def on_screen(self) -> Entry | None:
        return self.practice.entry if self.currentWidget() is self.practice else None

    def use(self, tutor: Tutor | None) -> None:
        """Show the work of whoever `tutor` has seated, or with `None` nobody's."""
        self.setCurrentWidget(self.reader)
        self._tutor = tutor
        self._outline = Outline(tutor.course if tutor else None)
        self.reader.forget()
        self.practice.use(tutor, self._outline)
        self.code.use(tutor.course.language if tutor else "")
        self.progress.show_progress(Outline(), {})
        self.last_seen = None
        self.back.hide()

    def refresh(self) -> None:
        """The tutor may have added to the records."""
        self.practice.refresh()
        self._count()

    def read(self) -> None:
        self._show_notes()
        self.reader.page.setFocus()

    def search(self) -> None:
        self._show_notes()
        self.reader.start_search()

    def practise(self) -> None:
        self.setCurrentWidget(self.practice)
        self.practice.focus_answer()

    def write_code(self) -> None:
        self.setCurrentWidget(self.code)
        self.code.bench.editor.setFocus()

    def review(self) -> None:
        self.setCurrentWidget(self.progress)
        self.progress.table.setFocus()

    def open_source(self, source: Source) -> None:
        self._show_notes()
        self.reader.open(source)

    def _name_tabs(self) -> None:
        for at, name in enumerate((tr("Notes"), tr("Practice"), tr("Code"), tr("Progress"))):
            self.setTabText(at, name)

    def _show_notes(self) -> None:
        leaving = self.on_screen
        self.setCurrentWidget(self.reader)
        if leaving:
            self.back.show()

    def _open_question(self, entry: Entry) -> None:
        self.practice.open(entry)
        self.practise()

    def _turned(self) -> None:
        self.last_seen = self.on_screen or self.last_seen
        self.back.hide()
        self._count()
        self.turned.emit()

    def _count(self) -> None:
        if self._tutor and self.currentWidget() is self.progress:
            self.progress.show_progress(self._outline, self._tutor.practice.progress())
