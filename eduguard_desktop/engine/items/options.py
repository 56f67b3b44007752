"""Tells which type a bank's "multiple choice" really is."""

from collections.abc import Sequence

import regex

from eduguard_desktop.engine.items import choice, combination, truth, wording
from eduguard_desktop.engine.items.model import Made

_ASKS = regex.compile(r"(?i)\b(?:what|which|কী|কত|কোন(?:টি|টা)?)\b[^.।]*\?")


def make(text: str, options: Sequence[str], right: Sequence[str], *, several: bool = False) -> Made:
    if several:
        return choice.make(text, options, right, several=True)
    said = [truth.WORDS.get(wording.folded(option)) for option in options]
    if said in ([True, False], [False, True]) and len(right) == 1 and not _ASKS.search(text):
        return truth.make(text, truth.WORDS[wording.folded(right[0])])
    return combination.make(text, options, right) or choice.make(text, options, right)
