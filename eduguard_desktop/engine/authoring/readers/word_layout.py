"""Tells a Word document's headings, listings, lists and paragraphs apart."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import regex

from eduguard_desktop.engine.authoring.banks import listings
from eduguard_desktop.engine.authoring.readers import word_text
from eduguard_desktop.engine.authoring.readers.word_numbering import BULLET
from eduguard_desktop.engine.authoring.readers.word_text import Span
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.code import guess_language

HEADING_WORDS = 12
_INDENT_STEP = 100
"""In twentieths of a point. Indents closer than this are the same."""

_TYPED_MARKER = regex.compile(r"([-*•●▪◦➢]|\d{1,3}[.)।]) (.+)")
_LETTERED = regex.compile(r"\(?(?:\p{L}|[ivx]{2,4})[.)।] ")
_SENTENCE = regex.compile(r"\s*+(?:[\p{L}\p{M}]++[,.?।]?(?: |$)){6}")


@dataclass(frozen=True)
class Line:
    """A paragraph, or the part of one between line breaks."""

    spans: tuple[Span, ...]
    page: int
    hidden: bool = False
    marker: str = ""
    depth: int = 0
    outline: int = 0
    """The level of heading that its style gives it."""
    indent: int = 0
    bold: bool = False
    size: int = 0
    pictured: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def is_monospaced(self) -> bool:
        return bool(self.text.strip()) and all(s.look.code for s in self.spans if s.text.strip())


@dataclass(frozen=True)
class Usual:
    """How the document's own prose looks."""

    size: int
    bold: bool
    monospaced: bool
    larger: tuple[int, ...]
    """The sizes above it, from the largest."""

    @classmethod
    def of(cls, lines: Sequence[Line]) -> Usual:
        body = [line for line in lines if not line.outline and line.text.strip()]
        prose = [line for line in body if not line.is_monospaced or _SENTENCE.match(line.text)]
        sizes: Counter[int] = Counter()
        for line in prose:
            sizes[line.size] += len(line.text)
        size = max(sizes, key=sizes.__getitem__, default=0)
        bold = sum(len(line.text) for line in prose if line.bold) > 0.8 * sizes.total()
        monospaced = sum(line.is_monospaced for line in prose) > 0.7 * len(prose)
        larger = sorted((one for one in sizes if one > size + 2), reverse=True)
        return cls(size, bold, monospaced, tuple(larger))


def blocks(lines: Sequence[Line], usual: Usual) -> Iterator[tuple[Block, Sequence[Line]]]:
    """Each block with the lines that it is made of."""
    flags = zip(lines, _code_flags(lines, usual), strict=True)
    for (code, _), group in groupby(flags, lambda pair: (pair[1], pair[0].hidden)):
        run = [line for line, _ in group]
        if code and any(line.text.strip() for line in run):
            yield _listing(run), run
        elif not code:
            yield from ((_prose(line, usual), [line]) for line in run)


def _code_flags(lines: Sequence[Line], usual: Usual) -> list[bool]:
    """By the font or else by the words. A blank line within code is code."""
    typed = [word_text.as_typed(line.text).expandtabs(4) for line in lines]
    free = [not (line.marker or line.outline) for line in lines]
    shown = [
        (("  " if line.indent else "") + text if may else "•  ")
        for line, text, may in zip(lines, typed, free, strict=True)
    ]
    fonts = [line.is_monospaced and not (usual.monospaced or line.outline) for line in lines]
    bare = "\n".join("• " if font else text for font, text in zip(fonts, shown, strict=True))
    found = {text.strip() for text in wording.listing(listings.marked(f"{bare}\n")).split("\n")}
    counted = [font and line.marker[:1].isdigit() for font, line in zip(fonts, lines, strict=True)]
    flags = [
        (free[at] and (fonts[at] or (bool(text.strip()) and text.strip() in found)))
        or (counted[at] and sum(counted[max(at - 1, 0) : at + 2]) > 1)
        for at, text in enumerate(typed)
    ]
    for at in range(1, len(lines)):
        flags[at] |= flags[at - 1] and free[at] and not typed[at].strip()
    return flags


def _listing(lines: Sequence[Line]) -> Block:
    """Each deeper paragraph indent is one more level of indentation."""
    filled = [line for line in lines if line.text.strip()]
    steps = sorted({round(line.indent / _INDENT_STEP) for line in filled})
    levels = {step: at for at, step in enumerate(steps)}
    texts = (
        "\t" * levels.get(round(line.indent / _INDENT_STEP), 0) + word_text.as_typed(line.text)
        for line in lines
    )
    code = textwrap.dedent("\n".join(text.expandtabs(4).rstrip() for text in texts)).strip("\n")
    return Block(Form.CODE, code, tag=guess_language(code), page=filled[0].page)


def _prose(line: Line, usual: Usual) -> Block:
    text = word_text.prose(line.spans, marked=not usual.monospaced)
    block = Block(Form.PARAGRAPH, text, page=line.page)
    if text and (level := line.outline or _apparent_level(line, text, usual)):
        numbered = f"{line.marker.replace(BULLET, '')} {text}".strip()
        return replace(block, form=Form.HEADING, text=numbered, level=level)
    if line.marker and text:
        return replace(block, form=Form.BULLET, level=line.depth, tag=line.marker)
    if line.marker not in ("", BULLET):
        return replace(block, text=line.marker)
    if typed := _TYPED_MARKER.fullmatch(text):
        marker = typed[1] if typed[1][0].isdigit() or typed[1].isascii() else BULLET
        return replace(block, form=Form.BULLET, text=typed[2], level=1, tag=marker)
    return block


def _apparent_level(line: Line, text: str, usual: Usual) -> int:
    """Of a short line that is large, or bold and unpunctuated. 0 for any other."""
    if len(text.split()) > HEADING_WORDS or _LETTERED.match(f"{line.marker} {text}".strip()):
        return 0
    if line.size in usual.larger and not text.endswith((*".,।",)):
        return min(usual.larger.index(line.size) + 1, 5)
    stands_out = line.bold and not usual.bold and line.marker != BULLET
    return 6 if stands_out and not text.endswith((*".:?!,।ঃ-;",)) else 0
