"""Banks in both languages, and the shipped courses, which have everything in both."""

import pytest

from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import shipped_folders
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.model import Form
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Matching
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.values import Language, Outcome

ENGLISH = """
::choice::Which repeats?{=a loop#Yes. It repeats. ~a list#No. ~a name ~None of the above}

::ticks::Tick the fruit.{~%50%mango ~%50%guava ~%-100%rice}

::truth::A loop repeats.{T}

::words::Name the idea.{=repetition#Good.}

::code::Which keyword leaves a loop?{=break}

::number::How many?{#12}

::pairs::Pair them.{=mango -> fruit =rice -> grain = -> fish}

::gaps::A {1:SA:=loop} runs {1:NM:=3} {1:MC:=times~days}.

::form::So:\ni. red\nii. blue\nWhich is right?{~i ~ii =i and ii}

::value::What is `1 < 2`?{=True ~False}
"""
BANGLA = """
::choice::কোনটি বারবার চলে?{=লুপ#ঠিক। এটি বারবার চলে। ~লিস্ট#না। ~নাম ~কোনোটিই না}

::ticks::ফলগুলো বেছে নাও।{~%50%আম ~%50%পেয়ারা ~%-100%ভাত}

::truth::লুপ বারবার চলে।{সত্য}

::words::ধারণাটির নাম লেখো।{=পুনরাবৃত্তি#ভালো।}

::code::লুপ থেকে বের হতে লাগে যে শব্দ, সেটি লেখো।{=break}

::number::কতগুলো?{#১২}

::pairs::মেলাও।{=আম -> ফল =ভাত -> শস্য = -> মাছ}

::gaps::একটি {1:SA:=লুপ} চলে {1:NM:=৩} {1:MC:=বার~দিন}।

::form::তাহলে:\ni. লাল\nii. নীল\nনিচের কোনটি সঠিক?{~i ~ii =i ও ii}

::value::`1 < 2`-এর মান কত?{=True ~False}
"""
PICK, PICK_BN = "Pick.{=loop ~list}\n\n", "বেছে নাও।{=লুপ ~লিস্ট}\n\n"
HOLDS, HOLDS_BN = "It holds.{T}\n\n", "এটি ঠিক।{T}\n\n"
SHIPPED = [build(folder, Checks.NONE) for folder in shipped_folders()]


@pytest.fixture
def course_of(folder_of):
    def make(english=ENGLISH, bangla=BANGLA, toml=""):
        return build(folder_of({"q.gift": english, "bn/q.txt": bangla, "course.toml": toml}))

    return make


@pytest.fixture
def practice_on(sandboxes):
    return lambda course: Practice(course, throwaway(), sandboxes)


@pytest.mark.parametrize(
    ("name", "given", "stored", "correct"),
    [
        ("choice", "লুপ", "a loop", True),
        ("bn/q.txt#1", "লিস্ট", "a list", False),
        ("q.gift#1", "a loop", "a loop", True),
        ("ticks", ["আম"], ["mango"], False),
        ("truth", "মিথ্যা", False, False),
        ("words", "পুনরাবৃত্তি।", "পুনরাবৃত্তি।", True),
        ("words", "Repetition", "Repetition", True),
        ("code", "BREAK", "BREAK", False),
        ("number", "১২", "১২", True),
        ("pairs", {"আম": "ফল", "ভাত": "শস্য"}, {"mango": "fruit", "rice": "grain"}, True),
        ("gaps", ["লুপ", "৩", "বার"], ["লুপ", "৩", "times"], True),
        ("gaps", ["loop", "3", "দিন"], ["loop", "3", "days"], False),
        ("form", "i ও ii", "i and ii", True),
    ],
)
def test_an_answer_in_either_language_is_kept_in_english(
    course_of, practice_on, name, given, stored, correct
):
    practice = practice_on(course := course_of())
    assert practice.attempt(name, given).correct is correct
    assert practice.history(course.item(name)).attempts[-1].answer == stored


def test_an_answer_in_neither_is_no_attempt(course_of, practice_on):
    assert practice_on(course_of()).attempt("choice", "আম").outcome is Outcome.ERROR


def test_a_twin_changes_no_id_and_keeps_the_english_order(course_of, folder_of):
    alone = build(folder_of({"q.gift": ENGLISH}))
    course = course_of()
    assert course.skipped == ()
    assert [(i.id, i.revision, i.question) for i in course.items] == [
        (i.id, i.revision, i.question) for i in alone.items
    ]
    item = course.item("pairs")
    assert (item.shown, item.shown_answer({"rice": "fish"})) == (item.question, {"rice": "fish"})
    translation.use(Language.BANGLA)
    assert (item.shown, item.shown_answer({"rice": "fish"})) == (item.bangla, {"ভাত": "মাছ"})
    for item in course.items:
        assert item.bangla.parts == tuple(map(course.worded, item.question.parts))
    assert list(map(course.worded, ["It repeats.", "No.", "Good."])) == [
        "এটি বারবার চলে।",
        "না।",
        "ভালো।",
    ]


@pytest.mark.parametrize(
    ("english", "bangla", "cause"),
    [
        (PICK, HOLDS_BN, "different types"),
        (PICK, "বেছে নাও।{=লুপ ~লিস্ট ~নাম}", "numbers of options"),
        (PICK, "বেছে নাও।{~লুপ =লিস্ট}", "right answers"),
        (HOLDS, "এটি ঠিক।{F}", "right answers"),
        ("How many?{#3}", "কতগুলো?{#4}", "right answers"),
        ("Which keyword?{=break}", "কোন কীওয়ার্ড?{=continue}", "right answers"),
        ("Pick.{=no ~2 runs ~3 runs}", "বেছে নাও।{=না ~৩ বার ~২ বার}", "different orders"),
        ("See.\n```\nx = 1\n```\n{T}", "দেখো।\n```\nx = 2\n```\n{T}", "different code"),
    ],
)
def test_twins_that_disagree_leave_the_english_alone(course_of, english, bangla, cause):
    course = course_of(f"::q::{english}", f"::q::{bangla}")
    (item,), (notice,) = course.items, course.skipped
    assert (item.bangla, course.keys.bangla(item)) == (None, None)
    assert "q.gift#1 (“q”)" in notice and cause in notice


def test_questions_pair_by_name_in_any_order_and_an_extra_one_stays(course_of):
    course = course_of(f"::a::{PICK}::b::{HOLDS}", f"::b::{HOLDS_BN}::c::{PICK_BN}::a::{PICK_BN}")
    assert [(i.name, i.bangla and i.bangla.text) for i in course.items] == [
        ("a", "বেছে নাও।"),
        ("b", "এটি ঠিক।"),
        ("c", None),
    ]


def test_unnamed_questions_pair_only_if_their_banks_run_in_step(course_of):
    assert [bool(i.bangla) for i in course_of(PICK + HOLDS, PICK_BN + HOLDS_BN).items] == [True] * 2
    for bangla, left_out in ((HOLDS_BN + PICK_BN, 2), (PICK_BN, 1)):
        course = course_of(PICK + HOLDS, bangla)
        assert ([i.bangla for i in course.items], len(course.skipped)) == ([None] * 2, left_out)


def test_of_the_settings_for_either_twin_the_stricter_counts(course_of):
    toml = """
        [topics."bn/q.txt"]
        rubric = ["hint_only"]
        [items.one]
        release = "on_release"
        hints = ["Think."]
        [items."এক"]
        release = "never"
        hints = ["ভাবো।"]
    """
    course = course_of(f"::one::{PICK}", f"::এক::{PICK_BN}", toml)
    item = course.item("এক")
    assert (item.name, item.release, item.rubric) == ("one", Release.NEVER, {Label.HINT_ONLY})
    assert (item.hints, course.twins.phrases["Think."]) == (("Think.",), "ভাবো।")


def test_a_key_that_a_run_supplies_serves_both(course_of):
    rest = "\n```\nprint(2 + 3)\n```\n{=@output}"
    course = course_of(f"What does it print?{rest}", f"এটি কী প্রিন্ট করে?{rest}")
    assert course.keys.bangla(course.items[0]).mark("৫")


@pytest.mark.parametrize("course", SHIPPED, ids=lambda course: course.id)
def test_every_shipped_sentence_has_its_bangla(course):
    blocks = [block for document in course.listed for block in document.blocks]
    texts = [course.title, *(block.text for block in blocks if block.form is not Form.CODE)]
    for item in course.items:
        key = course.keys.resolve(item)
        texts += [item.topic, item.question.text, *item.hints, key.remark, *key.remarks.values()]
        texts += [key.model] if isinstance(item.question, Essay) else []
    pieces = [piece for text in texts for piece, code in wording.pieces(text) if not code]
    every = {*texts, *pieces, *(sentence for piece in pieces for sentence in sentences(piece))}
    assert every - {""} - course.twins.phrases.keys() == set()
    assert all(map(course.twins.text, course.passages))
    assert {passage.document for passage in course.passages} == course.twins.paths.keys()
    assert [item.name for item in course.items if not has_bangla(item.bangla.text)] == []


def tries(question, key):
    """Right and wrong answers, named by the places of their parts."""
    match question:
        case Choice():
            return list(question.options)
        case MultiSelect():
            return [key.answer, key.answer[1:] or list(question.options)]
        case Ordering():
            return [key.answer, list(question.entries), key.answer[::-1]]
        case Matching():
            return [key.answer, dict.fromkeys(question.entries, question.partners[0])]
        case Gaps():
            return [key.answer, *([(o or ["9"])[at] for o in question.options] for at in (0, -1))]
        case TrueFalse():
            return [True, False]
    return [key.answer, "987"]


@pytest.mark.parametrize("course", SHIPPED, ids=lambda course: course.id)
def test_shipped_items_mark_alike_in_both_languages(course, practice_on):
    practice = practice_on(course)
    for item in course.items:
        key, twin_key = course.keys.resolve(item), course.keys.bangla(item)
        if isinstance(item.question, Program):
            assert (item.bangla.examples, twin_key.hidden) == (item.question.examples, key.hidden)
            continue
        marks = []
        for english, bangla in zip(
            tries(item.question, key), tries(item.bangla, twin_key), strict=True
        ):
            marks.append(practice.attempt(item.name, english).correct)
            assert practice.attempt(item.name, bangla).correct is marks[-1], item.name
            assert twin_key.mark(item.bangla.read(bangla)) is marks[-1], item.name
        assert set(marks) == ({None} if isinstance(item.question, Essay) else {True, False})
