"""Runs Python in pyeryx (CPython in WebAssembly): no host files, no network, fresh each time."""

from collections.abc import Callable, Sequence
from importlib import resources
from threading import Event
from typing import Literal, cast

from pydantic import BaseModel, ConfigDict

from eduguard_desktop.engine.child import Child, ChildDied, ChildFailed

SECONDS, MEMORY_BYTES = 1, 128_000_000


class Run(BaseModel):
    model_config = ConfigDict(frozen=True)

    output: str = ""
    value: str | None = None
    """The `repr` of the last statement, if it was an expression."""
    error: str = ""
    message: str = ""
    line: int | None = None
    covered: tuple[int, ...] = ()
    """If watched: the lines that ran."""
    printed: tuple[tuple[int, int], ...] = ()
    """If watched: for each piece of `output` in turn, the line that wrote it and its length."""
    limit: Literal["", "time", "output", "crash"] = ""

    @property
    def inconclusive(self) -> bool:
        """Whether it ended on something that only the sandbox lacks: a keyboard, files, modules."""
        lacking = ("EOFError", "ModuleNotFoundError", "FileNotFoundError", "PermissionError")
        return self.limit == "crash" or self.error in (*lacking, "OSError", "ImportError")


class PythonSandbox:
    def __init__(self, stop: Event) -> None:
        self._child = Child(_Eryx, stop)

    def run(self, code: str, setup: Sequence[str] = (), typed: str = "") -> Run:
        """Run `code` after `setup`, whose output and errors are dropped, with `typed` as input."""
        try:
            return cast(Run, self._child.call("run", code, list(setup), typed))
        except (ChildDied, ChildFailed):
            return Run(limit="crash")

    def close(self) -> None:
        self._child.close()


class _Eryx:
    def __init__(self, stopped: Callable[[], bool]) -> None:
        self._harness = resources.files(__package__).joinpath("harness.py").read_text("utf-8")

    def run(self, code: str, setup: list[str], typed: str) -> Run:
        import eryx

        limits = eryx.ResourceLimits(
            execution_timeout_ms=SECONDS * 1000, max_memory_bytes=MEMORY_BYTES, max_vfs_bytes=10**6
        )
        program = f"{self._harness}\nresult = main({code!r}, {setup!r}, {typed!r})"
        try:
            return Run.model_validate(eryx.Sandbox(resource_limits=limits).execute(program).result)
        except TimeoutError:
            return Run(limit="time")
