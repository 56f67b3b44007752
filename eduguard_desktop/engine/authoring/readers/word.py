"""Reads a Word document, in the order in which it shows its paragraphs, tables and text boxes."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import cast
from xml.etree.ElementTree import Element

import regex
from docx.opc.package import OpcPackage
from docx.opc.part import Part, XmlPart
from docx.oxml.parser import parse_xml

from eduguard_desktop.engine.authoring.banks.html_text import MEDIA
from eduguard_desktop.engine.authoring.readers import office, tables, word_layout, word_text
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading, Unreadable
from eduguard_desktop.engine.authoring.readers.word_layout import Line, Usual
from eduguard_desktop.engine.authoring.readers.word_numbering import BULLET, Numbering
from eduguard_desktop.engine.authoring.readers.word_styles import (
    Formatting,
    Styles,
    W,
    value,
    whole,
)
from eduguard_desktop.engine.authoring.readers.word_text import Span, within
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items import wording
from eduguard_desktop.translation import tr

MAX_PARAGRAPHS = 60_000
_MAX_COLUMNS = 63
"""Word's own limit."""
_BROKEN = (KeyError, ValueError, AttributeError, SyntaxError, EOFError, RuntimeError)


@dataclass(frozen=True)
class _Table:
    rows: list[list[list[Line | _Table]]]
    page: int


type _Part = Line | _Table
type _Found = tuple[Block, bool]
"""A block, and whether it is hidden."""


def read(data: bytes) -> Reading:
    """A block that a picture is in or follows has `MEDIA` as its only cell, unless it is a row."""
    walk = _Walk(*_opened(data))
    parts = list(walk.parts(walk.body))
    usual = Usual.of(list(_lines(parts)))
    found: list[_Found] = []
    for block, hidden in _blocks(parts, usual):
        if block.text.strip():
            found.append((block, hidden))
        elif block.cells and found and found[-1][0].form is not Form.ROW:
            found[-1] = replace(found[-1][0], cells=block.cells), found[-1][1]
    if not found and any(line.pictured for line in _lines(parts)):
        raise Unreadable(tr("It holds only pictures, which are not read. Type in their text."))
    asides = {at: Aside.HIDDEN_TEXT for at, (_, hidden) in enumerate(found) if hidden}
    return Reading(tuple(block for block, _ in found), asides)


def _opened(data: bytes) -> tuple[Element, Styles, Numbering]:
    """As a package, since a file with macros is no `Document` to the library."""
    try:
        main = OpcPackage.open(office.opened(data)).main_document_part
        related = {r.reltype.rpartition("/")[2]: r for r in main.rels.values()}
        styles, theme, numbering = (
            _root(related[name].target_part) if name in related else None
            for name in ("styles", "theme", "numbering")
        )
        body = _root(main).find(W + "body")
    except (*_BROKEN, zipfile.BadZipFile, zlib.error) as error:
        raise office.damaged() from error
    if body is None:
        raise office.damaged()
    if len(body.findall(f".//{W}p")) > MAX_PARAGRAPHS:
        raise Unreadable(tr("It has over {limit:,} paragraphs. Split it up.", limit=MAX_PARAGRAPHS))
    return body, Styles(styles, theme), Numbering(numbering)


def _root(part: Part) -> Element:
    return cast(Element, part.element if isinstance(part, XmlPart) else parse_xml(part.blob))


class _Walk:
    def __init__(self, body: Element, styles: Styles, numbering: Numbering) -> None:
        self.body, self._styles, self._numbering = body, styles, numbering
        self._paged = next(body.iter(word_text.PAGE_BREAK), None) is not None
        self._page = int(self._paged)

    def parts(self, parent: Element, hidden: bool = False) -> Iterator[_Part]:
        carried: list[Span] = []
        for node in within(parent, W + "p", W + "tbl"):
            if node.tag == W + "tbl":
                yield self._table(node, hidden)
                continue
            content = word_text.content(node, self._styles)
            content.spans[:0], carried = carried, []
            self._page += content.breaks_before
            mark = node.find(f"{W}pPr/{W}rPr")
            if mark is not None and any(one.tag in (W + "del", W + "moveFrom") for one in mark):
                carried = content.spans  # Its end was deleted, so it runs into the next.
            else:
                yield from self._paragraph(node, content, hidden)
            self._page += content.breaks_within
            for box, unseen in content.boxes:
                yield from self.parts(box, hidden or unseen)
        yield from (Line(tuple(s), self._page, hidden) for s in word_text.lines(carried) if s)

    def _paragraph(self, node: Element, content: word_text.Content, hidden: bool) -> Iterator[Line]:
        form, style = self._styles.paragraph(node), self._styles.style_of(node)
        if any(regex.fullmatch(r"toc (?:\d|heading)", name) for name in form.names[:1]):
            return
        line = Line((), self._page, outline=_outline(form), indent=_indent(form))
        first = replace(line, pictured=content.pictured)
        if marker := self._numbering.next(form, style):
            look = self._styles.look(style, marker.properties, node.find(f"{W}pPr/{W}rPr"))
            (spans, *_) = word_text.lines([Span(marker.text, look)])
            shown = BULLET if marker.text == BULLET else "".join(span.text for span in spans)
            first = replace(first, marker=shown, depth=marker.depth)
        seen = [span for span in content.spans if not span.look.hidden]
        unseen = [span for span in content.spans if span.look.hidden]
        filled = [span.look for span in content.spans if span.text.strip()]
        bold, size = all(look.bold for look in filled), min((s.size for s in filled), default=0)
        for spans, secret in ((seen, hidden), (unseen, True)):
            if spans or (spans is seen and not unseen):
                for one in word_text.lines(spans):
                    yield replace(first, spans=tuple(one), hidden=secret, bold=bold, size=size)
                    first = line if spans is seen else replace(line, outline=0)

    def _table(self, node: Element, hidden: bool) -> _Table:
        table = _Table([], self._page)
        for row in within(node, W + "tr"):
            settings = row.find(W + "trPr")
            if settings is not None and settings.find(W + "del") is not None:
                continue
            cells: list[list[_Part]] = [[]] * min(
                whole(value(settings, "gridBefore")), _MAX_COLUMNS
            )
            top = bottom = self._page
            for cell in within(row, W + "tc"):
                self._page = top  # Each cell of a row records the same page break.
                span = min(whole(value(cell.find(W + "tcPr"), "gridSpan"), 1), _MAX_COLUMNS)
                cells += [list(self.parts(cell, hidden)), *[[]] * (span - 1)]
                bottom = max(bottom, self._page)
            self._page = bottom
            table.rows.append(cells)
        return table


def _outline(form: Formatting) -> int:
    if (level := form.get("outlineLvl")) is not None:
        return min(whole(level) + 1, 6) if 0 <= whole(level) < 9 else 0
    named = (regex.fullmatch(r"heading ([1-9])|title", name) for name in form.names)
    return next((min(int(found[1] or 1), 6) for found in named if found), 0)


def _indent(form: Formatting) -> int:
    left = whole(form.get("ind", "left") or form.get("ind", "start"))
    return left + whole(form.get("ind", "firstLine")) - whole(form.get("ind", "hanging"))


def _lines(parts: Sequence[_Part]) -> Iterator[Line]:
    for part in parts:
        if isinstance(part, Line):
            yield part
        else:
            yield from (line for row in part.rows for cell in row for line in _lines(cell))


def _blocks(parts: Sequence[_Part], usual: Usual) -> Iterator[_Found]:
    for _, group in groupby(parts, type):
        run = list(group)
        for block, lines in word_layout.blocks([p for p in run if isinstance(p, Line)], usual):
            pictured = any(line.pictured for line in lines)
            yield replace(block, cells=(MEDIA,) if pictured else ()), lines[0].hidden
        for table in (part for part in run if isinstance(part, _Table)):
            yield from _table(table, usual)


def _table(table: _Table, usual: Usual) -> Iterator[_Found]:
    """A table that only arranges the page gives its cells' own blocks."""
    rows = [[list(_blocks(cell, usual)) for cell in row] for row in table.rows]
    rows = [[[f for f in cell if f[0].text.strip() or f[0].cells] for cell in row] for row in rows]
    rows = [row for row in rows if any(row)]
    while len(rows) > 1 and rows[0][0] and not any(rows[0][1:]):
        yield from rows.pop(0)[0]
    nested = any(b.form is Form.ROW for row in rows for cell in row for b, _ in cell)
    long = any(
        len(cell) > 2 or any("\n" in b.text for b, _ in cell) for r in rows[:1] for cell in r
    )
    if nested or long or all(sum(map(bool, row)) < 2 for row in rows):
        yield from (found for row in rows for cell in row for found in cell)
        return
    shown = [[_cell([b for b, hidden in cell if not hidden]) for cell in row] for row in rows]
    pages = (
        min(block.page for cell in row for block, _ in cell)
        for row, texts in zip(rows, shown, strict=True)
        if any(texts)
    )
    for block, page in zip(tables.rows(shown), pages, strict=True):
        yield replace(block, page=page), False
    if any(hidden for row in rows for cell in row for _, hidden in cell):
        unseen = [[_cell([b for b, hidden in cell if hidden]) for cell in row] for row in rows]
        yield from ((block, True) for block in tables.rows(unseen, table.page))


def _cell(blocks: Sequence[Block]) -> str:
    def line(block: Block) -> str:
        if block.form is Form.CODE:
            return block.text if "\n" in block.text else wording.as_code(block.text)
        return f"{block.tag} {block.text}".strip()

    return "\n".join(map(line, blocks)).strip()
