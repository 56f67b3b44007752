"""What kind of PC this is, and what the window remembers on each kind."""

from contextlib import suppress

from eduguard_desktop.engine.school import lab, office
from eduguard_desktop.engine.school.desk import Desk, Standing
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, settings

_LAST_COURSE = "", "last course"
"""It is kept as a draft, which stays on this PC. No course has that id."""


class FrontDesk(Desk):
    def arrive(self) -> Standing | Roll:
        """A staff PC gives its school's roll. It takes the lock, and needs no key."""
        return office.roll() if is_staff_pc() and self._lock.take() else self.open()


def is_staff_pc() -> bool:
    return office.exists() and not lab.is_joined()


def has_learners() -> bool:
    return bool(accounts.every())


def forget_folder() -> bool:
    """Whether the PC remembered a folder of notes from before it was joined."""
    remembered = False
    with suppress(Problem, OSError):
        if remembered := settings.load().course is not None:
            settings.change(course=None)
    return remembered


def last_course(learner: Learner) -> str | None:
    return learner.draft(*_LAST_COURSE)


def keep_course(learner: Learner, id: str) -> None:
    """A full disk does not keep a course shut."""
    with suppress(Problem, OSError):
        if last_course(learner) != id:
            learner.set_draft(*_LAST_COURSE, id)
