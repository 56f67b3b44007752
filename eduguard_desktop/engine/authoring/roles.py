"""What one file of a course turned out to be, and what the teacher is told of it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.course.model import Block
from eduguard_desktop.translation import tr


class Role(StrEnum):
    NOTES = auto()
    """It has `entries` too if it is a lesson with a quiz."""
    BANK = auto()
    HELD = auto()
    """It may hold answers, and stays out until the teacher includes it."""
    UNREADABLE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Filed:
    path: str
    role: Role
    reading: Reading = Reading(())
    """All that was extracted, whether or not it is in the course."""
    entries: tuple[Entry, ...] | None = None
    cause: str = ""
    """Why it is unreadable or is held, or would be held had it not been included."""
    included: Collection[str] = ()
    """`WHOLE`, and kinds of `Aside`."""
    stops_build: bool = False
    quiz: Collection[int] = ()
    """The places of the blocks that a lesson's `entries` were read from."""
    notice: str = ""
    """What the teacher should know of a file that is in the course."""

    @property
    def places(self) -> list[int]:
        """Of the blocks that are in the course's notes."""
        out = {at for at, aside in self.reading.asides.items() if aside not in self.included}
        every = range(len(self.reading.blocks) if self.role is Role.NOTES else 0)
        return [at for at in every if at not in out and at not in self.quiz]

    @property
    def notes(self) -> tuple[Block, ...]:
        return tuple(classify(self.reading.blocks[at] for at in self.places))

    def findings(self) -> Iterator[Finding]:
        def finding(concern: Concern, text: str) -> Finding:
            return Finding(concern, f"{self.path}: {text}", document=self.path)

        if self.role is Role.OTHER:
            text = tr("{name} was left out: it is not notes or a question bank.", name=self.path)
            yield Finding(Concern.LEFT_OUT, text, document=self.path)
        elif self.role is Role.UNREADABLE:
            yield finding(Concern.UNREADABLE, self.cause)
        elif self.role is Role.HELD and self.entries is None:
            yield finding(Concern.HELD, self.cause)
        elif self.role is Role.NOTES:
            held = set(self.reading.asides.values()) - set(self.included)
            yield from (finding(Concern.HELD, _held(aside)) for aside in Aside if aside in held)
        if self.notice:
            yield finding(Concern.LEFT_OUT, self.notice)
        yield from (finding(Concern.UNREADABLE, gap) for gap in self.reading.gaps)


def _held(aside: Aside) -> str:
    return {
        Aside.SPEAKER_NOTES: tr("Its speaker notes may hold answers, so they were left out."),
        Aside.HIDDEN_SLIDES: tr("Its hidden slides may hold answers, so they were left out."),
        Aside.HIDDEN_TEXT: tr("Its hidden text may hold answers, so it was left out."),
    }[aside]
