"""Which lines of a learner's program to look at first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.diagnosis import flow_checks, questions, search, symptoms
from eduguard_desktop.engine.diagnosis.clue import STRONG, Clue
from eduguard_desktop.engine.diagnosis.outline import Outline
from eduguard_desktop.engine.diagnosis.reading import Reading, read
from eduguard_desktop.engine.items.program import Test, run_tests
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes

MOST = 5


@dataclass(frozen=True)
class Suspect:
    line: int
    question: str
    """Quotes only the learner's own code, and holds nothing from the tests."""


def suspects(
    sandboxes: Sandboxes, language: str, source: str, tests: Sequence[Test]
) -> list[Suspect]:
    """Best first. Unless a test fails, only lines that there are real grounds to suspect."""
    source = re.sub(r"\r\n?", "\n", source.encode(errors="replace").decode())
    reading = read(language, source)
    if tests:
        seen = _from_tests(sandboxes, language, source, reading, tests)
    else:
        (run,) = sandboxes.run(language, source, [Input()], watch=True)
        unfair = run.starved or run.inconclusive
        seen = [] if unfair else list(symptoms.stopped(reading.outline, run))
    written = [*reading.clues, *flow_checks.clues(reading.outline)]
    grounded = [clue for clue in written if clue.weight >= STRONG or (tests and seen)]
    return _ranked(reading.outline, [*grounded, *seen])


def _from_tests(
    sandboxes: Sandboxes, language: str, source: str, reading: Reading, tests: Sequence[Test]
) -> list[Clue]:
    results = run_tests(sandboxes, language, source, tests, watch=True)
    trials = symptoms.examine(reading.outline, results)
    found = list(symptoms.clues(reading.outline, trials))
    failing = [trial.result.test for trial in trials if trial.miscomputed]
    passing = [trial.result.test for trial in trials if not trial.miscomputed]
    if failing:
        found += search.clues(reading.variants(sandboxes).guided(found), failing, passing)
    return found


def _ranked(program: Outline, clues: Iterable[Clue]) -> list[Suspect]:
    """A line's clues add up, and the weightiest that has a question asks it."""
    by_line: dict[int, list[Clue]] = defaultdict(list)
    for clue in sorted(clues, key=lambda clue: -clue.weight):
        repeated = clue.question and any(c.question == clue.question for c in by_line[clue.line])
        if clue.weight and not repeated:
            by_line[clue.line].append(clue)
    weights = {line: sum(clue.weight for clue in found) for line, found in by_line.items() if found}
    best = sorted(weights, key=lambda line: -weights[line])[:MOST]
    return [Suspect(line, _question(program, line, by_line[line])) for line in best]


def _question(program: Outline, line: int, clues: Sequence[Clue]) -> str:
    asked = [clue.question for clue in clues if clue.question]
    asked += map(questions.about, sorted(program.on([line]), key=lambda s: s.kind == "declare"))
    return asked[0] if asked else questions.placed()
