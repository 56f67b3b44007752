"""What the reader of each format gives."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from eduguard_desktop.engine.items.model import Made


class Format(Enum):
    GIFT = auto()
    AIKEN = auto()
    MOODLE_XML = auto()


@dataclass(frozen=True)
class Entry:
    """One question of a bank, found but not yet understood."""

    make: Callable[[], Made]
    """Raises `Unusable`."""
    name: str = ""
    category: str = ""
    hints: Callable[[], tuple[str, ...]] = tuple
