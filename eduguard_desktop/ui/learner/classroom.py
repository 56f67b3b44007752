"""Opens courses and seats learners at their tutor. On a lab PC, only where they are enrolled."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from eduguard_desktop.engine.authoring import enrolled, opening
from eduguard_desktop.engine.authoring.enrolled import Listed
from eduguard_desktop.engine.school import premises, register
from eduguard_desktop.engine.school.lab import Lab
from eduguard_desktop.engine.school.learner import Learner, throwaway
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.lobby import Lobby
from eduguard_desktop.ui.learner.workspace import Workspace
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.work import Lane


class Classroom(QStackedWidget):
    said = Signal(object)
    changed = Signal()
    """`courses`, `current` or `is_seated` has."""

    def __init__(
        self, workspace: Workspace, lobby: Lobby, opening: Lane, tutoring: Lane, marking: Lane
    ) -> None:
        super().__init__()
        self._workspace, self._lobby = workspace, lobby
        self._opening, self._tutoring, self._marking = opening, tutoring, marking
        self._learner: Learner | None = None
        self._wanted: object = None
        """Replacing it drops the results of the jobs that are under way."""
        self.tutor: Tutor | None = None
        self.lab: Lab | None = None
        self.courses: list[Listed] = []
        """Those of the learner who is signed in to a lab PC."""
        self.current: Listed | None = None
        """The course and version that `tutor` has, on a lab PC. It outlasts a sign-out."""
        self.addWidget(workspace)
        self.addWidget(lobby)

    @property
    def is_seated(self) -> bool:
        return self._learner is not None and self.currentWidget() is self._workspace

    def open_folder(self, folder: Path | None) -> None:
        """With no course open yet, a folder that fails gives way to the built-in course."""
        first = self.tutor is None

        def job() -> tuple[Tutor, str]:
            if folder and not first:
                return Tutor(opening.open_folder(folder)), ""
            course, trouble = opening.open_at_start(folder)
            return Tutor(course), trouble

        self._run(job, lambda opened: self._use(*opened))

    def open_enrolled(self, course: Listed) -> None:
        if not ((lab := self.lab) and (learner := self._learner)):
            return
        self._wanted = object()
        self.changed.emit()  # The menu ticks a course only once it is open.
        if course == self.current and self.is_seated:
            return

        def use(tutor: Tutor) -> None:
            self.current = course
            premises.keep_course(learner, course.id)
            self._use(tutor, "")

        if self.tutor and course == self.current:
            use(self.tutor)
        else:
            self._run(partial(_tutor_for, lab, learner, course.id), use)

    def admit(self, learner: Learner) -> None:
        self._learner = learner
        if lab := self.lab:
            self._wait(tr("Opening the course…"))
            self._run(
                lambda: (enrolled.of(lab, learner), premises.last_course(learner)),
                lambda found: self._offer(*found),
            )
        elif self.currentWidget() is self._lobby:
            self._wait(tr("Opening the course…"))
            self.open_folder(None)
        else:
            self._seat()

    def dismiss(self) -> None:
        self._learner, self.courses = None, []
        if self.lab:
            self._wait("")
        self._seat()

    def vacate(self, lab: Lab | None) -> None:
        """The PC has become a school's, so the course that was open goes, with its models."""
        self._retire()
        self.tutor = self.current = None
        self.lab = lab
        self._wait("")

    def _run[Result](self, job: Callable[[], Result], done: Callable[[Result], None]) -> None:
        wanted = self._wanted

        def finish(result: Result) -> None:
            if wanted is self._wanted:
                done(result)

        def fail(cause: str) -> None:
            if wanted is self._wanted:
                is_waiting = self.currentWidget() is self._lobby
                (self._wait if is_waiting else self.said.emit)(cause)

        self._opening.run(lambda _: job(), done=finish, failed=fail)

    def _wait(self, message: str) -> None:
        self._wanted = object()
        self._lobby.message.setText(message)
        self.setCurrentWidget(self._lobby)
        if self._learner:
            self._lobby.setFocus()
        self.changed.emit()

    def _offer(self, courses: list[Listed], last: str | None) -> None:
        self.courses = courses
        if courses:
            self.open_enrolled(next((one for one in courses if one.id == last), courses[0]))
        else:
            self._wait(tr("You are not enrolled in any course on this PC. Ask your teacher."))

    def _use(self, tutor: Tutor, trouble: str) -> None:
        if tutor is not self.tutor:
            self._retire()
            self.tutor = tutor
            self._marking.run(lambda _: tutor.practice.warm_up())
        skipped = tutor.course.skipped
        unlisted = len(skipped[2:])
        more = trn(
            "{n} more file or question was left out.",
            "{n} more files or questions were left out.",
            unlisted,
        )
        self.said.emit(live.joined(trouble, *skipped[:2], more if unlisted else ""))
        self.setCurrentWidget(self._workspace)
        self._seat()

    def _retire(self) -> None:
        if old := self.tutor:
            self._workspace.leave()
            old.stop()
            self._tutoring.run(lambda _: old.close())

    def _seat(self) -> None:
        if self.tutor:
            self.tutor.seat(self._learner or throwaway())
            self._workspace.use(self.tutor, signed_in=self._learner is not None)
        self.changed.emit()


def _tutor_for(lab: Lab, learner: Learner, id: str) -> Tutor:
    course = enrolled.open_course(lab, learner, id)
    return Tutor(course, admits=lambda seated: course.id in register.courses_of(lab, seated))
