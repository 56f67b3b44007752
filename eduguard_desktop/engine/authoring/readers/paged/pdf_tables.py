"""Finds a page's tables, by their rules or by their columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from statistics import median
from typing import Any

from eduguard_desktop.engine.authoring.readers.paged import pdf_model, runs
from eduguard_desktop.engine.authoring.readers.paged.model import Box, Frame, Run
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Line, Page, Word

SNAP = 3
"""Points within which two rules are one, or meet."""
MAX_CROSSINGS = 2000
"""More are squared paper or a chart."""
LEAST_ROWS, COLUMN_WORDS = 3, 4


def ruled(page: Page, words: Sequence[Word]) -> tuple[list[Frame], list[Word]]:
    """The tables, and the words that are in none."""
    found = []
    for grid in _grids(page.rules):
        box = reduce(Box.around, grid)
        inside = [word for word in words if word.is_in(box)]
        cells = _cells(grid, inside)
        full = sum(sum(map(bool, row)) > 1 for row in cells)
        is_cut_off = len(cells) == 1 and min(box.top, page.height - box.bottom) < 0.2 * page.height
        is_shading = all(word.font.is_mono for word in inside) or _is_one_phrase(inside)
        if (full >= 2 or (full and is_cut_off)) and not is_shading:
            found.append(Frame(box, page.number, cells=cells))
            taken = {word for word in inside if any(map(word.is_in, grid))}
            words = [word for word in words if word not in taken]
    return found, list(words)


def _is_one_phrase(words: Sequence[Word]) -> bool:
    """As lies between two shaded words of a sentence."""
    return sum(len(line.cells) for line in pdf_model.lines(words)) < 2


def _grids(rules: Sequence[Box]) -> Iterator[list[Box]]:
    level = {rule for rule in rules if rule.right - rule.left > rule.bottom - rule.top}
    upright = set(rules) - level
    if len({rule.top // SNAP for rule in level}) < 2 or len({r.left // SNAP for r in upright}) < 3:
        return
    from pdfplumber import table  # noqa: PLC0415  # Slow to import, and most pages have no grid.

    edges = [_edge(rule, "h" if rule in level else "v") for rule in dict.fromkeys(rules)]
    edges += [_edge(end, "h") for end in _open_ends(table.merge_edges(edges, *[SNAP] * 4))]
    merged = table.merge_edges(edges, *[SNAP] * 4)
    across = sum(edge["orientation"] == "h" for edge in merged)
    if across * (len(merged) - across) > MAX_CROSSINGS:
        return
    cells = table.intersections_to_cells(table.edges_to_intersections(merged, SNAP, SNAP))
    for grid in table.cells_to_tables(cells):
        yield [Box(*cell) for cell in grid]


def _open_ends(edges: Sequence[dict[str, Any]]) -> Iterator[Box]:
    """A table that a page's end cuts through has no rule across it there."""
    spans: dict[tuple[int, int], list[float]] = defaultdict(list)
    for edge in edges:
        if edge["orientation"] == "v":
            spans[round(edge["top"]), round(edge["bottom"])].append(edge["x0"])
    for ends, lefts in spans.items():
        if len(lefts) > 2:
            yield from (Box(min(lefts), end, max(lefts), end) for end in ends)


def _edge(rule: Box, orientation: str) -> dict[str, Any]:
    sides = dict(zip(("x0", "top", "x1", "bottom"), rule, strict=True))
    extent = {"width": rule.right - rule.left, "height": rule.bottom - rule.top}
    return sides | extent | {"orientation": orientation, "doctop": rule.top}


def _cells(grid: Sequence[Box], words: Sequence[Word]) -> list[list[str]]:
    """Without empty rows and columns. A cell that spans rows belongs to each of them."""
    texts = {cell: _text([word for word in words if word.is_in(cell)]) for cell in grid}
    filled = [cell for cell, text in texts.items() if text]
    lefts = sorted({cell.left for cell in filled})
    rows = []
    for top in sorted({cell.top for cell in filled}):
        row = {cell.left: texts[cell] for cell in filled if cell.top <= top < cell.bottom}
        rows.append([row.get(left, "") for left in lefts])
    return rows


def _text(words: Sequence[Word]) -> str:
    joined: list[Run] = []
    for line in pdf_model.lines(words):
        if joined and not joined[-1].text.endswith("-"):
            joined.append(runs.space(joined[-1], line.runs[0]))
        joined += line.runs
    return runs.prose(joined)


def unruled(lines: Sequence[Line], page: int) -> tuple[list[Frame], list[Line]]:
    """Neighbouring lines whose wide gaps fall in the same places, and the other lines.

    Where every cell is long they are columns of prose, drawn straight across the page.
    """
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _aligned(groups[-1][-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    found, rest = [], []
    for group in groups:
        columns = list(zip(*(line.cells for line in group), strict=True))
        if len(group) < LEAST_ROWS or all(line.is_mono for line in group):
            rest += group
        elif all(median(len(_text(c).split()) for c in one) > COLUMN_WORDS for one in columns):
            rest += [Line(cell) for column in columns for cell in column]
        else:
            box = reduce(Box.around, (line.box for line in group))
            found.append(Frame(box, page, cells=[list(map(_text, one.cells)) for one in group]))
    return found, rest


def _aligned(above: Line, line: Line) -> bool:
    if (
        not 1 < len(line.cells) == len(above.cells)
        or not 0 < line.base - above.base < 3 * line.size
    ):
        return False
    if len(line.cells) == 2 and len(line.cells[0]) == 1 and runs.unmarked(line.runs)[0]:
        return False  # A list's markers are no column.
    pairs = list(zip(above.cells, line.cells, strict=True))
    return all(
        max(cell[-1].right for cell in before) < min(cell[0].left for cell in after)
        for before, after in pairwise(pairs)
    )
