"""Gives a course's questions their names, ids and settings, and parts them from their keys."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

import regex

from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import BY_ID, Manifest
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.items.model import Authored, Key, Question, Unusable
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_QUESTIONS = 10_000


@dataclass(frozen=True)
class Placed:
    path: str
    label: str
    """What follows the `#` in its place."""
    authored: Authored
    twin: Placed | None = None
    """The same question in the Bangla bank."""
    id: str = ""
    """Its item's, once `identified` has given it one."""
    where: str = ""
    """Its row or number as the teacher sees it, in a bank that has those."""

    @property
    def place(self) -> str:
        return f"{self.path}#{self.label}"

    @property
    def both(self) -> tuple[Placed, ...]:
        return (self, self.twin) if self.twin else (self,)

    @property
    def names(self) -> list[tuple[str, ...]]:
        """Its name, place and id, and then the name and place of its twin."""
        own, *twin = [(one.authored.name, one.place) for one in self.both]
        return [(*own, BY_ID + self.id), *twin]


def understand(banks: Mapping[str, Sequence[Entry]]) -> tuple[list[Placed], list[Finding]]:
    """The questions that can be used, and a message for each of the rest."""
    if sum(map(len, banks.values())) > MAX_QUESTIONS:
        largest = max(banks, key=lambda path: len(banks[path]))
        many = tr("The course has over {limit:,} questions.", limit=MAX_QUESTIONS)
        raise Problem(f"{largest}: {many}")
    placed, skipped = [], []
    for path, entries in banks.items():
        if not entries:
            text = tr("{name} was left out: it is a bank with no questions.", name=path)
            skipped.append(Finding(Concern.LEFT_OUT, text, document=path))
        for number, entry in enumerate(entries, 1):
            try:
                placed.append(Placed(path, str(number), _authored(entry, path), where=entry.where))
            except Unusable as cause:
                text = _left_out_of(path, number, entry, cause)
                skipped.append(Finding(Concern.LEFT_OUT, text, document=path))
    return placed, skipped


def _authored(entry: Entry, path: str) -> Authored:
    topic = _last_part(entry.category) or PurePosixPath(path).stem.removesuffix(".gift")
    return Authored(*entry.make(), entry.name, topic, entry.hints())


def _last_part(category: str) -> str:
    """Moodle doubles a slash that is part of a name."""
    last = regex.split(r"(?<!/)/(?!/)", category.strip().rstrip("/"))[-1].replace("//", "/").strip()
    return "" if regex.fullmatch(r"\$\w+\$|top", last) else last


def called(place: str, name: str) -> str:
    return place if name in ("", place) else f"{place} (“{name[:80]}”)"


def left_out(place: str, name: str, cause: Unusable) -> str:
    return tr("Question {which} was left out: {cause}.", which=called(place, name), cause=cause)


def _left_out_of(path: str, number: int, entry: Entry, cause: Unusable) -> str:
    if not entry.where:
        return left_out(f"{path}#{number}", entry.name, cause)
    which = called(entry.where, entry.name)
    return tr("In {bank}, {which} was left out: {cause}.", bank=path, which=which, cause=cause)


def identified(placed: Sequence[Placed], prefix: str = "") -> list[Placed]:
    """Each with an id that starts with `prefix`: from its name, or else from what it shows."""
    taken: Counter[str] = Counter()
    made = []
    for one, name in zip(placed, _unique_names(placed), strict=True):
        identity = prefix + (_digest(["name", name]) if name else revision(one.authored.question))
        taken[identity] += 1
        suffix = f"-{taken[identity]}" if taken[identity] > 1 else ""
        made.append(replace(one, id=identity + suffix))
    return made


def items(placed: Sequence[Placed], manifest: Manifest) -> dict[Item, Key[Any]]:
    """Each item with its key, in order."""
    claims = Counter(name for one in placed for name in set(chain(*one.names)))
    made = {}
    for one, name in zip(placed, _unique_names(placed), strict=True):
        item, key = _item(one, name or one.place, manifest)
        aliases = (alias for alias in chain(*one.names[1:]) if alias and claims[alias] == 1)
        made[replace(item, aliases=tuple(aliases))] = key
    return made


def _unique_names(placed: Sequence[Placed]) -> list[str]:
    uses = Counter(name for one in placed for name in (one.authored.name, one.place))
    return [one.authored.name if uses[one.authored.name] == 1 else "" for one in placed]


def _item(one: Placed, name: str, manifest: Manifest) -> tuple[Item, Key[Any]]:
    authored, settings = one.authored, manifest.settings_for(*one.names)
    paths, topics = [twin.path for twin in one.both], [twin.authored.topic for twin in one.both]
    usual = manifest.rubric_for(*paths, topics=topics)
    item = Item(
        name=name,
        place=one.place,
        id=one.id,
        revision=revision(authored.question),
        question=authored.question.exact() if settings.exact else authored.question,
        topic=authored.topic,
        hints=settings.hints if settings.replace_hints else (*authored.hints, *settings.hints),
        release=settings.release or manifest.release_for(*paths, topics=topics),
        rubric=usual if settings.rubric is None else settings.rubric,
    )
    return item, authored.key.exact() if settings.exact else authored.key


def revision(question: Question[Any]) -> str:
    """Of what is on show, in no particular order, so that it says nothing of the key."""
    shown = [type(question).__name__, question.text, *sorted(question.parts)]
    if isinstance(question, Program):
        shown.append(question.starter)
        shown += (s for t in question.examples for s in (t.given.typed, t.given.after, t.expected))
    return _digest(shown)


def _digest(texts: list[str]) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
