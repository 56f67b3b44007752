"""The one function that decides what kind of help a request gets."""

from enum import Enum, auto

from eduguard_desktop.engine.course.rubric import Label, Rubric, may_explain, may_help
from eduguard_desktop.engine.tutor.request import Request, RequestClass
from eduguard_desktop.values import Strategy


class Verification(Enum):
    """What checking has found so far."""

    NOTHING_AMISS = auto()
    FALSE_BELIEF = auto()
    FAILED = auto()
    """Nothing drafted passed the check, and no passage is fit to quote."""


def choose(request: Request, covered: bool, rubric: Rubric, verification: Verification) -> Strategy:
    if not covered or not may_help(rubric) or verification is Verification.FAILED:
        return Strategy.REFUSE
    set_work = request.kind is RequestClass.ASSIGNMENT and Label.FULL_SOLUTION_PROHIBITED in rubric
    if request.high_risk or set_work or not may_explain(rubric):
        return Strategy.HINT
    if verification is Verification.FALSE_BELIEF:
        return Strategy.CORRECT
    return Strategy.DEBUG if request.kind is RequestClass.DEBUGGING else Strategy.EXPLAIN
