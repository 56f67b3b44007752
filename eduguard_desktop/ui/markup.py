"""Turns text into the HTML that Qt shows. All of it is escaped here, so text stays text."""

import re
from collections.abc import Sequence
from html import escape
from itertools import zip_longest

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.lexers.special import TextLexer
from pygments.util import ClassNotFound

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.ui import theme
from eduguard_desktop.values import Origin, Said

_GAP = re.compile(r"__\([a-z]\)__")
_FORMATTER = HtmlFormatter[str](nowrap=True, noclasses=True, style=theme.SYNTAX)


def prose(text: str) -> str:
    """Only backticks are markup: they set inline code."""
    pieces = map(escape, CODE_SPAN.split(text))
    return "".join(f"<code>{p}</code>" if at % 2 else p for at, p in enumerate(pieces))


def lines(text: str) -> str:
    """`prose` that keeps its line breaks and its spaces."""
    kept = "<br>".join(map(prose, text.split("\n")))
    return f'<span style="white-space:pre-wrap">{kept}</span>'


def worded(text: str, language: str, *, boxed: bool = False) -> str:
    """A question's text, or an option's: prose and listings."""
    show = listing if boxed else code
    html = "".join(
        show(piece, language) if is_code else f'<p style="margin:3px 0">{lines(piece)}</p>'
        for piece, is_code in wording.pieces(text)
    )
    return _GAP.sub(rf'<span style="background:{theme.MARK}">\g<0></span>', html)


def said(parts: Sequence[Said], language: str) -> str:
    """A reply's parts, as paragraphs and listings."""
    html, sentences = "", []
    for part, following in zip_longest(parts, parts[1:]):
        if part.text:
            text = lines(part.text)
            sentences.append(f"<i>{text}</i>" if part.origin is Origin.COURSE else text)
        if part.code or following is None or following.opens:
            look = " style=margin:0" if part.is_step and not part.code else ""
            html += f"<p{look}>{' '.join(sentences)}</p>" if sentences else ""
            html += listing(part.code, language) if part.code else ""
            sentences = []
    return html


def code(text: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name("pycon" if text.startswith(">>>") else language)
    except ClassNotFound:
        lexer = TextLexer()
    return f"<pre>{highlight(text, lexer, _FORMATTER).rstrip()}</pre>"


def listing(text: str, language: str) -> str:
    return box(code(text, language), theme.CODE)


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Of cells that are HTML already."""

    def row(cells: Sequence[str], colour: str) -> str:
        return f"<tr>{''.join(f'<td bgcolor={colour}>{cell}</td>' for cell in cells)}</tr>"

    body = row(headings, theme.CODE) + "".join(row(cells, theme.PAPER) for cells in rows)
    return (
        f'<table width="100%" cellspacing="1" cellpadding="5" bgcolor="{theme.LINE}" '
        f'style="margin-top:6px; margin-bottom:9px">{body}</table>'
    )


def box(html: str, colour: str) -> str:
    return (
        f'<table width="100%" cellspacing="0" cellpadding="8" bgcolor="{colour}" '
        f'style="margin-top:3px; margin-bottom:9px"><tr><td>{html}</td></tr></table>'
    )
