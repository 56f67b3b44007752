"""Calls the clang and the linker inside ziglang, within limits on time and memory."""

import json
import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import gettempdir
from threading import Event, Thread
from typing import IO

import psutil

from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.translation import tr

FILES = Path(__file__).with_name("c_files")
SECONDS, MOST_MEMORY, MOST_BYTES = 20, 400_000_000, 8_000_000
CC1 = ("clang", "-cc1", "-triple", "wasm32-unknown-wasip1")
_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")


class TooBig(Exception):
    """The compiler needed too much time or memory, or wrote too much."""


@dataclass(frozen=True)
class Outcome:
    succeeded: bool
    product: bytes
    log: str


def zig_folder() -> Path:
    spec = find_spec("ziglang")
    if spec is None or spec.origin is None:
        raise Problem(tr("The C compiler is missing. Install EduGuard again."))
    return Path(spec.origin).parent


def header_options(folder: Path) -> list[str]:
    """Options under which the compiler's whole file system is the header folders."""
    real = [FILES / "include", *(zig_folder() / "lib" / name for name in _HEADERS)]
    virtual = [str(Path(folder.anchor, "headers", str(number))) for number in range(len(real))]
    roots = [
        {"type": "directory-remap", "name": name, "external-contents": str(path)}
        for name, path in zip(virtual, real, strict=True)
    ]
    overlay = {"version": 0, "fallthrough": False, "use-external-names": False, "roots": roots}
    file = folder / "headers.json"
    file.write_text(json.dumps(overlay, ensure_ascii=False), "utf-8")
    searched = [word for name in virtual for word in ("-isystem", name)]
    return ["-ivfsoverlay", str(file), "-nostdsysteminc", "-nobuiltininc", *searched]


def zig(
    arguments: Sequence[str | Path],
    stop: Event,
    given: bytes = b"",
    *,
    cache: Path | None = None,
) -> Outcome:
    """With a `cache` it builds our own code, which is trusted and may take minutes."""
    process = subprocess.Popen(
        [zig_folder() / "zig", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=cache,
        env=_environment(cache),
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    product, log = bytearray(), bytearray()
    with process:
        pumps = [
            Thread(target=_feed, args=(process, given)),
            Thread(target=_gather, args=(process, process.stdout, product)),
            Thread(target=_gather, args=(process, process.stderr, log)),
        ]
        for pump in pumps:
            pump.start()
        try:
            _supervise(process, pumps[-1], stop, limited=cache is None)
        except BaseException:
            _kill(process)
            raise
        finally:
            for pump in pumps:
                pump.join()
    if max(len(product), len(log)) > MOST_BYTES:
        raise TooBig
    return Outcome(process.returncode == 0, bytes(product), log.decode(errors="replace"))


def _environment(cache: Path | None) -> dict[str, str]:
    kept = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    names = ("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR", "TMPDIR", "TEMP", "TMP")
    return kept | dict.fromkeys(names, str(cache or gettempdir()))


def _feed(process: subprocess.Popen[bytes], given: bytes) -> None:
    assert process.stdin
    with suppress(OSError), process.stdin:
        process.stdin.write(given)


def _gather(process: subprocess.Popen[bytes], stream: IO[bytes], into: bytearray) -> None:
    into += stream.read(MOST_BYTES + 1)
    if len(into) > MOST_BYTES:
        _kill(process)


def _supervise(process: subprocess.Popen[bytes], pump: Thread, stop: Event, limited: bool) -> None:
    deadline = time.monotonic() + SECONDS
    while pump.is_alive():
        pump.join(0.02)
        if stop.is_set():
            raise Cancelled
        with suppress(psutil.Error):
            memory = psutil.Process(process.pid).memory_info().rss
            if limited and (memory > MOST_MEMORY or time.monotonic() > deadline):
                raise TooBig


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(psutil.Error):
        for child in psutil.Process(process.pid).children(recursive=True):
            child.kill()
    process.kill()
