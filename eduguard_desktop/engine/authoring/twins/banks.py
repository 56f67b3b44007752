"""Finds each question's twin in the Bangla bank."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from eduguard_desktop.engine.authoring.banks.assemble import Placed, left_out
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.translation import tr


def joined(
    placed: Sequence[Placed], paths: Mapping[str, str], sizes: Mapping[str, int]
) -> tuple[list[Placed], list[Finding]]:
    """The questions, with twins moved into their English ones, and a message for each left out.

    `paths` leads from English banks to their twins, and `sizes` counts unusable questions too.
    """
    banks: dict[str, list[Placed]] = {path: [] for path in sizes}
    for one in placed:
        banks[one.path].append(one)
    skipped: list[Finding] = []
    for english, bangla in paths.items():
        own, other = banks[english], banks.pop(bangla)
        twins = _twins(own, other, sizes[english] == sizes[bangla])
        banks[english] = [replace(one, twin=twins.get(one.label)) for one in own]
        taken = {twin.label for twin in twins.values()}
        rest = [one for one in other if one.label not in taken]
        if len(twins) == len(own):
            banks[english] += rest
        else:  # Any may be a twin, and as an item of its own could open a withheld answer.
            skipped += [_unplaced(one, english) for one in rest]
    return [one for bank in banks.values() for one in bank], skipped


def _twins(own: Sequence[Placed], other: Sequence[Placed], as_many: bool) -> dict[str, Placed]:
    """By each English question's label: by name, and else by position if the banks run in step."""
    named = _named(other)
    twins = {one.label: named[name] for name, one in _named(own).items() if name in named}
    placed = {one.label: one for one in other}
    free = placed.keys() - twins.keys()
    rest = [(one, placed[one.label]) for one in own if one.label in free]
    in_step = as_many and all(label == twin.label for label, twin in twins.items())
    if in_step and all(type(a.authored.question) is type(b.authored.question) for a, b in rest):
        twins |= {one.label: twin for one, twin in rest}
    return twins


def _named(bank: Sequence[Placed]) -> dict[str, Placed]:
    uses = Counter(one.authored.name for one in bank)
    return {name: one for one in bank if (name := one.authored.name) and uses[name] == 1}


def _unplaced(one: Placed, english: str) -> Finding:
    cause = tr("its twin in {bank} was not found. Give the two the same name", bank=english)
    text = left_out(one.place, one.authored.name, Unusable(cause))
    return Finding(Concern.LEFT_OUT, text, document=one.path)
