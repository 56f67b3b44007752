"""Finds the listings in a question's text, whether or not the teacher fenced them."""

import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby

import regex

from eduguard_desktop.engine.items import gaps, wording
from eduguard_desktop.engine.text.code import looks_like_code

FENCED = regex.compile(
    r"```(?:[\w+#]*+[ \t]*+\n|(?=[^`\n]*+\n))(?P<code>.*?)```"
    r"|^~~~\w*+[ \t]*+\n(?P<code>.*?)^~~~[ \t]*+$",
    regex.S | regex.M,
)
_TICKS = regex.compile(r"```([^`\n]++)```")
_PROSE = regex.compile(
    r"\s*+(?:\(?(?:[ivx]{1,4}|[IVX]{1,4}|\p{L}|\d{1,2})[.)।]\s|[-•]\s|`|\p{Bengali})"
    r"|(?!Traceback|\w+Error)[A-Z][a-z]++(?:[:,] | \(| \p{L}++[ :,?])"
    r"|.*\?\s*$"
)
_BESIDE_CODE = regex.compile(
    r"\s{2,}+\S|#|//|/\*|@\w|[{}]|[\])]+[,;:]?$|.*[;{]\s*$|[\w.\[\], ]+ ?[-+*/%]?=|[\w.]+\("
    r"|(?:if|elif|else|for|while|do|def|class|try|except|print|return|del|global|assert|raise"
    r"|break|continue|pass|case|default|switch)\b(?!(?: \p{L}+,?){4}|.*\w\.$)|_{3,}\S*$"
)
"""A line that is code if its neighbour is, though it need not parse."""


def marked(text: str, prose: Callable[[str], str] = str) -> str:
    """`text` with each listing between ``` lines, and with `prose` applied to the rest."""
    pieces = (wording.fenced(piece) if code else prose(piece) for piece, code in _pieces(text))
    return "\n".join(piece for piece in pieces if piece)


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    for at, piece in enumerate(FENCED.split(_TICKS.sub(r"`\1`", text))):
        if at % 2 and piece.strip():
            yield _trimmed(piece), True
        else:
            yield from _unfenced(piece, alone="\n" not in text)


def _unfenced(text: str, *, alone: bool) -> Iterator[tuple[str, bool]]:
    lines = text.split("\n")
    coded = [False] if alone else _code_lines(lines)
    for code, run in groupby(zip(lines, coded, strict=True), lambda pair: pair[1]):
        found = [line if code else _unindented(line) for line, _ in run]
        joined = _trimmed("\n".join(found))
        yield (textwrap.dedent(joined) if code else regex.sub(r"\n{3,}", "\n\n", joined)), code


def _unindented(line: str) -> str:
    """A line with no letters may be part of a printed pattern, whose shape matters."""
    return line.strip() if any(map(str.isalpha, line)) else line


def _trimmed(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.expandtabs(4).split("\n")).strip("\n")


def _code_lines(lines: list[str]) -> list[bool]:
    """Code spreads from the lines that clearly are code, over blank and doubtful ones."""
    starts = [line[:200].replace(gaps.MARK, wording.GAP).rstrip() for line in lines]
    coded: list[bool] = []
    for may_be, group in groupby(starts, _may_be_code):
        run = list(group)
        coded += [may_be and any(map(looks_like_code, run))] * len(run)
    return coded


def _may_be_code(line: str) -> bool:
    if not line:
        return True
    return not _PROSE.match(line) and bool(_BESIDE_CODE.match(line) or looks_like_code(line))
