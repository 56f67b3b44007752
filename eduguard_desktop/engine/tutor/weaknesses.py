"""Chooses the topics that a learner most needs to revise. It reads marks, and never a key."""

from collections import Counter
from dataclasses import dataclass, replace

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Document, Form
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.tutor import exams, tracking
from eduguard_desktop.engine.tutor.facts import NOTES, Means
from eduguard_desktop.engine.tutor.helping import mistaken
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.values import History

TOPICS, MISSES = 3, 12
"""Topics in a session, and the latest wrong answers that are read for misconceptions."""
REVEAL, HINT, BELIEF, MOST = 2.0, 0.5, 2.0, 3
"""Weights, where a wrong attempt is 1, and the most attempts or hints that count on one item."""


@dataclass(frozen=True)
class Work:
    number: int
    """As the learner's list of questions has it."""
    item: Item
    history: History

    @property
    def is_done(self) -> bool:
        return self.history.solved and not self.history.revealed

    @property
    def trouble(self) -> float:
        history = self.history
        wrong = sum(attempt.correct is False for attempt in history.attempts)
        total = min(wrong, MOST) + REVEAL * history.revealed + HINT * min(history.hints, MOST)
        return total / 2 if self.is_done else total


@dataclass(frozen=True)
class Topic:
    name: str
    document: Document | None
    work: tuple[Work, ...] = ()
    beliefs: int = 0
    """Its misconceptions that the learner has not cleared."""

    @property
    def trouble(self) -> float:
        return sum(work.trouble for work in self.work) + BELIEF * self.beliefs

    @property
    def tried(self) -> float:
        return sum(bool(work.history.attempts) for work in self.work) / max(1, len(self.work))


def every_topic(means: Means) -> list[Topic]:
    """The banks' topics, each with its chapter, and then the chapters that have no questions."""
    progress = means.practice.progress() if means.practice else {}
    course, topics = means.retriever.course, list[Topic]()
    for name, items in course.numbered().items():
        work = tuple(Work(n, item, progress.get(item, History())) for n, item in items.items())
        topics.append(Topic(name, _chapter(work[0].item.topic, means), work))
    _note_misconceptions([work for topic in topics for work in topic.work], means)
    taken = {topic.document.path for topic in topics if topic.document}
    topics += [Topic(d.title, d) for d in course.listed if d.path not in taken]
    passages = (Lesson(each, means).passage for each in tracking.still_open(means))
    beliefs = Counter(passage.document for passage in passages if passage)
    return [replace(t, beliefs=beliefs[t.document.path] if t.document else 0) for t in topics]


def weakest(topics: list[Topic]) -> list[Topic]:
    """Where nothing has gone wrong, the least tried, in the course's order."""
    return sorted(topics, key=lambda topic: (-topic.trouble, topic.tried))[:TOPICS]


def named_in(text: str, topics: list[Topic], means: Means) -> list[Topic]:
    """By a chapter's number, by a topic's name, or else by a section's."""
    documents = list(means.retriever.course.listed)
    numbered = [documents[n - 1] for n in exams.chapters(text) if 0 < n <= len(documents)]
    own = exams.named(text)
    found = [topic for topic in topics if any(topic.document is each for each in numbered)]
    pairs = {term for term in terms(text) if " " in term}
    exact = [topic for topic in topics if pairs & set(terms(topic.name))]
    own -= {term for topic in exact for term in terms(topic.name)}
    found += [*exact, *(topic for topic in topics if own & set(terms(topic.name)))]
    return found or [topic for topic in topics if own & set(terms(_headings(topic)))]


def _headings(topic: Topic) -> str:
    blocks = topic.document.blocks if topic.document else ()
    return ". ".join(block.text for block in blocks if block.form is Form.HEADING)


def _chapter(topic: str, means: Means) -> Document | None:
    documents = means.retriever.course.documents
    titled = (d for d in documents.values() if d.title.casefold() == topic.casefold())
    found = means.retriever.search([topic], NOTES)[:1] if topic else []
    return next(titled, documents[found[0].document] if found else None)


def _note_misconceptions(every: list[Work], means: Means) -> None:
    """Marking analyses nothing, so wrong answers that got no hint are first read here."""
    known, unaided = set(tracking.stages(means)), replace(means, models=None)
    last = [(w.item, w.history.attempts[-1]) for w in every if w.history.attempts]
    missed = sorted((pair for pair in last if pair[1].correct is False), key=lambda p: p[1].at)
    found = (mistaken.behind(Case(item, unaided), miss.answer) for item, miss in missed[-MISSES:])
    for misconception in dict.fromkeys(found):
        if misconception and misconception not in known:
            tracking.note(misconception, tracking.Stage.SEEN, means)
