"""Reads PowerPoint files."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from zipfile import BadZipFile

from pptx.exc import PythonPptxError
from pptx.package import Package
from pptx.parts.presentation import PresentationPart
from pptx.presentation import Presentation

from eduguard_desktop.engine.authoring.readers import office
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading, Unreadable
from eduguard_desktop.engine.authoring.readers.paged import gaps, layout, margins, runs, shapes
from eduguard_desktop.engine.authoring.readers.paged.gaps import Cause
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame
from eduguard_desktop.translation import tr

MAX_SLIDES = 1000

_BROKEN = (PythonPptxError, BadZipFile, zlib.error, EOFError, SyntaxError, LookupError, ValueError)
_MISSHAPEN = (AttributeError, TypeError)
"""What python-pptx raises for XML that is well formed but is not what the part should hold."""


def read(data: bytes) -> Reading:
    try:
        return gaps.checked(_read(_opened(data)))
    except (*_BROKEN, *_MISSHAPEN) as error:
        raise office.damaged() from error


def _opened(data: bytes) -> Presentation:
    part = Package.open(office.opened(data)).main_document_part
    if not isinstance(part, PresentationPart):
        raise Unreadable(tr("It is not a PowerPoint file. Open it and save it as .pptx."))
    deck: Presentation = part.presentation
    if len(deck.slides) > MAX_SLIDES:
        raise Unreadable(tr("It has over {limit} slides. Split it up.", limit=MAX_SLIDES))
    return deck


def _read(deck: Presentation) -> Reading:
    width, height = deck.slide_width or 9144000, deck.slide_height or 6858000
    bounds = Box(0, 0, width / shapes.POINT, height / shapes.POINT)
    slides = list(enumerate(deck.slides, 1))
    drawn = [list(shapes.Shapes(slide, page, bounds).frames()) for page, slide in slides]
    frames: list[Frame] = []
    causes: dict[int, Cause] = {}
    for (page, slide), own in zip(slides, _without_footers(drawn, bounds), strict=True):
        has_picture = shapes.has_picture(slide)
        kept = layout.slide([*own, *shapes.notes(slide, page)], page == 1, has_picture)
        shown = [frame for frame in kept if not frame.aside]
        if slide.element.get("show") in ("0", "false"):
            kept = [replace(frame, aside=frame.aside or Aside.HIDDEN_SLIDES) for frame in kept]
        elif has_picture and not shown:
            causes[page] = Cause.SLIDE_PICTURE
        if runs.is_garbled(one.runs for frame in shown for one in frame.paragraphs):
            causes[page] = Cause.SLIDE_GARBLED
        else:
            frames += kept
    return layout.reading(frames, gaps.sentences(causes), is_deck=True)


def _without_footers(slides: Sequence[list[Frame]], bounds: Box) -> list[list[Frame]]:
    """Those typed into a box on every slide. A footer's own placeholder is never read."""
    frames = [frame for slide in slides for frame in slide]
    usual = median([one.size for frame in frames for one in frame.paragraphs] or [0])

    def edge(frame: Frame) -> margins.Edge | None:
        if frame.is_title or len(frame.paragraphs) != 1 or frame.paragraphs[0].size > usual:
            return None
        middle = (frame.box.top + frame.box.bottom) / 2
        return margins.Edge(frame.page, middle / bounds.bottom, frame.text.strip())

    running = margins.running(list(filter(None, map(edge, frames))), len(slides))
    return [[frame for frame in slide if edge(frame) not in running] for slide in slides]
