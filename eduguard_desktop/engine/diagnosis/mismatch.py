"""How a run's output differs from what was expected, and which lines printed the difference."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from eduguard_desktop.engine.diagnosis.outline import Outline
from eduguard_desktop.engine.items.program import Result
from eduguard_desktop.engine.sandbox.model import Run

type Kind = Literal["wording", "spacing", "unfinished", "format", "value", "short", "long"]

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[^\W\d]+|\S")
_LITERAL = re.compile(r'"(?:\\.|[^"\\])*"' r"|'(?:\\.|[^'\\])*'")


@dataclass(frozen=True)
class Mismatch:
    kind: Kind
    line: int
    """0 if no line of the program printed it."""

    @property
    def of_substance(self) -> bool:
        return self.kind in ("value", "short", "long")


def tokens(output: str) -> list[str]:
    return _TOKEN.findall(output)


def mismatches(program: Outline, result: Result, known: Collection[str]) -> Iterator[Mismatch]:
    """`known` holds the tokens that any test expects. The program's own words are set aside."""
    run, wanted = result.run, tokens(result.test.expected)
    writers = _writers(run, len(program.lines))
    got = [(token[0], writers[token.start()]) for token in _TOKEN.finditer(run.output)]
    strange = {each for each in got if each[0] not in known and _written_out(program, *each)}
    wordy = sorted({line for _, line in strange})
    yield from (Mismatch("wording", line) for line in wordy)
    fixed = [line for line in wordy if all(len(step.uses) <= 1 for step in program.on([line]))]
    got = [each for each in got if each not in strange and each[1] not in fixed]
    if "".join(token for token, _ in got) != "".join(wanted):
        yield from _in_content(got, wanted)
    elif not wordy:
        yield from _in_spacing(result, writers)


def _writers(run: Run, last_line: int) -> list[int]:
    """The line that printed each character."""
    found = [line * (line <= last_line) for line, length in run.printed for _ in range(length)]
    return found + [0] * (len(run.output) + 1 - len(found))


def _written_out(program: Outline, token: str, line: int) -> bool:
    literals = [
        text for step in program.on([line]) for text in _LITERAL.findall(program.text(step))
    ]
    inside = [re.sub(r"\\[nt]|%[\d.l]*\w|\{.*?\}", " ", text[1:-1]) for text in literals]
    return not _NUMBER.fullmatch(token) and any(token in tokens(text) for text in inside)


def _in_content(got: Sequence[tuple[str, int]], wanted: Sequence[str]) -> Iterator[Mismatch]:
    for (token, line), right in zip(got, wanted, strict=False):
        if token != right and not _same_number(token, right):
            yield Mismatch("value", line)
            return
        if token != right:
            yield Mismatch("format", line)
    if len(got) > len(wanted):
        yield Mismatch("long", got[len(wanted)][1])
    elif len(got) < len(wanted):
        yield Mismatch("short", got[-1][1] if got else 0)


def _same_number(got: str, right: str) -> bool:
    """Whether they agree to as many places as the shorter has. A lost fraction is not a format."""
    if not (_NUMBER.fullmatch(got) and _NUMBER.fullmatch(right)):
        return False
    places = [len(number.partition(".")[2]) for number in (got, right)]
    slack = Decimal(5).scaleb(-1 - min(places)) if 0 < places[0] != places[1] else 0
    return abs(Decimal(got) - Decimal(right)) <= slack


def _in_spacing(result: Result, writers: Sequence[int]) -> Iterator[Mismatch]:
    output, expected = result.run.output, result.test.expected
    got, wanted = result.test.compared(output), result.test.compared(expected)
    at = len(os.path.commonprefix([got, wanted]))
    if at < len(got) and got[at].isspace():
        at = _place(output, got, at)
    else:
        at = max(_place(output, got, at) - 1, 0)
    yield Mismatch("spacing", writers[at])
    if wanted.startswith(got):
        yield Mismatch("unfinished", 0)


def _place(output: str, compared: str, at: int) -> int:
    """Where position `at` of the compared text, whose lines may be trimmed, is in `output`."""
    *above, start = compared[:at].split("\n")
    found = sum(len(line) + 1 for line in output.split("\n")[: len(above)]) + len(start)
    return min(found, len(output))
