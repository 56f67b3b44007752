"""The question sets, and the courses that they are about."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.values import Reply


class Question(BaseModel):
    id: str
    course: str
    kind: Literal["plain", "false_belief", "uncovered"]
    text: str
    expected: str
    document: str | None


type Row = dict[str, Any]


def rows(file: Path) -> list[Row]:
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    return [json.loads(line) for line in lines]


def append(file: Path, row: Row) -> None:
    with file.open("a", encoding="utf-8") as out:
        print(json.dumps(row, ensure_ascii=False), file=out)


def share(marks: Sequence[object]) -> str:
    count = sum(map(bool, marks))
    return f"{count} of {len(marks)} ({count / len(marks):.0%})"


def questions(*sets: str) -> list[Question]:
    files = [Path(__file__).parent / "questions" / f"{name}.jsonl" for name in sets]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    return [Question.model_validate_json(line) for line in lines]


def by_course(asked: Sequence[Question], data: Path) -> Iterator[tuple[Path, list[Question]]]:
    for course, group in groupby(sorted(asked, key=lambda q: q.course), lambda q: q.course):
        yield data / course / "text", list(group)


def indexed(folder: Path, models: Models, embedder: Model) -> Retriever:
    retriever = Retriever(build(folder))
    retriever.embed(models, embedder, ProgressLines())
    return retriever


def our_replies(asked: Sequence[Question], data: Path) -> Iterator[tuple[Question, Reply]]:
    """Each question from a new learner, through the service that the window uses."""
    for folder, group in by_course(asked, data):
        with closing(Tutor(build(folder))) as tutor:
            for question in group:
                tutor.seat(throwaway(consenting=True))
                if trouble := tutor.warm_up(ProgressLines()):
                    raise SystemExit(trouble)
                yield question, whole(tutor.ask(question.text))
