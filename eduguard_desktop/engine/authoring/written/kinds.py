"""The types of question that a teacher chooses among."""

from enum import StrEnum, auto
from typing import Any

from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.combination import Combination
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Classification, Matching
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.items.short import ShortAnswer
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.translation import later, tr


class Type(StrEnum):
    CHOICE = auto()
    MULTI_SELECT = auto()
    TRUE_FALSE = auto()
    COMBINATION = auto()
    SHORT = auto()
    NUMERIC = auto()
    GAPS = auto()
    MATCHING = auto()
    CLASSIFICATION = auto()
    ORDERING = auto()
    ESSAY = auto()
    PROGRAM = auto()

    @property
    def title_text(self) -> str:
        return tr(_TITLES[self])


_TITLES = {
    Type.CHOICE: later("Multiple choice"),
    Type.MULTI_SELECT: later("Several right options"),
    Type.TRUE_FALSE: later("True or false"),
    Type.COMBINATION: later("Statements i, ii, iii"),
    Type.SHORT: later("Short answer"),
    Type.NUMERIC: later("Numeric answer"),
    Type.GAPS: later("Fill in the gaps"),
    Type.MATCHING: later("Matching"),
    Type.CLASSIFICATION: later("Sorting into groups"),
    Type.ORDERING: later("Putting in order"),
    Type.ESSAY: later("Essay"),
    Type.PROGRAM: later("Writing a program"),
}
_TYPES: dict[type, Type] = {
    Choice: Type.CHOICE,
    MultiSelect: Type.MULTI_SELECT,
    TrueFalse: Type.TRUE_FALSE,
    Combination: Type.COMBINATION,
    ShortAnswer: Type.SHORT,
    Numeric: Type.NUMERIC,
    Gaps: Type.GAPS,
    Matching: Type.MATCHING,
    Classification: Type.CLASSIFICATION,
    Ordering: Type.ORDERING,
    Essay: Type.ESSAY,
    Program: Type.PROGRAM,
}


def type_of(question: Question[Any]) -> Type:
    return _TYPES[type(question)]
