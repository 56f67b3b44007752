"""Finds where a lesson's quizzes begin and end, and which of their pieces give answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from eduguard_desktop.engine.authoring.banks import answer_keys, drafts, picking
from eduguard_desktop.engine.authoring.quizzes import asking, titles
from eduguard_desktop.engine.authoring.quizzes.asking import Question
from eduguard_desktop.engine.authoring.quizzes.cues import SHORT, Cue, Piece
from eduguard_desktop.engine.course.model import Form

GAP = 800
"""Characters of instructions, a passage or an explanation between a titled quiz's questions."""

_BOUNDS = (Cue.HEADING, Cue.TITLE, Cue.KEY_TITLE, Cue.KEY, Cue.BANK)


@dataclass
class Run:
    """Questions that follow each other. Places are those of pieces."""

    start: int
    stop: int
    title: Piece | None = None
    questions: list[Question] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return bool(self.title and self.title.names_a_quiz)

    @property
    def is_posed(self) -> bool:
        """Whether it is plainly questions, as opposed to a lesson's numbered points."""
        return bool(self.title) or 2 * sum(q.asks for q in self.questions) >= len(self.questions)

    @property
    def is_answered(self) -> bool:
        """Without a title, long answers are a way of teaching."""
        given = [one for one in self.questions if one.answers]
        if self.title or any(one.is_chosen for one in given):
            return bool(given)
        brief = [q for q in given if q.asks and q.answers[0] and drafts.is_short(q.answers[0])]
        return len(brief) > 1 and 2 * len(brief) > len(given)


@dataclass
class Quiz:
    runs: list[Run]
    key: range = range(0)
    below: range = range(0)
    """The rest of what is under the key's heading."""
    is_in_passing: bool = False
    """One question amid a lesson, which may lean on the text round it and so makes no item."""

    @property
    def questions(self) -> list[Question]:
        return [question for run in self.runs for question in run.questions]


def quizzes(pieces: Sequence[Piece]) -> Iterator[Quiz]:
    """Those with answers, and multiple-choice questions without any."""
    runs: list[Run] = []
    at = 0
    while at < len(pieces):
        piece, last = pieces[at], runs[-1] if runs else None
        is_open = last is not None and _is_open(last, pieces[last.stop : at + 1][:40])
        if keyed := _keyed(pieces, at, runs):
            yield from _unkeyed([run for run in runs if all(run is not r for r in keyed.runs)])
            yield keyed
            runs, at = [], keyed.below.stop
        elif piece.listed and last and last.questions and last.stop == at:
            last.stop = at = at + 1  # One question's answer, in numbered points.
            last.questions[-1] = replace(last.questions[-1], stop=at, answers=[piece.listed])
        elif piece.cue is Cue.TITLE:
            runs.append(Run(at, at := at + 1, piece))
        elif question := asking.question(pieces, at, is_open):
            if not (last and _continues(last, question, pieces[last.stop : at][:40], is_open)):
                runs.append(Run(at, at))
            runs[-1].questions.append(question)
            runs[-1].stop = at = question.stop
        else:
            at += 1
    yield from _unkeyed(runs)


def _is_open(run: Run, since: Sequence[Piece]) -> bool:
    """Whether its title still stands over the last piece of `since`."""
    gap = since[:-1]
    is_near = len(since) < 40 and sum(len(piece.text) for piece in gap) <= GAP
    return bool(run.title) and is_near and not any(piece.cue in _BOUNDS for piece in gap)


def _continues(run: Run, question: Question, gap: Sequence[Piece], is_open: bool) -> bool:
    before = run.questions[-1].number if run.questions else 0
    follows = question.number in (0, before + 1)
    if is_open:
        is_posed = question.asks or question.is_choice or bool(question.answers)
        is_near = sum(len(piece.text) for piece in gap) < SHORT * is_posed or not gap
        return follows or not run.questions or is_near
    is_loose = any(one.is_brief and not one.number for one in (question, *run.questions[-1:]))
    return bool(run.questions) and follows and not gap and not is_loose


def _unkeyed(runs: Sequence[Run]) -> Iterator[Quiz]:
    """Neighbours are one quiz, as the slides of one are."""
    found: list[Quiz] = []
    for run in runs:
        if run.is_answered or any(one.is_choice for one in run.questions):
            if not found or found[-1].is_in_passing or found[-1].runs[-1].stop != run.start:
                found.append(Quiz([]))
            found[-1].runs.append(run)
        else:
            alone = (Run(q.start, q.stop, None, [q]) for q in run.questions if q.is_brief)
            found += (Quiz([one], is_in_passing=True) for one in alone)
    yield from found


def _keyed(pieces: Sequence[Piece], at: int, runs: Sequence[Run]) -> Quiz | None:
    """The quiz whose key starts here. A label that a worked example may have is not enough."""
    piece = pieces[at]
    is_table = piece.cue is Cue.FIGURE and bool(piece.lines[0].pairs)
    is_label = piece.cue is Cue.ANSWER and not piece.answers[0]
    if piece.cue is Cue.BANK:
        return Quiz([], range(at, at + 1), range(at + 1, at + 1))
    if not (piece.cue in (Cue.KEY, Cue.KEY_TITLE) or is_table or is_label) and not (
        asking.lists_letters(pieces, at)
    ):
        return None
    asked = [run for run in runs if run.questions]
    gap = pieces[asked[-1].stop : at][:40] if asked else []
    is_next = bool(asked) and sum(len(one.text) for one in gap) < SHORT
    is_sure = _is_sure(piece)
    waiting = [
        run
        for run in asked
        if (run.is_posed or (run is asked[-1] and is_next and _may_be_keyed(run, piece)))
        and not (run.is_answered and not is_next)
        and (run.title or any(one.number for one in run.questions))
    ]
    if is_table:
        numbers = [one.number for run in waiting[-1:] for one in run.questions]
        if not is_next or gap or [number for number, _ in piece.lines[0].pairs] != numbers:
            return None
    elif not (is_sure or (is_next and waiting and _wants_key(waiting[-1], piece))):
        return None
    stop = _key_end(pieces, at)
    lettered = any(line.pairs for one in pieces[at:stop] for line in one.lines)
    if not (waiting or lettered or piece.listed):
        return None
    return Quiz(waiting, range(at, stop), range(stop, _section_end(pieces, at, stop)))


def _is_sure(piece: Piece) -> bool:
    """Whether it says that it holds the answers to several questions."""
    is_named = bool(titles.PLURAL.search(piece.text) or titles.KEY.fullmatch(piece.text))
    if piece.cue is Cue.KEY and piece.block.form is not Form.ROW:
        return is_named or bool(answer_keys.in_line(piece.listed))
    return piece.cue is Cue.KEY_TITLE and is_named


def _may_be_keyed(run: Run, piece: Piece) -> bool:
    has_options = all(one.has_options for one in run.questions)
    return _is_sure(piece) or (has_options and piece.cue in (Cue.KEY, Cue.NUMBER))


def _wants_key(run: Run, piece: Piece) -> bool:
    unanswered = sum(not one.answers for one in run.questions)
    if piece.listed:
        return unanswered > 1
    return unanswered > (not (run.is_named or piece.cue is Cue.KEY)) or (
        run.is_named and piece.is_heading
    )


def _key_end(pieces: Sequence[Piece], start: int) -> int:
    stop, number, is_titled = start + 1, 0, pieces[start].cue in (Cue.KEY_TITLE, Cue.ANSWER)
    is_listed = is_titled or pieces[start].cue is Cue.NUMBER or "2" not in pieces[start].listed
    for at in range(start + 1, len(pieces)):
        piece, skipped = pieces[at], pieces[stop:at]
        if len(skipped) > 3 or (piece.cue is Cue.HEADING and not _heads_key(pieces, at)):
            break
        if piece.cue is Cue.NUMBER:
            is_letter = picking.opens_with_label(piece.lines[0].rest)
            question = asking.question(pieces, at, is_titled=False)
            asks_anew = question and question.has_options and not is_letter
            starts = is_titled and (not number or bool(skipped and skipped[-1].cue in _BOUNDS))
            follows = is_listed and (piece.number > max(number, 1) or is_letter)
            repeats = pieces[start + 1].asks and piece.number == number + 1
            if (asks_anew and stop > start + 1 and not repeats) or not (starts or follows):
                break
            stop, number = at + 1, piece.number
        elif piece.cue is Cue.KEY:
            stop, number = at + 1, max((n for s in piece.lines for n, _ in s.pairs), default=number)
        elif piece.cue in (Cue.ANSWER, Cue.REMARK, Cue.OPTION, Cue.FIGURE, Cue.KEY_TITLE):
            stop = stop if skipped or (piece.cue is Cue.FIGURE and not is_titled) else at + 1
        elif piece.cue is Cue.TITLE and not _heads_key(pieces, at):
            break
        elif piece.cue is Cue.TEXT and is_titled and not number and not skipped:
            is_bare = all(one.cue is Cue.TEXT for one in pieces[start + 1 : at])
            stop = at + 1 if is_bare and (at == start + 1 or len(piece.text) < SHORT) else stop
    return stop


def _heads_key(pieces: Sequence[Piece], at: int) -> bool:
    """Whether a heading names the part of the quiz whose answers follow it."""
    return any(
        one.cue is Cue.KEY
        or (one.cue is Cue.NUMBER and pieces[at].cue is Cue.TITLE and not one.asks)
        and drafts.is_short(one.text)
        for one in pieces[at + 1 : at + 2]
    )


def _section_end(pieces: Sequence[Piece], start: int, stop: int) -> int:
    if not pieces[start].is_heading:
        return stop
    level = pieces[start].block.level
    ends = (
        at
        for at in range(stop, len(pieces))
        if pieces[at].is_heading
        and (pieces[at].block.level <= level or pieces[at].cue is Cue.TITLE)
    )
    return next(ends, len(pieces))
