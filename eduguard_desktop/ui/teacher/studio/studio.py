"""The course studio: the teacher's courses, and the steps from files to a signed course."""

from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.school.office import Teacher
from eduguard_desktop.ui.teacher.studio.course_page import CoursePage
from eduguard_desktop.ui.teacher.studio.courses import Courses
from eduguard_desktop.ui.work import Lane


class Studio(QWidget):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__()
        self._teacher, self._saving = teacher, Lane(self)
        self._ending: list[Lane] = []
        """Those of courses that have been closed, whose last jobs may still be running."""
        self.page: CoursePage | None = None
        self.courses = Courses(self._saving, self._settle)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.courses)
        self.courses.opened.connect(self.open)
        self.courses.refresh()

    def open(self, project: Project) -> None:
        self._close_course()
        self.courses.say("")
        self.page = CoursePage(project, self._teacher, self._saving, self.courses.say)
        self.page.closed.connect(self._show_courses)
        self._pages.setCurrentIndex(self._pages.addWidget(self.page))
        self.page.files.add_files.setFocus()

    def leave(self) -> None:
        """Saves every change, stops all other work and waits. The studio is not used again."""
        self._close_course()
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        self._saving.wait()
        self._saving.close()
        self._settle()

    def _show_courses(self) -> None:
        self._close_course()
        self.courses.refresh()

    def _close_course(self) -> None:
        if page := self.page:
            self.page = None
            page.leave()
            for lane in page.session.lanes:
                lane.setParent(self)
            self._ending += page.session.lanes
            self._pages.removeWidget(page)
            page.deleteLater()

    def _settle(self) -> None:
        for lane in list(self._ending):
            lane.wait()
