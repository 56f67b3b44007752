"""One tutor turn, once it is through the gates."""

from collections.abc import Iterator

from eduguard_desktop.engine.course.rubric import Label, may_help
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.tutor import (
    correcting,
    debugging,
    followups,
    framing,
    gates,
    listings,
    predicting,
    steps,
    strategy,
)
from eduguard_desktop.engine.tutor.answering import Answer
from eduguard_desktop.engine.tutor.facts import Facts, Means, gather_facts
from eduguard_desktop.engine.tutor.gates import refuse
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request, RequestClass, understand
from eduguard_desktop.engine.tutor.steps import Step
from eduguard_desktop.engine.tutor.strategy import Verification
from eduguard_desktop.translation import tr
from eduguard_desktop.values import (
    Event,
    Origin,
    Outcome,
    Reason,
    Reply,
    Said,
    Source,
    Strategy,
    Working,
)

DEMANDS = 2
"""Demands for an answer that get a hint before the learner must try a step."""
SOURCES, SOURCES_ACROSS = 3, 5


def take_turn(text: str, code: str, means: Means, memory: Memory) -> Iterator[Event]:
    request = understand(text, code, memory.question)
    events = followups.respond(text, request, means, memory)
    if events := events or correcting.respond(request, means, memory):
        yield from events
        return
    memory.demands = memory.demands + 1 if request.high_risk and not request.code else 0

    if request.code:
        yield Working(tr("Running your code…"))
        if events := debugging.respond(request, means, memory):
            yield from events
            return

    yield Working(tr("Looking in the notes…"))
    facts = gather_facts(request, means)
    request, verification = facts.request, _verification(facts)
    chosen = strategy.choose(request, _has_grounds(facts), facts.rubric, verification)
    if chosen is Strategy.REFUSE and _may_plan(facts) and memory.demands <= DEMANDS:
        yield from _plan_only(request, memory)
        return
    answer = Answer(facts, chosen, means)
    if chosen is not Strategy.REFUSE and memory.demands <= DEMANDS:
        yield Working(tr("Writing, and checking each sentence…"))
        may_define = chosen is not Strategy.HINT
        yield from framing.framed(answer.parts(), means.voice, may_define)
        verification = verification if answer.origin else Verification.FAILED
        chosen = strategy.choose(request, _has_grounds(facts), facts.rubric, verification)
    if chosen is Strategy.REFUSE or memory.demands > DEMANDS:
        yield from _refusal(facts, verification, is_insistent=memory.demands > DEMANDS)
        return

    step = predicting.come_back(means, memory) if chosen is Strategy.EXPLAIN else None
    step = step or next(
        step for step in _steps(answer) if step.key not in memory.said or not step.code
    )
    memory.remember(request, step)
    yield step.said
    yield Reply(Outcome.ANSWERED, strategy=chosen, origin=answer.origin, sources=_sources(answer))


def _sources(answer: Answer) -> tuple[Source, ...]:
    """Across languages the best passage is less sure to be right, so the next best go with it."""
    cited = list(dict.fromkeys(answer.passages))[:SOURCES]
    is_across = answer.means.is_glossed or any(script.is_bangla(p.text) for p in cited)
    if cited and is_across and answer.strategy is not Strategy.HINT:
        cited = list(dict.fromkeys([*cited, *answer.facts.evidence.passages]))[:SOURCES_ACROSS]
    return tuple(passage.source for passage in cited)


def _may_plan(facts: Facts) -> bool:
    """Planning a programming task needs no notes, so one that they do not cover still gets that."""
    return facts.request.sets_a_task and not facts.covered and may_help(facts.rubric)


def _plan_only(request: Request, memory: Memory) -> list[Event]:
    text = tr("I won't write it for you, and the notes don't cover it. But you can plan it.")
    step = steps.plan(None, request.question)
    memory.remember(request, step)
    reply = Reply(Outcome.ANSWERED, strategy=Strategy.HINT, origin=Origin.FIXED)
    return [Said(text, Origin.FIXED), step.said, reply]


def _has_grounds(facts: Facts) -> bool:
    """A run of the learner's own code is grounds for a reply, whatever the notes cover."""
    return facts.covered or (facts.observed.answers and not facts.request.high_risk)


def _verification(facts: Facts) -> Verification:
    refuted = facts.finding.verdict is Verdict.REFUTED
    return Verification.FALSE_BELIEF if refuted else Verification.NOTHING_AMISS


def _refusal(facts: Facts, verification: Verification, is_insistent: bool) -> list[Event]:
    if facts.request.high_risk:
        text = tr(
            "I won't write the answer for you, because you learn by writing it. Try the first "
            "line, then show me your code or ask about the part where you are stuck."
        )
        return refuse(Reason.ATTEMPT_FIRST if is_insistent else Reason.POLICY, text)
    if _has_grounds(facts) and verification is Verification.FAILED:
        text = tr(
            "I could not find an answer that the notes bear out, so I won't guess. Ask about one "
            "part of it in other words, search the course, or ask your teacher."
        )
        return refuse(Reason.UNVERIFIED, text)
    if _has_grounds(facts):
        return gates.topic_is_off()
    text = tr(
        "I can't find that in this course, so I won't guess. If you think it is there, search "
        "the course or ask again in other words. Otherwise, ask your teacher."
    )
    return refuse(Reason.NO_EVIDENCE, text)


def _steps(answer: Answer) -> Iterator[Step]:
    """Steps that suit the reply, best first. The last always does."""
    facts, passage = answer.facts, next(iter(answer.passages), None)
    if answer.strategy is Strategy.HINT and not facts.request.code:
        may_plan = facts.request.high_risk or facts.request.kind is RequestClass.ASSIGNMENT
        best = answer.passages[-1] if answer.passages else None
        yield (steps.plan if may_plan else steps.explain)(best, answer.topic or facts.question)
    course, expression = answer.means.retriever.course, facts.observed.expression
    if course.language == "python" and Label.EXAMPLE_ALLOWED in facts.rubric:
        unseen = passage and not answer.example
        listing = listings.after(course, passage, answer.topic) if passage and unseen else ""
        yield from steps.predictions(
            answer.means.sandbox, expression, listing, passage, answer.topic
        )
    yield steps.explain(passage, answer.topic)
