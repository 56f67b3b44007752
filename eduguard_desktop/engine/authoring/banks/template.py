"""Writes the workbook that teachers fill in with their questions."""

import io
from collections.abc import Iterable, Mapping

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from eduguard_desktop.engine.authoring.banks.drafts import Type
from eduguard_desktop.engine.authoring.banks.headers import Column, title
from eduguard_desktop.translation import language, tr
from eduguard_desktop.values import Language

_TEXT = "@"
"""The format in which Excel leaves 1/2, 007 and =5 as they are typed."""
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_OPTIONS = 5


def workbook() -> bytes:
    """In the language in use."""
    book = Workbook()
    questions = book.worksheets[0]
    questions.title = tr("Questions")
    _lay_out(questions, _columns())
    _add(questions, _columns(), bold=True)
    questions.freeze_panes = "B2"
    types = DataValidation(
        type="list", formula1=f'"{",".join(map(title, Type))}"', allow_blank=True
    )
    letter = get_column_letter([*_columns()].index(title(Column.TYPE)) + 1)
    types.add(f"{letter}2:{letter}10001")
    questions.add_data_validation(types)
    _instruct(book.create_sheet(tr("Instructions")))
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _letters() -> str:
    return "কখগঘঙ" if language() is Language.BANGLA else "ABCDE"


def _columns() -> dict[str, int]:
    """Each one's header and width."""
    rest = {Column.ANSWER: 20, Column.TYPE: 16, Column.TOPIC: 16, Column.HINT: 30}
    rest |= {Column.EXPLANATION: 30, Column.NAME: 14}
    options = dict.fromkeys(_letters(), 18)
    return {title(Column.QUESTION): 50, **options, **{title(c): w for c, w in rest.items()}}


def _lay_out(sheet: Worksheet, widths: Mapping[str, int]) -> None:
    for at, width in enumerate(widths.values(), 1):
        column = sheet.column_dimensions[get_column_letter(at)]
        column.width, column.number_format, column.alignment = width, _TEXT, _WRAPPED


def _add(sheet: Worksheet, texts: Iterable[str], *, bold: bool = False) -> None:
    sheet.append([text or None for text in texts])
    for cell in sheet[sheet.max_row]:
        cell.number_format, cell.alignment, cell.font = _TEXT, _WRAPPED, Font(bold=bold)


def _instruct(sheet: Worksheet) -> None:
    """The last header marks the examples, so that they are never imported."""
    columns = dict([*_columns().items()][: _OPTIONS + 3]) | {title(Column.EXAMPLE): 50}
    _lay_out(sheet, columns)
    for line in (
        tr("Type one question in each row of the first sheet. This sheet is not imported."),
        tr("Type, Topic, Hint, Explanation and Name may be left empty."),
        tr("Press Alt+Enter for a new line in a cell, as in a program."),
        tr("A question with a name keeps its learners' records when you reword it."),
    ):
        _add(sheet, [line])
    _add(sheet, columns, bold=True)
    for kind, (question, options, answer, advice) in _examples().items():
        blank = [""] * (_OPTIONS - len(options))
        _add(sheet, [question, *options, *blank, answer, title(kind), advice])


def _examples() -> dict[Type, tuple[str, list[str], str, str]]:
    a, b, c, *_ = list(_letters())
    return {
        Type.CHOICE: (
            tr("Which keyword defines a function?"),
            ["func", "def", "fun", "define"],
            b,
            tr("Give the letter of the right option."),
        ),
        Type.MULTI_SELECT: (
            tr("Which keywords start a loop?"),
            ["for", "if", "while", "try"],
            f"{a}, {c}",
            tr("Give the letter of each right option."),
        ),
        Type.TRUE_FALSE: (
            tr("A string can be changed in place."),
            [],
            "মিথ্যা" if language() is Language.BANGLA else "False",
            tr("Leave the options empty."),
        ),
        Type.SHORT: (
            tr("Which function gives the length of a list?"),
            [],
            "len | len()",
            tr("Put | between answers that are all right."),
        ),
        Type.NUMERIC: (
            tr("What is 22 divided by 7?"),
            [],
            "3.14 +- 0.01",
            tr("After +-, say how far off an answer may be."),
        ),
        Type.ESSAY: (
            tr("Why do programs use functions?"),
            [],
            tr("A function lets the same code be used in many places."),
            tr("The answer is a model answer, and may be left empty."),
        ),
        Type.MATCHING: (
            tr("Match each value with its type."),
            ["7 -> int", "2.5 -> float", "[7] -> list"],
            "",
            tr("Write one pair in each option. Entries may share a partner."),
        ),
        Type.ORDERING: (
            tr("Put these lines in order."),
            ["print(y)", "x = 2", "y = x + 1"],
            f"{b}, {c}, {a}",
            tr("Give the letters in the right order."),
        ),
        Type.GAPS: (
            tr("___ leaves a loop, and ___ skips to its next turn."),
            [],
            "break; continue",
            tr("Type ___ for each gap, and put semicolons between the answers."),
        ),
    }
