"""Reads a Jupyter notebook: its Markdown, its code, and what the code printed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.readers import answers, decoding, office
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading, Unreadable
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

OUTPUT_LINES = 20
OUTPUT_LETTERS = 1500
"""A longer output is data rather than a lesson, and is left out."""

_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_OBJECT = re.compile(r"\[?<(?:Figure|Axes|IPython|matplotlib|[\w.]+ (?:object )?at 0x).*")
_HEADED = re.compile(r"\s*+#++ *+(?:solution|answer|সমাধান|উত্তর)[ \d.:ঃ]*+$", re.I | re.M)
_HIDING = re.compile(r"(?:hide|remove)[-_](cell|input|output)|hidden|hide", re.I)


def _joined(value: object) -> object:
    """A text is stored whole or as a list of its lines."""
    whole = "".join(map(str, value)) if isinstance(value, list) else value
    return clean(_COLOUR.sub("", whole)) if isinstance(whole, str) else whole


type _Text = Annotated[str, BeforeValidator(_joined)]


class _Shown(BaseModel):
    text: _Text = Field("", alias="text/plain")


class _Output(BaseModel):
    text: _Text = ""
    data: _Shown | None = None
    ename: _Text = ""
    evalue: _Text = ""


class _CellMetadata(BaseModel):
    tags: list[str] = []
    nbgrader: dict[str, Any] = {}
    jupyter: dict[str, Any] = {}
    slideshow: dict[str, Any] = {}
    solution: Any = None
    solution2: Any = None
    solution_first: Any = None
    solution2_first: Any = None


class _Cell(BaseModel):
    cell_type: str
    source: _Text = ""
    metadata: _CellMetadata = _CellMetadata()
    outputs: list[_Output] = []


class _Metadata(BaseModel):
    kernelspec: dict[str, Any] = {}
    language_info: dict[str, Any] = {}


class _Notebook(BaseModel):
    nbformat: int = 4
    metadata: _Metadata = _Metadata()
    cells: list[_Cell] | None = None


def read(data: bytes) -> Reading:
    cells, language = _opened(data)
    blocks: list[Block] = []
    asides: dict[int, Aside] = {}
    is_open = False
    for cell, text in zip(cells, bijoy.repaired_together([*map(_prose, cells)]), strict=True):
        stretches = list(answers.marked(text or cell.source, is_open))
        is_marked = any(inside for _, inside in stretches)
        is_solution = _is_solution(cell, is_marked)
        if cell.cell_type == "raw" or not any(part.strip() for part, _ in stretches):
            is_open = stretches[-1][1]  # A mark in a cell of its own reaches over other cells.
        for part, inside in stretches:
            for block in _source(cell, part, language):
                if aside := _aside(cell.metadata, "input"):
                    asides[len(blocks)] = aside
                blocks.append(
                    replace(block, kind=Kind.SOLUTION) if inside or is_solution else block
                )
        for shown in filter(None, map(_shown, cell.outputs)):
            if aside := _aside(cell.metadata, "output"):
                asides[len(blocks)] = aside
            kind = Kind.SOLUTION if is_marked or is_solution else Kind.PROSE
            blocks.append(Block(Form.CODE, shown, kind, tag="output"))
    return Reading(tuple(blocks), asides)


def _opened(data: bytes) -> tuple[list[_Cell], str]:
    text = decoding.text(data)
    foreign = Unreadable(tr("It is not a Jupyter notebook. Save it again from Jupyter."))
    try:
        notebook = _Notebook.model_validate_json(text)
    except ValidationError as error:
        raise (office.damaged() if text.lstrip()[:1] in ("{", "") else foreign) from error
    if notebook.nbformat < 4:
        raise Unreadable(tr("It is a notebook of an older kind. Open it in Jupyter and save it."))
    if notebook.cells is None:
        raise foreign
    about = notebook.metadata
    language = about.language_info.get("name") or about.kernelspec.get("language") or "python"
    return notebook.cells, str(language).lower()


def _prose(cell: _Cell) -> str:
    return cell.source if cell.cell_type == "markdown" else ""


def _source(cell: _Cell, text: str, language: str) -> Iterator[Block]:
    if cell.cell_type == "markdown":
        yield from markdown.read(text)
    elif cell.cell_type == "code" and (code := markdown.listing(text)):
        yield Block(Form.CODE, code, tag=language)


def _is_solution(cell: _Cell, is_marked: bool) -> bool:
    """nbgrader keeps what is outside a cell's marks, and the exercise extensions the first cell."""
    about = cell.metadata
    headed = cell.cell_type == "code" and _HEADED.match(cell.source)
    folded = (about.solution or about.solution2) and not (
        about.solution_first or about.solution2_first
    )
    graded = about.nbgrader.get("solution") and not is_marked
    return bool(headed or folded or graded or any(map(answers.says_answers, about.tags)))


def _aside(about: _CellMetadata, part: str) -> Aside | None:
    if about.slideshow.get("slide_type") == "notes":
        return Aside.SPEAKER_NOTES
    tags = filter(None, map(_HIDING.fullmatch, about.tags))
    folded = about.jupyter.get("source_hidden" if part == "input" else "outputs_hidden")
    hidden = folded or any((tag[1] or "cell").lower() in ("cell", part) for tag in tags)
    return Aside.HIDDEN_TEXT if hidden else None


def _shown(output: _Output) -> str:
    """Of an error, only its last line: the rest is about Jupyter's own cells."""
    error = output.ename and f"{output.ename}: {output.evalue}"
    text = markdown.listing(error or output.text or (output.data.text if output.data else ""))
    is_short = text.count("\n") < OUTPUT_LINES and len(text) <= OUTPUT_LETTERS
    return text if is_short and not _OBJECT.match(text) else ""
