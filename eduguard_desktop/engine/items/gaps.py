"""Fill in the gaps. Each gap is typed into, or chosen from a list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import override

from eduguard_desktop.engine.items import parts, short, twins, wording
from eduguard_desktop.engine.items.model import (
    Key,
    Made,
    Malformed,
    Paired,
    Question,
    Secrets,
    Unusable,
)
from eduguard_desktop.engine.items.numeric import Within
from eduguard_desktop.engine.items.short import Accepted, Strictness
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.translation import tr

MARK = "\ue000"
"""Stands for a gap in the text given to `make`."""


@dataclass(frozen=True)
class Gap:
    """As a bank gives it. With `options` it is chosen; otherwise it is typed."""

    right: Sequence[str] | Within
    options: Sequence[str] = ()
    cased: bool = False


@dataclass(frozen=True)
class Gaps(Question[list[str]]):
    """In `text`, the gaps are `__(a)__`, `__(b)__` and so on."""

    options: tuple[tuple[str, ...], ...]
    """For each gap; none if it is typed into."""

    @override
    def read(self, raw: object) -> list[str] | None:
        if parts.is_blank(raw):
            return None
        given = parts.listed([raw] if isinstance(raw, str) else raw)
        if len(given) != len(self.options):
            raise Malformed(tr("Give an answer for each of the {n} gaps.", n=len(self.options)))
        pairs = zip(given, self.options, strict=True)
        return [parts.named(t, among) if among and t.strip() else t for t, among in pairs]

    @override
    def carried(self, answer: list[str], twin: Gaps) -> list[str]:
        return list(map(parts.carried, answer, self.options, twin.options))

    @override
    def show(self, answer: list[str]) -> str:
        return "\n".join(f"{label(at)} {text}" for at, text in enumerate(answer))

    @property
    @override
    def parts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(option for among in self.options for option in among))

    @property
    @override
    def is_worked(self) -> bool:
        return False

    @property
    @override
    def instruction(self) -> str:
        return tr("Fill each gap so that the whole thing becomes right.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Keep every gap empty. Never suggest a word for a gap."

    def around(self, at: int) -> str:
        """The sentence or the line of code that holds a gap."""
        lines = [f"`{line.strip()}`" for line in self.listing.split("\n")]
        return next(text for text in (*sentences(self.prose), *lines) if blank(at) in text)

    @override
    def scaffolds(self) -> Iterator[str]:
        for at in range(len(self.options)):
            yield tr(
                "Look only at gap {gap}: {text} What job must the missing part do there?",
                gap=label(at),
                text=wording.quoted(self.around(at)),
            )


@dataclass(frozen=True)
class GapsKey(Key[list[str]]):
    right: tuple[Accepted | Within, ...]

    @override
    def mark(self, answer: list[str]) -> bool:
        return all(gap.takes(text) for gap, text in zip(self.right, answer, strict=True))

    @property
    @override
    def answer(self) -> list[str]:
        return [gap.shown[0] if isinstance(gap, Accepted) else str(gap) for gap in self.right]

    @override
    def secrets(self, question: Gaps) -> Secrets:
        answers = [text for gap in self.right if isinstance(gap, Accepted) for text in gap.shown]
        filled = question.prose
        for at, text in enumerate(self.answer):
            filled = filled.replace(blank(at), wording.bare(text))
        return Secrets(
            answers=tuple(answers),
            rivals=tuple(option for option in question.parts if option not in answers),
            ranges=tuple(gap.range for gap in self.right if isinstance(gap, Within)),
            claims=tuple(s for s in sentences(filled) if s not in question.prose),
        )

    @override
    def paired(self, question: Gaps, twin: Gaps, twin_key: GapsKey) -> Paired:
        twins.require_as_many(self.right, twin_key.right)
        words = list(map(twins.parts, self.written, twin_key.written))
        own, other = zip(*map(_paired, self.right, twin_key.right, words), strict=True)
        each = zip(question.options, words, strict=True)
        options = tuple(tuple(known[option] for option in among) for among, known in each)
        return Paired(
            replace(self, right=own),
            replace(twin, options=options),
            replace(twin_key, right=other),
            {option: worded for known in words for option, worded in known.items()},
        )

    @override
    def faults(self, answer: list[str]) -> Iterator[str]:
        for at, (gap, text) in enumerate(zip(self.right, answer, strict=True)):
            if not gap.takes(text):
                yield tr("Gap {gap} is where yours differs.", gap=label(at))

    @override
    def exact(self) -> GapsKey:
        strict = Strictness.EXACT
        right = (
            replace(g, strictness=strict) if isinstance(g, Accepted) else g for g in self.right
        )
        return replace(self, right=tuple(right))


def label(at: int) -> str:
    """Letters, since a number could be an answer."""
    return f"({chr(ord('a') + at)})"


def blank(at: int) -> str:
    return f"__{label(at)}__"


def make(text: str, gaps: Sequence[Gap]) -> Made:
    if not 0 < len(gaps) <= 26 or text.count(MARK) != len(gaps):
        raise Unusable(tr("it needs 1 to 26 gaps, each with an answer"))
    for at in range(len(gaps)):
        text = text.replace(MARK, blank(at), 1)
    written = tuple(tuple(dict.fromkeys(gap.options)) for gap in gaps)
    question = Gaps(text, tuple(parts.shuffled(options, text) for options in written))
    right = tuple(_key(gap, at, question) for at, gap in enumerate(gaps))
    return question, GapsKey(right, written=written)


def _paired(
    own: Accepted | Within, twin: Accepted | Within, options: Mapping[str, str]
) -> tuple[Accepted | Within, Accepted | Within]:
    if isinstance(own, Within) or isinstance(twin, Within):
        twins.require_same_key(own == twin)
    elif options:
        twins.require_same_key({options[text] for text in own.texts} == set(twin.texts))
    else:
        return own.paired(twin)
    return own, twin


def _key(gap: Gap, at: int, question: Gaps) -> Accepted | Within:
    if isinstance(gap.right, Within):
        return gap.right
    if gap.options:
        parts.require(gap.options, distinct=False)
        if not gap.right:
            raise Unusable(tr("it has no right answer"))
        return Accepted(tuple(gap.right), Strictness.EXACT)
    around = question.around(at)
    code = any(blank(at) in span for span in CODE_SPAN.findall(around))
    code = code or short.asks_for_code(around.replace(blank(at), wording.GAP))
    return Accepted.of(gap.right, code=code, cased=gap.cased)
