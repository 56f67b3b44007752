"""Gathers a document's lines into questions, so that no answer strays into another's text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import regex

from eduguard_desktop.engine.authoring.banks import lettered, nesting, ticks
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.translation import tr

_LONG = 150
"""Characters of loose text that are more than a title or an instruction."""
_FULL = 60
"""Characters of a line that may go on in the next."""
_ADMIN = regex.compile(r"(?i)\b(?:time|marks)\b ?[:–-]|(?:সম\S{1,2}|পূর্ণমান) ?[:ঃ–-]")


@dataclass
class Found:
    number: int | None
    category: str
    body: list[Line] = field(default_factory=list)
    """Its stem and options."""
    answers: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    tail: list[Line] = field(default_factory=list)
    """What follows its answer, which is kept with the key."""
    shared: list[Line] = field(default_factory=list)
    """A passage that it shares with other questions."""
    doubt: str = ""
    answered_first: bool = False
    """Whether its answer stands above any options."""
    follows_uncounted: bool = False
    """Whether a question with no number of its own stands just above it."""
    strays: list[int] = field(default_factory=list)
    """On the last of a set, the numbers in its key that no question has."""

    @property
    def is_closed(self) -> bool:
        return bool(self.answers or self.tail)


type Part = Found | Line
"""A question, or a line that is outside any."""


def gathered(lines: Sequence[Line]) -> list[Part]:
    lines = nesting.unnested(lines)
    gathering = _Gathering()
    for line, ahead in zip(lines, _ahead(lines), strict=True):
        gathering.add(line, ahead)
    gathering.close()
    _fill_gaps([part for part in gathering.parts if isinstance(part, Found)])
    return gathering.parts


def _fill_gaps(found: Sequence[Found]) -> None:
    """A question with no number between 4 and 6 is 5."""
    for before, question, after in zip(found, found[1:], found[2:], strict=False):
        if question.number is None and before.number and after.number == before.number + 2:
            question.number = before.number + 1


def _ahead(lines: Sequence[Line]) -> list[tuple[Line | None, bool]]:
    """For each line: the next option, answer or number, and whether an answer comes before any
    number."""
    found: list[tuple[Line | None, bool]] = []
    nearest, answered = None, False
    for line in reversed(lines):
        found.append((nearest, answered))
        if line.role in (Role.NUMBER, Role.ANSWER, Role.KEY, Role.BANK) or line.has_options:
            nearest = line
            goes_on = line.role is Role.TEXT and (answered or _is_ticked(line))
            answered = line.role is Role.ANSWER or goes_on
    return found[::-1]


def _is_ticked(line: Line) -> bool:
    return line.has_options and bool(regex.search(rf"(?!√){ticks.SIGN}", line.text))


class _Gathering:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._open: Found | None = None
        self._loose: list[Line] = []
        self._category = self._doubt = ""
        self._shared: dict[int, list[Line]] = {}
        self._passage: list[Line] | None = None
        self._last = 0

    def add(self, line: Line, ahead: tuple[Line | None, bool]) -> None:
        nearest, answered = ahead
        if line.role in (Role.KEY, Role.BANK):
            self.close()
            self._doubt = ""
            self.parts.append(line)
        elif line.role is Role.NUMBER and not _is_numbered_title(line, nearest):
            self._begin(line.number, [replace(line, role=Role.TEXT, text=line.rest)])
        elif (sharing := nesting.sharing(line)) and self._is_next(sharing):
            self._share(sharing)
        elif line.role is Role.NUMBER or (
            nesting.is_section(line) and not self._needs(line, nearest)
        ):
            self.close()
            self._doubt = ""
            self._category = self._category if _ADMIN.search(line.text) else line.text
            self.parts.append(replace(line, heading=True))
        elif self._passage is not None:
            self._passage.append(line)
        else:
            if self._is_unnumbered(line, answered or _is_ticked(line)):
                self._begin_unnumbered()
            self._continue(line)

    def close(self) -> None:
        """What trails after the last option is not known to be part of it."""
        if (question := self._open) and not question.is_closed:
            self._loose = _trailing(question.body)
            del question.body[len(question.body) - len(self._loose) :]
            figure = any(line.role is Role.FIGURE for line in self._loose)
            if figure or sum(len(line.text) for line in self._loose) > _LONG:
                self._doubt = tr("it is not clear whether the text above its number is part of it")
        self.parts += self._loose
        self._open, self._loose, self._passage = None, [], None

    def _begin(self, number: int | None, body: list[Line]) -> None:
        self.close()
        self._open = Found(number, self._category, body, doubt=self._doubt)
        self._doubt, self._last = "", number or self._last + 1
        if self._last in self._shared:
            self._open.shared = self._shared.pop(self._last)
            if not self._open.shared:
                self._open.doubt = tr(
                    "the passage that it shares is not under the line that names it"
                )
        self.parts.append(self._open)

    def _is_next(self, found: regex.Match[str]) -> bool:
        return all(int(n) in (1, self._last + 1) for n in found.captures("n")[:1])

    def _share(self, found: regex.Match[str]) -> None:
        self.close()
        numbers = [int(number) for number in found.captures("n")]
        if found["count"]:
            count = 2 if found["count"].lower() in ("two", "2", "২", "দু") else 3
            numbers = list(range(self._last + 1, self._last + 1 + count))
        elif found["to"]:
            numbers = list(range(numbers[0], min(numbers[-1], numbers[0] + 20) + 1))
        self._passage = [Line(Role.TEXT, found["rest"])] if found["rest"].strip(" -–—") else []
        self._shared |= dict.fromkeys(numbers, self._passage)
        self._doubt = ""

    def _needs(self, line: Line, nearest: Line | None) -> bool:
        """Whether a line that looks like a heading is part of a question."""
        if nearest is None or nearest.role not in (Role.TEXT, Role.ANSWER):
            return False
        question = self._open
        if question is None or question.is_closed:
            return line.text.endswith("?")
        return nearest.place != 0 or not any(one.has_options for one in question.body)

    def _is_unnumbered(self, line: Line, answered: bool) -> bool:
        """Whether the line is the first option or the answer of a question that has no number."""
        question = self._open
        if line.role is Role.ANSWER:
            return question is None or bool(question.answers and _unlabelled(question.tail))
        if line.place != 0:
            return False
        if question is None or question.is_closed:
            asks = any(s.text.endswith("?") for s in _unlabelled(question.tail if question else ()))
            return asks or (answered and (question is None or bool(question.tail)))
        asks = bool(question.body) and question.body[-1].text.endswith("?")
        is_past = any(one.place or (asks and one.place == 0) for one in question.body)
        return is_past and bool(_trailing(question.body))

    def _begin_unnumbered(self) -> None:
        last, doubt = self._open, ""
        if last and last.is_closed:
            stem = _unlabelled(last.tail)
            del last.tail[len(last.tail) - len(stem) :]
            prose = [line.role is Role.TEXT for line in stem]
            if (last.tail or last.number) and (sum(prose) != 1 or not prose[0]):
                doubt = tr("it has no number, so it is not clear where its text begins")
        else:
            stem = _trailing(last.body) if last else self._loose
            self._loose = []
            if last:
                del last.body[len(last.body) - len(stem) :]
        self._begin(None, stem)
        if self._open:
            self._open.doubt = doubt

    def _continue(self, line: Line) -> None:
        if (question := self._open) is None:
            self._loose.append(line)
        elif line.role is Role.ANSWER:
            question.answers.append(line.rest)
            question.answered_first = len(question.body) == 1 and not question.body[0].has_options
        elif line.role is Role.HINT:
            question.hints.append(line.rest)
        elif line.place is not None and question.answered_first and not question.tail:
            question.body.append(line)
        elif question.is_closed or line.role is Role.EXPLANATION:
            question.tail.append(line)
        else:
            question.body.append(line)


def _is_numbered_title(line: Line, nearest: Line | None) -> bool:
    """As in "2. Loops", above questions that have numbers of their own."""
    apart = nearest is None or (nearest.role is Role.NUMBER and not nearest.heading)
    return line.heading and apart and not (line.has_options or line.text.endswith("?"))


def _unlabelled(tail: Sequence[Line]) -> list[Line]:
    """What follows the last explanation, or all of it if there is none."""
    ends = (at + 1 + (not s.rest) for at, s in enumerate(tail) if s.role is Role.EXPLANATION)
    return list(tail[max(ends, default=0) :])


def _wraps(above: str, line: str) -> bool:
    full = (
        len(above) > _FULL and not above.endswith((*".।",)) and not lettered.parted([above]).options
    )
    return full or line.lstrip()[:1].islower()


def _trailing(body: Sequence[Line]) -> list[Line]:
    """The lines after the last option, except those that plainly carry it on."""
    last = max((at for at, line in enumerate(body) if line.has_options), default=len(body))
    rest = list(body[last + 1 :])
    if rest and regex.search(r"(?:^|\s)\(?\w[.)।]$", body[last].text):
        rest = rest[1:]
    while rest and rest[0].role is Role.TEXT and _wraps(body[-len(rest) - 1].text, rest[0].text):
        rest = rest[1:]
    return rest
