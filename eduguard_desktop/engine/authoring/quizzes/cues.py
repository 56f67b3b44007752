"""Says what part each paragraph, listing or table of a lesson may play in a quiz."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import regex

from eduguard_desktop.engine.authoring import classifying
from eduguard_desktop.engine.authoring.banks import answer_keys, lettered, lines
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.authoring.quizzes import titles
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.items import wording

SHORT = 100
"""Characters of a title or an instruction."""
BRIEF_WORDS, STOPPED_WORDS = 5, 2
"""The most in an answer that explains nothing, and in one that ends as a sentence does."""

_KEY_WORD = r"(?:(?i:answer ?key|answers)|উত্তরমালা|উত্তরসমূহ)"
_RUN_ON = regex.compile(rf"(?<=\S) (?=(?=[Aউ]){_KEY_WORD}(?:[ :ঃ-]*+$| ?[:ঃ][ -]*+\(?\d))")
_LISTED = regex.compile(
    rf"(?s)(?:{_KEY_WORD}|(?:সঠিক )?উত্তর|সমাধান|(?i:ans(?:wer)?|key|solutions?)) ?[:ঃ.–-]++\s*+"
    r"(?P<key>\(?\d{1,2} ?[.)।:=–-](?!\d).*?[\s,;]\(?\d{1,2} ?[.)।:=–-](?!\d).*)"
)
_NUMBERS = regex.compile(r"\D{0,20}+(?:(\d{1,3}+)[\s.|।]*+){2,}+")
_LETTERS = regex.compile(r"(?:\w{3,8}+\W++)?(?:\(?([A-Ha-hক-চ])\b[\s.|)]*+){2,}+")
_PAIRED = regex.compile(r"A\d*+ ?:\s*+(.+)")
_AFTER_ASKING = regex.compile(r"(?r)\?\s")
_GAP = regex.compile(r"\.{4,}|…{2,}|-{4,}|—{2,}")


class Cue(Enum):
    TEXT = auto()
    FIGURE = auto()
    HEADING = auto()
    TITLE = auto()
    """Of a quiz, or of a set of exercises."""
    PASSAGE = auto()
    NUMBER = auto()
    OPTION = auto()
    ANSWER = auto()
    REMARK = auto()
    KEY_TITLE = auto()
    KEY = auto()
    BANK = auto()


@dataclass(frozen=True)
class Piece:
    """One block, or the rows of one table."""

    places: range
    block: Block
    lines: Sequence[Line]

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def number(self) -> int:
        return self.lines[0].number

    @property
    def is_heading(self) -> bool:
        return self.block.form is Form.HEADING

    @property
    def has_options(self) -> bool:
        return any(line.has_options for line in self.lines)

    @property
    def answers(self) -> list[str]:
        return [s.rest for s in self.lines if s.role is Role.ANSWER and not self.listed]

    @property
    def has_gap(self) -> bool:
        prose = regex.sub(r"`[^`]*+`", "", self.text)
        return bool(wording.BLANK.search(prose) or _GAP.search(prose))

    @property
    def asks(self) -> bool:
        return self.cue is not Cue.FIGURE and (
            self.has_gap or bool(regex.search(r"\?(?:\s|$)", self.text))
        )

    @property
    def names_a_quiz(self) -> bool:
        forms = (titles.QUIZ, titles.WITH_SUBJECT)[: 1 + self.is_heading]
        return len(self.text) < SHORT and any(form.fullmatch(self._label) for form in forms)

    @cached_property
    def listed(self) -> str:
        """The numbered answers of a line such as "Answers: 1. break 2. Dennis Ritchie"."""
        found = _LISTED.fullmatch(self.text[:5000])
        return found["key"] if found else ""

    @cached_property
    def _label(self) -> str:
        return classifying.label(Block(Form.HEADING, self.text))

    @cached_property
    def cue(self) -> Cue:
        first = self.lines[0]
        if first.role is Role.FIGURE:
            return Cue.FIGURE
        if first.role is Role.BANK:
            return Cue.BANK
        if first.role is Role.KEY or self.listed:
            return Cue.KEY
        if first.role is Role.ANSWER:
            return Cue.KEY_TITLE if self.is_heading and not first.rest else Cue.ANSWER
        if len(self.text) < SHORT and len(self.lines) == 1 and (titled := self._titled()):
            return titled
        if first.role in (Role.EXPLANATION, Role.HINT):
            return Cue.REMARK
        if first.place is not None:
            return Cue.OPTION
        if first.role is Role.NUMBER:
            return Cue.NUMBER
        if len(first.text) < 4 * SHORT and lettered.SHARED.fullmatch(first.text):
            return Cue.PASSAGE
        return Cue.HEADING if self.is_heading and "?" not in self.text else Cue.TEXT

    def _titled(self) -> Cue | None:
        first = self.lines[0]
        if not self.is_heading and (first.role is not Role.TEXT or first.place is not None):
            is_bare = first.role is Role.EXPLANATION and answer_keys.is_title(self.text)
            is_part = first.role is Role.TEXT and self.names_a_quiz
            return Cue.KEY_TITLE if is_bare and not first.rest else Cue.TITLE if is_part else None
        if titles.KEY.fullmatch(self._label):
            return Cue.KEY_TITLE
        if self.names_a_quiz or classifying.sets_exercises(self._label):
            return Cue.TITLE
        solves = classifying.heading_kind(self._label) is Kind.SOLUTION
        is_alone = self.is_heading or not regex.search(r"[:ঃ]\s*+\S", self.text)
        return Cue.KEY_TITLE if is_alone and (solves or answer_keys.is_title(self.text)) else None


def pieces(blocks: Sequence[Block]) -> list[Piece]:
    starts = [
        at
        for at, block in enumerate(blocks)
        if not (at and block.form is blocks[at - 1].form is Form.ROW and not block.level)
    ]
    spans = (range(a, b) for a, b in zip(starts, [*starts[1:], len(blocks)], strict=False))
    found = (Piece(s, blocks[s.start], lines.of(blocks[s.start : s.stop])) for s in spans)
    joined: list[Piece] = []
    for piece in (piece for piece in found if piece.lines):
        if joined and (key := _unruled(joined[-1], piece)):
            joined[-1] = key
        else:
            joined.append(piece)
    for at, piece in enumerate(joined[1:], 1):
        is_option = piece.lines[0].place == 0 and any(
            one.lines[0].place == 1 for one in joined[at + 1 : at + 3]
        )
        if not is_option and (answer := _paired(piece.text)) and joined[at - 1].asks:
            joined[at] = replace(piece, lines=[answer])
    return joined


def is_brief(answer: str) -> bool:
    """A name or a value, as opposed to a sentence or a lead-in to more."""
    most = STOPPED_WORDS if answer.endswith((*".।",)) else BRIEF_WORDS
    goes_on = answer.endswith((*":ঃ,–—?",)) or regex.search(r"\w ?-$", answer)
    return 0 < len(answer.split()) <= most and not goes_on


def _paired(text: str) -> Line | None:
    """As "A: 8" below a question, where no other option follows."""
    found = _PAIRED.fullmatch(text)
    is_answer = found and is_brief(found[1]) and not lettered.parted([text]).options
    return Line(Role.ANSWER, text, found[1]) if found and is_answer else None


def _unruled(above: Piece, below: Piece) -> Piece | None:
    """A key table with no rules comes as a line of numbers above a line of letters."""
    numbers, letters = _NUMBERS.fullmatch(above.text), _LETTERS.fullmatch(below.text)
    if not (numbers and letters and len(numbers.captures(1)) == len(letters.captures(1))):
        return None
    pairs = tuple(zip(map(int, numbers.captures(1)), letters.captures(1), strict=True))
    line = Line(Role.KEY, " ".join(f"{number}. {letter}" for number, letter in pairs), pairs=pairs)
    return Piece(range(above.places.start, below.places.stop), above.block, [line])


def unjoined(block: Block) -> Iterator[Block]:
    """With no blank line above it, a key's title or a brief answer is read as the end of the last
    question."""
    first, *rest = _RUN_ON.split(block.text, maxsplit=1)
    is_prose = block.form in (Form.PARAGRAPH, Form.BULLET)
    if rest and is_prose and any(_is_asked(one) for one in pieces([replace(block, text=first)])):
        yield replace(block, text=first)
        yield Block(Form.PARAGRAPH, rest[0], block.kind, page=block.page)
    elif is_prose and (end := _AFTER_ASKING.search(block.text)) and _tells(block.text[end.end() :]):
        yield replace(block, text=block.text[: end.start() + 1])
        yield Block(Form.PARAGRAPH, block.text[end.end() :].strip(), block.kind, page=block.page)
    else:
        yield block


def _tells(text: str) -> bool:
    found = lines.of([Block(Form.PARAGRAPH, text)]) if len(text) < SHORT else []
    is_labelled = [line.role for line in found] == [Role.ANSWER]
    return is_brief(found[0].rest) if is_labelled else bool(_paired(text))


def _is_asked(piece: Piece) -> bool:
    return piece.has_options or (piece.cue is Cue.NUMBER and piece.asks)
