"""Tells a lesson from what stands round a question paper, and reads one typed as plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

import regex

from eduguard_desktop.engine.authoring.banks import lines, listings
from eduguard_desktop.engine.authoring.quizzes import cues, finding
from eduguard_desktop.engine.authoring.readers import kinds
from eduguard_desktop.engine.authoring.readers.model import Reading
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.text.code import looks_like_code
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import clean

SENTENCE_WORDS = 4

_PAPER = regex.compile(r"(?i)\b(?:(?:full|total) marks|marks ?[:–-] ?\d)|পূর্ণ ?মান")
_PASSAGE = regex.compile(r"(?i)(?:read|study) the (?:following|passage|stem)|.{0,20}?উদ্দীপক")
_INSTRUCTS = regex.compile(
    clean(
        r"(?i)\b(?:answers?|questions?|marks|minutes|hours?|exam\w*|pens?|pencils?|tick|circle"
        r"|calculators?|phones?|candidates?|invigilators?|luck|paper|roll|options?|quiz"
        r"|school|college|teacher|class \w+|prepared by)\b|\bN\.? ?B\b"
        r"|^(?:do not|don't|read|name)\b"
        r"|উত্তর|প্রশ্ন|মিনিট|ঘণ্টা|পরীক্ষ|কলম|বৃত্ত|ক্যালকুলেটর|দ্রষ্টব্য|টিক |রোল|বিদ্যালয়|কলেজ|শ্রেণি|উদ্দীপক"
    )
)


def taught(blocks: Sequence[Block]) -> int:
    """Its statements that are not a paper's instructions. Listings, tables and lists count too."""
    own = list(takewhile(lambda b: b.form is Form.CODE or not _PASSAGE.match(b.text), blocks))
    prose = (block for block in own if block.form in (Form.PARAGRAPH, Form.BULLET))
    stated = sum(_states(one, block) for block in prose for one in sentences(block.text))
    points = [b.form for b in own if b.form is Form.CODE or not _INSTRUCTS.search(b.text)]
    listed = points.count(Form.BULLET) // 3 + points.count(Form.ROW) // (2 if stated else 4)
    return stated + listed + points.count(Form.CODE)


def _states(sentence: str, block: Block) -> bool:
    is_whole = sentence.endswith((*".।:ঃ",)) or block.form is Form.BULLET
    is_long = len(sentence.split()) >= SENTENCE_WORDS
    return is_whole and is_long and not _INSTRUCTS.search(sentence)


def is_paper(blocks: Sequence[Block]) -> bool:
    return any(_PAPER.search(block.text) for block in blocks[:12])


def typed(text: str) -> Reading:
    """As notes are read, except that a quiz's lines are not run together."""
    written = text.split("\n")
    found = cues.pieces([Block(Form.PARAGRAPH, line) for line in written])
    spans = [
        span
        for quiz in finding.quizzes(found)
        for span in (*(range(run.start, run.stop) for run in quiz.runs), quiz.key)
        if span
    ]
    asked = {
        at
        for span in spans
        for at in range(found[span.start].places.start, found[span.stop - 1].places.stop)
    }
    blocks: list[Block] = []
    gaps: list[str] = []
    for is_quiz, run in groupby(enumerate(written), lambda entry: entry[0] in asked):
        stretch = "\n".join(line for _, line in run)
        if is_quiz:
            blocks += _by_line(stretch)
            continue
        reading = kinds.typed(stretch, ".txt")
        blocks += [_lowered(block) for block in reading.blocks] if blocks else reading.blocks
        gaps += reading.gaps
    return Reading(tuple(blocks), gaps=tuple(dict.fromkeys(gaps)))


def _lowered(block: Block) -> Block:
    return replace(block, level=2) if block.form is Form.HEADING else block


def _by_line(text: str) -> Iterator[Block]:
    for at, stretch in enumerate(listings.FENCED.split(text)):
        if at % 2:
            yield Block(Form.CODE, stretch.strip("\n"))
            continue
        filled = (line.rstrip() for line in stretch.expandtabs(4).split("\n") if line.strip())
        for is_code, run in groupby(filled, _is_code):
            if is_code:
                yield Block(Form.CODE, "\n".join(run))
            else:
                yield from (Block(Form.PARAGRAPH, line.strip()) for line in run)


def _is_code(line: str) -> bool:
    read = lines.labelled(line.strip())
    return read.role is lines.Role.TEXT and read.place is None and looks_like_code(line)
