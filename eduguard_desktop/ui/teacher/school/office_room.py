"""What a staff PC shows after sign-in: the studio to a teacher, and the school to its head."""

from typing import TYPE_CHECKING, override

from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.school.office import Head, Teacher
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.founding import Founding
from eduguard_desktop.ui.teacher.school.head import HeadPage
from eduguard_desktop.ui.teacher.school.room import Room
from eduguard_desktop.ui.teacher.school.visit import Visit

if TYPE_CHECKING:
    from eduguard_desktop.ui.teacher.studio.studio import Studio


class OfficeRoom(Room):
    def __init__(self, visit: Visit, who: Teacher | Head, languages: QWidget) -> None:
        super().__init__(visit, languages)
        self._roll = visit.roll
        self.studio: Studio | None = None
        self.head: HeadPage | None = None
        self.founding: Founding | None = None
        if isinstance(who, Teacher):
            self._open_studio(who)
        elif not visit.roll.appointed:  # A set-up that was cut short goes on from its sheet.
            self.founding = Founding(who, visit.roll, self.lane)
            self.founding.ended.connect(lambda teacher: self._founded(who, teacher))
            self.pages.addWidget(self.founding)
        else:
            self._open_school(who)

    @override
    def leave(self) -> None:
        if self.studio:
            self.studio.leave()
        super().leave()

    def _open_studio(self, teacher: Teacher) -> None:
        from eduguard_desktop.ui.teacher.studio.studio import Studio

        self.studio = Studio(teacher)
        self.add(tr("Course studio"), self.studio)
        self.show_name(teacher.name)
        self.turn_to(self.studio)

    def _open_school(self, head: Head) -> None:
        self.head = HeadPage(head, self._roll, self)
        self.add(tr("School"), self.head)
        self.turn_to(self.head)

    def _founded(self, head: Head, teacher: Teacher | None) -> None:
        """The head keeps the school's page for this visit, to save the file that lab PCs need."""
        self._open_school(head)
        if teacher:
            self._open_studio(teacher)
        if self.founding:
            self.founding.deleteLater()
            self.founding = None
        self.notice.say(
            tr("The school is set up. Lab PCs need its file: save it to a stick, under School.")
        )
