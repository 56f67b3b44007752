"""`course.toml`: a course's title, language, glossary, rubric labels and settings for items."""

import tomllib
from itertools import chain
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, field_validator

from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Label, Rubric, strictest
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Topic(_Table):
    rubric: frozenset[Label]


class Settings(_Table):
    release: Release = Release.AFTER_ATTEMPT
    rubric: frozenset[Label] | None = None
    hints: tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...] = ()
    exact: bool = False


class Manifest(_Table):
    id: str = ""
    title: str = ""
    title_bn: str = ""
    language: str = ""
    rubric: frozenset[Label] = DEFAULT_RUBRIC
    topics: dict[str, Topic] = {}
    items: dict[str, Settings] = {}
    glossary: dict[str, tuple[str, ...]] = {}

    @field_validator("glossary", mode="before")
    @classmethod
    def _read_glossary(cls, table: object) -> dict[str, tuple[str, ...]]:
        if not isinstance(table, dict):
            raise Problem(tr("course.toml: write [glossary] on a line, and its terms under it."))
        return {term.strip(): _forms(term, written) for term, written in table.items()}

    def rubric_for(self, *paths: str) -> Rubric:
        """For a file, or for twins: of what is set for either, the stricter."""
        named = [self.topics[path].rubric for path in paths if path in self.topics]
        return strictest(named or [self.rubric])

    def settings_for(self, *names: tuple[str, str]) -> Settings:
        """For a question's name and place, and those of its twin: of the two, the stricter."""
        both = [self._settings(*named) for named in names]
        rubrics = [one.rubric for one in both if one.rubric is not None]
        hints = both[0].hints if self.twin_hints(*names) else chain(*(one.hints for one in both))
        return Settings(
            release=max((one.release for one in both), key=list(Release).index),
            rubric=strictest(rubrics) if rubrics else None,
            hints=tuple(dict.fromkeys(hints)),
            exact=any(one.exact for one in both),
        )

    def twin_hints(self, *names: tuple[str, str]) -> list[tuple[str, str]]:
        """Where twins are each given as many hints, those of the second translate the first's."""
        own, other = self._settings(*names[0]).hints, self._settings(*names[-1]).hints
        translated = own != other and len(own) == len(other) and all(map(has_bangla, other))
        return list(zip(own, other, strict=True)) if translated else []

    def _settings(self, name: str, place: str) -> Settings:
        """What is set under an item's place counts over what is set under its name."""
        tables = [self.items[key] for key in (name, place) if key in self.items]
        return Settings(**{key: getattr(t, key) for t in tables for key in t.model_fields_set})


def _forms(term: str, written: object) -> tuple[str, ...]:
    if not term.strip() or has_bangla(term):
        fault = tr(
            "course.toml: in [glossary], “{term}” is not an English term. Put the English before "
            "the = and the Bangla after it.",
            term=term[:80],
        )
        raise Problem(fault)
    texts = written if isinstance(written, list) else [written]
    forms = [form.strip() for text in texts for form in str(text).split(",") if form.strip()]
    if not (forms and all(isinstance(text, str) for text in texts)):
        fault = tr(
            "course.toml: in [glossary], give “{term}” its Bangla or romanised forms as text in "
            "quotes, or as a list of such texts.",
            term=term[:80],
        )
        raise Problem(fault)
    return tuple(dict.fromkeys(forms))


def parse(text: str) -> Manifest:
    try:
        return Manifest.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Problem(tr("course.toml: {cause}.", cause=error)) from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(part for part in fault["loc"] if isinstance(part, str))
        raise Problem(tr("course.toml: {cause}.", cause=f"{where}: {fault['msg']}")) from error
