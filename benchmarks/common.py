"""The question sets, and the courses that they are about."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.dense import DenseIndex, embed_course
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.values import Reply


class Question(BaseModel):
    id: str
    course: str
    kind: Literal["plain", "false_belief", "uncovered"]
    text: str
    expected: str
    document: str | None


def questions(*sets: str) -> list[Question]:
    files = [Path(__file__).parent / "questions" / f"{name}.jsonl" for name in sets]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    return [Question.model_validate_json(line) for line in lines]


def by_course(asked: Sequence[Question], data: Path) -> Iterator[tuple[Path, list[Question]]]:
    for course, group in groupby(sorted(asked, key=lambda q: q.course), lambda q: q.course):
        yield data / course / "text", list(group)


def indexed(folder: Path, models: Models, embedder: Model) -> Retriever:
    retriever = Retriever(build(folder))
    retriever.dense = DenseIndex(embed_course(retriever.course, models, embedder, ProgressLines()))
    return retriever


def our_replies(asked: Sequence[Question], data: Path) -> Iterator[tuple[Question, Reply]]:
    """Each question from a new learner, through the service that the window uses."""
    for folder, group in by_course(asked, data):
        with closing(Tutor(build(folder))) as tutor:
            for question in group:
                tutor.consent(False)
                tutor.consent(True)
                if trouble := tutor.warm_up(ProgressLines()):
                    raise SystemExit(trouble)
                yield question, tutor.reply(question.text)
