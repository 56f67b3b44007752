"""A course's items. Their keys are kept apart, and are had only by asking `Keys`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Rubric
from eduguard_desktop.engine.items.model import Key, Question


class Release(StrEnum):
    AFTER_ATTEMPT = auto()
    ON_RELEASE = auto()
    NEVER = auto()


@dataclass(frozen=True, eq=False)
class Item:
    name: str
    """Its name in its bank, or else its `place`."""
    place: str
    """`relative/path#N`."""
    id: str
    """What records name. It stays when a bank is reordered or moved."""
    revision: str
    question: Question[Any]
    topic: str = ""
    hints: tuple[str, ...] = ()
    release: Release = Release.AFTER_ATTEMPT
    rubric: Rubric = DEFAULT_RUBRIC

    @property
    def is_withheld(self) -> bool:
        return self.release is not Release.AFTER_ATTEMPT


class Keys:
    def __init__(self, by_id: Mapping[str, Key[Any]] | None = None) -> None:
        self._by_id = by_id or {}

    def resolve(self, item: Item) -> Key[Any]:
        return self._by_id[item.id]
