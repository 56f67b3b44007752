"""Putting steps, or lines of code, in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise
from typing import override

import regex

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.model import (
    Key,
    Made,
    Malformed,
    Paired,
    Question,
    Secrets,
    Unusable,
)
from eduguard_desktop.engine.text.code import looks_like_code
from eduguard_desktop.translation import later, tr

_POSITIONS = (
    "first second third fourth fifth last final finally before after then next follows precedes "
    "start starts begin begins end ends top bottom above below earlier later highest lowest "
    "position line"
)
_PLACES = (
    r"(?i)(?:^|[.!?] )(?!(?:think|ask|trace|try|check|read|run|look|when you|before you)\b)"
    rf"[^.!?]*\b(?:{_POSITIONS.removesuffix(' line').replace(' ', '|')})\b[^.!?]*(?:[.!]|$)"
)
"""A statement on what goes where, whatever words it uses for the entries."""
_STATEMENT = regex.compile(r"(?<![=<>!])=(?!=)|[:;{]\s*$|\b(?:print|return|import)")
"""Expressions alone are no program: they are put in order by value, say."""
_ASSIGNED = regex.compile(r"\b([A-Za-z_]\w*) ?= ?(?!=)|\bfor (\w+) in|\bdef (\w+)")


@dataclass(frozen=True)
class Ordering(Question[list[str]]):
    entries: tuple[str, ...]
    is_code: bool = False

    @override
    def withheld(self) -> Ordering:
        """It may come out in the right order. Anyone can redo a shuffle that `make` passed over."""
        return replace(self, entries=parts.shuffled(self.entries, f"{self.text}0"))

    """Whether the entries are lines of one program. They then have no markup."""

    @override
    def read(self, raw: object) -> list[str] | None:
        if parts.is_blank(raw):
            return None
        given = [parts.named(text, self.entries) for text in parts.listed(raw)]
        if Counter(given) != Counter(self.entries):
            raise Malformed(tr("Put every entry in the order, each of them once."))
        return given

    @override
    def carried(self, answer: list[str], twin: Ordering) -> list[str]:
        return [parts.carried(text, self.entries, twin.entries) for text in answer]

    @override
    def show(self, answer: list[str]) -> str:
        if self.is_code:
            return wording.fenced("\n".join(answer))
        return "\n".join(f"{at}. {text}" for at, text in enumerate(answer, 1))

    @property
    @override
    def parts(self) -> tuple[str, ...]:
        return tuple(wording.as_code(e.strip()) if self.is_code else e for e in self.entries)

    @property
    @override
    def is_worked(self) -> bool:
        return False

    @property
    @override
    def instruction(self) -> str:
        return tr("The entries are mixed up. Move them until they are in the right order.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Never say which entry comes first, last, before or after another."

    @property
    @override
    def subjects(self) -> tuple[str, ...]:
        return () if self.is_code else self.parts

    @override
    def steps(self) -> Iterator[str]:
        found = _ASSIGNED.findall("\n".join(self.entries)) if self.is_code else []
        names = sorted({"".join(groups) for groups in found})
        follow = later("Follow the name `{name}`. Which line creates it? Which lines need it?")
        yield from (tr(follow, name=name) for name in names[:1])
        for header in (e.strip() for e in self.entries if self.is_code and e.endswith(":")):
            yield tr("Which lines should run only under `{line}`? Which shouldn't?", line=header)
        yield from (tr(follow, name=name) for name in names[1:3])

    @override
    def scaffolds(self) -> Iterator[str]:
        for entry in map(wording.quoted, self.parts[:3]):
            yield tr("Take {entry}. What does it need, what does it make possible?", entry=entry)

    @override
    def after_miss(self, wrong: list[str]) -> str:
        return tr("Your last order was marked wrong.")


@dataclass(frozen=True)
class OrderingKey(Key[list[str]]):
    order: tuple[str, ...]

    @override
    def mark(self, answer: list[str]) -> bool:
        return tuple(answer) == self.order

    @property
    @override
    def answer(self) -> list[str]:
        return list(self.order)

    @override
    def secrets(self, question: Ordering) -> Secrets:
        steps = [" ".join(wording.bare(entry).split()).rstrip(".") for entry in self.order]
        return Secrets(
            claims=()
            if question.is_code
            else tuple(f"{a} before {b}." for a, b in pairwise(steps)),
            entries=question.parts,
            partners=(*question.parts, *_POSITIONS.split()),
            tells=(_PLACES,),
        )

    @override
    def paired(self, question: Ordering, twin: Ordering, twin_key: OrderingKey) -> Paired:
        words = twins.parts(self.order, twin_key.order)
        twins.require_same_key(tuple(words[entry] for entry in self.order) == twin_key.order)
        if question.is_code or twin.is_code:
            twins.require_same_code(question.show(self.answer), twin.show(twin_key.answer))
        entries = tuple(words[entry] for entry in question.entries)
        return Paired(self, replace(twin, entries=entries), twin_key, words)

    @override
    def faults(self, answer: list[str]) -> Iterator[str]:
        pairs = enumerate(zip(answer, self.order, strict=True), 1)
        at = next((at for at, (given, right) in pairs if given != right), 0)
        yield from [tr("Your order first differs at position {n}.", n=at)] if at else []


def make(text: str, order: Sequence[str]) -> Made:
    parts.require(order, distinct=False)
    if len(set(order)) < 2:
        raise Unusable(tr("two of its options or entries are the same"))
    lines = [wording.bare(entry) if "`" in entry else entry for entry in order]
    marked = all(map(wording.is_marked_code, order))
    is_code = sum(map(looks_like_code, lines)) * (3 if marked else 2) > len(lines)
    is_code = is_code and any(map(_STATEMENT.search, lines))
    right = tuple(lines if is_code else order)
    # Of two entries either order may be shown, since never showing the right one would tell it.
    mixes = (parts.shuffled(right, f"{text}{again}") for again in count())
    shown = next(mix for mix in mixes if mix != right or len(set(right)) == 2)
    return Ordering(text, shown, is_code), OrderingKey(right)
