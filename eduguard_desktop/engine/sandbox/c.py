"""Runs C: compiled once by clang, then run afresh for each input in a child process."""

from collections.abc import Callable, Iterator, Sequence
from threading import Event

from eduguard_desktop.engine.sandbox import compiler
from eduguard_desktop.engine.sandbox.compiler import SCHOOL, Built
from eduguard_desktop.engine.sandbox.model import Input, Run
from eduguard_desktop.engine.sandbox.worker import Worker


def start_machine(stopped: Callable[[], bool]) -> object:
    """Only the child loads wasmtime."""
    from eduguard_desktop.engine.sandbox.machine import Machine

    return Machine()


class CSandbox:
    def __init__(self, stop: Event, dialect: Sequence[str] = SCHOOL) -> None:
        self._stop, self._dialect = stop, dialect
        self._worker = Worker(start_machine, stop)

    def build(self, source: str, afters: Sequence[str] = ()) -> Built:
        return compiler.build(source, afters, self._stop, self._dialect)

    def runs(self, source: str, inputs: Sequence[Input], watch: bool = False) -> Iterator[Run]:
        afters = list(dict.fromkeys(each.after for each in inputs if each.after))
        built = self.build(source, afters)
        # One `after` that does not compile must not fail the others.
        apart = built.wasm is None and built.report.line is None and bool(afters)
        for each in inputs:
            if apart and len(inputs) > 1:
                yield from self.runs(source, [each], watch)
            elif built.wasm is None:
                yield built.report
            else:
                which = afters.index(each.after) + 1 if each.after else 0
                run = self._worker.call("run", built.wasm, which, each.typed, watch)
                yield with_warnings(run or Run(limit="crash"), built)

    def close(self) -> None:
        self._worker.close()


def with_warnings(run: Run, built: Built) -> Run:
    return run.model_copy(update={"warnings": built.report.warnings})
