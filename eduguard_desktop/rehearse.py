"""`eduguard rehearse`: JSON steps in, JSON replies out, through the service the window uses."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated, BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from eduguard_desktop import citing, translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.inference.provision import Standing
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Confidence, Language, Mode, Outcome, Reply


class _Step(BaseModel):
    model_config = ConfigDict(strict=True)


class Ask(_Step):
    do: Literal["ask"]
    text: str
    code: str | None = None
    item: str | None = None


class Attempt(_Step):
    do: Literal["attempt"]
    item: str
    answer: JsonValue
    confidence: Confidence | None = None


class Help(_Step):
    do: Literal["reformulate", "hint", "reveal", "explain"]
    item: str


class Consent(_Step):
    do: Literal["consent"]
    granted: bool


class Speak(_Step):
    do: Literal["language"]
    language: Language


class NewLearner(_Step):
    do: Literal["new_learner"]


type Step = Ask | Attempt | Help | Consent | Speak | NewLearner
_STEP: TypeAdapter[Step] = TypeAdapter(Annotated[Step, Field(discriminator="do")])


def rehearse(folder: Path, use_models: bool, steps: BinaryIO, replies: BinaryIO) -> None:
    course = build(folder)
    for message in course.skipped:
        print(message, file=sys.stderr)
    with closing(Tutor(course, use_models=use_models)) as tutor:
        tutor.seat(throwaway(consenting=True))
        if use_models:
            _fetch_models()
        tutor.practice.warm_up(building=True)
        _warm_up(tutor)
        for line in _lines(steps):
            replies.write(json.dumps(_fields(_play(tutor, line)), ensure_ascii=False).encode())
            replies.write(b"\n")
            replies.flush()


def _lines(steps: BinaryIO) -> Iterator[str]:
    return (text for line in steps if (text := line.decode("utf-8-sig", "replace").strip()))


def _fetch_models() -> None:
    status = provision.status()
    if status.text:
        print(status.text, file=sys.stderr)
    if status.standing is Standing.LACKING:
        try:
            provision.fetch(ProgressLines())
        except (Problem, OSError) as error:
            print(in_words(error), file=sys.stderr)


def _warm_up(tutor: Tutor) -> None:
    """Done outside a turn, so that a reply's times are with the models already loaded."""
    try:
        notice = tutor.warm_up(ProgressLines())
    except Problem as error:
        notice = str(error)
    if notice:
        print(notice, file=sys.stderr)


def _play(tutor: Tutor, line: str) -> Reply:
    try:
        step = _STEP.validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"][1:]), fault["msg"][:200]])
        return Reply.fixed(Outcome.ERROR, tr("This step is malformed ({cause}).", cause=cause))
    match step:
        case Ask():
            return whole(tutor.ask(step.text, step.code or "", step.item))
        case Attempt():
            return tutor.attempt(step.item, step.answer, step.confidence)
        case Help():
            return whole(tutor.help(Mode(step.do), step.item))
        case Consent():
            tutor.consent(step.granted)
        case Speak():
            translation.use(step.language)
            return Reply(Outcome.DONE)
        case NewLearner():
            translation.use(Language.ENGLISH)
            tutor.seat(throwaway(consenting=True))
    _warm_up(tutor)
    return Reply(Outcome.DONE)


def _fields(reply: Reply) -> dict[str, object]:
    return {
        "outcome": reply.outcome,
        "reason": reply.reason,
        "strategy": reply.strategy,
        "text": reply.text,
        "origin": reply.origin,
        "sources": [
            {"document": cited.document, "section": citing.place(cited), "excerpt": cited.excerpt}
            for cited in reply.sources
        ],
        "correct": reply.correct,
        "answer_shown": reply.answer_shown,
        "lines": reply.lines,
        "first_s": reply.first_s,
        "total_s": reply.total_s,
    }
