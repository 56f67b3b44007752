"""The sandboxes that marking has to itself, so that it never waits for a tutor's turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock

from eduguard_desktop.engine.sandbox.programs import Sandboxes


class Bench:
    """Safe from any thread. No process starts until a program is run."""

    def __init__(self) -> None:
        self._stop, self._busy = Event(), Lock()
        self._sandboxes = Sandboxes(self._stop)

    @contextmanager
    def taken(self) -> Iterator[Sandboxes]:
        with self._busy:
            yield self._sandboxes

    def close(self) -> None:
        """A run in progress raises `Cancelled`."""
        self._stop.set()
        with self.taken() as sandboxes:
            sandboxes.close()
