"""Turns a document's blocks into lines, each with the part that it may play in a bank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from unicodedata import normalize

import regex

from eduguard_desktop.engine.authoring.banks import (
    aiken,
    answer_keys,
    columns,
    lettered,
    picking,
    ticks,
)
from eduguard_desktop.engine.authoring.banks.answer_keys import Pair
from eduguard_desktop.engine.authoring.banks.columns import Grid
from eduguard_desktop.engine.authoring.banks.html_text import MEDIA
from eduguard_desktop.engine.authoring.banks.rows import Cell
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items import wording

_NUMBER = regex.compile(
    r"(?is)(?:(?:q|ques|question|প্রশ্ন)[ .:ঃ–-]*+(?:(?:no|নং)[ .:-]*+)?(?P<n>\d{1,4}+)"
    r"(?: ?[.):ঃ।৷–-]++|\s|$)|\(?(?P<n>\d{1,4}+) ?(?:[.:](?!\d)|[)।৷]|\|(?!\|)))\s*+(?P<rest>.*)"
)
_BRIEFLY = regex.compile(
    r"[\[(]?(?:উ[:ঃ]|উ\.|(?i:ans)[.=]|(?i:right answer|correct option) ?:)(.*)"
)
_NUMBERED_ANSWER = regex.compile(r"(?i)(?:ans(?:wer)?|উত্তর)[ .-]*+(\d{1,4}) ?[:ঃ]\s*+(.+)")
_HINT = regex.compile(r"(?i)(?:hint|ইঙ্গিত|সংকেত)\s*+[:ঃ](.*)")
_QUOTED = r"""(?:`[^`]*+`|"[^"]*+"|“[^“”]*+”|(?<!\w)'[^']*+')(*SKIP)(*FAIL)|"""
_RUN_ON = regex.compile(
    _QUOTED
    + r"""
      (?<!Correct|CORRECT|Right|Model|(?i:\bthe|your)|সঠিক) \s (?!(?<=correct\s)ans) (?=[\[(]?
        (?: (?:Ans|ANS|Answer|ANSWER|Correct\ [Aa]ns(?:wer)?|(?:সঠিক\ )?উত্তর|উ) \ ?[:ঃ] \s*+\S
          | (?:(?i:(?:correct\ )?ans(?:wer)?)|(?:সঠিক\ )?উত্তর) \ ?[:.=–-]++ \s*+
            \(?[A-Ha-hক-চ][)\].]*+$ ))
    | (?<=\?) \s (?=(?:(?i:ans)[.:]|answer:|উ\.) \s*+\S)
    | \s (?=(?:Explanation|Hint|ব্যাখ্যা|ইঙ্গিত)\ ?[:ঃ] | (?:Q|প্রশ্ন[ -]?)\d{1,4}[.):।]\s)
    | (?<=(?:(?i:ans|answer)|উত্তর)\ ?[:ঃ]\ ?\(?[A-Ha-hক-চ]\)?) \s (?=\d{1,4}[.)।]\s)
    """,
    regex.X,
)
_STRAY_FENCE = regex.compile(r"^```\w*+(?!\S)|(?<!\S)```\w*+$")
_CIRCLED = regex.compile(r"([ⓐ-ⓗⒶ-Ⓗ])[.)]?[ \t]*+")
_TYPED_LABEL = regex.compile(rf"(?:{ticks.SIGN} ?)?(?:\(?[A-Ha-hক-চ][.)।]\s|{_CIRCLED.pattern})")


class Role(Enum):
    TEXT = auto()
    FIGURE = auto()
    """A listing, a table of data or a picture."""
    NUMBER = auto()
    ANSWER = auto()
    EXPLANATION = auto()
    HINT = auto()
    KEY = auto()
    """Part of an answer table or list. With no pairs it is a title there."""
    BANK = auto()
    """A table with a question in each row."""


@dataclass(frozen=True)
class Line:
    role: Role
    text: str
    rest: str = ""
    """What follows its number or its label."""
    number: int = 0
    heading: bool = False
    pairs: tuple[Pair, ...] = ()
    grid: Grid = ()
    named: Sequence[answer_keys.Named] = ()
    """Its pairs, parted by the sets that a table names."""

    @cached_property
    def place(self) -> int | None:
        """Of the option that it opens with."""
        return lettered.place(self.text) if self.role is Role.TEXT else None

    @cached_property
    def has_options(self) -> bool:
        if self.role not in (Role.TEXT, Role.NUMBER):
            return False
        return self.place is not None or bool(lettered.parted([self.text]).options)


def of(blocks: Sequence[Block]) -> list[Line]:
    found: list[Line] = []
    table: list[Sequence[str]] = []
    for block in blocks:
        if table and (block.form is not Form.ROW or block.level):
            found += _table(table)
            table = []
        if block.form is Form.ROW:
            table.append(block.cells)
            continue
        if block.form is Form.CODE:
            found += _listing(block.text)
        else:
            idle = block.tag == "•" or (
                block.tag in "-*" and lettered.place(block.text) is not None
            )
            marked = block.form is Form.BULLET and block.tag and not idle
            lines = _prose(f"{block.tag} {block.text}" if marked else block.text)
            found += (replace(line, heading=block.form is Form.HEADING) for line in lines)
        if MEDIA in block.cells:
            found.append(Line(Role.FIGURE, MEDIA))
    return [*found, *_table(table)]


def keyed(role: Role, text: str, named: Sequence[answer_keys.Named]) -> Line:
    return Line(role, text, pairs=tuple(p for _, pairs in named for p in pairs), named=named)


def _prose(text: str) -> Iterator[Line]:
    text = _CIRCLED.sub(lambda found: f"({normalize('NFKC', found[1])}) ", text)
    for written in text.split("\n"):
        line = _STRAY_FENCE.sub("", written).strip()
        if pairs := answer_keys.in_line(line):
            yield keyed(Role.KEY, line, [(answer_keys.titled(line)[0], pairs)])
            continue
        first, *others = _RUN_ON.split(line)
        if others and (bare := _NUMBER.fullmatch(first)) and not bare["rest"]:
            first, others = f"{first} {others[0]}", others[1:]  # "3. Ans: b", in a key.
        found = [labelled(piece.strip()) for piece in (first, *others) if piece.strip()]
        indented = written[:1].isspace() and [one.role for one in found] == [Role.TEXT]
        yield from [Line(Role.TEXT, written.rstrip())] if indented else found


def labelled(text: str) -> Line:
    inner = text[1:-1] if text[0] + text[-1] in ("[]", "()") else text
    if found := aiken.ANSWER.match(inner) or _BRIEFLY.match(inner):
        answer = regex.sub(r"^[:ঃ]?-(?!\d)|^[_.…\s]{3,}+$", "", found[1]).strip()
        if len(pairs := answer_keys.in_line(answer)) > 2:
            return Line(Role.KEY, text, pairs=pairs)
        return Line(Role.ANSWER, text, answer)
    if found := _NUMBERED_ANSWER.fullmatch(text):
        return Line(Role.KEY, text, pairs=((int(found[1]), found[2]),))
    if (found := aiken.EXPLAINS.match(text)) and picking.is_label(found[1]):
        return Line(Role.ANSWER, text, found[1].strip())
    for role, label in ((Role.EXPLANATION, aiken.EXPLAINS), (Role.HINT, _HINT)):
        if found := label.match(text):
            return Line(role, text, found[1].strip())
    if found := _NUMBER.fullmatch(text):
        return Line(Role.NUMBER, text, found["rest"], int(found["n"]))
    return Line(Role.TEXT, text)


def _listing(code: str) -> Iterator[Line]:
    """Options and answers that are code, or are in its font, get taken into a listing."""
    kept: list[str] = []
    lines = code.split("\n")
    counted = sum(bool(_NUMBER.fullmatch(line)) for line in lines[:2]) > 1
    for line in [*lines, None]:
        if line is not None and not _is_outside(line, counted):
            kept.append(line)
            continue
        if text := "\n".join(kept).strip("\n"):
            yield Line(Role.FIGURE, wording.fenced(text))
        kept = []
        yield from _prose(line or "")


def _is_outside(line: str, counted: bool) -> bool:
    """`counted` says that the listing's own lines are numbered."""
    if not line.strip():
        return False
    if aiken.ANSWER.match(line):
        return line.lstrip()[0] != "a" or picking.is_label(labelled(line.strip()).rest)
    numbered = not counted and regex.match(r"Q?\d{1,4}[.)।] \S", line)
    return bool(numbered or _TYPED_LABEL.match(line.lstrip()) or aiken.EXPLAINS.match(line))


def _table(rows: Sequence[Sequence[str]]) -> Iterator[Line]:
    if not rows:
        return
    shown = "\n".join(" | ".join(" ".join(cell.split()) for cell in row) for row in rows)
    grid = [[Cell(cell) for cell in row] for row in rows]
    if columns.is_bank(grid):
        yield Line(Role.BANK, shown, grid=grid)
    elif named := answer_keys.in_table(rows):
        yield keyed(Role.KEY, shown, named)
    elif laid_out := _laid_out(rows):
        yield from laid_out
    else:
        yield keyed(Role.FIGURE, shown, answer_keys.in_table(rows, titled=True))


def _laid_out(rows: Sequence[Sequence[str]]) -> list[Line]:
    """The lines of a table that only arranges questions or options. None for one of data."""
    found: list[Line] = []
    for row in rows:
        cells = [cell.strip() for cell in row if cell.strip()]
        if len(cells) > 1 and regex.fullmatch(r"\d{1,4}", cells[0]) and not cells[1].isdigit():
            cells[0] += "."
        label = ""
        for at, cell in enumerate(cells):
            alone = picking.is_label(cell) and not (found and found[-1].text.endswith((*":ঃ",)))
            if not label and at + 1 < len(cells) and (alone or _is_bare_label(cell)):
                label = f"{cell}) " if cell.isalpha() else f"{cell} "
            else:
                found += _prose(label + cell)
                label = ""
    places = {line.place for line in found}
    plays = places >= {0, 1} or any(line.role is Role.ANSWER for line in found)
    asks = any(line.role is Role.NUMBER and line.text.endswith("?") for line in found)
    paired = any(regex.match(r"\(?(?:ii|2|২)[.)।]", line.text) for line in found)
    whole = sum(line.place == 0 or line.role is Role.ANSWER for line in found) > 1
    return found if (plays and (whole or not paired)) or asks else []


def _is_bare_label(cell: str) -> bool:
    line = labelled(cell)
    return line.role in (Role.NUMBER, Role.ANSWER, Role.EXPLANATION) and not line.rest
