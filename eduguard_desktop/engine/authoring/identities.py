"""Keeps items' ids from one version of a course to the next.

An id is made from a question's name or wording, so it survives any insertion or reordering. This
carries it over a small rewording as well, or the giving of a name.
"""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz, process

from eduguard_desktop import paths
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.store import formats
from eduguard_desktop.store.files import write_whole

ALIKE = 90
"""The percentage of their characters that two wordings of one question share."""
MOST = 2000
"""With more questions than this both gone and new, it is another bank and not a corrected one."""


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
    return {fresh[a]: gone[b] for a, b in enumerate(best) if scores[a, b] and back[b] == a}


class Ledger(BaseModel):
    """What this PC last signed of one course."""

    version: int = formats.VERSION
    signed: int = 0
    """The course's version."""
    wordings: dict[str, str] = {}
    kept: dict[str, str] = {}
    """The ids that lab PCs know, where they differ from those that the questions now make."""

    @classmethod
    def of(cls, course_id: str) -> "Ledger":
        file = _file(course_id)
        try:
            ledger = cls.model_validate_json(file.read_bytes()) if file.exists() else cls()
        except ValidationError as error:
            raise formats.Damaged(file) from error
        if ledger.version > formats.VERSION:
            raise formats.TooNew(file)
        return ledger

    def following(self, course: Course, signed: int) -> "Ledger":
        now = wordings(course.items)
        was = {id: id for id in now if id in self.wordings} | reworded(self.wordings, now)
        kept = {id: self.kept.get(old, old) for id, old in was.items()}
        taken = set(kept.values())
        # A wording that comes back beside its own correction is a new item.
        kept |= {id: f"{id}-v{signed}" for id in now if id not in kept and id in taken}
        return Ledger(signed=signed, wordings=now, kept={a: b for a, b in kept.items() if a != b})

    def applied(self, course: Course) -> Course:
        moved = {item: replace(item, id=self.kept.get(item.id, item.id)) for item in course.items}
        every, keys = moved | {exercise: exercise for exercise in course.exercises}, course.keys
        own = {new.id: keys.resolve(old) for old, new in every.items() if keys.has(old)}
        twins = {new.id: key for old, new in every.items() if (key := keys.bangla(old))}
        return replace(course, items=tuple(moved.values()), keys=Keys(own, twins))

    def save(self, course_id: str) -> None:
        write_whole(_file(course_id), self.model_dump_json().encode())


def _file(course_id: str) -> Path:
    return paths.home() / "signed" / f"{hashlib.sha256(course_id.encode()).hexdigest()[:32]}.json"
