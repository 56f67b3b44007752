"""The C library: built once from ziglang's sources, then kept."""

import hashlib
import os
import shutil
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from eduguard_desktop import paths
from eduguard_desktop.engine.sandbox.toolchain import CC1, FILES, Outcome, header_options, zig
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr

_ARCHIVES = ("libc.a", "libzigc.a", "libcompiler_rt.a")


def folder() -> Path:
    chosen = os.environ.get("EDUGUARD_C_LIBRARY")
    return Path(chosen).absolute() if chosen else paths.home() / "c-library"


def found() -> list[Path] | None:
    """The files to link, if they are ready: an installer's, or those built here."""
    for place in (paths.shipped("c-library"), folder()):
        files = [place / name for name in _names()]
        if all(file.is_file() for file in files):
            return files
    return None


def ensure(stop: Event) -> list[Path]:
    """Build what is missing, or wait for the process that is building it."""
    while not (files := found()):
        if stop.is_set():
            raise Cancelled
        folder().mkdir(parents=True, exist_ok=True)
        with suppress(Timeout), FileLock(folder() / "lock", timeout=0.1):
            _build(stop)
    return files


@cache
def _names() -> tuple[str, ...]:
    runtime = hashlib.sha256((FILES / "runtime.c").read_bytes()).hexdigest()[:12]
    return tuple(f"{version('ziglang')}-{name}" for name in (f"{runtime}.o", *_ARCHIVES))


def _build(stop: Event) -> None:
    """Each file appears whole or not at all, and nothing of an interrupted build is trusted."""
    runtime, *archives = (folder() / name for name in _names())
    work = folder() / "building"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(exist_ok=True)
    try:
        if not all(file.is_file() for file in archives):
            (work / "empty.c").write_text("int main(void) { return 0; }")
            _check(zig(["cc", "-target", "wasm32-wasi", "-O2", "-s", "empty.c"], stop, cache=work))
            for name, file in zip(_ARCHIVES, archives, strict=True):
                write_whole(file, next(work.rglob(name)).read_bytes())
        options = [
            *CC1,
            *header_options(work),
            "-O2",
            "-fno-builtin",
            "-emit-obj",
            "-o",
            "-",
            "-x",
            "c",
            "-",
        ]
        write_whole(runtime, _check(zig(options, stop, (FILES / "runtime.c").read_bytes())))
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _check(outcome: Outcome) -> bytes:
    if not outcome.succeeded:
        cause = outcome.log.strip()[-300:]
        raise Problem(tr("The C library could not be built: {cause}", cause=cause))
    return outcome.product
