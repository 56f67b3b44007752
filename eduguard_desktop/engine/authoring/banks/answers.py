"""Moodle's rules for weighted answers and feedback, which every format shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from eduguard_desktop.engine.items import numeric, options, pairing, short, truth, wording
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.engine.items.numeric import Within
from eduguard_desktop.translation import tr

FULL = 100.0
ANYTHING = "*"
"""The answer that stands for every other, to hang feedback on."""


@dataclass(frozen=True)
class Offer:
    """An option, or an answer that the teacher foresaw."""

    text: str
    credit: float = 0
    """In percent."""
    feedback: str = ""
    tolerance: str = ""

    @property
    def is_right(self) -> bool:
        return self.credit > FULL - 0.01


def choice(text: str, offers: Sequence[Offer], *, several: bool = False) -> Made:
    right = [o.text for o in offers if o.is_right or (several and o.credit > 0)]
    made = options.make(text, [offer.text for offer in offers], right, several=several)
    if isinstance(made[0], truth.TrueFalse):
        offers = [replace(o, text=str(truth.WORDS[wording.folded(o.text)])) for o in offers]
    return with_feedback(made, offers)


def true_false(text: str, holds: bool, if_wrong: str = "", if_right: str = "") -> Made:
    offers = Offer(str(holds), FULL, if_right), Offer(str(not holds), 0, if_wrong)
    return with_feedback(truth.make(text, holds), offers)


def typed(text: str, offers: Sequence[Offer], *, cased: bool = False) -> Made:
    return with_feedback(short.make(text, right_texts(offers), cased=cased), offers)


def number(text: str, offers: Sequence[Offer]) -> Made:
    return with_feedback(numeric.make(text, right_numbers(offers)), offers)


def pairs(text: str, given: Sequence[tuple[str, str]]) -> Made:
    """A partner with no entry is a distractor."""
    spare = [partner for entry, partner in given if partner and not entry]
    return pairing.make(text, [pair for pair in given if pair[0]], spare)


def right_texts(offers: Iterable[Offer]) -> list[str]:
    return [offer.text for offer in offers if offer.is_right]


def right_numbers(offers: Iterable[Offer]) -> list[Within]:
    return [_within(offer) for offer in offers if offer.is_right and offer.text != ANYTHING]


def with_tolerance(offer: Offer) -> Offer:
    """Parts a number from the tolerance that follows its colon."""
    value, _, tolerance = offer.text.partition(":")
    return replace(offer, text=value.strip(), tolerance=tolerance)


def with_feedback(made: Made, offers: Iterable[Offer]) -> Made:
    question, key = made
    return question, replace(key, remarks={o.text: o.feedback for o in offers if o.feedback})


def with_remark(made: Made, remark: str) -> Made:
    question, key = made
    return question, replace(key, remark=remark)


def percent(written: str) -> float:
    try:
        return float(written.replace(",", "."))
    except ValueError:
        raise Unusable(tr("the weight of one of its answers is not a number")) from None


def _within(offer: Offer) -> Within:
    low, dots, high = offer.text.partition("..")
    return Within.between(low, high) if dots else Within.of(offer.text, offer.tolerance)
