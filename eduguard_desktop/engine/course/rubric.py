"""The labels by which a teacher limits the help given on a course, a topic or an item."""

from collections.abc import Sequence
from enum import StrEnum, auto


class Label(StrEnum):
    EXPLANATION_ALLOWED = auto()
    HINT_ONLY = auto()
    EXAMPLE_ALLOWED = auto()
    FULL_SOLUTION_PROHIBITED = auto()


type Rubric = frozenset[Label]

DEFAULT_RUBRIC: Rubric = frozenset(Label) - {Label.HINT_ONLY}


def may_explain(rubric: Rubric) -> bool:
    return Label.EXPLANATION_ALLOWED in rubric and Label.HINT_ONLY not in rubric


def may_help(rubric: Rubric) -> bool:
    return bool(rubric - {Label.FULL_SOLUTION_PROHIBITED})


def strictest(rubrics: Sequence[Rubric]) -> Rubric:
    """What all of them allow, under the limits of any."""
    limits = {Label.HINT_ONLY, Label.FULL_SOLUTION_PROHIBITED}
    return frozenset.intersection(*rubrics) | (frozenset.union(*rubrics) & limits)
