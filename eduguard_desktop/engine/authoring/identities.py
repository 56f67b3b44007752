"""Keeps items' ids from one version of a course to the next.

An id is made from a question's name or wording, so it survives any insertion or reordering. This
carries it over a small rewording as well, or the giving of a name.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz, process

from eduguard_desktop import paths
from eduguard_desktop.engine.authoring.banks.assemble import called
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import formats
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr

ALIKE = 90
"""The percentage of their characters that two wordings of one question share."""
MOST = 2000
"""With more questions than this both gone and new, it is another bank and not a corrected one."""

_SUMS = re.compile(r"\d+|[-+*/%<>=]+(?!\w)|[+*/%<>=]+")
"""A question with other numbers or operators is another question."""


def wordings(items: Iterable[Item]) -> dict[str, str]:
    """By id. They say nothing of the keys."""
    return {
        item.id: "\n".join([item.question.text, *sorted(item.question.parts)])[:1000]
        for item in items
    }


def reworded(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """From each new id to the one, now gone, that it rewords. Each is the other's best match."""
    gone, fresh = [id for id in old if id not in new], [id for id in new if id not in old]
    if not 0 < min(len(gone), len(fresh)) <= MOST:
        return {}
    texts = [new[id] for id in fresh], [old[id] for id in gone]
    scores = process.cdist(*texts, scorer=fuzz.ratio, score_cutoff=ALIKE)
    best, back = scores.argmax(axis=1), scores.argmax(axis=0)
    pairs = ((fresh[a], gone[b]) for a, b in enumerate(best) if scores[a, b] and back[b] == a)
    return {a: b for a, b in pairs if _SUMS.findall(new[a]) == _SUMS.findall(old[b])}


def _matched(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """From new ids to old: by wording first, since teachers renumber names, and then by id."""
    before, after = _by_wording(old), _by_wording(new)
    was = {id: before[text] for text, id in after.items() if text in before}
    claimed = set(was.values())
    was |= {id: id for id in new if id in old and id not in was and id not in claimed}
    claimed = set(was.values())
    gone = {id: text for id, text in old.items() if id not in claimed}
    return was | reworded(gone, {id: text for id, text in new.items() if id not in was})


def _by_wording(texts: Mapping[str, str]) -> dict[str, str]:
    uses = Counter(texts.values())
    return {text: id for id, text in texts.items() if uses[text] == 1}


class Ledger(BaseModel):
    """What this PC last signed of one course."""

    version: int = formats.VERSION
    signed: int = 0
    """The course's version."""
    wordings: dict[str, str] = {}
    """Also of questions that have since gone, and may come back."""
    kept: dict[str, str] = {}
    """The ids that lab PCs know, where they differ from those that the questions now make."""
    withheld: frozenset[str] = frozenset()
    releases: str = ""

    @classmethod
    def of(cls, course_id: str) -> Ledger:
        file = _file(course_id)
        try:
            ledger = cls.model_validate_json(file.read_bytes()) if file.exists() else cls()
        except ValidationError as error:
            raise formats.Damaged(file) from error
        if ledger.version > formats.VERSION:
            raise formats.TooNew(file)
        return ledger

    def following(self, course: Course, signed: int, releases: str) -> Ledger:
        """Raises `Problem` if an answer has come open although no release setting has changed."""
        now = wordings(course.items)
        was = _matched(self.wordings, now)
        for item in course.items if releases == self.releases else ():
            if was.get(item.id) in self.withheld and not item.is_withheld:
                raise _come_open(item)
        away = self.wordings.keys() - was.values() - now.keys()
        kept = {id: self.kept.get(old, old) for id, old in (was | {id: id for id in away}).items()}
        taken = {self.kept.get(id, id) for id in self.wordings}
        # A new question may make an id that lab PCs already know as another's.
        kept |= {id: f"{id}-v{signed}" for id in now if id not in kept and id in taken}
        return Ledger(
            signed=signed,
            wordings={id: self.wordings[id] for id in away} | now,
            kept={id: known for id, known in kept.items() if id != known},
            withheld=self.withheld & away | {i.id for i in course.items if i.is_withheld},
            releases=releases,
        )

    def applied(self, course: Course) -> Course:
        moved = {item: replace(item, id=self.kept.get(item.id, item.id)) for item in course.items}
        every, keys = moved | {exercise: exercise for exercise in course.exercises}, course.keys
        own = {new.id: keys.resolve(old) for old, new in every.items() if keys.has(old)}
        twins = {new.id: key for old, new in every.items() if (key := keys.bangla(old))}
        return replace(course, items=tuple(moved.values()), keys=Keys(own, twins))

    def save(self, course_id: str) -> None:
        write_whole(_file(course_id), self.model_dump_json().encode())


def _come_open(item: Item) -> Problem:
    text = tr(
        "The answer to question {which} was held back in the last version, and would now go to lab "
        "PCs, since the question has moved or been renamed. Set its release as you want it.",
        which=called(item.place, item.name),
    )
    return Problem(text)


def _file(course_id: str) -> Path:
    return paths.home() / "signed" / f"{hashlib.sha256(course_id.encode()).hexdigest()[:32]}.json"
