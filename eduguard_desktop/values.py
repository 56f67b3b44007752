"""Frozen values that pass between the engine and whoever shows its work."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto


class Language(StrEnum):
    """Of the people, and not of their programs."""

    ENGLISH = "en"
    BANGLA = "bn"


class Mode(StrEnum):
    """The kinds of turn: a free question, and the four kinds of help with an item."""

    ASK = auto()
    REFORMULATE = auto()
    HINT = auto()
    REVEAL = auto()
    EXPLAIN = auto()


class Outcome(StrEnum):
    ANSWERED = auto()
    MARKED = auto()
    REFUSED = auto()
    DONE = auto()
    ERROR = auto()


class Reason(StrEnum):
    """Why a turn was refused."""

    NOT_ENROLLED = auto()
    NO_CONSENT = auto()
    BLANK = auto()
    TOO_LONG = auto()
    POLICY = auto()
    NO_EVIDENCE = auto()
    UNVERIFIED = auto()
    WITHHELD = auto()
    NOT_ATTEMPTED = auto()
    NOT_REVEALED = auto()
    ATTEMPT_FIRST = auto()


class Strategy(StrEnum):
    EXPLAIN = auto()
    HINT = auto()
    DEBUG = auto()
    CORRECT = auto()
    REFUSE = auto()


class Origin(StrEnum):
    MODEL = auto()
    COURSE = auto()
    TEACHER = auto()
    RUN = auto()
    FIXED = auto()


@dataclass(frozen=True)
class Source:
    """A cited passage. `block` is its place in the document, for the reader to open."""

    document: str
    section: str
    excerpt: str
    block: int
    page: int = 0
    """The page or slide that it starts on, from 1, in a file that has them."""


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
    item: str | None = None
    """The name of the item whose rules applied."""
    correct: bool | None = None
    answer_shown: bool | None = None
    first_s: float | None = None
    total_s: float | None = None

    @classmethod
    def fixed(cls, outcome: Outcome, text: str) -> Reply:
        return cls(outcome, (Said(text, Origin.FIXED),), origin=Origin.FIXED)

    @classmethod
    def refusal(cls, reason: Reason, text: str) -> Reply:
        return replace(cls.fixed(Outcome.REFUSED, text), reason=reason, strategy=Strategy.REFUSE)

    @property
    def text(self) -> str:
        text, after_code = "", False
        for part in self.parts:
            text += ("\n\n" if part.is_step or part.opens or after_code else " ") + part.text
            if after_code := bool(part.code):
                text += f"\n```\n{part.code}\n```"
        return text.strip()


type Event = Working | Said | Reply


type Answer = str | bool | list[str] | dict[str, str]
"""What a learner gives for an item, in the shape that its type takes."""


class Confidence(StrEnum):
    """How sure a learner says that they are of an answer, least first."""

    GUESSING = auto()
    FAIRLY_SURE = auto()
    CERTAIN = auto()


@dataclass(frozen=True)
class Attempt:
    id: str
    answer: Answer
    correct: bool | None
    """`None` for an essay, and while the item's key is withheld."""
    answer_shown: bool
    """Whether a reveal names this attempt or an earlier one."""
    at: datetime
    confidence: Confidence | None = None


@dataclass(frozen=True)
class History:
    """One learner's work on one item. It outlives the working log."""

    attempts: tuple[Attempt, ...] = ()
    hints: int = 0

    @property
    def revealed(self) -> bool:
        return any(attempt.answer_shown for attempt in self.attempts)

    @property
    def solved(self) -> bool:
        return any(attempt.correct for attempt in self.attempts)

    def after_reveal(self, index: int) -> bool:
        """Whether that attempt came after a reveal. The first one flagged came just before it."""
        return any(attempt.answer_shown for attempt in self.attempts[:index][-1:])

    @property
    def has_answer(self) -> bool:
        return self.revealed or self.solved

    @property
    def clean(self) -> bool:
        """Whether the first attempt was right. No reveal can come before that one."""
        return bool(self.attempts and self.attempts[0].correct)


@dataclass(frozen=True)
class LogEntry:
    """One turn in the working log."""

    at: datetime
    course: str
    mode: Mode
    item: str
    asked: str
    reply: str
    outcome: Outcome
    hint_depth: int
    seconds: float


@dataclass(frozen=True)
class Progress:
    """How far a long job is. A `total` of 0 means that its length is unknown."""

    text: str
    done: int = 0
    total: int = 0


type Report = Callable[[Progress], None]
"""Told of progress; it may raise `Cancelled` to end the job."""
