"""Reads a slide's shapes, with what they inherit from its layout and master."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Any

from pptx.oxml import parse_xml
from pptx.slide import Slide

from eduguard_desktop.engine.authoring.readers.model import Aside
from eduguard_desktop.engine.authoring.readers.paged import listings, runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame, Paragraph, Run
from eduguard_desktop.engine.text.bangla import bijoy

type Element = Any

POINT = 12700
_RELATED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_TITLES, _RUNNING = ("title", "ctrTitle"), ("dt", "ftr", "hdr", "sldNum", "sldImg")
_LETTERED = "abcdefghijklmnopqrstuvwxyz"


def _all(element: Element, path: str) -> list[Element]:
    """By a path of names without their namespaces."""
    steps = (step if step in ("", ".", "*") else f"{{*}}{step}" for step in path.split("/"))
    return list(element.iterfind("/".join(steps)))


def _first(elements: Sequence[Element], path: str, name: str, default: str = "") -> str:
    values = (found.get(name) for element in elements for found in _all(element, path))
    return next(filter(None, values), default)


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _role(shape: Element) -> str:
    """The kind of placeholder that it is, if any."""
    return next((str(held.get("type", "body")) for held in _all(shape, "*/nvPr/ph")), "")


def _family(shape: Element) -> str:
    role = _role(shape)
    return "title" if role in _TITLES else role if role in ("", *_RUNNING) else "body"


def has_picture(slide: Slide) -> bool:
    return any(_all(slide.element, f".//{name}") for name in ("blip", "chart", "oleObj"))


def notes(slide: Slide, page: int) -> Iterator[Frame]:
    for shape in _all(slide.notes_slide.element, ".//sp") if slide.has_notes_slide else ():
        if _role(shape) not in _RUNNING:
            written = _paragraphs(_all(shape, "txBody/p"), [], page)
            yield Frame(Box(0, 0, 0, 0), page, written, aside=Aside.SPEAKER_NOTES)


@dataclass(frozen=True)
class Shapes:
    slide: Slide
    page: int
    bounds: Box

    def frames(self) -> Iterator[Frame]:
        for tree in _all(self.slide.element, "cSld/spTree"):
            for frame in self._within(tree):
                is_on = frame.box.shares_columns(self.bounds) and frame.box.shares_rows(self.bounds)
                is_placed = any(frame.box)
                yield frame if is_on or not is_placed else replace(frame, aside=Aside.HIDDEN_TEXT)

    def _within(self, parent: Element) -> Iterator[Frame]:
        for shape in parent:
            is_hidden = _first([shape], "*/cNvPr", "hidden") in ("1", "true")
            for frame in self._read(shape):
                yield replace(frame, aside=Aside.HIDDEN_TEXT) if is_hidden else frame

    def _read(self, shape: Element) -> Iterator[Frame]:
        match _name(shape):
            case "grpSp":
                for frame in self._within(shape):
                    yield replace(frame, box=_ungrouped(frame.box, shape))
            case "AlternateContent":
                for choice in shape[:1]:
                    yield from self._within(choice)
            case "sp" if _role(shape) not in _RUNNING:
                lineage = self._lineage(shape)
                styles = [style for one in lineage for style in _all(one, "txBody/lstStyle")]
                if family := _family(shape):
                    master = self.slide.slide_layout.slide_master.element
                    styles += _all(master, f"txStyles/{family}Style")
                written = _paragraphs(_all(shape, "txBody/p"), styles, self.page)
                box = _box([place for one in lineage for place in _all(one, "spPr/xfrm")])
                yield Frame(box, self.page, written, is_title=family == "title")
            case "graphicFrame":
                rows = [list(map(self._cell, _all(row, "tc"))) for row in _all(shape, ".//tr")]
                _fill_down(rows, _all(shape, ".//tr"))
                yield Frame(_box(_all(shape, "xfrm")), self.page, self._smart_art(shape), rows)

    def _lineage(self, shape: Element) -> list[Element]:
        """It, and the placeholders that it takes its place and look from."""
        if not _role(shape):
            return [shape]
        layout, index = self.slide.slide_layout, _first([shape], "*/nvPr/ph", "idx", "0")
        above = [one for one in _all(layout.element, "cSld/spTree/sp") if _role(one)]
        above = [one for one in above if _first([one], "*/nvPr/ph", "idx", "0") == index]
        masters = _all(layout.slide_master.element, "cSld/spTree/sp")
        return [shape, *above[:1], *(one for one in masters if _family(one) == _family(shape))]

    def _cell(self, cell: Element) -> str:
        written = _paragraphs(_all(cell, "txBody/p"), [], self.page)
        lines = (f"{one.marker.strip('•')} {runs.prose(one.runs)}".strip() for one in written)
        return " ".join(lines)

    def _smart_art(self, shape: Element) -> list[Paragraph]:
        if not (link := _first([shape], ".//relIds", f"{_RELATED}dm")):
            return []
        data = parse_xml(self.slide.part.related_part(link).blob)
        return [
            replace(one, marker="•") for one in _paragraphs(_all(data, ".//t/p"), [], self.page)
        ]


def _fill_down(cells: list[list[str]], rows: Sequence[Element]) -> None:
    """A cell that spans rows belongs to each of them."""
    for above, texts, row in zip(cells, cells[1:], rows[1:], strict=False):
        for at, cell in enumerate(_all(row, "tc")[: len(above)]):
            if cell.get("vMerge") in ("1", "true"):
                texts[at] = above[at]


def _box(places: Sequence[Element], corner: str = "off", extent: str = "ext") -> Box:
    x, y = (int(_first(places, corner, name, "0")) / POINT for name in ("x", "y"))
    width, height = (int(_first(places, extent, name, "0")) / POINT for name in ("cx", "cy"))
    return Box(x, y, x + width, y + height)


def _ungrouped(box: Box, group: Element) -> Box:
    """A group's shapes are placed in its own coordinates."""
    places = _all(group, "grpSpPr/xfrm")
    outer, inner = _box(places), _box(places, "chOff", "chExt")

    def moved(value: float, axis: int) -> float:
        span = inner[axis + 2] - inner[axis]
        scale = (outer[axis + 2] - outer[axis]) / span if span else 1
        return outer[axis] + (value - inner[axis]) * scale

    return Box(*(moved(value, at % 2) for at, value in enumerate(box)))


def _paragraphs(
    written: Sequence[Element], styles: Sequence[Element], page: int
) -> list[Paragraph]:
    found: list[Paragraph] = []
    counts: Counter[int] = Counter()
    after_blank = False
    for element in written:
        depth = int(_first([element], "pPr", "lvl", "0"))
        looks = _all(element, "pPr") + [
            s for one in styles for s in _all(one, f"lvl{depth + 1}pPr")
        ]
        defaults = [default for look in looks for default in _all(look, "defRPr")]
        size = int(_first([*_all(element, "r/rPr"), *defaults], ".", "sz", "1800")) / 100
        for at, line in enumerate(_lines(element, defaults)):
            text = "".join(run.text for run in line).expandtabs(4)
            if not text.strip():
                after_blank = True
                continue
            first, *rest = dropwhile(lambda run: not run.text.strip(), line)
            marker, words = runs.unmarked([first._replace(text=first.text.lstrip()), *rest])
            if not at:
                drawn = _marker(looks, counts, depth)
                marker = marker if marker.strip("•") and drawn == "•" else drawn or marker
            elif found and not (marker or after_blank) and _runs_on(found[-1], words):
                found[-1].runs += [runs.SPACE, *words]
                continue
            indent = len(text) - len(text.lstrip()) + 4 * depth
            found.append(Paragraph(words, size, page, marker, depth + 1, indent, after_blank))
            after_blank = False
    return found


def _runs_on(paragraph: Paragraph, line: Sequence[Run]) -> bool:
    """A line break in prose is only for looks."""
    return not any(
        runs.is_mono(one) or listings.reads_as_code(runs.code(one))
        for one in (paragraph.runs, line)
    )


def _lines(paragraph: Element, defaults: Sequence[Element]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for child in paragraph:
        if _name(child) == "br":
            lines.append([])
        elif _first([child], "rPr", "strike", "noStrike") != "noStrike":
            continue
        elif text := "".join(piece.text or "" for piece in _all(child, ".//t")):
            font = _first([*_all(child, "rPr"), *defaults], "latin", "typeface")
            run = Run(text, bool(runs.MONO_FONT.search(font)), bijoy.is_font(font))
            first, *rest = text.replace("_x000B_", "\n").split("\n")
            lines[-1].append(run._replace(text=first))
            lines += [[run._replace(text=piece)] for piece in rest]
    return lines


def _marker(looks: Sequence[Element], counts: Counter[int], depth: int) -> str:
    kinds = ("buNone", "buChar", "buBlip", "buAutoNum")
    bullet = next((one for look in looks for one in look if _name(one) in kinds), None)
    is_counted = bullet is not None and _name(bullet) == "buAutoNum"
    for deeper in [level for level in counts if level >= depth + is_counted]:
        del counts[deeper]
    if bullet is None or not is_counted:
        return "" if bullet is None or _name(bullet) == "buNone" else "•"
    number = counts[depth] + int(bullet.get("startAt", "1"))
    counts[depth] += 1
    is_lettered = bullet.get("type", "").startswith("alpha")
    return f"{_LETTERED[(number - 1) % len(_LETTERED)] if is_lettered else number}."
