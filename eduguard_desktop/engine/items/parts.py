"""Options, entries and partners: shuffling them, and finding the one that an answer names."""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Malformed, Unusable
from eduguard_desktop.engine.text.tokens import clean, plain
from eduguard_desktop.translation import tr

MOST = 40
"""Parts of one kind in a question."""

_READINGS: tuple[Callable[[str], str], ...] = (
    str,
    wording.bare,
    lambda text: " ".join(plain(wording.bare(text)).split()),
)


def shuffled(texts: Iterable[str], seed: str) -> tuple[str, ...]:
    """In an order that is the same at each build, and owes nothing to the bank's."""
    return tuple(sorted(texts, key=lambda text: hashlib.sha256(f"{seed}{text}".encode()).digest()))


def require(texts: Sequence[str], *, distinct: bool = True) -> None:
    if not 2 <= len(texts) <= MOST:
        raise Unusable(tr("it needs 2 to {most} options or entries", most=MOST))
    if not all(text.strip() for text in texts):
        raise Unusable(tr("one of its options or entries is empty"))
    if distinct and len(set(texts)) < len(texts):
        raise Unusable(tr("two of its options or entries are the same"))


def typed(raw: object) -> str:
    """An answer that must be text. A number is taken as typed."""
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise Malformed(tr("This question takes its answer as text."))
    return clean(str(raw))


def named(raw: object, among: Sequence[str]) -> str:
    """The one of `among` that `raw` is, read as strictly as it takes to tell them apart."""
    given = typed(raw)
    for reading in (*_READINGS, wording.folded):
        found = {text for text in among if reading(text) == reading(given)}
        if len(found) == 1:
            return found.pop()
    raise Malformed(tr("“{text}” is not one of this question's choices.", text=given[:80]))


def carried(text: str, among: Sequence[str], twins: Sequence[str]) -> str:
    """The one of `twins` in its place. A text that is not on offer stays as it is."""
    return twins[among.index(text)] if text in among else text


def listed(raw: object) -> list[str]:
    if not isinstance(raw, list):
        raise Malformed(tr("This question takes its answer as a list."))
    return [typed(entry) for entry in raw]


def is_blank(raw: object) -> bool:
    if isinstance(raw, list | dict):
        return all(map(is_blank, raw.values() if isinstance(raw, dict) else raw))
    return raw is None or (isinstance(raw, str) and not wording.folded(raw))
