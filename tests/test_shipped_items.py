"""The shipped courses' practice items load, and their keys and listings are right."""

import re
from collections import Counter

import pytest

from eduguard_desktop.engine.authoring import predictions
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import shipped_folder, shipped_folders
from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.combination import Combination
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Classification, Matching
from eduguard_desktop.engine.items.program import Program, run_tests
from eduguard_desktop.engine.items.short import ShortAnswer
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.sandbox.programs import Input

COURSES = {folder: build(folder, Checks.NONE) for folder in shipped_folders()}
TYPES = {
    Choice,
    Classification,
    Combination,
    Essay,
    Gaps,
    Matching,
    MultiSelect,
    Numeric,
    Ordering,
    Program,
    ShortAnswer,
    TrueFalse,
}
ITEMS = [(course, item) for course in COURSES.values() for item in course.items]
PROGRAMS = [pair for pair in ITEMS if isinstance(pair[1].question, Program)]
PREDICTIONS = [
    pair
    for pair in ITEMS
    if re.match(r"What (number )?does this program print\?", pair[1].question.text)
]


def each(pairs):
    return pytest.mark.parametrize(
        ("item", "key"),
        [pytest.param(item, course.keys.resolve(item), id=item.name) for course, item in pairs],
    )


@pytest.mark.parametrize("folder", COURSES, ids=lambda folder: folder.name)
def test_every_question_loads_under_its_own_name(folder):
    banks = (folder / "questions").glob("*.xml")
    written = "".join(bank.read_text(encoding="utf-8") for bank in banks)
    names = re.findall(r"<name><text>(.+?)</text>", written)
    assert not COURSES[folder].skipped
    assert sorted(item.name for item in COURSES[folder].items) == sorted(names)


def test_every_type_has_several_items():
    counts = Counter(type(item.question) for item in COURSES[shipped_folder()].items)
    assert set(counts) == TYPES
    assert min(counts.values()) >= 4


@pytest.mark.parametrize("folder", COURSES, ids=lambda folder: folder.name)
def test_every_chapter_has_items(folder):
    chapters = (path.read_text(encoding="utf-8") for path in folder.glob("*.md"))
    titles = {text.splitlines()[0].removeprefix("# ") for text in chapters}
    assert {item.topic for item in COURSES[folder].items} == titles


@each(pair for pair in ITEMS if pair not in PROGRAMS)
def test_a_keys_own_answer_is_marked_right(item, key):
    given = item.question.read(key.answer)
    assert given is not None
    assert key.mark(given) is (None if isinstance(item.question, Essay) else True)


@each(PROGRAMS)
def test_a_reference_passes_its_tests(sandboxes, item, key):
    question = item.question
    assert question.examples and question.read(key.reference)
    results = run_tests(sandboxes, question.language, key.reference, question.examples + key.hidden)
    assert [result for result in results if not result.passed or result.run.warnings] == []


def test_predictions_are_still_recognised_by_their_wording():
    assert len(PREDICTIONS) >= 21


@each(PREDICTIONS)
def test_a_run_agrees_with_the_key(sandboxes, item, key):
    language = "c" if "#include" in item.question.listing else "python"
    run = predictions.run(item.question, language, sandboxes)
    assert (run.output.strip(), run.error) == (key.answer.strip("`"), "")


def c_listings():
    for chapter in sorted(shipped_folders()[1].glob("*.md")):
        text = chapter.read_text(encoding="utf-8")
        found = re.findall(
            r"(?s)```c\n(.*?)```(?:\s+```input\n(.*?)```)?\s+```output\n(.*?)```", text
        )
        assert len(found) == text.count("```c\n")
        yield from (pytest.param(*one, id=f"{chapter.stem}:{at}") for at, one in enumerate(found))


@pytest.mark.parametrize(("code", "typed", "output"), list(c_listings()))
def test_the_c_listings_print_what_the_notes_say(sandboxes, code, typed, output):
    (run,) = sandboxes.run("c", code, [Input(typed)])
    assert (run.output, run.error) == (output, "")
