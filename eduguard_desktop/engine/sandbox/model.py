"""What goes into a sandbox, and what comes out."""

from dataclasses import dataclass
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict

OUTPUT_LIMIT, MEMORY_BYTES = 80_000, 128_000_000
_LACKING = (
    "EOFError",
    "FileNotFoundError",
    "ImportError",
    "ModuleNotFoundError",
    "OSError",
    "PermissionError",
    "Unsupported",
)


@dataclass(frozen=True)
class Input:
    """One way to run a program."""

    typed: str = ""
    after: str = ""
    """Code that then uses it: Python statements, or in C the body of a `main`."""


class Run(BaseModel):
    model_config = ConfigDict(frozen=True)

    output: str = ""
    stderr: str = ""
    value: str | None = None
    """The `repr` of the last statement, if it was an expression."""
    status: int = 0
    """What the program gave to `exit`, or returned from `main`."""
    error: str = ""
    """A Python exception's name, or one of the names for C in docs/running.md."""
    message: str = ""
    line: int | None = None
    """Where the error or the limit struck. Never a line of an `Input.after`."""
    warnings: tuple[tuple[int, str], ...] = ()
    """From the compiler: the line and the text."""
    starved: bool = False
    """Whether it asked for input when there was none left."""
    covered: tuple[int, ...] = ()
    """If watched: the lines that ran."""
    printed: tuple[tuple[int, int], ...] = ()
    """If watched: for each piece of `output` in turn, the line that wrote it and its length.

    The line is 0 for what an `Input.after` wrote itself.
    """
    limit: Literal["", "time", "output", "steps", "stopped", "crash"] = ""

    @property
    def inconclusive(self) -> bool:
        """Whether it ended on something that only the sandbox lacks: a keyboard, files, modules."""
        misspelt = self.message.startswith("cannot import name")
        return self.limit == "crash" or (self.error in _LACKING and not misspelt)


class Frame(BaseModel):
    model_config = ConfigDict(frozen=True)

    function: str
    """Empty for the program's top level."""
    variables: tuple[tuple[str, str], ...]
    """Each name with a short `repr`."""


class Step(BaseModel):
    model_config = ConfigDict(frozen=True)

    line: int | None
    """About to run; `None` in the last step of a program that has ended."""
    frames: tuple[Frame, ...]
    """The top level first."""
    output: str
    """The screen so far, with what was typed."""
    returned: str | None = None
    """If set, `line` has run, and its function is returning this."""

    @property
    def function(self) -> str:
        return self.frames[-1].function


class Trace(BaseModel):
    model_config = ConfigDict(frozen=True)

    steps: tuple[Step, ...] = ()
    run: Run


class Console(Protocol):
    """Called from threads other than the window's."""

    def write(self, text: str) -> None: ...

    def read_line(self) -> str | None:
        """Wait for a line, with or without its newline. `None` ends the input."""
