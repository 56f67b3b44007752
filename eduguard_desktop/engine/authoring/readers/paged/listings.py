"""Finds the listings among paragraphs, by their font or else by how they read."""

import re
from collections.abc import Sequence
from itertools import groupby

from eduguard_desktop.engine.authoring.readers.paged import runs
from eduguard_desktop.engine.authoring.readers.paged.model import Paragraph
from eduguard_desktop.engine.text.code import looks_like_code, parse

LONGEST_LINE = 160
OUTPUT_WORDS = 6

_SIGN = re.compile(r"[=(){};:>#]|^(?:import|from) ")
_HEADER = re.compile(r"(?:el(?=if)|(?=if|for|while|with))(.*:)$")
_DOES = re.compile(r"[:;{]\s*$|\w ?= ?\S|^>>>")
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
    """For each, whether it is a line of a listing."""
    lines: list[bool] = []
    first: Paragraph | None = None
    for last, one in zip([None, *paragraphs], paragraphs, strict=False):
        is_code = not (one.heading or one.marker.strip("•")) and (
            runs.is_mono(one.runs)
            or reads_as_code(one.text)
            or bool(first and last and _continues(first, last, one))
        )
        lines.append(is_code)
        first = (first or one) if is_code else None
    found: list[bool] = []
    pairs = zip(paragraphs, lines, strict=True)
    for (is_code, marker), alike in groupby(pairs, lambda pair: (pair[1], pair[0].marker)):
        texts = [one.text for one, _ in alike]
        found += [is_code and (not marker or _is_program(texts))] * len(texts)
    return found


def _is_program(bullets: Sequence[str]) -> bool:
    """Code typed where a slide puts bullets. A list of names or of calls stays a list."""
    return len(bullets) > 1 and any(map(_DOES.search, bullets))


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
