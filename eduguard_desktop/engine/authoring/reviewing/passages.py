"""Finds the places in the notes that give an item's answer away.

Notes are there to teach what is asked, so a place counts only if it has that very question or
listing with its answer, or the code that the learner is to write.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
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
from eduguard_desktop.engine.authoring.reviewing.sequels import Place, Sequel, is_carried, tells
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course, Form
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.essay import EssayKey
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.engine.items.program import ProgramKey
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import FILLER, stem, tokens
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


class PassageCheck:
    def __init__(self, course: Course) -> None:
        self._course, self._listings = course, Listings(course.documents.values())
        self._blocks = [
            Place(document, at)
            for document in course.documents.values()
            for at, block in enumerate(document.blocks)
            if is_carried(block)
        ]
        self._having: dict[str, list[int]] = defaultdict(list)
        for at, place in enumerate(self._blocks):
            for word in _words(place.text):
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

    def _leaks(self, item: Item) -> Iterator[tuple[Place, str]]:
        question, key = item.question, self._course.keys.resolve(item)
        for seen in self._solutions(question, key):
            yield Place(seen.document, seen.lines[0].block), _SOLVES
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

    def _worked(self, question: Question[Any], key: Key[Any]) -> Iterator[Place]:
        """Where its code is, with what that comes to."""
        if isinstance(key, ProgramKey):
            return
        lines = lines_of(question.listing or "\n".join(wording.expressions(question.text)))
        has_values = any(token[0] in '"0123456789' for line in lines for token in line.shape)
        is_its_own = has_values or len(lines) > 2
        for seen in self._listings.find(lines, share=1):
            place = Place(seen.document, seen.lines[-1].block)
            rest, ahead = place.text.partition(seen.lines[-1].text)[2], 2
            if seen.document.blocks[place.block].form is not Form.CODE:
                rest = "".join(sentences(rest.lstrip("` "))[:1])
                ahead = rest.endswith(":")
            elif ">>>" in rest:
                rest, ahead = rest.partition(">>>")[0], 0
            sequel = Sequel(question, key, place, rest, ahead)
            is_told = is_its_own and (sequel.is_labelled or sequel.has_answer)
            if is_told or (sequel.has_parts and sequel.is_labelled):
                yield Place(seen.document, seen.lines[0].block)

    def _worded(
        self, question: Question[Any], key: Key[Any], is_withheld: bool
    ) -> Iterator[tuple[Place, str]]:
        """Where its words are: as a question that is then answered, or as a plain statement."""
        if question.listing and not isinstance(key, ProgramKey):
            return
        own = _words(_GAP.sub(" ", question.prose))
        for place in self._near(own | _words(" ".join(question.parts))):
            if _is_restated(question, key, place, is_its_own=len(own) >= OWN_WORDS):
                yield place, _RESTATES
            elif is_withheld and len(own) >= OWN_WORDS and _is_stated(question, key, place, own):
                yield place, _STATES

    def _near(self, words: set[str]) -> list[Place]:
        """The blocks that share the most of the rarer `words`."""
        lists = sorted(filter(None, map(self._having.get, sorted(words))), key=len)
        scores: Counter[int] = Counter()
        for having in lists[:12]:
            scores.update(having[:COMMON])
        return [self._blocks[at] for at, _ in scores.most_common(CANDIDATES)]


def _is_restated(question: Question[Any], key: Key[Any], place: Place, *, is_its_own: bool) -> bool:
    """A heading or a statement in its words only teaches, unless an answer is labelled."""
    asked, text = _folded(question.prose), _folded(place.text)
    match = fuzz.partial_ratio_alignment(asked, text, score_cutoff=RESTATES)
    has_values = set(regex.findall(r"\d+", asked)) <= set(regex.findall(r"\d+", text))
    if not (match and has_values and len(text) >= 0.8 * len(asked)):
        return False
    sequel = Sequel(question, key, place, text[match.dest_end :], 1)
    is_heading = place.document.blocks[place.block].form is Form.HEADING
    is_posed = all(map(_POSES.search, (asked, text[match.dest_start : match.dest_end + 2])))
    is_told = sequel.is_labelled or (is_posed and not is_heading and sequel.has_answer)
    return is_told and (is_its_own or sequel.has_parts)


def _is_stated(question: Question[Any], key: Key[Any], place: Place, own: set[str]) -> bool:
    stating = (sentence for sentence in sentences(place.text) if not sentence.endswith("?"))
    alike = [s for s in stating if len(own & _words(s)) >= STATES * len(own)]
    if isinstance(question, TrueFalse):
        return any(fuzz.partial_ratio(_folded(question.claim), _folded(s)) >= 75 for s in alike)
    return any(tells(sentence, key.secrets(question)) for sentence in alike)


def _given(question: Question[Any]) -> str:
    return "\n".join([question.listing, getattr(question, "starter", "")])


def _folded(text: str) -> str:
    return _GAP.sub("_", wording.folded(text)).replace("`", "")


def _words(text: str) -> set[str]:
    return {stem(token) for token in tokens(text) if token not in FILLER}
