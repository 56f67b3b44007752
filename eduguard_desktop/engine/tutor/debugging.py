"""Replies to a free question that holds a program, from what the program really did.

The generator has no part in it, so there is nobody to write the fix.
"""

from collections.abc import Sequence

import regex

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.course.rubric import may_help
from eduguard_desktop.engine.diagnosis import misconceptions
from eduguard_desktop.engine.diagnosis.locate import Suspect, suspects
from eduguard_desktop.engine.tutor import correcting, evidence, gates, steps
from eduguard_desktop.engine.tutor.facts import NOTES, Means
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.engine.tutor.steps import Ask, Step
from eduguard_desktop.engine.tutor.trying import Tried, try_out
from eduguard_desktop.translation import tr, trn
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Strategy

LINES = 3
ASKS = 3
"""Questions about one unchanged program, after which the learner must try something."""

_WHAT_IT_PRINTS = regex.compile(
    r"(?i)^(?!.*\b(?:why|how|explain|wrong|should|fix)\b).*\b(?:output|prints?|result|run)\b|^$"
)


def respond(request: Request, means: Means, memory: Memory) -> list[Event]:
    """The whole reply; or nothing, if the program is sound and the question is on an idea in it."""
    tried = try_out(request, means.retriever.course.language, means.sandboxes)
    is_sound = not (tried.failed or tried.run.inconclusive)
    if is_sound and not request.is_troubled and _WHAT_IT_PRINTS.search(request.question):
        step = Step(Ask.TRACE, tr("Your turn: which line made each part of that?"), None)
        memory.remember(request, step)
        reply = Reply(Outcome.ANSWERED, strategy=Strategy.EXPLAIN, origin=Origin.RUN)
        return [*tried.said, step.said, reply]
    if tried.is_fragment and request.question and not request.is_troubled:
        return []
    found = []
    if not tried.run.inconclusive:
        found = suspects(
            means.sandboxes, tried.language, tried.source, tried.tests(request.question)
        )
    held = misconceptions.in_code(tried.language, tried.source)
    if is_sound and not (found or held or request.is_troubled):
        return []
    return _debug(request, tried, found, held, means, memory)


def _debug(
    request: Request,
    tried: Tried,
    found: Sequence[Suspect],
    held: Sequence[tuple[misconceptions.Misconception, int]],
    means: Means,
    memory: Memory,
) -> list[Event]:
    passage = _passage(tried, request, means)
    if passage and not may_help(means.retriever.course.rubric_for([passage.document])):
        return gates.topic_is_off()
    memory.debug(tried)
    if memory.asks_about_code > ASKS:
        text = trn(
            "You have asked about this same code {n} time. Try something first: predict what "
            "each line does, trace it on paper, or change a line and send it again.",
            "You have asked about this same code {n} times. Try something first: predict what "
            "each line does, trace it on paper, or change a line and send it again.",
            n=ASKS,
        )
        return gates.attempt_first(text)
    lines = _lines(tried, found, [line for _, line in held])
    parts = [Said(tr("I won't fix it for you, but I can help you find the fault."), Origin.FIXED)]
    parts = [*(parts if request.high_risk else ()), *tried.said]
    if not tried.failed and lines:
        parts.append(pointer(lines))
    for misconception, _ in held[:1] if memory.asks_about_code == 1 else ():
        parts += correcting.correction(misconception, means)
    # Asking again moves on to the next line.
    step, *memory.leads = [*map(_question, found[memory.asks_about_code - 1 : LINES])] or [
        _last_step(tried, lines)
    ]
    memory.remember(request, step)
    sources = (passage.source,) if passage and tried.failed else ()
    origin = Origin.FIXED if tried.run.inconclusive else Origin.RUN
    reply = Reply(
        Outcome.ANSWERED, strategy=Strategy.DEBUG, origin=origin, sources=sources, lines=lines
    )
    return [*parts, step.said, reply]


def pointer(lines: Sequence[int]) -> Said:
    first, *others = lines
    text = tr("Look at line {n}.", n=first)
    if others:
        rest = ", ".join(map(str, others))
        text = tr("Look at line {n}. If that is sound, look at: {rest}.", n=first, rest=rest)
    return Said(text, Origin.FIXED, opens=True)


def _lines(tried: Tried, found: Sequence[Suspect], others: Sequence[int]) -> tuple[int, ...]:
    stopped = [tried.line] if tried.failed and tried.line and not tried.run.limit else []
    return tuple(dict.fromkeys([*stopped, *(each.line for each in found), *others]))[:LINES]


def _passage(tried: Tried, request: Request, means: Means) -> Passage | None:
    """The notes on that very error; or else, only to find the topic's rubric, the nearest."""
    run = tried.run
    if tried.failed and run.error:
        error = f"{run.error}: {run.message}"
        about = evidence.gather(means.retriever, None, error, [], NOTES).about(error)
        return next(iter(about.passages), None)
    query = "infinite loop" if run.limit else f"{request.question} {tried.source[:300]}"
    return next(iter(means.retriever.search([query], NOTES)), None)


def _question(suspect: Suspect) -> Step:
    text = tr("Your turn, on line {n}: {question}", n=suspect.line, question=suspect.question)
    return Step(Ask.TRACE, text, None, line=suspect.line)


def _last_step(tried: Tried, lines: Sequence[int]) -> Step:
    if tried.run.inconclusive:
        return Step(Ask.TRACE, tr("Your turn: send me a part that can run without that."), None)
    if tried.failed or lines:
        return steps.trace(None, "", next(iter(lines), None))
    ask = tr(
        "Your turn: find a case that goes wrong. Send the code again with that input, saying “it "
        "should print …”."
    )
    return Step(Ask.TRACE, ask, None)
