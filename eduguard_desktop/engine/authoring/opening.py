"""Opens the course that this PC should show."""

from contextlib import suppress
from pathlib import Path

from eduguard_desktop import paths
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.store import settings
from eduguard_desktop.translation import tr


def shipped_folders() -> tuple[Path, ...]:
    return tuple(paths.shipped("course_bundles", name) for name in ("python-basics", "c-basics"))


def shipped_folder() -> Path:
    """The course that opens when no other has been chosen."""
    return shipped_folders()[0]


def open_folder(folder: Path) -> Course:
    """Build `folder` and remember it for the next start, if the disk has room to."""
    course = built(folder)
    with suppress(OSError, Problem):
        settings.change(course=None if folder == shipped_folder() else folder.absolute())
    return course


def open_at_start(folder: Path | None) -> tuple[Course, str]:
    """`folder` or the last course; failing that the shipped one, with the reason."""
    try:
        return open_folder(folder) if folder else built(_last()), ""
    except (Problem, OSError) as error:
        instead = tr("{cause} The built-in course is open instead.", cause=in_words(error))
        return built(shipped_folder()), instead


def built(folder: Path) -> Course:
    """The shipped courses were checked before they were shipped."""
    return build(folder, Checks.NONE if folder in shipped_folders() else Checks.PROMPT)


def _last() -> Path:
    return settings.load().course or shipped_folder()
