"""What kind of PC this is, and what the window remembers on each kind."""

from contextlib import suppress

from eduguard_desktop.engine.school import lab, office
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, settings

_LAST_COURSE = "", "last course"
"""It is kept as a draft, which stays on this PC. No course has that id."""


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
