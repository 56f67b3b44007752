"""Replies to messages that are not questions: an answer to the last step, or being lost."""

from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.tutor import judging, predicting, runs, steps, tracing
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.gates import refuse
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.engine.tutor.steps import Step
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Origin, Outcome, Reason, Reply, Said, Strategy


def respond(text: str, request: Request, means: Means, memory: Memory) -> list[Event]:
    """The whole reply, or nothing if the message is a question."""
    step = memory.step
    if request.code:
        return []
    if events := tracing.respond(text, means.sandboxes, memory):
        return events
    if step and judging.is_lost(text):
        return _simplify(step, means, memory)
    if step and (step.passage or step.expected) and judging.answers(step, text, request):
        return _judge(step, request, text, means, memory)
    if judging.is_lost(text) or judging.is_courtesy(text):
        ask = tr("Ask me about a word, a rule or a line of code from the course whenever you like.")
        return refuse(Reason.BLANK, ask)
    return []


def _judge(step: Step, request: Request, text: str, means: Means, memory: Memory) -> list[Event]:
    check = None
    if means.models and step.passage and not means.is_glossed:
        runner = runs.runner_for(request, means.retriever.course.language, means.sandboxes)
        check = ClaimCheck(means.models, [step.passage], "", runner)
    right, parts = judging.judge(step, text if step.expected else request.question, check)
    memory.demands, memory.step = 0, None
    if right is False and step.ask is steps.Ask.PREDICT and step.passage:
        memory.step = steps.explain(step.passage, step.topic)
        parts.append(memory.step.said)
    elif right is not False and (earlier := predicting.come_back(means, memory)):
        memory.step = earlier
        parts.append(earlier.said)
    else:
        parts.append(Said(tr("What would you like to look at next?"), Origin.FIXED, is_step=True))
    return _reply(step, parts, Strategy.CORRECT if right is False else Strategy.EXPLAIN)


def _simplify(step: Step, means: Means, memory: Memory) -> list[Event]:
    memory.step = steps.simpler(step, memory.said, means.voice.text)
    if memory.step:
        memory.said.add(memory.step.key)
        look = tr("No problem. Open the source below and read it slowly.")
        parts = [Said(look, Origin.FIXED), memory.step.said]
    else:
        ask = tr("This one is worth showing to your teacher. Or ask me about one word in it.")
        parts = [Said(ask, Origin.FIXED, is_step=True)]
    return _reply(step, parts, Strategy.HINT)


def _reply(step: Step, parts: list[Said], strategy: Strategy) -> list[Event]:
    origin = next((p.origin for p in parts if p.origin is not Origin.FIXED), Origin.FIXED)
    sources = (step.passage.source,) if step.passage else ()
    return [*parts, Reply(Outcome.ANSWERED, strategy=strategy, origin=origin, sources=sources)]
