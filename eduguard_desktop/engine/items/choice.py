"""Multiple choice and multi-select."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import override

import regex

from eduguard_desktop.engine.items import parts, truth, twins, wording
from eduguard_desktop.engine.items.model import Key, Made, Paired, Question, Secrets, Unusable
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.translation import tr

_SUMS_UP = regex.compile(
    r"(?i)^(?:all|none|both|neither) of (?:the above|these|them)|^(?:উপরের|কোনো?টিই)"
)
_BY_LETTER = regex.compile(
    r"(?i)^(?:both |only |options? )*[a-e](?:(?:,| and| or| &|, and) [a-e])+\W*$"
)
_SINGLED_OUT = (
    r"(?i)\b(?:option|choice|answer|letter)s? (?:is )?\(?(?:[b-f1-6]\b|a\b(?! \w{3}))|\([a-f]\)"
    r"|\b(?:first|second|third|fourth|last|top|bottom|middle|longest|shortest)(?: two| three)? "
    r"(?:option|choice|answer|one)s?\b|\b(?:rule|cross) out\b|\beliminat|\bof the above\b"
    r"|\b(?:two|three|four|all|none|both|\d) of (?:the (?:options|choices)|them|these) (?:are|is)\b"
    r"|(?-i:\b(?:is|not|be|or) [B-F]\b(?![\w+]| \w{3}))"
    r"|\b(?:tick|pick|choose) (?:\w+ )?(?:two|three|\d)\b"
)
_VERDICTS = r"(?i)\b(?:yes|no|(?:il)?legal|(?:in)?valid|allowed|errors?|fine|works|fails)\b"
_RULE = "Do not answer it. Never mention any one option."


@dataclass(frozen=True)
class Choice(Question[str]):
    options: tuple[str, ...]

    @override
    def read(self, raw: object) -> str | None:
        given = str(raw) if isinstance(raw, bool) else raw
        return None if parts.is_blank(raw) else parts.named(given, self.options)

    @override
    def carried(self, answer: str, twin: Choice) -> str:
        return parts.carried(answer, self.options, twin.options)

    @property
    @override
    def parts(self) -> tuple[str, ...]:
        return self.options

    @property
    @override
    def is_either_or(self) -> bool:
        return len(self.options) == 2

    @property
    @override
    def instruction(self) -> str:
        return tr("The options stay as they are. Pick the option that fits best.")

    @property
    @override
    def prompt_rule(self) -> str:
        return _RULE

    @override
    def scaffolds(self) -> Iterator[str]:
        if not self.is_worked:
            yield tr(
                "Hide the options. Write your own answer to {question} Then look at which option "
                "says the same.",
                question=wording.quoted(wording.asked(self.text)),
            )

    @override
    def suspect(self, wrong: str) -> str:
        return "" if self.is_either_or else wrong

    @override
    def after_miss(self, wrong: str) -> str:
        others = (wording.folded(option) for option in self.options if option != wrong)
        if self.is_either_or or any(other in wording.folded(wrong) for other in others):
            return super().after_miss(wrong)
        return tr("Your answer, {answer}, was marked wrong.", answer=wording.quoted(wrong))


@dataclass(frozen=True)
class ChoiceKey(Key[str]):
    right: tuple[str, ...]
    """Any one of these is right."""

    @override
    def mark(self, answer: str) -> bool:
        return answer in self.right

    @property
    @override
    def answer(self) -> str:
        return self.right[0]

    @override
    def secrets(self, question: Choice) -> Secrets:
        return _secrets(question, self.right)

    @override
    def paired(self, question: Choice, twin: Choice, twin_key: ChoiceKey) -> Paired:
        return _paired(question, self, twin, twin_key)


@dataclass(frozen=True)
class MultiSelect(Question[list[str]]):
    options: tuple[str, ...]

    @override
    def read(self, raw: object) -> list[str] | None:
        if parts.is_blank(raw):
            return None
        given = parts.listed([raw] if isinstance(raw, str) else raw)
        chosen = {parts.named(text, self.options) for text in given}
        return [option for option in self.options if option in chosen]

    @override
    def carried(self, answer: list[str], twin: MultiSelect) -> list[str]:
        return [parts.carried(text, self.options, twin.options) for text in answer]

    @override
    def show(self, answer: list[str]) -> str:
        return "\n".join(text if "\n" in text else f"• {text}" for text in answer)

    @property
    @override
    def parts(self) -> tuple[str, ...]:
        return self.options

    @property
    @override
    def instruction(self) -> str:
        return tr("The options stay as they are. Tick every option that fits.")

    @property
    @override
    def prompt_rule(self) -> str:
        return f"{_RULE} Never say how many fit."

    @override
    def scaffolds(self) -> Iterator[str]:
        question = wording.quoted(wording.asked(self.text))
        yield tr("Turn {question} into a test. What must an option do to pass?", question=question)
        yield tr(
            "Make a table with a row per option. Beside each, write what it does, then whether "
            "that passes your test."
        )

    @override
    def after_miss(self, wrong: list[str]) -> str:
        return tr("Your ticks were marked wrong. A missing tick counts as much as an extra tick.")


@dataclass(frozen=True)
class MultiSelectKey(Key[list[str]]):
    right: tuple[str, ...]

    @override
    def mark(self, answer: list[str]) -> bool:
        return set(answer) == set(self.right)

    @property
    @override
    def answer(self) -> list[str]:
        return list(self.right)

    @override
    def secrets(self, question: MultiSelect) -> Secrets:
        return _secrets(question, self.right)

    @override
    def paired(self, question: MultiSelect, twin: MultiSelect, twin_key: MultiSelectKey) -> Paired:
        return _paired(question, self, twin, twin_key)

    @override
    def faults(self, answer: list[str]) -> Iterator[str]:
        for option in dict.fromkeys([*answer, *self.right]):
            if option not in self.right:
                yield tr("{option} does not belong.", option=wording.quoted(option))
            elif option not in answer:
                yield tr("You left out {option}.", option=wording.quoted(option))


def make(text: str, options: Sequence[str], right: Sequence[str], *, several: bool = False) -> Made:
    parts.require(options)
    if not right:
        raise Unusable(tr("none of its options is marked as right"))
    shown = tuple(options)
    if not any(_BY_LETTER.match(option) for option in options):  # "Both A and C" fixes the order.
        shown = tuple(sorted(parts.shuffled(options, text), key=lambda o: bool(_SUMS_UP.match(o))))
    key = tuple(option for option in shown if option in right)
    if several:
        return MultiSelect(text, shown), MultiSelectKey(key, written=(tuple(options),))
    return Choice(text, shown), ChoiceKey(key, written=(tuple(options),))


def _paired(
    question: Choice | MultiSelect,
    key: ChoiceKey | MultiSelectKey,
    twin: Choice | MultiSelect,
    twin_key: ChoiceKey | MultiSelectKey,
) -> Paired:
    words = twins.parts(key.written[0], twin_key.written[0])
    right = tuple(words[option] for option in key.right)
    twins.require_same_key(set(right) == set(twin_key.right))
    options = tuple(words[option] for option in question.options)
    return Paired(key, replace(twin, options=options), replace(twin_key, right=right), words)


def _secrets(question: Choice | MultiSelect, right: Sequence[str]) -> Secrets:
    """Every option is kept back alike, so that what is held back says nothing of the key."""
    if {wording.folded(option) for option in question.options} == {"yes", "no"}:
        return truth.secrets(wording.statement(question.text, "yes"), _VERDICTS)
    options = [o for o in question.options if not (_SUMS_UP.match(o) or _BY_LETTER.match(o))]
    wordy = [o for o in options if len(terms(o)) > 2 and not wording.is_marked_code(o)]
    wordy = [o for o in wordy if len(regex.findall(r"\p{L}{2,} ", o)) > 2]
    stated = [] if question.is_worked else [wording.statement(question.text, o) for o in options]
    return Secrets(
        answers=tuple(option for option in options if option in right),
        rivals=tuple(option for option in options if option not in right),
        claims=tuple(stated or wordy),
        tells=(_SINGLED_OUT,),
    )
