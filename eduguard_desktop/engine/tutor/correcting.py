"""Corrects a misconception with a counter-example that has just been run."""

from eduguard_desktop.engine.course.rubric import Rubric
from eduguard_desktop.engine.diagnosis.misconceptions import Misconception
from eduguard_desktop.engine.tutor import tracking
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.values import Said


def correction(
    misconception: Misconception, means: Means, rubric: Rubric | None = None
) -> list[Said]:
    """As much as its topic's rubric and `rubric` allow, which may be nothing. It is recorded."""
    return teach(Lesson(misconception, means, rubric))


def teach(lesson: Lesson) -> list[Said]:
    parts = [*lesson.truth, *lesson.example]
    tracking.note(lesson.misconception, Stage.CORRECTED if parts else Stage.SEEN, lesson.means)
    return parts
