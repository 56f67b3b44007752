"""Gives the next hint. The whole of it passes the guard before any of it is shown."""

from collections.abc import Iterator
from dataclasses import replace

from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.tutor.helping import misses
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.engine.tutor.helping.ladder import Ladder
from eduguard_desktop.store.records import GivenHint
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Attempt, Origin, Said


def hint(case: Case, practice: Practice, message: str = "") -> Piece | None:
    """Recorded before it is returned. `None` if a withheld item has no prepared hint left."""
    ref = practice.ref(case.item)
    given = practice.learner.hints(ref)
    miss = _unanswered(practice.history(case.item).attempts, given)
    guard = guard_for(case, _earlier(given))
    if miss:
        guard = guard.knowing(case.question.suspect(miss.answer))
    used = {hint.rung for hint in given}
    offers = _offers(case, guard, used, miss, message)
    piece = next((p for p in offers if p.id not in used and guard.passes(*p.parts)), None)
    if piece is None:
        return None if case.item.is_withheld else _nudge(guard)
    lead = [said for said in _lead(case, miss, message) if guard.passes(said)]
    record = GivenHint(piece.id, _kept(piece), miss.id if miss else "")
    practice.learner.add_hint(ref, record)
    number = Said(tr("Hint {n}:", n=len(given) + 1), Origin.FIXED)
    return replace(piece, parts=(number, *lead, *piece.parts))


def _offers(
    case: Case, guard: LeakGuard, used: set[str], miss: Attempt | None, message: str
) -> Iterator[Piece]:
    ladder = Ladder(case, guard, used)
    if message and not case.item.is_withheld:
        yield from ladder.asked_about(message)
    yield from ladder.teachers()
    if case.item.is_withheld:
        return
    if miss:
        if focus := misses.slip(case, case.question.suspect(miss.answer)):
            yield from ladder.on(focus)
        yield from misses.evidence(case, guard, miss.answer)
    yield from ladder.rungs()
    if miss:
        yield Piece.fixed("miss", case.question.after_miss(miss.answer))


def _lead(case: Case, miss: Attempt | None, message: str) -> Iterator[Said]:
    if miss and (suspect := case.question.suspect(miss.answer)):
        text = tr("Your answer, {answer}, was marked wrong.", answer=wording.quoted(suspect))
        yield Said(text, Origin.FIXED)
    elif miss:
        yield Said(tr("Your last try was marked wrong."), Origin.FIXED)


def _unanswered(attempts: tuple[Attempt, ...], given: list[GivenHint]) -> Attempt | None:
    """The latest attempt, if it was wrong and no hint has answered it."""
    fresh = attempts and all(hint.attempt != attempts[-1].id for hint in given)
    return attempts[-1] if fresh and attempts[-1].correct is False else None


def _kept(piece: Piece) -> str:
    """What the hint asserted, which is what could add up with later ones."""
    return " ".join(p.text for p in piece.parts if p.origin not in (Origin.FIXED, Origin.RUN))


def _earlier(given: list[GivenHint]) -> list[Said]:
    return [Said(hint.text, Origin.COURSE) for hint in given if hint.text]


def _nudge(guard: LeakGuard) -> Piece:
    """Several wordings, since any everyday word can be some item's answer."""
    texts = (
        tr("I have no more hints that leave the thinking to you. Make your best try now."),
        tr("Those were my hints. Try answering, then ask your teacher."),
    )
    safe = (text for text in texts if guard.passes(Said(text, Origin.FIXED)))
    return Piece.fixed("", next(safe, tr("Keep going.")))
