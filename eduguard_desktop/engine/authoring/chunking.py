"""Cuts a document into passages, and packs passages into chunks."""

import math
import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import batched

from eduguard_desktop.engine.authoring.classifying import leading_in, opens_exercise
from eduguard_desktop.engine.course.model import (
    DIAGRAM,
    Block,
    Chunk,
    Document,
    Form,
    Kind,
    Passage,
)
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.sentences import sentences

CHUNK_WORDS = range(180, 251)
PASSAGE_WORDS, JOINED_WORDS = 60, 75
LISTING_LINES = 40
LABEL_WORDS = 2
"""A Bangla lead-in as short as "আউটপুট," says nothing without its listing."""

_TERM = re.compile(r"[^.:।]{1,30}: ")


def chunks(document: Document, without: Container[int] = ()) -> Iterator[Chunk]:
    """Prose is packed to 180 to 250 words, breaking at a section once it can; the rest is alone.

    `without` holds the places of blocks to leave out.
    """
    packed: list[Passage] = []
    for passage in _passages(document, without):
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


def _passages(document: Document, without: Container[int]) -> Iterator[Passage]:
    """Short neighbouring pieces of prose are joined, so that each passage can be read alone."""
    held: Passage | None = None
    after_code = False
    for piece, alone in _pieces(document, without):
        is_code = piece.kind in (Kind.CODE, Kind.ERROR)
        if is_code:
            yield piece
            led_in = held and held.text.endswith(":") and held.page == piece.page and not after_code
            if held and led_in and (code := brief(piece.text)):
                held = replace(held, text=finished(held.text, code))
        elif held and not alone and _fits(held, piece):
            held = replace(held, text=f"{held.text}\n{piece.text}")
        else:
            yield from [held] if held else []
            held = piece
        after_code = is_code
    yield from [held] if held else []


def _fits(held: Passage, piece: Passage) -> bool:
    sizes = len(held.text.split()), len(piece.text.split())
    room = JOINED_WORDS if min(sizes) < 15 or held.text.endswith(":") else PASSAGE_WORDS
    alike = (held.section, held.kind, held.page) == (piece.section, piece.kind, piece.page)
    return alike and sum(sizes) <= room


def brief(listing: str) -> str:
    """A very short listing as inline code, to finish the sentence that introduces it."""
    lines = [" ".join(line.split()) for line in listing.split("\n") if line.strip()]
    short = len(lines) <= 2 and sum(map(len, lines)) <= 70 and "`" not in listing
    return ", ".join(f"`{line.removeprefix('>>> ')}`" for line in lines) if short else ""


def finished(lead_in: str, code: str) -> str:
    return f"{lead_in} {code}{'।' if has_bangla(lead_in) else '.'}"


def sections(document: Document) -> Iterator[str]:
    """For each block, the heading that it is under."""
    section = document.title
    for block in document.blocks:
        if block.form is Form.HEADING:
            section = block.text.replace("`", "")
        yield section


def _pieces(document: Document, without: Container[int]) -> Iterator[tuple[Passage, bool]]:
    """Each piece, and whether it begins something of its own: a definition or an exercise."""
    blocks = document.blocks
    for at, (block, section) in enumerate(zip(blocks, sections(document), strict=True)):
        if at in without or block.form is Form.HEADING or (block.form is Form.ROW and block.level):
            continue
        alone = bool(_TERM.match(block.text) and block.form is Form.BULLET)
        alone = alone or opens_exercise(block) or at - 1 in without
        before_code = any(after.form is Form.CODE for after in blocks[at + 1 : at + 2])
        for text in _texts(block, before_code):
            yield Passage(document.path, section, at, block.kind, text, block.page), alone


def _texts(block: Block, before_code: bool) -> list[str]:
    if block.form is Form.CODE:
        return ["\n".join(lines) for lines in batched(block.text.split("\n"), LISTING_LINES)]
    if block.tag == DIAGRAM:
        return []  # Without its arrows a label says nothing.
    if not (before_code and has_bangla(block.text)):
        return _windows(block.text)
    text = leading_in(block.text)
    is_label = len(text.split()) <= LABEL_WORDS and not re.search(r"[`।?A-Za-z]", text)
    return [] if is_label and not opens_exercise(block) else _windows(text)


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
