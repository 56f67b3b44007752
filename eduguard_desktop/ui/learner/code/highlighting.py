"""Colours the editor's text as listings are coloured."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, override

from pygments.lexers import get_lexer_by_name
from pygments.styles import get_style_by_name
from pygments.token import Comment, String
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from eduguard_desktop.ui import theme


@dataclass
class _Line:
    spans: list[tuple[int, QTextCharFormat]] = field(default_factory=list)
    """Lengths are in UTF-16 units, as Qt counts."""
    ends_inside: int = 0
    """1 in a string and 2 in a comment. When it changes, Qt colours the next line again."""


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument, language: str) -> None:
        super().__init__(document)
        self.language = language
        self._lexed = "", ""
        self._lines: list[_Line] = []

    @override
    def highlightBlock(self, text: str) -> None:
        wanted = self.document().toPlainText(), self.language
        if wanted != self._lexed:
            self._lexed, self._lines = wanted, _lex(*wanted)
        line, start = self._lines[self.currentBlock().blockNumber()], 0
        for length, look in line.spans:
            self.setFormat(start, length, look)
            start += length
        self.setCurrentBlockState(line.ends_inside)


def _lex(source: str, language: str) -> list[_Line]:
    lines = [_Line()]
    for _, token, text in get_lexer_by_name(language).get_tokens_unprocessed(f"{source}\n"):
        for at, piece in enumerate(text.split("\n")):
            if at:
                lines[-1].ends_inside = (token in String) + 2 * (token in Comment)
                lines.append(_Line())
            lines[-1].spans.append((len(piece.encode("utf-16-le", "replace")) // 2, _look(token)))
    return lines


@cache
def _look(token: Any) -> QTextCharFormat:
    style, look = get_style_by_name(theme.SYNTAX), QTextCharFormat()
    while not style.styles_token(token):
        token = token.parent
    if colour := style.style_for_token(token)["color"]:
        look.setForeground(QColor(f"#{colour}"))
    return look
