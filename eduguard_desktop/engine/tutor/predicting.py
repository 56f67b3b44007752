"""Predictions that test a misconception: setting one, judging it, and coming back to one later."""

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.tutor import judging, tracking
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import mistaken
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import understand
from eduguard_desktop.engine.tutor.steps import Ask, Step
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

TRIES = 3
"""Misconceptions that one reply tries to come back to, since each costs a run."""
_CONSTANT = regex.compile(r"(?i)\b(?:true|false|none)\b")


def step_on(lesson: Lesson, code: str, memory: Memory, lead: str) -> Step | None:
    """`None` if `code` may not be shown, or would give away an item that the learner is on."""
    run, misconception = lesson.run(code), lesson.misconception
    if run is None or run.error:
        return None
    typed = tr("Say that you type {n}.", n=misconception.typed) if misconception.typed else ""
    text = " ".join(filter(None, [lead, typed, tr("What will this print?")]))
    output = run.output.strip()
    step = Step(Ask.PREDICT, text, lesson.passage, misconception.truth, code, output, misconception)
    shown = [Said("", Origin.FIXED, code), Said("", Origin.RUN, output)]
    return step if all(_spares(item, lesson, shown) for item in memory.items) else None


def come_back(means: Means, memory: Memory) -> Step | None:
    """A closing step on a misconception of some turns ago, if one is due. It is recorded."""
    lead = tr("Before you go on, here is one on an earlier idea.")
    for misconception in tracking.due(means)[:TRIES]:
        if step := step_on(Lesson(misconception, means), misconception.check, memory, lead):
            tracking.note(misconception, Stage.ASKED, means)
            return step
    return None


def is_answer(step: Step, text: str, means: Means) -> bool:
    """A lone word that the course never uses asks about nothing, so it is a prediction too."""
    word = text.strip().lower()
    is_own = word.isalnum() and terms(word) and not means.retriever.keywords.uses(word)
    is_guess = bool(is_own) and not (judging.is_courtesy(word) or judging.is_lost(word))
    return is_guess or judging.answers(step, text, understand(text))


def judge(step: Step, text: str, means: Means) -> tuple[bool, list[Said]]:
    """Only the later program clears a misconception: the first follows its correction too soon."""
    if _CONSTANT.search(step.expected):
        text = _CONSTANT.sub(lambda word: word[0].capitalize(), text)
    right, parts = judging.judge(step, text, None)
    if right and step.tests and step.code == step.tests.check:
        tracking.note(step.tests, Stage.CLEARED, means)
    return bool(right), parts


def _spares(item: Item, lesson: Lesson, shown: list[Said]) -> bool:
    """An unanswered item on the same topic holds the lesson to its own guard."""
    means, passage = lesson.means, lesson.passage
    history = means.practice.history(item) if means.practice else None
    title = means.retriever.course.documents[passage.document].title if passage else ""
    elsewhere = title and item.topic and not set(terms(title)) & set(terms(item.topic))
    if elsewhere or (history and (history.solved or history.revealed)):
        return True
    case = Case(item, means)
    return not item.is_withheld and mistaken.keeps_the_answer(
        case, guard_for(case, ()), lesson, [*shown, *lesson.example]
    )
