from pathlib import Path

import pytest

from eduguard_desktop.engine.authoring import markdown, plain_text
from eduguard_desktop.engine.authoring.banks import numbered, suspect
from eduguard_desktop.engine.authoring.readers import tables, word
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.items.model import Unusable
from tests.word_files import PICTURE, document, level, para, pattern, run, table

ONE = "1. Which keyword defines a function?"
TWO = "2. Which type holds text?"
FIRST, SECOND = "a) fun b) def c) func d) define", "a) int b) list c) str d) bool"
PAPER = (ONE, FIRST, TWO, SECOND)
LESSON = "A loop runs its body again and again until its condition is no longer true. " * 8


def blocks(*parts):
    """A list is a table, and "# " opens a heading."""
    found = []
    for part in parts:
        if isinstance(part, list):
            found += tables.rows([row.split("|") for row in part])
        elif isinstance(part, Block):
            found.append(part)
        elif part.startswith("# "):
            found.append(Block(Form.HEADING, part[2:], level=1))
        else:
            found.append(Block(Form.PARAGRAPH, part))
    return found


def read(*parts):
    return numbered.read(blocks(*parts))


def keys(entries):
    """Each entry's right options, or why it cannot be used."""
    found = []
    for entry in entries:
        try:
            found.append(" + ".join(entry.make()[1].right))
        except Unusable as cause:
            found.append(f"! {cause}")
    return found


def stems(entries):
    return [entry.make()[0].text for entry in entries]


@pytest.mark.parametrize(
    "first",
    [
        (ONE, "a) fun", "b) def", "c) func", "d) define", "Ans: b"),
        (ONE, "(A) fun (B) def", "(C) func (D) define", "Answer: (B) def"),
        (ONE, "a. fun c. func", "b. def d. define", "Correct answer - B"),
        (f"{ONE} {FIRST} [Ans: b]",),
        (f"Q1: {ONE[3:]}", FIRST, "Ans: def"),
        (f"# {ONE}", "a) fun", "# b) def", "c) func", "d) define", "# Ans. b"),
        (f"১। {ONE[3:]}", "ক) fun খ) def গ) func ঘ) define", "উত্তরঃ খ"),
        (f"প্রশ্ন-১ঃ {ONE[3:]}", "ক. fun খ. def", "গ. func ঘ. define উঃ খ"),
        (ONE, ["a) fun|b) def", "c) func|d) define"], "Ans: b"),
        (ONE, ["ক|fun|খ|def", "গ|func|ঘ|define"], "সঠিক উত্তর: (খ)"),
        ([f"1|{ONE[3:]}", "|a) fun|b) def", "|c) func|d) define", "|Ans:|b"],),
        (ONE, Block(Form.CODE, "a) fun\nb) def\nc) func\nd) define\nAns: b")),
        (ONE, FIRST, "Answer:", "b"),
        (ONE, "A.fun B.def C.func D.define", "Solution: B"),
        (ONE, "A: fun", "*B: def", "C: func", "D: define", "Answer 1: B"),
        (ONE, "a) fun", "b) def ✓", "c) func", "d) define", "Ans: b"),
        (f"{ONE} (Ans: b)", "a) fun b) def", "c) func d) define"),
        (ONE, "a) fun, b) def, c) func, d) define correct answer: b"),
    ],
)
def test_every_layout_gives_the_same_question(first):
    entries = read(*first, TWO, SECOND, "Ans: c")
    assert keys(entries) == ["def", "str"]
    assert stems(entries) == [ONE[3:], TWO[3:]]
    assert set(entries[0].make()[0].options) == {"fun", "def", "func", "define"}
    assert [(e.name, e.where) for e in entries] == [("", "question 1"), ("", "question 2")]


@pytest.mark.parametrize(
    "key",
    [
        ("# Answers", "1. b", "2. c"),
        ("Answer key: 1-b, 2-c",),
        ("1. (b) 2. (c)",),
        ("উত্তরমালা", "১. খ ২. গ"),
        ("উত্তর:", "১। খ", "২। গ"),
        ("Answers:", "1. b) def", "It is short for define.", "2. Ans: c"),
        ("Answer Key", "1. def 2. str"),
        ("For the teacher", "1) b) def", "2) c) str"),
        (["1|2", "b|c"],),
        (["Question|1|2", "Answer|b|c"],),
        (["প্রশ্ন|উত্তর", "১|খ", "২|গ"],),
        (["No.|Answer|Explanation", "1|b|It is short for define.", "2|c|It is short for string."],),
        (["১|খ|২|গ"],),
        (["Q|Ans|Q|Ans", "1|b|2|c"],),
        (["1. b|2. c"],),
        ("# Answers", ["1|def", "2|str"]),
    ],
)
def test_every_form_of_key_is_read_and_stays_out_of_the_questions(key):
    entries = read(*PAPER, *key)
    assert keys(entries) == ["def", "str"]
    assert set(entries[1].make()[0].options) == {"int", "list", "str", "bool"}


@pytest.mark.parametrize(
    "key",
    [
        ["1|b|2|c|3|a", "4|d|5|a|6|b"],
        ["1|b|3|a|5|a", "2|c|4|d|6|b"],
        ["1|2|3", "b|c|a", "4|5|6", "d|a|b"],
    ],
)
def test_a_key_with_several_pairs_in_a_row(key):
    paper = [s for n in range(1, 7) for s in (f"{n}. Which is {n}?", "a) w b) x c) y d) z")]
    assert keys(read(*paper, key)) == [*"xywzwx"]


@pytest.mark.parametrize(
    "parts",
    [
        ("# One", *PAPER, "# Two", *PAPER, "# Answers", "1. b 2. c", "1. a 2. d"),
        ("# One", *PAPER, "Answers: 1. b 2. c", "# Two", *PAPER, "Answers: 1. a 2. d"),
        ("# One", *PAPER, "# Two", *PAPER, "# Answers", "# Two", "1-a 2-d", "# One", "1-b 2-c"),
        ("# One", *PAPER, "# Two", *PAPER, ["1|b|1|a", "2|c|2|d"]),
        ("# One", ONE, FIRST, "Ans: b", TWO, SECOND, "Ans: c", "# Two", *PAPER, "1. a 2. d"),
    ],
)
def test_numbers_may_start_again_in_each_section(parts):
    entries = read(*parts)
    assert keys(entries) == ["def", "str", "fun", "bool"]
    assert [entry.category for entry in entries] == ["One", "One", "Two", "Two"]
    assert entries[3].where == "“Two”, question 2"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ((), "no answer"),
        (("Ans: ______",), "no answer"),
        (("Ans: e",), "not the letter"),
        (("Ans: 2",), "not the letter"),
        (("Ans: a or b",), "not the letter"),
        (("Ans: a) str",), "letter of one option and the text of another"),
        (("Ans: c", "Answers: 1. b 2. d"), "disagree"),
        (("Answers: 1. b 2. d 2. c",), "disagree"),
        (("e) a, b", "Ans: a, b"), "text of one option"),
        (("e) float e) long", "Ans: c"), "skip or repeat"),
        (("f) float", "Ans: c"), "skip or repeat"),
        (("2. And this?", FIRST, "Answers: 1. b 2. c"), "same number"),
    ],
)
def test_what_is_unclear_is_named(rest, cause):
    found = keys(read(ONE, FIRST, "Ans: b", TWO, SECOND, *rest))
    assert found[0] == "def"
    assert found[1].startswith("!") and cause in found[1]


def test_an_empty_option_is_named():
    assert "is empty" in keys(read(ONE, "a) b) def", "Ans: b"))[0]


def test_a_key_that_may_be_out_of_step_is_not_used():
    paper = [s for n in (1, 2, 2, 3) for s in (f"{n}. Which?", FIRST)]
    assert "out of step" in keys(read(*paper, "1. b 2. a 3. c 4. d"))[3]
    found = keys(read("# One", *PAPER, "# Two", *PAPER, "Answers: 1. b 2. c"))
    assert all("start again" in one for one in found)


def test_board_statements_and_shared_passages():
    statements = "i. mutable", "ii. ordered", "iii. fixed", "নিচের কোনটি সঠিক?"
    options = "ক) i ও ii খ) i ও iii গ) ii ও iii ঘ) i, ii ও iii"
    shared = "নিচের উদ্দীপকটি পড়ে ২ ও ৩ নং প্রশ্নের উত্তর দাও:", Block(Form.CODE, "x = [1]\ny = x")
    entries = read(
        *("১. A list is", *statements, options, *shared),
        *("২. What is x?", SECOND, "৩. What is y?", SECOND, "৪. And 1?", SECOND),
        "উত্তরমালা: ১. ক ২. খ ৩. খ ৪. ক",
    )
    assert type(entries[0].make()[0]).__name__ == "Combination"
    assert keys(entries) == ["i ও ii", "list", "list", "int"]
    listing = "```\nx = [1]\ny = x\n```\n"
    assert stems(entries)[1:] == [f"{listing}What is x?", f"{listing}What is y?", "And 1?"]


def test_lists_tables_and_code_stay_in_a_stem():
    entries = read(
        *("1. Which step is first?", "1. Compile", "2. Link", "a) 1 b) 2", "Ans: a"),
        *("2. Who passed?", ["Roll|Grade", "1|A", "2|F"], "a) Roll 1 b) Roll 2", "Ans: a"),
        *("3. What is printed?", Block(Form.CODE, "if a:\n    print(f(a, b) + 1)")),
        *("a) f(a, b) + 1 b) both a) and c)", "Ans: a"),
    )
    assert stems(entries) == [
        "Which step is first?\n1. Compile\n2. Link",
        "Who passed?\nRoll | Grade\n1 | A\n2 | F",
        "What is printed?\n```\nif a:\n    print(f(a, b) + 1)\n```",
    ]
    assert keys(entries) == ["1", "Roll 1", "f(a, b) + 1"]


@pytest.mark.parametrize(
    "explanation",
    [
        ("Explanation: def is short for define.", "It starts every function."),
        ("def is short for define.",),
        ("ব্যাখ্যা:", "1. def is short for define.", "2. It starts every function."),
        ("Explanation: def is short for define.", "a) is no keyword.", "c) is none either."),
    ],
)
def test_an_explanation_stays_with_its_own_key(explanation):
    entries = read(ONE, FIRST, "Ans: b", *explanation, TWO, SECOND, "Ans: c", "Hint: Quotes.")
    assert stems(entries) == [ONE[3:], TWO[3:]]
    assert "short for define" in entries[0].make()[1].remark
    assert entries[1].hints() == ("Quotes.",)


def test_questions_without_numbers():
    first = ONE[3:], FIRST, "Ans: b", "Explanation: It is short for define."
    assert stems(read(*first, TWO[3:], SECOND, "Ans: c")) == [ONE[3:], TWO[3:]]
    found = keys(read(*first, "So def it is.", TWO[3:], SECOND, "Ans: c"))
    assert "where its text begins" in found[1]


def test_questions_without_options():
    asked = "1. A tuple can be changed.", "2. Which keyword leaves a loop?", "3. How many bits?"
    given = "মিথ্যা", "break", "৮"
    lined = [
        s for question, one in zip(asked, given, strict=True) for s in (question, f"Ans: {one}")
    ]
    listed = [*asked, "Answers", *(f"{n}. {one}" for n, one in enumerate(given, 1))]
    made = [entry.make() for entry in read(*lined)]
    assert made == [entry.make() for entry in read(*listed)]
    assert [type(q).__name__ for q, _ in made] == ["TrueFalse", "ShortAnswer", "Numeric"]


def test_statements_resume_after_a_key():
    said = "1. A tuple can be changed.", "2. A list can be changed."
    entries = read(*PAPER, "Answers", "1. b 2. c", "# Two", *said, "Answers", "1. F", "2. True")
    assert [entry.make()[1].answer for entry in entries] == ["def", "str", False, True]


def test_a_plain_text_bank_is_read_line_by_line():
    code = "for x in y:\n    print(x)"
    text = f"Chapter 1\n{ONE}\n  {FIRST}\n  Ans: b\nIt is def.\n{TWO}\n{code}\n{SECOND}\nAns: c"
    entries = numbered.typed(text)
    assert stems(entries) == [ONE[3:], f"{TWO[3:]}\n```\n{code}\n```"]
    assert (keys(entries), entries[1].category) == (["def", "str"], "Chapter 1")
    assert numbered.typed("Which?\nA. fun\nB. def\nANSWER: B") is None


def test_a_star_is_a_tick_only_where_most_questions_have_one():
    first = ONE, "a) fun", "b) def *", "Ans: b"
    assert keys(read(*first, TWO, "a) int*", "b) str", "Ans: b"))[0] == "def"
    assert "disagree" in keys(read(*first, TWO, "a) int*", "b) str", "Ans: b"))[1]
    assert keys(read(*first, TWO, SECOND, "Ans: c")) == ["def *", "str"]


def test_a_papers_heading_and_instructions_are_no_questions():
    top = "# Model School", "Time: 20 minutes", "1. Answer every question.", "2. Use a pen."
    entries = read(*top, "Chapter 3: Input/Output", *PAPER, "The End", "Answers: 1. b 2. c")
    assert keys(entries) == ["def", "str"]
    assert entries[0].category == "Chapter 3: Input//Output"


def test_a_table_with_a_sheets_columns():
    entries = read("# Quiz", ["No|Question|A|B|Answer", "1|Which?|fun|def|B", "2|And?|x|y|"])
    assert keys(entries) == ["def", "! it has no answer"]
    assert [entry.where for entry in entries] == ["row 2", "row 3"]


def test_word_numbering_code_and_pictures():
    numbering = pattern(50, level(0, "decimal", "%1."), level(1, "lowerLetter", "%2)"))
    options = [para(run(s, font="Consolas"), listed=(50, 1)) for s in ("x = 1", "x == 1")]
    code = para(run("if x:\n\tx = 2", font="Consolas"))
    data = document(
        *(para("Which line tests x?", listed=(50, 0)), code, *options),
        *(para("What does this show?", listed=(50, 0)), para(PICTURE), *options),
        table(["1", "2"], ["b", "a"]),
        numbering=numbering,
    )
    entries = numbered.read(word.read(data).blocks)
    assert stems(entries[:1]) == ["Which line tests x?\n```\nif x:\n    x = 2\n```"]
    assert keys(entries)[0] == "`x == 1`"
    assert "picture" in keys(entries)[1]


def test_a_word_bank_typed_in_bijoy():
    options = "(K) XvKv\t(L) ", run("int", font="Arial"), "\n(M) Lyjbv\t(N) ivRkvnx"
    asked = [para(f"{n}| ivRavbx †KvbwU?") + para(*options) for n in (1, 2)]
    key = para("DËigvjv"), para("2. L")
    data = document(asked[0], para("DËit K"), asked[1], *key, font="SutonnyMJ")
    entries = numbered.read(word.read(data).blocks)
    assert (stems(entries)[0], keys(entries)) == ("রাজধানী কোনটি?", ["ঢাকা", "int"])


def test_a_word_bank_typed_in_a_code_font():
    data = document(*map(para, (ONE, FIRST, "Ans: b", TWO, SECOND, "Ans: c")), font="Courier New")
    entries = numbered.read(word.read(data).blocks)
    assert (stems(entries), keys(entries)) == ([ONE[3:], TWO[3:]], ["def", "str"])


@pytest.mark.parametrize("reader", [plain_text.read, markdown.read])
def test_text_files_whose_lines_are_run_together(reader):
    text = "\n".join([ONE, *FIRST.replace(" b", "\nb").split("\n"), "Ans: b", "", TWO, SECOND])
    assert keys(numbered.read(reader(f"{text}\nAns: c\nExplanation: Strings."))) == ["def", "str"]


@pytest.mark.parametrize(
    "parts",
    [
        PAPER,
        (ONE, "a) fun", "b) def *", "c) func", TWO, "a) int", "b) list", "c) str *"),
        ("Answer key", "1. b", "2. c", "3. a"),
        (["1|2|3", "খ|গ|ক"],),
        ("Q: What leaves a loop?", "A: break", "Q: What skips a turn?", "A: continue"),
        ("::one:: Which keyword? {=def ~fun", "::two:: Which type? {=str ~int"),
        ("Which keyword?", "def ✓", "fun", "func"),
        [s for n in "123" for s in (f"{n}. What is a loop?", f"Answer: {LESSON[:75]}")],
    ],
)
def test_what_may_hold_answers_is_suspect(parts):
    assert read(*parts) is None
    assert suspect.looks_like_bank(blocks(*parts))


@pytest.mark.parametrize(
    "parts",
    [
        ("# Loops", LESSON, LESSON, ONE, FIRST, "Ans: b"),
        ("# 1. Loops", LESSON, "# 2. Lists", LESSON, ["Roll|Grade", "1|A", "2|B", "3|A"], LESSON),
        ("# Gates", ["A|B|Q", "T|T|T", "T|F|F"]),
        ("# Exercises", "1. For a list:", "a) Write a loop.", "b) Run it.", "c) Explain it."),
        (LESSON, "# Exercises", "1. Sum a list.", "# Solutions", "1. Use `sum` on the list."),
    ],
)
def test_lessons_are_notes(parts):
    assert read(*parts) is None
    assert not suspect.looks_like_bank(blocks(*parts))


def test_the_shipped_lessons_are_notes():
    files = sorted((Path(__file__).parents[1] / "course_bundles").rglob("*.md"))
    lessons = [markdown.read(file.read_text("utf-8")) for file in files]
    assert lessons
    assert not any(numbered.read(one) or suspect.looks_like_bank(one) for one in lessons)
