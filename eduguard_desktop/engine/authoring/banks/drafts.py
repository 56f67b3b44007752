"""Makes an item from a question as a teacher types it in a sheet or a document."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import regex

from eduguard_desktop.engine.authoring.banks import answers, cloze, picking, ticks
from eduguard_desktop.engine.authoring.banks.answers import FULL, Offer
from eduguard_desktop.engine.authoring.banks.rich import MAX_TEXT, Rich, require_short
from eduguard_desktop.engine.items import essay, gaps, ordering, parts, short, truth, wording
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.translation import tr

SHORT_WORDS = 8
"""A longer answer is a model answer, which nobody could be expected to type word for word."""

VERDICTS = truth.WORDS | {"t": True, "f": False, "সত্যি": True}
_WHEN_ASKED = {"yes": True, "no": False, "হ্যাঁ": True, "না": False, "1": True, "0": False}
_WHEN_ASKED |= {"সঠিক": True, "ঠিক": True, "ভুল": False}
_IN_CODE = r"`[^`]*+`(*SKIP)(*FAIL)|"
_OR = regex.compile(rf"^[a-z] ?\| ?[a-z]$(*SKIP)(*FAIL)|{_IN_CODE}(?<=[^|\s]\s?)\|(?=\s?[^|=\s])")
_THEN = regex.compile(rf"{_IN_CODE}[;\n]")
_ARROW = regex.compile(rf"{_IN_CODE}(?:^|\s)[-=]>(?:\s|$)|→")
_ANY_LINK = regex.compile(rf"{_IN_CODE}[-=]>|(?<![=!<>])=(?!=)")
_GIVE_OR_TAKE = regex.compile(r"±|\+/?-")
_ARRANGE = regex.compile(r"(?i)\b(?:order|arrange|sort|sequence)\b|সাজা|ক্রম")
_LETTERED = regex.compile(r"(?<![^\s*])\(?[Bbখ][.)।]")
_ASKS = regex.compile(r"(?i)\b(?:what|which|কী|কত|কোন(?:টি|টা)?)\b")


class Unanswered(Unusable):
    """Of a type that needs an answer, and has none."""


class Type(Enum):
    CHOICE = auto()
    MULTI_SELECT = auto()
    TRUE_FALSE = auto()
    SHORT = auto()
    NUMERIC = auto()
    ESSAY = auto()
    MATCHING = auto()
    ORDERING = auto()
    GAPS = auto()


@dataclass(frozen=True)
class Draft:
    text: str
    options: Sequence[str] = ()
    """In their places, so a blank one keeps its letter."""
    answers: Sequence[str] = ()
    """The answer, as written in each place that gives it. They must agree."""
    remark: str = ""
    type: Type | None = None
    tolerance: str = ""
    letters: str = ""
    """Those that stand before the options in a document. A sheet's have none."""

    def make(self) -> Made:
        for text in (self.text, *self.options, *self.answers):
            require_short(text, MAX_TEXT)
        ticked = ticks.places(self.options)
        given = [*self.answers, picking.naming(ticked)] if ticked else self.answers
        bare = replace(self, options=[*map(ticks.without, self.options)]) if ticked else self
        made = [bare._made(answer.strip()) for answer in given or [""]]
        if any(other != made[0] for other in made[1:]):
            raise Unusable(tr("its answer is given twice, and the two disagree"))
        remark = Rich(self.remark, "plain").remark()
        return answers.with_remark(made[0], remark) if remark else made[0]

    def _made(self, answer: str) -> Made:
        if not answer and cloze.OPENING.search(self.text):
            return cloze.embedded(Rich(self.text, "plain"))
        text = Rich(self.text, "plain").stem()
        kind = self.type or self._inferred(text, answer)
        if not answer and kind not in (Type.ESSAY, Type.MATCHING, Type.ORDERING):
            raise Unanswered(tr("it has no answer"))
        match kind:
            case Type.CHOICE | Type.MULTI_SELECT:
                return self._choice(text, answer)
            case Type.TRUE_FALSE:
                return answers.true_false(text, self._verdict(answer))
            case Type.SHORT:
                written = self._right_options(answer) or _OR.split(answer)
                return short.make(text, [one.strip() for one in written])
            case Type.NUMERIC:
                written = self._right_options(answer) or _OR.split(answer)
                return answers.number(text, [self._number(one) for one in written])
            case Type.ESSAY:
                return essay.make(text, Rich(answer, "plain").remark())
            case Type.MATCHING:
                return self._pairs(text, answer)
            case Type.ORDERING:
                return self._ordering(text, answer)
            case Type.GAPS:
                return self._gaps(answer)

    def _inferred(self, text: str, answer: str) -> Type:
        if filled := [option for option in self.options if option]:
            if not answer:
                paired = not self.letters and all(map(_ARROW.search, filled))
                return Type.MATCHING if paired else Type.CHOICE
            order = self._picked(answer)
            if len(order) == len(filled) > 2 and (order != sorted(order) or _ARRANGE.search(text)):
                return Type.ORDERING
            return Type.CHOICE
        said = wording.folded(answer).rstrip(".।")
        if said in VERDICTS and not _ASKS.search(wording.asked(text)):
            return Type.TRUE_FALSE
        if len(wording.BLANK.findall(text)) > 1:
            return Type.GAPS
        printed = short.ShortAnswer(text).asks_for_output
        if picking.is_label(answer) and (not printed or _LETTERED.search(text)):
            raise Unusable(tr("its answer is a letter, but it has no options"))
        values = (_GIVE_OR_TAKE.split(v)[0] for one in _OR.split(answer) for v in one.split(".."))
        if all(numbers.parse(value) is not None for value in values):
            exact = not (self.tolerance or _GIVE_OR_TAKE.search(answer) or ".." in answer)
            shown = printed and bool(wording.listing(text) or "print" in text)
            return Type.SHORT if exact and (shown or regex.match(r"[0০]\d", said)) else Type.NUMERIC
        return Type.SHORT if printed or is_short(answer) else Type.ESSAY

    def _picked(self, answer: str) -> list[int]:
        return picking.picked(answer, self.options, self.letters)

    def _right_options(self, answer: str) -> list[str]:
        return [self.options[at] for at in self._picked(answer)] if any(self.options) else []

    def _choice(self, text: str, answer: str) -> Made:
        parts.require([option for option in self.options if option or self.letters])
        right = set(self._picked(answer))
        offers = [
            Offer(Rich(option, "plain").part(), FULL * (at in right))
            for at, option in enumerate(self.options)
            if option
        ]
        several = self.type is Type.MULTI_SELECT or len(right) > 1
        return answers.choice(text, offers, several=several)

    def _verdict(self, answer: str) -> bool:
        known = VERDICTS | _WHEN_ASKED
        said = wording.folded(answer).rstrip(".।")
        if said not in VERDICTS and len(right := self._right_options(answer)) == 1:
            said = wording.folded(right[0])
        if said not in known:
            raise Unusable(tr("its answer is neither True nor False"))
        return known[said]

    def _number(self, written: str) -> Offer:
        value, *tolerance = _GIVE_OR_TAKE.split(written, maxsplit=1)
        return Offer(
            value.strip(), FULL, tolerance="".join(tolerance) or self.tolerance.lstrip("±")
        )

    def _pairs(self, text: str, answer: str) -> Made:
        if answer and any(self.options):
            raise Unusable(tr("its pairs belong in its options alone, each as “entry -> partner”"))
        given = []
        for pair in filter(str.strip, self.options if any(self.options) else _THEN.split(answer)):
            sides = (_ARROW if _ARROW.search(pair) else _ANY_LINK).split(pair)
            if len(sides) != 2:
                raise Unusable(tr("one of its pairs is not written as “entry -> partner”"))
            entry, partner = (Rich(side.strip(), "plain").part() for side in sides)
            given.append((entry, partner))
        return answers.pairs(text, given)

    def _ordering(self, text: str, answer: str) -> Made:
        entries = [option for option in self.options if option]
        if entries and answer:
            if len(order := self._picked(answer)) != len(entries):
                raise Unusable(tr("its answer does not name each of its options once"))
            entries = [self.options[at] for at in order]
        entries = entries or [one.strip() for one in _THEN.split(answer) if one.strip()]
        return ordering.make(text, [Rich(entry, "plain").line() for entry in entries])

    def _gaps(self, answer: str) -> Made:
        marked, count = wording.BLANK.subn(gaps.MARK, self.text)
        written = [answer] if count == 1 else _THEN.split(answer)
        if len(written) == 1 < count:
            written = answer.split(",")
        if len(written) != count:
            raise Unusable(tr("it needs one answer for each ___, with semicolons between them"))
        offered = [option for option in self.options if option]
        found = [
            gaps.Gap(self._right_options(one) or [s.strip() for s in _OR.split(one)], offered)
            for one in map(str.strip, written)
        ]
        return gaps.make(Rich(marked, "plain").stem(), found)


def is_short(answer: str) -> bool:
    return all(len(one.split()) <= SHORT_WORDS for one in _OR.split(answer))
