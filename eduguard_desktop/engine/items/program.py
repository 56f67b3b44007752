"""Questions that are answered with a program, and marked by running it."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import override

import regex

from eduguard_desktop.engine.items import parts, wording
from eduguard_desktop.engine.items.model import (
    Key,
    Made,
    Malformed,
    Paired,
    Question,
    Secrets,
    Unusable,
)
from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_TESTS = 100

ECHO = "input = lambda prompt='', read=input, show=print: (show(line := read(prompt)), line)[1]\n"


class NotRun(Problem):
    """The sandbox failed, which says nothing of the program."""


@dataclass(frozen=True)
class Test:
    __test__ = False

    given: Input
    expected: str
    """What a right program prints."""
    exact: bool = False
    echoes: bool = False
    """Whether Python's `input` prints each line that it reads, as a terminal shows it."""
    number: int = 0
    """Its place among its question's tests in the bank, from 1."""

    def compared(self, output: str) -> str:
        """All of `output` that counts."""
        if self.exact:
            return output.removesuffix("\n")
        return _trimmed(unicodedata.normalize("NFC", output))

    def passes(self, run: Run) -> bool:
        ended = not (run.error or run.limit)
        return ended and self.compared(run.output) == self.compared(self.expected)


@dataclass(frozen=True)
class Result:
    test: Test
    run: Run
    passed: bool


def run_tests(
    sandboxes: Sandboxes, language: str, source: str, tests: Sequence[Test], *, watch: bool = False
) -> list[Result]:
    """A result for each test. The first run that hits a limit stands for those after it too."""
    if not tests:
        return []
    echoes, inputs = tests[0].echoes, [test.given for test in tests]
    runs = sandboxes.run(language, ECHO * echoes + source, inputs, watch=watch, stop_at_limit=True)
    runs = [_a_line_earlier(run) for run in runs] if echoes else runs
    return [Result(test, run, test.passes(run)) for test, run in zip(tests, runs, strict=True)]


def _a_line_earlier(run: Run) -> Run:
    shifted = {
        "line": run.line and run.line - 1 or None,
        "covered": tuple(line - 1 for line in run.covered if line > 1),
        "warnings": tuple((line - 1, text) for line, text in run.warnings),
        "printed": tuple((max(line - 1, 0), length) for line, length in run.printed),
    }
    return run.model_copy(update=shifted)


def first_failure(results: Sequence[Result]) -> Result | None:
    """Raises `NotRun` if it was the sandbox that failed."""
    failure = next((result for result in results if not result.passed), None)
    if failure and failure.run.limit == "crash":
        raise NotRun(tr("The program could not be run. That is no mark against it. Try again."))
    return failure


@dataclass(frozen=True)
class Program(Question[str]):
    language: str
    starter: str
    examples: tuple[Test, ...]
    """The visible tests."""

    @override
    def read(self, raw: object) -> str | None:
        """As it was typed. The starter, unchanged, is blank."""
        if parts.is_blank(raw):
            return None
        if not isinstance(raw, str):
            raise Malformed(tr("This question takes its answer as the text of a program."))
        untouched = _trimmed(raw).lstrip("\n") == _trimmed(self.starter).lstrip("\n")
        return None if untouched else raw.encode(errors="replace").decode()

    @override
    def show(self, answer: str) -> str:
        return wording.fenced(answer)

    @override
    def exact(self) -> Program:
        return replace(self, examples=_exact(self.examples))

    @property
    @override
    def instruction(self) -> str:
        return tr("Write the code yourself, then check it against the examples.")

    @property
    @override
    def prompt_rule(self) -> str:
        return "Do not solve it. Write no code, and list no steps."

    @property
    @override
    def is_worked(self) -> bool:
        return False

    @override
    def steps(self) -> Iterator[str]:
        for test in self.examples[:1]:
            call = regex.fullmatch(r"print\((.*)\)", test.given.after.strip())
            typed = "" if test.given.after else " ".join(test.given.typed.split())
            given = call[1] if call else typed
            wanted = " ".join(test.expected.split())
            if 0 < len(given) <= 80 and 0 < len(wanted) <= 60:
                yield tr(
                    "Leave the code aside. How would you get from {given} to {wanted} on paper? "
                    "Write down each thing that you do.",
                    given=wording.as_code(given),
                    wanted=wording.as_code(wanted),
                )

    @override
    def scaffolds(self) -> Iterator[str]:
        yield tr("Solve a smaller task first: get the data in, then print it. Run that much.")
        yield tr("Which step of your plan repeats? Which is a decision? Code a step at a time.")
        yield tr("What is the smallest input that the task allows? What should happen for it?")


@dataclass(frozen=True)
class ProgramKey(Key[str]):
    reference: str
    """May be empty."""
    hidden: tuple[Test, ...]

    @override
    def mark(self, answer: str) -> bool | None:
        """A program's text alone earns no mark."""
        return None

    @override
    def judge(self, question: Program, answer: str, sandboxes: Sandboxes) -> bool:
        """Whether the hidden tests pass. The examples need no key, and are run before this."""
        return not first_failure(run_tests(sandboxes, question.language, answer, self.hidden))

    @property
    @override
    def answer(self) -> str:
        return self.reference

    @override
    def exact(self) -> ProgramKey:
        return replace(self, hidden=_exact(self.hidden))

    @override
    def secrets(self, question: Program) -> Secrets:
        return Secrets()

    @override
    def paired(self, question: Program, twin: Program, twin_key: ProgramKey) -> Paired:
        """Only the wording is the twin's: the starter, tests and reference are the English ones."""
        own = [(test.given, test.expected) for test in (*question.examples, *self.hidden)]
        other = [(test.given, test.expected) for test in (*twin.examples, *twin_key.hidden)]
        if (question.language, own) != (twin.language, other):
            raise Unusable(tr("the two have different tests"))
        reworded = replace(self, remark=twin_key.remark, remarks=twin_key.remarks)
        return Paired(self, replace(question, text=twin.text), reworded)


def make(question: Program, reference: str, hidden: Sequence[Test]) -> Made:
    tests = (*question.examples, *hidden)
    if not 1 <= len(tests) <= MAX_TESTS:
        raise Unusable(tr("it needs 1 to {most} tests", most=MAX_TESTS))
    wanted = {(test.given, test.compared(test.expected)) for test in tests}
    if len(wanted) > len({test.given for test in tests}):
        raise Unusable(tr("two of its tests expect different outputs from the same input"))
    return question, ProgramKey(reference, tuple(hidden))


def _exact(tests: Sequence[Test]) -> tuple[Test, ...]:
    return tuple(replace(test, exact=True) for test in tests)


def _trimmed(text: str) -> str:
    """Without white space at the end of any line, or blank lines at the end."""
    return "\n".join(line.rstrip(" \t\r") for line in text.split("\n")).rstrip("\n")
