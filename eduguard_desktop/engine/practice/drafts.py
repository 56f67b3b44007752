"""Work that a learner has typed but not sent, kept in their own file."""

from dataclasses import dataclass
from threading import Lock
from typing import Self

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school.learner import Learner


@dataclass(frozen=True)
class Place:
    """What a draft is a draft of."""

    course: str
    item: str

    @classmethod
    def answer(cls, course: Course, item: Item) -> Self:
        return cls(course.id, item.id)

    @classmethod
    def scratch(cls, language: str) -> Self:
        """The learner's own program in that language, which belongs to no course."""
        return cls("", language)


class Drafts:
    """`note` never waits for the disk, and `save` is safe from any thread."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._saving = learner, Lock()
        self._latest: dict[Place, str] = {}
        self._saved: dict[Place, str] = {}

    def read(self, place: Place) -> str | None:
        if place in self._latest:
            return self._latest[place]
        return self._learner.draft(place.course, place.item)

    def note(self, place: Place, text: str) -> None:
        self._latest[place] = text

    def save(self) -> None:
        """A draft that cannot be written is tried again the next time."""
        with self._saving:
            for place, text in self._latest.copy().items():
                if self._saved.get(place) != text:
                    self._learner.set_draft(place.course, place.item, text)
                    self._saved[place] = text
