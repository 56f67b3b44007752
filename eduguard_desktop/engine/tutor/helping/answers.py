"""Reveal and explain: the two modes that show an answer. Both are past the gates."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Key
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.tutor.helping import misses, mistaken, notes, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece, result
from eduguard_desktop.engine.tutor.helping.notes import Note
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Answer, History, Origin, Said

REASONS = 2


def reveal(case: Case, practice: Practice) -> Piece:
    """The chain entry is on disk by the time that this returns."""
    key = practice.course.keys.resolve(case.item)
    if key.answer == "":
        return Piece.fixed(tr("Your teacher gave no model answer for this question."))
    attempt = practice.history(case.item).attempts[-1]
    practice.learner.add_reveal(practice.ref(case.item), attempt.id)
    noted = tr("This is on record, and your later tries at it will be flagged.")
    return Piece("", (*_answer(case, key.answer), Said(noted, Origin.FIXED, opens=True)))


def explain(case: Case, practice: Practice) -> Piece:
    key, history = practice.course.keys.resolve(case.item), practice.history(case.item)
    own = [attempt.answer for attempt in history.attempts if attempt.correct]
    # Unless it was revealed, the answer on screen is the learner's own.
    answer = key.answer if history.revealed else own[-1]
    parts = [*_answer(case, answer), *_ran(case)]
    remarks = dict.fromkeys([key.remark, *key.remarks_on(answer)])
    for remark in (text for text in remarks if text and text != key.answer):
        parts += _opening(wording.said(remark, Origin.TEACHER))
    reasons = list(_reasons(case, key))
    parts += [part for reason in reasons for part in _opening(reason.parts)]
    sources = tuple(source for reason in reasons for source in reason.sources)
    return Piece("", (*parts, *_mistake(case, key, history)), sources)


def _answer(case: Case, answer: Answer) -> tuple[Said, ...]:
    shown = wording.said(_shown(case, answer), Origin.TEACHER)
    several = len(shown) > 1 or "\n" in shown[0].text
    return (Said(tr("The answer is:"), Origin.FIXED), *(_opening(shown) if several else shown))


def _shown(case: Case, answer: Answer) -> str:
    return case.item.shown.show(case.item.shown_answer(answer))


def _ran(case: Case) -> Iterator[Said]:
    run = case.run(case.code) if case.question.is_worked and "__" not in case.code else None
    if (
        run
        and run.error not in ("NameError", "SyntaxError")
        and result(run) not in ("", "None", case.code)
    ):
        text = (
            tr("I ran the code. It stops with:") if run.error else tr("I ran the code. It gives:")
        )
        yield Said(text, Origin.RUN, result(run)[:400], opens=True)


def _reasons(case: Case, key: Key[Any]) -> Iterator[Piece]:
    """The rules that the answer rests on."""
    means, question = case.means, case.question
    found: list[Note] = []
    if question.is_worked:
        for focus in case.focuses[:REASONS]:
            found += (stated := notes.rules(means, focus)[:1])
            yield from (
                [Piece.fixed(focus.rule)] if focus.rule and case.is_python and not stated else []
            )
    else:
        kept = key.secrets(question)
        chosen = [wording.statement(question.text, option) for option in kept.answers]
        for claim in (chosen if kept.rivals else kept.claims)[:REASONS]:
            passages = notes.passages_on(means, claim, case.item.topic)
            found += notes.near(means, claim, passages, notes.SAME_RULE)[:1]
    for note in dict.fromkeys(found):
        worded = tuple(islice(rules.drafts(case, note), 1))
        yield Piece("", worded or rules.quoted(note), (note.source,))


def _mistake(case: Case, key: Key[Any], history: History) -> Iterator[Said]:
    missed = [attempt.answer for attempt in history.attempts if attempt.correct is False]
    if not missed:
        return
    wrong, question = missed[-1], case.question
    yield Said(tr("Your last wrong answer was:"), Origin.FIXED, opens=True)
    yield Said("", Origin.FIXED, wording.bare(_shown(case, wrong)))
    yield from (Said(fault, Origin.FIXED) for fault in key.faults(wrong))
    given = [text for text in wrong if text not in key.answer] if isinstance(wrong, list) else wrong
    for remark in key.remarks_on(given):
        yield from wording.said(remark, Origin.TEACHER)
    if focus := misses.slip(case, wrong if isinstance(wrong, str) else ""):
        text = tr("That is what comes of misreading `{code}`.", code=focus.code)
        yield Said(text, Origin.RUN)
    elif isinstance(wrong, str) and not question.is_worked and not key.remarks_on(wrong):
        for note in notes.definitions(case.means, wrong)[:1]:
            yield from rules.quoted(note)
    if found := mistaken.behind(case, wrong):
        yield from Lesson(found, case.means, case.item.rubric).teach()


def _opening(parts: tuple[Said, ...]) -> list[Said]:
    return [replace(part, opens=True) if at == 0 else part for at, part in enumerate(parts)]
