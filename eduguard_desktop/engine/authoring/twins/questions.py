"""Gives each item its Bangla twin, if the two agree, and pairs what the teacher wrote on them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from eduguard_desktop.engine.authoring import predictions
from eduguard_desktop.engine.authoring.banks.assemble import Placed, called
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.twins import texts
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.items import twins, wording
from eduguard_desktop.engine.items.model import Authored, Key, Paired, Unusable
from eduguard_desktop.engine.items.short import ShortKey
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.translation import tr


@dataclass
class Twinned:
    items: dict[Item, Key[Any]] = field(default_factory=dict)
    keys: dict[str, Key[Any]] = field(default_factory=dict)
    """The twins', by their items' ids."""
    phrases: list[tuple[str, str]] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)


def twinned(
    items: Mapping[Item, Key[Any]], placed: Sequence[Placed], manifest: Manifest
) -> Twinned:
    """`items` were made from `placed`, and have their whole keys."""
    made, written = Twinned(), {one.place: one for one in placed}
    for item, key in items.items():
        one = written[item.place]
        try:
            paired = _paired(item, key, one.twin.authored) if one.twin else None
        except Unusable as cause:
            paired = None
            made.notices.append(Finding(Concern.LEFT_OUT, _disagreement(item, cause), item.id))
        if not (paired and one.twin):
            made.items[item] = key
            continue
        made.items[replace(item, bangla=paired.twin)] = paired.key
        made.keys[item.id] = paired.twin_key
        wholes = [*_texts(item, paired, one, one.twin), *manifest.twin_hints(*one.names)]
        made.phrases += [pair for whole in wholes for pair in texts.by_piece(*whole).items()]
    return made


def _paired(item: Item, key: Key[Any], twin: Authored) -> Paired:
    if type(item.question) is not type(twin.question):
        raise Unusable(tr("the two are of different types"))
    twins.require_same_code(item.question.text, twin.question.text)
    twin_key = twin.key
    if isinstance(key, ShortKey) and predictions.wants_key(twin_key):
        twin_key = replace(key, remark=twin_key.remark, remarks=twin_key.remarks)
    return key.paired(item.question, twin.question, twin_key)


def _disagreement(item: Item, cause: Unusable) -> str:
    which = called(item.place, item.name)
    return tr("The Bangla of question {which} was left out: {cause}.", which=which, cause=cause)


def _texts(item: Item, paired: Paired, own: Placed, twin: Placed) -> Iterator[tuple[str, str]]:
    """Of a withheld item, nothing that comes from its key, since these go to lab PCs."""
    yield item.question.text, paired.twin.text
    shown = item.question.parts if item.is_withheld else paired.words
    yield from (pair for pair in paired.words.items() if pair[0] in shown)
    if has_bangla(twin.authored.topic):
        yield item.topic, twin.authored.topic
    if len(own.authored.hints) == len(twin.authored.hints):
        yield from zip(own.authored.hints, twin.authored.hints, strict=True)
    if not item.is_withheld:
        yield paired.key.remark, paired.twin_key.remark
        yield from _remarks(paired)


def _remarks(paired: Paired) -> Iterator[tuple[str, str]]:
    """A foreseen answer that is typed in words has no twin but its place among the others."""
    own, other = paired.key.remarks, paired.twin_key.remarks
    folded = {wording.folded(answer): remark for answer, remark in other.items()}
    in_place = dict(zip(own, other, strict=True)) if len(own) == len(other) else {}
    for answer, remark in own.items():
        placed = in_place.get(answer, "")
        twin = paired.words.get(answer) or (placed if has_bangla(placed) else answer)
        yield remark, other.get(twin) or folded.get(wording.folded(twin), "")
