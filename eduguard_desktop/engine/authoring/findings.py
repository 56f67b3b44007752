"""What the check before signing can tell a teacher."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Concern(StrEnum):
    UNCOVERED = auto()
    PASSAGE_LEAKS = auto()
    HINT_LEAKS = auto()
    KEY_FAULT = auto()
    UNREADABLE = auto()
    HELD = auto()
    LEFT_OUT = auto()
    SETTING = auto()


@dataclass(frozen=True)
class Finding:
    concern: Concern
    text: str
    """Whole sentences that name the item or the file, the cause, and what to do."""
    item: str = ""
    """The item's id."""
    document: str = ""
    block: int = 0
