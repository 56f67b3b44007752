"""Reads Aiken: a question, lettered options, and a line that names the right one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import regex

from eduguard_desktop.engine.authoring.banks import answers, habits, picking, ticks
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.banks.picking import ALPHABETS, PLACES
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items import parts
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

_LETTER = r"[A-Za-zক-চ]"
_LABEL = r"(?:(?:সঠিক )?উত্তর|(?i:(?:correct )?ans(?:wer)?))"

OPTION = regex.compile(
    rf"\s*+(?:[-*] )?\(?({_LETTER})(?:\)|[.।](?:\s|$)|(?<=[^a-z])(?:\.(?!\w+\()|:\s))(.*)"
)
ANSWER = regex.compile(
    rf"[\s*]*+{_LABEL}\**+(?:\s*+[:ঃ]|(?:\s*+[-–.]\s*+|\s++)(?=\(?[A-Zক-চ]\W*+$))(.*)"
)
EXPLAINS = regex.compile(r"(?i)\s*+(?:explanation|feedback|solution|reason|ব্যাখ্যা)\s*+[:ঃ](.*)")
_NEXT_IN_LINE = regex.compile(r"(?<=\S)(?:\t\s*+|\s{2,}+|\s(?=\(?[খ-চ]))(?=\(?[B-Eb-eখ-চ][.)।]\s)")
_NUMBER = regex.compile(r"\A\s*+\d{1,4}[.)।] ++")


@dataclass
class _Question:
    stem: list[str] = field(default_factory=list)
    options: list[list[str]] = field(default_factory=list)
    """Each one's lines."""
    letters: str = ""
    in_order: bool = True
    answer: str | None = None
    remark: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return ["\n".join(lines).strip() for lines in self.options]

    @property
    def given(self) -> habits.Given:
        return self.answer or "", [*map(ticks.without, self.texts)], self.letters

    def make(self, habit: habits.Habit) -> Made:
        if self.answer is None:
            raise Unusable(tr("it has no ANSWER line"))
        parts.require(["".join(lines) for lines in self.options], distinct=False)
        if not self.in_order:
            raise Unusable(tr("the letters of its options skip or repeat"))
        stem = Rich(_NUMBER.sub("", "\n".join(self.stem)), "plain").stem()
        right = self._right(habit)
        offers = [
            Offer(Rich(ticks.without(text), "plain").part(), answers.FULL * (at in right))
            for at, text in enumerate(self.texts)
        ]
        made = answers.choice(stem, offers, several=len(right) > 1)
        return answers.with_remark(made, Rich("\n".join(self.remark), "plain").remark())

    def _right(self, habit: habits.Habit) -> set[int]:
        answer, options, letters = self.given
        if (place := PLACES.get(answer, -1)) in range(picking.LETTERS, len(options)):
            return {place}
        if not picking.readings(answer, options, letters):
            raise Unusable(tr("its ANSWER line does not give the letter of one of its options"))
        right = set(picking.picked(habit.settled(answer, options, letters), options, letters))
        if set(ticks.places(self.texts) or right) != right:
            raise Unusable(tr("its answer is given twice, and the two disagree"))
        return right


def read(text: str) -> Iterator[Entry]:
    """A letter after `ANSWER:` is a letter, as the format says, unless other answers are texts."""
    lines = text.split("\n")
    found: list[_Question] = []
    start = 0
    for end in [at for at, line in enumerate(lines) if ANSWER.match(line)]:
        found += _questions(lines[start:end])
        found[-1].answer = ANSWER.sub(r"\1", lines[end]).strip("* \t")
        found[-1].remark = _remark(lines, end + 1)
        start = end + 1 + len(found[-1].remark)
    if "".join(lines[start:]).strip():
        found += _questions(lines[start:])
    strict = regex.search(r"(?m)^ANSWER: [A-Z]\b", text)
    habit = habits.Habit(lambda: (question.given for question in found), "A" if strict else "")
    return (Entry(partial(question.make, habit)) for question in found)


def _remark(lines: list[str], start: int) -> list[str]:
    """An explanation under the answer, which must not become part of the next question."""
    found: list[str] = []
    begun = False
    for at in range(start, len(lines)):
        line = lines[at]
        if OPTION.match(line) or ANSWER.match(line):
            return found[: 1 + next((n for n, s in enumerate(found) if s), 0)] if begun else []
        if (begun and not line.strip()) or (line.strip() and not (begun or EXPLAINS.match(line))):
            break
        begun = bool(line.strip())
        found.append(EXPLAINS.sub(r"\1", line).strip())
    return found if begun else []


def _questions(lines: list[str]) -> list[_Question]:
    """The last is the one that the next ANSWER line belongs to. Any others lack theirs."""
    lines = [part for s in lines for part in (_NEXT_IN_LINE.split(s) if OPTION.match(s) else [s])]
    firsts = [at for at, line in enumerate(lines) if _letter(line) in ALPHABETS]
    firsts = [at for at in firsts if _letter(lines[at]) == _letter(lines[firsts[-1]])]
    questions, stem = [], lines[: firsts[0]] if firsts else lines
    for first, end in zip(firsts, [*firsts[1:], len(lines)], strict=False):
        question = _lettered(stem, lines[first:end])
        questions.append(question)
        if end < len(lines):
            stem, question.options[-1] = question.options[-1][1:], question.options[-1][:1]
    return questions or [_Question(stem)]


def _lettered(stem: list[str], lines: list[str]) -> _Question:
    question = _Question(stem, letters=ALPHABETS[_letter(lines[0])])
    for line in lines:
        expected = question.letters[len(question.options) :][:1]
        if (option := OPTION.match(line)) and option[1].lower() == expected.lower():
            question.options.append([option[2]])
        else:
            question.options[-1].append(line)
            question.in_order = question.in_order and not option
    return question


def _letter(line: str) -> str:
    return found[1] if (found := OPTION.match(line)) else ""
