"""A course's questions as the learner knows them: by number, topic and state."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.items import wording
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.values import History

OPENING = 90
"""Characters of a question that a list shows."""


@dataclass(frozen=True)
class Entry:
    """An item's name in its bank can hint at its answer, so only its number is shown."""

    number: int
    topic: str
    heading: str
    """The topic as it is shown."""
    item: Item

    @property
    def title(self) -> str:
        return tr("Question {number} · {topic}", number=self.number, topic=self.heading)

    @property
    def opening(self) -> str:
        """Its first words."""
        words = " ".join(wording.bare(self.item.shown.text).split())
        return words if len(words) <= OPENING else f"{words[:OPENING]}…"


class Outline:
    def __init__(self, course: Course | None = None) -> None:
        self.topics = dict(_topics(course)) if course else {}
        self.entries = [entry for entries in self.topics.values() for entry in entries]


def _topics(course: Course) -> Iterator[tuple[str, list[Entry]]]:
    for name, items in course.numbered().items():
        is_named = any(item.topic for item in items.values())
        heading = Live(course.worded, name) if is_named else tr("General")
        yield name, [Entry(number, name, heading, item) for number, item in items.items()]


class State(Enum):
    NOT_TRIED = auto()
    TRIED = auto()
    RIGHT_FIRST_TIME = auto()
    RIGHT = auto()
    ANSWER_SHOWN = auto()

    @classmethod
    def of(cls, history: History) -> State:
        """A right answer that was copied from a reveal does not count as right."""
        if history.clean:
            return cls.RIGHT_FIRST_TIME
        if any(a.correct and not history.after_reveal(n) for n, a in enumerate(history.attempts)):
            return cls.RIGHT
        if history.revealed:
            return cls.ANSWER_SHOWN
        return cls.TRIED if history.attempts else cls.NOT_TRIED

    @property
    def words(self) -> str:
        match self:
            case State.NOT_TRIED:
                return tr("○ not tried")
            case State.TRIED:
                return tr("◐ tried")
            case State.RIGHT_FIRST_TIME:
                return tr("★ right first time")
            case State.RIGHT:
                return tr("✓ right")
            case State.ANSWER_SHOWN:
                return tr("◆ answer shown")
