"""What can be said of a wrong attempt without the key: what it does, or what it means."""

from collections.abc import Iterator

from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.text.code import parse
from eduguard_desktop.engine.tutor.helping import notes, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece, result
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Answer, Origin, Said

SHOWN = 80
"""Characters of a run's result that are worth showing."""


def slip(case: Case, wrong: str) -> Focus | None:
    """The part of the item's code that, misread in the usual way, gives the learner's answer."""
    for focus in case.focuses:
        misread = focus.slipped(case.code)
        run = case.run(misread) if wrong and misread != case.code else None
        if run and _same(result(run), wrong):
            return focus
    return None


def evidence(case: Case, guard: LeakGuard, wrong: Answer) -> Iterator[Piece]:
    question = case.question
    suspect = question.suspect(wrong)
    if isinstance(question, Ordering) and question.is_code and isinstance(wrong, list):
        yield from _run_order(case, wrong)
    elif wording.expressions(wording.as_code(wording.bare(suspect))):
        yield from _run_option(case, wording.bare(suspect))
    if suspect and not question.is_worked and question.parts:
        then = tr("Does that fit what the question asks?")
        found = notes.definitions(case.means, suspect)[:2]
        yield from filter(None, [rules.from_notes(case, guard, f"miss {suspect}", found, then)])


def _run_order(case: Case, lines: list[str]) -> Iterator[Piece]:
    if not (run := case.run("\n".join(lines), case.code)):
        return
    if run.error and run.line and run.line <= len(lines):
        line = wording.as_code(lines[run.line - 1].strip())
        text = tr(
            "I ran your order. It stops at {line} with `{error}`.", line=line, error=run.error
        )
        ran, then = Said(text, Origin.RUN), tr("What is wrong with the lines that lead up to it?")
    elif 0 < len(run.output.strip()) <= SHOWN:
        ran = Said(tr("I ran your order. It prints:"), Origin.RUN, result(run))
        then = tr("How does that differ from what the question wants?")
    else:
        return
    yield Piece(f"miss {ran.text}{ran.code}", (ran, Said(then, Origin.FIXED)))


def _run_option(case: Case, code: str) -> Iterator[Piece]:
    """For an option that is code to run, and not a value that the item's code might give."""
    shown = f"list({code})" if code.startswith("range(") else code
    run = case.run(shown, case.code) if parse(code) else None
    seen = result(run) if run and run.error != "NameError" else ""
    if 0 < len(seen) <= SHOWN and seen != "None" and not _same(seen, code):
        ran = Said(tr("I ran your answer. It gives:"), Origin.RUN, seen)
        then = tr("How does that differ from what the question wants?")
        yield Piece(f"miss {code}", (ran, Said(then, Origin.FIXED)))


def _same(ran: str, given: str) -> bool:
    def squeezed(text: str) -> str:
        return "".join(wording.bare(text).split()).replace('"', "'").strip("'")

    return squeezed(ran) == squeezed(given)
