"""Runs inside the WebAssembly sandbox, which is sent this file's text. Standard library only."""

import ast
import builtins
import contextlib
import functools
import io
import json
import os
import reprlib
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, ModuleType
from typing import Any

PROGRAM, AFTER = "<program>", "<after>"
WANTS_A_LINE = "\0"
TOOL, MOST_FRAMES, MOST_VARIABLES = 4, 12, 30
monitoring, real_sleep = sys.monitoring, time.sleep
host_out, host_err = sys.stdout, sys.stderr
brief = reprlib.Repr(maxlevel=3, maxlist=20, maxtuple=20, maxset=20, maxdict=10, maxstring=60)

type Found = dict[str, Any]
type Compiled = tuple[CodeType, CodeType | None]


class Limit(BaseException):
    """Not an `Exception`, so that `except Exception` does not swallow it."""


def reach(limit: str, found: Found) -> None:
    if "limit" not in found:
        found |= {"limit": limit, "line": current_line() or None}
    raise Limit


def program_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        if frame.f_code.co_filename == PROGRAM:
            yield frame
        frame = frame.f_back


def current_line() -> int:
    return next((frame.f_lineno for frame in program_frames(sys._getframe())), 0)


class Screen(io.StringIO):
    def __init__(self, found: Found, most: int, watch: bool = False, live: bool = False) -> None:
        super().__init__()
        self.found, self.most, self.watch, self.live = found, most, watch, live
        self.pieces: list[list[int]] = []

    def write(self, text: str) -> int:
        kept = text[: self.most - self.tell()]
        super().write(kept)
        if self.live:
            host_out.write(clean(kept))
        if self.watch and kept:
            line = current_line()
            if not self.pieces or self.pieces[-1][0] != line:
                self.pieces.append([line, 0])
            self.pieces[-1][1] += len(kept)
        if len(kept) < len(text):
            reach("output", self.found)
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Programs call this to print Bangla on Windows."""


class Keyboard(io.TextIOBase):
    def __init__(self, next_line: Callable[[], str], found: Found, echo: Screen | None) -> None:
        self.next_line, self.found, self.echo = next_line, found, echo

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = self.next_line()
        if not line:
            self.found["starved"] = True
        elif self.echo:
            self.echo.write(line.removesuffix("\n") + "\n")
        return line

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))

    @functools.cached_property
    def buffer(self) -> io.BytesIO:
        return io.BytesIO(self.read().encode())


def system(command: str) -> int:
    """Lessons clear the screen this way."""
    if command not in ("cls", "clear", "pause"):
        raise OSError("other programs cannot be started")
    return 0


def ask_host(mailbox: str) -> str:
    """The host answers in the sandbox's own in-memory files, since it cannot be called and wait."""
    host_err.write(WANTS_A_LINE)
    while not os.access(mailbox, os.F_OK):
        real_sleep(0.02)
    with open(mailbox, encoding="utf-8") as file:  # noqa: PTH123
        line = file.read()
    os.remove(mailbox)  # noqa: PTH107
    return line


def clean(text: str) -> str:
    return text.encode(errors="replace").decode()


def prepare(code: str, name: str, found: Found) -> Compiled:
    """The statements, and apart from them the last one if it is an expression."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        tree = ast.parse(code.removeprefix("\ufeff"), name)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        body = compile(tree, name, "exec")
        end = (
            compile(ast.Expression(last.value), name, "eval")
            if isinstance(last, ast.Expr)
            else None
        )
    if name == PROGRAM:
        found["warnings"] = [(each.lineno, str(each.message)) for each in caught[:20]]
    return body, end


def execute(compiled: Compiled, names: Found) -> list[object]:
    """Gives the last expression's value, if there is one."""
    exec(compiled[0], names)
    return [eval(compiled[1], names)] if compiled[1] else []


def observe(compiled: Compiled, found: Found, watch: bool, budget: int) -> None:
    """Note the lines that run, and count loop turns and calls against `budget`."""

    def on_line(code: CodeType, line: int) -> object:
        found["covered"].add(line)
        return monitoring.DISABLE

    def on_step(*where: object) -> None:
        nonlocal budget
        budget -= 1
        if budget < 0:
            reach("time", found)

    events = monitoring.events
    monitoring.register_callback(TOOL, events.LINE, on_line)
    monitoring.register_callback(TOOL, events.JUMP, on_step)
    monitoring.register_callback(TOOL, events.PY_START, on_step)
    wanted = (events.LINE if watch else 0) | (events.JUMP | events.PY_START if budget else 0)
    codes = [code for code in compiled if code]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        monitoring.set_local_events(TOOL, code, wanted)
    monitoring.restart_events()


@contextlib.contextmanager
def ending(found: Found) -> Iterator[None]:
    """Notes how the program ended."""
    try:
        yield
    except SystemExit as leaving:
        found["status"] = leaving.code if isinstance(leaving.code, int) else int(bool(leaving.code))
        if isinstance(leaving.code, str):
            with contextlib.suppress(Limit):
                print(leaving.code, file=sys.stderr)
    except BaseException as error:
        if "limit" not in found:
            found |= describe(error)


def describe(error: BaseException) -> Found:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    message, line = str(error), lines[-1] if lines else None
    if isinstance(error, SyntaxError) and not lines:
        message, line = error.msg, error.lineno if error.filename == PROGRAM else None
    return {"error": type(error).__name__, "message": clean(message[:300]), "line": line}


def fresh_names() -> Found:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module)["__builtins__"] = builtins
    return vars(module)


def run(
    source: str,
    most: int,
    typed: str = "",
    after: str = "",
    setup: tuple[str, ...] = (),
    watch: bool = False,
    budget: int = 0,
    mailbox: str = "",
    stepper: Stepper | None = None,
    cache: dict[str, Compiled] | None = None,
) -> Found:
    names, cache = fresh_names(), {} if cache is None else cache
    time.sleep = real_sleep if mailbox else lambda seconds: None
    for statement in setup:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Screen({}, most), Screen({}, most)
        with contextlib.suppress(BaseException):
            execute(prepare(statement, AFTER, {}), names)
    found: Found = {"covered": set()}
    out, err = (Screen(found, most, watch, bool(mailbox)) for _ in range(2))
    next_line = (lambda: ask_host(mailbox)) if mailbox else io.StringIO(typed, None).readline
    sys.stdin = Keyboard(next_line, found, out if stepper else None)
    sys.stdout, sys.stderr = out, err
    with ending(found):
        program = cache[source] = cache.get(source) or prepare(source, PROGRAM, found)
        observe(program, found, watch, budget)
        with stepper.following(found, names, out) if stepper else contextlib.nullcontext():
            values = execute(program, names)
        if after:
            values = execute(prepare(after, AFTER, found), names)
        with contextlib.suppress(Exception):
            found["value"] = clean(repr(values[0])[: most if after else 500]) if values else None
    sys.stdout, sys.stderr = host_out, host_err
    screens = {"output": clean(out.getvalue()), "stderr": clean(err.getvalue())}
    return found | screens | {"covered": sorted(found["covered"]), "printed": out.pieces}


def run_many(sources: list[str], inputs: list[tuple[str, str]], most: int, budget: int) -> None:
    """Reports each source as it ends, so that one that kills the sandbox loses only itself."""
    for source in sources:
        runs: list[Found] = []
        cache: dict[str, Compiled] = {}
        for typed, after in inputs:
            ended = runs and "limit" in runs[-1]
            runs += (
                runs[-1:]
                if ended
                else [run(source, most, typed, after, (), False, budget, cache=cache)]
            )
        host_out.write(json.dumps(runs) + "\n")


class Stepper:
    def __init__(self, most: int) -> None:
        self.most = most
        self.steps: list[Found] = []

    @contextlib.contextmanager
    def following(self, found: Found, names: Found, out: Screen) -> Iterator[None]:
        raising = False

        def trace(frame: FrameType, event: str, value: object) -> Any:
            nonlocal raising
            if frame.f_code.co_filename != PROGRAM:
                return None
            returns = event == "return" and not raising and frame.f_code.co_name != "<module>"
            raising = event == "exception" or (raising and event == "return")
            if event == "line" or returns:
                if len(self.steps) >= self.most:
                    reach("steps", found)
                self.note(frame, names, out, short(value) if returns else None)
            return trace

        sys.settrace(trace)
        try:
            yield
        finally:
            sys.settrace(None)
        self.note(None, names, out, None)

    def note(self, frame: FrameType | None, names: Found, out: Screen, value: str | None) -> None:
        stack = list(program_frames(frame))
        calls = [each for each in stack if each.f_code.co_name != "<module>"][:MOST_FRAMES]
        # A comprehension at the top level keeps its variable in the frame.
        scopes = [("", {**names, **stack[-1].f_locals} if stack else names)]
        scopes += [(each.f_code.co_name, dict(each.f_locals)) for each in reversed(calls)]
        frames = [{"function": name, "variables": variables(scope)} for name, scope in scopes]
        line = frame.f_lineno if frame else None
        self.steps.append({"line": line, "frames": frames, "output": out.tell(), "returned": value})


def variables(scope: Found) -> list[tuple[str, str]]:
    shown = [
        (name, value)
        for name, value in scope.items()
        if not name.startswith(("__", ".")) and not isinstance(value, ModuleType)
        if not callable(value)
    ]
    return [(name, short(value)) for name, value in shown[:MOST_VARIABLES]]


def short(value: object) -> str:
    text = repr(value) if type(value) is dict and len(value) < 10 else brief.repr(value)
    return clean(text if len(text) <= 120 else text[:119] + "…")


def steps(source: str, most: int, typed: str, most_steps: int) -> Found:
    """Seeded, so that stepping again with one more line typed retraces the same path."""
    stepper = Stepper(most_steps)
    setup = ("__import__('random').seed(0)",) if "random" in source else ()
    return {"run": run(source, most, typed, setup=setup, stepper=stepper), "steps": stepper.steps}


vars(os)["system"] = system
monitoring.use_tool_id(TOOL, "harness")
with contextlib.suppress(OSError):
    os.chdir("/data")
