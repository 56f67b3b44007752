"""Finds how far one question within a lesson reaches."""

from collections.abc import Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.authoring.banks import drafts, lettered, picking, suspect
from eduguard_desktop.engine.authoring.banks.lines import Role
from eduguard_desktop.engine.authoring.quizzes.cues import SHORT, Cue, Piece, is_brief
from eduguard_desktop.engine.course.model import Form
from eduguard_desktop.engine.items import wording

NEAR = 30
"""Pieces from a question's first to its options or its answer. A typed listing has one a line."""
STEM = 400
"""Characters of prose between those."""


@dataclass(frozen=True)
class Question:
    start: int
    told: int
    """Where its answer, and what explains that, begin."""
    stop: int
    number: int
    asks: bool
    options: Sequence[str]
    answers: Sequence[str]
    is_choice: bool
    """Whether its options are choices, and not an outline's points or an exercise's parts."""

    @property
    def has_options(self) -> bool:
        return bool(self.options)

    @property
    def is_brief(self) -> bool:
        """Whether it asks, and is answered with no explanation."""
        return self.asks and not self.options and any(map(is_brief, self.answers))

    @property
    def is_chosen(self) -> bool:
        """Whether its answer is one of its options."""
        offered = {wording.folded(option) for option in self.options}
        return self.has_options and any(
            picking.opens_with_label(one) or wording.folded(one) in offered for one in self.answers
        )


def lists_letters(pieces: Sequence[Piece], at: int) -> bool:
    """As "1. b) def" above "2. c) str" do."""
    pair = [piece for piece in pieces[at : at + 2] if piece.cue is Cue.NUMBER and not piece.asks]
    return len(pair) == 2 and all(picking.opens_with_label(one.lines[0].rest) for one in pair)


def question(pieces: Sequence[Piece], start: int, is_titled: bool) -> Question | None:
    """One with no number counts only under a title, or with a brief or a chosen answer."""
    first = _past_passage(pieces, start)
    head = pieces[first]
    is_stemless = head.cue is Cue.ANSWER or (head.lines[0].place == 0 and head.asks)
    if head.cue not in (Cue.NUMBER, Cue.TEXT) and not (is_titled and is_stemless):
        return None
    if head.cue is Cue.TEXT and not (head.asks or _leads(pieces[first + 1 : first + 2])):
        return None
    told = first if head.answers else _body_end(pieces, first)
    stop = _tail_end(pieces, told, first, is_titled)
    body = [line for piece in pieces[first:stop] for line in piece.lines]
    answers = [line.rest for line in body if line.role is Role.ANSWER]
    asked = [line for line in body if line.role in (Role.TEXT, Role.NUMBER)]
    parted = lettered.parted([line.text for line in asked])
    asks = any(piece.asks for piece in pieces[first : max(told, first + 1)])
    is_choice = bool(parted.options) and (asks or is_titled) and suspect.is_choice(asked)
    found = Question(start, told, stop, head.number, asks, parted.texts, answers, is_choice)
    if head.cue is not Cue.NUMBER:
        is_answered = found.is_chosen or found.is_brief
        return found if is_answered or (is_titled and (asks or answers)) else None
    return found if not head.is_heading or asks or answers or found.has_options else None


def _leads(after: Sequence[Piece]) -> bool:
    return any(one.lines[0].place == 0 or one.cue is Cue.ANSWER for one in after)


def _past_passage(pieces: Sequence[Piece], start: int) -> int:
    if pieces[start].cue is Cue.PASSAGE:
        for at, piece in enumerate(pieces[start + 1 : start + NEAR], start + 1):
            if piece.cue is Cue.NUMBER:
                return at
            if piece.cue not in (Cue.TEXT, Cue.FIGURE):
                break
    return start


def _body_end(pieces: Sequence[Piece], first: int) -> int:
    """After its last option or before its answer, or else after any listing that it shows."""
    stop, size, offered = first + 1, 0, pieces[first].has_options
    for at, piece in enumerate(pieces[first + 1 : first + NEAR], first + 1):
        if piece.cue is Cue.ANSWER or (piece.answers and piece.cue is not Cue.NUMBER):
            return at if at == stop or not offered else stop
        if piece.cue is Cue.OPTION:
            if offered and (piece.lines[0].place == 0 or at > stop + 1):
                break
            stop, offered = at + 1, True
        elif piece.cue is Cue.FIGURE:
            is_key = piece.block.form is Form.ROW and bool(piece.lines[0].pairs)
            stop = at + 1 if at == stop and not (offered or is_key) else stop
        elif piece.cue is Cue.TEXT and (size := size + len(piece.text)) <= STEM:
            is_another = piece.asks and pieces[first].asks and not pieces[first].number
            if is_another and not offered:
                break
        elif not (piece.lines[0].role is Role.HINT and at == stop):
            break
        else:
            stop = at + 1
    return stop


def _tail_end(pieces: Sequence[Piece], told: int, first: int, is_titled: bool) -> int:
    """A long answer, or one below its label, goes on until something else begins."""
    stop, is_answered, goes_on = told, False, False
    for at, piece in enumerate(pieces[told : told + NEAR], told):
        if is_answered and piece.cue is Cue.TEXT and piece.asks:
            break
        if piece.answers and (at == first or piece.cue is not Cue.NUMBER):
            answer = piece.answers[-1]
            if not answer and _opens_key(pieces, at, first):
                break
            goes_on = not answer or (is_titled and not drafts.is_short(answer))
            is_answered = True
        elif piece.cue is Cue.REMARK and (is_answered or is_titled):
            goes_on = not piece.lines[0].rest
        elif piece.cue in (Cue.TEXT, Cue.FIGURE, Cue.OPTION) and goes_on and not piece.asks:
            goes_on = is_titled and (piece.cue is not Cue.TEXT or len(piece.text) > SHORT / 2)
        elif not (piece.cue is Cue.OPTION and told == first):
            break
        stop = at + 1
    return max(stop, first + 1)


def _opens_key(pieces: Sequence[Piece], at: int, first: int) -> bool:
    """A bare "Answer:" below a later question, above a list that starts at 1."""
    after = pieces[at + 1 : at + 2]
    starts = any(one.number == 1 or one.lines[0].pairs for one in after)
    return at > first and starts and pieces[first].number > 1
