"""Words for a visible test that failed. A hidden test's result never comes here."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from eduguard_desktop.engine.items.program import Program, Result, Test, run_tests
from eduguard_desktop.engine.sandbox.explaining import explain
from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

MAX_LINES, MAX_SHOWN = 30, 1500
"""How much of an input or an output is shown, in lines and in characters."""


def told(question: Program, source: str, failure: Result) -> tuple[Said, ...]:
    """The case, how the outputs differ, and any error or warning at its line."""
    test, run = failure.test, failure.run
    parts = [*_case(test), *(() if run.error or run.limit else _outputs(test, run))]
    if cause := explain(run, source, question.language):
        placed = tr("Line {line}: {text}", line=cause.line, text=cause.text)
        parts.append(Said(placed if cause.line else cause.text, Origin.RUN))
    return tuple(replace(part, opens=True) for part in parts)


def unreadable(question: Program, source: str, sandboxes: Sandboxes) -> Result | None:
    """A syntax or compile error, found with no test, so that showing it gives none away."""
    bare = Test(Input(after=";" if question.language == "c" and "main" not in source else ""), "")
    [result] = run_tests(sandboxes, question.language, source, [bare])
    errors = ("CompileError", "SyntaxError", "IndentationError", "TabError")
    return result if result.run.error in errors else None


def lines(source: str, failure: Result, language: str) -> tuple[int, ...]:
    """The line that `told` names."""
    cause = explain(failure.run, source, language)
    return (cause.line,) if cause and cause.line else ()


def difference(expected: str, got: str) -> str:
    """Where two outputs part, and how if that is hard to see."""
    if _filled(expected) == _filled(got):
        return tr("They differ only in blank lines.")
    pairs = enumerate(zip_longest(expected.split("\n"), got.split("\n")), 1)
    number, (wanted, found) = next((at, pair) for at, pair in pairs if pair[0] != pair[1])
    if found is None:
        return tr("Your output ends before line {line}.", line=number)
    if wanted is None:
        return tr("Your output should end before line {line}.", line=number)
    if _ink(expected) == _ink(got) and _ink(wanted) != _ink(found):
        return tr("They differ only in where lines break, from line {line}.", line=number)
    return _within_line(wanted, found, number)


def _ink(text: str) -> str:
    return "".join(text.split())


def _filled(output: str) -> list[str]:
    return [line for line in output.split("\n") if line]


def _within_line(wanted: str, found: str, line: int) -> str:
    if _ink(wanted) == _ink(found):
        if wanted.count("\t") != found.count("\t"):
            return tr("Line {line} of the output differs only in tabs and spaces.", line=line)
        if len(found) > len(wanted):
            return tr("Line {line} of your output has an extra space.", line=line)
        if len(found) < len(wanted):
            return tr("Line {line} of your output lacks a space.", line=line)
        return tr("Line {line} of the output differs only in its spaces.", line=line)
    if wanted.casefold() == found.casefold():
        return tr("Line {line} of the output differs only in capital letters.", line=line)
    if _printable(wanted) == _printable(found):
        return tr("Line {line} of the output has a character that cannot be seen.", line=line)
    return tr("They first differ in line {line} of the output.", line=line)


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _case(test: Test) -> Iterator[Said]:
    if test.given.after:
        yield _block(tr("The test runs:"), test.given.after)
    if test.given.typed.strip():
        yield _block(tr("The input is:"), test.given.typed)


def _outputs(test: Test, run: Run) -> Iterator[Said]:
    expected, got = test.compared(test.expected), test.compared(run.output)
    if expected.strip():
        yield _block(tr("The output should be:"), expected)
    else:
        yield Said(tr("Nothing should be printed."), Origin.RUN)
    if not got.strip():
        yield Said(tr("Your program printed nothing."), Origin.RUN)
        return
    yield _block(tr("Your program printed:"), got)
    if expected.strip():
        yield Said(difference(expected, got), Origin.RUN)


def _block(lead: str, text: str) -> Said:
    whole = clean(text).rstrip("\n")
    shown = "\n".join(whole[:MAX_SHOWN].split("\n")[:MAX_LINES])
    return Said(lead, Origin.RUN, shown if shown == whole else f"{shown}\n…")
