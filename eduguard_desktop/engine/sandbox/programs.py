"""Runs whole programs, in either language. Any thread may call; Stop raises `Cancelled`."""

from collections.abc import Iterator, Sequence
from threading import Event, Lock

from eduguard_desktop.engine.sandbox import c_library, compiler
from eduguard_desktop.engine.sandbox.c import CSandbox, start_machine, with_warnings
from eduguard_desktop.engine.sandbox.live import converse
from eduguard_desktop.engine.sandbox.model import Console, Input, Run, Trace
from eduguard_desktop.engine.sandbox.python import Eryx, PythonSandbox
from eduguard_desktop.engine.sandbox.worker import Worker
from eduguard_desktop.errors import Cancelled

__all__ = ["Console", "Input", "Run", "Sandboxes", "Trace"]


class Sandboxes:
    def __init__(self, stop: Event) -> None:
        self.python, self.c = PythonSandbox(stop), CSandbox(stop)
        self._stop, self._closed, self._console = stop, Event(), Lock()
        # Children of their own, so that a program that waits for the learner holds nothing up.
        self._live_python, self._live_c = Worker(Eryx, stop), Worker(start_machine, stop)

    def run(
        self,
        language: str,
        source: str,
        inputs: Sequence[Input],
        *,
        watch: bool = False,
        stop_at_limit: bool = False,
    ) -> list[Run]:
        """A fresh run for each input. `watch` fills in which lines ran, and which printed what.

        With `stop_at_limit`, the first run that hits a limit also stands for those after it.
        """
        runs = []
        for run in self._runs(language, source, inputs, watch):
            runs.append(run)
            if run.limit and stop_at_limit:
                return runs + [run] * (len(inputs) - len(runs))
        return runs

    def run_many(
        self, sources: Sequence[str], inputs: Sequence[Input], *, budget: int = 5000
    ) -> list[list[Run]]:
        """For each Python source, a run for each input, as with `stop_at_limit`.

        A run is out of time after `budget` loop turns and calls. The sources share an interpreter,
        so this is for variants of one program and not for marking.
        """
        return self.python.run_many(sources, inputs, budget)

    def interact(self, language: str, source: str, console: Console) -> Run:
        """Run at a console, which shows what is typed itself. Stop gives the limit `stopped`."""
        with self._console:
            if language != "c":
                return converse(self._live_python, source, console, self._stop)
            try:
                built = self.c.build(source)
            except Cancelled:
                return Run(limit="stopped")
            if built.wasm is None:
                return built.report
            return with_warnings(converse(self._live_c, built.wasm, console, self._stop), built)

    def steps(self, source: str, typed: str = "", *, most: int = 500) -> Trace:
        """Python, line by line. If `run.starved`, ask for a line and call again with it added."""
        return self.python.steps(source, typed, most)

    def is_ready(self, language: str) -> bool:
        """Whether a run would start without first building the C library."""
        return language != "c" or c_library.found() is not None

    def warm_up(self, language: str) -> None:
        """For a background thread at start. Only `close` interrupts the C library's build."""
        if language == "c":
            compiler.sweep()
            c_library.ensure(self._closed)
        self.run(language, "int main() {}" if language == "c" else "", [Input()])

    def close(self) -> None:
        self._closed.set()
        self._closed = Event()
        for part in (self.python, self.c, self._live_python, self._live_c):
            part.close()

    def _runs(
        self, language: str, source: str, inputs: Sequence[Input], watch: bool
    ) -> Iterator[Run]:
        if language == "c":
            return self.c.runs(source, inputs, watch)
        return (self.python.run(source, (), e.typed, after=e.after, watch=watch) for e in inputs)
