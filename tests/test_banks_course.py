"""How banks become part of a course: recognition, names, settings, exercises and limits."""

import time

import numpy as np
import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.model import Kind
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Problem
from tests.banks import question, quiz

NOTES = "# Loops\n\nA loop repeats its body.\n"
A, B, UNNAMED = "::a::Pick.{=x ~y}", "::b::Name it.{=loop}", "It is so.{T}"


@pytest.mark.parametrize("name", ["q.txt", "q.gift", "q.xml", "q.md", "q", "deep/er/q.dat"])
@pytest.mark.parametrize(
    "source", [UNNAMED, "Pick.\nA. x\nB. y\nANSWER: B", quiz(question("essay", "Discuss."))]
)
def test_a_bank_is_known_by_its_content(folder_of, name, source):
    course = build(folder_of({name: source, "a.md": NOTES}))
    assert list(course.documents) == ["a.md"]
    assert [item.place for item in course.items] == [f"{name}#1"]


@pytest.mark.parametrize(
    "source",
    [
        "Pick.{=x ~y",
        "Pick.{~x ~y}",
        "::a::Words",
        "Pick.\nA. x\nANSWER: Z",
        "?\n1. x\n2. y\nANSWER: 2",
    ],
)
def test_a_bank_that_does_not_parse_is_still_not_notes(folder_of, source):
    course = build(folder_of({"q.md": source, "a.md": NOTES}))
    assert (list(course.documents), course.items, len(course.skipped)) == (["a.md"], (), 1)


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "source",
    [
        "Write {x} in an f-string. An empty dict is {}",
        'd = {"a": 1}\n\ne = {}\n\ns = {True}\n\nprint(f"{T}")',
        "int main() {\n#include <a.h>\n  int a[] = {~0, ~1};\n}",
        "The operators are {==, !=, <} and {=, +=}.",
        "## Part one {#1}\n\n## Part two {#sec-2}\n\n`<br>`{=html}",
        "::: solution\nSo.\n:::\n\n::std::cout << 1;",
        r"The field $\mathbb{F}$ is not \textbf{T}",
        "GIFT looks like this:\n\n```\n::a::Pick.{=x ~y}\n```\n\nor `{=x ~y}`.",
        'Moodle writes:\n\n```xml\n<quiz>\n<question type="essay">\n<name/>\n```',
        "There are two kinds:\na) for\nb) while",
        f"{NOTES}{'More words.\n' * 20}\nWhich?\na) for\nb) if\nAnswer: a",
    ],
    ids=range(11),
)
def test_notes_that_resemble_a_bank_stay_notes(folder_of, name, source):
    course = build(folder_of({name: source}))
    assert (list(course.documents), course.skipped) == ([name], ())


def test_other_files_are_listed_and_do_not_stop_a_build(folder_of):
    files = {"a.md": NOTES, "b.pdf": b"%PDF\0\1\2", "c.xml": "<page/>", "d.bin": b"x" * 3_000_000}
    assert [line.split()[0].strip(":") for line in build(folder_of(files)).skipped] == list(files)[
        1:
    ]


def test_a_course_can_be_banks_alone(folder_of):
    course = build(folder_of({"q.gift": A}))
    assert Tutor(course, use_models=False).search("loop") == []
    embedder = Model.model_construct(name="embedder", revision="1")
    retriever = Retriever(course)
    retriever.embed(None, embedder, print)
    assert retriever.search(["loop"], set(Kind), np.ones((1, 1), np.float32)) == []


def test_names_places_and_topics(folder_of):
    first = f"{A}\n\nWords alone.\n\n$CATEGORY: $course$/top/Loops\n\n{B}\n\n{UNNAMED}"
    course = build(folder_of({"one/first.gift": first, "second.txt": A}))
    assert [(item.name, item.topic) for item in course.items] == [
        ("one/first.gift#1", "first"),
        ("b", "Loops"),
        ("one/first.gift#4", "Loops"),
        ("second.txt#1", "second"),
    ]
    assert course.item("one/first.gift#3").name == "b"
    assert len({item.id for item in course.items}) == 4


def identities(course):
    return {item.question.text: (item.id, item.revision) for item in course.items}


def test_ids_outlast_reordering_and_moving(folder_of):
    before = build(folder_of({"q.gift": f"{A}\n\n{B}\n\n{UNNAMED}"}))
    after = build(folder_of({"q.gift": f"{UNNAMED}\n\n{A}", "new/r.gift": B}))
    assert identities(before) == identities(after)


def test_a_revision_follows_the_question_and_never_the_key(folder_of):
    sources = [A, "::a::Pick.{=y#Yes ~x}", "::a::Pick.{=x ~z}"]
    first, rekeyed, changed = (build(folder_of({"q.gift": s})).items[0] for s in sources)
    assert first.id == rekeyed.id == changed.id
    assert first.revision == rekeyed.revision != changed.revision


def test_course_toml_sets_items(folder_of):
    toml = """id = "cs9"
        [topics."q.gift"]
        rubric = ["hint_only"]
        [items.a]
        release = "never"
        [items."r.gift#1"]
        hints = ["Look."]
        [items.b]
        rubric = ["example_allowed"]
    """
    course = build(folder_of({"q.gift": f"{A}\n\n{B}", "r.gift": A, "course.toml": toml}))
    one, two, three = course.items
    assert course.id == "cs9"
    assert [item.release for item in course.items] == ["never", Release.AFTER_ATTEMPT, "never"]
    assert (one.rubric, two.rubric) == ({Label.HINT_ONLY}, {Label.EXAMPLE_ALLOWED})
    assert (one.hints, three.hints) == ((), ("Look.",))


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[items.A]\nrelease = "never"', "“A”"),
        ('[items."q.gift#2"]\nrelease = "never"', "“q.gift#2”"),
        ('[items.a]\nrelease = "nevr"', "items.a.release"),
        ('[items.a]\nrelaese = "never"', "items.a.relaese"),
        ('[items.a]\nhints = "Look."', "items.a.hints"),
    ],
)
def test_a_mistyped_setting_stops_the_build(folder_of, toml, message):
    with pytest.raises(Problem, match=f"course.toml: .*{message}"):
        build(folder_of({"q.gift": A, "course.toml": toml}))


@pytest.mark.parametrize(
    "notes",
    [
        "## Exercises\n\n1. Add.\n2. Halve.\n3. Rest.\n\n## Solutions\n\n1. Sum.\n2. Half.",
        "Exercise 1: Add.\n\nExercise 2: Halve.\n\n## Answers\n\nAnswer 2: Half.\n\nAnswer 1: Sum.",
        "Exercise 1: Add.\n\nSolution: Sum.\n\nExercise 2: Halve.\n\nSolution: Half.",
        "# Exercises\n## A\nAdd.\n## B\nHalve.\n# Solutions\n## A\nSum.\n## B\nHalf.",
        "::: challenge\n## A\n1. Add.\n2. Check.\n\n::: solution\n1. Sum.\n:::\n:::\n\n"
        "::: challenge\n## B\nHalve.\n\n::: solution\nHalf.\n:::\n:::",
    ],
    ids=range(5),
)
def test_each_solved_exercise_gets_its_own_solution(folder_of, notes):
    course = build(folder_of({"a.md": f"{NOTES}\n{notes}"}))
    assert [item.name for item in course.exercises] == ["a.md#exercise-1", "a.md#exercise-2"]
    (add, total), (halve, half) = (
        (item.question.text, course.keys.resolve(item).answer) for item in course.exercises
    )
    assert "Add." in add and "Halve." in halve and "Sum." in total and "Half." in half
    assert "Half." not in total and not course.items


def test_five_thousand_questions_build_in_seconds(folder_of):
    bank = "\n\n".join(f"::q{n}::What prints?\\nprint({n})\n{{={n} ~a ~b ~c}}" for n in range(5000))
    began = time.process_time()
    assert len(build(folder_of({"q.gift": bank})).items) == 5000
    assert time.process_time() - began < 30


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("q.txt", f"{UNNAMED}\n\n" * 10_001, "over 10,000 questions"),
        ("q.gift", f"{UNNAMED}\n\n" * 200_000, "over 2 MB"),
        ("q.xml", quiz(" " * 20_000_001), "over 20 MB"),
    ],
    ids=range(3),
)
def test_limits_are_refused(folder_of, name, source, message):
    with pytest.raises(Problem, match=f"{name}.*{message}"):
        build(folder_of({name: source}))


@pytest.mark.parametrize("form", ["html", "markdown", "moodle"])
@pytest.mark.parametrize("unit", ["{", "<b ", "<ol><li>", "<pre>", "```\n", "[", "*a", " ", "a(\n"])
def test_repeated_and_nested_markup_costs_little(folder_of, form, unit):
    bank = f"{A}\n\n::q::[{form}]a{unit * (19_000 // len(unit))}b{{=x ~y}}"
    began = time.process_time()
    assert build(folder_of({"q.txt": bank})).items
    assert time.process_time() - began < 3
