"""One open course: saves each change at once, and keeps an overview of the latest state."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.studio.overview import Overview, overview
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Progress, Report

PAUSE_MS = 150
"""After a change, in which another may come before the course is read again."""
MOST_NOTES = 5

type Failed = Callable[[str], object]


def unless[News](
    is_over: Callable[[], bool], hear: Callable[[News], object]
) -> Callable[[News], None]:
    """A listener that takes no notice of what was still on its way."""

    def heard(news: News) -> None:
        if not is_over():
            hear(news)

    return heard


class Session(QObject):
    surveyed = Signal()
    """There is a new `overview`, or none and a `trouble`."""
    changed = Signal()
    """A change has been asked for."""
    saved = Signal()
    """`files` and `manifest` are as they now are on disk."""
    working = Signal(object)
    """With a `Progress`, or `None` once all is saved and read."""
    said = Signal(object)
    """With a text for the teacher."""

    def __init__(self, parent: QObject, project: Project, saving: Lane, lost: Failed) -> None:
        """`saving` outlives it, so that closing a course drops no change. `lost` is told of one
        that fails after that."""
        super().__init__(parent)
        self.project, self.manifest, self.files = project, Manifest(), list[str]()
        self.overview: Overview | None = None
        self.trouble, self.is_fresh, self._closed = "", False, Event()
        self.is_saved, self._lost = True, lost
        """Whether the last change was."""
        self.lanes: list[Lane] = []
        self._saving, self._reading = saving, self.lane()
        self._edition = 0
        """Counts changes. What was read before the last one is never shown."""
        self._waiting: Callable[[Overview], object] | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._survey)

    def lane(self) -> Lane:
        """A new one, which closes with the course."""
        self.lanes.append(made := Lane(self))
        return made

    def change(self, job: Callable[[Project], object], failed: Failed | None = None) -> None:
        """A list that `job` gives is of sentences for the teacher."""
        self.change_slowly(lambda project, _: job(project), failed)

    def change_slowly(
        self, job: Callable[[Project, Report], object], failed: Failed | None = None
    ) -> None:
        def fail(cause: str) -> None:
            self.is_saved = False
            (failed or self.said.emit)(_unsaved(cause))

        self.is_saved = True
        self.save(lambda report: job(self.project, report), self._say, fail)
        self.refresh()
        self.changed.emit()

    def refresh(self) -> None:
        """Read the course again, once all that is being saved has been."""
        self._edition += 1
        self.is_fresh = False
        self._pause.stop()
        self._tell(Progress(tr("Saving…")))
        self.save(self._on_disk, partial(self._saved, self._edition))

    def save[Result](
        self,
        job: Callable[[Report], Result],
        done: Callable[[Result], object],
        failed: Failed | None = None,
    ) -> None:
        """Runs after every change so far, and to its end even if the course is closed."""
        is_over = self._closed.is_set

        def fail(cause: str) -> None:
            if is_over():
                self._lost(_unsaved(cause))
            else:
                (failed or self.said.emit)(cause)

        self._saving.run(
            job,
            told=unless(is_over, self._tell),
            done=unless(is_over, done),
            failed=fail,
        )

    def when_fresh(self, act: Callable[[Overview], object]) -> None:
        """Once the overview holds every change. It takes the place of what else was waiting."""
        if not self.is_fresh:
            self._waiting = act
        elif self.overview:
            act(self.overview)

    def close(self) -> None:
        self._closed.set()
        self._pause.stop()
        for lane in self.lanes:
            lane.close()

    def _say(self, notes: object) -> None:
        if isinstance(notes, list) and notes:
            rest = len(notes) - MOST_NOTES
            more = live.trn("And {n} more like these.", "And {n} more like these.", rest)
            self.said.emit(live.joined(*notes[:MOST_NOTES], more if rest > 0 else "", by="\n"))

    def _tell(self, progress: Progress) -> None:
        self.working.emit(progress)

    def _on_disk(self, _: Report) -> tuple[list[str], Manifest | None]:
        """The survey tells what is wrong with settings that cannot be read."""
        files = list(self.project.files())
        try:
            return files, self.project.manifest()
        except Problem, OSError:
            return files, None

    def _saved(self, edition: int, found: tuple[list[str], Manifest | None]) -> None:
        if edition == self._edition:
            self.files, self.manifest = found[0], found[1] or self.manifest
            self.saved.emit()
            self._tell(Progress(tr("Reading the files")))
            self._pause.start()

    def _survey(self) -> None:
        edition = self._edition

        def job(tell: Report) -> Overview:
            def report(progress: Progress) -> None:
                if edition != self._edition:
                    raise Cancelled
                tell(progress)

            return overview(self.project, report)

        self._reading.run(
            job,
            told=self._tell,
            done=lambda found: self._show(edition, found, ""),
            failed=lambda trouble: self._show(edition, None, trouble),
        )

    def _show(self, edition: int, found: Overview | None, trouble: str) -> None:
        if edition == self._edition:
            self.overview, self.trouble, self.is_fresh = found, trouble, True
            waiting, self._waiting = self._waiting, None
            self.working.emit(None)
            self.surveyed.emit()
            if waiting:
                self.when_fresh(waiting)


def _unsaved(cause: str) -> str:
    return live.joined(tr("Your change is not saved."), cause)
