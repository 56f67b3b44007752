"""Opens the course that this PC should show."""

from contextlib import suppress
from pathlib import Path

from eduguard_desktop import paths
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.store import settings
from eduguard_desktop.translation import tr


def shipped_folder() -> Path:
    return paths.shipped("course_bundles", "python-basics")


def open_folder(folder: Path) -> Course:
    """Build `folder` and remember it for the next start, if the disk has room to."""
    course = build(folder)
    with suppress(OSError, Problem):
        settings.change(course=None if folder == shipped_folder() else folder.absolute())
    return course


def open_at_start(folder: Path | None) -> tuple[Course, str]:
    """`folder` or the last course; failing that the shipped one, with the reason."""
    try:
        return open_folder(folder) if folder else build(_last()), ""
    except (Problem, OSError) as error:
        instead = tr("{cause} The built-in course is open instead.", cause=in_words(error))
        return build(shipped_folder()), instead


def _last() -> Path:
    return settings.load().course or shipped_folder()
