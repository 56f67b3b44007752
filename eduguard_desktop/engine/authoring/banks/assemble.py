"""Gives a course's questions their names, ids and settings, and parts them from their keys."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

import regex

from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.manifest import Manifest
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
    twin: "Placed | None" = None
    """The same question in the Bangla bank."""

    @property
    def place(self) -> str:
        return f"{self.path}#{self.label}"

    @property
    def both(self) -> tuple["Placed", ...]:
        return (self, self.twin) if self.twin else (self,)

    @property
    def names(self) -> list[tuple[str, str]]:
        """Its name and place, and then those of its twin."""
        return [(one.authored.name, one.place) for one in self.both]


def understand(banks: Mapping[str, Sequence[Entry]]) -> tuple[list[Placed], list[str]]:
    """The questions that can be used, and a message for each of the rest."""
    if sum(map(len, banks.values())) > MAX_QUESTIONS:
        largest = max(banks, key=lambda path: len(banks[path]))
        many = tr("The course has over {limit:,} questions.", limit=MAX_QUESTIONS)
        raise Problem(f"{largest}: {many}")
    placed, skipped = [], []
    for path, entries in banks.items():
        if not entries:
            skipped.append(tr("{name} was left out: it is a bank with no questions.", name=path))
        for number, entry in enumerate(entries, 1):
            try:
                placed.append(Placed(path, str(number), _authored(entry, path)))
            except Unusable as cause:
                skipped.append(left_out(f"{path}#{number}", entry.name, cause))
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


def items(
    placed: Sequence[Placed], manifest: Manifest, *, prefix: str = ""
) -> dict[Item, Key[Any]]:
    """Each item with its key, in order. `prefix` starts each id."""
    uses = Counter(name for one in placed for name in (one.authored.name, one.place))
    claims = Counter(name for one in placed for name in set(chain(*one.names)))
    taken: Counter[str] = Counter()
    made = {}
    for one in placed:
        name = one.authored.name if one.authored.name and uses[one.authored.name] == 1 else ""
        identity = prefix + (_digest(["name", name]) if name else _revision(one.authored.question))
        taken[identity] += 1
        suffix = f"-{taken[identity]}" if taken[identity] > 1 else ""
        item, key = _item(one, name or one.place, identity + suffix, manifest)
        aliases = (alias for alias in chain(*one.names[1:]) if alias and claims[alias] == 1)
        made[replace(item, aliases=tuple(aliases))] = key
    return made


def require_named(placed: Iterable[Placed], manifest: Manifest) -> None:
    """A mistyped name would leave an answer open that the teacher meant to withhold."""
    names = {name for one in placed for name in chain(*one.names) if name}
    if unknown := [name for name in manifest.items if name not in names]:
        raise Problem(tr("course.toml: no usable question is named “{name}”.", name=unknown[0]))


def _item(one: Placed, name: str, identity: str, manifest: Manifest) -> tuple[Item, Key[Any]]:
    authored, settings = one.authored, manifest.settings_for(*one.names)
    usual = manifest.rubric_for(*(twin.path for twin in one.both))
    item = Item(
        name=name,
        place=one.place,
        id=identity,
        revision=_revision(authored.question),
        question=authored.question.exact() if settings.exact else authored.question,
        topic=authored.topic,
        hints=(*authored.hints, *settings.hints),
        release=settings.release,
        rubric=usual if settings.rubric is None else settings.rubric,
    )
    return item, authored.key.exact() if settings.exact else authored.key


def _revision(question: Question[Any]) -> str:
    """Of what is on show, in no particular order, so that it says nothing of the key."""
    shown = [type(question).__name__, question.text, *sorted(question.parts)]
    if isinstance(question, Program):
        shown.append(question.starter)
        shown += (s for t in question.examples for s in (t.given.typed, t.given.after, t.expected))
    return _digest(shown)


def _digest(texts: list[str]) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
