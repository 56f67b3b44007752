"""Finds the constructs in a piece of code."""

import ast
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources
from typing import Any

import regex

from eduguard_desktop.engine.text.code import parse
from eduguard_desktop.engine.tutor.helping.constructs import CALLED, CONSTRUCTS, STRING, Construct
from eduguard_desktop.translation import tr

LINES, LINE = 60, 120
"""How many lines are read, and the longest that is worth quoting."""

_DEFINED = (
    rf"(?(DEFINE)(?P<g>[(\[{{](?:{STRING}|[^()\[\]{{}}]|(?&g))*+[)\]}}])"
    rf"(?P<atom>(?:-?\d[\d.]*|\w+|{STRING}|(?&g))(?:\.\w+|(?&g))*+))"
)
_PATTERNS = [regex.compile(_DEFINED + construct.pattern) for construct in CONSTRUCTS]
_COMMENT = regex.compile(rf"{STRING}(*SKIP)(*FAIL)|\s*#.*|(?<=[;{{}}])\s*//.*")
_KINDS = {
    "string": r"f?[\"']|(?:str|input)\(",
    "list": r"\[|(?:list|sorted)\(|\S+\.split\(",
    "dictionary": r"\{|dict\(",
    "tuple": r"\([^()]*,|tuple\(",
    "number": r"-?\d|(?:int|float|len)\(",
}


@dataclass(frozen=True)
class Focus:
    """A construct where it occurs."""

    construct: Construct
    code: str
    name: str = ""
    kind: str = ""
    is_quoted: bool = True
    """Whether `code` is code, and not words that stand for it."""

    @property
    def shown(self) -> str:
        return f"`{self.code}`" if self.is_quoted else self.code

    @property
    def id(self) -> str:
        return self.construct.question.replace("{name}", self.name)

    @property
    def rule(self) -> str:
        return tr(_of_kind(self.construct, self.kind).rule)

    @property
    def lookup(self) -> str:
        """What to ask of the notes."""
        if self.name and not self.construct.rule:
            return f"What does {self.name} do with a {self.kind or 'value'}?"
        return self.rule or self.question()

    def question(self) -> str:
        name = f"`{self.name}`"
        return tr(self.construct.question, code=self.shown, name=name)

    def is_mentioned(self, text: str) -> bool:
        pattern = self.construct.mention.replace("NAME", regex.escape(self.name))
        return bool(regex.search(pattern, text, regex.I))

    def slipped(self, program: str) -> str:
        slip = self.construct.slip
        return program.replace(self.code, regex.sub(*slip, self.code, count=1)) if slip else program


def find(code: str, context: str = "") -> Iterator[Focus]:
    """Those in `code`, the most telling first. `context` may say what its names hold."""
    lines = [_COMMENT.sub("", s).strip() for s in code.split("\n")[:LINES] if len(s) <= LINE]
    seen: set[str] = set()
    whole = f"{context}\n{code}\n"
    masks = [regex.sub(STRING, _masked, line) for line in lines]
    for construct, pattern in zip(CONSTRUCTS, _PATTERNS, strict=True):
        for line, masked in zip(lines, masks, strict=True):
            for found in pattern.finditer(masked):
                named = found.groupdict()
                name, kind = named.get("name") or "", _kind(named.get("on") or "", whole)
                focus = Focus(_particular(construct, name), line[slice(*found.span())], name, kind)
                suits = kind in (construct.kinds or [kind]) and _is_whole(focus.code, line)
                suits = suits and bool(regex.search(construct.given.replace("NAME", name), whole))
                if suits and seen.isdisjoint({focus.id, focus.code}):
                    seen |= {focus.id, focus.code}
                    yield focus


def _masked(string: regex.Match[str]) -> str:
    quote = string[0][0]
    return quote + "s" * (len(string[0]) - 2) + quote


def constructs() -> list[Construct]:
    """Every one for each kind, with the call for each function that has words of its own."""
    call = next(construct for construct in CONSTRUCTS if construct.mention == CALLED)
    every = [*CONSTRUCTS, *(_particular(call, name) for name in _library())]
    return [_of_kind(construct, kind) for construct in every for kind in construct.kinds or [""]]


def _of_kind(construct: Construct, kind: str) -> Construct:
    """Its rule is translated whole, since a lone word such as `list` can name a variable too."""
    return replace(construct, rule=construct.rule.replace("{kind}", kind))


def _particular(construct: Construct, name: str) -> Construct:
    """A call, with the library's own words for that function."""
    known = _library().get(name) if construct.mention == CALLED else None
    return replace(construct, **known) if known else construct


@cache
def _library() -> dict[str, Any]:
    return tomllib.loads(resources.files(__package__).joinpath("library.toml").read_text("utf-8"))


def _is_whole(code: str, line: str) -> bool:
    """Whether it is fit to quote: `5 == 10` is no part of `4 + 5 == 10`, and a gap is no code."""
    tree = parse(f"{line} pass" if line.endswith(":") else line)
    piece = parse(code)
    if regex.search(r"`|__\(|___", code):
        return False
    if not (tree and piece and piece.body and isinstance(piece.body[0], ast.Expr)):
        return True
    return ast.dump(piece.body[0].value) in ast.dump(tree)


def _kind(operand: str, code: str) -> str:
    """By how it is written, or by how the first value given to its name is."""
    for _ in range(3):
        if kind := next((k for k, start in _KINDS.items() if regex.match(start, operand)), ""):
            return kind
        name = regex.match(r"\w+(?=$|\[[^\]]*:|\.(?:upper|lower|strip|copy))", operand)
        given = name and regex.search(rf"(?m)^\s*{name[0]} ?= ?(.+)", code)
        operand = given[1] if given else ""
    return ""
