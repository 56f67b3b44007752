"""Puts help through the tutor's own guard, for a reader of each language, with no learner there."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Event

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.guard.leak import Leak, LeakGuard, asserted
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.tutor.boundary import Boundary
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.engine.tutor.voice import Voice
from eduguard_desktop.values import Language, Origin, Said

type Parts = Sequence[Said]


@dataclass(frozen=True)
class Stage:
    """A course with the tutor's means. Its index is built when it is first needed."""

    course: Course
    models: Models | None
    sandboxes: Sandboxes
    index: Retriever | None = None

    @cached_property
    def retriever(self) -> Retriever:
        return self.index or Retriever(self.course)

    @cached_property
    def bounded(self) -> Models | None:
        return self.models and Boundary(self.models, "", self.retriever)

    def case(self, item: Item, language: Language = Language.ENGLISH) -> Case:
        voice = Voice(self.course.twins, language)
        return Case(item, Means(self.retriever, self.bounded, self.sandboxes, voice=voice))

    def leak(self, item: Item, parts: Parts, earlier: Sequence[Parts]) -> Leak | None:
        """On top of the `earlier` hints. The guard for a reader of Bangla reads the English too."""
        return guard_after(self.case(item, Language.BANGLA), earlier).leak(parts)


@contextmanager
def staged(course: Course, models: Models | None, stop: Event | None = None) -> Iterator[Stage]:
    with closing(Sandboxes(stop or Event())) as sandboxes:
        yield Stage(course, models, sandboxes)


def guard_after(case: Case, earlier: Sequence[Parts]) -> LeakGuard:
    """As it stands for a learner who has had those hints."""
    return guard_for(case, [Said(text, Origin.COURSE) for text in map(asserted, earlier) if text])


def essence(course: Course, item: Item) -> object:
    """All of an item that its guard goes by, in a form that prints the same at every build."""
    keys = (course.keys.resolve(item), course.keys.bangla(item))
    return item.question, item.bangla, [key and replace(key, remark="", remarks={}) for key in keys]
