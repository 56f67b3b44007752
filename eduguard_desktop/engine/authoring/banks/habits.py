"""Settles an answer that can be read in two ways by how the bank's other answers are written."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from eduguard_desktop.engine.authoring.banks import picking
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.translation import tr

ENOUGH = 2
"""Answers that show a habit. One is enough for the letters that stand before the options."""

type Given = tuple[str, Sequence[str], str]
"""An answer, its question's options, and the letters before them."""


class Habit:
    def __init__(self, given: Callable[[], Iterable[Given]], stated: str = "") -> None:
        """`stated` is the way of answering that the bank's format or header names."""
        self._given, self._stated = given, stated

    def settled(self, answer: str, options: Sequence[str], letters: str) -> str:
        """The answer, in a form with one reading if the habit gives it one. Raises `Unusable`."""
        found = _readings(answer, options, letters)
        may_be_place = picking.NUMBER in found or (found and not letters and _is_zero(answer))
        if may_be_place and self._may_count_from_zero:
            raise Unusable(
                tr("another answer is 0, so the options may be counted from 0: use their letters")
            )
        is_one = all(len(places) == 1 for places in found.values())
        if is_one and len(set(found.values())) > 1 and len(self._ways) == 1:
            ((way, count),) = self._ways.items()
            if way in found and count >= (1 if way == letters[:1] else ENOUGH):
                return picking.naming(found[way])
        return answer

    @cached_property
    def _all(self) -> list[tuple[Given, dict[str, tuple[int, ...]]]]:
        return [(given, _readings(*given)) for given in self._given() if any(given[1])]

    @cached_property
    def _ways(self) -> Counter[str]:
        ways = Counter(way for _, found in self._all if len(found) == 1 for way in found)
        del ways[picking.NAMED]
        return ways + Counter({self._stated: ENOUGH} if self._stated else {})

    @cached_property
    def _may_count_from_zero(self) -> bool:
        """Unless an answer is the number of the last option. A 0 that is an option's text counts
        only where other answers are places."""
        by_place = picking.NUMBER in self._ways
        zero = any(_is_zero(given[0]) and (by_place or not found) for given, found in self._all)
        return zero and not any(
            found == {picking.NUMBER: (len(options) - 1,)} for (_, options, _), found in self._all
        )


def _is_zero(answer: str) -> bool:
    return wording.folded(answer) == "0"


def _readings(answer: str, options: Sequence[str], letters: str) -> dict[str, tuple[int, ...]]:
    try:
        return picking.readings(answer, options, letters) if any(options) else {}
    except Unusable:
        return {}
