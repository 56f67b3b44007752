"""`course.toml`: a course's title, language, glossary, rubric labels and settings for items."""

import tomllib
from collections.abc import Sequence
from itertools import chain
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, field_validator

from eduguard_desktop.engine.authoring.readers.model import Aside
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import DEFAULT_RUBRIC, Label, Rubric, strictest
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

FILE = "course.toml"
WHOLE: Literal["whole"] = "whole"
BY_ID = "id:"
"""Before an item's id, as a key of `items`."""


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Topic(_Table):
    rubric: frozenset[Label] | None = None
    release: Release | None = None


class Settings(Topic):
    hints: tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...] = ()
    replace_hints: bool = False
    exact: bool = False


class File(_Table):
    include: frozenset[Aside | Literal["whole"]] = frozenset()


class Manifest(_Table):
    id: str = ""
    title: str = ""
    title_bn: str = ""
    language: str = ""
    rubric: frozenset[Label] = DEFAULT_RUBRIC
    release: Release = Release.AFTER_ATTEMPT
    files: dict[str, File] = {}
    topics: dict[str, Topic] = {}
    items: dict[str, Settings] = {}
    glossary: dict[str, tuple[str, ...]] = {}

    @field_validator("glossary", mode="before")
    @classmethod
    def _read_glossary(cls, table: object) -> dict[str, tuple[str, ...]]:
        if not isinstance(table, dict):
            raise Problem(tr("course.toml: write [glossary] on a line, and its terms under it."))
        return {term.strip(): _forms(term, written) for term, written in table.items()}

    @property
    def releases(self) -> str:
        """All that it says on the release of answers, for telling whether that has changed."""
        tables: list[tuple[str, Topic]] = [*self.topics.items(), *self.items.items()]
        said = sorted(f"{key}={table.release}" for key, table in tables if table.release)
        return "\n".join([self.release, *said])

    def included(self, path: str) -> frozenset[str]:
        return self.files.get(path, File()).include

    def rubric_for(self, *paths: str, topics: Sequence[str] = ()) -> Rubric:
        """For a file, or for twins: of what is set for either, the stricter.

        What is set for a question's `topics` counts over what is set for its file.
        """
        for tables in map(self._topics, (topics, paths)):
            if named := [table.rubric for table in tables if table.rubric is not None]:
                return strictest(named)
        return self.rubric

    def release_for(self, *paths: str, topics: Sequence[str] = ()) -> Release:
        """In the same way."""
        named = (_latest(self._topics(keys)) for keys in (topics, paths))
        return next(filter(None, named), self.release)

    def settings_for(self, *names: Sequence[str]) -> Settings:
        """For a question's names, and those of its twin: of the two, the stricter."""
        both = [self._settings(named) for named in names]
        rubrics = [one.rubric for one in both if one.rubric is not None]
        is_alone = both[0].replace_hints or self.twin_hints(*names)
        hints = both[0].hints if is_alone else chain(*(one.hints for one in both))
        return Settings(
            release=_latest(both),
            rubric=strictest(rubrics) if rubrics else None,
            hints=tuple(dict.fromkeys(hints)),
            replace_hints=both[0].replace_hints,
            exact=any(one.exact for one in both),
        )

    def twin_hints(self, *names: Sequence[str]) -> list[tuple[str, str]]:
        """Where twins are each given as many hints, those of the second translate the first's."""
        first, other = self._settings(names[0]), self._settings(names[-1]).hints
        own = () if first.replace_hints else first.hints
        translated = own != other and len(own) == len(other) and all(map(has_bangla, other))
        return list(zip(own, other, strict=True)) if translated else []

    def _topics(self, keys: Sequence[str]) -> list[Topic]:
        return [self.topics[key] for key in keys if key in self.topics]

    def _settings(self, names: Sequence[str]) -> Settings:
        """What is set under a later name counts over what is set under an earlier."""
        tables = [self.items[key] for key in names if key in self.items]
        return Settings(**{key: getattr(t, key) for t in tables for key in t.model_fields_set})


def _latest(tables: Sequence[Topic]) -> Release | None:
    chosen = [table.release for table in tables if table.release]
    return max(chosen, key=list(Release).index, default=None)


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


def is_named(path: str) -> bool:
    return path.rpartition("/")[2].lower().removesuffix(".txt") == FILE


def parse(text: str) -> Manifest:
    try:
        return Manifest.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Problem(tr("course.toml: {cause}.", cause=error)) from error
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(part for part in fault["loc"] if isinstance(part, str))
        cause = f"{where}: {fault['msg']}"
        raise Problem(tr("course.toml: {cause}.", cause=cause)) from error
