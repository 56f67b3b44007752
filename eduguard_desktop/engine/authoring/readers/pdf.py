"""Reads PDF files, both those of documents and those of slides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import regex

from eduguard_desktop.engine.authoring.readers.model import Aside, Reading
from eduguard_desktop.engine.authoring.readers.paged import (
    gaps,
    layout,
    margins,
    pdf_flow,
    pdf_model,
    pdf_pages,
    pdf_prose,
    pdf_tables,
    runs,
)
from eduguard_desktop.engine.authoring.readers.paged.gaps import Cause
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame
from eduguard_desktop.engine.authoring.readers.paged.pdf_flow import Flow
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Font, Line, Page
from eduguard_desktop.engine.text.legible import is_garbled

SLIDE_TYPE = 0.023
"""Of the page's height: the least size of a slide's usual type."""
UNMAPPED = 0.05
"""The share of a page's letters that may be glyphs with no known meaning."""
OUTLINES = 300
"""Strokes on a page without text that are a drawing, or letters turned into outlines."""

_WORD = regex.compile(r"\p{L}+(?:-\p{L}+)*")


def read(data: bytes) -> Reading:
    pages = pdf_pages.read(data)
    _measure_fonts(pages)
    lines = {
        page.number: pdf_model.lines([w for w in page.words if not w.is_hidden]) for page in pages
    }
    size = _usual_size([line for own in lines.values() for line in own])
    is_deck = 2 * sum(p.width > p.height and size > SLIDE_TYPE * p.height for p in pages) > len(
        pages
    )
    lines = _without_running(pages, lines, size)
    causes = {
        page.number: cause for page in pages if (cause := _cause(page, lines[page.number], is_deck))
    }
    pages = [page for page in pages if page.number not in causes]
    flow = _flow([lines[page.number] for page in pages], is_deck)
    frames = [frame for page in pages for frame in _frames(page, lines[page.number], flow)]
    if not is_deck:
        frames = pdf_prose.joined(pdf_prose.headed(frames, size), flow)
    return gaps.checked(layout.reading(frames, gaps.sentences(causes)))


def _frames(page: Page, lines: list[Line], flow: Flow) -> Iterator[Frame]:
    ruled, words = pdf_tables.ruled(page, [word for line in lines for word in line.words])
    unruled, lines = pdf_tables.unruled(pdf_model.lines(words) if ruled else lines, page.number)
    tables = [*ruled, *unruled]
    frames = [flow.frame(one, page.number) for one in pdf_flow.stacks(lines, tables, flow.is_deck)]
    if flow.is_deck:
        yield from layout.slide([*frames, *tables], page.number == 1, bool(page.pictures))
    else:
        yield from layout.ordered([*frames, *tables])
    hidden = pdf_model.lines([word for word in page.words if word.is_hidden])
    for stack in pdf_flow.stacks(hidden, [], flow.is_deck):
        frame = flow.frame(stack, page.number)
        if not _is_garbled(stack):
            yield replace(frame, aside=Aside.HIDDEN_TEXT)


def _measure_fonts(pages: Sequence[Page]) -> None:
    """A font whose name says nothing is fixed-width if its words' widths show it. Where prose
    itself is typed in such a font, as on a scan's layer of text, the font tells nothing."""
    widths: dict[Font, dict[str, float]] = defaultdict(dict)
    words = [word for page in pages for word in page.words]
    for word in words:
        if word.text.isascii() and word.text.isalpha():
            widths[word.font][word.text] = (word.right - word.left) / len(word.text) / word.size
    for font, own in widths.items():
        usual = median(own.values())
        is_even = sum(abs(width - usual) < 0.01 * usual for width in own.values()) > 0.9 * len(own)
        font.is_mono |= is_even and len(own) >= 5 and not font.is_bijoy
    if sum(word.font.is_mono for word in words) > 0.9 * len(words):
        lines = pdf_model.lines(words[:3000])
        if sum(line.reads_as_code for line in lines) < 0.3 * len(lines):
            for word in words:
                word.font.is_mono = False


def _usual_size(lines: Sequence[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in [line for line in lines if not line.is_mono] or lines:
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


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
    is_scan = any(_area(picture) > 0.7 * page.width * page.height for picture in page.pictures)
    is_stamp = all(line.base > (1 - margins.MARGIN) * page.height for line in lines)
    if is_scan and is_stamp and not is_deck and len(lines) == 1:
        return Cause.PICTURE
    return Cause.GARBLED if _is_garbled(lines) else None


def _area(box: Box) -> float:
    return (box.right - box.left) * (box.bottom - box.top)


def _is_garbled(lines: Iterable[Line]) -> bool:
    """A bullet is often a glyph with no meaning, and does not count."""
    bare = [runs.unmarked(line.runs)[1] for line in lines]
    letters = "".join(run.text for line in bare for run in line)
    if letters.count("\ufffd") > UNMAPPED * len(letters):
        return True
    return is_garbled("\n".join(runs.legible(line) for line in bare))


def _flow(pages: Sequence[Sequence[Line]], is_deck: bool) -> Flow:
    """Line spacing is measured where a sentence plainly goes on."""
    steps = [
        step
        for lines in pages
        for last, line in pairwise(lines)
        if 0.9 < (step := (line.base - last.base) / line.size) < 2.6
        and len(last.text.split()) > 4
        and not (last.is_mono or line.is_mono or pdf_flow.ENDED.search(last.text))
        and line.text[0].isalpha()
        and not line.text[0].isupper()
    ]
    whole: list[str] = []
    for lines in pages:
        for last, line in zip([None, *lines], lines, strict=False):
            found = _WORD.findall(line.text.lower())
            start = 1 if last and last.text.endswith("-") else 0
            whole += found[start : len(found) - line.text.endswith("-")]
    return Flow(median(steps or [1.25]), frozenset(whole), is_deck)
