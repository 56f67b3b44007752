"""A lab PC's learners and courses, as the staff's pages show and change them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from eduguard_desktop.engine.authoring import enrolled
from eduguard_desktop.engine.authoring.enrolled import Listed
from eduguard_desktop.engine.school.register import Pupil, Staff
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.room import Room


class Roster(QObject):
    changed = Signal()

    def __init__(self, staff: Staff, room: Room) -> None:
        super().__init__(room)
        self.staff, self.say, self._lane = staff, room.notice.say, room.lane
        self.pupils: list[Pupil] = []
        self.courses: list[Listed] = []
        self._latest: object = None
        self.reload()

    def reload(self) -> None:
        self._lane.run(lambda _: enrolled.every(self.staff.lab), done=self._list, failed=self.say)

    def set_enrolled(self, pupil: Pupil, course: Listed, is_enrolled: bool) -> None:
        def change() -> None:
            for now in self.staff.pupils():
                if now.id == pupil.id:
                    others = now.courses - {course.id}
                    self.staff.enrol(now, others | {course.id} if is_enrolled else others)

        self._change(change)

    def enrol_everybody(self, course: Listed) -> None:
        def change() -> None:
            for pupil in self.staff.pupils():
                if course.id not in pupil.courses:
                    self.staff.enrol(pupil, pupil.courses | {course.id})

        self._change(
            change, tr("Every learner on this PC is enrolled in {title}.", title=course.title)
        )

    def remove(self, course: Listed) -> None:
        news = tr("{title} is removed from this PC.", title=course.title)
        self._change(lambda: self.staff.remove_course(course.id), news)
        self.reload()

    def _change(self, change: Callable[[], None], news: str = "") -> None:
        """A change that fails is shown as it was."""
        self._lane.run(
            lambda _: change(), done=lambda _: self.say(news) if news else None, failed=self.say
        )
        self._read_pupils()

    def _list(self, courses: list[Listed]) -> None:
        self.courses = courses
        self._read_pupils()

    def _read_pupils(self) -> None:
        """Only the last reading is shown, or it would undo ticks that are still being saved."""
        reading = self._latest = object()

        def show(pupils: list[Pupil]) -> None:
            if reading is self._latest:
                self.pupils = pupils
                self.changed.emit()

        self._lane.run(lambda _: self.staff.pupils(), done=show, failed=self.say)
