"""Reads PDF files, both those of documents and those of slides."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.authoring.readers.paged import (
    gaps,
    layout,
    margins,
    pdf_flow,
    pdf_habits,
    pdf_model,
    pdf_pages,
    pdf_prose,
    pdf_tables,
    runs,
)
from eduguard_desktop.engine.authoring.readers.paged.gaps import Cause
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame
from eduguard_desktop.engine.authoring.readers.paged.pdf_flow import Flow
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Line, Page

SLIDE_TYPE = 0.023
"""Of the page's height: the least size of a slide's usual type."""
OUTLINES = 300
"""Strokes on a page without text that are a drawing, or letters turned into outlines."""
STAMP_WORDS = 8

_STAMP = re.compile(
    r"(?i)\bscanned (?:with|by|using|via)\b|\b(?:created|made|generated) (?:with|by) .*scan"
    r"|\Bscanner\b|\badobe scan\b"
)


def read(data: bytes) -> Reading:
    pages = pdf_pages.read(data)
    pdf_habits.measure_fonts(pages)
    lines = {
        page.number: pdf_model.lines([w for w in page.words if not w.is_hidden]) for page in pages
    }
    size = pdf_habits.usual_size([line for own in lines.values() for line in own])
    is_deck = 2 * sum(p.width > p.height and size > SLIDE_TYPE * p.height for p in pages) > len(
        pages
    )
    lines = _without_running(pages, lines, size)
    causes = {
        page.number: cause for page in pages if (cause := _cause(page, lines[page.number], is_deck))
    }
    pages = [page for page in pages if page.number not in causes]
    flow = pdf_habits.flow([lines[page.number] for page in pages], is_deck)
    frames = [frame for page in pages for frame in _frames(page, lines[page.number], flow)]
    if not is_deck:
        frames = pdf_prose.joined(pdf_prose.headed(frames, size), flow)
    return gaps.checked(layout.reading(frames, gaps.sentences(causes), is_deck))


def _frames(page: Page, lines: list[Line], flow: Flow) -> Iterator[Frame]:
    ruled, words = pdf_tables.ruled(page, [word for line in lines for word in line.words])
    unruled, lines = pdf_tables.unruled(pdf_model.lines(words) if ruled else lines, page.number)
    tables = [*ruled, *unruled]
    stacks = pdf_flow.stacks(lines, tables, flow.is_deck)
    turns = {word: turn for turn, word in enumerate(page.words)}
    drawn = [(turns[stack[0].words[0]], flow.frame(stack, page.number)) for stack in stacks]
    drawn += [(next((turns[w] for w in turns if w.is_in(t.box)), 0), t) for t in tables]
    frames = [frame for _, frame in sorted(drawn, key=itemgetter(0))]
    if flow.is_deck:
        yield from layout.slide(frames, page.number == 1, bool(page.pictures))
    else:
        yield from layout.ordered(frames)
    hidden = pdf_model.lines([word for word in page.words if word.is_hidden])
    for stack in pdf_flow.stacks(hidden, [], flow.is_deck):
        frame = flow.frame(stack, page.number)
        if not _is_garbled(stack):
            yield replace(frame, aside=Aside.HIDDEN_TEXT)


def _without_running(
    pages: Sequence[Page], lines: dict[int, list[Line]], size: float
) -> dict[int, list[Line]]:
    edges = {
        line: margins.Edge(page.number, line.base / page.height, line.text)
        for page in pages
        for line in _outermost(lines[page.number])
        if line.size <= 1.1 * size and not line.reads_as_code
    }
    running = margins.running(list(edges.values()), len(pages))
    return {n: [one for one in own if edges.get(one) not in running] for n, own in lines.items()}


def _outermost(lines: Sequence[Line]) -> Iterator[Line]:
    """The line or two at the top, and at the foot, that a gap parts from the rest."""
    downwards = sorted(lines, key=lambda line: line.base)
    for order in (downwards, downwards[::-1]):
        for at, (line, inner) in enumerate(zip(order[:4], [*order[1:], None], strict=False)):
            if not inner or abs(inner.base - line.base) > 1.6 * line.size:
                yield from order[: at + 1]
                break


def _cause(page: Page, lines: Sequence[Line], is_deck: bool) -> Cause | None:
    if page.is_damaged:
        return Cause.DAMAGED
    if not lines:
        return Cause.PICTURE if page.pictures or page.strokes > OUTLINES else None
    if _is_stamped_scan(page, lines, is_deck):
        return Cause.PICTURE
    return Cause.GARBLED if _is_garbled(lines) else None


def _is_stamped_scan(page: Page, lines: Sequence[Line], is_deck: bool) -> bool:
    """A scanner's stamp is a line in the bottom margin, or a few words that speak of scanning."""
    share = max(map(_area, page.pictures), default=0) / max(page.width * page.height, 1)
    is_at_foot = len(lines) == 1 and lines[0].base > (1 - margins.MARGIN) * page.height
    text = " ".join(line.text for line in lines)
    is_stamp = len(text.split()) <= STAMP_WORDS and bool(_STAMP.search(text))
    return (share > 0.7 and is_at_foot and not is_deck) or (share > 0.25 and is_stamp)


def _area(box: Box) -> float:
    return (box.right - box.left) * (box.bottom - box.top)


def _is_garbled(lines: Iterable[Line]) -> bool:
    """A bullet is often a glyph with no meaning, and does not count."""
    return runs.is_garbled(runs.unmarked(line.runs)[1] for line in lines)
