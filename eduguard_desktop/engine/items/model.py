"""What every question type has: a `Question` that a learner sees, and a `Key` that they do not."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Answer


class Unusable(Problem):
    """A bank's question cannot be made into an item. The message says why, without naming it."""


class Malformed(Problem):
    """An answer is not of the kind that its question takes. It is not an attempt."""


@dataclass(frozen=True)
class Secrets:
    """What help must not say about one item. Code is in backticks."""

    answers: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    """Wrong options. They are kept back too, or the one never named would be the answer."""
    ranges: tuple[tuple[Fraction, Fraction], ...] = ()
    claims: tuple[str, ...] = ()
    """Statements that help may neither bear out nor deny."""
    entries: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()
    """No text may name one of `entries` together with one of these."""
    tells: tuple[str, ...] = ()
    """Patterns for the type's own ways of giving the answer away."""


@dataclass(frozen=True)
class Question[Given: Answer](ABC):
    text: str
    """Lines of prose, with inline code in backticks and listings between ``` lines."""

    @abstractmethod
    def read(self, raw: object) -> Given | None:
        """`raw` as an answer, or `None` if it is blank. Raises `Malformed`."""

    def show(self, answer: Given) -> str:
        """An answer for reading, marked up as `text` is."""
        return str(answer)

    def carried(self, answer: Given, twin: Any) -> Given:
        """An answer to this, as one to `twin`: what was chosen is reworded, what was typed kept."""
        return answer

    def exact(self) -> Question[Given]:
        """The same question, for use with an exact key."""
        return self

    def withheld(self) -> Question[Given]:
        """The same question, arranged in a way that owes nothing at all to its key."""
        return self

    @property
    def parts(self) -> tuple[str, ...]:
        """All that is on show besides `text`: options, entries, partners."""
        return ()

    @property
    @abstractmethod
    def instruction(self) -> str:
        """What to do, in plain words. It ends a reformulation, and names no single part."""

    @property
    def prompt_rule(self) -> str:
        """What the generator is told about this type, in reformulations and hints."""
        return "Do not answer it."

    @property
    def subjects(self) -> tuple[str, ...]:
        """The parts that are each a small question, which a hint may take one at a time."""
        return ()

    def steps(self) -> Iterator[str]:
        """Early hints that suit this type and need no key."""
        yield from ()

    def scaffolds(self) -> Iterator[str]:
        """The same, for when nothing more particular is left to say."""
        yield from ()

    def suspect(self, wrong: Given) -> str:
        """A wrong answer that a hint may look into; nothing if part of it could be right."""
        return ""

    def after_miss(self, wrong: Given) -> str:
        """What a hint first says of a wrong answer. A typed one is not repeated: it may hold part
        of the key, and leaving out only those that do would show which they are."""
        return tr("Your last try was marked wrong.")

    @property
    def prose(self) -> str:
        return wording.prose(self.text)

    @property
    def listing(self) -> str:
        return wording.listing(self.text)

    @property
    def is_either_or(self) -> bool:
        """Whether one rule, once stated, would leave nothing to decide."""
        return False

    @property
    def is_worked(self) -> bool:
        """Whether it is answered by working through code, and not by recalling a fact."""
        return bool(self.listing or wording.expressions(self.text))


@dataclass(frozen=True)
class Key[Given: Answer](ABC):
    remark: str = field(default="", kw_only=True)
    """The teacher's words on the answer."""
    remarks: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """The teacher's words on particular answers, by an option's or an answer's text."""
    written: tuple[tuple[str, ...], ...] = field(
        default=(), kw_only=True, compare=False, repr=False
    )
    """Each list of parts in the bank's order, which often gives the answer away."""

    @abstractmethod
    def mark(self, answer: Given) -> bool | None: ...

    def judge(self, question: Any, answer: Given, sandboxes: Sandboxes) -> bool | None:
        """The mark, for a caller that can run code."""
        return self.mark(answer)

    @property
    @abstractmethod
    def answer(self) -> Given:
        """A right answer."""

    @abstractmethod
    def secrets(self, question: Any) -> Secrets:
        """`question` is the one that this key was made with."""

    @abstractmethod
    def paired(self, question: Any, twin: Any, twin_key: Any) -> Paired:
        """`twin` is a Bangla question of the same type. Raises `Unusable` if the two disagree."""

    def faults(self, answer: Given) -> Iterator[str]:
        """Which parts of a wrong answer are wrong. Only for after a reveal."""
        yield from ()

    def exact(self) -> Key[Given]:
        """The same key, forgiving nothing in what is typed."""
        return self

    def remarks_on(self, answer: Given) -> list[str]:
        given = answer if isinstance(answer, list) else [str(answer)]
        known = {wording.folded(text): remark for text, remark in self.remarks.items()}
        found = (self.remarks.get(text) or known.get(wording.folded(text)) for text in given)
        return [remark for remark in found if remark]


type Made = tuple[Question[Any], Key[Any]]
"""What each type's `make` gives."""


@dataclass(frozen=True)
class Paired:
    """A question's key and its Bangla twin, made to mark alike."""

    key: Key[Any]
    twin: Question[Any]
    """With its parts in the order of the English ones."""
    twin_key: Key[Any]
    words: Mapping[str, str] = field(default_factory=dict)
    """From each English part or answer to its twin."""


@dataclass(frozen=True)
class Authored:
    """One question as a bank holds it."""

    question: Question[Any]
    key: Key[Any]
    name: str = ""
    topic: str = ""
    hints: tuple[str, ...] = ()
