"""Finds the places in the notes that give an item's answer away.

Notes are there to teach what is asked, so a place counts only if it has that very question or
listing with its answer, or the code that the learner is to write.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.authoring import chunking
from eduguard_desktop.engine.authoring.banks.assemble import called
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.reviewing.listings import (
    Listings,
    Sighting,
    completed,
    lines_of,
)
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Block, Course, Document, Form, Kind
from eduguard_desktop.engine.guard import containment
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.essay import EssayKey
from eduguard_desktop.engine.items.model import Key, Question, Secrets
from eduguard_desktop.engine.items.program import ProgramKey
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import FILLER, clean, stem, tokens
from eduguard_desktop.translation import later, tr

PLACES, CANDIDATES = 3, 6
"""How many places are reported for one item, and how many are compared with its wording."""
COMMON = 300
"""Blocks from which a word is too common to find a question by."""
RESTATES = 88
"""The likeness, out of 100, from which a text is the question."""
OWN_WORDS = 3
"""A question with fewer is too general to be known by its wording."""
STATES = 0.9
"""The share of a question's words from which a sentence with its answer is its answer."""
SOLUTION = 6
"""Tokens under which code is too slight to be anyone's solution."""

_LABEL = regex.compile(
    clean(r"(?i)(?:\b(?:ans(?:wer)?|solution|correct(?: option)?)|উত্তর|সমাধান)\.? ?(?:[:ঃ=–—-]|is\b)")
)
_VERDICT = regex.compile(
    r"(?i)\W*(?:true or false\W*)?+(?:true|false|সত্য|মিথ্যা)(?:[.,:;)।]|$)", regex.M
)
_GAP = regex.compile(r"__\(\w\)__|_{3,}|\.{4,}")
_POSES = regex.compile(r"\?|_$|_\W|^(?:write|explain|describe|name|state|give|match|arrange)\b")

_SOLVES = later(
    "{document}, under “{section}”, holds the code that question {which} asks for. Take it out of "
    "the notes, or change the question."
)
_RESTATES = later(
    "{document}, under “{section}”, has question {which} together with its answer. Take it out of "
    "the notes, or change the question's wording or values."
)
_STATES = later(
    "{document}, under “{section}”, states the answer to question {which} in the question's own "
    "words, though you are keeping that answer back. Reword the question, or let it be revealed."
)


@dataclass(frozen=True)
class _Place:
    document: Document
    block: int

    def following(self, count: int) -> list[Block]:
        """The blocks after it, up to a heading that is not that of a solution."""
        after = self.document.blocks[self.block + 1 : self.block + 1 + count]
        return list(takewhile(lambda b: b.form is not Form.HEADING or _is_key(b), after))


class PassageCheck:
    def __init__(self, course: Course) -> None:
        self._course, self._listings = course, Listings(course.documents.values())
        self._blocks = [
            _Place(document, at)
            for document in course.documents.values()
            for at in range(len(document.blocks))
        ]
        self._having: dict[str, list[int]] = defaultdict(list)
        for at, place in enumerate(self._blocks):
            for word in _words(place.document.blocks[place.block].text):
                self._having[word].append(at)

    def findings(self, item: Item) -> list[Finding]:
        """One for a document and its twin."""
        found: dict[str, Finding] = {}
        for place, message in self._leaks(item):
            path = place.document.path
            if (english := self._course.twins.english(path)) not in found:
                section = next(islice(chunking.sections(place.document), place.block, None))
                which = called(item.place, item.name)
                text = tr(message, document=path, section=section, which=which)
                found[english] = Finding(Concern.PASSAGE_LEAKS, text, item.id, path, place.block)
            if len(found) == PLACES:
                break
        return list(found.values())

    def _leaks(self, item: Item) -> Iterator[tuple[_Place, str]]:
        question, key = item.question, self._course.keys.resolve(item)
        for seen in self._solutions(question, key):
            yield _Place(seen.document, seen.lines[0].block), _SOLVES
        twin = item.bangla, self._course.keys.bangla(item)
        for asked, its_key in ((question, key), twin):
            if asked and its_key:
                yield from ((place, _RESTATES) for place in self._worked(asked, its_key))
                yield from self._worded(asked, its_key, item.is_withheld)

    def _solutions(self, question: Question[Any], key: Key[Any]) -> Iterator[Sighting]:
        """Of the reference, of a listing with its gaps filled, or of lines in their right order."""
        if isinstance(key, ProgramKey | EssayKey):
            code = key.reference if isinstance(key, ProgramKey) else wording.listing(key.model)
            lines = lines_of(code)
            shown = [line.shape for line in lines_of(_given(question))]
            own = [line.shape for line in lines if line.shape not in shown]
            if sum(map(len, own)) >= SOLUTION:
                for seen in self._listings.find(lines):
                    shapes = {line.shape for line in seen.lines}
                    yield from [seen] if 2 * len(shapes & set(own)) > len(set(own)) else []
        elif len(lines := lines_of(completed(question, key))) > 1:
            yield from self._listings.find(lines, share=1)

    def _worked(self, question: Question[Any], key: Key[Any]) -> Iterator[_Place]:
        """Where its code is, with what that comes to."""
        code = question.listing or "\n".join(wording.expressions(question.text))
        lines = lines_of(code)
        has_values = any(token[0] in '"0123456789' for line in lines for token in line.shape)
        if isinstance(key, ProgramKey | EssayKey) or not (has_values or len(lines) > 2):
            return
        for seen in self._listings.find(lines, share=1):
            place = _Place(seen.document, seen.lines[-1].block)
            block, after = seen.document.blocks[place.block], place.following(2)
            rest = block.text.partition(seen.lines[-1].text)[2]
            if block.form is not Form.CODE:
                rest, after = "".join(sentences(rest.lstrip("` "))[:1]), after[: rest.endswith(":")]
            elif ">>>" in rest:
                rest, after = rest.partition(">>>")[0], []
            after += place.following(len(question.parts) + 3)[2:] if _lists(after) else []
            if _is_answered(question, key, rest, after):
                yield _Place(seen.document, seen.lines[0].block)

    def _worded(
        self, question: Question[Any], key: Key[Any], is_withheld: bool
    ) -> Iterator[tuple[_Place, str]]:
        """Where its words are: as a question that is then answered, or as a plain statement."""
        asked, own = _folded(question.prose), _words(_GAP.sub(" ", question.prose))
        if question.listing and not isinstance(key, ProgramKey):
            return
        secrets = key.secrets(question)
        for place in self._near(own | _words(" ".join(question.parts))):
            block = place.document.blocks[place.block]
            text = _folded(block.text)
            match = fuzz.partial_ratio_alignment(asked, text, score_cutoff=RESTATES)
            if match and len(text) >= 0.8 * len(asked) and _has_values(asked, text):
                rest, after = text[match.dest_end :], place.following(len(question.parts) + 2)
                said = "\n".join([rest, *(each.text for each in after)])
                has_parts = question.parts and all(_holds(said, part) for part in question.parts)
                is_posed = block.form is not Form.HEADING and bool(_POSES.search(asked))
                is_posed = is_posed and bool(
                    _POSES.search(text[match.dest_start : match.dest_end + 2])
                )
                is_told = _is_answered(question, key, rest, after, unlabelled=is_posed)
                if is_told and (has_parts or len(own) >= OWN_WORDS):
                    yield place, _RESTATES
            if is_withheld and len(own) >= OWN_WORDS:
                stating = (s for s in sentences(block.text) if not s.endswith("?"))
                alike = (s for s in stating if len(own & _words(s)) >= STATES * len(own))
                if any(isinstance(question, TrueFalse) or _tells(s, secrets) for s in alike):
                    yield place, _STATES

    def _near(self, words: set[str]) -> list[_Place]:
        """The blocks that share the most of the rarer `words`."""
        lists = sorted(filter(None, map(self._having.get, sorted(words))), key=len)
        scores: Counter[int] = Counter()
        for having in lists[:12]:
            scores.update(having[:COMMON])
        return [self._blocks[at] for at, _ in scores.most_common(CANDIDATES)]


def _is_answered(
    question: Question[Any],
    key: Key[Any],
    rest: str,
    after: Sequence[Block],
    *,
    unlabelled: bool = True,
) -> bool:
    """Whether what follows a question has an answer that is labelled so, or else has its key."""
    said = "\n".join([rest, *(block.text for block in after)])
    if _LABEL.search(regex.split(r"\?\s", said.strip(" ?"))[0]) or any(map(_is_key, after[:1])):
        return True
    if isinstance(question, TrueFalse):
        return bool(_VERDICT.match(said))
    near = after if _lists(after) else after[: 2 if question.listing else 1]
    return unlabelled and _tells("\n".join([rest, *(b.text for b in near)]), key.secrets(question))


def _tells(text: str, secrets: Secrets) -> bool:
    """A list of all the options tells nothing."""
    found = numbers.within(text) if secrets.ranges else ()
    held = [_holds(text, answer) for answer in secrets.answers]
    if secrets.rivals:
        return any(held) and all(held) and not all(_holds(text, r) for r in secrets.rivals)
    return any(held) or any(low <= n <= high for n in found for low, high in secrets.ranges)


def _holds(text: str, answer: str) -> bool:
    """The whole of it, where the guard would stop any part."""
    if containment.number(answer) is not None:
        return containment.contains(text, answer)
    wanted, said = (
        " ".join(containment.pieces(wording.bare(t))) for t in (answer.rstrip("."), text)
    )
    return bool(wanted) and f" {wanted} " in f" {said} "


def _has_values(asked: str, text: str) -> bool:
    return set(regex.findall(r"\d+", asked)) <= set(regex.findall(r"\d+", text))


def _lists(blocks: Sequence[Block]) -> bool:
    return any(b.form is Form.BULLET or regex.match(r"\(?\p{L}[.)] ", b.text) for b in blocks[:2])


def _is_key(block: Block) -> bool:
    return block.kind is Kind.SOLUTION


def _given(question: Question[Any]) -> str:
    return "\n".join([question.listing, getattr(question, "starter", "")])


def _folded(text: str) -> str:
    return _GAP.sub("_", wording.folded(text)).replace("`", "")


def _words(text: str) -> set[str]:
    return {stem(token) for token in tokens(text) if token not in FILLER}
