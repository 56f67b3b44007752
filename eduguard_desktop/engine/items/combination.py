"""The local exam form: numbered statements, and options that combine them ("i ও iii")."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import override

import regex

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.choice import Choice, ChoiceKey
from eduguard_desktop.engine.items.model import Made, Paired, Secrets
from eduguard_desktop.translation import tr

NUMERALS = ("i", "ii", "iii", "iv", "v")

_JOINING = regex.compile(r"\b(?:and|only|both|ও|এবং|কেবল|শুধু|শুধুমাত্র|o)\b|[,&.()]")
_NUMBERED = regex.compile(r"(?im)`[^`]*`(*SKIP)(*FAIL)|(?:^|(?<=\s))\(?(i{1,3}|iv|v)[.)।]\s+")
_CLOSING = regex.compile(r"(?i)\s*(?:\n|(?<=[.।] )(?=which\b)|(?=নিচের))(?=[^\n]*\?\s*$)")
_JUDGED = (
    r"(?i)\b(?:statements?|number) \(?(?:i{1,3}|iv|v|[1-5]|one|two|three)\b|\b(?:ii|iii|iv)\b|\(i\)"
    r"|\b(?:first|second|third|fourth|last|all|both|two|three|one|none)(?: of)?(?: the)?(?: \w+)? "
    r"(?:statement|claim)s?\b|\bi (?:is|and|ও)\b|\b(?:first|second|middle|third|last) one\b"
)


@dataclass(frozen=True)
class Combination(Choice):
    """`text` holds the statements too, each on a line of its own."""

    statements: tuple[str, ...]

    @override
    def read(self, raw: object) -> str | None:
        meant = _numerals(raw) if isinstance(raw, str) else ()
        return next((o for o in self.options if _numerals(o) == meant), None) or super().read(raw)

    @property
    @override
    def is_either_or(self) -> bool:
        return True

    @property
    @override
    def instruction(self) -> str:
        return tr(
            "Decide whether each numbered statement holds. Then pick the option that lists "
            "exactly the statements that do."
        )

    @property
    @override
    def prompt_rule(self) -> str:
        return "Do not answer it. Never say whether any numbered statement is right or wrong."

    @property
    @override
    def is_worked(self) -> bool:
        return bool(self.listing)

    @property
    @override
    def subjects(self) -> tuple[str, ...]:
        return self.statements

    @override
    def scaffolds(self) -> Iterator[str]:
        for statement in self.statements:
            yield tr(
                "Judge {statement} by itself. What small example would put it to the test?",
                statement=wording.quoted(statement),
            )


@dataclass(frozen=True)
class CombinationKey(ChoiceKey):
    @override
    def secrets(self, question: Choice) -> Secrets:
        statements = question.subjects
        lead = question.text.partition("\n")[0]
        begun = lead.rstrip("—–-: ") if regex.search(r"[—–-]\s*$", lead) else ""
        claims = tuple(f"{begun} {statement}".strip() for statement in statements)
        return Secrets(claims=claims, entries=statements, tells=(_JUDGED,))

    @override
    def paired(self, question: Choice, twin: Choice, twin_key: ChoiceKey) -> Paired:
        """Statements are numbered, so even those that are alike in both must keep their places."""
        words = twins.parts(question.subjects, twin.subjects)
        paired = super().paired(question, twin, twin_key)
        twins.require_same_key(
            tuple(words[statement] for statement in question.subjects) == twin.subjects
            and all(_numerals(own) == _numerals(other) for own, other in paired.words.items())
        )
        return replace(paired, words={**paired.words, **words})

    @override
    def faults(self, answer: str) -> Iterator[str]:
        chosen, right = set(_numerals(answer)), set(_numerals(self.answer))
        for at in sorted(chosen ^ right):
            if at in right:
                yield tr("Statement {n} holds, but you left it out.", n=NUMERALS[at])
            else:
                yield tr("Statement {n} does not hold, but you counted it.", n=NUMERALS[at])


def make(text: str, options: Sequence[str], right: Sequence[str]) -> Made | None:
    """`None` unless the question has this form."""
    lead, *rest = _NUMBERED.split(text)
    numerals, statements = [n.lower() for n in rest[::2]], [s.strip() for s in rest[1::2]]
    in_order = len(numerals) > 1 and tuple(numerals) == NUMERALS[: len(numerals)]
    if not (in_order and right and all(map(_numerals, options))):
        return None
    parts.require(options)
    statements[-1], *closing = _CLOSING.split(statements[-1], maxsplit=1)
    lines = [f"{n}. {statement}" for n, statement in zip(numerals, statements, strict=True)]
    shown = tuple(sorted(options, key=lambda option: (len(_numerals(option)), _numerals(option))))
    whole = "\n".join([lead.strip(), *lines, *closing]).strip()
    key = CombinationKey(tuple(right), written=(shown,))
    return Combination(whole, shown, tuple(statements)), key


def _numerals(option: str) -> tuple[int, ...]:
    words = _JOINING.sub(" ", wording.folded(option)).split()
    return tuple(sorted(map(NUMERALS.index, words))) if set(words) <= set(NUMERALS) else ()
