"""A brief, labelled answer is hidden wherever it stands, and the lesson round it is kept."""

import pytest

from eduguard_desktop.engine.authoring.build import survey
from eduguard_desktop.engine.authoring.checking import Checks
from tests import presenting
from tests.test_lessons_with_quizzes import (
    MAKERS,
    ONE,
    RIGHT,
    SAID,
    SHORT,
    TWO,
    answers,
    keeps_the_lesson,
    shown,
)

TAUGHT = "Why do loops end?", "Answer: They end because the condition becomes false at last."
ASKED = {
    "a line": ("Who made C?", "Answer: Ritchie"),
    "q and a": ("Q: Who made C?", "A: Ritchie"),
    "run on": ("Who made C? Ans. Ritchie",),
    "bangla": ("সি কে বানান? উঃ Ritchie",),
    "numbered": ("1. Who made C?", "Ans: Ritchie."),
    "three": ("Q: Who made C?", "A: Ritchie", "Who else? Ans. Ritchie", "আর কে? উঃ Ritchie"),
}
UNNUMBERED = "\n".join([ONE[0][3:], "A. stop", "B. break", "C. end", "ANSWER: B", ""])
UNNUMBERED += "\n".join(["", TWO[0][3:], "A. skip", "B. pass", "C. continue", "ANSWER: C"])


@pytest.fixture
def read(folder_of):
    return lambda name, content: survey(folder_of({name: content}), Checks.NONE)


def guarded(found):
    return [found.course.keys.resolve(one).answer for one in found.course.exercises]


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize("asked", ASKED)
def test_a_brief_answer_is_hidden_and_an_explanation_stays(read, name, asked):
    found = read(name, MAKERS[name](*SHORT, *ASKED[asked], *TAUGHT, "Arrays come next."))
    assert keeps_the_lesson(found) and "Ritchie" not in shown(found)
    assert TAUGHT[1] in shown(found) and "Arrays come next." in shown(found)
    assert guarded(found) and all("Ritchie" in answer for answer in guarded(found))


def test_a_very_short_lesson_outlasts_unnumbered_questions(read):
    found = read("a.txt", f"Loops\n\n{SAID}\n\n{UNNUMBERED}")
    assert (answers(found), found.findings) == (RIGHT, ())
    assert SAID in shown(found) and found.course.items[0].question.text == ONE[0][3:]


def test_text_that_may_be_a_questions_own_is_named(read):
    found = read("a.txt", f"{SAID}\n\n{UNNUMBERED}")
    assert answers(found) == RIGHT and "Only its questions" in found.findings[0].text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "n = 10\nprint(2 ** n)  # Ans: 1024\n"),
        ("a.py", "# What is printed? answer: 1024\nprint(2 ** 10)\n"),
        ("a.c", "/* Question: what is printed?\n   Answer: 1024 */\nint main() { print(); }\n"),
        ("a.c", "int main() {\n    print(); /* উত্তর: 1024 */\n}\n"),
    ],
)
def test_an_answer_in_a_comment_is_hidden(read, name, text):
    found = read(name, text)
    assert "print(" in shown(found) and "1024" not in shown(found)
    assert ["1024" in answer for answer in guarded(found)] == [True]


def test_other_comments_and_strings_stay(read):
    code = 'ans = 3  # ans: the total\nprint("# Ans: 3", ans)  # Output: 3'
    assert shown(read("a.py", code)) == code


@pytest.fixture
def talk():
    made = presenting.deck()
    presenting.slide(made, "Loops", *SAID.split(". "))
    return made


def test_an_invitation_to_check_hides_its_slide(read, talk):
    presenting.slide(talk, "একক কাজ", "সি ভাষার জনক কে?")
    presenting.slide(talk, "এসো মিলিয়ে নিই", "ডেনিস রিচি")
    assert "ডেনিস" not in shown(read("a.pptx", presenting.saved(talk)))


@pytest.mark.parametrize("right", ["a) skip", "c) continue"])
def test_a_slide_and_its_reveal_are_one_question(read, talk, right):
    for tick in ("", " ✔"):
        presenting.slide(talk, "Quiz", TWO[0][3:], *(s + tick * (s == right) for s in TWO[1:]))
    found = read("a.pptx", presenting.saved(talk))
    assert (answers(found), found.findings) == ([right[3:]], ())
    assert "✔" not in shown(found)
