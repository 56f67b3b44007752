"""Hints on a learner's code for an item: the case that fails, the likely lines, one question."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from eduguard_desktop.engine.diagnosis.locate import suspects
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items.program import first_failure, run_tests
from eduguard_desktop.engine.practice import failures
from eduguard_desktop.engine.tutor import debugging, steps
from eduguard_desktop.engine.tutor.helping import mistaken
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.translation import tr
from eduguard_desktop.values import History, Origin, Said


def version(code: str) -> str:
    """Names a program in the records, which keep none of its text."""
    return f"code {hashlib.sha256(' '.join(code.split(' ')).strip().encode()).hexdigest()[:16]}"


def pieces(case: Case, leaks: LeakGuard) -> Iterator[Piece]:
    """Hidden tests help to choose the lines, and nothing else of them is shown."""
    if (guard := leaks.solution) is None or not guard.own:
        return
    question, code, sandboxes = guard.question, guard.own, case.means.sandboxes
    name, language = version(code), question.language
    history = case.means.practice.history(case.item) if case.means.practice else History()
    failure = first_failure(run_tests(sandboxes, language, code, guard.tests))
    if failure is None:
        text = tr("I ran your code, and it passes the examples. Check it as your answer.")
        if not history.solved:
            yield Piece(f"{name} passes", (Said(text, Origin.RUN),), is_debugging=True)
        return
    if failure.test in question.examples:
        told = (Said(tr("I ran your code."), Origin.RUN), *failures.told(question, code, failure))
    elif unread := failures.unreadable(question, code, sandboxes):
        failure, told = unread, failures.told(question, code, unread)
    else:
        told = (Said(tr("I ran your code. It fails a hidden test."), Origin.RUN),)
    found = suspects(sandboxes, language, code, guard.tests)[: debugging.LINES]
    lines = tuple(suspect.line for suspect in found) or failures.lines(code, failure, language)
    asked = [suspect.question for suspect in found] or [steps.trace(None, "").text]
    for at, text in enumerate(asked):
        rest = lines[at:]
        pointer = (debugging.pointer(rest),) if rest else ()
        parts = (*(() if at else told), *pointer, Said(text, Origin.FIXED, is_step=True))
        yield Piece(f"{name} {at}", parts, lines=rest, is_debugging=True)
        if at == 0:
            held = mistaken.hints(case, leaks, code)
            yield from (replace(piece, lines=lines, is_debugging=True) for piece in held)
