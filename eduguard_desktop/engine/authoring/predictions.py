"""Questions that ask what a listing prints, whose keys a run can confirm or supply."""

from dataclasses import replace
from typing import Any

import regex

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Key, Question, Unusable
from eduguard_desktop.engine.items.numeric import Numeric, NumericKey
from eduguard_desktop.engine.items.short import Accepted, ShortAnswer, ShortKey, Strictness
from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes
from eduguard_desktop.translation import tr

FROM_RUN = "@output"
"""The answer that a teacher writes to have the run supply the key."""
MAX_OUTPUT = 2000

_ASKS = regex.compile(
    r"(?i)\b(?:what|write|type|give|predict)\b.*\b(?:output|(?:print|display)(?:s|ed)?)\b|আউটপুট"
)
_ASKS_LESS = regex.compile(
    r"(?i)\b(?:first|second|third|last|final|line \d|if|unless|instead|many|should|must|error"
    r"|wrong|missing|kind|keyword|to (?:print|display|output))\b|`|প্রথম|শেষ|যদি|কয়"
)
"""Words that ask for part of the output, for that of a changed listing, or for something else."""
_VARIES = regex.compile(r"\b(?:import|from) (?:random|time|datetime)\b|\b(?:s?rand|time|id)\(|%p")


def wants_key(key: Key[Any]) -> bool:
    return isinstance(key, ShortKey) and key.accepted.texts == (FROM_RUN,)


def can_confirm(question: Question[Any]) -> bool:
    if not (isinstance(question, ShortAnswer | Numeric) and _is_repeatable(question)):
        return False
    asked = wording.asked(question.text)
    return bool(_ASKS.search(asked) and not _ASKS_LESS.search(asked))


def run(question: Question[Any], language: str, sandboxes: Sandboxes) -> Run:
    """C statements that stand alone are run as the body of a `main`."""
    code = question.listing
    if language == "c" and not regex.search(r"\bmain\s*\(", code):
        return sandboxes.run(language, "", [Input(after=code)])[0]
    return sandboxes.run(language, code, [Input()])[0]


def agrees(key: Key[Any], ran: Run) -> bool:
    """A run that did not end well is no evidence against the key."""
    if not _ended_well(ran) or key.mark(ran.output):
        return True
    if isinstance(key, NumericKey):
        return any(map(key.mark, regex.findall(r"-?\d+(?:\.\d+)?", ran.output)))
    return _words(wording.bare(key.answer)) == _words(ran.output)


def supplied(question: Question[Any], key: ShortKey, ran: Run) -> ShortKey:
    if not _is_repeatable(question):
        raise Unusable(tr("it needs one whole listing, which prints the same every time"))
    if not _ended_well(ran):
        raise Unusable(tr("its listing fails, reads input or prints nothing"))
    if len(ran.output) > MAX_OUTPUT:
        raise Unusable(tr("its listing prints over {limit:,} characters", limit=MAX_OUTPUT))
    exact = key.accepted.strictness is Strictness.EXACT
    output = ran.output.rstrip().lstrip("\n")
    return replace(
        key, accepted=Accepted((output,), Strictness.EXACT if exact else Strictness.CODE)
    )


def _is_repeatable(question: Question[Any]) -> bool:
    listings = [piece for piece, is_code in wording.pieces(question.text) if is_code]
    return len(listings) == 1 and not (wording.GAP in listings[0] or _VARIES.search(listings[0]))


def _ended_well(ran: Run) -> bool:
    return bool(ran.output.strip()) and not (ran.error or ran.limit or ran.starved)


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()
