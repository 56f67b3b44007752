"""Measures how misconceptions are recognised, in messages and in programs."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from benchmarks import common
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.model import Kind
from eduguard_desktop.engine.diagnosis.misconceptions import in_code, in_question, named
from eduguard_desktop.engine.inference import plan
from eduguard_desktop.engine.inference.loaded import Loaded
from eduguard_desktop.engine.text.bangla.bridge import general
from eduguard_desktop.engine.text.sentences import sentences

SETS = Path(__file__).parent / "beliefs"
SAMPLE = 300
COVERED = {
    1: "range-starts-at-one",
    7: "string-method-changes-string",
    9: "string-method-changes-string",
    11: "print-is-return",
    13: "assignment-copies-list",
    15: "index-starts-at-one",
    19: "code-runs-after-return",
    21: "def-runs-function",
    37: "list-method-returns-list",
    57: "quotes-show-variable",
    63: "arithmetic-left-to-right",
    65: "arithmetic-left-to-right",
}
"""The rows of the McMiner sample that the catalog has an entry for."""
ARTIFICIAL = (59,)


def main(
    data: Annotated[Path | None, typer.Argument()] = None,
    models: Annotated[bool, typer.Option()] = False,
    bangla: Annotated[str, typer.Option(help="tune or held_out")] = "",
) -> None:
    """DATA holds the public sets. With --models, the embedder and verifier read messages too.

    With --bangla, only that half of the Bangla messages is run, which needs neither.
    """
    if bangla:
        if not (half := SETS / f"bangla_{bangla}.jsonl").is_file():
            raise typer.BadParameter("--bangla takes tune or held_out")
        _score(half, _in_bangla)
        return
    if data is None:
        raise typer.BadParameter("give DATA or --bangla")
    loaded = Loaded(plan.choose()) if models else None

    def in_message(language: str, text: str) -> list[str]:
        return [found.id] if (found := in_question(text, language, loaded)) else []

    for file in sorted(SETS.glob("messages*.jsonl")):
        _score(file, in_message)
    _in_notes(data)
    _score(SETS / "programs.jsonl", _in_program)
    _false_alarms(data / "bugs-py-refactory", "python")
    _false_alarms(data / "bugs-c-cpack", "c")
    rows = common.rows(data / "misconceptions-py-mcminer" / "misconceptions.jsonl")
    real = [row["id"] for row in rows if row["id"] not in ARTIFICIAL]
    print(f"McMiner: {common.share([named(COVERED.get(id, '')) for id in real])} covered")


def _in_bangla(language: str, text: str) -> list[str]:
    english = general().typed(text)
    found = in_question(english, language, is_glossed=english != text)
    return [found.id] if found else []


def _in_program(language: str, source: str) -> list[str]:
    return [found.id for found, _ in in_code(language, source)]


def _score(file: Path, recognise: Callable[[str, str], list[str]]) -> None:
    results = [(row, recognise(row["language"], row["text"])) for row in common.rows(file)]
    found = [row["holds"] in ids for row, ids in results if row["holds"]]
    alarms = [ids for row, ids in results if not row["holds"]]
    print(f"{file.stem}: found {common.share(found)}; false alarms {common.share(alarms)}")
    for row, ids in results:
        if ids != ([row["holds"]] if row["holds"] else []):
            print(f"  {row['holds']} taken for {ids}: {row['text']!r}")


def _in_notes(data: Path) -> None:
    """A textbook's sentences are true, so whatever is found in them is a false alarm."""
    for name in sorted({question.course for question in common.questions("tune", "held_out")}):
        course = build(data / name / "text")
        said = [s for p in course.passages if p.kind is Kind.PROSE for s in sentences(p.text)]
        found = [text for text in said if in_question(text, course.language)]
        print(f"{name}: {len(found)} of {len(said)} sentences flagged", *found, sep="\n  ")


def _false_alarms(folder: Path, language: str) -> None:
    correct = [
        row for row in common.rows(folder / "submissions.jsonl") if row["label"] == "correct"
    ]
    sample = Random(0).sample(correct, min(SAMPLE, len(correct)))
    found = {row["id"]: _in_program(language, row["code"]) for row in sample}
    print(f"{folder.name}: {common.share(list(found.values()))} of correct programs flagged")
    for id, count in Counter(id for ids in found.values() for id in ids).items():
        print(f"  {id}: {count}, as in {next(name for name in found if id in found[name])}")


if __name__ == "__main__":
    typer.run(main)
