"""Gives the next hint. The whole of it passes the guard before any of it is shown."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, dropwhile

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.guard.leak import LeakGuard, asserted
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


def hint(
    case: Case, practice: Practice, message: str = "", code: str = ""
) -> tuple[Piece, GivenHint | None]:
    """The next hint, and what to record of it once it is sure to be shown."""
    given = practice.learner.hints(practice.ref(case.item))
    attempts = practice.history(case.item).attempts
    miss, latest = _unanswered(attempts, given), attempts[-1] if attempts else None
    guard = guard_for(case, _earlier(given), code or (str(latest.answer) if latest else ""))
    if miss:
        guard = guard.knowing(case.question.suspect(miss.answer))
    used = {hint.rung for hint in given}
    ladder, is_open = Ladder(case, guard, used), not case.item.is_withheld
    on_code = mending.pieces(case, guard)

    def first(offers: Iterator[Piece]) -> Piece | None:
        return next((p for p in offers if p.id not in used and guard.passes(*p.parts)), None)

    asked_for = first(on_code if code else ladder.asked_about(message)) if is_open else None
    if message and given and not (asked_for or miss or code or _WANTS_HELP.search(message)):
        return _held_back(guard), None
    piece = asked_for or first(ladder.teachers())
    if piece is None and is_open:
        on_miss = _on_miss(case, guard, ladder, miss) if miss else ()
        piece = first(chain(on_code, on_miss, ladder.rungs()))
    if piece is None:
        return _nudge(guard), None
    kept = tr("That touches a practice question, so I'll stick to hints.")
    leads = _safe(guard, [kept] if message and not (asked_for or piece.is_debugging) else [])
    if miss and not piece.is_debugging:
        leads += _safe(guard, [case.question.after_miss(miss.answer)])
    number = Said(tr("Hint {n}:", n=len(given) + 1), Origin.FIXED, opens=True)
    record = GivenHint(piece.id, asserted(piece.parts), latest.id if latest else "")
    return replace(piece, parts=(*leads, number, *piece.parts)), record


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
