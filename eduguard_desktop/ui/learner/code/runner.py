"""Runs the learner's programs off the window's thread, one at a time."""

from collections.abc import Callable
from threading import Event, Lock

from PySide6.QtCore import QObject

from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.work import Lane


class Runner(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running, self._warming = Lane(self), Lane(self)
        self._stop, self._closed, self._switching = Event(), Event(), Lock()
        self._sandboxes, self._warmer = Sandboxes(self._stop), Sandboxes(self._closed)
        self._stopped: Callable[[], None] | None = None
        """Belongs to the run in progress."""

    def warm_up(self) -> None:
        """Build the C library before anyone needs it. If that fails, the first run says why."""
        self._warming.run(lambda _: self._warmer.warm_up("c"), done=lambda _: self._warmer.close())

    def delay(self, language: str) -> str:
        """Why a program in `language` would be slow to start, if it would."""
        if not self._sandboxes.is_ready(language):
            return tr("C is still being set up on this PC. Your program runs as soon as it is.")
        return ""

    def start[Result](
        self,
        job: Callable[[Sandboxes], Result],
        *,
        done: Callable[[Result], None],
        failed: Callable[[str], None],
        stopped: Callable[[], None],
    ) -> None:
        """In place of any run in progress. Exactly one of the callbacks is called."""
        self.stop()
        mine = self._stopped = lambda: stopped()

        def work(_: object) -> Result:
            with self._switching:
                if self._stopped is not mine:
                    raise Cancelled
                self._stop.clear()
            return job(self._sandboxes)

        def end[News](tell: Callable[[News], None], news: News) -> None:
            if self._stopped is mine:
                self._stopped = None
                tell(news)

        self._running.run(work, done=lambda r: end(done, r), failed=lambda text: end(failed, text))

    def stop(self) -> None:
        with self._switching:
            stopped, self._stopped = self._stopped, None
            self._stop.set()
        if stopped:
            stopped()

    def close(self) -> None:
        self.stop()
        self._closed.set()
        self._warmer.close()
        for lane in (self._running, self._warming):
            lane.close()
            lane.wait()
        self._sandboxes.close()
