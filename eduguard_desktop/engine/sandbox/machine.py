"""Runs compiled C in wasmtime. The program can call only the few functions of `_Host`."""

import codecs
import io
import struct
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import wasmtime
from wasmtime import TrapCode

from eduguard_desktop.engine.sandbox.live import LIVE_SECONDS, Terminal
from eduguard_desktop.engine.sandbox.model import MEMORY_BYTES, OUTPUT_LIMIT, Run

SECONDS = 1.0
"""Of processor time, so neither a busy PC nor waiting for the learner uses any."""
SECONDS_A_PIECE = 0.0001
"""What noting a piece of output costs us, which is not held against the program."""
CALL_STACK_BYTES, MOST_LINES = 1_900_000, 20_000
PLAIN, WATCHED, LIVE = range(3)
_NOT_SUPPORTED = 52
_TRAPS = {
    TrapCode.STACK_OVERFLOW: ("StackOverflow", "the stack is full"),
    TrapCode.INTEGER_DIVISION_BY_ZERO: ("DivisionByZero", "division by zero"),
    TrapCode.INTEGER_OVERFLOW: ("Aborted", "the result of a division does not fit"),
    TrapCode.UNREACHABLE: ("Aborted", "the program was aborted"),
}
_SEGMENTATION_FAULT = ("SegmentationFault", "memory that is not the program's")


class Machine:
    """Lives in the child."""

    def __init__(self) -> None:
        config = wasmtime.Config()
        config.epoch_interruption, config.parallel_compilation = True, False
        config.cranelift_opt_level, config.max_wasm_stack = "none", CALL_STACK_BYTES
        self._engine = wasmtime.Engine(config)
        self._loaded: tuple[bytes, wasmtime.Module] | None = None
        threading.stack_size(16 * 2**20)  # A main thread has only 1 MB on Windows.
        self._thread = ThreadPoolExecutor(1)

    def run(self, wasm: bytes, which: int, typed: str, watch: bool) -> Run:
        host = _Host(io.StringIO(typed, None).readline, None)
        return self._timed(wasm, host, which, WATCHED if watch else PLAIN, SECONDS)

    def start(self, wasm: bytes) -> bool:
        self._terminal = Terminal(
            lambda end: self._timed(wasm, _Host(end.read_line, end.write), 0, LIVE, LIVE_SECONDS)
        )
        return True

    def poll(self, line: str | None) -> object:
        return self._terminal.poll(line)

    def _timed(self, wasm: bytes, host: _Host, which: int, mode: int, seconds: float) -> Run:
        if self._loaded is None or self._loaded[0] != wasm:
            self._loaded = wasm, wasmtime.Module(self._engine, wasm)
        deadline = time.process_time() + seconds
        running = self._thread.submit(self._execute, self._loaded[1], host, which, mode)
        while True:
            try:
                return running.result(0.05)
            except TimeoutError:
                if host.is_waiting:
                    deadline = time.process_time() + seconds
                elif time.process_time() > deadline + len(host.pieces) * SECONDS_A_PIECE:
                    self._engine.increment_epoch()

    def _execute(self, module: wasmtime.Module, host: _Host, which: int, mode: int) -> Run:
        with wasmtime.Store(self._engine) as store:
            store.set_limits(memory_size=MEMORY_BYTES)
            store.set_epoch_deadline(1)
            imports = [host.offer(store, wanted) for wanted in module.imports]
            exports: Any = wasmtime.Instance(store, module, imports).exports(store)
            host.attach(store, exports["memory"])
            try:
                exports["start"](store, which, mode)
            except wasmtime.Trap as trap:
                host.found = (
                    _ending(trap.trap_code, exports["__stack_pointer"].value(store)) | host.found
                )
            except _Ended:
                pass
            store.set_epoch_deadline(2**32)
            with suppress(_Ended, wasmtime.Trap):
                exports["flush"](store)
            if "error" in host.found or "limit" in host.found:
                host.found["line"] = exports["current_line"](store) or None
            if mode == WATCHED:
                marks = host.bytes_at(exports["covered"](store), MOST_LINES)
                host.found["covered"] = [line for line, ran in enumerate(marks) if ran and line]
                host.found["printed"] = host.pieces
        return Run(output="".join(host.texts[1]), stderr="".join(host.texts[2]), **host.found)


def _ending(code: TrapCode | None, stack_pointer: int) -> dict[str, Any]:
    if code is TrapCode.INTERRUPT:
        return {"limit": "time"}
    if stack_pointer < 4096:  # The stack grows down to address 0.
        code = TrapCode.STACK_OVERFLOW
    error, message = _TRAPS.get(code, _SEGMENTATION_FAULT) if code else _SEGMENTATION_FAULT
    return {"error": error, "message": message}


class _Ended(Exception):
    pass


class _Host:
    """One run's console, and what is known of how it ended."""

    def __init__(self, next_line: Callable[[], str], show: Callable[[str], None] | None) -> None:
        self._next_line, self._show = next_line, show
        self._unread, self._room = b"", OUTPUT_LIMIT
        self._decoders = {n: codecs.getincrementaldecoder("utf-8")("replace") for n in (1, 2)}
        self.texts: dict[int, list[str]] = {1: [], 2: []}
        self.pieces: list[list[int]] = []
        self.found: dict[str, Any] = {}
        self.is_waiting = False

    def attach(self, store: wasmtime.Store, memory: wasmtime.Memory) -> None:
        self._store, self._memory = store, memory

    def offer(self, store: wasmtime.Store, wanted: wasmtime.ImportType) -> wasmtime.Func:
        offered: dict[str | None, Callable[..., int | None]] = {
            "write": self._write,
            "read": self._read,
            "pause": self._pause,
            "fault": self._fault,
            "exit": self._exit,
            "starved": lambda: self.found.update(starved=True),
            "clock_time_get": self._clock,
        }
        kind = wanted.type
        assert isinstance(kind, wasmtime.FuncType)
        refusal = _NOT_SUPPORTED if kind.results else None
        return wasmtime.Func(store, kind, offered.get(wanted.name, lambda *given: refusal))

    def bytes_at(self, address: int, length: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + length))

    def _put(self, address: int, data: bytes) -> None:
        if not 0 <= address <= self._memory.data_len(self._store) - len(data):
            self.found |= dict(zip(("error", "message"), _SEGMENTATION_FAULT, strict=True))
            raise _Ended
        if data:
            self._memory.write(self._store, data, address)

    def _write(self, stream: int, line: int, address: int, length: int) -> None:
        stream = 1 if stream == 1 else 2
        text = self._decoders[stream].decode(self.bytes_at(address, length))
        kept = text[: self._room]
        self._room -= len(kept)
        self.texts[stream].append(kept)
        if self._show:
            self._show(kept)
        if stream == 1 and kept:
            if not self.pieces or self.pieces[-1][0] != line:
                self.pieces.append([line, 0])
            self.pieces[-1][1] += len(kept)
        if kept != text:
            self.found["limit"] = "output"
            raise _Ended

    def _read(self, address: int, length: int) -> int:
        if not self._unread:
            self.is_waiting = bool(self._show)
            self._unread = self._next_line().encode(errors="replace")
            self.is_waiting = False
        data, self._unread = self._unread[:length], self._unread[length:]
        self._put(address, data)
        return len(data)

    def _pause(self, milliseconds: int) -> None:
        if self._show:
            time.sleep(max(milliseconds, 0) / 1000)

    def _fault(self, error: int, message: int) -> None:
        for field, address in ("error", error), ("message", message):
            self.found[field] = self.bytes_at(address, 200).split(b"\0")[0].decode(errors="replace")

    def _exit(self, status: int) -> None:
        self.found["status"] = status
        raise _Ended

    def _clock(self, clock: int, precision: int, address: int) -> int:
        self._put(address, struct.pack("<Q", time.monotonic_ns() if clock else time.time_ns()))
        return 0
