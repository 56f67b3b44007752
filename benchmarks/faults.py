"""How often a faulty line is among the first three that the tutor points at.

python -m benchmarks.faults DATA [--held-out] [--language c|python]
"""

import ast
import hashlib
import re
import statistics
import time
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import compress
from math import comb
from pathlib import Path
from random import Random
from threading import Event
from typing import override

import typer

from benchmarks import seeding
from benchmarks.common import Row, rows, share
from eduguard_desktop.engine.diagnosis.locate import suspects
from eduguard_desktop.engine.diagnosis.python_edits import edits
from eduguard_desktop.engine.items.program import Test
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes
from eduguard_desktop.engine.text.code import parse

SHORTEST, TOP = 6, 3
SEEDED = {False: 180, True: 60}
"""How many Python faults there are for tuning, and how many are held out."""


class ByteForByte(Test):
    """C-Pack-IPAs compares so. To a course's own tests, a missing last newline is no fault."""

    @override
    def compared(self, output: str) -> str:
        return output


@dataclass(frozen=True)
class Case:
    language: str
    source: str
    tests: tuple[Test, ...]
    faulty: frozenset[int]
    kind: str = ""
    right: str = ""

    def hit(self, lines: Sequence[int], top: int = TOP) -> bool:
        return not self.faulty.isdisjoint(lines[:top])


def half(found: list[Row], key: str, held_out: bool) -> list[Row]:
    found = sorted(found, key=lambda row: hashlib.sha256(f"faults-1 {row[key]}".encode()).digest())
    return found[len(found) // 2 :] if held_out else found[: len(found) // 2]


def c_cases(data: Path, held_out: bool) -> Iterator[Case]:
    folder = data / "bugs-c-cpack"
    problems = {row["problem_id"]: row["tests"] for row in rows(folder / "problems.jsonl")}
    annotated = rows(folder / "annotated_faults.jsonl")
    for row in half([r for r in annotated if re.search(r"\d", r["faulty_lines"])], "id", held_out):
        pairs = problems[row["problem_id"]]
        tests = tuple(ByteForByte(Input(pair["stdin"]), pair["stdout"]) for pair in pairs)
        lines = frozenset(map(int, re.findall(r"\d+", row["faulty_lines"])))
        yield Case("c", row["buggy_code"], tests, lines, row["fault_types"])


def _mbpp(data: Path) -> Iterator[Row]:
    for row in rows(data / "exercises-mbpp" / "sanitized.jsonl"):
        calls = [_subject(assertion) for assertion in row["test_list"]]
        code = "\n".join([*row["test_imports"], row["code"]])
        yield {"code": ast.unparse(ast.parse(code)), "calls": calls}


def _subject(assertion: str) -> str:
    """What an assertion is about: the left side of its comparison."""
    check = ast.parse(assertion.removeprefix("assert").strip(), mode="eval").body
    match check:
        case ast.Compare(left) | ast.Call(ast.Attribute(), [left, *_]):
            return ast.unparse(left)
    return ast.unparse(check)


def _refactory(data: Path) -> Iterator[Row]:
    folder = data / "bugs-py-refactory"
    problems = {row["problem_id"]: row for row in rows(folder / "problems.jsonl")}
    for row in rows(folder / "submissions.jsonl"):
        problem = problems[row["problem_id"]]
        if row["label"] == "correct" and not re.search("OrderedDict|heapq", row["code"]):
            calls = [test["call"] for test in problem["tests"]]
            yield {"code": ast.unparse(ast.parse(row["code"])), "calls": calls}


def _code_lines(source: str) -> int:
    return sum(bool(line.strip()) for line in source.split("\n"))


def python_cases(sandboxes: Sandboxes, data: Path, held_out: bool) -> Iterator[Case]:
    """The kinds of fault take turns. The two halves share no program and no seed."""
    random, pools = Random(f"held out: {held_out}"), []
    for programs in (_mbpp(data), _refactory(data)):
        long = {row["code"]: row for row in programs if _code_lines(row["code"]) >= SHORTEST}
        pools.append(half(list(long.values()), "code", held_out))
    for number in range(SEEDED[held_out]):
        pool, case = pools[number % 5 >= 3], None
        while not case:
            case = _seed(sandboxes, random.choice(pool), number, random)
        yield case


def _seed(sandboxes: Sandboxes, program: Row, number: int, random: Random) -> Case | None:
    """A fault counts if it fails a test, and is neither a syntax error nor an unknown name."""
    kind, right = seeding.KINDS[number % len(seeding.KINDS)], program["code"]
    wrong = seeding.seeded(right, kind, random)
    if not wrong or wrong == right or _code_lines(wrong) < SHORTEST:
        return None
    inputs = [Input(after=f"print({call})") for call in program["calls"]]
    good, bad = (sandboxes.run("python", source, inputs) for source in (right, wrong))
    if any(run.error or run.limit for run in good):
        return None
    if any(run.error in ("SyntaxError", "NameError", "UnboundLocalError") for run in bad):
        return None
    tests = tuple(Test(given, run.output) for given, run in zip(inputs, good, strict=True))
    if all(map(Test.passes, tests, bad)):
        return None
    lines = frozenset(seeding.changed_lines(right, wrong))
    return Case("python", wrong, tests, lines, kind.__name__, right)


def first_printfs(case: Case) -> list[int]:
    return [number for number, line in enumerate(case.source.split("\n"), 1) if "printf" in line]


def by_chance(case: Case) -> float:
    """The chance that three random lines, `def` and `import` aside, include a faulty one."""
    lines = enumerate(case.source.split("\n"), 1)
    open_to = {n for n, line in lines if not re.match(r"\s*(?:$|def |import |from |else:)", line)}
    drawn = min(TOP, len(open_to))
    return 1 - comb(len(open_to - case.faulty), drawn) / comb(len(open_to), drawn)


def undoable(case: Case) -> bool:
    """Whether one of the search's edits gives back the correct program."""
    trees = (parse(edit.apply(case.source)) for edit in edits(case.source))
    return any(ast.unparse(tree) == case.right for tree in trees if tree)


def beyond_spacing(case: Case) -> bool:
    return set(re.findall(r"\w[\w ]+", case.kind)) != {"Presentation Error"}


def groups(cases: Sequence[Case]) -> dict[str, list[bool]]:
    """For each group worth a figure of its own, which cases are in it."""
    if cases[0].language == "c":
        missed = [not case.hit(first_printfs(case)) for case in cases]
        deeper = list(map(beyond_spacing, cases))
        return {
            "where the baseline misses": missed,
            "more than spacing is wrong": deeper,
            "both": list(map(min, missed, deeper)),
        }
    undone = list(map(undoable, cases))
    kinds = {one.kind: [case.kind == one.kind for case in cases] for one in cases}
    return {"the search can undo": undone, "it cannot": [not each for each in undone]} | kinds


def report(cases: Sequence[Case], found: Sequence[Sequence[int]]) -> None:
    if cases[0].language == "c":
        print("first three printf lines:", share([c.hit(first_printfs(c)) for c in cases]))
    else:
        print(f"three random lines: {statistics.mean(map(by_chance, cases)):.0%}")
    print("median lines:", statistics.median(_code_lines(case.source) for case in cases))
    for name, members in ({"all": [True] * len(cases)} | groups(cases)).items():
        group = list(compress(zip(cases, found, strict=True), members))
        three, one = (share([case.hit(lines, top) for case, lines in group]) for top in (TOP, 1))
        print(f"{name}: in the first three {three}, first {one}")


def measure(sandboxes: Sandboxes, cases: Sequence[Case]) -> None:
    found, seconds = [], []
    sandboxes.warm_up(cases[0].language)
    for case in cases:
        start = time.perf_counter()
        found.append([s.line for s in suspects(sandboxes, case.language, case.source, case.tests)])
        seconds.append(time.perf_counter() - start)
    report(cases, found)
    print(f"seconds: median {statistics.median(seconds):.1f}, longest {max(seconds):.1f}")


def main(data: Path, held_out: bool = False, language: str = "") -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with closing(Sandboxes(Event())) as sandboxes:
        if language != "python":
            measure(sandboxes, list(c_cases(data, held_out)))
        if language != "c":
            measure(sandboxes, list(python_cases(sandboxes, data, held_out)))


if __name__ == "__main__":
    typer.run(main)
