"""A document with its Bangla twin: what pairs, and what is left of the Bangla."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from eduguard_desktop.engine.authoring import chunking
from eduguard_desktop.engine.authoring.classifying import leading_in
from eduguard_desktop.engine.authoring.twins import aligning, texts
from eduguard_desktop.engine.course.model import Block, Document, Form, Kind
from eduguard_desktop.engine.course.twins import Counterpart
from eduguard_desktop.engine.items.twins import uncommented
from eduguard_desktop.values import Source


@dataclass(frozen=True)
class Twinned:
    english: Document
    bangla: Document
    pairs: Sequence[aligning.Pair]

    @classmethod
    def of(cls, english: Document, bangla: Document) -> Self:
        """What is a solution or an exercise in either becomes one in both."""
        own, other = list(english.blocks), list(bangla.blocks)
        pairs = aligning.align(own, other)
        for a, b in pairs:
            own[a], other[b] = _as_strict(own[a], other[b]), _as_strict(other[b], own[a])
        _restrict_unpaired(own, other, pairs)
        return cls(replace(english, blocks=tuple(own)), replace(bangla, blocks=tuple(other)), pairs)

    @property
    def paired(self) -> frozenset[int]:
        """The places of the Bangla blocks that the English ones stand for."""
        return frozenset(at for _, at in self.pairs)

    @property
    def worded(self) -> dict[Block, Block]:
        return {self.english.blocks[a]: self.bangla.blocks[b] for a, b in self.pairs}

    def phrases(self) -> Iterator[tuple[str, str]]:
        if (0, 0) in self.pairs[:1] and self.english.blocks[0].form is Form.HEADING:
            yield self.english.title, self.bangla.title
        for (at, _), exact in zip(self.pairs, self._exact, strict=True):
            if self.english.blocks[at].kind is Kind.SOLUTION:
                continue
            yield from exact.items()
            if self.english.blocks[at].form is Form.HEADING:
                yield from ((a.replace("`", ""), b.replace("`", "")) for a, b in exact.items())

    def counterparts(self) -> Iterator[tuple[tuple[str, int], Counterpart]]:
        """Solutions have none, since they are never cited."""
        own, other = _places(self.english), _places(self.bangla)
        for (a, b), exact in zip(self.pairs, self._exact, strict=True):
            if self.english.blocks[a].kind is not Kind.SOLUTION:
                back = {bangla: english for english, bangla in exact.items()}
                yield (self.english.path, a), Counterpart(other[b], exact)
                yield (self.bangla.path, b), Counterpart(own[a], back)

    @cached_property
    def _exact(self) -> list[dict[str, str]]:
        return [
            _exact(self.english.blocks[a : a + 2], self.bangla.blocks[b]) for a, b in self.pairs
        ]


def _exact(blocks: Sequence[Block], twin: Block) -> dict[str, str]:
    """For the first of `blocks`, also as a passage has it when the next finishes its sentence."""
    own, after = blocks[0], blocks[-1]
    if own.form in (Form.CODE, Form.HEADING):
        return {own.text: twin.text}
    found = texts.by_sentence(own.text, twin.text)
    if after.form is Form.CODE and (brief := chunking.brief(after.text)):
        leads = [(a, leading_in(b)) for a, b in found.items() if a.endswith(":")]
        found |= {chunking.finished(a, brief): chunking.finished(b, brief) for a, b in leads}
    return found


def _places(document: Document) -> list[Source]:
    sections = enumerate(chunking.sections(document))
    return [Source(document.path, name, "", at, document.blocks[at].page) for at, name in sections]


def _as_strict(block: Block, *others: Block) -> Block:
    kinds = {block.kind, *(other.kind for other in others)}
    kind = next((kind for kind in (Kind.SOLUTION, Kind.EXERCISE) if kind in kinds), block.kind)
    return block if kind is block.kind else replace(block, kind=kind)


def _restrict_unpaired(
    own: list[Block], other: list[Block], pairs: Sequence[aligning.Pair]
) -> None:
    """Bangla that pairs with nothing is a solution or an exercise wherever it may be one: where
    the English has one unpaired, under such a heading, or after a solution in its section."""
    for english, bangla in aligning.between(pairs, (range(len(own)), range(len(other)))):
        missed = list({own[at].kind: own[at] for at in english}.values())
        before = [b for b in other[bangla.start - 1 : bangla.start] if b.kind is Kind.SOLUTION]
        for at in bangla:
            before = [] if other[at].form is Form.HEADING else before
            other[at] = _as_strict(other[at], *missed, *before)
    solved = {uncommented(b.text): b for b in own if (b.form, b.kind) == (Form.CODE, Kind.SOLUTION)}
    paired = {at for _, at in pairs}
    for at, above in enumerate(list(_headings(other))):
        if at not in paired:
            same = solved.get(uncommented(other[at].text), other[at])
            other[at] = _as_strict(other[at], same, *above)


def _headings(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """For each block, those that it is under."""
    above: list[Block] = []
    for block in blocks:
        if block.form is Form.HEADING:
            above = [*(heading for heading in above if heading.level < block.level), block]
        yield above
