"""How well the check before signing finds faults, and how often it cries wolf.

python -m benchmarks.signing DATA [--no-model]
"""

import argparse
import keyword
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import regex

from benchmarks import banks
from benchmarks.common import rows
from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.findings import Concern
from eduguard_desktop.engine.authoring.indexing import encoders
from eduguard_desktop.engine.authoring.opening import shipped_folders
from eduguard_desktop.engine.authoring.reviewing.passages import PassageCheck
from eduguard_desktop.engine.authoring.reviewing.review import review
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Course, Document
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.program import Program, ProgramKey

NOT_IN_PY4E = {11, 17, 42, 43, 50, 51, 55, 56, 74, 75, 76, 82, 83, 84, 85, 86}
"""Places, from 0, of the Think CS questions that those chapters do not teach. Model-labelled."""

_OTHER = {" + ": " - ", " - ": " + ", " * ": " / ", " == ": " != ", " < ": " > ", " > ": " < "}
_SIGN = regex.compile(r"\L<signs>", signs=_OTHER)
_GIVEN_A_VALUE = regex.compile(r"\b([A-Za-z_]\w*)(?= ?=[^=])|\b(?:def|for) (\w+)")


def flagged(course: Course, concern: Concern, models: Models | None) -> set[str]:
    found = review(course, lambda progress: None, use_models=models is not None, models=models)
    return {finding.item for finding in found if finding.concern is concern}


def mbpp(notes: Course, data: Path) -> Course:
    tasks = {str(row["task_id"]): row for row in rows(data / "exercises-mbpp" / "sanitized.jsonl")}
    items = (Item(n, n, n, n, Program(row["prompt"], "python", "", ())) for n, row in tasks.items())
    keys = Keys({name: ProgramKey(row["code"], ()) for name, row in tasks.items()})
    return replace(notes, items=tuple(items), keys=keys)


def renamed(code: str) -> str:
    names = {"".join(found) for found in _GIVEN_A_VALUE.findall(code)} - {*keyword.kwlist}
    outside_strings = r"""(?<!f)(?:"[^"\n]*"|'[^'\n]*')(*SKIP)(*FAIL)|(?<![.%\\])\b\L<names>\b"""
    return regex.sub(outside_strings, r"my_\g<0>", code, names=names) if names else code


def plants(course: Course, item: Item) -> Iterator[tuple[str, str]]:
    """Ways in which notes come to hold its answer, or only seem to, each with its name."""
    question, key = item.question, course.keys.resolve(item)
    answer = question.show(key.answer).replace("\n```", "\n\n```")
    if isinstance(key, ProgramKey):
        yield "solution", wording.fenced(key.reference)
        yield "solution, renamed", wording.fenced(f"{renamed(key.reference)}\n\nprint('Done')")
        if (other := _SIGN.sub(lambda sign: _OTHER[sign[0]], key.reference)) != key.reference:
            yield "harmless: other operators", wording.fenced(other)
        return
    options = "\n".join(f"- {' '.join(part.split())}" for part in question.parts)
    yield "question and answer", f"{question.text}\n\n{options}\n\nAnswer: {answer}"
    yield "harmless: question alone", f"{question.text}\n\n{options}\n\nThink it over."
    if question.listing and isinstance(key.answer, str) and "print" in question.prose:
        output = wording.fenced(wording.bare(key.answer))
        listing = wording.fenced(renamed(question.listing))
        yield "listing, renamed, and output", f"{listing}\n\nRunning it gives:\n\n{output}"
        if (other := regex.sub(r"\b\d+\b", r"\g<0>7", listing)) != listing:
            yield "harmless: other values", f"{other}\n\nRunning it gives:\n\n{output}"


def planted(course: Course) -> Counter[tuple[str, bool]]:
    counts: Counter[tuple[str, bool]] = Counter()
    for item in course.items:
        for way, text in plants(course, item):
            blocks = tuple(classify(markdown.read(f"# More\n\nHere is one more.\n\n{text}\n")))
            notes = replace(course, documents={"more.md": Document("more.md", "More", blocks)})
            counts[way, bool(PassageCheck(notes).findings(item))] += 1
    return counts


def without_later_chapters(course: Course, models: Models | None) -> Counter[tuple[str, bool]]:
    """Each chapter's questions, against only the chapters before it and then with it too."""
    counts: Counter[tuple[str, bool]] = Counter()
    paths = [document.path for document in course.listed]
    for at, path in enumerate(paths[1:], 1):
        items = tuple(replace(i, hints=()) for i in course.items if Path(path).stem in i.place)
        for name, kept in (("chapter missing", paths[:at]), ("chapter there", paths[: at + 1])):
            chunks = tuple(chunk for chunk in course.chunks if chunk.passages[0].document in kept)
            found = flagged(replace(course, items=items, chunks=chunks), Concern.UNCOVERED, models)
            counts.update((name, item.id in found) for item in items)
    return counts


def show(name: str, counts: Counter[tuple[str, bool]]) -> None:
    for way in dict.fromkeys(way for way, _ in counts):
        hit, missed = counts[way, True], counts[way, False]
        print(f"{name}: {way}: {hit} of {hit + missed} reported", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--no-model", action="store_true")
    given = parser.parse_args()
    shipped = {folder.name: build(folder, Checks.NONE) for folder in shipped_folders()}
    think = banks.course("thinkcspy", given.data)
    with encoders(not given.no_model) as (models, _):
        for name, course in (
            shipped | {"thinkcspy": think, "mbpp": mbpp(think, given.data)}
        ).items():
            found = review(course, lambda progress: None, use_models=bool(models), models=models)
            concerns = Counter(str(finding.concern) for finding in found)
            print(f"{name}: as it is, {len(course.items)} items: {dict(concerns)}")
            show(name, planted(course))
        for name, course in shipped.items():
            show(name, without_later_chapters(course, models))
        lacking = flagged(think, Concern.UNCOVERED, models)
    labels = ("untaught" if at in NOT_IN_PY4E else "taught" for at in range(len(think.items)))
    show("thinkcspy", Counter(zip(labels, (i.id in lacking for i in think.items), strict=True)))


if __name__ == "__main__":
    main()
