"""A sandbox's child process, as its callers need it: shared between threads, and killed on Stop."""

from threading import Event, Lock
from typing import Any

from eduguard_desktop.engine.child import Child, ChildDied, ChildFailed, Factory
from eduguard_desktop.errors import Cancelled


class Worker:
    def __init__(self, factory: Factory, stop: Event) -> None:
        self._child, self._stop, self._lock = Child(factory, stop), stop, Lock()

    def call(self, method: str, *arguments: object) -> Any:
        """Gives `None` if the child crashed. Raises `Cancelled` on Stop."""
        with self._lock:
            if self._stop.is_set():
                raise Cancelled
            try:
                return self._child.call(method, *arguments)
            except ChildDied, ChildFailed:
                return None
            except Cancelled:
                self._child.close()
                raise

    def close(self) -> None:
        self._child.close()
