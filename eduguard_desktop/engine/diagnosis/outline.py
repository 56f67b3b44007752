"""A program in either language as a list of steps, and which of them feed which."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

type Kind = Literal[
    "define", "declare", "read", "set", "print", "do", "branch", "loop", "jump", "return"
]


@dataclass(frozen=True, eq=False)
class Step:
    """A simple statement, or the heading of a function, a branch or a loop."""

    lines: range
    kind: Kind
    code: str
    """The part worth quoting: a condition, what is assigned to or returned, a function's name."""
    uses: frozenset[str]
    sets: frozenset[str]
    within: tuple[Step, ...]
    """The headings above it, innermost first."""
    block: int
    """The same for steps that follow one another."""

    @property
    def line(self) -> int:
        return self.lines[0]

    @cached_property
    def function(self) -> Step | None:
        return next((step for step in self.within if step.kind == "define"), None)

    @cached_property
    def loops(self) -> list[Step]:
        return [step for step in self.within if step.kind == "loop"]


@dataclass(frozen=True)
class Outline:
    lines: tuple[str, ...]
    steps: tuple[Step, ...]
    """In the order in which they are written."""

    def text(self, step: Step) -> str:
        return "\n".join(self.lines[step.line - 1 : step.lines[-1]])

    def on(self, lines: Collection[int]) -> list[Step]:
        return [step for step in self.steps if any(line in lines for line in step.lines)]

    def inside(self, heading: Step) -> list[Step]:
        return [step for step in self.steps if heading in step.within]

    def before(self, step: Step) -> tuple[Step, ...]:
        return self.steps[: self.steps.index(step)]

    def after(self, step: Step) -> tuple[Step, ...]:
        return self.steps[self.steps.index(step) + 1 :]

    def slice(self, starts: Iterable[Step], ran: Collection[Step]) -> dict[Step, int]:
        """The steps among `ran` that `starts` depend on, each with how many links away it is."""
        found = dict.fromkeys(starts, 0)
        queue = list(found)
        for step in queue:
            for source in self._feeding(step):
                if source not in found and source in ran:
                    found[source] = found[step] + 1
                    queue.append(source)
        return found

    def _feeding(self, step: Step) -> Iterator[Step]:
        yield from step.within[:1]
        earlier = set(self.before(step))
        for other in self.steps:
            if other.function is not step.function:
                yield from [other] if _feeds_across(other, step) else []
            elif other in earlier or any(loop in step.loops for loop in other.loops):
                cuts_short = other.kind in ("jump", "return")
                yield from [other] if cuts_short or other.sets & step.uses else []


def _feeds_across(source: Step, step: Step) -> bool:
    """Through a call, a parameter or a global variable."""
    if source.function and source.function.code in step.uses:
        return source.kind in ("return", "set", "do")
    if step.kind == "define":
        return step.code in source.uses
    shared = not (source.function and step.function) and source.kind != "define"
    return bool(source.sets & step.uses) and (shared or source is step.function)
