"""Tables that turn a compiler's or an interpreter's message into a beginner's words."""

import re
from collections.abc import Callable, Sequence

from eduguard_desktop.translation import tr

type Wording = Sequence[tuple[str, Callable[[re.Match[str]], str]]]
"""Patterns in order of preference. The words are made late, in the language of that moment."""


def first_match(wording: Wording, message: str) -> str | None:
    for pattern, words in wording:
        if found := re.search(pattern, message):
            return words(found)
    return None


def dividing_by_zero() -> str:
    return tr("This line divides by zero. Find which value is 0, and how it came to be.")


def no_input() -> str:
    return tr(
        "Your program asked for input, but there was none left. "
        "Compare how many times it reads with how much was typed."
    )
