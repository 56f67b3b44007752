"""Turns text into the HTML that Qt shows. All of it is escaped here, so text stays text."""

from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.lexers.special import TextLexer
from pygments.util import ClassNotFound

from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.ui import theme

_FORMATTER = HtmlFormatter[str](nowrap=True, noclasses=True, style="vs")


def prose(text: str) -> str:
    """Only backticks are markup: they set inline code."""
    pieces = map(escape, CODE_SPAN.split(text))
    return "".join(f"<code>{p}</code>" if at % 2 else p for at, p in enumerate(pieces))


def listing(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name("pycon" if code.startswith(">>>") else language)
    except ClassNotFound:
        lexer = TextLexer()
    return box(f"<pre>{highlight(code, lexer, _FORMATTER).rstrip()}</pre>", theme.CODE)


def box(html: str, colour: str) -> str:
    return (
        f'<table width="100%" cellspacing="0" cellpadding="8" bgcolor="{colour}" '
        f'style="margin-top:3px; margin-bottom:9px"><tr><td>{html}</td></tr></table>'
    )
