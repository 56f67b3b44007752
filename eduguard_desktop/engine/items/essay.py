"""Essays, which the app records and does not mark."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import override

from eduguard_desktop.engine.items import parts, wording
from eduguard_desktop.engine.items.model import Key, Made, Paired, Question, Secrets
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import tokens
from eduguard_desktop.translation import tr

CLAIMS = 6
"""Sentences of a model answer that entailment guards. Each costs a call for each hint."""


@dataclass(frozen=True)
class Essay(Question[str]):
    @override
    def read(self, raw: object) -> str | None:
        return None if parts.is_blank(raw) else parts.typed(raw)

    @property
    @override
    def instruction(self) -> str:
        return tr("Write your answer yourself, using full sentences.")

    @override
    def scaffolds(self) -> Iterator[str]:
        yield tr("List each separate thing that the question asks. Which can you answer already?")
        yield tr("For each point that you want to make, write a small example. What does it show?")


@dataclass(frozen=True)
class EssayKey(Key[str]):
    model: str = ""
    """The teacher's model answer, if there is one."""

    @override
    def mark(self, answer: str) -> None:
        return None

    @property
    @override
    def answer(self) -> str:
        return self.model or self.remark

    @override
    def secrets(self, question: Essay) -> Secrets:
        shown = "".join(question.text.split())
        code = [*wording.listing(self.answer).split("\n"), *wording.expressions(self.answer)]
        lines = [line.strip() for line in code if "".join(line.split()) not in shown]
        said = [s for s in sentences(wording.prose(self.answer)) if len(terms(s)) > 2]
        answers = tuple(wording.as_code(line) for line in lines if tokens(line))
        return Secrets(answers=answers, claims=tuple(said[:CLAIMS]))

    @override
    def paired(self, question: Essay, twin: Essay, twin_key: EssayKey) -> Paired:
        return Paired(self, twin, twin_key, {self.model: twin_key.model})


def make(text: str, model: str = "") -> Made:
    return Essay(text), EssayKey(model)
