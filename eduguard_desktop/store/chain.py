"""The reveal chain: what an entry's hash covers, and how a chain is checked. It touches no file."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from eduguard_desktop.store import keys

FORMAT = "eduguard-reveal-1"
_COVERED = "id learner pc counter at course item revision attempt previous".split()


@dataclass(frozen=True)
class Reveal:
    """That an answer was shown: to whom, for which item, after which attempt, and when."""

    id: str
    learner: str
    pc: str
    counter: int
    at: str
    course: str
    item: str
    revision: str
    attempt: str
    previous: str
    """The hash of the entry before it on the same PC, or nothing for the first."""
    hash: str = ""
    signature: str = ""


class Fault(StrEnum):
    EDITED = auto()
    UNSIGNED = auto()
    UNLINKED = auto()
    """An entry before it was removed, inserted or moved."""


@dataclass(frozen=True)
class Break:
    entry: Reveal
    fault: Fault


def canonical(entry: Reveal) -> bytes:
    """The format's name and then each field, as netstrings of UTF-8."""
    texts = [FORMAT, *(str(getattr(entry, name)) for name in _COVERED)]
    encoded = (text.encode(errors="replace") for text in texts)
    return b"".join(b"%d:%b," % (len(data), data) for data in encoded)


def signed(entry: Reveal, key: keys.PcKey) -> Reveal:
    data = canonical(entry)
    return replace(entry, hash=hashlib.sha256(data).hexdigest(), signature=key.sign(data))


def verify(entries: Iterable[Reveal]) -> Break | None:
    """The first bad entry in any of the chains. A cut-off tail leaves no trace here."""
    heads: dict[tuple[str, str], str] = {}
    for entry in sorted(entries, key=lambda entry: entry.counter):
        data, chain = canonical(entry), (entry.learner, entry.pc)
        if entry.hash != hashlib.sha256(data).hexdigest():
            return Break(entry, Fault.EDITED)
        if not keys.is_signed(entry.pc, data, entry.signature):
            return Break(entry, Fault.UNSIGNED)
        if entry.previous != heads.get(chain, ""):
            return Break(entry, Fault.UNLINKED)
        heads[chain] = entry.hash
    return None
