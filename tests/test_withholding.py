"""Ordinary edits must neither open a withheld answer nor move a learner's attempts."""

from itertools import permutations

import pytest
from schools import School

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.items import ordering
from eduguard_desktop.errors import Problem

BIRD, FISH = "Name the secret bird of the river.{=kingfisher}", "Name the secret fish.{=hilsa}"
BANGLA = "নদীর গোপন পাখিটির নাম লেখো।{=মাছরাঙা}\n\nগোপন মাছটির নাম লেখো।{=ইলিশ}"
EXAM = {"exam.gift": f"{BIRD}\n\n{FISH}", "course.toml": '[topics."exam.gift"]\nrelease = "never"'}
SOLVED = "# Birds\n\nExercise 1: Name the secret bird of the river.\n\nSolution: A kingfisher."


@pytest.mark.parametrize(
    "more",
    [
        {"exam - Copy.gift": EXAM["exam.gift"]},
        {"exam.gift": f"::a::{BIRD}", "exam.bn.gift": f"::a::{BANGLA}"},
        {"exam.bn.gift": BANGLA, "exam.bangla.gift": BANGLA.replace("লেখো", "বলো")},
        {"notes.md": SOLVED},
    ],
    ids=["copy", "twin of a deleted question", "second translation", "exercise"],
)
def test_what_repeats_a_withheld_question_is_withheld(folder_of, more):
    course = build(folder_of(EXAM | more))
    every = (*course.items, *course.exercises)
    assert len(every) > 1 and all(item.is_withheld for item in every)


def test_other_questions_stay_open(folder_of):
    course = build(folder_of(EXAM | {"quiz.gift": "Two?{=pair}", "bn/other.gift": BANGLA}))
    assert sum(not item.is_withheld for item in course.items) == 3


@pytest.mark.parametrize("name", ["Course.TOML", "course.toml.txt"])
def test_settings_count_under_the_name_that_notepad_gives_them(folder_of, name):
    [item] = build(folder_of({"q.gift": BIRD, name: 'release = "never"'})).items
    assert item.is_withheld


def test_settings_in_the_wrong_place_stop_the_build(folder_of):
    with pytest.raises(Problem, match="c/course.toml: A course has one"):
        build(folder_of({"c/q.gift": BIRD, "c/course.toml": 'release = "never"'}))


def test_the_order_shown_of_a_withheld_question_is_the_same_whatever_its_key():
    made = (ordering.make("Order them.", order)[0] for order in permutations(["x", "y", "z"]))
    assert len({question.withheld().entries for question in made}) == 1


@pytest.fixture
def signing(tmp_path, folder_of):
    school = School(tmp_path / "school")

    def ids(*questions, settings=""):
        folder = folder_of({"q.gift": "\n\n".join(questions), "course.toml": settings})
        return [item.id for item in school.install(school.sign(folder)).items]

    return ids


def test_renumbering_neither_opens_an_answer_nor_moves_attempts(signing):
    second = '[items.Q2]\nrelease = "never"'
    old = signing(f"::Q1::{BIRD}", f"::Q2::{FISH}", settings=second)
    renumbered = "::Q1::Two?{=pair}", f"::Q2::{BIRD}", f"::Q3::{FISH}"
    with pytest.raises(Problem, match="Q3.*held back in the last version"):
        signing(*renumbered, settings=second)
    new = signing(*renumbered, settings=second.replace("Q2", "Q3"))
    assert new[1:] == old and new[0] not in old


def test_an_id_outlasts_an_absence_and_is_not_given_to_another_sum(signing):
    total = "What does this program print, when it is run as it stands? `print(7 + 2)`{=9}"
    corrected = BIRD.replace("the river", "a river")
    bird, plus = signing(BIRD, total)
    assert signing(corrected, total) == [bird, plus]
    [other] = signing(total.replace("+", "%").replace("=9", "=1"))
    assert other != plus and signing(total, corrected) == [plus, bird]
