"""Reads the catalog: one file for each language."""

import textwrap
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib import resources

LANGUAGES = ("python", "c")


@dataclass(frozen=True)
class WordSets:
    """How a belief shows in the rough English of a Bangla message, whose order is unreliable."""

    words: tuple[str, ...]
    """Patterns that must all occur in one clause, in any order."""
    unless: str = ""
    """A pattern for what might make the clause true, anywhere in the message."""
    denied: bool = False
    """Whether the clause must have a denial. If not, it must have none."""


@dataclass(frozen=True)
class Misconception:
    """It holds no output: what its programs print is had only by running them."""

    id: str
    language: str
    about: str
    """Its topic, in the words that a course's headings might use."""
    belief: str
    truth: str
    example: str
    """A program that the belief gets wrong."""
    step: str
    """Another, for the learner to predict straight after the correction."""
    check: str
    """A third, to predict some turns later."""
    typed: str = ""
    """The input to each."""
    says: tuple[str, ...] = ()
    """Patterns for clauses that hold it. `~` stands for a few words, none of them a denial."""
    glossed: tuple[WordSets, ...] = ()
    """The same for Bangla. Any one is enough."""
    misread: str = ""
    """A pattern for the code whose usual misreading shows it."""


@cache
def every(language: str) -> tuple[Misconception, ...]:
    if language not in LANGUAGES:
        return ()
    text = resources.files(__package__).joinpath(f"{language}.toml").read_text("utf-8")
    found = []
    for id, row in tomllib.loads(text).items():
        if language == "c":
            row |= {name: _whole_c(row[name]) for name in ("example", "step", "check")}
        row["says"] = tuple(row.get("says", ()))
        row["glossed"] = tuple(
            WordSets(**sets | {"words": tuple(sets["words"])}) for sets in row.get("glossed", ())
        )
        found.append(Misconception(id, language, **row))
    return tuple(found)


def named(id: str) -> Misconception | None:
    return next((m for language in LANGUAGES for m in every(language) if m.id == id), None)


def _whole_c(code: str) -> str:
    if "main(" not in code:
        code = f"int main(void) {{\n{textwrap.indent(code, '    ')}\n}}"
    return f"#include <stdio.h>\n{code}"
