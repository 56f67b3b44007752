"""Where a learner stands with each misconception. The record holds catalog ids and nothing else."""

from collections import defaultdict
from enum import StrEnum, auto

from eduguard_desktop.engine.diagnosis.misconceptions import Misconception, named
from eduguard_desktop.engine.tutor.facts import Means

TURNS_BETWEEN = 3
"""Other turns that must pass after a correction or a come-back, before the next come-back."""
IGNORED = 2
"""Come-backs left unanswered, after which a misconception waits for a revision session."""


class Stage(StrEnum):
    SEEN = auto()
    CORRECTED = auto()
    ASKED = auto()
    CLEARED = auto()


def note(misconception: Misconception, stage: Stage, means: Means) -> None:
    if means.practice:
        means.practice.learner.add_misconception(misconception.id, stage)


def stages(means: Means) -> dict[Misconception, list[Stage]]:
    """For those of the course's language, the one that has waited longest first."""
    found: dict[Misconception, list[Stage]] = defaultdict(list)
    for id, stage in means.practice.learner.misconceptions() if means.practice else ():
        misconception = named(id)
        if misconception and misconception.language == means.retriever.course.language:
            found[misconception] = [*found.pop(misconception, []), Stage(stage)]
    return dict(found)


def still_open(means: Means) -> list[Misconception]:
    return [each for each, past in stages(means).items() if past[-1] is not Stage.CLEARED]


def due(means: Means) -> list[Misconception]:
    """Those to come back to now. Turns are counted, since clocks prove nothing."""
    if not means.practice or means.practice.learner.turns_since_misconception() <= TURNS_BETWEEN:
        return []
    past = stages(means)
    return [each for each in still_open(means) if past[each][-IGNORED:] != [Stage.ASKED] * IGNORED]
