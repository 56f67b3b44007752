"""Numbers, with a tolerance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import override

from eduguard_desktop.engine.items import parts, twins, wording
from eduguard_desktop.engine.items.model import (
    Key,
    Made,
    Malformed,
    Paired,
    Question,
    Secrets,
    Unusable,
)
from eduguard_desktop.engine.text import numbers
from eduguard_desktop.translation import tr


@dataclass(frozen=True)
class Within:
    """`value`, give or take `tolerance`."""

    value: Fraction
    tolerance: Fraction = Fraction(0)

    @classmethod
    def of(cls, value: str, tolerance: str = "") -> Within:
        return cls(_written(value), abs(_written(tolerance.strip() or "0")))

    @classmethod
    def between(cls, low: str, high: str) -> Within:
        first, last = _written(low), _written(high)
        return cls((first + last) / 2, abs(last - first) / 2)

    @property
    def range(self) -> tuple[Fraction, Fraction]:
        return self.value - self.tolerance, self.value + self.tolerance

    def takes(self, answer: str) -> bool:
        given = numbers.parse(answer)
        return given is not None and abs(given - self.value) <= self.tolerance

    def __str__(self) -> str:
        return f"{Decimal(self.value.numerator) / self.value.denominator:f}"


@dataclass(frozen=True)
class Numeric(Question[str]):
    @override
    def read(self, raw: object) -> str | None:
        if parts.is_blank(raw):
            return None
        given = parts.typed(raw).strip()
        if numbers.parse(given) is None:
            raise Malformed(tr("Type only a number, with a point for any decimals."))
        return given

    @property
    @override
    def instruction(self) -> str:
        return tr("Work it out, then type just the number.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Do not answer it. Do no arithmetic, and add no number."

    @override
    def scaffolds(self) -> Iterator[str]:
        if not self.is_worked:
            yield tr(
                "Make up a very small case of {question} Work that case out by hand. What did you "
                "do to get there?",
                question=wording.quoted(wording.asked(self.text)),
            )

    @override
    def suspect(self, wrong: str) -> str:
        return wrong


@dataclass(frozen=True)
class NumericKey(Key[str]):
    right: tuple[Within, ...]

    @override
    def mark(self, answer: str) -> bool:
        return any(within.takes(answer) for within in self.right)

    @property
    @override
    def answer(self) -> str:
        return str(self.right[0])

    @override
    def secrets(self, question: Numeric) -> Secrets:
        claims = () if question.is_worked else (wording.statement(question.text, self.answer),)
        return Secrets(ranges=tuple(within.range for within in self.right), claims=claims)

    @override
    def paired(self, question: Numeric, twin: Numeric, twin_key: NumericKey) -> Paired:
        twins.require_same_key(set(self.right) == set(twin_key.right))
        return Paired(self, twin, twin_key)


def make(text: str, right: Sequence[Within]) -> Made:
    if not right:
        raise Unusable(tr("it has no right answer"))
    return Numeric(text), NumericKey(tuple(right))


def _written(text: str) -> Fraction:
    number = numbers.parse(text)
    if number is None:
        raise Unusable(tr("its answer or its tolerance is not a number"))
    return number
