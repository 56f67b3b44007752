"""What a written question holds. Each type uses some fields, and leaves the rest as they are."""

from enum import StrEnum, auto
from typing import Literal

import regex
from pydantic import BaseModel, ConfigDict

from eduguard_desktop.engine.authoring.written.kinds import Type

GAP_MARK = regex.compile(r"__\([a-z]\)__")


class _Plain(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Part(_Plain):
    """An option, an entry, or a typed answer that the teacher foresaw."""

    text: str = ""
    right: bool = False
    feedback: str = ""
    tolerance: str = ""
    """Of a number."""
    partner: str = ""
    """Or a group. With no `text`, it goes with no entry."""

    @property
    def is_empty(self) -> bool:
        return not (self.text + self.feedback + self.tolerance + self.partner).strip()


class Filling(StrEnum):
    TYPED = auto()
    CHOSEN = auto()
    NUMBER = auto()


class Gap(_Plain):
    filling: Filling = Filling.TYPED
    parts: tuple[Part, ...] = ()
    cased: bool = False


class Case(_Plain):
    """A test of a program."""

    typed: str = ""
    code: str = ""
    """Run after the learner's program."""
    expected: str = ""
    hidden: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.typed or self.code.strip() or self.expected.strip())


class Content(_Plain):
    type: Type
    text: str = ""
    """Marked up as a question's text is."""
    parts: tuple[Part, ...] = ()
    cased: bool = False
    gaps: tuple[Gap, ...] = ()
    """One for each `GAP_MARK` in `text`, in the order in which they stand there."""
    solution: str = ""
    """An essay's model answer, or a program's reference solution."""
    language: Literal["python", "c"] = "python"
    starter: str = ""
    tests: tuple[Case, ...] = ()
    echoes: bool = False
    """Whether Python's `input` prints each line that it reads."""
    feedback: str = ""
