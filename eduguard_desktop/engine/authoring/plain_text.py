"""Reads notes typed as plain text, telling headings, code and paragraphs apart by their look."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

import regex

from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.code import looks_like_code

_BULLET = re.compile(r"\s*([-*•]|\d+[.)।])\s+(.*)")
_ENDS_IN_A_WORD = regex.compile(r"(?!ঃ)[\p{L}\p{M}\p{N}]$")
_RULE = re.compile(r"\s*[-=_*]{3,}\s*")


def read(text: str) -> list[Block]:
    blocks: list[Block] = []
    for paragraph in re.split(r"\n\s*\n", text.expandtabs(4)):
        lines = [s.rstrip() for s in paragraph.split("\n") if s.strip() and not _RULE.fullmatch(s)]
        for is_code, run in groupby(lines, looks_like_code):
            if not is_code:
                blocks += _prose(list(run), first=not blocks)
            elif blocks and blocks[-1].form is Form.CODE:
                blocks[-1] = Block(Form.CODE, "\n".join([blocks[-1].text, "", *run]))
            else:
                blocks.append(Block(Form.CODE, "\n".join(run)))
    return [Block(b.form, textwrap.dedent(b.text), level=b.level, tag=b.tag) for b in blocks]


def _prose(lines: list[str], first: bool) -> Iterator[Block]:
    title = lines[0].strip()
    alone = len(lines) == 1 or lines[1].lstrip()[0].isupper()
    begins = title[0].isalpha() and (has_bangla(title) or not title[0].islower())
    titled = begins and _ENDS_IN_A_WORD.search(title)
    if alone and titled and len(title.split()) <= 7:
        yield Block(Form.HEADING, title, level=1 if first else 2)
        lines = lines[1:]
    for piece in re.split(r"\n(?=\s*(?:[-*•]|\d+[.)।])\s)", "\n".join(lines)):
        joined = " ".join(piece.split())
        if bullet := _BULLET.match(joined):
            marker = bullet[1] if bullet[1][0].isdigit() else "•"
            yield Block(Form.BULLET, bullet[2], level=1, tag=marker)
        elif joined:
            yield Block(Form.PARAGRAPH, joined)
