"""Splitting prose into sentences without breaking inside code."""

import regex

CODE_SPAN = regex.compile(r"`([^`\n]+)`")

_BREAK = regex.compile(
    r"""
    (?: `[^`\n]*(?:`|$) | \b(?:e\.g|i\.e|vs|Mr|Dr)\. | \.{3} ) (*SKIP)(*FAIL)
    | [.!?]+ ["'”’)]* (?= \s+ [^\s\p{Ll}] )
    | (?: । | (?<=\p{Bengali}) [!?] )+ ["'”’)]*+ (?= \s* \S )
    | \. (?= \s+ \p{Ll} )
    | \S (?= [ \t]* \n )
    """,
    regex.VERBOSE,
)


def first_break(text: str) -> int:
    """Where the first sentence ends, or 0 if nothing yet shows that it has ended."""
    found = _BREAK.search(text)
    return found.end() if found else 0


def sentences(text: str) -> list[str]:
    ends = [0, *(found.end() for found in _BREAK.finditer(text)), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(ends, ends[1:], strict=False))
    return [piece for piece in pieces if piece]
