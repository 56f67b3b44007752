"""Cuts a document into passages, and packs passages into chunks."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import batched

from eduguard_desktop.engine.course.model import Block, Chunk, Document, Form, Kind, Passage
from eduguard_desktop.engine.text.sentences import sentences

CHUNK_WORDS = range(180, 251)
PASSAGE_WORDS, JOINED_WORDS = 60, 75
LISTING_LINES = 40

_TASK = r"exercises?|problems?|assignments?|homework|tasks?|quiz|questions?|অনুশীলনী?"
_KEY = r"(?:model )?(?:solutions?|answers?)(?: keys?)?|সমাধান|উত্তর"
_NUMBERED = r"(?:\s+(?:to|for|of)\b.*|\s*[\d.]*\s*(?:[:.].*)?)"
_SOLUTION_HEADING = re.compile(rf"(?:(?:{_TASK})[\s\d.:]*)?(?:{_KEY}){_NUMBERED}", re.I)
_EXERCISE_HEADING = re.compile(rf"(?:[\d.]+\s*)?(?:practice )?(?:{_TASK}){_NUMBERED}", re.I)
_SOLUTION_START = re.compile(rf"(?:{_KEY})\s*[\d.]*\s*:", re.I)
_EXERCISE_START = re.compile(rf"(?:{_TASK})\s*\d[\d.]*\s*[:.)]", re.I)
_TERM = re.compile(r"[^.:]{1,30}: ")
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
    for passage in _passages(document):
        if passage.kind is not Kind.PROSE:
            yield Chunk((passage,))
            continue
        words = sum(len(p.text.split()) for p in packed)
        full = words + len(passage.text.split()) >= CHUNK_WORDS.stop
        if packed and (full or (words in CHUNK_WORDS and passage.section != packed[-1].section)):
            yield Chunk(tuple(packed))
            packed = []
        packed.append(passage)
    if packed:
        yield Chunk(tuple(packed))


def _passages(document: Document) -> Iterator[Passage]:
    """Short neighbouring pieces of prose are joined, so that each passage can be read alone."""
    held: Passage | None = None
    for piece, alone in _pieces(document):
        if piece.kind in (Kind.CODE, Kind.ERROR):
            yield piece
            if held and held.text.endswith(":") and (brief := _brief(piece.text)):
                held = replace(held, text=f"{held.text} {brief}.")
        elif held and not alone and _fits(held, piece):
            held = replace(held, text=f"{held.text}\n{piece.text}")
        else:
            yield from [held] if held else []
            held = piece
    yield from [held] if held else []


def _fits(held: Passage, piece: Passage) -> bool:
    sizes = len(held.text.split()), len(piece.text.split())
    room = JOINED_WORDS if min(sizes) < 15 or held.text.endswith(":") else PASSAGE_WORDS
    return (held.section, held.kind) == (piece.section, piece.kind) and sum(sizes) <= room


def _brief(listing: str) -> str:
    """A very short listing as inline code, to finish the sentence that introduces it."""
    lines = [" ".join(line.split()) for line in listing.split("\n") if line.strip()]
    short = len(lines) <= 2 and sum(map(len, lines)) <= 70 and "`" not in listing
    return ", ".join(f"`{line.removeprefix('>>> ')}`" for line in lines) if short else ""


def _pieces(document: Document) -> Iterator[tuple[Passage, bool]]:
    """Each piece, and whether it begins something of its own: a definition or an exercise."""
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
        alone = bool(_TERM.match(block.text) and block.form is Form.BULLET)
        alone = alone or bool(_EXERCISE_START.match(block.text))
        for text in texts:
            yield Passage(document.path, section, at, block.kind, text), alone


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
