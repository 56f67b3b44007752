"""A revision session: a plan, then one prediction for each message, then a summary."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from eduguard_desktop.engine.course.rubric import may_help
from eduguard_desktop.engine.tutor import exams, judging, predicting, weaknesses
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.engine.tutor.memory import Memory, Revision
from eduguard_desktop.engine.tutor.planning import Plan
from eduguard_desktop.engine.tutor.request import understand
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Source, Strategy

_NEXT = regex.compile(
    r"(?i)\W*(?:(?:ok|okay|please)\W+)?(?:next|skip|pass on|go on|carry on|resume)"
    r"(?: (?:it|this|one|question|please))*\W*"
)
_STOP = regex.compile(
    r"(?i)\W*(?:(?:ok|okay|please|that'?s|i'?m|i am)\W+)?(?:stop|quit|enough|done|finish)"
    r"(?: (?:it|now|here|the|quiz|revision|please))*\W*"
)


def respond(text: str, means: Means, memory: Memory) -> list[Event]:
    """The whole reply if `text` asks for a session or belongs to one, or else nothing."""
    if memory.revision and (events := _go_on(memory.revision, text, means, memory)):
        return events
    request = understand(text)
    return _begin(request.question, means, memory) if exams.asks_to_revise(request) else []


def _begin(text: str, means: Means, memory: Memory) -> list[Event]:
    every = weaknesses.every_topic(means)
    allowed = [topic for topic in every if not topic.document or may_help(topic.document.rubric)]
    named = weaknesses.named_in(text, allowed, means)
    if not (topics := weaknesses.weakest(named or allowed)):
        return []
    plan = Plan(topics, exams.named(text), means)
    lead = tr("Here is a revision plan.")
    if (
        not named
        and regex.search(r"(?i)\b(?:on|about|revise) (?!my|for|me)", text)
        and exams.named(text)
    ):
        lead = tr("I found no topic of that name to revise, so here is a plan from this course.")
    parts = [Said(lead, Origin.FIXED), *plan.parts]
    memory.question, memory.step, memory.revision = "", None, None
    if steps := plan.steps(memory):
        memory.revision = Revision(steps)
        how = tr("First, a short quiz. Type what each program prints, or “skip”, or “stop”.")
        parts += [Said(how, Origin.FIXED, opens=True), _ask(memory.revision, memory)]
    else:
        parts.append(Said(tr("Start with the first of those."), Origin.FIXED, is_step=True))
    return _reply(parts, plan.sources)


def _go_on(session: Revision, text: str, means: Means, memory: Memory) -> list[Event]:
    """Another question puts the session aside, until “next”."""
    step = memory.step if memory.step and memory.step.code == session.step.code else None
    if _STOP.fullmatch(text):
        return _reply(_summary(session, memory))
    if _NEXT.fullmatch(text):
        return _reply(_advance(session, None, memory) if step else [_ask(session, memory)])
    is_lost = judging.is_lost(text)
    if step is None or not (is_lost or predicting.is_answer(step, text, means)):
        return []
    right, (verdict, ran) = predicting.judge(step, text, means)
    parts = [Said(tr("No problem."), Origin.FIXED) if is_lost else verdict, ran]
    if step.tests and not right:
        parts += Lesson(step.tests, means).teach()
    memory.demands = 0
    sources = [step.passage.source] if step.passage and not right else []
    strategy = Strategy.EXPLAIN if right else Strategy.CORRECT
    return _reply([*parts, *_advance(session, right, memory)], sources, strategy)


def _advance(session: Revision, right: bool | None, memory: Memory) -> list[Said]:
    session.marks.append(right)
    is_over = len(session.marks) == len(session.steps)
    return _summary(session, memory) if is_over else [_ask(session, memory)]


def _ask(session: Revision, memory: Memory) -> Said:
    place = tr("Program {n} of {all}.", n=len(session.marks) + 1, all=len(session.steps))
    memory.step = replace(session.step, text=f"{place} {session.step.text}")
    memory.predicted.add(memory.step.code)
    return memory.step.said


def _summary(session: Revision, memory: Memory) -> list[Said]:
    memory.revision = memory.step = None
    marks = [mark for mark in session.marks if mark is not None]
    missed = (s for s, mark in zip(session.steps, session.marks, strict=False) if mark is False)
    sections = ", ".join(dict.fromkeys(f"“{s.passage.section}”" for s in missed if s.passage))
    said = [
        tr("That is the end of the quiz."),
        tr("You predicted {n} of {all} correctly.", n=sum(marks), all=len(marks)) if marks else "",
        tr("Read {sections} again.", sections=sections) if sections else "",
    ]
    then = tr("Now go on with your plan, or say “quiz me” for more.")
    summary = Said(" ".join(filter(None, said)), Origin.FIXED, opens=True)
    return [summary, Said(then, Origin.FIXED, is_step=True)]


def _reply(
    parts: list[Said], sources: Sequence[Source] = (), strategy: Strategy = Strategy.EXPLAIN
) -> list[Event]:
    ran = any(part.origin is Origin.RUN for part in parts)
    origin = Origin.RUN if ran else Origin.COURSE if sources else Origin.FIXED
    return [*parts, Reply(Outcome.ANSWERED, strategy=strategy, origin=origin, sources=(*sources,))]
