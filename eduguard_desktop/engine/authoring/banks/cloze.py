"""Gaps within a question's text: `{1:SHORTANSWER:=len}`, or `[[1]]` with a list of choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import regex

from eduguard_desktop.engine.authoring.banks import answers, rich
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items import gaps
from eduguard_desktop.engine.items.gaps import Gap
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

_KINDS = (
    r"SHORTANSWER(?:_C)?|SAC?|MWC?|NUMERICAL|NM|MULTI(?:CHOICE|RESPONSE)\w{0,3}|M[CR][VHS]{0,2}"
)
OPENING = regex.compile(rf"\{{\d{{0,4}}:(?P<kind>{_KINDS})\b")

_GAP = regex.compile(rf"{OPENING.pattern}:(?P<body>(?:\\.|(?!\{{\d*+:)[^\\}}])*+)\}}", regex.S)
_OFFER = regex.compile(
    r"\s*+(?:(?P<right>=)|%(?P<credit>-?[\d.,]++)%)?(?P<text>(?:\\.|&#|[^\\#])*+)#?(?P<feedback>.*)",
    regex.S,
)
_CHOSEN = ("MC", "MULTICHOICE")
_PLACE = regex.compile(r"\[\[(\d{1,3})\]\]")


def embedded(
    text: Rich, respell: Callable[[list[Offer], int], list[Offer]] = lambda offers, gap: offers
) -> Made:
    rich.require_short(text.source, rich.MAX_QUESTION)
    found = [
        (gap["kind"], respell(_offers(gap["kind"], gap["body"]), at))
        for at, gap in enumerate(_GAP.finditer(text.source))
    ]
    rest = _GAP.sub(gaps.MARK, text.source)
    if OPENING.search(rest) or regex.search(r"\{\d*+:[A-Za-z_]{2,}+:", rest):
        raise Unusable(tr("one of its gaps is not written as Moodle expects"))
    made = gaps.make(replace(text, source=rest).stem(), [_gap(*gap) for gap in found])
    return answers.with_feedback(made, (offer for _, offers in found for offer in offers))


def numbered(text: Rich, choices: Sequence[tuple[str, str]]) -> Made:
    """Each choice comes with its group. A gap offers the whole group of the choice it names."""
    found = []
    for number in map(int, _PLACE.findall(text.source)):
        if not 0 < number <= len(choices):
            raise Unusable(tr("one of its gaps names a choice that it does not have"))
        right, group = choices[number - 1]
        found.append(Gap([right], [choice for choice, within in choices if within == group]))
    return gaps.make(replace(text, source=_PLACE.sub(gaps.MARK, text.source)).stem(), found)


def _gap(kind: str, offers: Sequence[Offer]) -> Gap:
    if kind.startswith(("MR", "MULTIRESPONSE")):
        raise Unusable(tr("one of its gaps takes several answers at once"))
    if kind.startswith("N"):
        numbers = answers.right_numbers(offers)
        return Gap(numbers[0] if numbers else ())
    if kind.startswith(_CHOSEN):
        return Gap(answers.right_texts(offers), [offer.text for offer in offers])
    return Gap(answers.right_texts(offers), cased=kind.endswith("C"))


def _offers(kind: str, body: str) -> list[Offer]:
    """Each worded as a learner would give it, since its feedback is found by that."""
    written = regex.findall(r"(?s)(?:\\.|[^\\~])++", body)
    offers = [_offer(found) for text in written if (found := _OFFER.match(text))]
    if kind.startswith("N"):
        return list(map(answers.with_tolerance, offers))
    if kind.startswith(_CHOSEN):
        return [replace(offer, text=_rich(offer.text).part()) for offer in offers]
    return [replace(offer, text=rich.decoded(offer.text)) for offer in offers]


def _offer(found: regex.Match[str]) -> Offer:
    credit = answers.FULL if found["right"] else answers.percent(found["credit"] or "0")
    text, feedback = (regex.sub(r'\\([{}#~/"\\])', r"\1", found[g]) for g in ("text", "feedback"))
    return Offer(text.strip(), credit, _rich(feedback).remark())


def _rich(text: str) -> Rich:
    """Moodle decodes a gap's numbered entities, and then reads what they spell as HTML."""
    return Rich(regex.sub(r"&#\d{1,6};", lambda found: rich.decoded(found[0]), text))
