"""Cuts a document into passages, and packs passages into chunks."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import batched, groupby

from eduguard_desktop.engine.course.model import Block, Chunk, Document, Form, Kind, Passage
from eduguard_desktop.engine.text.sentences import sentences

CHUNK_WORDS = range(180, 251)
PASSAGE_WORDS = 55
LISTING_LINES = 40

_TASK = r"exercises?|problems?|assignments?|homework|tasks?|quiz|questions?|অনুশীলনী?"
_KEY = r"(?:model )?(?:solutions?|answers?)(?: keys?)?|সমাধান|উত্তর"
_NUMBERED = r"(?:\s+(?:to|for|of)\b.*|\s*[\d.]*\s*(?:[:.].*)?)"
_SOLUTION_HEADING = re.compile(rf"(?:(?:{_TASK})[\s\d.:]*)?(?:{_KEY}){_NUMBERED}", re.I)
_EXERCISE_HEADING = re.compile(rf"(?:[\d.]+\s*)?(?:practice )?(?:{_TASK}){_NUMBERED}", re.I)
_SOLUTION_START = re.compile(rf"(?:{_KEY})\s*[\d.]*\s*:", re.I)
_EXERCISE_START = re.compile(rf"(?:{_TASK})\s*\d[\d.]*\s*[:.)]", re.I)
_ERROR = re.compile(r"^\w*(?:Error|Exception)\b|\b(?:error|warning): |^Traceback", re.M)


def classify(blocks: Iterable[Block]) -> Iterator[Block]:
    """Mark exercises and solutions by their headings and opening words, and listings by content."""
    headings: list[tuple[int, Kind]] = []
    opened, waiting, asked = Kind.PROSE, False, False
    for block in blocks:
        if block.form is Form.HEADING:
            headings = [h for h in headings if h[0] < block.level]
            headings.append((block.level, _heading_kind(block.text)))
            opened = Kind.PROSE
        elif block.form is not Form.CODE and _EXERCISE_START.match(block.text):
            opened = Kind.EXERCISE
        elif block.form is not Form.CODE and asked and _SOLUTION_START.match(block.text):
            opened = Kind.SOLUTION
        elif block.form is Form.PARAGRAPH and opened is Kind.EXERCISE and not waiting:
            opened = Kind.PROSE  # An exercise set in the middle of a lesson is over.
        waiting = block.text.endswith(":")
        kinds = {block.kind, opened, *(kind for _, kind in headings)}
        kind = next((k for k in (Kind.SOLUTION, Kind.EXERCISE) if k in kinds), Kind.PROSE)
        asked = asked or kind is Kind.EXERCISE
        if kind is Kind.PROSE and block.form is Form.CODE:
            kind = Kind.ERROR if _ERROR.search(block.text) else Kind.CODE
        yield replace(block, kind=kind)


def _heading_kind(title: str) -> Kind:
    if _SOLUTION_HEADING.fullmatch(title):
        return Kind.SOLUTION
    return Kind.EXERCISE if _EXERCISE_HEADING.fullmatch(title) else Kind.PROSE


def chunks(document: Document) -> Iterator[Chunk]:
    """Prose is packed to 180 to 250 words, breaking at a section once it can; the rest is alone."""
    packed: list[Passage] = []
    for _, group in groupby(_passages(document), lambda p: (p.block, p.kind)):
        passages = tuple(group)
        if passages[0].kind is not Kind.PROSE:
            yield Chunk(passages)
            continue
        for passage in passages:
            words = sum(len(p.text.split()) for p in packed)
            full = words + len(passage.text.split()) >= CHUNK_WORDS.stop
            if packed and (full or (words in CHUNK_WORDS and passage.section != packed[-1].section)):
                yield Chunk(tuple(packed))
                packed = []
            packed.append(passage)
    if packed:
        yield Chunk(tuple(packed))


def _passages(document: Document) -> Iterator[Passage]:
    section = document.title
    for at, block in enumerate(document.blocks):
        if block.form is Form.HEADING:
            section = block.text.replace("`", "")
            continue
        if block.form is Form.CODE:
            texts = ["\n".join(lines) for lines in batched(block.text.split("\n"), LISTING_LINES)]
        elif block.form is Form.ROW and block.level:
            continue
        else:
            texts = _windows(block.text)
        yield from (Passage(document.path, section, at, block.kind, text) for text in texts)


def _windows(paragraph: str) -> list[str]:
    """Runs of whole sentences, of even length and about `PASSAGE_WORDS` at the most."""
    pieces = [w for s in sentences(paragraph) for w in batched(s.split(), 70)]
    total = sum(map(len, pieces))
    share = total / math.ceil(total / PASSAGE_WORDS)
    windows: list[list[str]] = [[]]
    for words in pieces:
        if windows[-1] and len(windows[-1]) + len(words) / 2 > share:
            windows.append([])
        windows[-1] += words
    return [" ".join(window) for window in windows]
