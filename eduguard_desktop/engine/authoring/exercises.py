"""Pairs each exercise in the notes with the solution that the notes give for it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import regex

from eduguard_desktop.engine.authoring.banks.answer_keys import is_title
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.classifying import (
    BANGLA_KEY,
    BANGLA_TASK,
    label,
    sets_exercises,
)
from eduguard_desktop.engine.authoring.quizzes import titles
from eduguard_desktop.engine.course.model import Block, Document, Form, Kind
from eduguard_desktop.engine.items import essay, wording
from eduguard_desktop.engine.items.model import Authored
from eduguard_desktop.engine.text.tokens import plain

_NUMBER = regex.compile(
    rf"(?i)(?:(?:exercise|problem|task|question|solution|answer|{BANGLA_TASK}"
    rf"|{BANGLA_KEY}|to|for|of)"
    r"\s*+){1,3}(\d++(?:\.\d++)*+)"
)


@dataclass
class _Part:
    """One exercise or one solution."""

    kind: Kind
    heading: str
    number: str = ""
    blocks: list[Block] = field(default_factory=list)


def solved(
    document: Document, worded: Mapping[Block, Block], without: Container[Block]
) -> Iterator[Placed]:
    """`worded` gives blocks' Bangla twins. What has only blocks of `without` is such a twin."""
    for at, (exercise, solution) in enumerate(_pairs(_parts(document)), 1):
        blocks, twin = [*exercise.blocks, *solution], None
        if all(block in without for block in blocks):
            continue
        if all(block in worded for block in blocks):
            made = essay.make(*(_text([worded[b] for b in s]) for s in (exercise.blocks, solution)))
            twin = Placed(document.path, f"exercise-{at}", Authored(*made))
        made = essay.make(_text(exercise.blocks), _text(solution))
        yield Placed(document.path, f"exercise-{at}", Authored(*made, topic=exercise.heading), twin)


def _parts(document: Document) -> list[_Part]:
    """Under a heading such as "Exercises", and in its solutions, each numbered entry is a part."""
    parts, listed = [_Part(Kind.PROSE, document.title)], False
    for block in document.blocks:
        last, number = parts[-1], _number(block)
        kind = block.kind if block.kind in (Kind.EXERCISE, Kind.SOLUTION) else Kind.PROSE
        if block.form is Form.HEADING:
            parts.append(_Part(kind, block.text.replace("`", ""), number))
            continue
        if kind is not Kind.PROSE and block.form is Form.PARAGRAPH and _is_title(block, kind):
            parts.append(_Part(kind, block.text))
            continue
        if kind is Kind.EXERCISE:
            listed = _heads_several(last.heading) and _is_open(last)
        number = number or (_marker(block) if listed else "")
        if kind is not last.kind or number:
            parts.append(_Part(kind, last.heading, number))
        parts[-1].blocks.append(block)
    return [part for part in parts if part.blocks]


def _heads_several(title: str) -> bool:
    return sets_exercises(title) or bool(len(title) < 100 and titles.QUIZ.fullmatch(title))


def _is_title(block: Block, kind: Kind) -> bool:
    """A quiz's title, or its key's, that is typed as an ordinary line."""
    if kind is Kind.EXERCISE:
        return _heads_several(block.text)
    return (
        len(block.text.split()) < 3
        and bool(titles.PLURAL.search(block.text))
        and is_title(block.text)
    )


def _number(block: Block) -> str:
    found = block.form is not Form.CODE and _NUMBER.match(label(block))
    return found[1] if found else ""


def _marker(block: Block) -> str:
    numbered = block.form is Form.BULLET and block.level == 1 and block.tag[:1].isdigit()
    return plain(block.tag).rstrip(".)") if numbered else ""


def _is_open(part: _Part) -> bool:
    """A numbered list under "Exercise 3:" gives the steps of that one exercise."""
    return not (part.blocks and _number(part.blocks[0]))


def _pairs(parts: Sequence[_Part]) -> list[tuple[_Part, list[Block]]]:
    """A solution goes with the exercise of its number or heading, or else with the last one set."""
    pairs: list[tuple[_Part, list[Block]]] = []
    known: dict[str, list[Block]] = {}
    current: list[Block] = []
    for part in parts:
        if part.kind is Kind.EXERCISE:
            current = known[part.number or part.heading] = known[part.heading] = []
            pairs.append((part, current))
        elif part.kind is Kind.SOLUTION:
            current = known.get(part.number or part.heading, current)
            current += part.blocks
    return [(exercise, solution) for exercise, solution in pairs if solution]


def _text(blocks: Sequence[Block]) -> str:
    return "\n".join(map(_line, blocks))


def _line(block: Block) -> str:
    if block.form is Form.CODE:
        return wording.fenced(block.text)
    return f"{block.tag} {block.text}" if block.form is Form.BULLET else block.text
