"""Finds running headers, footers and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.course.model import Block, Form, Kind

MARGIN = 0.14
"""Of a page's height, at its top and at its foot."""

_NUMBER = re.compile(r"(?:page|slide|পৃষ্ঠা)?[\s–-]*(\d{1,4})(?:\s*(?:/|of)\s*\d+)?[\s–-]*", re.I)


class Edge(NamedTuple):
    """A line that stands apart from its page's text, and is no larger than that."""

    page: int
    down: float
    """How far down the page, from 0 to 1."""
    text: str


def running(edges: Sequence[Edge], pages: int) -> set[Edge]:
    """Those at a height where many pages repeat the same words, whatever their numbers."""
    heights: dict[int, list[Edge]] = defaultdict(list)
    for edge in edges:
        if not MARGIN < edge.down < 1 - MARGIN and not sets_work(edge.text):
            heights[round(edge.down * 100)].append(edge)
    found: set[Edge] = set()
    for level in heights.values():
        wordings = Counter(re.sub(r"\d+", "0", edge.text) for edge in level)
        repeated = sum(count for count in wordings.values() if count > 1)
        if repeated >= max(0.6 * len(level), 0.3 * pages):
            found.update(level)
        found.update(e for e in level if (n := _NUMBER.fullmatch(e.text)) and int(n[1]) == e.page)
    return found


def sets_work(text: str) -> bool:
    """Whether it marks an exercise or a solution, as "Solution 3" does, and so must stay."""
    return next(classify([Block(Form.HEADING, text)])).kind is not Kind.PROSE
