"""Turns a learner's C into WebAssembly, or into the compiler's first complaint."""

import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from threading import Event

from eduguard_desktop.engine.sandbox import c_library
from eduguard_desktop.engine.sandbox.instrument import (
    AFTER_PREFIX,
    FIRST_AFTER_LINE,
    has_main,
    instrument,
)
from eduguard_desktop.engine.sandbox.model import MEMORY_BYTES, Run
from eduguard_desktop.engine.sandbox.toolchain import CC1, Outcome, TooBig, header_options, zig

STACK_BYTES = 16 * 2**20
_PREFIX = "eduguard-c-"
_ALWAYS = """
    -fno-gnu-inline-asm -disable-pragma-debug-crash -fgnuc-version=4.2.1 -ferror-limit 5
    -fno-caret-diagnostics -debug-info-kind=line-tables-only -fwrapv -D__STRICT_ANSI__
    -fsanitize=array-bounds,integer-divide-by-zero,vla-bound -fsanitize-recover=vla-bound
    -ftrivial-auto-var-init=pattern
    -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -emit-llvm -o - -x c
""".split()
SCHOOL = tuple(
    """
    -std=gnu17 -Wall -Wno-unused -Wunused-value -Wunused-comparison -Wno-main-return-type
    -Wno-deprecated-non-prototype -Wno-implicit-int -Wconditional-uninitialized -Wempty-body
    -Wno-error=implicit-function-declaration -Wno-error=int-conversion -Wno-error=return-mismatch
    -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types
    -Wno-error=parentheses
    -Werror=invalid-pp-token -fno-builtin-index
    """.split()
)
_DIAGNOSTIC = re.compile(r"^(?:<stdin>:(\d+):\d+|.*?): (warning|error|fatal error): (.*)", re.M)
_UNDECLARED = re.compile(r"undeclared (?:function|identifier)|unknown type name")
_ABSENT = re.compile(
    r"'((?:graphics|windows|dos|bios|process|threads|winsock2?|iostream|bits/stdc\+\+)"
    r"(?:\.h)?)' file not found"
)


@dataclass(frozen=True)
class Built:
    wasm: bytes | None
    report: Run
    """The warnings, and the error if there is no `wasm`."""


def build(source: str, afters: Sequence[str], stop: Event, dialect: Sequence[str]) -> Built:
    library = c_library.ensure(stop)
    try:
        with _scratch() as folder:
            ir, report = _translate(_joined(source, afters), dialect, folder, stop)
            if ir is None and afters and report.line is None:  # An unclosed brace shows up late.
                alone = _translate(_joined(source, ()), dialect, folder, stop)[1]
                report = alone if alone.error else report
            if ir is None:
                return Built(None, report)
            if not afters and not has_main(ir):
                return _failed(report, "undefined symbol: main")
            linked = _link(instrument(ir, len(afters)), library, folder, stop)
    except TooBig:
        return _failed(Run(), "the program is too big to compile")
    if linked.succeeded:
        return Built(linked.product, report)
    return _failed(report, *_link_failure(linked.log, source))


def _joined(source: str, afters: Sequence[str]) -> bytes:
    parts = [source.removeprefix("\ufeff"), f"\n#line {FIRST_AFTER_LINE}" if afters else ""]
    for number, body in enumerate(afters, 1):
        parts.append(f"int {AFTER_PREFIX}{number}(void) {{\n{body}\n;return 0; }}")
    return "\n".join(parts).encode(errors="replace")


def _translate(
    text: bytes, dialect: Sequence[str], folder: Path, stop: Event
) -> tuple[str | None, Run]:
    options = [*CC1, *header_options(folder), *_ALWAYS, *dialect]
    outcome = zig([*options, "-"], stop, text)
    if dialect == SCHOOL and (prototypes := _missing_prototypes(text, outcome.log)):
        text = prototypes + b"\n#line 1\n" + text
        outcome = zig([*options, "-"], stop, text)
    if _UNDECLARED.search(outcome.log) and dialect == SCHOOL:
        second = zig([*options, "-include", "forgiving.h", "-"], stop, text)
        clashes = re.search("conflicting types|redefinition|static declaration", second.log)
        outcome = second if second.succeeded or not (outcome.succeeded or clashes) else outcome
    return outcome.product.decode(errors="replace") if outcome.succeeded else None, _report(outcome)


def _missing_prototypes(text: bytes, log: str) -> bytes:
    """Older compilers let a `void` function be called above its definition."""
    names = [name.encode() for name in re.findall(r"undeclared function '(\w+)'", log)]
    late = [name for name in names if re.search(rb"(?m)^void\s+%b\s*\(" % name, text)]
    return b"".join(b"void %b();" % name for name in late)


def _report(outcome: Outcome) -> Run:
    found = [
        (int(n or 0), kind, text[:300].strip())
        for n, kind, text in _DIAGNOSTIC.findall(outcome.log)
    ]
    own = [(n, text) for n, kind, text in found if kind == "warning" and 0 < n < FIRST_AFTER_LINE]
    warnings = tuple(dict.fromkeys(own))[:20]
    if outcome.succeeded:
        return Run(warnings=warnings)
    errors = ((n, text) for n, kind, text in found if kind != "warning")
    number, message = next(errors, (0, "the program is too big to compile"))
    line = number if 0 < number < FIRST_AFTER_LINE else None
    if absent := _ABSENT.search(message):
        return Run(error="Unsupported", message=absent[1], line=line)
    return Run(error="CompileError", message=message, line=line, warnings=warnings)


def _link(ir: str, library: list[Path], folder: Path, stop: Event) -> Outcome:
    """The linker reads only files, so this object is all of the program that is ever on disk."""
    compiled = zig([*CC1, "-w", "-emit-obj", "-o", "-", "-x", "ir", "-"], stop, ir.encode())
    if not compiled.succeeded:
        return compiled
    (folder / "program.o").write_bytes(compiled.product)
    options = ["--no-entry", "--strip-all", "--stack-first", "-z", f"stack-size={STACK_BYTES}"]
    options += [f"--max-memory={MEMORY_BYTES >> 16 << 16}", "--threads=1", "--fatal-warnings"]
    options += ["--export=__stack_pointer", "--no-check-features"]
    return zig(["wasm-ld", *options, "-o", "-", folder / "program.o", *library], stop)


def _link_failure(log: str, source: str) -> tuple[str, int | None]:
    found = re.search(r"(?:undefined symbol|function signature mismatch): (\w+)", log)
    if not found:
        return (
            "the program is too big to compile" if "memory" in log else "it cannot be linked",
            None,
        )
    use = re.search(rf"\b{found[1]}\b", source)
    return found[0], source.count("\n", 0, use.start()) + 1 if use else None


def _failed(report: Run, message: str, line: int | None = None) -> Built:
    return Built(
        None, Run(error="CompileError", message=message, line=line, warnings=report.warnings)
    )


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name:
        yield Path(name)


def sweep() -> None:
    """Remove what a power cut left in the middle of a link."""
    for folder in Path(gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if abs(time.time() - folder.stat().st_mtime) > 120:
                shutil.rmtree(folder)
