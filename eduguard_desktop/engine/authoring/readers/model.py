"""What every reader gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from eduguard_desktop.engine.course.model import Block
from eduguard_desktop.errors import Problem


class Unreadable(Problem):
    """A file gives no text. The message is whole sentences on why and what to do, and does not
    name the file."""


class Aside(StrEnum):
    """A part of a file that its audience does not see, and that may therefore hold answers."""

    SPEAKER_NOTES = auto()
    HIDDEN_SLIDES = auto()
    HIDDEN_TEXT = auto()


@dataclass(frozen=True)
class Reading:
    blocks: tuple[Block, ...]
    """In reading order, asides included."""
    asides: Mapping[int, Aside] = field(default_factory=dict)
    """By their places in `blocks`."""
    gaps: tuple[str, ...] = ()
    """A sentence for each page or run of pages that gave no readable text, with the cause."""
