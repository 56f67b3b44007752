"""Saves drafts as they are typed."""

from PySide6.QtCore import QObject, QTimer, Signal

from eduguard_desktop.engine.practice.drafts import Drafts, Place
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.work import Lane

DELAY_MS = 700
"""From the first unsaved key, so that someone who never pauses is saved too."""


class Autosave(QObject):
    failed = Signal(object)
    """With the text, which a signal of `str` would not keep live."""

    def __init__(self, lane: Lane) -> None:
        super().__init__(lane)
        self._lane = lane
        self._drafts: Drafts | None = None
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._save)

    def use(self, learner: Learner | None) -> None:
        """Save what is left of the last learner's, and forget it."""
        self.flush()
        self._drafts = Drafts(learner) if learner else None

    def read(self, place: Place) -> str | None:
        return self._drafts.read(place) if self._drafts else None

    def note(self, place: Place, text: str) -> None:
        if self._drafts:
            self._drafts.note(place, text)
            if not self._timer.isActive():
                self._timer.start()

    def flush(self) -> None:
        """Returns once every draft is on disk, or has failed."""
        self._timer.stop()
        try:
            if self._drafts:
                self._drafts.save()
        except Problem as error:
            self._fail(live.known(str(error)))

    def _save(self) -> None:
        if drafts := self._drafts:
            self._lane.run(lambda _: drafts.save(), failed=self._fail)

    def _fail(self, cause: str) -> None:
        self.failed.emit(tr("Your draft is not saved. {cause}", cause=cause))
