"""Pairs a text with its translation sentence by sentence, where that is sure."""

from collections.abc import Sequence

from eduguard_desktop.engine.items import twins, wording
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences

STRETCH, SLACK = 1.5, 30
"""How many times as long as the other a translation can be, after this many characters."""
GROWTH = 1.2
"""The same, for one that also has more sentences, and so has probably been added to."""


def could_pair(english: str, bangla: str) -> bool:
    """Whether their lengths, code and numbers allow that one translates the other."""
    numbers = twins.numbers(english), twins.numbers(bangla)
    grown = len(bangla) > len(english) * GROWTH
    return (
        _as_long(english, bangla)
        and not (grown and len(sentences(bangla)) > len(sentences(english)))
        and _keeps_code(english, bangla)
        and _keeps_code(bangla, english)
        and not (all(numbers) and numbers[0].isdisjoint(numbers[1]))
    )


def by_sentence(english: str, bangla: str) -> dict[str, str]:
    """The whole, and then each sentence, unless sentences were merged, split or moved."""
    own, other = sentences(english), sentences(bangla)
    several = len(own) == len(other) > 1
    sure = several and all(map(_as_long, own, other)) and not _moved(own, other)
    return {english: bangla} | (dict(zip(own, other, strict=True)) if sure else {})


def by_piece(english: str, bangla: str) -> dict[str, str]:
    """For a question's text or feedback: the whole, its runs of prose, and their sentences."""
    if not (english and bangla):
        return {}
    wholes = {wording.prose(english): wording.prose(bangla)}
    own, other = wording.pieces(english), wording.pieces(bangla)
    if [code for _, code in own] == [code for _, code in other]:
        both = zip(own, other, strict=True)
        wholes |= {text: twin for (text, code), (twin, _) in both if not code}
    found = (pair for whole in wholes.items() if all(whole) for pair in by_sentence(*whole).items())
    return dict(found) | {english: bangla}


def _as_long(english: str, bangla: str) -> bool:
    shorter, longer = sorted((len(english), len(bangla)))
    return longer <= shorter * STRETCH + SLACK


def _keeps_code(text: str, other: str) -> bool:
    """Half will do, and the other need not mark it as code."""
    spans, unmarked = twins.spans(text), CODE_SPAN.sub(r"\1", other)
    return sum(span in unmarked for span in spans) * 2 >= len(spans)


def _moved(own: Sequence[str], other: Sequence[str]) -> bool:
    """Whether some code or number has left one sentence and turned up in another."""
    marks = list(zip(map(twins.marks, own), map(twins.marks, other), strict=True))
    lost = {mark for english, bangla in marks for mark in english - bangla}
    return any(lost & (bangla - english) for english, bangla in marks)
