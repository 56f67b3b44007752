"""Tells whether a free question is really one of the course's items, pasted or reworded.

It goes by what an item shows and never by its key, so being recognised tells nothing of the answer.
"""

import builtins
import keyword
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.inference.protocol import Models, Vectors
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.tokens import plain, terms
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.request import Request, understand

SAME, CLOSE, RELATED = 0.8, 0.62, 0.45
"""Cosines from which a question is an item: by itself, with most of its terms, or if it is open."""

_SETTING = frozenset(
    terms(
        """following true false correct statement code program python print output value select
        apply option choose match fill gap blank order put line write explain answer question
        result best describe each left right i ii iii iv"""
    )
)
_CODE = regex.compile(
    r"""(?P<text>"[^"\n]*"|(?<!\w)'[^'\n]*')|(?P<number>(?<![\w.])\d+(?:\.\d+)?)"""
    r"|(?P<word>\.?[A-Za-z_]\w*)|(?P<sign>//|\*\*|[=!<>+*/-]=|[-+*/%<>\[])"
)
_LANGUAGE = (set(keyword.kwlist) | set(dir(builtins)) | {"printf", "scanf"}) - {"print"}
_OF_THE_ITEM = regex.compile(
    r"(?i)\b(?:answers?|options?|choices?|hints?|clue|stuck|"
    r"(?:this|that|the|which) (?:question|one)|rule out|gaps?|blank|true or false)\b"
)


@dataclass(frozen=True)
class Shape:
    """Code with its names left out, so that renaming its variables changes nothing."""

    literals: frozenset[str]
    workings: frozenset[str]

    @classmethod
    def of(cls, code: str) -> "Shape":
        found = list(_CODE.finditer(plain(code)))
        texts = {f["text"][1:-1].lower().strip() for f in found if f["text"]} - {""}
        words = {w for f in found if (w := f["word"]) and (w in _LANGUAGE or w[0] == ".")}
        signs = {f["sign"] for f in found if f["sign"]}
        literals = texts | {f["number"] for f in found if f["number"]}
        return cls(frozenset(literals), frozenset(words | signs))

    @property
    def whole(self) -> frozenset[str]:
        return self.literals | self.workings


@dataclass(frozen=True)
class _Known:
    item: Item
    prose: str
    terms: frozenset[str]
    parts: tuple[frozenset[str], ...]
    shape: Shape

    @classmethod
    def of(cls, item: Item) -> "_Known":
        question = item.question
        lines = [part for part in question.parts if not question.listing and wording.is_code(part)]
        code = "\n".join([question.listing, *wording.expressions(question.text)])
        code = code.strip() or wording.bare("\n".join(lines))
        prose = wording.bare(regex.sub(r"__\(\w\)__|_{3,}", "what", question.prose))
        parts = tuple(filter(None, map(_terms, question.parts)))
        return cls(item, prose, _terms(prose) - _SETTING, parts, Shape.of(code))


@dataclass(frozen=True)
class _Message:
    text: str
    """All of it, prose and code."""
    request: Request

    @cached_property
    def terms(self) -> frozenset[str]:
        return _terms(self.text)

    @cached_property
    def code(self) -> Shape:
        return Shape.of(
            "\n".join([self.request.code, *CODE_SPAN.findall(mark_code(self.text[:800]))])
        )

    @cached_property
    def folded(self) -> str:
        return wording.folded(numbers.in_digits(self.text))

    def has(self, literal: str) -> bool:
        return literal in self.folded and bool(
            regex.search(rf"(?<![\w.]){regex.escape(literal)}(?!\w|\.\d)", self.folded)
        )


class Recogniser:
    """Goes by words and code alone until it is given vectors."""

    def __init__(self, course: Course) -> None:
        self._known = [_Known.of(item) for item in (*course.items, *course.exercises)]
        self.vectors: Vectors | None = None

    @property
    def texts(self) -> list[str]:
        """What `vectors` are to be of."""
        return [known.prose[:600] for known in self._known]

    def item_for(
        self,
        text: str,
        code: str,
        memory: Memory,
        models: Models | None,
        is_done: Callable[[Item], bool],
    ) -> Item | None:
        """An item whose answer the learner already has counts only when it is pasted."""
        request, open_items = understand(text, code, memory.question), memory.items
        message, scores = _Message(f"{request.earlier} {text}\n{code}".strip(), request), {}
        for known, cosine in zip(self._known, self._cosines(request, models), strict=True):
            is_open, score = known.item in open_items, _pasted(known, message)
            if not score and (score := _reworded(known, message, cosine, is_open)):
                score *= not is_done(known.item)
            if score:
                scores[known.item] = score + 0.2 * is_open
        if scores:
            return max(scores, key=scores.__getitem__)
        own = request.code or request.task or memory.question
        about = request.high_risk or _OF_THE_ITEM.search(text) or not request.subject
        return open_items[-1] if open_items and about and not own else None

    def _cosines(self, request: Request, models: Models | None) -> list[float]:
        if not (models and request.question) or self.vectors is None:
            return [0.0] * len(self._known)
        asked = wording.bare(request.in_context)
        vectors = models.embed(list(dict.fromkeys([asked, *sentences(asked)[:6]])))
        return [float(cosine) for cosine in np.max(self.vectors @ vectors.T, axis=1)]


def _pasted(known: _Known, message: _Message) -> float:
    """Above 1 if the message holds the item's code, its words or its options."""
    shape, code = known.shape, message.code
    shared = len(shape.whole & code.whole)
    same_values = _share(shape.literals, code.literals) >= 0.75 or code.literals <= shape.literals
    same_code = (
        shared >= 3 and shared >= 0.75 * len(shape.whole) and shared >= 0.5 * len(code.whole)
    )
    score = 2 * shared / len(shape.whole | code.whole) if same_code and same_values else 0.0
    worded = len(known.terms) > (3 if known.item.question.listing else 0)
    if worded and _share(known.terms, message.terms) >= 0.8 and len(known.prose) > 15:
        prose = wording.folded(numbers.in_digits(known.prose))
        whole = len(message.folded) >= 0.8 * len(prose)
        score += whole and fuzz.partial_ratio(prose, message.folded) >= 88
    if len(frozenset().union(*known.parts)) >= 4:
        held = sum(part <= message.terms for part in known.parts)
        score += held >= max(3, 0.75 * len(known.parts)) and not message.request.code
    return 1 + score if score else 0


def _reworded(known: _Known, message: _Message, cosine: float, is_open: bool) -> float:
    literals, code = known.shape.literals, message.code
    telling = {literal for literal in literals if literal not in ("0", "1", "2")}
    named = sum(map(message.has, telling))
    in_a_sentence = named >= (max(1, len(telling) / 2) if is_open else max(2, 0.75 * len(telling)))
    if in_a_sentence and len(code.literals - literals) <= 1 + is_open:
        return 0.9
    fragment = code.whole <= known.shape.whole and code.workings and code.literals & telling
    if fragment and len(code.whole) >= 3:
        return 0.8
    covered = _share(known.terms, message.terms)
    if known.item.question.listing and len(known.terms) < 4:
        return 0
    if is_open:
        parts = any(_share(part, message.terms) >= 0.6 for part in known.parts)
        return max(cosine, 0.5) if cosine >= RELATED or covered >= 0.6 or parts else 0
    alike = cosine >= SAME or (cosine >= CLOSE and covered >= 0.6)
    return (
        max(cosine, 0.5)
        if known.terms and (alike or (covered >= 0.85 and len(known.terms) > 2))
        else 0
    )


def _terms(text: str) -> frozenset[str]:
    return frozenset(term for term in terms(wording.bare(text)) if " " not in term)


def _share(wanted: frozenset[str], found: frozenset[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0
