"""Withholds whatever would open the answer to a question that its teacher withheld."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from eduguard_desktop.engine.authoring.banks.assemble import Placed, called, revision
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.twins import files
from eduguard_desktop.engine.course.items import Item, Release
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Key
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.translation import tr

TELLING = 25
"""Characters from which a question's text, found in an exercise, is that exercise."""

type Items = Mapping[Item, Key[Any]]


def closed(
    items: Items, placed: Sequence[Placed], banks: Iterable[str], chosen: Manifest
) -> tuple[Items, list[Finding]]:
    """A copy of a withheld question is withheld too. So is a Bangla question with no twin, in a
    bank that is named as the translation of one that withholds anything."""
    written = {one.id: one for one in placed}
    copies: dict[str, Release] = {}
    originals: defaultdict[str, dict[str, Release]] = defaultdict(dict)
    for path in banks:
        if path in chosen.topics and chosen.release_for(path) is not Release.AFTER_ATTEMPT:
            originals[files.unmarked(path)][path] = chosen.release_for(path)
    for item in (item for item in items if item.is_withheld):
        one = written[item.id]
        copies |= {revision(twin.authored.question): item.release for twin in one.both}
        originals[files.unmarked(one.path)][one.path] = item.release

    def release_of(one: Placed) -> Release | None:
        found = [copies.get(revision(twin.authored.question)) for twin in one.both]
        if one.twin is None and has_bangla(one.authored.question.prose):
            others = originals[files.unmarked(one.path)]
            found += (release for path, release in others.items() if path != one.path)
        return next(filter(None, found), None)

    made, findings = {}, []
    for item, key in items.items():
        if originals and not item.is_withheld and (release := release_of(written[item.id])):
            item = replace(item, release=release)
            findings.append(_finding(item))
        made[replace(item, question=item.question.withheld()) if item.is_withheld else item] = key
    return made, findings


def closed_exercises(exercises: Items, items: Iterable[Item]) -> Items:
    """The solution to an exercise that sets a withheld question stays off lab PCs."""
    asked = {wording.folded(item.question.text) for item in items if item.is_withheld}
    telling = [text for text in asked if len(text) >= TELLING]

    def shut(exercise: Item) -> Item:
        text = wording.folded(exercise.question.text) if telling else ""
        is_same = any(question in text for question in telling)
        return replace(exercise, release=Release.NEVER) if is_same else exercise

    return {shut(exercise): key for exercise, key in exercises.items()}


def _finding(item: Item) -> Finding:
    text = tr(
        "The answer to question {which} is held back, since it copies or may translate a question "
        "whose answer you hold back.",
        which=called(item.place, item.name),
    )
    return Finding(Concern.HELD, text, item.id)
