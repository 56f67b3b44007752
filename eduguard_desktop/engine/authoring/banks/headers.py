"""The names that teachers give to a bank's columns and types of question."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby, takewhile, zip_longest

import regex

from eduguard_desktop.engine.authoring.banks import header_words, picking
from eduguard_desktop.engine.authoring.banks.drafts import Type
from eduguard_desktop.engine.authoring.banks.header_words import Word
from eduguard_desktop.engine.items import wording
from eduguard_desktop.translation import language, tr
from eduguard_desktop.values import Language


class Column(Enum):
    QUESTION = auto()
    PASSAGE = auto()
    CODE = auto()
    OPTION = auto()
    OPTIONS = auto()
    WRONG = auto()
    ANSWER = auto()
    TOLERANCE = auto()
    TYPE = auto()
    NAME = auto()
    ID = auto()
    TOPIC = auto()
    HINT = auto()
    EXPLANATION = auto()
    SERIAL = auto()
    LEARNER = auto()
    EXAMPLE = auto()
    UNKNOWN = auto()
    """One of those that stand where options would, in a table with none."""


CONTENT = (Column.QUESTION, Column.OPTION, Column.OPTIONS, Column.WRONG, Column.ANSWER)

# The first two names of each are the template's, in English and in Bangla.
_COLUMNS = {
    Column.QUESTION: "Question, প্রশ্ন, question text, q, ques, stem, prompt, statement, mcq, "
    "question statement, problem, প্রশ্নসমূহ, প্রশ্নাবলি, প্রশ্নাবলী, প্রশ্নের বিবরণ",
    Column.PASSAGE: "Passage, উদ্দীপক, stimulus",
    Column.CODE: "Listing, কোড, code snippet, snippet, program, code",
    Column.OPTIONS: "Options, অপশন, choice, alternative, বিকল্প, বিকল্পসমূহ, অপশনসমূহ",
    Column.WRONG: "Wrong answer, ভুল উত্তর, wrong, incorrect, incorrect answer, distractor",
    Column.ANSWER: "Answer, উত্তর, ans, correct, correct answer, correct ans, correct option, key, "
    "right answer, right option, answer key, correct choice, model answer, সঠিক উত্তর, সঠিক, উঃ, "
    "সঠিক অপশন, সঠিক বিকল্প, উত্তরমালা, answer letter, correct letter, answer text",
    Column.TOLERANCE: "Tolerance, সহনসীমা, margin, error margin",
    Column.TYPE: "Type, ধরন, question type, qtype, kind, ধরণ, প্রশ্নের ধরন, প্রশ্নের ধরণ, প্রকার",
    Column.NAME: "Name, নাম, question name, title, question title, শিরোনাম, প্রশ্নের নাম",
    Column.ID: "ID, আইডি, question id, qid",
    Column.TOPIC: "Topic, বিষয়, category, chapter, section, unit, lesson, অধ্যায়, টপিক, পাঠ",
    Column.HINT: "Hint, ইঙ্গিত, clue, সংকেত, হিন্ট",
    Column.EXPLANATION: "Explanation, ব্যাখ্যা, feedback, solution, reason, rationale, সমাধান, "
    "general feedback, answer explanation",
    Column.SERIAL: "No, নং, sl, sl no, sn, serial, serial no, number, q no, question no, "
    "question number, ক্রমিক, ক্রমিক নং, ক্রম, প্রশ্ন নং, নম্বর, প্রশ্ন নম্বর",
    Column.LEARNER: "Roll, রোল, roll no, student, student name, student id, learner, শিক্ষার্থী",
    Column.EXAMPLE: "Examples only, শুধু উদাহরণ",
}
_TYPES = {
    Type.CHOICE: "Choice, বহুনির্বাচনি, mcq, mc, multiple choice, multichoice, single, single choice, "
    "বহুনির্বাচনী, নৈর্ব্যক্তিক, এমসিকিউ, বহুপদী, বহুপদী সমাপ্তিসূচক",
    Type.MULTI_SELECT: "Multi-select, একাধিক উত্তর, multi, multiple select, multiple answer, msq, "
    "multiple response, checkbox",
    Type.TRUE_FALSE: "True/false, সত্য/মিথ্যা, tf, true or false, boolean, সত্য বা মিথ্যা",
    Type.SHORT: "Short answer, সংক্ষিপ্ত উত্তর, short, sa, text, সংক্ষিপ্ত, এক কথায় উত্তর, এক কথায়",
    Type.NUMERIC: "Numeric, সংখ্যা, numerical, number, num, সাংখ্যিক, গাণিতিক",
    Type.ESSAY: "Essay, রচনামূলক, long answer, long, descriptive, written, বর্ণনামূলক, সৃজনশীল",
    Type.MATCHING: "Matching, মিলকরণ, match, classification, classify, মিল, শ্রেণিবিন্যাস",
    Type.ORDERING: "Ordering, সাজানো, order, sequence, arrange, ক্রম, ক্রমানুসারে সাজানো",
    Type.GAPS: "Gaps, শূন্যস্থান পূরণ, fill in the blank, fill in the gap, fill in, blank, cloze, "
    "fib, শূন্যস্থান",
}
_ODD_OPTION = regex.compile(rf"{picking.OPTION_WORD}(?:\d++|\w)")
_WAYS = {Word.NUMBER: picking.NUMBER, Word.LETTER: "A", Word.TEXT: picking.TEXT}
_OPTION = regex.compile(
    rf"(?:{picking.OPTION_WORD}|answer|ans|উত্তর)?(?P<letter>[a-hক-চ])(?:{picking.OPTION_WORD})?"
    rf"|(?:{picking.OPTION_WORD}|answer|ans|উত্তর|o)?(?P<number>[1-9])"
)


@dataclass(frozen=True)
class Header:
    places: tuple[tuple[Column, int], ...]
    """Each known column with its place. Options are in the order of their letters."""
    width: int
    is_closed: bool
    """Whether the row ends with its last name, as the rows below it then should."""
    way: str = ""
    """Of answering, if it names one, as "Correct Option No" does."""
    fault: str = ""
    """Why no row under it can be read."""

    def has(self, column: Column) -> bool:
        return any(known is column for known, _ in self.places)


def _key(name: str) -> str:
    return regex.sub(r"[^\p{L}\p{M}\d]", "", wording.folded(name)).removesuffix("s")


_COLUMN_NAMED = {_key(n): column for column, names in _COLUMNS.items() for n in names.split(",")}
_TYPE_NAMED = {_key(name): kind for kind, names in _TYPES.items() for name in names.split(",")}


def title(named: Column | Type) -> str:
    """In the language in use."""
    names = _COLUMNS[named] if isinstance(named, Column) else _TYPES[named]
    return names.split(", ")[language() is Language.BANGLA]


def type_named(written: str) -> Type | None:
    return next((_TYPE_NAMED[k] for k in map(_key, _readings(written)) if k in _TYPE_NAMED), None)


def column_named(written: str) -> Column | None:
    return _named(written)[0]


def of(cells: Sequence[str]) -> Header | None:
    """`None` unless they name a question and its answer or its options."""
    named = [_named(cell) for cell in cells]
    if all(column is not Column.QUESTION for column, _ in named):
        titles = [at for at, (column, _) in enumerate(named) if column is Column.NAME]
        asked = [at for at in titles if Word.QUESTION in header_words.read(cells[at])[0]]
        if not asked:
            return None
        named[asked[0]] = Column.QUESTION, 0
    places = [(column, at) for at, (column, _) in enumerate(named) if column]
    columns = [column for column, _ in places]
    options = {named[at][1]: at for column, at in places if column is Column.OPTION}
    lettered = sum(not cells[at].isdigit() for at in options.values()) > 1
    lettered = lettered and "q" not in map(_key, cells)  # A truth table is headed A, B and Q.
    asks = Column.ANSWER in columns or Column.OPTIONS in columns or lettered
    if not asks or Column.LEARNER in columns or Column.EXAMPLE in columns:
        return None
    places = [place for place in places if place[0] is not Column.OPTION]
    places += [(Column.OPTION, options.get(at, -1)) for at in range(max(options, default=-1) + 1)]
    places += _unnamed(cells, places)
    said = {w for c, at in places if c is Column.ANSWER for w in header_words.read(cells[at])[0]}
    ways = [way for word, way in _WAYS.items() if word in said]
    way = ways[0] if len(ways) == 1 else ""
    return Header(tuple(places), len(cells), bool(cells[-1]), way, _fault(cells, columns))


def _fault(cells: Sequence[str], columns: Sequence[Column]) -> str:
    order = [c for c, _ in groupby(c for c in columns if c in (Column.QUESTION, Column.ANSWER))]
    if len(order) > 3:
        return tr("it holds two questions side by side, so give each a row")
    if any(not column_named(cell) and _ODD_OPTION.fullmatch(_key(cell)) for cell in cells):
        return tr("the cells after it may be its options, so head them A, B, C and D")
    return ""


def of_two(upper: Sequence[str], lower: Sequence[str]) -> Header | None:
    """Of two rows, the lower of which letters the options under one merged title."""
    if not any(column_named(cell) in (Column.QUESTION, Column.NAME) for cell in upper):
        return None
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    own = [_named(below) for above, below in pairs if below and below != above]
    places = [place for column, place in own if column is Column.OPTION]
    if len(places) < 2 or not all(column for column, _ in own) or len(set(places)) < len(places):
        return None
    return of([below or above for above, below in pairs])


def _unnamed(cells: Sequence[str], known: Sequence[tuple[Column, int]]) -> list[tuple[Column, int]]:
    """The columns that the header does not name, and whose places say what they may be."""

    def after(start: int) -> list[int]:
        places = range(start + 1, min(len(cells), start + picking.LETTERS))
        return list(takewhile(lambda at: not column_named(cells[at]), places))

    last = dict(known)
    found = [(Column.SERIAL, 0)] if not (cells[0] or Column.SERIAL in last) else []
    if Column.OPTIONS in last:
        blank = takewhile(lambda at: not cells[at], after(last[Column.OPTIONS]))
        found += [(Column.OPTIONS, at) for at in blank]
    elif not last.keys() & {Column.OPTION, Column.WRONG}:
        found += [(Column.UNKNOWN, at) for at in after(last[Column.QUESTION])]
    return found


def _readings(written: str) -> list[str]:
    """Whole, and in the parts of "Answer (A-D)" or "Question / প্রশ্ন"."""
    return [written, *regex.split(r"[(/\n]", written)[:2]] if len(written) <= 60 else []


@lru_cache(maxsize=1024)
def _named(written: str) -> tuple[Column | None, int]:
    """With its place among the options, if it is one."""
    for at, key in enumerate(map(_key, _readings(written))):
        if at < 2 and (found := _OPTION.fullmatch(key)):
            place = picking.PLACES[found["letter"]] if found["letter"] else int(found["number"]) - 1
            return Column.OPTION, place
        column = _COLUMN_NAMED.get(key)
        counted = _COLUMN_NAMED.get(key.rstrip("0123456789"))
        if column or counted in (Column.HINT, Column.WRONG):
            return column or counted, 0
        if (worded := _by_words(_readings(written)[at]))[0] and (at < 2 or not worded[1]):
            return worded
    return None, 0


def _by_words(written: str) -> tuple[Column | None, int]:
    words, place = header_words.read(written)
    if place is not None:
        is_option = words and words - {Word.TEXT, Word.NUMBER} <= {Word.OPTION, Word.ANSWER}
        return (Column.OPTION, place) if is_option else (None, 0)
    if Word.EXPLANATION in words:
        return Column.EXPLANATION, 0
    if Word.RIGHT in words or (Word.ANSWER in words and not words & {Word.OPTION, Word.QUESTION}):
        return Column.ANSWER, 0
    if Word.OPTION in words:
        return (None if words & {Word.NUMBER, Word.LETTER} else Column.OPTIONS), 0
    if Word.NUMBER in words and Word.ANSWER not in words:
        return Column.SERIAL, 0
    if Word.QUESTION in words and Word.ANSWER not in words:
        return (Column.NAME if Word.TITLE in words else Column.QUESTION), 0
    return None, 0
