"""Plans a revision session: what to read again, what to practise, and what to predict."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from eduguard_desktop.engine.course.model import Document, Form, Kind
from eduguard_desktop.engine.course.rubric import Label, may_explain
from eduguard_desktop.engine.diagnosis.misconceptions import every
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.tutor import predicting, steps, tracking
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import notes
from eduguard_desktop.engine.tutor.lessons import Lesson, is_an_item
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.steps import Step
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.engine.tutor.weaknesses import Topic
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Source

STEPS, QUESTIONS, SECTIONS, LISTINGS = 5, 3, 2, 8


class Plan:
    def __init__(self, topics: list[Topic], wanted: frozenset[str], means: Means) -> None:
        """`wanted` are the terms that the learner asked for."""
        self._topics, self._means = topics, means
        past = tracking.stages(means)

        def urgency(lesson: Lesson) -> tuple[int, bool]:
            stages = past.get(lesson.misconception)
            stage = 1 if not stages else 2 if stages[-1] is Stage.CLEARED else 0
            return stage, not wanted & set(terms(lesson.misconception.about))

        lessons = (Lesson(each, means) for each in every(means.retriever.course.language))
        self._lessons = sorted(lessons, key=urgency)

    @property
    def parts(self) -> list[Said]:
        return [Said(self._line(topic), Origin.FIXED, opens=True) for topic in self._topics]

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(dict.fromkeys(s for topic in self._topics for s in self._sections(topic)))

    def steps(self, memory: Memory) -> list[Step]:
        """From each topic in turn."""
        each = [self._steps(topic.document, memory) for topic in self._topics if topic.document]
        found: dict[str, Step] = {}
        for step in filter(None, chain.from_iterable(zip_longest(*each))):
            found.setdefault(step.code, step)
            if len(found) == STEPS:
                break
        return list(found.values())

    def _line(self, topic: Topic) -> str:
        sections = ", ".join(f"“{source.section}”" for source in self._sections(topic))
        left = sorted((w for w in topic.work if not w.is_done), key=lambda work: -work.trouble)
        numbers = ", ".join(map(str, sorted(work.number for work in left[:QUESTIONS])))
        said = [
            tr("{topic}: {reason}", topic=topic.name, reason=_reason(topic)),
            tr("Read {sections}.", sections=sections) if sections else "",
            tr("Practice questions: {numbers}.", numbers=numbers) if numbers else "",
        ]
        return " ".join(filter(None, said))

    def _sections(self, topic: Topic) -> list[Source]:
        """Never chosen by an item, since a section's name can be its answer."""
        if (document := topic.document) is None:
            return []
        cited = [lesson.passage for lesson in self._on(document) if lesson.passage]
        course = self._means.retriever.course
        own = [p for p in course.passages if p.document == document.path and p.kind is Kind.PROSE]
        places = (notes.place(self._means, [passage]) for passage in [*cited, *own])
        return list(dict.fromkeys(filter(None, places)))[:SECTIONS]

    def _on(self, document: Document) -> list[Lesson]:
        return [e for e in self._lessons if e.passage and e.passage.document == document.path]

    def _steps(self, document: Document, memory: Memory) -> Iterator[Step | None]:
        """On the catalog's programs, and after those on the chapter's own listings."""
        for lesson in self._on(document):
            if lesson.misconception.check not in memory.predicted:
                yield from filter(
                    None, [predicting.step_on(lesson, lesson.misconception.check, memory, "")]
                )
        course, rubric = self._means.retriever.course, document.rubric
        if course.language != "python" or not may_explain(rubric):
            return
        listings = (b.text for b in document.blocks if b.form is Form.CODE and b.kind is Kind.CODE)
        for listing in islice(listings, LISTINGS if Label.EXAMPLE_ALLOWED in rubric else 0):
            for step in steps.predictions(self._means.sandbox, "", listing, None, ""):
                if step.code not in memory.predicted and not is_an_item(step.code, course):
                    yield step


def _reason(topic: Topic) -> str:
    if any(work.trouble for work in topic.work):
        return tr("some of its questions gave you trouble.")
    if topic.beliefs:
        return tr("there is a mix-up here to clear.")
    return tr("it has gone well so far.") if topic.tried else tr("you have not practised it yet.")
