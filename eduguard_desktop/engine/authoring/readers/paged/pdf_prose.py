"""Finds a document's headings, and rejoins what the end of a column or a page has parted."""

from collections.abc import Sequence

from eduguard_desktop.engine.authoring.readers.paged import listings, runs
from eduguard_desktop.engine.authoring.readers.paged.layout import TITLE_WORDS
from eduguard_desktop.engine.authoring.readers.paged.model import Frame, Paragraph
from eduguard_desktop.engine.authoring.readers.paged.pdf_flow import ENDED, Flow, is_labelled

LARGER = 1.12
SAME_COLUMN = 90
"""Points by which a listing's left edge can move from one page to the next."""


def headed(frames: list[Frame], size: float) -> list[Frame]:
    """A heading is a few words in larger type or in bold. The larger it is, the higher."""
    shown = [one for frame in frames if not frame.aside for one in frame.paragraphs]
    headings = [one for one in shown if _is_heading(one, size)]
    sizes = sorted({round(one.size) for one in headings}, reverse=True)
    for one in headings:
        one.heading = min(sizes.index(round(one.size)) + 1, 6)
    return frames


def _is_heading(one: Paragraph, size: float) -> bool:
    text, is_larger = runs.code(one.runs), one.size > LARGER * size
    if len(text.split()) > TITLE_WORDS or one.marker == "•" or not any(map(str.isalpha, text)):
        return False
    if runs.is_mono(one.runs) or listings.reads_as_code(text):
        return is_larger and one.is_bold
    is_sentence = text.endswith((*".,;:।ঃ",)) and not text.endswith("...")
    return (is_larger and (one.is_bold or not is_sentence)) or (
        one.is_bold and one.size > 0.95 * size and not is_sentence
    )


def joined(frames: Sequence[Frame], flow: Flow) -> list[Frame]:
    """What runs over a break keeps the page that it starts on. A table keeps its header."""
    found: list[Frame] = []
    last: Frame | None = None
    holder: Frame | None = None
    for frame in frames:
        if frame.aside:
            found.append(frame)
            continue
        is_break = last and (frame.page - last.page == 1 or frame.box.top < last.box.top)
        if holder and last and is_break and frame.page - last.page <= 1:
            _carry_table(last, frame)
            _carry_text(holder, frame, flow)
        found.append(frame)
        last, holder = frame, frame if frame.paragraphs or frame.cells else holder
    return found


def _carry_table(last: Frame, frame: Frame) -> None:
    if last.cells and frame.cells and len(last.cells[0]) == len(frame.cells[0]):
        widths = [one.box.right - one.box.left for one in (last, frame)]
        if abs(widths[0] - widths[1]) < 3 and frame.cells[0] != last.cells[0]:
            frame.cells.insert(0, last.cells[0])


def _carry_text(holder: Frame, frame: Frame, flow: Flow) -> None:
    if not (holder.paragraphs and frame.paragraphs):
        return
    end, start = holder.paragraphs[-1], frame.paragraphs[0]
    if end.heading or start.heading or start.marker or abs(end.size - start.size) > 0.5:
        return
    if runs.is_mono(end.runs) and runs.is_mono(start.runs):
        shift = frame.box.left - holder.box.left
        is_bare = any(all(runs.is_mono(p.runs) for p in f.paragraphs) for f in (holder, frame))
        shift = shift if is_bare and abs(shift) < SAME_COLUMN else 0
        while frame.paragraphs and runs.is_mono(frame.paragraphs[0].runs):
            line = frame.paragraphs.pop(0)
            line.indent += shift / (0.6 * line.size)
            holder.paragraphs.append(line)
    elif _goes_on(end, start, holder.ends_full):
        flow.extend(end, frame.paragraphs.pop(0).runs)


def _goes_on(end: Paragraph, start: Paragraph, is_full: bool) -> bool:
    before, after = runs.code(end.runs), runs.code(start.runs)
    if any(runs.is_mono(one.runs) or listings.reads_as_code(one.text) for one in (end, start)):
        return False
    is_cut = is_full and len(before.split()) > 6 and not is_labelled(after)
    return not ENDED.search(before) and (after[:1].islower() or is_cut)
