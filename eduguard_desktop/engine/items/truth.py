"""True or false."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import override

import regex

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.model import Key, Made, Malformed, Paired, Question, Secrets
from eduguard_desktop.translation import tr

WORDS = {"true": True, "সত্য": True, "false": False, "মিথ্যা": False}

_EITHER = r"(?:true ?(?:or|/) ?false|t ?/ ?f|সত্য ?(?:না|নাকি|অথবা|বা|/) ?মিথ্যা)"
_LABEL = regex.compile(rf"(?i)^\W*{_EITHER}\W+|\s*\(?\b{_EITHER}\W*$")
_VERDICT = r"true|false|right|wrong|(?:in)?correct|(?:in)?accurate|a myth|mistaken|misleading"
_LEANS = (
    rf"(?i)\b(?:statement|claim|answer|sentence|it|this|that)(?: \w+)?"
    rf"(?: is|'s| isn't| seems| sounds| looks)(?: \w+)? (?:{_VERDICT})\b(?! or (?:{_VERDICT}))"
    r"|\b(?:choose|pick|select|mark|answer|say|tick|go with|towards?)(?: it)?:? "
    r"\W?(?:true|false)\b(?! or)"
    r"|^\W*(?:true|false|yes|no)\s*[.,!]|\b(?:misconception|counter-?example|common mistake|"
    r"mix\w* (?:\w+ )?up|confus\w+|careful|surpris\w+|most of you|"
    r"(?:dis)?agree|fooled|trap|tempt\w+|"
    r"are you sure|really|too good|trick|(?:statement|claim) (?:holds|fails|does not))\b"
    r"|সত্য|মিথ্যা"
)


@dataclass(frozen=True)
class TrueFalse(Question[bool]):
    @override
    def read(self, raw: object) -> bool | None:
        if isinstance(raw, bool) or parts.is_blank(raw):
            return raw if isinstance(raw, bool) else None
        if isinstance(raw, str) and wording.folded(raw) in WORDS:
            return WORDS[wording.folded(raw)]
        raise Malformed(tr("This question takes true or false as its answer."))

    @override
    def show(self, answer: bool) -> str:
        return tr("True") if answer else tr("False")

    @property
    def claim(self) -> str:
        return _LABEL.sub("", self.prose)

    @property
    @override
    def is_worked(self) -> bool:
        return bool(self.listing)

    @property
    @override
    def is_either_or(self) -> bool:
        return True

    @property
    @override
    def instruction(self) -> str:
        return tr("Is that statement true, or is it false? Choose between the two.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "It may be true or false. Do not correct it, and do not lean either way."

    @override
    def scaffolds(self) -> Iterator[str]:
        claim = wording.quoted(self.claim)
        yield tr("Which case would put {claim} to the hardest test? Work through it.", claim=claim)


@dataclass(frozen=True)
class TrueFalseKey(Key[bool]):
    """`remarks` are under "True" and "False"."""

    holds: bool

    @override
    def mark(self, answer: bool) -> bool:
        return answer is self.holds

    @property
    @override
    def answer(self) -> bool:
        return self.holds

    @override
    def secrets(self, question: TrueFalse) -> Secrets:
        return secrets(question.claim)

    @override
    def paired(self, question: TrueFalse, twin: TrueFalse, twin_key: TrueFalseKey) -> Paired:
        twins.require_same_key(self.holds is twin_key.holds)
        return Paired(self, twin, twin_key)


def secrets(claim: str, *tells: str) -> Secrets:
    """The same whichever the answer is."""
    return Secrets(claims=(claim,), tells=(_LEANS, *tells))


def make(text: str, holds: bool) -> Made:
    return TrueFalse(text), TrueFalseKey(holds)
