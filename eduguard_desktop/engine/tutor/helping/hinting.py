"""Gives the next hint. The whole of it passes the guard before any of it is shown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, dropwhile

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.guard.leak import LeakGuard, asserted
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.tutor.helping import mending, misses, mistaken
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.engine.tutor.helping.ladder import Ladder
from eduguard_desktop.store.records import GivenHint
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Attempt, Origin, Said

_WANTS_HELP = regex.compile(
    r"(?i)\b(?:hint|clue|help|stuck|lost|confus\w+|understand|explain|mean\w*|how|why|start|begin|"
    r"differen\w+|what(?:'?s| is| are| does| do)"
    r"(?! (?:the |it |this )?(?:right |correct )?(?:answer|print)))\b"
)


@dataclass(frozen=True)
class _Climb:
    """Where one learner stands on one item's ladder."""

    given: list[GivenHint]
    latest: Attempt | None
    miss: Attempt | None
    guard: LeakGuard
    used: set[str]
    ladder: Ladder

    @classmethod
    def of(cls, case: Case, practice: Practice, code: str = "") -> _Climb:
        given = practice.learner.hints(practice.ref(case.item))
        attempts = practice.history(case.item).attempts
        miss, latest = _unanswered(attempts, given), attempts[-1] if attempts else None
        guard = guard_for(case, _earlier(given), code or (str(latest.answer) if latest else ""))
        if miss:
            guard = guard.knowing(case.question.suspect(miss.answer))
        used = {*(hint.rung for hint in given), *case.item.prepared.barred}
        return cls(given, latest, miss, guard, used, Ladder(case, guard, used))

    def first(self, offers: Iterable[Piece]) -> Piece | None:
        new = (piece for piece in offers if piece.id not in self.used)
        return next((piece for piece in new if self.guard.passes(*piece.parts)), None)


def hint(
    case: Case, practice: Practice, message: str = "", code: str = ""
) -> tuple[Piece, GivenHint | None]:
    """The next hint, and what to record of it once it is sure to be shown."""
    climb, is_open = _Climb.of(case, practice, code), not case.item.is_withheld
    given, miss, guard, ladder = climb.given, climb.miss, climb.guard, climb.ladder
    on_code = mending.pieces(case, guard)
    asked_for = climb.first(on_code if code else ladder.asked_about(message)) if is_open else None
    if message and given and not (asked_for or miss or code or _WANTS_HELP.search(message)):
        return _held_back(guard), None
    rest = ladder.prepared()
    if is_open:
        on_miss = _on_miss(case, guard, ladder, miss) if miss else ()
        rest = chain(on_code, on_miss, rest, ladder.rungs())
    piece = asked_for or climb.first(chain(ladder.teachers(), rest))
    if piece is None:
        return _nudge(guard), None
    kept = tr("That touches a practice question, so I'll stick to hints.")
    leads = _safe(guard, [kept] if message and not (asked_for or piece.is_debugging) else [])
    if miss and not piece.is_debugging:
        leads += _safe(guard, [case.question.after_miss(miss.answer)])
    number = Said(tr("Hint {n}:", n=len(given) + 1), Origin.FIXED, opens=True)
    record = GivenHint(piece.id, asserted(piece.parts), climb.latest.id if climb.latest else "")
    return replace(piece, parts=(*leads, number, *(piece.ready or piece.parts))), record


def is_prepared(case: Case, practice: Practice) -> bool:
    """Whether the next hint was guarded when the course was built. `case` has no models."""
    prepared = case.item.prepared
    if not (prepared.hints or prepared.is_screened):
        return False
    climb = _Climb.of(case, practice)
    if climb.first(climb.ladder.teachers()):
        return prepared.is_screened
    has_tried = climb.miss or (climb.latest and isinstance(case.question, Program))
    wants_live = has_tried and not case.item.is_withheld
    return not wants_live and climb.first(climb.ladder.prepared()) is not None


def untried(item: Item, practice: Practice, code: str) -> int:
    """The hints taken since the learner's last try. New code, sent with a question, is a try."""
    given, attempts = practice.learner.hints(practice.ref(item)), practice.history(item).attempts
    since = [hint.rung for hint in given if hint.attempt == (attempts[-1].id if attempts else "")]
    if code:
        since = list(dropwhile(lambda rung: not rung.startswith(mending.version(code)), since))
    return len(since)


def _on_miss(case: Case, guard: LeakGuard, ladder: Ladder, miss: Attempt) -> Iterator[Piece]:
    yield from mistaken.hints(case, guard, miss.answer)
    if focus := misses.slip(case, case.question.suspect(miss.answer)):
        astray = Said(tr("Your answer goes astray at `{code}`.", code=focus.code), Origin.FIXED)
        yield from (replace(piece, parts=(astray, *piece.parts)) for piece in ladder.on(focus))
    yield from misses.evidence(case, guard, miss.answer)


def _safe(guard: LeakGuard, texts: Iterable[str]) -> list[Said]:
    return list(filter(guard.passes, (Said(text, Origin.FIXED) for text in texts)))


def _unanswered(attempts: tuple[Attempt, ...], given: list[GivenHint]) -> Attempt | None:
    """The latest attempt, if it was wrong and no hint has answered it."""
    fresh = attempts and all(hint.attempt != attempts[-1].id for hint in given)
    return attempts[-1] if fresh and attempts[-1].correct is False else None


def _earlier(given: list[GivenHint]) -> list[Said]:
    return [Said(hint.text, Origin.COURSE) for hint in given if hint.text]


def _held_back(guard: LeakGuard) -> Piece:
    """Pressing for the answer earns no more help than the learner had."""
    texts = (
        tr("I can't give or confirm an answer. Checking a try of your own will tell you."),
        tr("Keep working from my last hint. When you need the next, choose Hint."),
    )
    return Piece("", tuple(_safe(guard, texts)) or _nudge(guard).parts)


def _nudge(guard: LeakGuard) -> Piece:
    """Several wordings, since any everyday word can be some item's answer."""
    texts = (
        tr("I have no more hints that leave the thinking to you. Make your best try now."),
        tr("Those were my hints. Try answering, then ask your teacher."),
    )
    return Piece("", (*_safe(guard, texts), Said(tr("Keep going."), Origin.FIXED))[:1])
