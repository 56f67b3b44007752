"""Finds a piece of code in the notes, whatever its variables and functions are called there."""

import keyword
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import regex

from eduguard_desktop.engine.authoring.reviewing.sequels import is_carried
from eduguard_desktop.engine.course.model import Block, Document, Form
from eduguard_desktop.engine.items import gaps, wording
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.twins import uncommented
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import plain

MOST = 0.8
"""The share of a listing's lines that amounts to all of it."""
TRIES, LINES, LINE = 60, 80, 200
"""The places that are compared with a listing, its lines that are, and the longest line."""

_TOKEN = regex.compile(
    r"""(?P<text>f?(?:"[^"]*"|'[^']*'))|(?P<word>[A-Za-z_]\w*)|\d+(?:\.\d+)?|[^\s;]"""
)
_PROMPT = regex.compile(r"^\s*(?:>>>|\.\.\.|In ?\[\d*\]:)")
_INCIDENTAL = regex.compile(
    r"""(?<=\binput\()\s*(?:"[^"]*"|'[^']*')|(?<=\bf["'][^"']{0,80}\{)\w+|\{$|^\}"""
)
"""A prompt's wording, a name inside an f-string, and where a brace is put."""
_FRAME = regex.compile(r"#|import |from \S+ import |int main\b|return 0;$")
_PRINTED = regex.compile(r"print\((.+)\)")
_DEFINED = regex.compile(r"(?m)^\s*(?:def|class|int|void|char|float|double|long)[ *]+(\w+) ?\(")
_RESERVED = frozenset([*keyword.kwlist, *"int char float double void do switch case".split()])


@dataclass(frozen=True)
class Line:
    text: str
    shape: tuple[str, ...]
    """Its tokens, with `_` for each name of its author's choosing."""
    names: tuple[str, ...]
    block: int = 0


@dataclass(frozen=True)
class Sighting:
    document: Document
    lines: tuple[Line, ...]


def completed(question: Question[Any], key: Key[Any]) -> str:
    """The program that filling its gaps or ordering its lines makes, if it is such a question."""
    if isinstance(question, Ordering) and question.is_code:
        return "\n".join(map(wording.bare, key.answer))
    if not (isinstance(question, gaps.Gaps) and "__(" in (code := question.listing)):
        return ""
    for at, text in enumerate(key.answer):
        code = code.replace(gaps.blank(at), wording.bare(text))
    return code


def lines_of(code: str, block: int = 0) -> list[Line]:
    """Those that do something. `print(x)` is `x`, as it is at Python's prompt."""
    defined, found = set(_DEFINED.findall(code)), []
    for raw in (line for line in plain(code).split("\n") if len(line.strip()) <= LINE):
        text = uncommented(_PROMPT.sub("", raw)).strip()
        bare = _INCIDENTAL.sub("", text).strip()
        if bare and not _FRAME.match(text):
            printed = _PRINTED.fullmatch(bare)
            found.append(Line(text, *_read(printed[1] if printed else bare, defined), block))
    return [line for line in found if line.shape]


def _read(text: str, defined: set[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    shape, names = [], []
    for token in _TOKEN.finditer(text):
        word, is_called = token["word"], text[token.end() :].lstrip().startswith("(")
        is_given = text[: token.start()].endswith(".") or (is_called and word not in defined)
        if word and word not in _RESERVED and not is_given:
            shape.append("_")
            names.append(word)
        else:
            shape.append(token[0].replace("'", '"') if token["text"] else token[0])
    return tuple(shape), tuple(names)


class Listings:
    """The code of some documents, line by line: in listings, in backticks, or left unmarked."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._places: dict[tuple[str, ...], list[tuple[Document, list[Line], int]]]
        self._places = defaultdict(list)
        for document in documents:
            blocks = enumerate(document.blocks)
            lines = [line for at, b in blocks if is_carried(b) for line in lines_of(_code(b), at)]
            for at, line in enumerate(lines):
                self._places[line.shape].append((document, lines, at))

    def find(self, wanted: Sequence[Line], share: float = MOST) -> Iterator[Sighting]:
        """Each place that has that `share` of the lines, in order, and every word and value."""
        wanted = wanted[:LINES]
        known = [at for at, line in enumerate(wanted) if line.shape in self._places]
        if not wanted or len(known) < share * len(wanted):
            return
        rarest = min(known, key=lambda at: len(self._places[wanted[at].shape]))
        tokens = {token for line in wanted for token in line.shape}
        for document, lines, at in islice(self._places[wanted[rarest].shape], TRIES):
            near = lines[max(0, at - 2 * rarest) : at + 2 * (len(wanted) - rarest) - 1]
            tries = (_aligned(wanted, near[start:]) for start in range(min(at, 2 * rarest) + 1))
            same = max(tries, key=len)
            around = same if len(same) == len(wanted) else near
            if len(same) >= share * len(wanted) and tokens <= {t for s in around for t in s.shape}:
                yield Sighting(document, same)


def _aligned(wanted: Sequence[Line], among: Sequence[Line]) -> tuple[Line, ...]:
    """The lines of `among` that are those `wanted`, with each name changed in one way only."""
    same: list[Line] = []
    renamed: set[tuple[str, str]] = set()
    start = 0
    for line in wanted:
        for at in range(start, len(among)):
            if among[at].shape != line.shape:
                continue
            pairs = renamed | set(zip(line.names, among[at].names, strict=False))
            if len(pairs) == len({own for own, _ in pairs}) == len({other for _, other in pairs}):
                same.append(among[at])
                renamed, start = pairs, at + 1
                break
    return tuple(same)


def _code(block: Block) -> str:
    if block.form is Form.CODE:
        return block.text
    if "`" in block.text:
        return "\n".join(CODE_SPAN.findall(block.text))
    return block.text if regex.search(r"\w\(|=", block.text) else ""
