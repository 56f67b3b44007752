"""A key is read as the teacher meant it, or its question is named. It is never guessed."""

import pytest

from eduguard_desktop.engine.authoring.banks import aiken, numbered, sheets
from eduguard_desktop.engine.authoring.readers import word
from tests.test_banks_numbered import FIRST, ONE, PAPER, SECOND, TWO, keys, read, stems
from tests.test_banks_sheets import from_csv, saved, workbook
from tests.word_files import document, para, run

LANGUAGES = "Java", "C", "Go", "Rust"
ROWS = (
    ["Which defines?", "fun", "def", "func", "do"],
    ["Which is text?", "int", "set", "str", "bool"],
)


def lettered(options, letters="abcd", mark=")"):
    return [f"{letter}{mark} {text}" for letter, text in zip(letters, options, strict=False)]


def in_each_format(options, answer):
    shown = lettered(options)
    row = ";".join(["Which?", *options, answer])
    return [
        *keys(read("1. Which?", *shown, f"Ans: {answer}")),
        *keys(read("1. Which?", *shown, ["No|Answer", f"1|{answer}"])),
        *keys(read("1. Which?", *shown, "Answers", f"1. {answer}")),
        *keys(aiken.read("\n".join(["Which?", *shown, f"Ans: {answer}"]))),
        *keys(from_csv(f"Question;A;B;C;D;Answer\n{row}")),
    ]


@pytest.mark.parametrize(
    ("options", "answer", "right"),
    [
        *((LANGUAGES, s, "C") for s in ("b) C", "(খ) C", "B. C", "b (C)", "b - C", "খ C", "B) C")),
        (("8", "9", "A", "F"), "c) A", "A"),
        (("b", "c", "x", "y"), "a) b", "b"),
        (("x", "y", "z", "a and b"), "d) a and b", "a and b"),
        (("x", "y", "z", "ক ও খ"), "(ঘ) ক ও খ", "ক ও খ"),
        (("A", "B, C", "D", "E"), "b) B, C", "B, C"),
        (LANGUAGES, "b) C, d) Rust", "C + Rust"),
        (LANGUAGES, "(a) (d)", "Java + Rust"),
        (LANGUAGES, "a and d", "Java + Rust"),
    ],
)
def test_a_letter_with_its_options_text_is_one_answer(options, answer, right):
    found = [sorted(one.split(" + ")) for one in in_each_format(options, answer)]
    assert found == [right.split(" + ")] * 5


@pytest.mark.parametrize("answer", ["a) C", "a) D", "(B) (C)", "B C", "C"])
def test_an_answer_with_two_readings_is_named(answer):
    assert [one[0] for one in in_each_format(LANGUAGES, answer)] == ["!"] * 5


@pytest.mark.parametrize(
    ("others", "right"), [(("B", "A"), "Go"), (("def", "int"), "C"), (("B", "int"), "!")]
)
def test_the_other_answers_settle_a_letter_that_is_also_a_text(others, right):
    asked = [*zip([*ROWS, ["Which?", *LANGUAGES]], [*others, "C"], strict=True)]
    lines = [[row[0], *lettered(row[1:], "ABCD", "."), f"Ans: {one}"] for row, one in asked]
    table = "\n".join(";".join([*row, one]) for row, one in asked)
    for entries in (
        read(*(s for n, (stem, *rest) in enumerate(lines, 1) for s in (f"{n}. {stem}", *rest))),
        aiken.read("\n".join(s for one in lines for s in one)),
        from_csv(f"Question;A;B;C;D;Answer\n{table}"),
    ):
        assert keys(entries)[2].split()[0] == right


def test_strict_aiken_answers_by_letter():
    text = "\n".join(["Which?", *lettered(LANGUAGES, "ABCD", "."), "ANSWER: C"])
    assert keys(aiken.read(text)) == ["Go"]


def test_numbers_as_answers():
    assert keys(from_csv("Question;A;B;C;Correct Option No\n1 + 1?;2;3;4;2")) == ["3"]
    assert "counted from 0" in keys(from_csv("Question;A;B;C;Ans\nX?;x;y;z;0\nY?;x;y;z;1"))[1]


SETS = "Set A", *PAPER, "Set B", *PAPER
A, B = ["def", "str"], ["fun", "bool"]


@pytest.mark.parametrize(
    "key",
    [
        (["No|Set B|Set A", "1|a|b", "2|d|c"],),
        (["No|Set A|Set B", "1|b|a", "2|c|d"],),
        ("উত্তরমালা", ["নং|খ সেট|ক সেট", "১|ক|খ", "২|ঘ|গ"]),
        (["Question|Answer|", "|Set-B|Set-A", "1|a|b", "2|d|c"],),
        (["No|1|2", "Set B|a|d", "Set A|b|c"],),
        (["Set|1|2", "B|a|d", "A|b|c"],),
        (["Set B||Set A|", "1|a|1|b", "2|d|2|c"],),
        (["Set B|Set A", "1. a|1. b", "2. d|2. c"],),
        (["Set B|", "1|2", "a|d", "Set A|", "1|2", "b|c"],),
        (["Set|No|Answer", "B|1|a", "B|2|d", "A|1|b", "A|2|c"],),
        (["No|Set C|Set B|Set A", "1|c|a|b", "2|a|d|c"],),
        ("Answers", "Set B: 1. a 2. d", "Set A: 1. b 2. c"),
        ("Answer key (Set B)", "1. a 2. d", "Answer key (Set A)", "1. b 2. c"),
        ("# Set B", "Answers", ["1|2", "a|d"], "# Set A", "Answers", ["1|2", "b|c"]),
    ],
)
def test_sets_are_matched_by_name(key):
    assert keys(read(*SETS, *key)) == A + B


@pytest.mark.parametrize(
    "parts",
    [
        (*SETS, ["No|Red|Green", "1|a|b", "2|d|c"]),
        (*SETS, ["No|Set C|Set D", "1|a|b", "2|d|c"]),
        (*PAPER, *PAPER, ["No|Set B|Set A", "1|a|b", "2|d|c"]),
        (*PAPER, ["No|Set A|Set B", "1|a|b", "2|d|c"]),
        ("Set A", *PAPER, "Answers for Set B", "1. a 2. d"),
    ],
)
def test_sets_that_cannot_be_matched_are_named(parts):
    assert all("which set of answers" in one for one in keys(read(*parts)))


def test_a_key_for_only_some_sets():
    assert keys(read("Set B", *PAPER, ["No|Set A|Set B", "1|b|a", "2|c|d"])) == B
    assert keys(read(*SETS, "Answers: Set B", "1. a 2. d")) == ["! it has no answer"] * 2 + B


@pytest.mark.parametrize(
    "options",
    [
        "a) fun\nb) def ✓\nc) func",
        "a) fun\n✓ b) def\nc) func",
        "a) fun\nb) ✔ def\nc) func",
        "ক) fun\n√খ) def\nগ) func",
        "a) fun\n*b) def\nc) func",
        "a) fun\tb) def (✓)\nc) func",
        "a) fun\t✓b) def\tc) func",
    ],
)
@pytest.mark.parametrize("answer", ["", "\nAns: b"])
def test_a_tick_gives_the_answer_and_is_not_shown(options, answer):
    data = document(para(f"{ONE}\n{options}{answer}"), para(f"{TWO}\n{SECOND}\nAns: c"))
    entries = numbered.read(word.read(data).blocks)
    assert keys(entries) == A
    assert set(entries[0].make()[0].options) == {"fun", "def", "func"}


def test_a_tick_typed_in_wingdings():
    data = document(para(f"{ONE}\na) fun\nb) def ", run("ü", font="Wingdings"), "\nc) func"))
    assert keys(numbered.read(word.read(data).blocks)) == ["def"]


def test_a_tick_between_two_options_goes_by_the_others():
    between = ONE, "a) fun ✓ b) def c) func"
    assert keys(read(*between, TWO, "a) int b) str ✓")) == ["fun", "str"]
    assert keys(read(*between, TWO, "✓ a) str b) int")) == ["def", "str"]
    assert "between two options" in keys(read(*between, TWO, SECOND, "Ans: c"))[0]


def test_ticks_in_a_sheet_and_in_aiken():
    assert keys(from_csv("Question;A;B\nWhich?;fun;✔️ def")) == ["def"]
    assert "disagree" in keys(from_csv("Question;A;B;Ans\nWhich?;fun;def ✓;A"))[0]
    assert keys(aiken.read("Which?\nA. fun\nB. def ✓\nANSWER: B")) == ["def"]


@pytest.mark.parametrize("bare", [{1}, {2}, {3}, {2, 3}, {1, 2, 3}])
@pytest.mark.parametrize("keyed", [True, False])
def test_a_number_with_no_mark_after_it(bare, keyed):
    asked = ["ফ্লোচার্টে কোনটি?", "4 bits make what?", "Which?"]
    paper = []
    for at, (digit, text) in enumerate(zip("১২৩", asked, strict=True), 1):
        paper += [f"{digit}{'' if at in bare else '.'} {text}", FIRST, *["Ans: b"] * (not keyed)]
    entries = read(*paper, *["Answers: 1. b 2. b 3. b"] * keyed)
    assert (stems(entries), keys(entries)) == (asked, ["def"] * 3)


def test_a_number_that_belongs_to_the_text_stays():
    entries = read(ONE, FIRST, "Ans: b", "2 of them are no keywords.", TWO, SECOND, "Ans: c")
    assert stems(entries) == [ONE[3:], TWO[3:]]
    entries = read("1 byte is what?", FIRST, "Ans: b", TWO[3:], SECOND, "Ans: c")
    assert stems(entries)[0] == "1 byte is what?"


@pytest.mark.parametrize(
    "header",
    [
        "Question Title;Option 1;Option 2;Option 3;Option 4;Correct Option No",
        "Ques;Opt-A;Opt-B;Opt-C;Opt-D;Right Ans",
        "question_text;op1;op2;op3;op4;correctOptionNumber",
        "MCQ Question;1st Option;2nd Option;3rd Option;4th Option;Ans. No.",
        "Questions (Bangla);Choice i;Choice ii;Choice iii;Choice iv;Right choice",
        "বহুনির্বাচনি প্রশ্ন;১ম বিকল্প;২য় বিকল্প;৩য় বিকল্প;৪র্থ বিকল্প;সঠিক উত্তরের নম্বর",
        "Question;Options;;;;Answer",
        "Question;Option;Option;Option;Option;Answer",
        "প্রশ্ন;বিকল্পসমূহ;;;;উত্তর\n;ক;খ;গ;ঘ;",
        "Question;Answer options;;;;Correct\n;(1);(2);(3);(4);Answer",
    ],
)
def test_headers_are_known_by_their_words(header):
    rows = [";".join([*row, answer]) for row, answer in zip(ROWS, "23", strict=True)]
    entries = from_csv("\n".join([header, rows[0], header, rows[1]]))
    assert (stems(entries), keys(entries)) == ([row[0] for row in ROWS], A)


def test_a_header_merged_over_two_rows():
    top = ["ক্রমিক", "প্রশ্ন", "বিকল্পসমূহ", None, None, None, "উত্তর"], [None, None, *"কখগঘ"]
    book = workbook(Sheet1=[*top, [1, *ROWS[0], "খ"], [2, *ROWS[1], "গ"]])
    for cells in ("A1:A2", "B1:B2", "C1:F1", "G1:G2"):
        book.active.merge_cells(cells)
    entries = sheets.read(saved(book), ".xlsx")
    assert (keys(entries), entries[0].where) == (A, "row 3")


def test_a_missing_answer_column_is_named_once():
    (entry,) = from_csv("Question;A;B;Student answer\nWhich?;x;y;A\nAnd?;x;y;B")
    assert "no column" in keys([entry])[0] and "row 2" in entry.where


def test_unknown_option_columns_do_not_make_a_number_the_answer():
    assert "may be its options" in keys(from_csv("Question;Ka;Kha;Ga;Answer\nWhich?;x;y;z;2"))[0]


def test_a_row_whose_options_sound_like_headers_is_a_question():
    text = "Question;A;B;C;Answer\nWhat ends with a semicolon?;Statement;Key;Loop;A\nAnd?;x;y;z;B"
    assert keys(from_csv(text)) == ["Statement", "y"]


def test_a_merged_passage_is_in_each_of_its_questions():
    rows = ["Passage", "Question", "Answer"], ["Let x be 2.", "Twice x?", 4], [None, "Half x?", 1]
    book = workbook(Sheet1=rows)
    book.active.merge_cells("A2:A3")
    assert stems(sheets.read(saved(book), ".xlsx"))[1] == "Let x be 2.\nHalf x?"


@pytest.mark.parametrize(
    "rows",
    [
        "No;Question;Options;Answer\n1;Of these,;;\n;which?;a) fun b) def;b\n;;c) func;",
        'No;Question;Options;Answer\n1;"Of these,\nwhich?";fun;b\n;;def;\n;;func;',
        "No;Question;A;B;C;Answer\n1;Of these,;;;;\n;which?;fun;def;func;b",
    ],
)
def test_a_question_over_several_rows(rows):
    (entry,) = from_csv(rows)
    question, key = entry.make()
    assert (question.text, key.right) == ("Of these,\nwhich?", ("def",))
    assert set(question.options) == {"fun", "def", "func"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Question;A;B;Ans;Question;A;B;Ans\nOne?;x;y;A;Two?;p;q;A", "side by side"),
        ("Question;Option 0;Option 1;Option 2;Ans\nOne?;x;y;z;1", "head them A, B"),
    ],
)
def test_columns_that_would_give_a_wrong_key_are_named(rows, cause):
    assert cause in keys(from_csv(rows))[0]


THIRD = "Which loops?", "a) if b) try c) pass d) for"


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((TWO[3:], SECOND, f"2. {THIRD[0]}", THIRD[1], "1. b 2. c 3. d"), "out of step"),
        ((f"3. {TWO[3:]}", SECOND, f"4. {THIRD[0]}", THIRD[1], "1. b 2. c 3. d"), "out of step"),
        (("Ans: b", TWO[3:], SECOND), "no answer"),
        (("Ans: b", TWO, SECOND, "Ans: a) int c) str"), "several options"),
        (("Ans: b", TWO, "a) x b) y c) both a and b", "Ans: a and b"), "text of one option"),
        (
            (
                "Ans: b",
                "2. A PC is slow.",
                "ক) What is RAM?",
                "খ) Why?",
                "উত্তর:",
                "ক) Memory",
                "খ) It is full.",
            ),
            "lettered parts",
        ),
    ],
)
def test_a_last_question_that_would_be_wrong_or_lost_is_named(parts, cause):
    first, *_, last = keys(read(ONE, FIRST, *parts))
    assert first == "def" and cause in last


def test_a_missed_number_is_known_from_its_neighbours():
    entries = read(ONE, FIRST, TWO[3:], SECOND, f"3. {THIRD[0]}", THIRD[1], "1. b 2. c 3. d")
    assert keys(entries) == [*A, "for"]


def test_a_keys_other_columns_are_no_answers():
    assert keys(read(*PAPER, ["No|Marks|Level|Answer", "1|1|a|b", "2|1|b|c"])) == A


def test_a_numbered_list_in_one_line_stays_in_its_question():
    listed = "(1) fun (2) def (3) func"
    assert stems(read(ONE, listed, "Ans: 2", TWO, SECOND, "Ans: c"))[0] == f"{ONE[3:]}\n{listed}"


ASKED = [["SL", "Question", *"ABCD"], [1, *ROWS[0]], [2, *ROWS[1]]]


def in_book(**pages):
    return keys(sheets.read(saved(workbook(**pages)), ".xlsx"))


@pytest.mark.parametrize(
    "key",
    [
        [["SL", "Answer"], [1, "B"], [2, "C"]],
        [["Class test"], [], ["Question", "Answer"], [2, "str"], [1, "def"]],
        [["Q No", "Correct Option No"], [1, 2], [2, 3]],
        [["প্রশ্ন", "১", "২"], ["উত্তর", "খ", "গ"]],
        [[1, "b"], [2, "c"]],
        [["No", "Question", "Answer"], [1, ROWS[0][0], "B"], [2, ROWS[1][0], "C"]],
    ],
)
def test_a_key_on_a_sheet_of_its_own(key):
    assert in_book(Questions=ASKED, Answers=key) == in_book(উত্তরমালা=key, MCQ=ASKED) == A


def test_a_key_sheet_for_several_sheets():
    key = [["No", "Set B", "Set A"], [1, "a", "b"], [2, "d", "c"]]
    assert in_book(**{"Set A": ASKED, "Set B": ASKED, "Key": key}) == A + B


def test_a_key_sheet_that_cannot_be_followed_is_named():
    unnumbered = in_book(Questions=ASKED, Answers=[["Answer"], ["B"], ["C"]])
    unnumbered += in_book(Questions=[row[1:] for row in ASKED], Answers=[[1, "B"], [2, "C"]])
    assert all("may be on sheet “Answers”" in one for one in unnumbered)
    assert "no answer for its number" in in_book(Q=ASKED, Answers=[["No", "Ans"], [1, "B"]])[1]
    learners = [["Roll", "Answer"], [1, "A"], [2, "A"]]
    assert "no column" in in_book(Questions=ASKED, Answers=learners)[0]


def test_excels_unicode_text_is_a_bank():
    text = 'Quiz\t\t\t\r\nপ্রশ্ন\tক\tখ\tউত্তর\r\n"Which,\nof these?"\tfun\tdef\tখ\r\n'
    assert keys(sheets.read(text.encode("utf-16"), ".tsv")) == ["def"]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\0\1\t\2\xff",
        b'Loops\n\t"A loop repeats.\nfor x in y:\n\tprint(x)\n',
        b"Type\tBytes\nint\t4\n",
        b"Question, answer\nWhat is it, then?\n\tThink.\n",
        b'Question\tAnswer\nA lesson follows.\nIt has two lines.\n"And a quotation.\n',
        b"\t" * 1_100_000,
    ],
    ids=range(7),
)
def test_notes_that_hold_tabs_are_no_bank(data):
    assert sheets.read(data, ".tsv") is None
