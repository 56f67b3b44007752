"""Runs Python in pyeryx (CPython in WebAssembly): no host files, no network, fresh each time."""

import codecs
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import resources
from threading import Event
from typing import Any

import psutil

from eduguard_desktop.engine.sandbox.live import LIVE_SECONDS, Terminal
from eduguard_desktop.engine.sandbox.model import MEMORY_BYTES, OUTPUT_LIMIT, Input, Run, Trace
from eduguard_desktop.engine.sandbox.worker import Worker

__all__ = ["Eryx", "PythonSandbox", "Run"]

FUEL = 6 * 10**9
"""WebAssembly instructions: about a second, but the same on a slow or busy PC."""
SECONDS = 8
"""A backstop, for the few instructions that do much work."""
LOCATING_BUDGET, BATCH_OUTPUT = 50_000, 8000
MAILBOX = "/data/.typed"


class PythonSandbox:
    def __init__(self, stop: Event) -> None:
        self._worker = Worker(Eryx, stop)

    def run(
        self,
        code: str,
        setup: Sequence[str] = (),
        typed: str = "",
        *,
        after: str = "",
        watch: bool = False,
    ) -> Run:
        """Run `code` after `setup`, whose output and errors are dropped, with `typed` as input."""
        run = self._worker.call("run", code, typed, after, tuple(setup), watch)
        return run or Run(limit="crash")

    def run_many(
        self, sources: Sequence[str], inputs: Sequence[Input], budget: int
    ) -> list[list[Run]]:
        pairs = [(each.typed, each.after) for each in inputs]
        done: list[list[Run]] = []
        while len(done) < len(sources):
            more = self._worker.call("run_many", list(sources[len(done) :]), pairs, budget)
            done += more or [[Run(limit="crash" if more is None else "time")] * len(inputs)]
        return done

    def steps(self, source: str, typed: str, most: int) -> Trace:
        return self._worker.call("steps", source, typed, most) or Trace(run=Run(limit="crash"))

    def close(self) -> None:
        self._worker.close()


class Eryx:
    """Lives in the child."""

    def __init__(self, stopped: Callable[[], bool]) -> None:
        import eryx

        self._eryx = eryx
        text = resources.files(__package__).joinpath("harness.py").read_text("utf-8")
        compiling = f"import marshal; result = marshal.dumps(compile({text!r}, '', 'exec')).hex()"
        compiled = eryx.Sandbox().execute(compiling).result
        self._harness = f"import marshal; exec(marshal.loads(bytes.fromhex({compiled!r})))"

    def run(self, code: str, typed: str, after: str, setup: tuple[str, ...], watch: bool) -> Run:
        arguments = code, OUTPUT_LIMIT, typed, after, setup, watch
        run = Run.model_validate(self._call(self._sandbox(), "run", *arguments))
        if run.limit == "time":  # A short second run finds the loop, and what was printed.
            short = self._call(self._sandbox(FUEL // 4), "run", *arguments, LOCATING_BUDGET)
            return Run.model_validate(short) if short.get("limit") == "time" else run
        return run

    def run_many(
        self, sources: list[str], inputs: list[tuple[str, str]], budget: int
    ) -> list[list[Run]]:
        """The sources that ended before the fuel did."""
        report = bytearray()
        sandbox = self._sandbox(on_stdout=report.extend)
        self._call(sandbox, "run_many", sources, inputs, BATCH_OUTPUT, budget)
        done = []
        with suppress(ValueError, TypeError):
            for line in report.splitlines()[: len(sources)]:
                done.append([Run.model_validate(run) for run in json.loads(line)])
        return done

    def steps(self, source: str, typed: str, most: int) -> Trace:
        found = self._call(self._sandbox(), "steps", source, BATCH_OUTPUT, typed, most)
        if "run" not in found:
            return Trace(run=Run.model_validate(found))
        for step in found["steps"]:
            step["output"] = found["run"]["output"][: step["output"]]
        return Trace.model_validate(found)

    def start(self, source: str) -> bool:
        self._deadline = time.process_time() + LIVE_SECONDS
        self._most_memory = _memory() + 2 * MEMORY_BYTES
        self._terminal = Terminal(lambda terminal: self._live(source, terminal))
        return True

    def poll(self, line: str | None) -> object:
        """A session has no limits of its own, so they are kept here."""
        if line is not None:
            self._deadline = time.process_time() + LIVE_SECONDS
        if time.process_time() > self._deadline:
            return "", False, Run(limit="time")
        if _memory() > self._most_memory:
            return "", False, Run(error="MemoryError")
        return self._terminal.poll(line)

    def _live(self, source: str, terminal: Terminal) -> Run:
        files, decoder = self._eryx.VfsStorage(), codecs.getincrementaldecoder("utf-8")("replace")

        def deliver() -> None:
            self._eryx.Session(vfs=files).execute(
                f"import os\nwith open('{MAILBOX}~', 'w', encoding='utf-8') as file:\n"
                f" file.write({terminal.read_line()!r})\nos.rename('{MAILBOX}~', '{MAILBOX}')"
            )

        def on_signal(signal: bytes) -> None:
            """In another thread, since pyeryx cannot be entered from its own callback."""
            if signal == b"\0":
                courier.submit(deliver)

        courier = ThreadPoolExecutor(1)
        session = self._eryx.Session(
            vfs=files,
            on_stdout=lambda data: terminal.write(decoder.decode(data)),
            on_stderr=on_signal,
        )
        arguments = source, OUTPUT_LIMIT, "", "", (), False, 0, MAILBOX
        return Run.model_validate(self._call(session, "run", *arguments))

    def _sandbox(self, fuel: int = FUEL, **options: Any) -> Any:
        limits = self._eryx.ResourceLimits(
            execution_timeout_ms=SECONDS * 1000,
            max_fuel=fuel,
            max_memory_bytes=MEMORY_BYTES,
            max_vfs_bytes=10**6,
        )
        return self._eryx.Sandbox(resource_limits=limits, **options)

    def _call(self, sandbox: Any, function: str, *arguments: object) -> dict[str, Any]:
        try:
            return sandbox.execute(
                f"{self._harness}\nresult = {function}(*{arguments!r})"
            ).result or {"limit": "crash"}
        except TimeoutError, self._eryx.ResourceLimitError:
            return {"limit": "time"}
        except self._eryx.EryxError:
            return {"limit": "crash"}


def _memory() -> int:
    return int(psutil.Process().memory_info().rss)
