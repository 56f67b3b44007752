"""A run that talks to a console: one end in the child with the program, the other in the app."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread

from eduguard_desktop.engine.sandbox.model import Console, Run
from eduguard_desktop.engine.sandbox.worker import Worker
from eduguard_desktop.errors import Cancelled

TICK = 0.03
LIVE_SECONDS = 10.0
"""A live program may compute for this long after each line that is typed."""


class Terminal:
    """The child's end. The program runs in a thread, and the app polls for what it did."""

    def __init__(self, program: Callable[[Terminal], Run]) -> None:
        self._events: SimpleQueue[str | Run | None] = SimpleQueue()
        self._lines: SimpleQueue[str] = SimpleQueue()
        Thread(target=self._run, args=(program,), daemon=True).start()

    def write(self, text: str) -> None:
        self._events.put(text)

    def read_line(self) -> str:
        """Empty at the end of the input."""
        self._events.put(None)
        return self._lines.get()

    def poll(self, line: str | None) -> tuple[str, bool, Run | None]:
        """New output, whether the program now waits for a line, and the run if it has ended."""
        if line is not None:
            self._lines.put(line)
        events = []
        with suppress(Empty):
            events.append(self._events.get(timeout=TICK))
            events += [self._events.get() for _ in range(self._events.qsize())]
        text = "".join(event for event in events if isinstance(event, str))
        return text, None in events, next((e for e in events if isinstance(e, Run)), None)

    def _run(self, program: Callable[[Terminal], Run]) -> None:
        try:
            self._events.put(program(self))
        except Exception:
            self._events.put(Run(limit="crash"))


def converse(worker: Worker, program: object, console: Console, stop: Event) -> Run:
    """The app's end. `worker` serves `start` and `poll`."""
    shown, line, is_cut_off = "", None, True
    try:
        started = worker.call("start", program)
        while started and (answer := worker.call("poll", line)):
            text, waiting, ended = answer
            if text:
                shown += text
                console.write(text)
            if isinstance(ended, Run):
                is_cut_off = bool(ended.limit) or ended.error == "MemoryError"
                return ended.model_copy(update={"output": shown}) if is_cut_off else ended
            line = _read(console, stop) if waiting else None
        return Run(output=shown, limit="crash")
    except Cancelled:
        return Run(output=shown, limit="stopped")
    finally:
        if is_cut_off:
            worker.close()


def _read(console: Console, stop: Event) -> str:
    """In a thread, so that Stop works even if the console goes on waiting."""
    answers: SimpleQueue[str | None] = SimpleQueue()

    def ask() -> None:
        line = None
        try:
            with suppress(Cancelled):
                line = console.read_line()
        finally:
            answers.put(line)

    Thread(target=ask, daemon=True).start()
    while not stop.is_set():
        with suppress(Empty):
            line = answers.get(timeout=TICK)
            return "" if line is None else line.removesuffix("\n") + "\n"
    raise Cancelled
