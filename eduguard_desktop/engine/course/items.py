"""A course's items. Their keys are kept apart, and are had only by asking `Keys`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from eduguard_desktop.engine.course.prepared import Prepared
from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Rubric
from eduguard_desktop.engine.items.model import Key, Malformed, Question
from eduguard_desktop.translation import language
from eduguard_desktop.values import Answer, Language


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
    bangla: Question[Any] | None = None
    """Its twin, whose parts are in the same order as those of `question`."""
    aliases: tuple[str, ...] = ()
    """The place of its twin, and the twin's name if that is another."""
    prepared: Prepared = Prepared()

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.aliases, self.place, self.name)

    @property
    def shown(self) -> Question[Any]:
        """The question in the reader's language, if it has that."""
        return self.bangla if self.bangla and language() is Language.BANGLA else self.question

    def read(self, raw: object) -> Answer | None:
        """As `Question.read`, in either language. What was chosen is given in its English form."""
        answer: Answer | None
        try:
            answer = self.question.read(raw)
        except Malformed:
            if not self.bangla:
                raise
            answer = self.bangla.carried(self.bangla.read(raw), self.question)
        return answer

    def shown_answer(self, answer: Answer) -> Answer:
        """A stored answer, as one to `shown`."""
        carried: Answer = self.question.carried(answer, self.shown)
        return carried

    @property
    def is_withheld(self) -> bool:
        return self.release is not Release.AFTER_ATTEMPT


class Keys:
    def __init__(
        self,
        by_id: Mapping[str, Key[Any]] | None = None,
        twins: Mapping[str, Key[Any]] | None = None,
    ) -> None:
        self._by_id, self._twins = by_id or {}, twins or {}

    def has(self, item: Item) -> bool:
        """A lab PC has no key to a withheld item."""
        return item.id in self._by_id

    def resolve(self, item: Item) -> Key[Any]:
        return self._by_id[item.id]

    def bangla(self, item: Item) -> Key[Any] | None:
        """The key to `item.bangla`."""
        return self._twins.get(item.id)
