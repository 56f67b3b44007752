"""What the reader of each format gives."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from eduguard_desktop.engine.items.model import Made, Unusable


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
    where: str = ""
    """How the teacher finds it in the file, such as "row 7", where its count does not tell."""


def category_of(title: str) -> str:
    """A heading as an entry's category, in which a single slash would start a subcategory."""
    return " ".join(title.replace("`", "").split()).replace("/", "//")


def refused(cause: str) -> Callable[[], Made]:
    """The `make` of an entry that cannot be used."""

    def make() -> Made:
        raise Unusable(cause)

    return make
