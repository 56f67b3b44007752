"""Lines up the blocks of a document with those of its translation.

A wrong pair would show a Bangla sentence that was never checked, and a missed one only leaves the
English. So a stretch is paired only if it runs in step; any other is cut at what occurs just once
in each twin, and the pieces are tried in turn.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from itertools import pairwise

from eduguard_desktop.engine.authoring.twins import texts
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items import twins
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.sentences import sentences

MAX_CUTS = 8
"""How many times over a stretch is cut. It bounds the work on two long, unlike files."""
NEAR = 6
"""Blocks. In a longer stretch, one code span or number alone is too common to go by."""

type Pair = tuple[int, int]
type Stretch = tuple[range, range]


def align(english: Sequence[Block], bangla: Sequence[Block]) -> list[Pair]:
    """The places of the blocks that surely pair, in order."""
    titled = int(english[0].form is bangla[0].form is Form.HEADING)
    rest = range(titled, len(english)), range(titled, len(bangla))
    return [(0, 0)] * titled + sorted(_Aligner(english, bangla).pairs(rest, MAX_CUTS))


def between(pairs: Sequence[Pair], whole: Stretch) -> list[Stretch]:
    """What is left of `whole` before, between and after those pairs."""
    edges = [(whole[0].start - 1, whole[1].start - 1), *pairs, (whole[0].stop, whole[1].stop)]
    return [(range(a + 1, b), range(x + 1, y)) for (a, x), (b, y) in pairwise(edges)]


@dataclass(frozen=True)
class _Aligner:
    english: Sequence[Block]
    bangla: Sequence[Block]

    def pairs(self, stretch: Stretch, cuts: int) -> list[Pair]:
        if not (all(stretch) and cuts):
            return []
        if found := self._in_step(stretch):
            return found
        marks = partial(_marks, least=1 if max(map(len, stretch)) <= NEAR else 2)
        if anchors := self._anchors(stretch, _listing) or self._anchors(stretch, marks):
            pieces = between(anchors, stretch)
            return anchors + [pair for piece in pieces for pair in self.pairs(piece, cuts - 1)]
        return self._by_section(stretch)

    def _in_step(self, stretch: Stretch) -> list[Pair]:
        """All of it or nothing. Two neighbours that both differ in their number of sentences may
        be a paragraph left out and another put in."""
        own, other = stretch
        if len(own) != len(other):
            return []
        blocks = [(self.english[a], self.bangla[b]) for a, b in zip(own, other, strict=True)]
        if not all(_could_pair(*two) for two in blocks):
            return []
        uneven = [_sentences(one) != _sentences(twin) for one, twin in blocks]
        return [] if any(map(all, pairwise(uneven))) else list(zip(own, other, strict=True))

    def _anchors(self, stretch: Stretch, sign: Callable[[Block], Hashable]) -> list[Pair]:
        own, other = _once(self.english, stretch[0], sign), _once(self.bangla, stretch[1], sign)
        signs = list(own)
        matches = SequenceMatcher(None, signs, list(other), autojunk=False).get_matching_blocks()
        found = [(own[one], other[one]) for m in matches for one in signs[m.a : m.a + m.size]]
        return [(a, b) for a, b in found if _could_pair(self.english[a], self.bangla[b])]

    def _by_section(self, stretch: Stretch) -> list[Pair]:
        """What comes before the first heading goes on from the last pair, and the last section
        may lead up to the next. The rest can be told apart only if both have as many."""
        own, other = _sections(self.english, stretch[0]), _sections(self.bangla, stretch[1])
        after = self.english[stretch[0].stop : stretch[0].stop + 1]
        leads_on = any(block.form is not Form.HEADING for block in after)
        if len(own) == len(other):
            sections = list(zip(own, other, strict=True))
        else:
            both = leads_on and min(len(own), len(other)) > 1
            sections = [(own[0], other[0]), *[(own[-1], other[-1])] * both]
        found = {pair for section in sections for pair in self._in_step(section)}
        if leads_on and len(own) == len(other) > 1:
            found.update(self._in_step((own[-1][:1], other[-1][:1])))
        return list(found)


def _sections(blocks: Sequence[Block], within: range) -> list[range]:
    """The first has no heading, and may be empty."""
    starts = [at for at in within if blocks[at].form is Form.HEADING]
    return [range(start, stop) for start, stop in pairwise([within.start, *starts, within.stop])]


def _once(
    blocks: Sequence[Block], within: range, sign: Callable[[Block], Hashable]
) -> dict[Hashable, int]:
    signs = {at: sign(blocks[at]) for at in within}
    uses = Counter(signs.values())
    return {one: at for at, one in signs.items() if one and uses[one] == 1}


def _listing(block: Block) -> Hashable:
    return block.form is Form.CODE and twins.uncommented(block.text)


def _marks(block: Block, least: int) -> Hashable:
    marks = frozenset() if block.form is Form.CODE else twins.marks(block.text)
    return len(marks) >= least and (block.form, marks, len(marks) > 1 or _sentences(block))


def _sentences(block: Block) -> int:
    return 0 if block.form in (Form.CODE, Form.HEADING) else len(sentences(block.text))


def _could_pair(own: Block, twin: Block) -> bool:
    if own.form is not twin.form:
        return False
    if own.form is not Form.CODE:
        return texts.could_pair(own.text, twin.text)
    code, other = (twins.uncommented(block.text).split("\n") for block in (own, twin))
    # A line may have had its strings translated.
    return len(code) == len(other) and all(
        a == b or has_bangla(b) for a, b in zip(code, other, strict=True)
    )
