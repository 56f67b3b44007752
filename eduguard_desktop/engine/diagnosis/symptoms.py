"""Clues from watched runs: where they stopped, what they printed, and which lines they took."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.diagnosis import flow_checks, questions
from eduguard_desktop.engine.diagnosis.clue import CERTAIN, FAINT, FAIR, STRONG, Clue, quoted
from eduguard_desktop.engine.diagnosis.mismatch import Mismatch, mismatches, tokens
from eduguard_desktop.engine.diagnosis.outline import Outline, Step
from eduguard_desktop.engine.items.program import Result
from eduguard_desktop.engine.sandbox.model import Run
from eduguard_desktop.translation import tr

_KIND_WEIGHT = {"define": 0, "declare": 0.2, "read": 0.6, "jump": 0.8, "do": 0.7}
_FADING = 0.96
_NEVER_RAN = ("CompileError", "SyntaxError", "IndentationError", "TabError")
_READS_WHOLE = re.compile(r'"(?:\s*%l*d)+\s*"|\bint\(input')
_AT_THE_END = 0.76 * CERTAIN
"""Below a line that left most runs unfinished, and above each of several that left a few."""


@dataclass(frozen=True)
class Trial:
    result: Result
    ran: frozenset[Step]
    differences: tuple[Mismatch, ...]

    @property
    def miscomputed(self) -> bool:
        """Whether it failed on more than the way its output is written."""
        run = self.result.run
        if run.error in _NEVER_RAN or run.limit == "crash":
            return False
        return bool(run.error or run.limit) or any(d.of_substance for d in self.differences)


def examine(program: Outline, results: Sequence[Result]) -> list[Trial]:
    known = {token for result in results for token in tokens(result.test.expected)}
    return [
        Trial(
            result,
            _ran(program, result.run),
            tuple(mismatches(program, result, known) if _ended_wrong(result) else ()),
        )
        for result in results
    ]


def _ended_wrong(result: Result) -> bool:
    return not (result.passed or result.run.error or result.run.limit)


def _ran(program: Outline, run: Run) -> frozenset[Step]:
    """Every step, if the run left no record."""
    seen = program.on(run.covered) or program.steps
    still = [step for step in program.steps if step.kind == "declare" or _is_constant(step)]
    return frozenset([*seen, *still, *(above for step in seen for above in step.within)])


def _is_constant(step: Step) -> bool:
    """As a C `#define` or a global is: it counts, though it never runs."""
    return step.kind == "set" and not (step.within or step.uses)


def clues(program: Outline, trials: Sequence[Trial]) -> Iterator[Clue]:
    failed = [trial for trial in trials if not trial.result.passed]
    counts = Counter(clue for trial in failed for clue in dict.fromkeys(_shown(program, trial)))
    for clue, count in counts.items():
        yield Clue(clue.line, clue.weight * (1 + count / len(failed)) / 2, clue.question)
    yield from _spectrum(program, trials)


def stopped(program: Outline, run: Run) -> Iterator[Clue]:
    """Where a run ended badly. This needs no test."""
    if run.limit in ("time", "output"):
        question = tr("What has to happen for this loop to end, and does it ever happen?")
        steps = program.on([run.line or 0]) or program.on(run.covered)[-1:]
        loops = [s for step in steps for s in (step, *step.within) if s.kind == "loop"]
        yield from (Clue(loop.line, FAIR, question) for loop in loops)
    elif run.error and run.line and run.line <= len(program.lines):
        yield Clue(run.line, CERTAIN if run.error in _NEVER_RAN else FAIR, _why_stopped(run))


def _why_stopped(run: Run) -> str:
    """Goes by the error's name alone: its message may hold a hidden test's values."""
    if run.error in _NEVER_RAN:
        return tr("Reading this line and the one before it sign by sign, what is out of place?")
    asked = {
        "NameError": tr("Where is each name on this line first given a value?"),
        "TypeError": tr("What type is each value that this line works with?"),
        "IndexError": tr("Which position does this line ask for, and which positions are there?"),
        "KeyError": tr("Which key does this line ask for, and which keys are there by then?"),
        "ZeroDivisionError": tr("What is this line dividing by when the program stops?"),
        "RecursionError": tr("What brings each call closer to one that makes no further call?"),
    }
    asked |= {"UnboundLocalError": asked["NameError"], "AttributeError": asked["TypeError"]}
    return asked.get(run.error, tr("What values does this line have when the program stops?"))


def _shown(program: Outline, trial: Trial) -> Iterator[Clue]:
    run = trial.result.run
    yield from stopped(program, run)
    yield from _behind_the_stop(program, trial)
    if _ended_wrong(trial.result):
        for difference in trial.differences:
            yield from _printed(program, difference)
        yield from _gave_nothing(program, trial)
    if trial.miscomputed:
        yield from flow_checks.unset(program, trial.ran)
        yield from _misread(program, trial)
        yield from (Clue(line, FAINT) for line, _ in run.warnings)


def _behind_the_stop(program: Outline, trial: Trial) -> Iterator[Clue]:
    """The steps that gave their values to the line that stopped, or to a loop that never did."""
    run = trial.result.run
    for stop in program.on([clue.line for clue in stopped(program, run)]):
        near = program.inside(stop) if run.limit else program.slice([stop], trial.ran)
        feeding = [s for s in near if s.kind in ("set", "read") and s.sets & stop.uses]
        yield from (Clue(step.line, FAINT) for step in feeding if step is not stop)


def _misread(program: Outline, trial: Trial) -> Iterator[Clue]:
    """A fraction was typed to a program that reads only whole numbers."""
    reads = [step for step in program.steps if step.kind == "read" and step in trial.ran]
    whole = all(_READS_WHOLE.search(program.text(step)) for step in reads)
    if reads and whole and re.search(r"\d\.\d", trial.result.test.given.typed):
        yield Clue(reads[-1].line, STRONG, tr("Which kinds of value can this line read?"))


def _printed(program: Outline, difference: Mismatch) -> Iterator[Clue]:
    asked = {
        "wording": tr("Does the task ask for every word and sign that this line prints?"),
        "spacing": tr("Exactly which spaces and line breaks does this line print?"),
        "format": tr("How does this line write its numbers, and how does the task write them?"),
    }
    ends = [s for s in program.steps if s.kind == "return" and len(s.within) == 1]
    if difference.line and difference.kind in asked:
        yield Clue(difference.line, CERTAIN, asked[difference.kind])
        question = tr("What does this loop print on its first turn, and on its last?")
        loops = [loop for step in program.on([difference.line]) for loop in step.loops[:1]]
        yield from (Clue(loop.line, FAIR, question) for loop in loops)
    elif difference.kind == "unfinished":
        question = tr("By the time the program gets here, has it printed all that it should?")
        yield from (Clue(s.line, _AT_THE_END, question) for s in ends if s.within[0].code == "main")


def _tested(program: Outline, trial: Trial) -> list[Step]:
    """The steps that ran inside the functions that the test calls."""
    names = re.findall(r"\w+", trial.result.test.given.after)
    inside = (step for step in program.steps if step in trial.ran)
    return [step for step in inside if step.function and step.function.code in names]


def _gave_nothing(program: Outline, trial: Trial) -> Iterator[Clue]:
    result, steps = trial.result, _tested(program, trial)
    none = result.run.output.endswith("None\n") and "None" not in result.test.expected
    if none and steps and all(step.kind != "return" for step in steps):
        function = steps[-1].function or steps[-1]
        for step in [step for step in steps if step.kind == "print"][-1:]:
            yield Clue(step.line, CERTAIN, questions.handed_back(function.code))
        question = tr(
            "What does {name} give back when it gets to the end of its lines?",
            name=quoted(function.code),
        )
        yield Clue(program.inside(function)[-1].line, FAIR, question)


def _origins(program: Outline, trial: Trial) -> list[Step]:
    """The steps where the failure came to light."""
    run = trial.result.run
    if run.error or run.limit:
        found = program.on([clue.line for clue in stopped(program, run)])
    elif any(difference.kind == "short" for difference in trial.differences):
        found = [step for step in program.steps if step.kind == "print"]
    else:
        found = program.on([d.line for d in trial.differences if d.of_substance])
    found = found or [step for step in _tested(program, trial) if step.kind == "return"]
    return found or [step for step in program.steps if step in trial.ran]


def _spectrum(program: Outline, trials: Sequence[Trial]) -> Iterator[Clue]:
    """Ochiai's measure over the backward slices of the runs that computed something wrong."""
    wrong = [trial for trial in trials if trial.miscomputed]
    right = [trial for trial in trials if not trial.miscomputed]
    paths = {(tuple(_origins(program, trial)), trial.ran) for trial in wrong}
    slices = [program.slice(*path) for path in paths]

    def ochiai(step: Step) -> float:
        failing = sum(step in trial.ran for trial in wrong)
        passing = sum(step in trial.ran for trial in right)
        return failing and failing / math.sqrt(len(wrong) * (failing + passing))

    by_line: dict[int, float] = {}
    for step in program.steps if wrong else ():
        below = [s for s in program.steps if s.within[:1] == (step,) and step.kind == "branch"]
        nearness = max(_FADING ** found[step] if step in found else 0.5 for found in slices)
        weight = max(map(ochiai, (step, *below))) * nearness * _room_for_error(program, step)
        by_line[step.line] = max(weight, by_line.get(step.line, 0))
    yield from (Clue(line, FAIR * weight) for line, weight in by_line.items())


def _room_for_error(program: Outline, step: Step) -> float:
    """A step with more parts has more that can be wrong."""
    parts = len(re.findall(r'"[^"]*"|\w+|[-+*/%<>=!&|]+', program.text(step)))
    return _KIND_WEIGHT.get(step.kind, 1) * min(1, 0.5 + parts / 16)
