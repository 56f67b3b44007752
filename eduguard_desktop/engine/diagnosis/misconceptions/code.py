"""Finds the misconceptions that a program shows. Nothing is run."""

from eduguard_desktop.engine.diagnosis.misconceptions import c_signs, python_signs
from eduguard_desktop.engine.diagnosis.misconceptions.catalog import Misconception, every

_SIGNS = {"python": python_signs.find, "c": c_signs.find}


def in_code(language: str, source: str) -> list[tuple[Misconception, int]]:
    """Each once, with the first line that shows it, in the order of those lines."""
    known = {misconception.id: misconception for misconception in every(language)}
    first: dict[str, int] = {}
    for id, line in sorted(_SIGNS[language](source) if known else (), key=lambda sign: sign[1]):
        first.setdefault(id, line)
    return [(known[id], line) for id, line in first.items()]
