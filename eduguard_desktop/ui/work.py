"""The one way that the window does slow work: off its thread, with results brought back to it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from eduguard_desktop.errors import Cancelled, in_words
from eduguard_desktop.ui import live


def _nothing(*_: object) -> None:
    pass


class Lane(QObject):
    """Runs jobs one after another. Every callback is called on the window's thread."""

    _call = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._closed = False
        self._call.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run[Result](
        self,
        job: Callable[[Callable[[Any], None]], Result],
        *,
        told: Callable[[Any], None] = _nothing,
        done: Callable[[Result], None] = _nothing,
        failed: Callable[[str], None] = _nothing,
        cancelled: Callable[[], None] = _nothing,
    ) -> None:
        """`job` is given a function that passes its news to `told`."""

        def tell(news: object) -> None:
            if self._closed:
                raise Cancelled
            self._call.emit(partial(told, news))

        def work() -> None:
            try:
                self._call.emit(partial(done, job(tell)))
            except Cancelled:
                self._call.emit(cancelled)
            except Exception as error:
                self._call.emit(partial(failed, live.known(in_words(error))))

        if not self._closed:
            self._thread.submit(work)

    def close(self) -> None:
        """Drop waiting jobs. The running one ends at its next news."""
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)

    def wait(self) -> None:
        self._thread.shutdown()

    def _deliver(self, callback: Callable[[], None]) -> None:
        if not self._closed:
            callback()
