"""Text as it lies on a page, whichever kind of file it came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from eduguard_desktop.engine.authoring.readers.model import Aside


class Box(NamedTuple):
    """In points, from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def shares_columns(self, other: Box) -> bool:
        return self.left < other.right and other.left < self.right

    def shares_rows(self, other: Box) -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def around(self, other: Box) -> Box:
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Run(NamedTuple):
    text: str
    is_mono: bool = False
    is_bijoy: bool = False


@dataclass
class Paragraph:
    """A paragraph of prose, or one line of a listing."""

    runs: list[Run]
    size: float
    page: int
    marker: str = ""
    level: int = 0
    """A bullet's depth."""
    indent: float = 0
    """In spaces."""
    after_blank: bool = False
    is_bold: bool = False
    heading: int = 0
    in_diagram: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass
class Frame:
    """A text box, a column or a table."""

    box: Box
    page: int
    paragraphs: list[Paragraph] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=list)
    is_title: bool = False
    ends_full: bool = False
    """Whether its last line reaches its right edge."""
    aside: Aside | None = None

    @property
    def text(self) -> str:
        lines = [*(one.text for one in self.paragraphs), *map(" ".join, self.cells)]
        return "\n".join(lines)
