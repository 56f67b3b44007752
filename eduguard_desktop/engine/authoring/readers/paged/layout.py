"""Puts a page's frames in reading order, and turns frames into blocks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

import regex

from eduguard_desktop.engine.authoring.banks import lettered, lines
from eduguard_desktop.engine.authoring.readers import tables
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.authoring.readers.paged import listings, runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame, Paragraph
from eduguard_desktop.engine.course.model import DIAGRAM, Block, Form
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.bangla.script import has_bangla

TITLE_WORDS = 14
LABEL_WORDS, DIAGRAM_LABELS = 4, 3
MAX_ORDERED = 80
"""Frames on one page. More are left in the order that they are drawn in."""

_SAYS_SOMETHING = regex.compile(r"[\p{L}\p{N}]")
_STATEMENT = regex.compile(r"\w: \S|^(?:\w+ ){3}\w")
_UNSTOPPED = regex.compile(r"""[\w`)"'”’%](?<![.?!:।ঃ]["'”’)]*|(?:://|www\.|@)\S*)$""")


def ordered(frames: Sequence[Frame]) -> list[Frame]:
    """As they are drawn, except that each waits for those above it and to its left."""
    if len(frames) > MAX_ORDERED:
        return list(frames)
    waiting = {
        at: {other for other, one in enumerate(frames) if _precedes(one.box, frame.box)}
        for at, frame in enumerate(frames)
    }
    order = []
    while waiting:
        free = (at for at, before in waiting.items() if before.isdisjoint(waiting))
        at = next(free, min(waiting))
        order.append(frames[at])
        del waiting[at]
    return order


def _precedes(one: Box, other: Box) -> bool:
    if one.shares_columns(other):
        return one.top < other.top and one.bottom <= (other.top + other.bottom) / 2
    return one.left < other.left and one.shares_rows(other)


def slide(frames: Sequence[Frame], is_first: bool, has_picture: bool) -> list[Frame]:
    """Its title, its text, a diagram's labels, and then what the audience does not see."""
    frames = [frame for frame in frames if _SAYS_SOMETHING.search(frame.text)]
    shown = [frame for frame in frames if not frame.aside]
    title = next((frame for frame in shown if frame.is_title), None) or _title(shown)
    body = [_label(frame) for frame in shown if frame is not title]
    if sum(map(_is_label, body)) >= DIAGRAM_LABELS:
        labels = [frame for frame in body if _is_label(frame)]
        body = ordered([frame for frame in body if not _is_label(frame)])
        for one in (one for frame in labels for one in frame.paragraphs):
            one.in_diagram = bool(body) and not _STATEMENT.search(runs.code(one.runs))
        body += labels
    else:
        body = ordered(body)
    if title:
        opens_part = is_first or not (body or has_picture)
        heading = replace(_as_one(title), heading=1 if opens_part else 2)
        body.insert(0, replace(title, paragraphs=[heading]))
    return [*body, *(frame for frame in frames if frame.aside)]


def _title(frames: Sequence[Frame]) -> Frame | None:
    """The topmost frame, if it is a few words and nothing that says more is in larger type."""
    top = min(frames, key=lambda frame: frame.box.top, default=None)
    if not top or not top.paragraphs or len(top.text.split()) > TITLE_WORDS:
        return None
    first = top.paragraphs[0]
    rest = [frame for frame in frames if frame is not top and len(frame.text.split()) > 2]
    others = [one.size for frame in rest for one in frame.paragraphs]
    largest = max(others, default=0)
    if len(top.paragraphs) > 1 and (len(top.paragraphs) > 2 or first.size < largest * 1.1):
        return None
    is_plain = not (first.marker == "•" or any(listings.listed(top.paragraphs)))
    is_sentence = top.text.rstrip().endswith((".", "।", ":")) and not top.text.endswith("...")
    least = largest * 1.1 if is_sentence else largest * 0.97
    return top if is_plain and first.size >= least and (others or not is_sentence) else None


def _is_label(frame: Frame) -> bool:
    is_short = len(frame.text.split()) <= LABEL_WORDS and 0 < len(frame.paragraphs) <= 2
    is_marked = any(one.marker for one in frame.paragraphs)
    return is_short and not is_marked and not _is_in_quiz(runs.prose(_as_one(frame).runs))


def _is_in_quiz(text: str) -> bool:
    """An answer or an option belongs to the question above it, and takes no full stop."""
    line = lines.labelled(text or " ")
    return line.role is lines.Role.ANSWER or line.place is not None


def _label(frame: Frame) -> Frame:
    """A label is read as one line, however it is broken."""
    is_prose = _is_label(frame) and not listings.listed(frame.paragraphs)[-1]
    return replace(frame, paragraphs=[_as_one(frame)]) if is_prose else frame


def _as_one(frame: Frame) -> Paragraph:
    words = [run for one in frame.paragraphs for run in (runs.SPACE, *one.runs)]
    return replace(frame.paragraphs[0], runs=words[1:])


def reading(frames: Iterable[Frame], gaps: Iterable[str], is_deck: bool) -> Reading:
    blocks: list[Block] = []
    asides: dict[int, Aside] = {}
    for frame in frames:
        for block in _blocks(frame):
            if block.text.strip():
                if frame.aside:
                    asides[len(blocks)] = frame.aside
                blocks.append(block)
    done = (_stopped(block) if is_deck else block for block in _repaired(blocks))
    return Reading(tuple(done), asides, tuple(gaps))


def _stopped(block: Block) -> Block:
    """A slide's sentences have no full stops, and would run into each other when quoted."""
    is_point = block.form is Form.BULLET and not block.tag.strip("(")[0].isalpha()
    least = 2 if is_point else LABEL_WORDS + 1 if block.form is Form.PARAGRAPH else math.inf
    if len(block.text.split()) < least or not _UNSTOPPED.search(block.text[-80:]):
        return block
    if _is_in_quiz(block.text) or lettered.parted([block.text]).options:
        return block
    return replace(block, text=block.text + ("।" if has_bangla(block.text) else "."))


def _repaired(blocks: Sequence[Block]) -> Iterator[Block]:
    """Bijoy that no font gave away is told by its words, which takes more than one block's."""
    texts = [text for one in blocks if one.form is not Form.CODE for text in (one.text, *one.cells)]
    done = iter(bijoy.repaired_together(texts))
    for one in blocks:
        if one.form is Form.CODE:
            yield one
        else:
            yield replace(one, text=next(done), cells=tuple(islice(done, len(one.cells))))


def _blocks(frame: Frame) -> Iterator[Block]:
    yield from tables.rows(frame.cells, frame.page)
    pairs = zip(frame.paragraphs, listings.listed(frame.paragraphs), strict=True)
    for is_code, alike in groupby(pairs, lambda pair: pair[1]):
        paragraphs = [paragraph for paragraph, _ in alike]
        if is_code:
            yield Block(Form.CODE, listings.text(paragraphs), page=paragraphs[0].page)
        else:
            yield from map(_block, paragraphs)


def _block(one: Paragraph) -> Block:
    text = runs.prose(one.runs)
    if one.heading:
        number = one.marker.strip("•")
        return Block(Form.HEADING, f"{number} {text}".strip(), level=one.heading, page=one.page)
    if one.marker:
        return Block(Form.BULLET, text, level=one.level or 1, tag=one.marker, page=one.page)
    return Block(Form.PARAGRAPH, text, tag=DIAGRAM * one.in_diagram, page=one.page)
