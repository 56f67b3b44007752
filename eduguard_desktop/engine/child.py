"""An object kept in a child process, so that native code can neither freeze nor crash the app."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from threading import Event
from typing import TYPE_CHECKING, Any

from eduguard_desktop.errors import Cancelled

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

type Factory = Callable[[Callable[[], bool]], object]
"""Makes the object, in the child. It is given a way to ask whether its call has been stopped."""


class ChildDied(Exception):
    pass


class ChildFailed(Exception):
    """The call raised in the child; the message is that exception's."""


class Child:
    """For one caller at a time. It starts on the first call, and again after any failure."""

    def __init__(self, factory: Factory, stop: Event) -> None:
        self._factory, self._stop = factory, stop
        self._running: tuple[BaseProcess, Connection] | None = None
        self._numbers = count()

    @property
    def pid(self) -> int | None:
        return self._running[0].pid if self._running and self._running[0].is_alive() else None

    def call(self, method: str, *arguments: object) -> Any:
        """Raises `Cancelled` as soon as `stop` is set, without waiting for the child."""
        if self._stop.is_set():
            raise Cancelled
        pipe, number = self._pipe(), next(self._numbers)
        try:
            pipe.send((number, method, arguments))
            result, failure = self._answer(pipe, number)
        except (EOFError, OSError) as error:
            self.close()
            raise ChildDied from error
        if failure is not None:
            self.close()
            raise ChildFailed(failure)
        return result

    def close(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()
            running[1].close()

    def _pipe(self) -> Connection:
        if self._running is None or self.pid is None:
            self.close()
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(self._factory, theirs), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def _answer(self, pipe: Connection, number: int) -> tuple[object, str | None]:
        while not self._stop.is_set():
            if pipe.poll(0.02):
                answered, result, failure = pipe.recv()
                if answered == number:  # Otherwise it is the late end of a cancelled call.
                    return result, failure
        with suppress(OSError):
            pipe.send(None)
        raise Cancelled


def _serve(factory: Factory, pipe: Connection) -> None:
    """Any message that arrives during a call stops it, and so does the parent's death."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent's streams may carry JSON, and sandboxed code can write to its host's.
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    served = factory(pipe.poll)
    with suppress(EOFError, OSError):
        while True:
            if request := pipe.recv():
                number, method, arguments = request
                answer: tuple[object, str | None]
                try:
                    answer = getattr(served, method)(*arguments), None
                except Exception as error:
                    answer = None, str(error) or type(error).__name__
                pipe.send((number, *answer))
    os._exit(0)
