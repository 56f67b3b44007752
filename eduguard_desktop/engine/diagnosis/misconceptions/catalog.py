"""Reads the catalog: one file for each language."""

import textwrap
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib import resources

LANGUAGES = ("python", "c")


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
        found.append(Misconception(id, language, **row | {"says": tuple(row.get("says", ()))}))
    return tuple(found)


def named(id: str) -> Misconception | None:
    return next((m for language in LANGUAGES for m in every(language) if m.id == id), None)


def _whole_c(code: str) -> str:
    if "main(" not in code:
        code = f"int main(void) {{\n{textwrap.indent(code, '    ')}\n}}"
    return f"#include <stdio.h>\n{code}"
