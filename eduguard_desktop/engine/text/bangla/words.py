"""The word lists in `i18n/`, as entries."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any

from eduguard_desktop import paths
from eduguard_desktop.engine.text.bangla import script


class Role(Enum):
    """The first seven are tables of `grammar.toml`."""

    ASKING = auto()
    DENYING = auto()
    JOINING = auto()
    PAIRING = auto()
    PLACING = auto()
    PERSONS = auto()
    POINTING = auto()
    IDLE = auto()
    LIGHT = auto()
    VERBS = auto()
    NUMBER = auto()
    NOUN = auto()
    """Or any other word that keeps its place: an adjective, an English word, a piece of code."""
    UNKNOWN = auto()
    STOP = auto()
    """Punctuation that ends a clause."""


@dataclass(frozen=True)
class Entry:
    form: str
    """In either script. A verb's is its root."""
    english: str
    role: Role = Role.NOUN

    @property
    def joined(self) -> str:
        return self.form.replace(" ", "").replace("-", "")

    @property
    def is_verb(self) -> bool:
        return self.role in (Role.VERBS, Role.LIGHT)


@cache
def _read(*path: str) -> dict[str, Any]:
    return tomllib.loads(script.normal(paths.shipped("i18n", *path).read_text("utf-8")))


def _grammar() -> dict[str, Any]:
    return _read("words", "grammar.toml")


def _forms(listed: str) -> list[str]:
    return [" ".join(form.split()) for form in listed.split(",")]


def _entries(table: Mapping[str, str], role: Role) -> Iterator[Entry]:
    for english, listed in table.items():
        yield from (Entry(form, english.strip(), role) for form in _forms(listed))


def shipped() -> Iterator[Entry]:
    """Of two that fit a word equally well, the earlier is taken."""
    for role in Role:
        yield from _entries(_grammar().get(role.name.lower(), {}), role)
    yield from _entries(_read("glossary.toml")["terms"], Role.NOUN)
    for verb in _entries(_read("words", "verbs.toml"), Role.VERBS):
        yield verb
        if verb.form.endswith("া"):  # চালা, but চালিয়েছে.
            yield replace(verb, form=f"{verb.form[:-1]}িয\u09bc")
    yield from _entries(_read("words", "nouns.toml"), Role.NOUN)
    yield from _numbers()


def taught(glossary: Mapping[str, Iterable[str]]) -> list[Entry]:
    """From a course's own glossary."""
    return [
        Entry(script.normal(form).lower(), english)
        for english, forms in glossary.items()
        for form in forms
    ]


def _numbers() -> Iterator[Entry]:
    scales = dict(_grammar()["numbers"])
    for n, spellings in enumerate(scales.pop("units").split()):
        for form in spellings.split("/"):
            yield Entry(form, str(n), Role.NUMBER)
            if 0 < n < 20 and script.has_bangla(form):
                yield from (
                    Entry(form + s, str(100 * n), Role.NUMBER) for s in _forms(scales["100"])
                )
                yield Entry(f"{form}বার", f"{n} times")
    yield from (entry for entry in _entries(scales, Role.NUMBER) if len(entry.form) > 1)


def endings(of: str) -> Iterator[tuple[str, str]]:
    """Each ending of a "noun" or of a "verb", with what it does."""
    return ((e.form, e.english) for e in _entries(_grammar()["endings"][of], Role.IDLE))


def sayings() -> Iterator[Entry]:
    return _entries(_grammar()["sayings"], Role.NOUN)


@cache
def meanings() -> dict[str, tuple[str, str]]:
    """For each core term, its usual Bangla and what it means."""
    glossary = _read("glossary.toml")
    return {
        term: (_forms(glossary["terms"][term])[0], meaning)
        for term, meaning in glossary["meanings"].items()
    }
