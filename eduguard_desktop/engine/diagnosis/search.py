"""Looks for lines where a small edit makes failing tests pass. The edits never leave here."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

from eduguard_desktop.engine.diagnosis.clue import CERTAIN, FAIR, Clue
from eduguard_desktop.engine.diagnosis.mismatch import tokens
from eduguard_desktop.engine.items.program import Test
from eduguard_desktop.engine.sandbox.model import Run

LIKELY, POSSIBLE, REMOTE = 1.0, 0.85, 0.6
"""How often a slip is of the kind that an edit undoes."""

SECONDS = 2.0
"""No further batch of edits is started after this long."""
_MOST_TESTS, _MOST_CHECKS = 10, 160


@dataclass(frozen=True)
class Edit:
    lines: tuple[int, ...]
    weight: float
    start: int
    end: int
    """Like `start`, in bytes."""
    text: str
    question: str = ""

    def apply(self, source: str) -> str:
        data = source.encode()
        return (data[: self.start] + self.text.encode() + data[self.end :]).decode()


@dataclass(frozen=True)
class Variants:
    """The edits open to one program, and a way to try them."""

    edits: Sequence[Edit]
    run: Callable[[Sequence[Edit], Sequence[Test]], list[list[Run]]]
    batch: int
    most: int

    def guided(self, clues: Sequence[Clue]) -> Variants:
        """With the likeliest edits to the most suspected lines first."""
        doubt: dict[int, float] = defaultdict(float)
        for clue in clues:
            doubt[clue.line] += clue.weight
        edits = sorted(self.edits, key=lambda edit: -edit.weight - min(doubt[edit.lines[0]], FAIR))
        return replace(self, edits=edits)


def clues(variants: Variants, failing: Sequence[Test], passing: Sequence[Test]) -> Iterator[Clue]:
    """Every edit is tried on one failing test, and those that mend it on the others."""
    first, *failing = sorted(failing, key=lambda test: -len(test.expected))[: _MOST_TESTS // 2]
    others = [*failing, *passing][:_MOST_TESTS]
    survivors = _mending(variants, first)[: _MOST_CHECKS // max(len(others), 1)]
    tried = variants.run(survivors, others) if survivors and others else [[] for _ in survivors]
    best: dict[int, Clue] = {}
    for edit, runs in zip(survivors, tried, strict=True):
        marks = [True, *map(_agrees, others, runs)]
        weight = edit.weight * _merit(marks[: len(failing) + 1], marks[len(failing) + 1 :])
        for line in edit.lines:
            if line not in best or weight > best[line].weight:
                best[line] = Clue(line, weight, edit.question)
    yield from best.values()


def _mending(variants: Variants, test: Test) -> list[Edit]:
    deadline = time.monotonic() + SECONDS
    found: list[Edit] = []
    for edits in batched(variants.edits[: variants.most], variants.batch):
        if time.monotonic() < deadline:
            runs = variants.run(edits, [test])
            found += [edit for edit, (run,) in zip(edits, runs, strict=True) if _agrees(test, run)]
    return _lines_in_turn(found)


def _lines_in_turn(edits: Sequence[Edit]) -> list[Edit]:
    """Each line's first edit, then each line's second, and so on."""
    turns = [sum(e.lines == edit.lines for e in edits[:at]) for at, edit in enumerate(edits)]
    return [edits[at] for at in sorted(range(len(edits)), key=turns.__getitem__)]


def _agrees(test: Test, run: Run) -> bool:
    """Spacing is left out, since that may be a second fault."""
    return not (run.error or run.limit) and tokens(run.output) == tokens(test.expected)


def _merit(mended: Sequence[bool], kept: Sequence[bool]) -> float:
    if all(mended) and all(kept):
        return CERTAIN
    return FAIR * sum(mended) / len(mended) * ((1 + sum(kept)) / (1 + len(kept))) ** 2
