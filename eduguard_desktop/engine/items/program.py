"""Questions that are answered with a program, and marked by running it."""

from dataclasses import dataclass
from typing import override

from eduguard_desktop.engine.items import parts, wording
from eduguard_desktop.engine.items.model import Key, Question, Secrets
from eduguard_desktop.engine.sandbox.programs import Input
from eduguard_desktop.translation import tr


@dataclass(frozen=True)
class Test:
    given: Input
    expected: str
    """What a right program prints."""


@dataclass(frozen=True)
class Program(Question[str]):
    language: str
    starter: str
    examples: tuple[Test, ...]
    """The visible tests."""

    @override
    def read(self, raw: object) -> str | None:
        return None if parts.is_blank(raw) else parts.typed(raw)

    @override
    def show(self, answer: str) -> str:
        return wording.fenced(answer)

    @property
    @override
    def instruction(self) -> str:
        return tr("Write the code yourself, then check it against the examples.")


@dataclass(frozen=True)
class ProgramKey(Key[str]):
    reference: str
    """May be empty."""
    hidden: tuple[Test, ...]

    @override
    def mark(self, answer: str) -> bool | None:
        return None

    @property
    @override
    def answer(self) -> str:
        return self.reference

    @override
    def secrets(self, question: Program) -> Secrets:
        return Secrets()
