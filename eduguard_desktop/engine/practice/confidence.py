"""How well a learner's confidence in their answers matches their marks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from eduguard_desktop.translation import tr
from eduguard_desktop.values import Confidence, History

ENOUGH = 8
"""Rated attempts before anything is said of them."""

TOLERANCE = 0.15
"""The share of attempts by which marks may stray from what the ratings claim."""

_CLAIMS = {
    Confidence.GUESSING: (0.0, 0.5),
    Confidence.FAIRLY_SURE: (0.6, 0.85),
    Confidence.CERTAIN: (0.95, 1.0),
}
"""The least and the greatest chance of being right that each rating stands for."""


@dataclass(frozen=True)
class Tally:
    right: int
    marked: int


def tallies(histories: Iterable[History]) -> dict[Confidence, Tally]:
    marks = [mark for history in histories for mark in _rated(history)]
    levels = {level: [right for said, right in marks if said is level] for level in Confidence}
    return {level: Tally(sum(rights), len(rights)) for level, rights in levels.items()}


def judgement(counted: Mapping[Confidence, Tally]) -> str:
    """One sentence for the learner."""
    total = sum(tally.marked for tally in counted.values())
    if total < ENOUGH:
        return tr(
            "Say how sure you are for {count} more of your answers, to see how well you judge "
            "yourself.",
            count=ENOUGH - total,
        )
    short = sum(max(_CLAIMS[level][0] * t.marked - t.right, 0) for level, t in counted.items())
    ahead = sum(max(t.right - _CLAIMS[level][1] * t.marked, 0) for level, t in counted.items())
    if max(short, ahead) <= TOLERANCE * total:
        return tr("How sure you feel matches your marks well.")
    if short >= ahead:
        return tr("You are often surer than your marks allow, so test an answer before you check.")
    return tr("You are right more often than you expect, so trust your reasoning a little more.")


def _rated(history: History) -> list[tuple[Confidence, bool]]:
    """Only attempts that were marked, and made before any reveal."""
    return [
        (attempt.confidence, attempt.correct)
        for at, attempt in enumerate(history.attempts)
        if attempt.confidence and attempt.correct is not None and not history.after_reveal(at)
    ]
