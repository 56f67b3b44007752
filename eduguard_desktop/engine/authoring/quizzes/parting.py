"""Parts a lesson from its quizzes, which become questions or else guarded exercises."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from eduguard_desktop.engine.authoring.banks import numbered, suspect
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.banks.questions import Part
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.quizzes import asking, cues, finding, lessons
from eduguard_desktop.engine.authoring.quizzes.cues import Cue, Piece
from eduguard_desktop.engine.authoring.quizzes.finding import Quiz, Run
from eduguard_desktop.engine.authoring.readers.model import Reading
from eduguard_desktop.engine.course.model import Block, Form, Kind

_COUNTED = "0123456789০১২৩৪৫৬৭৮৯.)। "


@dataclass(frozen=True)
class Parted:
    reading: Reading
    """With the quizzes that stay in the notes marked as exercises and solutions."""
    taken: frozenset[int] = frozenset()
    """The places of the blocks that the entries were read from."""
    entries: tuple[Entry, ...] = ()
    lesson: Sequence[Block] = ()
    """What is shown and is no part of a quiz."""
    opening: Sequence[Block] = ()
    """Of that, what stands above the first quiz or under a heading of its own."""
    lacks_answers: bool = False
    is_whole: bool = True
    """Whether no answer line or key is left in the lesson, and no question's own text may be."""


def parted(reading: Reading, *, is_bank: bool) -> Parted | None:
    """`None` if it has no quiz. Exercises whose solutions are marked already are no quiz, unless
    the whole reads as a bank."""
    reading = _unjoined(reading)
    places = [at for at in range(len(reading.blocks)) if at not in reading.asides]
    parting = _Parting([reading.blocks[at] for at in places])
    quizzes = list(finding.quizzes(parting.pieces))
    for quiz in quizzes:
        parting.add(quiz, is_bank)
    if not parting.used:
        return None
    rest = (one for one in parting.pieces if one.places.start not in parting.used)
    marked = dict(zip(places, parting.blocks, strict=True))
    blocks = tuple(marked.get(at, block) for at, block in enumerate(reading.blocks))
    above = _above(quizzes[0], parting.pieces)
    stated = lessons.taught([block for block in above if block.form is not Form.CODE])
    is_apart = not above or stated > 2 or (stated > 1 and above[0].form is Form.HEADING)
    return Parted(
        replace(reading, blocks=blocks),
        frozenset(places[at] for at in parting.taken),
        tuple(replace(entry, category="") for entry in numbered.entries(parting.parts)),
        [block for at, block in enumerate(parting.blocks) if at not in parting.used],
        list(parting.opening()) if not above or stated > 1 else (),
        parting.lacks_answers,
        is_apart and not any(one.answers or one.cue is Cue.KEY for one in rest),
    )


def _above(quiz: Quiz, pieces: Sequence[Piece]) -> list[Block]:
    """With no title and no number, a little text above a question may be its own."""
    bare = (run for run in quiz.runs[:1] if not (run.title or run.questions[0].number))
    above = [one for run in bare for one in pieces[: run.start]]
    is_little = sum(len(one.text) for one in above) <= asking.STEM
    return [one.block for one in above] if is_little else []


def _unjoined(reading: Reading) -> Reading:
    split = [(at, one) for at, block in enumerate(reading.blocks) for one in cues.unjoined(block)]
    asides = {to: reading.asides[at] for to, (at, _) in enumerate(split) if at in reading.asides}
    return replace(reading, blocks=tuple(one for _, one in split), asides=asides)


@dataclass
class _Parting:
    blocks: list[Block]
    parts: list[Part] = field(default_factory=list)
    taken: set[int] = field(default_factory=set)
    used: set[int] = field(default_factory=set)
    lacks_answers: bool = False

    def __post_init__(self) -> None:
        self.pieces = cues.pieces(self.blocks)
        self._kinds = [block.kind for block in classify(self.blocks)]

    def add(self, quiz: Quiz, is_bank: bool) -> None:
        questions = quiz.questions
        told = [*(at for one in questions for at in range(one.told, one.stop)), *quiz.key]
        told += (at for run in quiz.runs for at in _explaining(run))
        asked = [at for run in quiz.runs for at in range(run.start, run.stop)]
        is_ticked = any(suspect.is_ticked(one.options) for one in questions)
        is_guarded = self._are(told, Kind.SOLUTION) and self._are(asked[1:], Kind.EXERCISE)
        is_markable = any(run.is_named for run in quiz.runs) or any(
            one.is_choice or self.pieces[one.start].has_gap for one in questions
        )
        if is_guarded and told and not (is_markable or is_bank):
            return
        read = [] if quiz.is_in_passing else list(self._read(quiz))
        parts = numbered.quiz(read, is_sure=is_ticked)
        if parts is None and is_guarded and not self._is_suspect:
            return
        if parts is None:
            ticked = (one for one in questions if suspect.is_ticked(one.options))
            told += (at for one in ticked for at in range(one.start, one.stop))
        taken = set() if parts is None else set(self._taken(quiz))
        self._mark([at for at in asked if at not in taken], Kind.EXERCISE)
        self._mark([at for at in (*told, *quiz.below) if at not in taken], Kind.SOLUTION)
        self.lacks_answers |= parts is None and not told
        self.parts += parts or ()
        self.taken.update(self._places(list(taken)))
        self.used.update(self._places(list(taken)))

    def opening(self) -> Iterator[Block]:
        is_own = True
        for at, block in enumerate(self.blocks):
            is_own = at not in self.used and (is_own or block.form is Form.HEADING)
            yield from [block] * is_own

    def _places(self, pieces: Sequence[int]) -> Iterator[int]:
        return (place for at in pieces for place in self.pieces[at].places)

    def _are(self, pieces: Sequence[int], kind: Kind) -> bool:
        return all(self._kinds[at] in (kind, Kind.SOLUTION) for at in self._places(pieces))

    @cached_property
    def _is_suspect(self) -> bool:
        """If so, exercises that are not parted from it would have the whole lesson held back."""
        return suspect.looks_like_bank(self.blocks)

    def _mark(self, pieces: Sequence[int], kind: Kind) -> None:
        """An option that is a heading is so because it is in bold, which may give it away."""
        for piece in (self.pieces[at] for at in pieces):
            for at in piece.places:
                block = self.blocks[at]
                if piece.cue is Cue.OPTION and piece.is_heading:
                    letter, _, rest = block.text.partition(" ")
                    block = replace(
                        block, form=Form.BULLET, text=rest or letter, level=1, tag=letter
                    )
                elif piece.cue in (Cue.NUMBER, Cue.KEY) and block.form is Form.PARAGRAPH:
                    block = _as_entry(block, piece)
                self.blocks[at] = (
                    block if block.kind is Kind.SOLUTION else replace(block, kind=kind)
                )
                self.used.add(at)

    def _taken(self, quiz: Quiz) -> Iterator[int]:
        """A title stays while anything under it does."""
        for run in quiz.runs:
            stop = _read_to(run, quiz)
            after = self.pieces[stop : stop + 1]
            is_over = all(one.is_heading or stop in quiz.key for one in after)
            stays = run.title is not None and (stop < run.stop or not is_over)
            stays = stays and (stop < run.stop or self._are([run.start], Kind.EXERCISE))
            yield from range(run.start + stays, stop)
        yield from quiz.key

    def _read(self, quiz: Quiz) -> Iterator[Block]:
        """Its blocks, laid out as a bank's. A key that repeats questions or has code is not."""
        for run in quiz.runs:
            if run.title:
                yield Block(Form.HEADING, run.title.text.lstrip(_COUNTED), level=1)
            order = _in_turn(run, self.pieces, _read_to(run, quiz))
            yield from (self.blocks[at] for at in self._places(order))
        key = [self.pieces[at] for at in quiz.key]
        if any(one.cue is Cue.BANK for one in key):
            yield from (self.blocks[at] for at in self._places(quiz.key))
        elif key and not any(one.asks or one.block.form is Form.CODE for one in key):
            yield Block(Form.PARAGRAPH, "Answers")
            for piece in key:
                yield from self._in_key(piece)

    def _in_key(self, piece: Piece) -> Iterator[Block]:
        if piece.listed:
            yield Block(Form.PARAGRAPH, piece.listed.rstrip(".।"))
        elif piece.cue is Cue.KEY and piece.block.form is not Form.ROW:
            yield Block(Form.PARAGRAPH, piece.text)
        elif piece.cue is Cue.NUMBER:
            yield Block(Form.PARAGRAPH, piece.text.rstrip(".।") if piece.block.page else piece.text)
        elif piece.cue is not Cue.KEY_TITLE and piece.answers != [""]:
            yield from (self.blocks[at] for at in piece.places)


def _as_entry(block: Block, piece: Piece) -> Block:
    """So that an exercise and its solution are paired by their number."""
    number, _, rest = block.text.partition(" ")
    is_plain = rest and number.rstrip(".)।").isdigit() and len(piece.lines[0].pairs) < 2
    return replace(block, form=Form.BULLET, text=rest, level=1, tag=number) if is_plain else block


def _explaining(run: Run) -> Iterator[int]:
    """What stands between an answer and the next question."""
    for one, after in zip(run.questions, run.questions[1:], strict=False):
        yield from range(one.stop, after.start) if one.answers else ()


def _read_to(run: Run, quiz: Quiz) -> int:
    """Tasks that follow a quiz's questions and have no answers stay in the notes."""
    own = (one.stop for one in run.questions if quiz.key or one.answers or one.is_choice)
    return max(own, default=run.stop)


def _in_turn(run: Run, pieces: Sequence[Piece], stop: int) -> list[int]:
    """On a slide, the boxes of several answers may all come after their questions."""
    order = list(range(run.start + bool(run.title), stop))
    for page, same in groupby(run.questions, lambda one: pieces[one.start].block.page):
        *others, last = same
        boxes = range(last.told, last.stop)
        is_each = len(boxes) == len(last.answers) == len(others) + 1
        if page and is_each and not any(one.answers for one in others):
            for box, one in zip(boxes, others, strict=False):
                order.remove(box)
                order.insert(order.index(one.stop - 1) + 1, box)
    return order
