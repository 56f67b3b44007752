"""One reason to suspect one line."""

from dataclasses import dataclass

CERTAIN, STRONG, FAIR, FAINT = 2.0, 1.0, 0.6, 0.25
"""A clue that is `STRONG` or more is grounds enough without a failing test."""

_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Clue:
    line: int
    weight: float
    question: str = ""
    """Empty if the clue says where to look but not what for."""


def quoted(code: str) -> str:
    """The learner's code as one short span that cannot break out of its backticks."""
    code = " ".join(code.replace("`", "'").split())
    return f"`{code}`" if len(code) <= _LONGEST_QUOTE else f"`{code[:_LONGEST_QUOTE]}…`"
