"""All that is particular to one language, behind one type."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import batched

from eduguard_desktop.engine.diagnosis import (
    c_checks,
    c_edits,
    c_outline,
    c_syntax,
    python_checks,
    python_edits,
    python_outline,
)
from eduguard_desktop.engine.diagnosis.clue import Clue
from eduguard_desktop.engine.diagnosis.outline import Outline
from eduguard_desktop.engine.diagnosis.search import Edit, Variants
from eduguard_desktop.engine.items.program import ECHO, Test
from eduguard_desktop.engine.sandbox.programs import Run, Sandboxes
from eduguard_desktop.engine.text.code import parse

_MOST_LINES, _MOST_CHARACTERS = 400, 12_000


@dataclass(frozen=True)
class Reading:
    outline: Outline
    clues: Sequence[Clue]
    variants: Callable[[Sandboxes], Variants]


def read(language: str, source: str) -> Reading:
    """A program too long or too deeply nested to study in time is read as if it were empty."""
    study = _c if language == "c" else _python
    with suppress(RecursionError):
        if len(source) <= _MOST_CHARACTERS and source.count("\n") < _MOST_LINES:
            return study(source)
    return replace(study(""), outline=Outline(tuple(source.split("\n")), ()))


def _python(source: str) -> Reading:
    tree = parse(source)
    steps = tuple(python_outline.steps(tree.body if tree else ()))

    def variants(sandboxes: Sandboxes) -> Variants:
        def run(edits: Sequence[Edit], tests: Sequence[Test]) -> list[list[Run]]:
            sources = [ECHO * tests[0].echoes + edit.apply(source) for edit in edits]
            return sandboxes.run_many(sources, [test.given for test in tests], budget=2000)

        return Variants(list(python_edits.edits(source)), run, batch=50, most=600)

    clues = list(python_checks.clues(tree)) if tree else []
    return Reading(Outline(tuple(source.split("\n")), steps), clues, variants)


def _c(source: str) -> Reading:
    root = c_syntax.parse(source)
    steps = tuple(c_outline.steps(root))

    def variants(sandboxes: Sandboxes) -> Variants:
        def run(edits: Sequence[Edit], tests: Sequence[Test]) -> list[list[Run]]:
            inputs = [c_edits.choosing(n + 1, t.given) for n in range(len(edits)) for t in tests]
            runs = sandboxes.run("c", c_edits.switchable(root, source, edits), inputs)
            return [list(each) for each in batched(runs, len(tests))]

        return Variants(list(c_edits.edits(root)), run, batch=150, most=150)

    return Reading(Outline(tuple(source.split("\n")), steps), list(c_checks.clues(root)), variants)
