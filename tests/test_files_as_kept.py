"""Corrections, stamps and other marks of files as teachers keep them."""

import io
from types import SimpleNamespace

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from eduguard_desktop.engine.authoring.banks import formatting
from eduguard_desktop.engine.authoring.build import survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.readers import pdf, slides
from tests import presenting, printing
from tests.test_lessons_with_quizzes import ONE, PAPER, RIGHT, SAID, TWO, answers, word
from tests.word_files import document, para, run


@pytest.fixture
def read(folder_of):
    return lambda name, content: survey(folder_of({name: content}), Checks.NONE)


@pytest.mark.parametrize("zero", ["x;y;z;0", "1;0;2;0"])
def test_no_answer_is_guessed_where_options_may_count_from_zero(read, zero):
    found = read("a.csv", f"Question;A;B;C;Ans\nX?;{zero}\nY?;x;y;z;1\nZ?;2;4;1;2\nW?;1;2;3;2")
    assert not found.course.items
    assert sum("counted from 0" in finding.text for finding in found.findings) >= 3


@pytest.mark.parametrize("mark", ["strike", "dstrike"])
def test_struck_text_in_word_is_dropped(read, mark):
    struck = f"<w:r><w:rPr><w:{mark}/></w:rPr><w:t>a</w:t></w:r>"
    answer = para(run("Ans: "), struck, run(" b"))
    assert answers(read("a.docx", document(*map(para, ONE), answer))) == ["break"]


def test_struck_text_on_a_slide_is_dropped():
    talk = presenting.deck()
    body = presenting.slide(talk, "Sizes", "A char takes ").placeholders[1].text_frame
    for text, strike in (("two ", "sngStrike"), ("one byte.", "noStrike")):
        added = body.paragraphs[0].add_run()
        added.text = text
        added.font._element.set("strike", strike)
    assert slides.read(presenting.saved(talk)).blocks[-1].text == "A char takes one byte."


def test_struck_text_in_a_sheet_is_dropped(read):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Question", "A", "B", "C", "Answer"])
    book.active.append([ONE[0], "stop", "break", "end", "B"])
    book.active["D2"].font = Font(strike=True)
    book.save(saved)
    found = read("a.xlsx", saved.getvalue())
    assert answers(found) == ["break"]
    assert set(found.course.items[0].question.parts) == {"stop", "break"}
    corrected = CellRichText(TextBlock(InlineFont(strike=True), "A"), "B")
    assert str(formatting._unstruck(SimpleNamespace(value=corrected, font=Font()))) == "B"


def test_a_bracketed_instruction_does_not_take_in_the_first_question(read):
    told = "[Fill in the circle of the right option with a pen. Each question carries 1]"
    lines = [told, *ONE, "Ans: b", *TWO, "Ans: c"]
    found = read("a.pdf", printing.pdf([printing.column(72, 120, lines)]))
    assert [item.question.text for item in found.course.items] == [ONE[0][3:], TWO[0][3:]]


def test_an_answer_with_no_question_is_named(read):
    found = read("a.docx", word(*PAPER, "Answers: 1. b 2. c 3. a"))
    assert answers(found) == RIGHT
    assert ["question 3" in finding.text for finding in found.findings] == [True]


def test_circled_letters_mark_options(read):
    first, second = "ⓐ stop\tⓑ break\tⓒ end", ("Ⓐ skip", "Ⓑ pass", "Ⓒ continue")
    found = read("a.docx", word(ONE[0], first, "উত্তর: ⓑ", TWO[0], *second, "Ans: c"))
    assert (answers(found), found.findings) == (RIGHT, ())


@pytest.mark.parametrize(
    ("words", "is_scan"),
    [("Scanned with OKEN Scanner", True), ("CamScanner", True), ("A flatbed scanner", False)],
)
def test_a_scan_with_only_a_stamp_is_named(words, is_scan):
    pages = [printing.text(72, 100, SAID)], [printing.PICTURE, printing.text(72, 600, words)]
    assert bool(pdf.read(printing.pdf(*pages)).gaps) is is_scan


@pytest.mark.parametrize("name", ["a.docx", "a.pptx", "a.xlsx"])
def test_an_empty_office_file_is_called_empty(read, name):
    assert "It is empty." in read(name, b"").findings[0].text
