"""Whether the sandboxes mark real submissions as their courses did, and how fast.

    python -m benchmarks.verdicts DATA RESULTS [--language c] [--first 30]

It goes on from what RESULTS already holds.
"""

import ast
import random
import statistics
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from threading import Event

import typer

from benchmarks.common import Row, append, rows
from eduguard_desktop.engine.sandbox.c import CSandbox
from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes

SETS = {"python": ("bugs-py-refactory", slice(None)), "c": ("bugs-c-cpack", slice(600, 900))}
"""The part of each, once shuffled. The first 600 in C were used for tuning."""
UPSTREAM = tuple(
    """
    -std=c89 -Wall -Wextra -Werror -pedantic -Wno-newline-eof -Wno-strict-prototypes
    -Wno-deprecated-non-prototype -Wno-uninitialized -Wno-self-assign -Wno-format-security
    -Wno-tautological-compare -Wno-for-loop-analysis
    """.split()
)
"""`gcc -Wall -Wextra -Werror -ansi -pedantic`, less the warnings where clang is the stricter."""


def main(data: Path, results: Path, language: str = "", first: int | None = None) -> None:
    with closing(Sandboxes(Event())) as sandboxes:
        sandboxes.c = CSandbox(Event(), UPSTREAM)
        for each in [language] if language else SETS:
            name, part = SETS[each]
            chosen = rows(data / name / "submissions.jsonl")
            random.Random(0).shuffle(chosen)
            problems = {row["problem_id"]: row for row in rows(data / name / "problems.jsonl")}
            done = {row["id"] for row in rows(results) if row["language"] == each}
            sandboxes.warm_up(each)
            for submission in chosen[part][:first]:
                if submission["id"] not in done:
                    problem = problems[submission["problem_id"]]
                    append(results, mark(sandboxes, each, submission, problem))
            report(name, [row for row in rows(results) if row["language"] == each])


def mark(sandboxes: Sandboxes, language: str, submission: Row, problem: Row) -> Row:
    source = (problem.get("prelude") or "") + submission["code"]
    tests = problem["tests"]
    inputs = [Input(test.get("stdin", ""), test.get("call", "")) for test in tests]
    started = time.perf_counter()
    runs = sandboxes.run(language, source, inputs, stop_at_limit=True)
    seconds = time.perf_counter() - started
    failed = next(
        (run for run, test in zip(runs, tests, strict=True) if not _passes(run, test)), None
    )
    verdict = "wrong" if failed else "correct"
    if failed and failed.error in ("CompileError", "Unsupported"):
        verdict = "compile_error"
    cause = failed and (failed.limit or f"{failed.error} {failed.message}".strip() or "differs")
    found = {"language": language, "verdict": verdict, "cause": cause, "seconds": seconds}
    return {"id": submission["id"], "label": submission["label"], **found}


def _passes(run: Run, test: Row) -> bool:
    if run.error or run.limit or run.status:
        return False
    if "call" in test:
        return run.value == repr(ast.literal_eval(test["expected"]))
    return bool(run.output == test["stdout"])


def report(name: str, marked: list[Row]) -> None:
    differing = [row for row in marked if row["verdict"] != row["label"]]
    agreed = len(marked) - len(differing)
    times = statistics.quantiles((row["seconds"] for row in marked), n=20)
    print(f"{name}: {agreed} of {len(marked)} agree ({agreed / len(marked):.1%})")
    print(f"  seconds a submission: median {times[9]:.3f}, 95th percentile {times[18]:.3f}")
    kinds = Counter((row["label"], row["verdict"], row["cause"] or "") for row in differing)
    for (label, verdict, cause), count in kinds.most_common():
        print(f"  {count} labelled {label}, marked {verdict}: {cause}")


if __name__ == "__main__":
    typer.run(main)
