"""Walks a page's elements, without recursion, and gathers its text into paragraphs and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from bs4.element import NavigableString, PageElement, Tag

from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.banks.html_text import markers
from eduguard_desktop.engine.authoring.readers.web_looks import Look, Styles, classes, is_furniture
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.code import looks_like_code

WIDEST = 50
"""Columns in a table of data, and columns or rows that one cell may span."""

_BLOCKS = frozenset(
    """p div h1 h2 h3 h4 h5 h6 hr ol ul li dl dt dd table caption tr td th blockquote center section
    figure figcaption details summary pre xmp article aside header main form fieldset""".split()
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_SPACES = re.compile(r"[ \t\r\n\f]+")
_INDENT = re.compile(r"(?:\t| [ \t])[ \t]*+(?!\n)")
_NEW_LINE = re.compile(r"\n(?! *[a-z]{2}(?!i?[.)]))")
"""A break that is not in the middle of a sentence."""
_WORD_LEVEL = re.compile(r"mso-list:\s*l\d+ level(\d)")
_WORD_MARKER = re.compile(r"\s*(?:\(?(\w{1,4})[.)।]|\S)\s+(?=\S)")
_PARAGRAPH = Block(Form.PARAGRAPH, "")

type _Run = tuple[str, Look]


@dataclass
class Draft:
    block: Block
    is_hidden: bool
    cells: list[list[str]] = field(default_factory=list)
    """For a whole table."""


class Walk:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._frames: set[int] = set()
        """The tables that hold other tables."""
        self._drafts: list[Draft] = []
        self._runs: list[_Run] = []
        self._next = _PARAGRAPH
        """What the next text becomes."""
        self._lists: list[Iterator[str]] = []
        self._in_listing = False
        """Whether the last draft is lines of code that were typed as paragraphs."""

    def drafts(self, root: Tag, look: Look) -> list[Draft]:
        self._frames = {id(table.find_parent("table")) for table in root.find_all("table")}
        stack: list[tuple[Tag, Look, Iterator[PageElement]]] = [(root, look, root.children)]
        while stack:
            tag, look, children = stack[-1]
            child = next(children, None)
            if child is None:
                stack.pop()
                self._close(tag, stack[-1][1] if stack else Look())
            elif type(child) is NavigableString:
                self._write(child, look)
            elif isinstance(child, Tag) and not is_furniture(child):
                inner = self._styles.look(child, look)
                self._open(child, look, inner)
                if not (child.name == "table" and self._table(child, inner)):
                    stack.append((child, inner, child.children))
        self._flush()
        return self._drafts

    def _write(self, text: str, look: Look) -> None:
        """LibreOffice leaves a paragraph's indentation as it was typed, though browsers drop it."""
        if not look.keeps_spaces:
            indent = None if self._runs else _INDENT.match(text)
            kept = "\xa0" * len(indent[0].expandtabs(4)) if indent else ""
            text = kept + _SPACES.sub(" ", text[indent.end() if indent else 0 :])
        self._runs.append((text, look))

    def _open(self, tag: Tag, outer: Look, look: Look) -> None:
        if tag.name == "br":
            self._runs.append(("\n", outer))
        elif tag.name == "sup" and not re.fullmatch(r"st|nd|rd|th|\[.*|", tag.string or ""):
            self._runs.append(("^", replace(look, is_bijoy=False)))
        if tag.name not in _BLOCKS or outer.keeps_spaces:
            return
        self._flush()
        names, listed = classes(tag), _WORD_LEVEL.search(str(tag.get("style", "")))
        if tag.name in _HEADINGS or "msotitle" in names:
            self._next = Block(Form.HEADING, "", level=_HEADINGS.get(tag.name, 1))
        elif tag.name in ("ol", "ul"):
            self._lists.append(markers(tag.name, {k: str(v) for k, v in tag.attrs.items()}))
        elif tag.name == "li":
            marker = next(self._lists[-1]).strip() if self._lists else "•"
            self._next = Block(Form.BULLET, "", level=len(self._lists) or 1, tag=marker)
        elif listed or any(name.startswith("msolist") for name in names):
            self._next = Block(Form.BULLET, "", level=int(listed[1]) if listed else 1)

    def _close(self, tag: Tag, outer: Look) -> None:
        if tag.name not in _BLOCKS:
            return
        if outer.keeps_spaces:
            if self._runs and not self._runs[-1][0].endswith("\n"):
                self._runs.append(("\n", outer))
        else:
            self._flush()
            self._next = _PARAGRAPH
            if tag.name in ("ol", "ul") and self._lists:
                self._lists.pop()

    def _flush(self) -> None:
        """What is hidden or a solution within a paragraph comes after it, as one of its own."""
        parts: dict[tuple[Kind, bool], list[_Run]] = {}
        for text, look in self._runs:
            parts.setdefault((look.kind, look.is_hidden), []).append((text, look))
        self._runs = []
        for runs in parts.values():
            if looks := [look for text, look in runs if text.strip()]:
                self._add(runs, looks)
                self._next = _PARAGRAPH
            elif self._in_listing and any(text.strip(" ") for text, _ in runs):
                self._add_code("", Look(self._drafts[-1].block.kind, self._drafts[-1].is_hidden))

    def _add(self, runs: list[_Run], looks: list[Look]) -> None:
        look, block = looks[0], replace(self._next, kind=looks[0].kind)
        bare = _written(runs, ticks=False)
        lines = [line for line in bare.split("\n") if line.strip()]
        is_code = all(each.is_code for each in looks) and block.form is Form.PARAGRAPH
        if look.keeps_spaces:
            self._in_listing = False
            self._add_code(bare, look)
            self._in_listing = False
        elif is_code or (len(lines) > 1 and all(looks_like_code(line[:200]) for line in lines)):
            self._add_code("\n".join(line.lstrip(" ") for line in _raw(runs).split("\n")), look)
        else:
            self._in_listing, text = False, _written(runs, ticks=True)
            if block.form is Form.BULLET and not block.tag:
                marker = _WORD_MARKER.match(text) if "\xa0" in _raw(runs)[:12] else None
                number = marker and marker[1]
                text = text[marker.end() if marker else 0 :]
                block = replace(block, tag=f"{number}." if number else "•")
            elif (
                block.form is Form.PARAGRAPH
                and all(each.is_bold for each in looks)
                and markdown.could_head(text)
            ):
                block = replace(block, form=Form.HEADING, level=6)
            for line in [text] if block.form is Form.HEADING else _NEW_LINE.split(text):
                if line.strip():
                    self._drafts.append(
                        Draft(replace(block, text=" ".join(line.split())), look.is_hidden)
                    )
                    block = replace(_PARAGRAPH, kind=look.kind)

    def _add_code(self, code: str, look: Look) -> None:
        code, last = code.replace("\xa0", " "), self._drafts[-1] if self._in_listing else None
        if last and (last.block.kind, last.is_hidden) == (look.kind, look.is_hidden):
            last.block = replace(last.block, text=f"{last.block.text}\n{code}")
        else:
            self._drafts.append(
                Draft(Block(Form.CODE, code, look.kind, tag=look.language), look.is_hidden)
            )
        self._in_listing = True

    def _table(self, table: Tag, look: Look) -> bool:
        """False for one that lays the page out or holds listings, which is read cell by cell."""
        if id(table) in self._frames or table.get("role") == "presentation":
            return False
        grid: list[dict[int, str]] = [{} for _ in table.find_all("tr")]
        every: list[Draft] = []
        for at, row in enumerate(table.find_all("tr")):
            column = 0
            for cell in row.find_all(("td", "th")):
                inner = look
                for tag in reversed([cell, *takewhile(lambda up: up is not table, cell.parents)]):
                    inner = self._styles.look(tag, inner)
                found = [] if is_furniture(cell) else Walk(self._styles).drafts(cell, inner)
                every += found
                text = " ".join(_in_cell(each.block) for each in found if _is_seen_as(each, look))
                while column in grid[at]:
                    column += 1
                if column > WIDEST:
                    return False
                for spanned in grid[at : at + _span(cell, "rowspan")]:
                    spanned.update(
                        {column + n: "" if n else text for n in range(_span(cell, "colspan"))}
                    )
        cells = [[row.get(n, "") for n in range(max(row, default=-1) + 1)] for row in grid]
        if all(sum(map(bool, row)) < 2 for row in cells) or any(map(_needs_room, every)):
            return False
        for caption in table.find_all("caption"):
            self._drafts += Walk(self._styles).drafts(caption, self._styles.look(caption, look))
        self._drafts.append(Draft(Block(Form.ROW, "", look.kind), look.is_hidden, cells))
        self._drafts += [each for each in every if not _is_seen_as(each, look)]
        self._in_listing = False
        return True


def _raw(runs: list[_Run]) -> str:
    """A word may be split over several elements, so Bijoy is converted only once it is whole."""
    pieces = (
        (is_bijoy, "".join(text for text, _ in run))
        for is_bijoy, run in groupby(runs, lambda run: run[1].is_bijoy)
    )
    return "".join(bijoy.converted(text) if is_bijoy else text for is_bijoy, text in pieces)


def _written(runs: list[_Run], ticks: bool) -> str:
    pieces = []
    for is_code, run in groupby(runs, lambda run: ticks and run[1].is_code):
        text = _raw(list(run)).replace("\xa0", " ")
        pieces.append(
            text.replace(text.strip(), f"`{text.strip()}`") if is_code and text.strip() else text
        )
    return "".join(pieces)


def _is_seen_as(draft: Draft, look: Look) -> bool:
    return (draft.block.kind, draft.is_hidden) == (look.kind, look.is_hidden)


def _in_cell(block: Block) -> str:
    return f"`{block.text.strip()}`" if block.form is Form.CODE else block.text


def _needs_room(draft: Draft) -> bool:
    block = draft.block
    return "\n" in block.text.strip() or (block.form is Form.HEADING and block.level < 4)


def _span(cell: Tag, way: str) -> int:
    given = str(cell.get(way, ""))[:4]
    return min(max(int(given), 1), WIDEST) if given.isdecimal() else 1
