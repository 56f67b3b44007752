"""The tick with which a teacher marks a right option."""

from collections.abc import Sequence

import regex

MARK = "✓"
SIGN = "[✓✔☑✅√🗸]\ufe0f?+"

_TICK = regex.compile(
    rf"^(?!√){SIGN}\s*+(?=\S)|(?<=\S)\s*+(?:{SIGN}|[(\[](?:{SIGN}|(?i:correct|সঠিক))[)\]])$"
)


def without(option: str) -> str:
    return _TICK.sub("", option)


def places(options: Sequence[str]) -> list[int]:
    """Of the ticked options. Ticks on all of them are only bullets."""
    ticked = [at for at, option in enumerate(options) if without(option) != option]
    return ticked if len(ticked) < sum(map(bool, options)) else []
