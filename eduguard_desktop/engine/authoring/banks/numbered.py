"""Reads a bank typed as a document: numbered questions, with answer lines or an answer table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import regex

from eduguard_desktop.engine.authoring.banks import (
    columns,
    drafts,
    key_lines,
    keying,
    lettered,
    listings,
    markings,
    picking,
    questions,
)
from eduguard_desktop.engine.authoring.banks.drafts import Draft
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.authoring.banks.model import Entry, category_of, refused
from eduguard_desktop.engine.authoring.banks.questions import Found, Part
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.authoring.quizzes import titles
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items import short, wording
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.translation import tr

PREAMBLE = 800
"""Characters besides questions that any bank may have, such as a school's name and instructions."""
_OWN = 1000
"""Characters of one question's stem, or of what follows it, beyond which it is a lesson."""

_STAR = regex.compile(r"(?<![\s*]|^\(?\w[.)।]) ?\*$")
_DOTTED = regex.compile(r"\A\d{1,2}\.\d{1,3}[.)]? (?=[\p{Lu}\p{Bengali}])")
_REFERS = regex.compile(
    r"(?i)\bthe (?:above \w|\w++ above\b)|\b(?:shown|given) above\b"
    r"|উপরের|ওপরের|উপর্যুক্ত|উপরোক্ত|উদ্দীপক"
)
_MARKS = regex.compile(
    r"(?i)\s*+[\[(](?:\d{1,2} ?(?:marks?|নম্বর)|(?:marks?|মান)[: -]++\d{1,2})[\])]$"
)


def read(blocks: Sequence[Block]) -> list[Entry] | None:
    """`None` if the document is notes."""
    parts = _parts(blocks)
    return list(entries(parts)) if _is_bank(parts) else None


def typed(text: str) -> list[Entry] | None:
    """The same for a plain text file, line by line. `None` too if its questions have no numbers."""
    pieces = enumerate(listings.FENCED.split(text))
    parts = _parts([Block(Form.CODE if at % 2 else Form.PARAGRAPH, s) for at, s in pieces])
    numbers = [part.number is not None for part in parts if isinstance(part, Found)]
    return list(entries(parts)) if 2 * sum(numbers) > len(numbers) and _is_bank(parts) else None


def quiz(blocks: Sequence[Block], *, is_sure: bool) -> list[Part] | None:
    """For `entries`, a quiz cut from a lesson. Unless `is_sure`, `None` if it cannot be marked."""
    parts = _parts(blocks)
    for one in (part for part in parts if isinstance(part, Found)):
        stem = lettered.parted([line.text for line in one.body]).stem
        if len(stem) == 1 and not one.shared and _REFERS.search(stem[0]):
            one.doubt = tr("it is not clear whether the text above its number is part of it")
    is_read = any(isinstance(part, Found) for part in parts)
    return markings.revealed(parts) if (is_sure and is_read) or _is_bank(parts) else None


def lacks_answers(blocks: Sequence[Block]) -> bool:
    """Whether it has questions, and no answer line or key."""
    parts = _parts(blocks)
    found = [part for part in parts if isinstance(part, Found)]
    keyed = any(isinstance(part, Line) and part.role is Role.KEY for part in parts)
    return bool(found) and not keyed and not any(any(one.answers) or one.tail for one in found)


def _parts(blocks: Sequence[Block]) -> list[Part]:
    parts = _without_instructions(questions.gathered(key_lines.of(list(map(_unlettered, blocks)))))
    parts = [one for part in parts for one in _blanks(part)]
    keying.apply(parts)
    _unstar([part for part in parts if isinstance(part, Found)])
    return parts


def _unlettered(block: Block) -> Block:
    label = block.form is not Form.CODE and titles.LETTERED.match(block.text)
    return Block(Form.HEADING, block.text[label.end() :], level=1) if label else block


def _blanks(part: Part) -> list[Part]:
    """Lettered sentences with blanks, whose answers have the same letters, are a question each."""
    if not (isinstance(part, Found) and part.answers):
        return [part]
    if sum(bool(wording.BLANK.search(line.text)) for line in part.body) < 2:
        return [part]
    asked = lettered.parted([line.text for line in part.body])
    told = lettered.parted([*part.answers, *(line.text for line in part.tail)]).texts
    if not told or len(told) != len(asked.texts) or not all(map(wording.BLANK.search, asked.texts)):
        return [part]
    above = [Line(Role.TEXT, text) for text in asked.stem]
    shared = [*part.shared, *above] if part.number else part.shared
    each = (
        replace(part, body=[Line(Role.TEXT, text)], answers=[answer], tail=[], shared=shared)
        for text, answer in zip(asked.texts, told, strict=True)
    )
    return [*(() if part.number else above), *each]


def _unstar(found: Sequence[Found]) -> None:
    """Where most questions have one starred option, the star is a tick and not part of `int *`."""
    starred = [
        [at for at, s in enumerate(q.body) if s.place is not None and _STAR.search(s.text)]
        for q in found
    ]
    if 2 * sum(len(places) == 1 for places in starred) > len(found):
        for question, places in zip(found, starred, strict=True):
            for at in places:
                question.body[at] = Line(Role.TEXT, _STAR.sub(" ✓", question.body[at].text))


def _has_options(question: Found) -> bool:
    return any(line.has_options for line in question.body)


def _without_instructions(parts: list[Part]) -> list[Part]:
    """A paper may open with numbered instructions, before a question 1 that has options."""
    found = [(at, part) for at, part in enumerate(parts) if isinstance(part, Found)]
    first = next((at for at, one in found if one.answers or _has_options(one)), 0)
    opening = [one for at, one in found if at <= first]
    asks = any(line.text.endswith("?") for one in opening[:-1] for line in one.body)
    if not opening or opening[-1].number != 1 or asks:
        return parts
    before = (s for p in parts[:first] for s in (p.body if isinstance(p, Found) else [p]))
    return [*before, *parts[first:]]


def _is_bank(parts: Sequence[Part]) -> bool:
    """Most of it is questions, and most answers could be marked. Long answers make it notes."""
    found = [part for part in parts if isinstance(part, Found)]
    rows = [part for part in parts if isinstance(part, Line) and part.role is Role.BANK]
    keyed = any(isinstance(part, Line) and part.role is Role.KEY and part.pairs for part in parts)
    answered = [one for one in found if one.answers or (keyed and one.doubt)]
    chosen = any(lettered.parted([s.text for s in one.body]).options for one in answered)
    typed = [_answer(one) for one in answered if not _has_options(one)]
    brief = sum(drafts.is_short(answer) and not picking.is_label(answer) for answer in typed)
    if not (rows or chosen or (brief > 1 and 2 * brief > len(answered))):
        return False
    if not (rows or chosen) and _opens_in_prose(found):
        return False
    inside = outside = 0
    for part in parts:
        if isinstance(part, Found):
            size = _size(part.body) + sum(map(len, part.answers))
            own = part.answers or part.doubt or _has_options(part)
            counted = min(size, _OWN) if own else 0
            inside += counted
            outside += max(size - (3 * _OWN if own else _OWN // 4), 0)
            outside += max(_size(part.tail) - _OWN, 0)
        elif part.role is Role.BANK or part.pairs:
            inside += len(part.text)
        else:
            outside += len(part.text) * (not part.heading and part.role is not Role.KEY)
    several = len(answered) + sum(len(part.grid) - 1 for part in rows) > 2
    return outside <= max(inside / 4, PREAMBLE if several else inside)


def _opens_in_prose(found: Sequence[Found]) -> bool:
    """Notes that go on to teach by question and answer, with no numbers."""
    above = [line for line in found[0].body if line.role is Role.TEXT][:-1]
    return all(one.number is None for one in found) and _size(above) > _OWN // 16


def _size(found: Sequence[Line]) -> int:
    return sum(len(line.text) for line in found)


def _answer(question: Found) -> str:
    """The first, which may be on the lines below its label."""
    below = question.tail[: _explained_at(question)]
    return next(filter(None, question.answers), "\n".join(line.text for line in below))


def _explained_at(question: Found) -> int:
    roles = [line.role for line in question.tail]
    return roles.index(Role.EXPLANATION) if Role.EXPLANATION in roles else len(roles)


def entries(parts: Sequence[Part]) -> Iterator[Entry]:
    numbers = Counter(part.number for part in parts if isinstance(part, Found))
    tables = [part for part in parts if isinstance(part, Line) and part.role is Role.BANK]
    heading, count, table = "", 0, 0
    for part in parts:
        if isinstance(part, Found):
            count += 1
            where = _where(part, count, is_alone=numbers[part.number] == 1)
            hints = partial(_hints, part)
            yield Entry(partial(_made, part), "", category_of(part.category), hints, where)
            for number in part.strays:
                stray = refused(tr("the key has its answer, but no question has that number"))
                yield Entry(stray, where=tr("question {number}", number=number))
        elif part.role is Role.BANK:
            table += 1
            yield from columns.read(part.grid, partial(_row, table * (len(tables) > 1)), heading)
        elif part.heading:
            heading = part.text


def _where(question: Found, count: int, *, is_alone: bool) -> str:
    if question.number is None:
        return tr("question {number}, counting from the top", number=count)
    if is_alone or not question.category:
        return tr("question {number}", number=question.number)
    return tr("“{heading}”, question {number}", heading=question.category, number=question.number)


def _row(table: int, row: int) -> str:
    return (
        tr("table {table}, row {row}", table=table, row=row) if table else tr("row {row}", row=row)
    )


def _hints(question: Found) -> tuple[str, ...]:
    return tuple(Rich(hint, "plain").remark() for hint in question.hints if hint)


def _made(question: Found) -> Made:
    if question.doubt:
        raise Unusable(question.doubt)
    if any(line.role in (Role.ANSWER, Role.EXPLANATION) for line in question.shared):
        raise Unusable(tr("the passage that it shares runs on into an answer"))
    found = lettered.parted([s for line in question.body for s in line.text.split("\n")])
    found.require_in_order()
    stem = [*(line.text for line in question.shared), *(_MARKS.sub("", s) for s in found.stem)]
    text, options = _DOTTED.sub("", "\n".join(stem)), found.texts
    answers, tail = [answer for answer in question.answers if answer], question.tail
    below = tail[: _explained_at(question)]
    if below and not answers:
        below = below[:1] if options else below
        answers, tail = ["\n".join(line.text for line in below)], tail[len(below) :]
    elif below and not options and not drafts.is_short(answers[0]):
        answers, tail = ["\n".join([answers[0], *(s.text for s in below)])], tail[len(below) :]
    elif below and not options and short.ShortAnswer(text).asks_for_output:
        raise Unusable(tr("it is not clear whether the lines below its answer are part of it"))
    remark = "\n".join(s.rest if s.role is Role.EXPLANATION else s.text for s in tail)
    return Draft(text, options, answers, remark, letters=found.letters).make()
