"""The check before signing."""

from dataclasses import replace

import banks
import pytest
from fakes import Watched
from quizzing import SAMPLES, course_of

from eduguard_desktop.engine.authoring import chunking, markdown
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.findings import Concern
from eduguard_desktop.engine.authoring.opening import shipped_folders
from eduguard_desktop.engine.authoring.reviewing.review import review, vetted
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Document
from eduguard_desktop.engine.items.program import Program, ProgramKey
from eduguard_desktop.errors import Cancelled

NEVER = '[items.short]\nrelease = "never"\n'
REFERENCE = """def tally(words):
    total = 0
    for word in words:
        if len(word) > 3:
            total += 1
    return total"""
TRACED = "```\nrow = [170, 253]\nleft = row[1] % 100\nprint(row[0] + left)\n```"
SHORT, CHOICE = SAMPLES["short"].stem, SAMPLES["choice"].stem
OPTIONS = "a) queue\n\nb) dictionary\n\nc) heap\n\nd) matrix"


def quiet(progress):
    pass


def found(course, concern, models=None):
    findings = review(course, quiet, use_models=models is not None, models=models)
    return [finding for finding in findings if finding.concern is concern]


def names(course, concern, models=None):
    named = {item.id: item.name for item in course.items}
    return [named[finding.item] for finding in found(course, concern, models)]


def with_notes(text, options=""):
    """As if the teacher had included it, even where it looks like a bank."""
    blocks = classify(markdown.read(f"# More\n\n## Extras\n\n{text}\n"))
    course, more = course_of(options), Document("more.md", "More", tuple(blocks))
    chunks = (*course.chunks, *chunking.chunks(more))
    return replace(course, documents=course.documents | {more.path: more}, chunks=chunks)


def with_hints(*hints, options=""):
    return course_of(options, short=SAMPLES["short"].xml("short", hints=hints))


def task(course, reference=REFERENCE):
    item = Item("task", "bank#1", "task", "1", Program("Count the long words.", "python", "", ()))
    return replace(course, items=(item,), keys=Keys({"task": ProgramKey(reference, ())}))


def asking(stem, answer):
    question = banks.question("shortanswer", stem, banks.answer(answer, 100), form="markdown")
    return course_of(q=question)


@pytest.mark.parametrize("folder", shipped_folders(), ids=lambda folder: folder.name)
def test_the_shipped_notes_cover_their_questions_and_give_none_away(folder):
    findings = review(build(folder, Checks.NONE), quiet, use_models=False)
    assert {finding.concern for finding in findings} <= {Concern.HINT_LEAKS}


@pytest.mark.parametrize("models", [None, Watched()], ids=["keywords", "models"])
def test_a_question_on_another_subject_is_uncovered(models):
    course = asking("Which planet has the brightest rings?", "Saturn")
    uncovered = names(course, Concern.UNCOVERED, models)
    assert "q" in uncovered
    assert not {"short", "choice", "numeric", "truth"} & set(uncovered)


def test_code_that_the_notes_never_show_is_named():
    course = asking("What does it print?\n\n```\nprint('a b'.title().upper())\n```", "A B")
    (text,) = (f.text for f in found(course, Concern.UNCOVERED) if "“q”" in f.text)
    assert "`title`" in text
    assert "upper" not in text


def test_a_task_needs_its_modules_taught_but_not_every_function_of_its_solution():
    course = with_notes(f"```\n{REFERENCE}\n```")
    assert not found(task(course, "def f(s):\n    return s.zfill(9)"), Concern.UNCOVERED)
    assert "`heapq`" in found(task(course, "import heapq"), Concern.UNCOVERED)[0].text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("short", f"{SHORT} Recursion."),
        ("short", f"{SHORT.replace('customary', 'usual')}\n\nAns: see the board"),
        ("choice", f"{CHOICE}\n\n{OPTIONS}\n\nউত্তর: খ"),
        ("truth", f"{SAMPLES['truth'].stem} (False)"),
        ("traced", f"{TRACED}\n\nThis prints 223."),
        ("output", "```\n>>> s = 'mango'\n>>> s.upper()[1:4]\n'ANG'\n```"),
        ("lines", "```\np = 35\nc = p * 2  # twice\nprint(c)\n```"),
    ],
)
def test_a_question_with_its_answer_is_a_leak(name, text):
    course = with_notes(text)
    (finding,) = found(course, Concern.PASSAGE_LEAKS)
    assert (finding.item, finding.document, finding.block) == (course.item(name).id, "more.md", 2)
    assert all(part in finding.text for part in ("more.md", "Extras", name))


@pytest.mark.parametrize(
    "text",
    [
        "Recursion is the customary name for the technique in which a function calls itself.",
        f"{SHORT} Think it over.",
        f"{CHOICE}\n\n{OPTIONS}",
        f"{CHOICE}\n\n{OPTIONS}\n\nWhat is a byte?\n\nAnswer: eight bits",
        f"{TRACED}\n\nTrace it yourself.",
        f"{TRACED.replace('170', '120').replace('100', '150')}\n\nThis prints 223.",
    ],
)
def test_teaching_a_fact_or_setting_a_question_is_no_leak(text):
    assert found(with_notes(text), Concern.PASSAGE_LEAKS) == []


def test_an_answer_that_is_kept_back_may_not_be_stated_in_the_questions_words():
    text = "Recursion is the customary name for the technique in which a function calls itself."
    assert names(with_notes(text, NEVER), Concern.PASSAGE_LEAKS) == ["short"]


def test_a_reference_solution_is_found_under_other_names_but_another_program_is_not():
    renamed = REFERENCE.replace("total", "n").replace("word", "item").replace("tally", "count")
    commented = renamed.replace("n = 0", "n = 0  # none yet")
    assert names(task(with_notes(f"```\n{commented}\n```")), Concern.PASSAGE_LEAKS) == ["task"]
    other = REFERENCE.replace("len(word) > 3", "word.isupper()")
    assert found(task(with_notes(f"```\n{other}\n```")), Concern.PASSAGE_LEAKS) == []


def test_a_solution_that_the_notes_mark_as_one_is_no_leak_since_no_bundle_has_it():
    course = task(with_notes(f"## Solutions\n\n```\n{REFERENCE}\n```"))
    assert found(course, Concern.PASSAGE_LEAKS) == []


def test_a_hint_that_leaks_is_named_and_said_not_to_be_shown():
    course = with_hints("Think of two mirrors.", "It is recursion.")
    (finding,) = found(course, Concern.HINT_LEAKS)
    assert finding.item == course.item("short").id
    assert all(part in finding.text for part in ("Hint 2", "not be shown", "It is recursion."))


def test_vetting_keeps_only_the_hints_of_a_withheld_item_that_pass_together():
    hints = ("Think of two mirrors.", "Join `recur` to something.", "Now add `sion` to that.")
    course = vetted(with_hints(*hints, options=NEVER), quiet, use_models=False)
    assert course.item("short").hints == hints[:2]
    assert vetted(with_hints(*hints), quiet, use_models=False).item("short").hints == hints


def test_a_hint_whose_bangla_leaks_is_dropped_with_that_bangla():
    course = with_hints("Think of two mirrors.", options=NEVER)
    phrases = {"Think of two mirrors.": "উত্তরটি হলো রিকার্শন।"}
    course = replace(course, twins=replace(course.twins, phrases=phrases))
    safe = vetted(course, quiet, use_models=False)
    assert (safe.item("short").hints, safe.twins.phrases) == ((), {})


def test_what_only_a_model_can_see_is_not_passed_on_a_verdict_made_without_one():
    course = with_hints("Picture the function within a mirror.", options=NEVER)
    assert vetted(course, quiet, use_models=False).item("short").hints
    assert not vetted(course, quiet, models=Watched(believes="mirror")).item("short").hints


def test_a_second_check_asks_the_models_only_about_what_changed(home):
    models, hint = Watched(), "Picture the function within a mirror."
    first = review(with_hints(hint), quiet, models=models)
    assert {"rank", "infer"} <= {method for method, _ in models.calls} <= {"rank", "infer", "embed"}
    models.calls.clear()
    assert review(with_hints(hint), quiet, models=models) == first
    assert models.calls == []
    review(with_hints(hint, "Now picture a second mirror."), quiet, models=models)
    assert "second mirror" in models.given()
    assert not models.given("rank")
    assert "recursion" not in (home / "checks.json").read_text().lower()


def test_a_check_can_be_stopped():
    def stop(progress):
        raise Cancelled

    with pytest.raises(Cancelled):
        review(course_of(), stop, use_models=False)
