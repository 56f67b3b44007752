"""Reads what follows a question in the notes, to tell whether it answers that question."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

import regex

from eduguard_desktop.engine.course.model import Block, Document, Form, Kind
from eduguard_desktop.engine.guard import containment
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Key, Question, Secrets
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.engine.text.tokens import clean

SLACK = 4
"""Blocks that a copy of a question may have besides one for each of its parts."""

_LABEL = regex.compile(
    clean(r"(?i)(?:\b(?:ans(?:wer)?|solution|correct(?: option)?)|উত্তর|সমাধান)\.? ?(?:[:ঃ=–—-]|is\b)")
)
_VERDICT = regex.compile(
    r"(?i)\W*(?:true or false\W*)?+(?:true|false|সত্য|মিথ্যা)(?:[.,:;)।]|$)", regex.M
)


@dataclass(frozen=True)
class Place:
    document: Document
    block: int

    @property
    def text(self) -> str:
        return self.document.blocks[self.block].text

    def following(self, count: int) -> list[Block]:
        """The blocks after it, up to a heading or a solution."""
        after = self.document.blocks[self.block + 1 : self.block + 1 + count]
        return list(takewhile(lambda b: b.form is not Form.HEADING and is_carried(b), after))


@dataclass(frozen=True)
class Sequel:
    question: Question[Any]
    key: Key[Any]
    place: Place
    rest: str
    """Of the block at `place`."""
    ahead: int
    """How many more blocks belong with it, unless the question's parts are listed."""

    @cached_property
    def has_parts(self) -> bool:
        """Whether all the question's options or entries come next."""
        said = self._said(self._reach)
        return bool(self.question.parts) and all(_holds(said, p) for p in self.question.parts)

    @property
    def is_labelled(self) -> bool:
        """Whether an answer is given as such before another question is asked."""
        said = self._said(self._reach if self.has_parts else self.ahead + bool(self.ahead))
        own = self.question.prose.count("?") if self.question.listing else 0
        before_next = "".join(said.lstrip(" ?").split("?\n")[: own + 1])
        is_judged = isinstance(self.question, TrueFalse) and _VERDICT.match(said)
        return bool(_LABEL.search(before_next) or is_judged)

    @property
    def has_answer(self) -> bool:
        said = self._said(self._reach if self.has_parts else self.ahead)
        return tells(said, self.key.secrets(self.question))

    @property
    def _reach(self) -> int:
        return len(self.question.parts) + len(self.question.subjects) + SLACK if self.ahead else 0

    def _said(self, blocks: int) -> str:
        return "\n".join([self.rest, *(block.text for block in self.place.following(blocks))])


def tells(text: str, secrets: Secrets) -> bool:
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


def is_carried(block: Block) -> bool:
    """What the notes mark as a solution stays out of a bundle."""
    return block.kind is not Kind.SOLUTION
