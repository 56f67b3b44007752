"""Keeps settings and edits with their questions while files and topics change under them.

What cannot be followed stays as it is. It then names nothing, which blocks signing.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain

from eduguard_desktop.engine.authoring import edits, identities
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.edits import Edits
from eduguard_desktop.engine.authoring.manifest import BY_ID, Manifest
from eduguard_desktop.engine.authoring.studio.project import Project, Table
from eduguard_desktop.engine.authoring.studio.rules import Scope, key_by_id
from eduguard_desktop.engine.authoring.studio.stock import Stock
from eduguard_desktop.engine.course.items import Item, Release
from eduguard_desktop.engine.course.rubric import strictest
from eduguard_desktop.translation import tr, trn

type Pairs = list[tuple[Placed, Placed]]
"""Questions as they were, and as they are."""


def settle(project: Project) -> None:
    """Have every setting for a question stand under its id."""
    is_settled = all(key.startswith(BY_ID) for key in project.manifest().items)
    if not is_settled and (stock := Stock.of(project)):
        with project.settings() as table:
            key_by_id(table, stock.chosen, list(stock.every.values()))


@contextmanager
def following(
    project: Project,
    *,
    removing: Collection[str] = (),
    editing: bool = False,
    rewriting: Collection[str] = (),
) -> Iterator[list[str]]:
    """Round a change of files or, with `editing`, of questions. Gives what to tell the teacher.

    What is removed or edited away goes on purpose, and its settings go with it. `rewriting`
    has the paths of files, or the ids of questions, that get new content.
    """
    settle(project)
    chosen, notes = project.manifest(), list[str]()
    has_keys = not editing and (chosen.items or edits.load(project.folder) != Edits())
    has_rules = chosen.topics or any(one.release for one in chosen.items.values())
    before = Stock.of(project) if has_rules or has_keys else None
    braced = _braced(project, before, rewriting) if before else []
    try:
        yield notes
    finally:
        if before and (after := Stock.of(project)):
            notes += _follow(project, before, after, braced, removing, editing or bool(removing))
        settle(project)


def _braced(project: Project, before: Stock, rewriting: Collection[str]) -> list[str]:
    """Those that only their topic withholds get the rule themselves, until `_follow` takes it back.
    A power cut or a full disk in between then opens none that has moved. Gives their keys."""
    chosen, keys = before.chosen, []
    with project.settings() as table:
        for id, one in before.every.items():
            scope = Scope.of(one)
            if (
                any(key in rewriting for key in (id, *scope.paths))
                and not scope.own(chosen).release
            ):
                release = scope.release(chosen)
                if release not in (Release.AFTER_ATTEMPT, chosen.release_for(*scope.paths)):
                    scope.put(table, "release", release)
                    keys.append(BY_ID + id)
    return keys


def _follow(
    project: Project,
    before: Stock,
    after: Stock,
    braced: Collection[str],
    removed: Collection[str],
    on_purpose: bool,
) -> Iterator[str]:
    moves, made = _matched(before.read, after.read), edits.load(project.folder)
    chosen = before.chosen
    lost = {id for id, one in before.read.items() if one.path in removed} - moves.keys()
    followed = Edits(
        added=made.added,
        changed=_moved(made.changed, moves, lost),
        dropped=tuple(_moved(dict.fromkeys(made.dropped), moves, lost)),
    )
    if followed != made:
        edits.save(project.folder, followed)
        after = Stock.of(project) or after
    strays = {BY_ID + id: one for id, one in before.read.items() if id not in moves}
    project.remember({k: q.authored.question.text for k, q in strays.items() if k in chosen.items})
    moves |= {id: id for id in made.added}
    known = (ids for ids in moves.items() if ids[0] in before.every and ids[1] in after.every)
    pairs = [(before.every[old], after.every[new]) for old, new in known]
    with project.settings() as table:
        for key in braced:
            del table["items"][key]["release"]
        table["items"] = {key: one for key, one in table["items"].items() if one}
        table["items"] = _moved(table["items"], *_item_keys(before, after, pairs, lost, removed))
        yield from _topics(table, before, after, pairs, on_purpose)
        for path in removed:
            table["topics"].pop(path, None)
        pinned = set(_pinned(table, chosen, [*pairs, *_copies(before, after, moves)]))
        pinned |= set(_kept_shut(table, before, after, pairs))
        if pinned:
            yield trn(
                "{n} question would have had looser rules than before. It keeps the stricter ones.",
                "{n} questions would have had looser rules than before. They keep the stricter.",
                len(pinned),
            )
    edited = (ids for ids in moves.items() if ids[0] in made.changed)
    if hidden := sum(before.read[a].authored != after.read[b].authored for a, b in edited):
        yield trn(
            "{n} question changed in its file, but the edit that you made here is still used.",
            "{n} questions changed in their files, but your edits here are still used.",
            hidden,
        )


def _matched(old: Mapping[str, Placed], new: Mapping[str, Placed]) -> dict[str, str]:
    """From each old id to the new one: by file and wording, then by id, then by likeness."""
    moves: dict[str, str] = {}
    gone, fresh = dict(old), dict(new)

    def match(marks: Callable[[Placed], Iterable[object]]) -> None:
        waiting = defaultdict(list)
        for id, one in fresh.items():
            for mark in marks(one):
                waiting[mark].append(id)
        for id, one in list(gone.items()):
            if to := next((i for mark in marks(one) for i in waiting[mark] if i in fresh), None):
                moves[id] = to
                del gone[id], fresh[to]

    match(lambda one: [(q.path, q.authored.name, _wording(q)) for q in one.both])
    match(lambda one: [(one.path, _wording(one))])
    match(lambda one: [one.id])
    match(lambda one: [(one.path, one.authored.name)] if one.authored.name else [])
    was, now = ({id: _wording(one) for id, one in each.items()} for each in (gone, fresh))
    return moves | {a: b for b, a in identities.reworded(was, now).items()}


def _copies(before: Stock, after: Stock, moves: Mapping[str, str]) -> Pairs:
    """A new copy of a question takes its rules, so that it has them once the first has gone."""
    old, known = {_wording(one): one for one in before.every.values()}, set(moves.values())
    fresh = (one for id, one in after.read.items() if id not in known)
    return [(old[_wording(one)], one) for one in fresh if _wording(one) in old]


def _wording(one: Placed) -> str:
    return identities.wordings([Item("", "", "", "", one.authored.question)])[""]


def _moved[Value](
    values: Mapping[str, Value], moves: Mapping[str, str], lost: Collection[str]
) -> dict[str, Value]:
    staying = {key: one for key, one in values.items() if key not in moves and key not in lost}
    return staying | {moves[key]: one for key, one in values.items() if key in moves}


def _item_keys(
    before: Stock,
    after: Stock,
    pairs: Pairs,
    lost: set[str],
    removed: Collection[str],
) -> tuple[dict[str, str], set[str]]:
    """The keys that move, and those that go. A twin's holds only the Bangla of hints."""
    moves = {BY_ID + old.id: BY_ID + new.id for old, new in pairs}
    moves |= {old.twin.place: new.twin.place for old, new in pairs if old.twin and new.twin}
    twins = (one.twin for one in before.read.values() if one.twin and one.twin.path in removed)
    names = {name for one in after.every.values() for name in chain(*one.names)}
    gone = {name for twin in twins for name in (twin.authored.name, twin.place)} - names
    return moves, gone | {BY_ID + id for id in lost}


def _topics(
    table: Table, before: Stock, after: Stock, pairs: Pairs, on_purpose: bool
) -> Iterator[str]:
    """A topic whose questions are all under one new name has been renamed."""
    became = defaultdict(set)
    for old, new in pairs:
        for was, now in zip(old.both, new.both, strict=False):
            became[was.authored.topic].add(now.authored.topic)
    for topic in sorted(table["topics"].keys() & before.topics - after.topics):
        names = became[topic]
        if len(names) == 1 and names <= after.topics - before.topics - table["topics"].keys():
            table["topics"][name := names.pop()] = table["topics"].pop(topic)
            yield tr("The topic “{old}” is now “{new}”, with the same rules.", old=topic, new=name)
        elif on_purpose:
            del table["topics"][topic]


def _pinned(table: Table, earlier: Manifest, pairs: Pairs) -> Iterator[str]:
    """Give each question whose rules would loosen the ones that it had. Yields their ids."""
    chosen = Manifest.model_validate(table)
    for old, new in pairs:
        was, now = Scope.of(old), Scope.of(new)
        release = max(was.release(earlier), now.release(chosen), key=list(Release).index)
        rubric = strictest([was.rubric(earlier), now.rubric(chosen)])
        if release is not now.release(chosen):
            now.put(table, "release", release)
            yield new.id
        if rubric != now.rubric(chosen):
            now.put(table, "rubric", rubric)
            yield new.id


def _kept_shut(table: Table, before: Stock, after: Stock, pairs: Pairs) -> Iterator[str]:
    """In the same way, those that were withheld as copies and no longer count as such."""
    if had := before.withheld(before.chosen):
        chosen = Manifest.model_validate(table)
        has = after.withheld(chosen)
        for old, new in (pair for pair in pairs if pair[0].id in had and pair[1].id not in has):
            if (scope := Scope.of(new)).release(chosen) is Release.AFTER_ATTEMPT:
                scope.put(table, "release", had[old.id])
                yield new.id
