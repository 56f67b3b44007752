"""A lesson that holds a quiz gives notes and questions, and never shows the quiz's answers."""

import pytest

from eduguard_desktop.engine.authoring.build import survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.filing import Role
from eduguard_desktop.engine.authoring.readers import slides
from eduguard_desktop.engine.authoring.readers.answers import named_as_answers
from eduguard_desktop.engine.course.model import Kind
from tests import presenting, printing
from tests.word_files import document, para, run, table

SAID = "A loop runs its body again and again. It stops when its condition is false."
CODE = "while (n > 0) {\n    n = n - 1;\n}"
TYPES = [["Loop", "Tests"], ["while", "first"], ["do", "last"]]
SHORT = ("# Loops", SAID, TYPES, CODE)
LONG = (*SHORT, *(f"Point {word} is that a loop needs a way to end. " * 9 for word in "ABC"))

ONE = "1. Which word leaves a loop?", "a) stop b) break c) end d) exit"
TWO = "2. Which word skips a turn?", "a) skip", "b) pass", "c) continue", "d) next"
PAPER = (*ONE, *TWO)
EK = "১. কোনটি লুপ থামায়?", "ক) stop খ) break গ) end ঘ) exit"
DUI = "২. কোনটি পরের ধাপে যায়?", "ক) skip খ) pass", "গ) continue ঘ) next"
BANGLA = ("# মূল্যায়ন", *EK, *DUI)
BLANKS = "১। লুপ থামাতে ______ লেখা হয়।", "২। পরের ধাপে যেতে ______ লেখা হয়।"
RIGHT = ["break", "continue"]

QUIZZES = {
    "one label": (*BANGLA, "উত্তর: ১. খ ২. গ"),
    "a titled line": (*BANGLA, "উত্তরমালা: ১. খ ২. গ"),
    "a title and a line": (*BANGLA, "উত্তরমালা", "১-খ, ২-গ"),
    "a label and a list": (*BANGLA, "উত্তর:", "১. খ", "২. গ"),
    "an invitation": (*BANGLA, "# এসো উত্তর মিলিয়ে নিই", "১। খ", "২। গ"),
    "group work": ("# দলীয় কাজ", *EK, *DUI, "# দলীয় কাজের সমাধান", "১. খ) break", "২. গ) continue"),
    "answer lines": ("# বহুনির্বাচনি প্রশ্ন", *EK, "উত্তরঃ খ", *DUI, "সঠিক উত্তর: গ"),
    "blanks": ("শূন্যস্থান পূরণ কর:", *BLANKS, "উত্তরঃ ১। break ২। continue"),
    "untitled blanks": (*BLANKS, "উত্তরঃ ১। break ২। continue"),
    "lettered blanks": (
        "Fill in the blanks",
        "a) ____ leaves a loop.",
        "b) ____ skips a turn.",
        "Ans: a) break b) continue",
    ),
    "a bare table": (*PAPER, [["1", "2"], ["b", "c"]]),
    "a headed table": ("Quiz", *PAPER, [["No", "1", "2"], ["Answer", "b", "c"]]),
    "a bare line": (*PAPER, "1. b 2. c"),
    "a bare list": (*PAPER, "1. b", "2. c"),
    "plain titles": ("Quick quiz", ONE[0], TWO[0], "Answer Key", "1. break", "2. continue"),
    "headings": ("# Exercises", *PAPER, "# Answers", "1. b", "2. c"),
    "no title": (*ONE, "Ans: b", "Explanation: It is break.", *TWO, "Ans: c"),
    "no options": (ONE[0], "Ans: break", TWO[0], "Ans: continue"),
    "run on": ("Test yourself", f"{ONE[0]} {ONE[1]} [Ans: b]", *TWO[:4], "d) next Ans: c"),
    "no numbers": ("# MCQ", ONE[0][3:], ONE[1], "Answer: b", TWO[0][3:], *TWO[1:], "Answer: c"),
    "two parts": ("# A. MCQ", *ONE, "# B. Fill in the blanks", "2. ____ skips a turn.", "Answers")
    + ("1. b", "2. continue"),
    "instructions": ("# Evaluation", "Tick one option in each.", *PAPER, "Key: 1-b, 2-c"),
}


def word(*parts):
    """A list is a table, and "# " opens a heading."""

    def made(part):
        if isinstance(part, list):
            return table(*part)
        if part.startswith("# "):
            return para(part[2:], style="Heading1")
        return para(run(part, font="Consolas") if "{" in part else part)

    return document(*map(made, parts))


def typed(*parts):
    """The lines of a quiz have no blank ones between them."""
    own = next((at for at, part in enumerate(parts) if part not in LONG), len(parts))
    lines = ["\n".join(map("\t".join, p)) if isinstance(p, list) else p for p in parts]
    return "\n\n".join([*lines[:own], "\n".join(lines[own:])]).replace("# ", "")


def marked_down(*parts):
    def made(part):
        if isinstance(part, list):
            return "\n".join(
                f"|{'|'.join(row)}|" for row in (part[0], "-" * len(part[0]), *part[1:])
            )
        return f"```\n{part}\n```" if "{" in part else part

    return "\n\n".join(map(made, parts))


MAKERS = {"a.docx": word, "a.txt": typed, "a.md": marked_down}


@pytest.fixture
def read(folder_of):
    return lambda name, content: survey(folder_of({name: content}), Checks.NONE)


def shown(found):
    blocks = (b for document in found.course.documents.values() for b in document.blocks)
    return "\n".join(block.text for block in blocks if block.kind is not Kind.SOLUTION)


def answers(found, items=None):
    course = found.course
    return [i.question.show(course.keys.resolve(i).answer) for i in items or course.items]


def keeps_the_lesson(found):
    return all(text in shown(found) for text in (SAID[:37], "first", "n = n - 1;"))


@pytest.mark.parametrize("lesson", [SHORT, LONG], ids=["short", "long"])
@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize("quiz", QUIZZES)
def test_a_lesson_gives_its_notes_and_its_questions(read, name, lesson, quiz):
    found = read(name, MAKERS[name](*lesson, *QUIZZES[quiz]))
    assert (answers(found), found.findings) == (RIGHT, ())
    assert keeps_the_lesson(found)
    (whole,) = found.course.documents.values()
    assert not any(word in block.text for block in whole.blocks for word in (*RIGHT, "খ", "Ans"))


@pytest.mark.parametrize("quiz", QUIZZES)
def test_a_paper_stays_a_bank(read, quiz):
    top = "# Model School", "Time: 20 minutes", "Answer every question. Use a black pen only."
    found = read("a.docx", word(*top, *QUIZZES[quiz]))
    assert (found.files["a.docx"].role, answers(found), found.findings) == (Role.BANK, RIGHT, ())
    assert not found.course.documents


@pytest.mark.parametrize("name", MAKERS)
def test_the_lesson_goes_on_after_each_quiz(read, name):
    more, steps = "A list holds values in order.", ("1. Make the list.", "2. Add to it.")
    again = "1. Which word skips a turn?", *TWO[1:], "Ans: c"
    parts = *LONG, "# Quiz", *ONE, "Ans: b", "# Lists", more, *steps, "# Quiz", *again, "# Summary"
    found = read(name, MAKERS[name](*parts, "Loops and lists go together."))
    assert (answers(found), found.findings) == (RIGHT, ())
    assert all(text in shown(found) for text in (more, "Add to it.", "go together"))


def test_one_key_serves_the_quizzes_above_it(read):
    parts = *LONG, "# Quiz", *ONE, "# More", LONG[-1], "# Quiz", *TWO, "Answers: 1. b 2. c"
    assert answers(read("a.docx", word(*parts))) == RIGHT


@pytest.mark.parametrize("name", MAKERS)
def test_what_cannot_be_marked_is_a_guarded_exercise(read, name):
    told = [
        f"{n}. It is the {s} statement, which you write in the body."
        for n, s in enumerate(RIGHT, 1)
    ]
    found = read(name, MAKERS[name](*SHORT, "Quick quiz", ONE[0], TWO[0], "Answer Key", *told))
    exercises = found.course.exercises
    assert [one.question.text for one in exercises] == [ONE[0], TWO[0]]
    assert [found.course.keys.resolve(one).answer for one in exercises] == told
    assert keeps_the_lesson(found) and ONE[0][3:] in shown(found) and "break" not in shown(found)


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize(
    "quiz",
    [
        (*BANGLA, "# এসো উত্তর মিলিয়ে নিই", *EK, "উত্তর: খ", *DUI, "উত্তর: গ"),
        ("# Quiz", ONE[0], "Ans: " + "It is that one word " * 3, TWO[0], "Ans: 1. this 2. that"),
        (
            "# Exercises",
            *PAPER,
            "# Solutions",
            "1. b",
            "2. Use this.",
            "for (;;) {\n    that();\n}",
        ),
    ],
    ids=["repeated", "long", "code"],
)
def test_answers_that_cannot_be_read_surely_are_hidden(read, name, quiz):
    found = read(name, MAKERS[name](*SHORT, *quiz))
    assert (found.course.items, len(found.course.exercises)) == ((), 2)
    assert keeps_the_lesson(found)
    assert not any(word in shown(found) for word in ("উত্তর", "Ans", "that"))


def test_an_unclear_question_is_named_and_a_task_stays(read):
    task = "4. Write a program that counts down."
    parts = *ONE, "Ans: b", *TWO, "Ans: f", "3. What does the above code print?", "Ans: 0", task
    found = read("a.docx", word(*LONG, "# Quiz", *parts))
    assert answers(found) == ["break"]
    assert [finding.text[:21] for finding in found.findings] == [
        f"In a.docx, question {n}" for n in (2, 3)
    ]
    assert found.course.documents["a.docx"].blocks[-1].kind is Kind.EXERCISE
    assert task[3:] in shown(found)


def test_ticked_options_are_never_shown(read):
    found = read("a.docx", word(*SHORT, *ONE, *TWO[:3], "c) continue ✓", TWO[4]))
    assert keeps_the_lesson(found) and "✓" not in shown(found)
    assert "question 1 was left out: it has no answer" in found.findings[0].text


def test_a_quiz_with_no_answers_stays_as_exercises(read):
    found = read("a.docx", word(*SHORT, *BANGLA))
    assert keeps_the_lesson(found) and "continue" in shown(found)
    assert found.course.documents["a.docx"].blocks[-1].kind is Kind.EXERCISE
    assert ["Ans: b" in finding.text for finding in found.findings] == [True]


@pytest.mark.parametrize("name", MAKERS)
def test_a_paper_with_no_answers_is_held_with_what_to_add(read, name):
    (finding,) = read(name, MAKERS[name]("# Class test", *PAPER)).findings
    assert "no answer line or table" in finding.text and "Ans: b" in finding.text


def test_a_paper_says_when_its_other_text_is_left_out(read):
    found = read("a.docx", word("Full marks: 10", SAID, *QUIZZES["answer lines"]))
    assert (answers(found), found.course.documents) == (RIGHT, {})
    assert ["Only its questions" in finding.text for finding in found.findings] == [True]


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize(
    "parts",
    [
        ("1. Types of translator", "a) Compiler", "b) Interpreter", "c) Assembler")
        + ("2. Kinds of error", "a) Syntax", "b) Logic", "c) Run-time", "Example: add 1 to 3.")
        + ("Solution:", "1. Start with 1.", "2. Add 2 and 3."),
        ("What is a loop?", "Answer: A repeated block.", "লুপ কী?", "উত্তর: লুপ কাজ বারবার করে।"),
        ("# Evaluation", "1. Brackets come first.", "2. Products come next."),
        ("1. What does it cost?", "Solution:", "1. Count the turns.", "2. Multiply them."),
        ("1. Read the marks.", "2. Find the grade.", [["Roll", "Grade"], ["1", "A"], ["2", "B"]]),
    ],
    ids=range(5),
)
def test_an_ordinary_lesson_keeps_all_its_text(read, name, parts):
    found = read(name, MAKERS[name]("# Loops", LONG[-1], *parts))
    assert (found.course.items, found.findings) == ((), ())
    assert {block.kind for block in found.course.documents[name].blocks} == {Kind.PROSE}
    assert all(part[3:] in shown(found) for part in parts if isinstance(part, str))


@pytest.fixture
def talk():
    made = presenting.deck()
    presenting.slide(made, "লুপ", "লুপ একই কাজ বারবার করে", "শর্ত মিথ্যা হলে লুপ থেমে যায়")
    return made


def ask(talk, *texts, title="মূল্যায়ন"):
    shapes = presenting.slide(talk, title).shapes
    for at, text in enumerate(texts):
        presenting.box(shapes, text, top=130 + 50 * at)


def test_a_classroom_deck(read, talk):
    ask(talk, "১। সি ভাষার জনক কে?", "উত্তরঃ ডেনিস রিচি")
    options = "(ক) %f (খ) %c", "(গ) %d (ঘ) %s"
    added = presenting.slide(talk, "মূল্যায়ন", "২। পূর্ণসংখ্যার জন্য কোনটি?", *options)
    presenting.box(added.shapes, "উত্তর: গ", top=500)
    ask(talk, EK[0].replace("১", "৩"), "ক) stop", "খ) break", "গ) end", "ঘ) exit", "উত্তর: খ")
    presenting.slide(talk, "বাড়ির কাজ", "একটি লুপ লিখে আনবে")
    found = read("a.pptx", presenting.saved(talk))
    assert (answers(found), found.findings) == (["ডেনিস রিচি", "%d", "break"], ())
    assert set(found.course.items[1].question.parts) == {"%f", "%c", "%d", "%s"}
    assert "বারবার" in shown(found) and "লিখে আনবে" in shown(found) and "উত্তর" not in shown(found)


@pytest.mark.parametrize(
    "slides_of",
    [
        [("১। সি ভাষার জনক কে?\n২। কোনটি লুপ থামায়?", "উত্তরঃ ডেনিস রিচি", "উত্তরঃ break")],
        [("সি ভাষার জনক কে?", "উত্তরঃ ডেনিস রিচি", "কোনটি লুপ থামায়?", "উত্তরঃ break")],
        [("১। সি ভাষার জনক কে?", "২। কোনটি লুপ থামায়?"), ("১। ডেনিস রিচি\n২। break",)],
    ],
    ids=range(3),
)
def test_each_box_answers_its_own_question(read, talk, slides_of):
    for texts, title in zip(slides_of, ("মূল্যায়ন", "এসো উত্তর মিলিয়ে নিই"), strict=False):
        ask(talk, *texts, title=title)
    found = read("a.pptx", presenting.saved(talk))
    assert (answers(found), found.findings) == (["ডেনিস রিচি", "break"], ())
    assert "ডেনিস" not in shown(found)


def test_a_slide_of_answers_is_hidden_wherever_its_questions_are(read, talk):
    ask(talk, "সি ভাষার জনক ডেনিস রিচি", title="এসো উত্তর মিলিয়ে নিই")
    assert "ডেনিস" not in shown(read("a.pptx", presenting.saved(talk)))


def test_a_typed_label_outlasts_a_slides_bullet(talk):
    presenting.slide(talk, "Formats", "(ক) %f (খ) %c")
    last = slides.read(presenting.saved(talk)).blocks[-1]
    assert (last.tag, last.text) == ("(ক)", "%f (খ) %c")


@pytest.mark.parametrize("gap", [[""], []], ids=["spaced", "close"])
def test_a_pdf_with_plain_titles(read, gap):
    told = "1. The break statement", "2. The continue statement"
    lines = [SAID, *gap, "Quick quiz", ONE[0], TWO[0], *gap, "Answer Key", *told]
    page = [printing.text(72, 90, "Loops", "bold", 20), printing.column(72, 120, lines)]
    found = read("a.pdf", printing.pdf(page))
    assert answers(found) == [line[3:] for line in told]
    assert SAID in shown(found) and "break" not in shown(found)


def test_a_bold_option_looks_like_the_others(read):
    page = [printing.column(72, 120, [SAID, "", "Quiz", TWO[0], "a) skip", "b) pass"])]
    page += [printing.text(72, 199, "c) continue", "bold"), printing.text(72, 212, "d) next")]
    options = read("a.pdf", printing.pdf(page)).course.documents["a.pdf"].blocks[-4:]
    assert [f"{block.tag} {block.text}" for block in options] == list(TWO[1:])
    assert len({(block.form, block.level, block.kind) for block in options}) == 1


def test_a_sheet_saved_as_text_is_a_bank(read):
    found = read("a.txt", "Question\tA\tB\tAnswer\nWhich word leaves a loop?\tstop\tbreak\tB\n")
    assert (answers(found), found.course.documents) == (["break"], {})


def test_solve_is_a_name_for_a_solution():
    names = "Assignment 4 solve.py", "lab2_solve.c", "Solve of chapter 5.docx", "৫ম অধ্যায় সলভ.pdf"
    assert all(map(named_as_answers, names))
    assert not any(map(named_as_answers, ("solve_quadratic.py", "problems to solve.md")))
