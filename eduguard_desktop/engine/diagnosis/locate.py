"""Which lines of a learner's program to look at first."""

from collections.abc import Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.items.program import Test
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes
from eduguard_desktop.translation import tr

MOST = 5


@dataclass(frozen=True)
class Suspect:
    line: int
    question: str
    """Quotes only the learner's own code, and holds nothing from the tests."""


def suspects(
    sandboxes: Sandboxes, language: str, source: str, tests: Sequence[Test]
) -> list[Suspect]:
    """Best first. With no tests, only lines that there are real grounds to suspect."""
    lines = source.split("\n")
    runs = sandboxes.run(language, source, [test.given for test in tests] or [Input()])
    stops = [run.line for run in runs if run.line and run.line <= len(lines)]
    found = {n: tr("What values does this line work with when the program stops?") for n in stops}
    for number, line in enumerate(lines if tests else (), 1):
        if "print" in line or "return" in line:
            found.setdefault(number, tr("What exactly does this line produce?"))
    return [Suspect(*each) for each in found.items()][:MOST]
