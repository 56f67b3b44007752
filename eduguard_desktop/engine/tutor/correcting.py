"""Corrects a misconception with a counter-example that has just been run."""

from eduguard_desktop.engine.course.rubric import Rubric
from eduguard_desktop.engine.diagnosis.misconceptions import Misconception, in_question
from eduguard_desktop.engine.tutor import predicting, steps, tracking
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request, RequestClass
from eduguard_desktop.engine.tutor.steps import Step
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Strategy


def correction(
    misconception: Misconception, means: Means, rubric: Rubric | None = None
) -> list[Said]:
    """As much as its topic's rubric and `rubric` allow, which may be nothing. It is recorded."""
    return Lesson(misconception, means, rubric).teach()


def respond(request: Request, means: Means, memory: Memory) -> list[Event]:
    """The whole reply to a free question that holds a misconception, or else nothing."""
    if request.code or request.high_risk or request.kind is RequestClass.ASSIGNMENT:
        return []
    language = means.retriever.course.language
    found = in_question(request.question, language, means.models, means.is_glossed)
    lesson = found and Lesson(found, means)
    if not lesson or not (taught := lesson.teach()):
        return []
    memory.question, memory.demands = request.question, 0
    parts = [Said(tr("That is a common mix-up."), Origin.FIXED), *taught]
    return _reply([*parts, _close(_after(lesson, memory), memory)], lesson, Strategy.CORRECT)


def on_prediction(text: str, means: Means, memory: Memory) -> list[Event]:
    """The whole reply if `text` answers a step that tests a misconception, or else nothing."""
    step = memory.step
    if not (step and step.tests and predicting.is_answer(step, text, means)):
        return []
    right, parts = predicting.judge(step, text, means)
    lesson, memory.demands = Lesson(step.tests, means), 0
    if right:
        return _reply([*parts, _close(None, memory)], lesson, Strategy.EXPLAIN)
    if step.code == step.tests.check:
        parts += lesson.teach()
    else:  # The counter-example is still on the screen.
        parts += lesson.truth
        tracking.note(step.tests, Stage.CORRECTED, means)
    return _reply([*parts, _close(_after(lesson, memory), memory)], lesson, Strategy.CORRECT)


def _after(lesson: Lesson, memory: Memory) -> Step | None:
    """A prediction; or, if that may not be shown or has been, putting the rule in their words."""
    step = predicting.step_on(lesson, lesson.misconception.step, memory, tr("Your turn."))
    if step and step.key not in memory.said:
        return step
    return steps.explain(lesson.passage, lesson.misconception.truth) if lesson.passage else None


def _close(step: Step | None, memory: Memory) -> Said:
    memory.step = step
    if step is None:
        return Said(tr("What would you like to look at next?"), Origin.FIXED, is_step=True)
    memory.said.add(step.key)
    return step.said


def _reply(parts: list[Said], lesson: Lesson, strategy: Strategy) -> list[Event]:
    origin = Origin.RUN if any(part.origin is Origin.RUN for part in parts) else Origin.FIXED
    reply = Reply(Outcome.ANSWERED, strategy=strategy, origin=origin, sources=lesson.sources)
    return [*parts, reply]
