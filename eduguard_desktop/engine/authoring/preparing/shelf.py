"""Keeps prepared help beside a course's sources, with what the teacher decided of each piece."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from pathlib import Path
from threading import Event, Lock

from pydantic import BaseModel, ValidationError

from eduguard_desktop.engine.authoring.indexing import encoders
from eduguard_desktop.engine.authoring.preparing import citing, correcting, writing
from eduguard_desktop.engine.authoring.rehearsing import Stage, essence, staged
from eduguard_desktop.engine.authoring.verdicts import digest
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.course.prepared import REFORMULATION, Help, Prepared
from eduguard_desktop.engine.tutor.equipment import Equipment
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.store.formats import TooNew
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Outcome, Progress, Reply, Report

VERSION = 1
_WRITING = Lock()
"""Help is prepared in the background while the teacher reviews it."""


class State(StrEnum):
    UNREVIEWED = auto()
    APPROVED = auto()
    REJECTED = auto()


@dataclass(frozen=True)
class Offer:
    """A reformulation or a hint, for review. Its texts are marked up as a question is."""

    id: str
    is_hint: bool
    text: str
    bangla: str
    state: State


@dataclass(frozen=True)
class _Kept:
    help: Help
    anchors: tuple[str, ...]
    """One for each source."""
    state: State = State.UNREVIEWED


class _Versioned(BaseModel):
    version: int


class _Entry(_Versioned):
    """One item's file."""

    made_for: str
    kept: list[_Kept]
    barred: tuple[str, ...]
    used_models: bool


class Shelf:
    """Its courses are as they were built: with every key, and with all the teacher's hints."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / ".eduguard" / "prepared"

    def prepare(
        self, course: Course, report: Report, stop: Event, *, use_models: bool = True
    ) -> None:
        """Goes on from where it was stopped. With models it also redoes what was made without
        them, unless the teacher has begun to review that."""
        with encoders(use_models) as (models, _):
            has_models = models is not None
        waiting = [item for item in course.items if self._is_due(course, item, has_models)]
        if not waiting:
            return
        total = len(course.items)
        progress = Progress(tr("Preparing help"), total - len(waiting), total)
        report(progress)
        with _equipped(course, report, stop, has_models) as stage:
            for done, item in enumerate(waiting, progress.done + 1):
                if stop.is_set():
                    raise Cancelled
                entry = _entry(course, item, writing.written(stage, item), bool(stage.models))
                with _WRITING:
                    if self._is_due(course, item, has_models):
                        self._write(item, entry)
                report(replace(progress, done=done))

    def counts(self, course: Course) -> tuple[int, int]:
        """The items that are done, and all of them."""
        return sum(self._read(course, item) is not None for item in course.items), len(course.items)

    def offers(self, course: Course, item: Item) -> list[Offer]:
        """The reformulation, and then the hints in order."""
        entry = self._read(course, item)
        return [_offer(kept) for kept in _current(course, item, entry)] if entry else []

    def decide(self, course: Course, item: Item, offer_id: str, state: State) -> None:
        with _WRITING:
            entry, at = self._find(course, item, offer_id)
            entry.kept[at] = replace(entry.kept[at], state=State(state))
            self._write(item, entry)

    def reword(
        self, course: Course, item: Item, offer_id: str, text: str, *, use_models: bool = True
    ) -> None:
        """Puts the teacher's words in its place, approved. Raises `Problem` if they leak."""
        entry, at = self._find(course, item, offer_id)
        before = (kept for kept in entry.kept[:at] if kept.state is not State.REJECTED)
        earlier = [kept.help for kept in before if kept.help.id != REFORMULATION]
        with encoders(use_models) as (models, _), staged(course, models) as stage:
            help = correcting.corrected(stage, item, entry.kept[at].help, text, earlier)
        with _WRITING:
            entry, at = self._find(course, item, offer_id)
            entry.kept[at] = replace(entry.kept[at], help=help, state=State.APPROVED)
            self._write(item, entry)

    def stocked(self, course: Course) -> Course:
        """With all that was not rejected; for a withheld item, only what was approved."""
        if not self._folder.is_dir():
            return course
        return replace(course, items=tuple(self._stocked(course, item) for item in course.items))

    def _stocked(self, course: Course, item: Item) -> Item:
        if (entry := self._read(course, item)) is None:
            return item
        wanted = {State.APPROVED} if item.is_withheld else {State.APPROVED, State.UNREVIEWED}
        helps = {k.help.id: k.help for k in _current(course, item, entry) if k.state in wanted}
        prepared = Prepared(helps.pop(REFORMULATION, None), tuple(helps.values()))
        if not item.is_withheld:  # What is barred may give the answer away.
            rejected = (kept.help.id for kept in entry.kept if kept.state is State.REJECTED)
            barred = (*entry.barred, *rejected)
            prepared = replace(prepared, barred=barred, is_screened=entry.used_models)
        return replace(item, prepared=prepared)

    def _is_due(self, course: Course, item: Item, has_models: bool) -> bool:
        if (entry := self._read(course, item)) is None:
            return True
        is_untouched = all(kept.state is State.UNREVIEWED for kept in entry.kept)
        return has_models and not entry.used_models and is_untouched

    def _find(self, course: Course, item: Item, offer_id: str) -> tuple[_Entry, int]:
        entry = self._read(course, item)
        ids = [kept.help.id for kept in entry.kept] if entry else []
        if entry is None or offer_id not in ids:
            raise Problem(tr("The question has changed since then. Prepare its help again."))
        return entry, ids.index(offer_id)

    def _read(self, course: Course, item: Item) -> _Entry | None:
        """Nothing if its file is missing, damaged, newer, or from before the item changed."""
        try:
            entry = _Entry.model_validate_json(self._file(item).read_bytes())
        except OSError, ValidationError:
            return None
        return entry if (entry.version, entry.made_for) == (VERSION, _basis(course, item)) else None

    def _write(self, item: Item, entry: _Entry) -> None:
        file = self._file(item)
        with suppress(OSError, ValidationError):
            if _Versioned.model_validate_json(file.read_bytes()).version > VERSION:
                raise TooNew(file)
        write_whole(file, entry.model_dump_json(indent=1, exclude_defaults=True).encode())

    def _file(self, item: Item) -> Path:
        return self._folder / f"{digest(item.id)[:24]}.json"


@contextmanager
def _equipped(course: Course, report: Report, stop: Event, use_models: bool) -> Iterator[Stage]:
    with closing(Equipment(course, stop, use_models)) as kit:
        kit.warm_up(course, report)
        models = kit.models and writing.Recalling(kit.models)
        yield Stage(course, models, kit.sandboxes, kit.retriever)


def _basis(course: Course, item: Item) -> str:
    hints = [(hint, course.twins.phrases.get(hint)) for hint in item.hints]
    return digest((essence(course, item), hints, sorted(map(str, item.rubric))))


def _entry(course: Course, item: Item, made: Prepared, used_models: bool) -> _Entry:
    helps = filter(None, (made.reformulation, *made.hints))
    return _Entry(
        version=VERSION,
        made_for=_basis(course, item),
        kept=[_Kept(h, tuple(citing.anchor(course, s) for s in h.sources)) for h in helps],
        barred=made.barred,
        used_models=used_models,
    )


def _current(course: Course, item: Item, entry: _Entry) -> Iterator[_Kept]:
    """Each with its sources where they now are, less any whose source has gone."""
    for kept in entry.kept:
        cited = zip(kept.help.sources, kept.anchors, strict=False)
        sources = tuple(filter(None, (citing.found(course, item, *each) for each in cited)))
        if len(sources) == len(kept.help.sources):
            yield replace(kept, help=replace(kept.help, sources=sources))


def _offer(kept: _Kept) -> Offer:
    help = kept.help
    english, bangla = (Reply(Outcome.ANSWERED, parts).text for parts in (help.english, help.bangla))
    return Offer(help.id, help.id != REFORMULATION, english, bangla, kept.state)
