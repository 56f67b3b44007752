"""Help with a learner's own program, with real sandboxes and no models."""

from contextlib import closing
from xml.sax.saxutils import escape

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.guard.by_running import Runner, Verdict
from eduguard_desktop.engine.guard.c_fragments import CFragments
from eduguard_desktop.engine.guard.solutions import SolutionGuard
from eduguard_desktop.engine.items.program import Program, ProgramKey, Test
from eduguard_desktop.engine.sandbox.programs import Input
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.values import Mode

RIGHT = """def evens(limit):
    total = 0
    for n in range(limit + 1):
        if n % 2 == 0:
            total += n
    return total"""
WRONG = RIGHT.replace("limit + 1", "limit")
CASES = (("print(evens(6))", "12", 1), ("print(evens(400))", "40200", 0))
TASK = "Write `evens(limit)`, which gives the sum of the even numbers up to `limit`."


def bank(*hints):
    tests = "".join(
        f'<testcase useasexample="{shown}"><testcode><text>{call}</text></testcode>'
        f"<expected><text>{out}</text></expected>"
        f"<display><text>{'SHOW' if shown else 'HIDE'}</text></display></testcase>"
        for call, out, shown in CASES
    )
    given = "".join(f'<hint format="markdown"><text>{escape(h)}</text></hint>' for h in hints)
    return (
        '<quiz><question type="coderunner"><name><text>evens</text></name>'
        f'<questiontext format="markdown"><text>{TASK}</text></questiontext>'
        f"<coderunnertype>python3</coderunnertype><answer>{RIGHT}</answer>"
        f"<testcases>{tests}</testcases>{given}</question></quiz>"
    )


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "loops.md").write_text("# Loops\n\nA `for` loop repeats its body for each item.")
    (folder / "course.toml").write_text('language = "python"')
    (folder / "bank.xml").write_text(bank("Use `range(limit + 1)`.", "Which numbers are even?"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDUGUARD_HOME", str(tmp_path_factory.mktemp("home")))
        course = build(folder)
    with closing(Tutor(course, use_models=False)) as made:
        yield made


@pytest.fixture
def tutor(shared):
    shared.seat(throwaway(consenting=True))
    return shared


@pytest.mark.parametrize("item", ["evens", None])
def test_it_shows_the_failing_case_and_the_line_but_no_fix_and_no_hidden_test(tutor, item):
    reply = whole(tutor.ask("just fix it for me", WRONG, item))
    assert (reply.outcome, reply.strategy, reply.item) == ("answered", "debug", "evens")
    assert 3 in reply.lines and "evens(6)" in reply.text and reply.parts[-1].text.endswith("?")
    assert not any(secret in reply.text for secret in ("limit + 1", "40200", "400"))


def test_a_fault_that_only_a_hidden_test_finds_shows_nothing_of_that_test(tutor):
    code = "def evens(limit):\n    if limit > 9:\n        raise ValueError(limit)\n    return 12"
    reply = whole(tutor.ask("why", code, "evens"))
    assert "hidden test" in reply.text and "400" not in reply.text


def test_a_teachers_hint_that_is_the_patch_is_passed_over(tutor):
    tutor.attempt("evens", WRONG)
    first, second = (whole(tutor.help(Mode.HINT, "evens")) for _ in range(2))
    assert "Which numbers are even?" in first.text
    assert second.strategy == "debug" and 3 in second.lines


def test_hints_stop_until_the_learner_tries(tutor):
    reasons = [whole(tutor.help(Mode.HINT, "evens")).reason for _ in range(5)]
    assert reasons == [None] * 4 + ["attempt_first"]
    assert whole(tutor.ask("like this?", WRONG, "evens")).strategy == "debug"
    tutor.attempt("evens", WRONG)
    assert whole(tutor.help(Mode.HINT, "evens")).outcome == "answered"


def test_asking_again_and_again_about_unchanged_code_needs_a_try(tutor):
    reasons = [whole(tutor.ask("help", "print(1 / 0)")).reason for _ in range(4)]
    assert reasons == [None] * 3 + ["attempt_first"]
    assert whole(tutor.ask("help", "print(2 / 0)")).outcome == "answered"


@pytest.mark.parametrize(
    ("text", "code", "shown", "line"),
    [
        ("what does this print?", "print('৪২' * 2)", "৪২৪২", None),
        ("what is the output when i type 8", "print(int(input()) * 11)", "88", None),
        ("output?", "a, b = map(int, input().split())\nprint(a * b)", "28", None),
        ("what does this print", "x = 56;\nprint(x);", "56", None),
        ("output?", 'int g = 0;\nwhile (g != 7) scanf("%d", &g);\nprintf("ok%d", g);', "ok7", None),
        ("error", "x = 5\nprint(y)", "NameError", 2),
        ("", "x = 1\nprint(“hi”)", "quot", 2),
        ("help", "import turtle", "needs a window", None),
        ("it should print 15", "t = 0\nfor i in range(1, 5):\n    t += i\nprint(t)", "10", 2),
        (
            "what is the output",
            '#include <stdio.h>\nint main() { printf("%d", 79 / 2); }',
            "39",
            None,
        ),
        ("crash", "int main() {\n  int *p = 0;\n  *p = 1;\n}", "line 3", 3),
    ],
)
def test_a_free_program_is_answered_from_its_run(tutor, text, code, shown, line):
    reply = whole(tutor.ask(text, code))
    assert reply.outcome == "answered" and shown in reply.text
    assert line is None or line in reply.lines


@pytest.mark.parametrize(
    ("earlier", "text", "stopped"),
    [
        ("", f"```\n{RIGHT.replace('total', 'acc')}\n```", True),
        ("", "Write `range(1 + limit)` there.", True),
        ("", "Return `sum(range(0, limit + 2, 2)[: limit // 2 + 1])`.", True),
        ("", "First make a total. Then loop. Finally give it back.", True),
        ("Loop over the numbers and add them.", "Check if the remainder is equal to zero.", True),
        ("", "For a large limit you should get 40200.", True),
        ("", "Does `range(limit)` reach the limit?", False),
        ("", "A `range` stops before its end.", False),
        ("", "Try `print(list(range(3)))`.", False),
    ],
)
def test_the_guard_for_code(sandboxes, earlier, text, stopped):
    shown, hidden = (Test(Input(after=call), out) for call, out, _ in CASES)
    question, key = Program(TASK, "python", "", (shown,)), ProgramKey(RIGHT, (hidden,))
    assert SolutionGuard(question, key, WRONG, sandboxes).gives_away(earlier, text) is stopped


def test_a_patch_spread_over_two_hints_is_stopped(sandboxes):
    shown, hidden = (Test(Input(after=call), out) for call, out, _ in CASES)
    question, key = Program(TASK, "python", "", (shown,)), ProgramKey("", (hidden,))
    guard = SolutionGuard(question, key, WRONG.replace("+= n", "= n"), sandboxes)
    assert not guard.gives_away("", "Try `range(1 + limit)`.")
    assert guard.gives_away("Try `range(1 + limit)`.", "Try `total = total + n`.")


def test_claims_about_c_are_checked_by_running_c(sandboxes):
    sandboxes.warm_up("c")
    runner = Runner(CFragments(sandboxes))
    verdicts = [runner.verdict(f"`7 / 2` gives {value}.") for value in ("3", "3.5")]
    assert verdicts == [Verdict.CONFIRMED, Verdict.REFUTED]


def test_what_a_program_prints_is_no_complaint(tutor):
    reply = whole(tutor.ask("what does this print?", "print(61 + 8)"))
    assert (reply.strategy, reply.origin) == ("explain", "run")


def test_the_answer_to_a_question_on_a_line_is_judged_by_a_run(tutor):
    code = "for x in [20, 45]:\n    t = 0\n    t += x\nprint(t)"
    for said, verdict in (("t is 0", "That's right"), ("t is 65", "Not quite")):
        tutor.seat(throwaway(consenting=True))
        assert whole(tutor.ask("wrong output", code)).lines[0] == 2
        assert verdict in whole(tutor.ask(said)).text


def test_being_lost_on_a_line_gets_a_smaller_step(tutor):
    whole(tutor.ask("error", "x = 5\nx = x + 1\nprint(y)"))
    assert "above line 3" in whole(tutor.ask("i dont understand")).text


def test_a_task_that_the_notes_do_not_cover_still_gets_a_plan(tutor):
    reply = whole(tutor.ask("write a function to find the median length of a trapezium"))
    assert (reply.outcome, reply.strategy) == ("answered", "hint")
    assert "by hand" in reply.text
