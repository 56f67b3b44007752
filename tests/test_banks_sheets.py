import io
import zipfile
from datetime import date
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.banks import sheets, template
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.values import Language
from tests.word_files import repacked

HEADER = ["Question", "A", "B", "C", "Answer", "Type"]
CLEAN = 'Question,A,B,C,Answer\n"Which defines a function, in Python?",fun,def,কিছু না,B\n'
ASKED = "Which defines a function, in Python?"


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def workbook(**pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in pages.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    return book


def read(*rows):
    return sheets.read(saved(workbook(Sheet1=rows)), ".xlsx")


def made(*row):
    (entry,) = read(HEADER, row)
    return entry.make()


def from_csv(text, encoding="utf-8"):
    return sheets.read(text.encode(encoding), ".csv")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (f"Question\tA\tB\tC\tAnswer\n{ASKED}\tfun\tdef\tকিছু না\tb", "utf-16"),
        (f"sep=;\nQUESTION;a;b;c;ANSWER\n{ASKED};fun;def;কিছু না;def", "utf-8"),
        (f"Class 9, quiz, set 2\n\nQuestion;A;B;C;Ans.\n;;;;\n{ASKED};fun;def;কিছু না;2", "utf-8"),
        (f"ক্রমিক;প্রশ্ন;ক;খ;গ;সঠিক উত্তর\n১;{ASKED};fun;def;কিছু না;খ", "utf-8"),
        (f"Correct;Option 3;Option 2;Option 1;Question Text\n২;কিছু না;def;fun;{ASKED}", "utf-8"),
        (f"Question;A;B;C;D;Answer (A-D)\n1. {ASKED};a) fun;b) def;c) কিছু না;;(b)", "utf-8"),
        (f"Question;Options;Answer\n{ASKED};a) fun b) def c) কিছু না;b", "utf-8"),
        (f"Question;Options;Answer\n{ASKED};fun | def | কিছু না;Option B", "utf-8"),
        (f"Question;Correct answer;Wrong 1;Wrong 2\n{ASKED};def;fun;কিছু না", "utf-8"),
        (f"{CLEAN}\nQuestion,A,B,C,Answer\n", "utf-8"),
    ],
)
def test_a_csv_as_really_saved_gives_the_same_question(text, encoding):
    (entry,), (clean,) = from_csv(text, encoding), from_csv(CLEAN)
    assert entry.make() == clean.make()
    assert entry.make()[1].right == ("def",)
    assert entry.name == ""


@pytest.mark.parametrize(
    ("row", "kind", "right", "wrong"),
    [
        (("Which loop?", "for", "if", "while", "A, C"), "MultiSelect", ["for", "while"], ["for"]),
        (("Which loop?", "for", "if", "try", "A", "Multi-select"), "MultiSelect", ["for"], ["if"]),
        (("Lists can change.", "", "", "", True), "TrueFalse", True, False),
        (("Lists can change.", True, False, "", "A"), "TrueFalse", True, False),
        (("Strings can change.", "", "", "", "না", "সত্য/মিথ্যা"), "TrueFalse", False, True),
        (("What does print(1 < 2) print?", "", "", "", True), "ShortAnswer", "True", "true"),
        (("What does print(6 / 2) print?", "", "", "", "3.0"), "ShortAnswer", "3.0", "3"),
        (("What repeats?", "", "", "", "loop | iteration"), "ShortAnswer", "Iteration", "if"),
        (("Which operator is or?", "", "", "", "||"), "ShortAnswer", "||", "|"),
        (("How many bits?", "", "", "", 8), "Numeric", "৮", "9"),
        (("Pi?", "", "", "", "৩.১৪ ± 0.01"), "Numeric", "3.15", "3.16"),
        (("Pair.", "7 -> int", "p->x -> C"), "Matching", {"7": "int", "p->x": "C"}, None),
        (("Sort.", "1→n", "2→n", "x→w"), "Classification", {"1": "n", "2": "n", "x": "w"}, None),
        (("Steps?", "run", "type", "save", "B, C, A"), "Ordering", ["type", "save", "run"], None),
        (("Steps?", "type", "run", "", "", "order"), "Ordering", ["type", "run"], ["run", "type"]),
        (("___ and ___ loop.", "", "", "", "for; while"), "Gaps", ["for", "while"], ["for", "do"]),
    ],
)
def test_every_type_fits_a_row(row, kind, right, wrong):
    question, key = made(*row)
    assert type(question).__name__ == kind
    assert key.mark(question.read(right))
    assert wrong is None or not key.mark(question.read(wrong))


def test_essays_and_the_other_columns():
    header = [
        "SL",
        "Name",
        "Topic",
        "Question",
        "Answer",
        "Tolerance",
        "Hint",
        "Explanation",
        "Type",
    ]
    number, essay = read(
        header,
        [1, "pi", "In/Out", "Pi?", 3.14, 0.01, "A circle.", "It is irrational."],
        [2, 2, "", "Why use functions?", "", "", "", "", "Essay"],
    )
    assert (number.name, number.category, number.hints()) == ("pi", "In//Out", ("A circle.",))
    assert number.make()[1].right[0].tolerance == Fraction(1, 100)
    assert number.make()[1].remark == "It is irrational."
    assert (essay.name, type(essay.make()[0]).__name__) == ("", "Essay")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("Which?", "x", "y", "z", ""), "no answer"),
        (("Why?",), "no answer"),
        (("", "x", "y", "z", "A"), "no text"),
        (("Which?", "x", "y", "", "C"), "not the letter"),
        (("Which?", "", "", "", "B"), "no options"),
        (("1 + 1?", 2, 3, 4, 2), "“Option B”"),
        (("Which?", "C", "Java", "Go", "C"), "“Option B”"),
        (("Half?", date(2025, 1, 2), "1/3", "", "A"), "cell B2 was turned into a date"),
        (("Which?", "=5", "x", "y", "B"), "cell B2 is a formula"),
        (("Which?", "x", "#NAME?", "y", "A"), "cell C2 is a formula"),
        (("???? ??? ?????", "x", "y", "", "A"), "cell A2 is garbled"),
        (("Which?", "x", "y", "", "A", "Hotspot"), "its type"),
        (("___ or ___?", "", "", "", "for"), "each ___"),
    ],
)
def test_an_unclear_row_is_named_and_the_rest_load(row, cause):
    unclear, fine = read(HEADER, row, ["Which?", "x", "y", "", "B"])
    with pytest.raises(Unusable, match=cause):
        unclear.make()
    assert unclear.where == "row 2"
    assert fine.make()[1].right == ("y",)


@pytest.mark.parametrize(
    ("row", "cause"), [("Of x, y which?,a,b,B", "shifted"), ('"5" * 2 is?,55,10,A', "quotation")]
)
def test_a_csv_row_with_unquoted_marks_is_named(row, cause):
    unclear, fine = from_csv(f"Question,A,B,Answer\n{row}\nWhich?,x,y,B")
    with pytest.raises(Unusable, match=cause):
        unclear.make()
    assert fine.where == "row 3"


def test_code_in_a_cell_keeps_its_indentation():
    question, _ = made("What is printed?\nif x:\n    print(1)", "1", "no", "", "A")
    assert question.text == "What is printed?\n```\nif x:\n    print(1)\n```"


def test_cells_read_as_excel_shows_them():
    book = workbook(Sheet1=[HEADER, ["Avwg", 0.5, 3, "Lv", "B"]])
    book.active["B2"].number_format, book.active["C2"].number_format = "0%", "0.0"
    book.active["A2"].font = book.active["D2"].font = Font(name="SutonnyMJ")
    question, key = sheets.read(saved(book), ".xlsx")[0].make()
    assert (question.text, set(question.options)) == ("আমি", {"50%", "3.0", "খা"})
    assert key.right == ("3.0",)


def test_english_within_a_bijoy_cell_is_left():
    book = workbook(Sheet1=[HEADER, ["mixed", "x", "y", "", "B"]])
    book.active["A2"].font = Font(name="SutonnyMJ")
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    named = b'<Override PartName="/xl/sharedStrings.xml" ContentType="%s"/></Types>' % kind
    cell = b't="inlineStr"><is><t>mixed</t></is>', b't="s"><v>0</v>'
    data = io.BytesIO(repacked(saved(book), lambda p: p.replace(*cell).replace(b"</Types>", named)))
    with zipfile.ZipFile(data, "a") as package:  # As Excel keeps its texts.
        package.writestr(
            "xl/sharedStrings.xml",
            '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><r>'
            '<t>Avwg,</t></r><r><rPr><rFont val="Arial"/></rPr><t>for</t></r></si></sst>',
        )
    assert sheets.read(data.getvalue(), ".xlsx")[0].make()[0].text == "আমি,for"


def ods(*rows, skipped=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    gap = f'<table:table-row table:number-rows-repeated="{skipped}"><table:table-cell/>'
    filled = (f"<table:table-row>{''.join(map(cell.format, row))}" for row in rows)
    table = "".join(f"{row}</table:table-row>" for row in (gap, *filled))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        package.writestr("content.xml", f'<table:table table:name="One">{table}</table:table>')
    return data.getvalue()


def test_an_ods_file_is_read_unless_its_cells_are_far_off():
    rows = ["Question", "A", "B", "Answer"], ["Which?", "x", "y", "B"]
    (entry,) = sheets.read(ods(*rows), ".ods")
    assert (entry.where, entry.make()[1].right) == ("row 3", ("y",))
    with pytest.raises(Unreadable, match="cells"):
        sheets.read(ods(*rows, skipped=900_000), ".ods")


def test_a_bijoy_csv_is_converted():
    text = "cÖkœ,K,L,DËi\nevsjv‡`‡ki ivRavbx †KvbwU?,XvKv,Lyjbv,K\n"
    question, key = from_csv(text, "cp1252")[0].make()
    assert (question.text, key.right) == ("বাংলাদেশের রাজধানী কোনটি?", ("ঢাকা",))


def test_several_sheets_and_merged_topics():
    row = ["Which?", "x", "y", "", "A"]
    book = workbook(
        Marks=[["Roll", "Name"], [1, "one"]],
        Loops=[["Quiz"], [], HEADER, row],
        Lists=[[*HEADER, "Topic"], [*row, "", "Slices"], row, row],
        Exam=[HEADER, row],
    )
    book["Lists"].merge_cells("G2:G3")
    book["Exam"].sheet_state = "hidden"
    entries = sheets.read(saved(book), ".xlsx")
    assert [entry.category for entry in entries[:4]] == ["Loops", "Slices", "Slices", "Lists"]
    assert entries[0].where == "sheet “Loops”, row 4"
    with pytest.raises(Unusable, match="hidden"):
        entries[4].make()


@pytest.mark.parametrize(
    "text",
    ["", "Roll,Name\n1,one", "a,b,c\n1,2,3", "Question,Answer\n1,B\n2,C", "Roll,Question,Answer"],
)
def test_other_sheets_are_no_banks(text):
    assert from_csv(text) is None


def test_a_sheet_as_notes():
    book = workbook(Types=[["Sizes in C"], [None, "Type", "Bytes"], [None, "int", 4]], Key=[["x"]])
    book["Key"].sheet_state = "hidden"
    reading = sheets.as_notes(saved(book), ".xlsx")
    texts = [block.text for block in reading.blocks]
    assert texts == ["Types", "Sizes in C", "Type, Bytes", "Type: int; Bytes: 4", "Key", "x"]
    assert reading.asides == dict.fromkeys((4, 5), Aside.HIDDEN_TEXT)


def test_unreadable_files_are_named_with_the_cause():
    book = workbook(Sheet1=[HEADER])
    whole = saved(book)
    book.active["XFD1048576"] = "far"
    for data, suffix, cause in (
        (whole[:900], ".xlsx", "damaged"),
        (b"words", ".xls", "damaged"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), ".xlsx", "password"),
        (saved(book), ".xlsx", "cells"),
        (b"," * 1_100_000, ".csv", "cells"),
        (b'Question,Answer\n"Which?,for\nAnd?,while\n', ".csv", "quotation mark"),
    ):
        with pytest.raises(Unreadable, match=cause):
            sheets.read(data, suffix)


@pytest.mark.parametrize("language", Language)
def test_the_template_is_empty_and_reads_back_when_filled_in(language):
    translation.use(language)
    try:
        data = template.workbook()
    finally:
        translation.use(Language.ENGLISH)
    assert sheets.read(data, ".xlsx") == []
    book = openpyxl.load_workbook(io.BytesIO(data))
    questions, instructions = book.worksheets
    assert questions.column_dimensions["B"].number_format == "@"
    for row in list(instructions.values)[-9:]:
        questions.append(row[:8])
    kinds = [type(entry.make()[0]).__name__ for entry in sheets.read(saved(book), ".xlsx")]
    assert len(set(kinds)) == len(kinds) == 9


def test_what_libreoffice_formats_is_read_as_it_is_shown_or_refused():
    folder = Path(__file__).parent / "formats"
    entries = sheets.read((folder / "bank.xls").read_bytes(), ".xls")
    assert [entry.make()[1].answer for entry in entries] == ["True", "50%"]
    with pytest.raises(Unreadable, match="percentages"):
        sheets.read((folder / "bank.ods").read_bytes(), ".ods")
