"""`course.toml`: a course's title, language and rubric labels."""

import tomllib
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Label, Rubric
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Topic(_Table):
    rubric: frozenset[Label]


class Item(_Table):
    release: Literal["after_attempt", "on_release", "never"] = "after_attempt"


class Manifest(_Table):
    title: str = ""
    language: str = ""
    rubric: frozenset[Label] = DEFAULT_RUBRIC
    topics: dict[str, Topic] = {}
    items: dict[str, Item] = {}

    def rubric_for(self, document: str) -> Rubric:
        return self.topics[document].rubric if document in self.topics else self.rubric


def parse(text: str) -> Manifest:
    try:
        return Manifest.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Problem(tr("course.toml: {cause}.", cause=error)) from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(part for part in fault["loc"] if isinstance(part, str))
        raise Problem(tr("course.toml: {cause}.", cause=f"{where}: {fault['msg']}")) from error
