"""Finds the listings among paragraphs, by their font or else by how they read."""

import re
from collections.abc import Sequence

from eduguard_desktop.engine.authoring.readers.paged import runs
from eduguard_desktop.engine.authoring.readers.paged.model import Paragraph
from eduguard_desktop.engine.text.code import looks_like_code, parse

LONGEST_LINE = 160
OUTPUT_WORDS = 6

_SIGN = re.compile(r"[=(){};:>#]|^(?:import|from) ")
_HEADER = re.compile(r"(?:el(?=if)|(?=if|for|while|with))(.*:)$")
_STATEMENT = re.compile(r"(?:return|break|continue|pass|else)\b|#|//|/\*")


def reads_as_code(line: str) -> bool:
    """Stricter than for typed text, since a wrapped sentence can begin with "for" or "if"."""
    line = runs.typed(line).strip()
    if len(line) > LONGEST_LINE or not _SIGN.search(line):
        return False
    if header := _HEADER.match(line):
        return parse(f"{header[1]} pass") is not None
    return looks_like_code(line) and not line.startswith("... ")


def listed(paragraphs: Sequence[Paragraph]) -> list[bool]:
    """For each, whether it is a line of a listing. One bullet of code stays a bullet."""
    found: list[bool] = []
    reads = [not one.heading and reads_as_code(one.text) for one in paragraphs]
    first: Paragraph | None = None
    for at, one in enumerate(paragraphs):
        if one.heading:
            is_code = False
        elif runs.is_mono(one.runs):
            is_code = not one.marker or first is not None or any(reads[at + 1 : at + 2])
        elif reads[at]:
            is_code = not one.marker or (one.marker == "•" and _is_program(paragraphs[at : at + 2]))
            is_code = is_code or bool(first and first.marker)
        else:
            is_code = first is not None and _continues(first, paragraphs[at - 1], one)
        found.append(is_code)
        first = (first or one) if is_code else None
    return found


def _is_program(bullets: Sequence[Paragraph]) -> bool:
    first, *rest = bullets
    return any(reads_as_code(one.text) or _continues(first, first, one) for one in rest)


def _continues(first: Paragraph, last: Paragraph, one: Paragraph) -> bool:
    """A line that says little alone: the body of a block, or what a prompt printed."""
    text = runs.code(one.runs)
    if runs.is_mono(first.runs) or bool(one.marker) != bool(first.marker):
        return False
    if last.text.startswith(">>>") and not one.after_blank:
        return len(text.split()) <= OUTPUT_WORDS
    is_inside = one.indent > first.indent + 1 or last.text.rstrip().endswith((":", "{"))
    is_statement = _STATEMENT.match(text) and (text[0] in "#/" or parse(text) or text[-1] == ";")
    return bool(is_statement or (is_inside and parse(text)) or text.startswith("... "))


def text(lines: Sequence[Paragraph]) -> str:
    """Spaces in a proportional font cannot be counted, so there each step inwards is four."""
    least = min(line.indent for line in lines)
    depths = [round(line.indent - least) for line in lines]
    if not all(runs.is_mono(line.runs) for line in lines):
        steps = sorted(set(depths))
        steps = [step for step in steps if step - 1 not in steps]
        depths = [4 * sum(step <= depth for step in steps[1:]) for depth in depths]
    return "\n".join(
        "\n" * line.after_blank + " " * depth + runs.code(line.runs)
        for line, depth in zip(lines, depths, strict=True)
    ).strip("\n")
