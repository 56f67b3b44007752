"""Reads a program: its opening comment as prose, and a listing for each definition."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import regex

from eduguard_desktop.engine.authoring import markdown, plain_text
from eduguard_desktop.engine.authoring.quizzes import cues
from eduguard_desktop.engine.authoring.readers import answers, decoding
from eduguard_desktop.engine.authoring.readers.model import Reading
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.code import parse

_PREAMBLE = re.compile(r"(?:#!.*\n|#.*coding[:=].*\n|[ \t]*\n)*+")
_COMMENTS = {
    "python": re.compile(r"""\s*+(?:[ru]?(\"\"\"|''')(?P<long>(?s:.*?))\1|(?:[ \t]*#.*\n)++)"""),
    "c": re.compile(r"\s*+(?:/\*++!?(?P<long>(?s:.*?))\*/|(?:[ \t]*//.*\n)++)"),
}
_MARGIN = re.compile(r"^[ \t]*(?:#+|//+|\*+)", re.M)
_C_PIECE = re.compile(r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?|'\\?.'|[{}\n]""")
_QUOTED = r"""\"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
_COMMENT = {
    "python": regex.compile(rf"""(?:(\"{{3}}|'{{3}})(?s:.*?)(?:\1|\Z)|{_QUOTED})(*SKIP)(*F)|#.*"""),
    "c": regex.compile(rf"(?:{_QUOTED})(*SKIP)(*F)|//.*|/\*(?s:.*?)(?:\*/|\Z)"),
}
_ANSWER = regex.compile(
    r"(?m)(?:(?<=(?:^|[#/*?.।])[ \t]{0,40})"
    r"(?:Ans(?:wer)?|ANS(?:WER)?|Correct [Aa]nswer|(?:সঠিক )?উত্তর|উ)"
    r"|(?<=\? )ans(?:wer)?)(?: ?[:ঃ]|(?<=Ans)\.)(?P<answer>.{1,100}?)(?=\*/|$)"
)
"""In lower case it is a variable's name, unless it follows a question."""
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def read(data: bytes, suffix: str) -> Reading:
    language = "python" if suffix.lower() == ".py" else "c"
    stretches = list(answers.marked(decoding.text(data) + "\n"))
    prose, code = _opening(stretches[0][0], language)
    told: list[str] = []
    blocks = plain_text.read(_unanswered(bijoy.repaired(prose), told))
    blocks = [replace(b, kind=Kind.EXERCISE) if told and "?" in b.text else b for b in blocks]
    for text, is_solution in [(code, False), *stretches[1:]]:
        for part in _parts(text, language):
            if is_solution:
                blocks.append(Block(Form.CODE, part, Kind.SOLUTION, tag=language))
                continue
            shown = _COMMENT[language].sub(lambda found: _unanswered(found[0], told), part)
            if shown.strip():
                kind = Kind.EXERCISE if told else Kind.PROSE
                blocks.append(Block(Form.CODE, shown.rstrip(), kind, tag=language))
            blocks += _solutions(told)
    return Reading((*blocks, *_solutions(told)))


def _unanswered(comment: str, told: list[str]) -> str:
    """Without its brief, labelled answers, which are added to `told`."""

    def taken(found: regex.Match[str]) -> str:
        if not cues.is_brief(found["answer"].strip()):
            return found[0]
        told.append(found[0].strip())
        return ""

    left = _ANSWER.sub(taken, comment)
    return left if left == comment or left.strip("#/* \t\n") else ""


def _solutions(told: list[str]) -> Iterator[Block]:
    while told:
        yield Block(Form.PARAGRAPH, told.pop(0), Kind.SOLUTION)


def _opening(text: str, language: str) -> tuple[str, str]:
    """The words of the comments that it opens with, and the rest."""
    said, text = [], _PREAMBLE.sub("", text, count=1)
    at = 0
    while comment := _COMMENTS[language].match(text, at):
        words, at = comment["long"] or comment[0], comment.end()
        is_docstring = language == "python" and comment["long"] is not None
        bare = words if is_docstring else _MARGIN.sub("", words).rstrip("* \n")
        said.append(inspect.cleandoc(bare if comment["long"] else f"\n{bare}"))
        if is_docstring:
            break
    return "\n\n".join(said), text[at:]


def _parts(code: str, language: str) -> Iterator[str]:
    lines = code.split("\n")
    cuts = _python_cuts(code) if language == "python" else _c_cuts(code)
    for start, end in pairwise(sorted({0, *cuts, len(lines)})):
        if part := markdown.listing("\n".join(lines[start:end])):
            yield part


def _python_cuts(code: str) -> Iterator[int]:
    """A comment stays with what follows it. A program that does not parse stays whole."""
    tree = parse(code)
    for before, after in pairwise(tree.body if tree else ()):
        if isinstance(before, _DEFINITIONS) or isinstance(after, _DEFINITIONS):
            yield before.end_lineno or before.lineno


def _c_cuts(code: str) -> Iterator[int]:
    """After each line that closes an outermost brace, unless it opened that brace too."""
    line = depth = opened = 0
    for piece in _C_PIECE.findall(code):
        line += piece.count("\n")
        if piece == "{":
            opened, depth = opened if depth else line, depth + 1
        elif piece == "}" and depth:
            depth -= 1
            if not depth and line > opened:
                yield line + 1
