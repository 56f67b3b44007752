"""Frozen values that pass between the engine and whoever shows its work."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto


class Outcome(StrEnum):
    ANSWERED = auto()
    REFUSED = auto()
    DONE = auto()
    ERROR = auto()


class Reason(StrEnum):
    """Why a turn was refused."""

    NO_CONSENT = auto()
    BLANK = auto()
    TOO_LONG = auto()
    POLICY = auto()
    NO_EVIDENCE = auto()
    UNVERIFIED = auto()


class Strategy(StrEnum):
    EXPLAIN = auto()
    HINT = auto()
    DEBUG = auto()
    CORRECT = auto()
    REFUSE = auto()


class Origin(StrEnum):
    MODEL = auto()
    COURSE = auto()
    RUN = auto()
    FIXED = auto()


@dataclass(frozen=True)
class Source:
    """A cited passage. `block` is its place in the document, for the reader to open."""

    document: str
    section: str
    excerpt: str
    block: int


@dataclass(frozen=True)
class Working:
    """Event: what the tutor is doing now."""

    text: str


@dataclass(frozen=True)
class Said:
    """Event: a piece of the reply that has passed its checks and is never taken back.

    Inline code is in backticks and `code` follows the text as a block; nothing else is markup.
    """

    text: str
    origin: Origin
    code: str = ""
    is_step: bool = False
    opens: bool = False
    """Whether it starts a paragraph."""


@dataclass(frozen=True)
class Reply:
    """Event: the end of a turn. `parts` are the `Said` events that came before it."""

    outcome: Outcome
    parts: tuple[Said, ...] = ()
    reason: Reason | None = None
    strategy: Strategy | None = None
    origin: Origin | None = None
    sources: tuple[Source, ...] = ()
    lines: tuple[int, ...] = ()
    first_s: float | None = None
    total_s: float | None = None

    @property
    def text(self) -> str:
        text, after_code = "", False
        for part in self.parts:
            text += ("\n\n" if part.is_step or part.opens or after_code else " ") + part.text
            if after_code := bool(part.code):
                text += f"\n```\n{part.code}\n```"
        return text.strip()


type Event = Working | Said | Reply


@dataclass(frozen=True)
class Progress:
    """How far a long job is. A `total` of 0 means that its length is unknown."""

    text: str
    done: int = 0
    total: int = 0


type Report = Callable[[Progress], None]
"""Told of progress; it may raise `Cancelled` to end the job."""
