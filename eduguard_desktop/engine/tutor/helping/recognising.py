"""Tells whether a free question is really one of the course's items, pasted or reworded.

It goes by what an item shows and never by its key, so being recognised tells nothing of the answer.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.inference.protocol import Models, Vectors
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.engine.text.bangla.bridge import Bridge
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.glossary import concepts
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.shapes import Shape
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request, understand

SAME, CLOSE, RELATED = 0.8, 0.6, 0.45
"""Cosines from which a question is an item: by itself, with many of its terms, or if it is open."""

ROUGH_TERMS = 4
"""A question with fewer terms is too easily like rough English, and is held to the item's own."""
VERBATIM = 25
"""Characters from which an item's text, word for word, is that item."""

type Terms = frozenset[str]

_SETTING = concepts(
    """following true false correct statement code program python print output value select apply
    option choose match fill gap blank order line write explain answer question result best
    describe each i ii iii iv run look later all type call term name word determine state
    identify find calculate precisely exactly"""
) - concepts("string")
_ASIDE = concepts("x y n a b c s ok okay possible allowed before later after way actually bro")
_DEFINES = regex.compile(r"(?i)what(?:'?s| is| are)\b")
_TRUE_OR_FALSE = regex.compile(r"(?i)\btrue\W+(?:or\W+)?false\b")
_GAP = regex.compile(r"__\(\w\)__|_{3,}")
_OF_THE_ITEM = regex.compile(
    r"(?i)\b(?:(?<!get the |store the |print the )answers?|options?|choices?|"
    r"hints?|clue|stuck|rule out|true or false|"
    r"(?:this|that|the|which) (?:question|one|gap|blank))\b"
)


@dataclass(frozen=True)
class _Known:
    item: Item
    prose: str
    terms: Terms
    """Of its prose, less the words that any question is set in."""
    parts: tuple[Terms, ...]
    """For each entry, or else each option, the terms that tell it from the others."""
    every: Terms
    shape: Shape
    shown: Shape
    """Of its parts too."""
    whole: str
    """Its text, folded, in its own language."""
    is_rough: bool
    """Whether it is a twin, which is known only by the bridge's English."""

    @classmethod
    def of(cls, item: Item, question: Question[Any], english: Callable[[str], str]) -> _Known:
        code = "\n".join([question.listing, *wording.expressions(question.text)])
        shown = Shape.of("\n".join([code, *map(wording.bare, question.parts)]))
        is_in_parts = not question.is_worked and any(map(wording.is_code, question.parts))
        prose = wording.bare(english(_GAP.sub("what", question.prose)))
        parts = [concepts(english(part)) for part in question.subjects or question.parts]
        counts = Counter(term for part in parts for term in part)
        own = (frozenset(t for t in part if counts[t] == 1) or part for part in parts)
        every = concepts(" ".join(map(english, [question.text, *question.parts])))
        terms, shape = concepts(prose) - _SETTING, shown if is_in_parts else Shape.of(code)
        whole = wording.folded(question.text)
        telling, is_rough = tuple(filter(None, own)), question is item.bangla
        return cls(item, prose, terms, telling, every, shape, shown, whole, is_rough)


@dataclass(frozen=True)
class _Message:
    text: str
    """All of it, prose and code."""
    request: Request

    @cached_property
    def terms(self) -> Terms:
        return concepts(self.text)

    @cached_property
    def topic(self) -> Terms:
        return frozenset(term for term in self.terms - _SETTING - _ASIDE if not term.isdigit())

    @cached_property
    def code(self) -> Shape:
        inline = CODE_SPAN.findall(mark_code(self.text[:800]))
        return Shape.of("\n".join([self.request.code, *inline]))

    @cached_property
    def folded(self) -> str:
        return wording.folded(numbers.in_digits(_GAP.sub("what", self.text)))

    def has(self, literal: str) -> bool:
        return literal in self.folded and bool(
            regex.search(rf"(?<![\w.]){regex.escape(literal)}(?!\w|\.\d)", self.folded)
        )


@dataclass(frozen=True)
class Match:
    item: Item
    is_sure: bool
    """If not, the question is only near it, and may have an answer that leaves it alone."""
    is_general: bool = False
    """Whether it is a few words, and the learner has not opened the item."""


class Recogniser:
    """Goes by words and code alone until it is given vectors."""

    def __init__(self, course: Course, bridge: Bridge) -> None:
        self._items, self._bridge = (*course.items, *course.exercises), bridge
        self.vectors: Vectors | None = None

    @cached_property
    def _known(self) -> list[_Known]:
        """An item with a twin is known twice."""
        return [
            _Known.of(item, question, self._bridge.written)
            for item in self._items
            for question in filter(None, (item.question, item.bangla))
        ]

    @property
    def texts(self) -> list[str]:
        """What `vectors` are to be of."""
        return [known.prose[:600] for known in self._known]

    def match(
        self,
        text: str,
        code: str,
        memory: Memory,
        models: Models | None,
        is_done: Callable[[Item], bool],
        typed: str = "",
    ) -> Match | None:
        """An item whose answer the learner already has counts only when it is pasted.

        `typed` is the message as it was written, if `text` is the English for it.
        """
        verbatim = wording.folded(f"{typed or text}\n{code}")
        request, open_items = understand(text, code, memory.question), memory.items
        message = _Message(f"{request.earlier} {text}\n{code}".strip(), request)
        sure: dict[Item, float] = {}
        near: dict[Item, float] = {}
        for known, cosine in zip(self._known, self._cosines(request, models), strict=True):
            item, is_open, score = known.item, known.item in open_items, _pasted(known, message)
            is_latest = item in open_items[-1:] and not is_done(item)
            score += 2 * (len(known.whole) > VERBATIM and known.whole in verbatim)
            score += 2 * _is_a_try(item.question, request.code, is_latest)
            alike = any(
                test(known, message, cosine, is_open) for test in (_has_values, _is_reworded)
            )
            if known.is_rough and not score and len(message.topic) < ROUGH_TERMS:
                continue
            fit = 0.1 * _share(message.terms, known.every)
            if score or (alike and not is_done(item)):
                sure[item] = max(sure.get(item, 0), score + cosine + 0.2 * is_open + fit)
            elif _is_near(known, message, cosine) and not is_done(item):
                near[item] = max(near.get(item, 0), cosine)
        own = request.code or request.task or memory.question
        about = request.high_risk or _OF_THE_ITEM.search(text) or not request.subject
        if not sure and open_items and about and not own and not is_done(open_items[-1]):
            return Match(open_items[-1], is_sure=True)
        if not (found := sure or near):
            return None
        item = max(found, key=found.__getitem__)
        is_apart = not (item in open_items or item.is_withheld or about)
        return Match(item, bool(sure), is_apart and len(message.topic) < ROUGH_TERMS)

    def _cosines(self, request: Request, models: Models | None) -> list[float]:
        if not (models and request.question) or self.vectors is None:
            return [0.0] * len(self._known)
        asked = wording.bare(request.in_context)
        vectors = models.embed(list(dict.fromkeys([asked, *sentences(asked)[:6]])))
        return [float(row.max()) for row in self.vectors @ vectors.T]


def _is_a_try(question: Question[Any], code: str, is_latest: bool) -> bool:
    """Whether `code` is meant for a programming task: it defines what the task's examples call."""
    if not (code and isinstance(question, Program)):
        return False
    calls = set(regex.findall(r"\w+(?=\()", " ".join(t.given.after for t in question.examples)))
    defined = set(regex.findall(r"(?m)^(?:\w+ \**)+(\w+) ?\(", code))
    reads = is_latest and not calls and regex.search(r"input|scanf", code)
    return bool(calls & defined or reads)


def _pasted(known: _Known, message: _Message) -> float:
    """Above 1 if the message holds the item's code or its words."""
    shape, code = known.shape, message.code
    shared = len(shape.whole & code.whole)
    strays = len(code.literals - known.shown.literals)
    lacking = len(shape.literals - code.literals) > len(shape.literals) // 5
    same_values = shape.whole <= code.whole or strays <= len(shape.literals & code.literals) / 4
    same_code = shared >= max(3, 0.75 * len(shape.whole), 0.5 * len(code.whole)) and not lacking
    score = 2 * shared / len(shape.whole | code.whole) if same_code and same_values else 0.0
    listing = wording.folded(_GAP.sub("what", known.item.question.listing))
    score += len(listing) > 30 and listing in message.folded
    worded = len(known.terms) > (3 if listing else 0) and len(known.prose) > 15
    if worded and _share(known.terms, message.terms) >= 0.8:
        prose = wording.folded(numbers.in_digits(known.prose))
        whole = len(message.folded) >= 0.8 * len(prose)
        score += whole and (
            len(known.terms) > 12 or fuzz.partial_ratio(prose, message.folded) >= 88
        )
    return 1 + score if score else 0


def _has_values(known: _Known, message: _Message, cosine: float, is_open: bool) -> bool:
    """Whether it has the item's own values: in a sentence, or in the lines of code that matter."""
    shape, code = known.shape, message.code
    telling = {literal for literal in shape.literals if literal not in ("0", "1", "2")}
    named, strays = set(filter(message.has, shape.literals)), code.literals - known.shown.literals
    if is_open and named & telling and len(named) >= len(shape.literals) / 2 and len(strays) <= 1:
        return True
    weight = sum(2 if len(literal) > 1 else 1 if literal in telling else 0.5 for literal in named)
    is_fragment = code.workings and code.whole <= known.shown.whole and len(code.whole) >= 3
    if is_fragment and weight >= (1 if is_open else 3 if message.request.code else 2):
        return True
    linked = cosine >= 0.3 or bool(message.topic & known.every - named)
    most = len(named & telling) >= 0.75 * len(telling) and len(named) > 1 and weight >= 2
    telltale = cosine >= 0.5 and any(len(literal) > 3 for literal in named)
    plain = weight >= 6 or (weight >= 3 and named == shape.literals and len(named) > 1)
    return ((linked and most) or telltale or plain) and not strays and not message.request.code


def _is_reworded(known: _Known, message: _Message, cosine: float, is_open: bool) -> bool:
    question, topic = known.item.question, message.topic
    held = sum(
        _share(part, message.terms) >= 0.5 for part in known.parts if not "".join(part).isdigit()
    )
    explained, covered = _share(topic, known.every), _share(known.terms, message.terms)
    if message.request.code:
        return False
    is_set_alike = question.is_either_or and _TRUE_OR_FALSE.search(message.text)
    if is_set_alike and explained >= 0.5 and covered >= 0.3:
        return True
    is_worded = len(topic & known.every) > 1
    if (
        is_worded
        and held >= max(2 if question.subjects else 3, 0.6 * len(known.parts))
        and explained >= 0.5
    ):
        return not question.listing or bool(question.subjects)
    if question.listing and len(known.terms) < 3:
        return False
    if is_open:
        return (
            cosine >= RELATED or covered >= 0.6 or held > 0 or bool(topic and topic <= known.terms)
        )
    # A short question, such as "what is a list", is too general to be any one item.
    shared = len(topic & known.every)
    is_specific = explained == 1 and covered >= 0.65 and not _DEFINES.match(message.text)
    echoes = shared >= (2 if is_specific else 3) and explained >= 0.65 and covered >= 0.5
    close = cosine >= CLOSE and covered >= 0.5 and shared >= min(3, len(known.terms))
    return bool(known.terms) and (cosine >= SAME or close or echoes)


def _is_near(known: _Known, message: _Message, cosine: float) -> bool:
    shared, covered = len(message.topic & known.every), _share(known.terms, message.terms)
    by_words = shared >= 2 and message.topic <= known.every and covered >= 0.65
    by_meaning = shared > 0 and cosine >= (RELATED if shared > 1 else 0.52)
    return len(message.topic) > 1 and not message.request.code and (by_words or by_meaning)


def _share(wanted: Terms, found: Terms) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0
