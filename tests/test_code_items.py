"""Code questions: reading CodeRunner XML, marking by running, and the checks at build."""

import io
from xml.sax.saxutils import escape

import pytest

from eduguard_desktop.engine.authoring import checking
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import open_folder
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.practice.failures import difference
from eduguard_desktop.engine.sandbox.programs import Run, Sandboxes
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.rehearse import rehearse
from eduguard_desktop.values import Outcome, Reason
from tests.banks import answer, only, question, quiz, text

DOUBLE = "def double(n):\n    return 2 * n"
STARTER = "def double(n):\n    pass"
ECHO = """__saved_input__ = input
def input(prompt=''):
    s = __saved_input__(prompt)
    print(s)
    return s

{{ STUDENT_ANSWER }}
{{ TEST.testcode }}"""


def case(expected, code="", typed="", display="SHOW", attributes=""):
    fields = {"testcode": code, "stdin": typed, "expected": expected, "display": display}
    return f"<testcase {attributes}>{''.join(text(*each) for each in fields.items())}</testcase>"


def coderunner(*cases, kind="python3", name="q", more="", **fields):
    tags = "".join(f"<{tag}>{escape(value)}</{tag}>" for tag, value in fields.items())
    tests = f"<coderunnertype>{kind}</coderunnertype><testcases>{''.join(cases)}</testcases>"
    return question("coderunner", "Write it.", tests, tags, more, name=name)


def doubling(**fields):
    shown = case("4", "print(double(2))"), case("-6", "print(double(-3))")
    hidden = case("15554", "print(double(7777))", display="HIDE")
    return coderunner(hidden, *shown, **{"answer": DOUBLE, "answerpreload": STARTER} | fields)


def predicting(listing, key, ask="What does this print?", kind="shortanswer"):
    stem = f"{ask}\n\n```\n{listing}\n```"
    return question(kind, stem, answer(key, 100), form="markdown")


@pytest.fixture
def bank(folder_of):
    return lambda *questions, toml="": folder_of({"q.xml": quiz(*questions), "course.toml": toml})


@pytest.fixture
def built(bank, sandboxes, monkeypatch):
    """Builds with the shared sandboxes, which spares each test a new process."""

    class Borrowed(Sandboxes):
        def __init__(self, stop):
            vars(self).update(vars(sandboxes))

        def close(self):
            pass

    monkeypatch.setattr(checking, "Sandboxes", Borrowed)
    return lambda *questions, toml="": build(bank(*questions, toml=toml))


@pytest.fixture
def practice_on(bank, sandboxes):
    def make(*questions, toml=""):
        return Practice(build(bank(*questions, toml=toml), Checks.NONE), throwaway(), sandboxes)

    return make


def attempts(practice):
    return practice.history(practice.course.item("q")).attempts


def no_runs(*arguments, **options):
    raise AssertionError("nothing should be run")


def test_a_test_is_visible_if_coderunner_would_show_it_to_one_who_fails_it(bank):
    displays = ["SHOW", "HIDE", "HIDE_IF_FAIL", "HIDE_IF_SUCCEED"]
    cases = [case(display, f"f({at})", display=display) for at, display in enumerate(displays)]
    cases += [case("example", "f(8)", display="HIDE", attributes='useasexample="1"')]
    cases += [case("precheck", "f(9)", attributes='testtype="1"')]
    course = build(bank(coderunner(*cases, precheck="3", more=text("hint", "Think."))))
    asked, key = only(course)
    assert [test.expected for test in asked.examples] == ["SHOW", "HIDE_IF_SUCCEED", "example"]
    assert [test.expected for test in key.hidden] == ["HIDE", "HIDE_IF_FAIL"]
    assert (course.items[0].hints, course.language) == (("Think.",), "python")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (doubling(kind="java_method"), "java_method"),
        (doubling(template="import pylint\n{{ STUDENT_ANSWER }}"), "custom template"),
        (doubling(template=ECHO + "\n{{ QUESTION.globalextra }}"), "custom template"),
        (doubling(grader="RegexGrader"), "grader"),
        (doubling(prototypetype="2"), "prototype"),
        (doubling(twigall="1"), "template parameters"),
        (doubling(uiplugin="gapfiller"), "editor"),
        (doubling(language="nodejs"), "language"),
        (doubling(kind="python2", answer="print 1"), "Python 2"),
        (coderunner(case("1", "f()"), '<file name="a.txt">AA==</file>'), "support files"),
        (coderunner(case("1", "print f()")), "not valid Python 3"),
        (coderunner(case("1", "print('for' in __student_answer__)")), "text of the answer"),
        (coderunner(case("1", "f()"), case("2", "f()")), "different outputs"),
        (coderunner(), "needs 1 to"),
        (coderunner(case("1", "import numpy"), answer=DOUBLE), "module"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_marked_as_coderunner_would_is_listed(built, written, cause):
    course = built(written, question("essay", "Why?", name="other"))
    (message,) = course.skipped
    assert "q.xml#1" in message and cause in message
    assert [item.name for item in course.items] == ["other"]


def test_a_right_program_is_kept_as_it_was_typed(practice_on):
    practice, typed = practice_on(doubling()), "\n# ড়\ndef double(n):\n\treturn n + n  \n\n"
    assert practice.attempt("q", typed).correct is True
    assert attempts(practice)[0].answer == typed


@pytest.mark.parametrize("source", ["", " \n", STARTER, f"\n{STARTER}  \r\n"])
def test_an_unchanged_starter_is_blank(practice_on, source):
    practice = practice_on(doubling())
    assert practice.attempt("q", source).reason is Reason.BLANK
    assert not attempts(practice)


def test_a_wrong_program_is_shown_its_first_failing_example(practice_on):
    reply = practice_on(doubling()).attempt("q", "def double(n):\n    return n * n")
    assert reply.correct is False
    assert [part.code for part in reply.parts if part.code] == ["print(double(-3))", "-6", "9"]


def test_an_error_is_placed_at_its_line(practice_on):
    reply = practice_on(doubling()).attempt("q", "def double(n):\n    return 2 * m")
    assert (reply.correct, reply.lines) == (False, (2,))
    assert "`m`" in reply.text


def test_every_way_to_fail_a_hidden_test_gets_the_same_words(practice_on):
    practice = practice_on(doubling())
    ways = ["return n", "print(n)", "raise ValueError(n)", "while True: print(n)"]
    sources = [f"def double(n):\n  if n > 9:\n    {way}\n  return 2 * n" for way in ways]
    replies = [practice.attempt("q", source) for source in sources]
    ((correct, words, lines),) = {(reply.correct, reply.text, reply.lines) for reply in replies}
    assert (correct, lines) == (False, ())
    assert "hidden" in words and not any(map(str.isdigit, words))


def test_an_endless_loop_is_run_once(practice_on, sandboxes, monkeypatch):
    practice, ran, run = practice_on(doubling()), [], sandboxes.python.run
    monkeypatch.setattr(sandboxes.python, "run", lambda *a, **k: ran.append(a) or run(*a, **k))
    reply = practice.attempt("q", "while True:\n    pass")
    assert (reply.correct, len(ran)) == (False, 1)


def test_a_sandbox_that_fails_costs_no_attempt(practice_on, sandboxes, monkeypatch):
    practice = practice_on(doubling())
    monkeypatch.setattr(sandboxes.python, "run", lambda *a, **k: Run(limit="crash"))
    assert practice.attempt("q", DOUBLE).outcome is Outcome.ERROR
    assert not attempts(practice)


def test_a_withheld_item_runs_its_examples_without_its_key(practice_on, monkeypatch):
    practice = practice_on(doubling(), toml='[items.q]\nrelease = "never"')
    monkeypatch.setattr(practice.course.keys, "resolve", no_runs)
    right, wrong = (practice.attempt("q", source) for source in (DOUBLE, DOUBLE + " + 1"))
    assert (right.outcome, right.correct, wrong.correct) == (Outcome.MARKED, None, None)
    assert "print(double(2))" in wrong.text


def test_trying_the_examples_records_nothing_and_runs_no_hidden_test(practice_on):
    practice = practice_on(doubling())
    passing = practice.try_examples("q", DOUBLE + " if n < 9 else 0")
    failing = practice.try_examples("q", DOUBLE + " + 1")
    assert "passes" in passing.text and "print(double(2))" in failing.text
    assert (passing.correct, attempts(practice)) == (None, ())


def test_marking_needs_no_consent_and_outlasts_a_stopped_turn(bank):
    tutor = Tutor(build(bank(doubling()), Checks.NONE), use_models=False)
    tutor.stop()
    try:
        assert not tutor.consented and tutor.attempt("q", DOUBLE).correct
    finally:
        tutor.close()


@pytest.mark.parametrize(
    ("printed", "usually", "exactly"),
    [("a\nb", True, True), ("a \nb\n\n", True, False), (" a\nb", False, False)],
)
def test_trailing_white_space_counts_only_if_exact(practice_on, printed, usually, exactly):
    shown, hidden = case("a\nb"), case("a\nb", display="HIDE")
    for test in (shown, hidden):
        for toml, mark in (("", usually), ("[items.q]\nexact = true", exactly)):
            practice = practice_on(coderunner(test), toml=toml)
            assert practice.attempt("q", f"print({printed!r})").correct is mark


@pytest.mark.parametrize(
    ("got", "named"),
    [
        ("Sum:  3\nEnd", "extra space"),
        ("Sum:3\nEnd", "lacks a space"),
        ("Sum:\t3\nEnd", "tabs"),
        ("sum: 3\nEnd", "capital"),
        ("Sum: 3\n\nEnd", "blank lines"),
        ("Sum: 3 End", "lines break"),
        ("Sum: 3\x00\nEnd", "cannot be seen"),
        ("Sum: 3", "ends before line 2"),
        ("Sum: 3\nEnd\nBye", "should end before line 3"),
        ("Sum: 3\nStop", "differ in line 2"),
    ],
)
def test_a_difference_is_named(got, named):
    assert named in difference("Sum: 3\nEnd", got)


@pytest.mark.parametrize("fields", [{"kind": "python3_w_input"}, {"template": ECHO}])
def test_input_is_echoed_where_coderunner_echoes_it(practice_on, fields):
    practice = practice_on(coderunner(case("Name? Mitu\nHi Mitu", typed="Mitu"), **fields))
    assert practice.attempt("q", "name = input('Name? ')\nprint('Hi', name)").correct
    assert practice.attempt("q", "name = input('Name? ')\nprint(nmae)").lines == (2,)


def test_a_c_function_is_marked(practice_on):
    shown, hidden = case("2", 'printf("%d", size("ab"))'), 'printf("%d", size("secret"))'
    practice = practice_on(coderunner(shown, case("6", hidden, display="HIDE"), kind="c_function"))
    bodies = ["return strlen(s);", "return 2;", "return 2 +;"]
    right, guess, broken = (practice.attempt("q", f"int size(char *s) {{\n{b}\n}}") for b in bodies)
    assert (right.correct, guess.correct, broken.correct) == (True, False, False)
    assert broken.lines == (2,) and "secret" not in guess.text + broken.text


def test_a_failing_reference_is_reported_without_its_values(built, home, monkeypatch):
    written = doubling(answer=DOUBLE + " % 1000 if n > 0 else 2 * n")
    course = built(written)
    (message,) = course.skipped
    assert "q.xml#1" in message and message.endswith("fails test 1.") and len(course.items) == 1
    kept = message + (home / "checks.json").read_text()
    assert "15554" not in kept and "double" not in kept
    monkeypatch.setattr(Sandboxes, "run", no_runs)
    assert built(written).skipped == (message,)


def test_a_changed_question_or_a_damaged_cache_is_checked_again(built, home):
    assert not built(doubling()).skipped
    assert built(doubling(answer=STARTER)).skipped
    (home / "checks.json").write_text("{")
    assert built(doubling(answer=STARTER)).skipped


def test_checks_beyond_the_limit_wait_for_the_next_build(built, monkeypatch):
    monkeypatch.setattr(checking, "MAX_CHECKS", 1)
    written = doubling(), doubling(answer=STARTER, name="other")
    assert "yet to be checked" in built(*written).skipped[0]
    assert "fails test 1, 2, 3" in built(*written).skipped[0]


def test_rehearse_reports_on_standard_error_and_writes_nothing(built, bank, capsys):
    folder = bank(doubling(answer=STARTER))
    before = set(folder.rglob("*"))
    rehearse(folder, False, io.BytesIO(), io.BytesIO())
    assert "reference solution fails" in capsys.readouterr().err
    assert set(folder.rglob("*")) == before


def test_the_window_does_not_wait_for_the_c_library(bank, monkeypatch):
    monkeypatch.setattr(Sandboxes, "is_ready", lambda self, language: language != "c")
    monkeypatch.setattr(Sandboxes, "run", no_runs)
    written = coderunner(case("1"), kind="c_program", answer="int main() {}")
    course = open_folder(bank(written, predicting('printf("%d", 1);', "@output")))
    assert len(course.items) == 1 and "not ready" in course.skipped[0]


@pytest.mark.parametrize(
    ("written", "reported"),
    [
        (predicting("print(7 // 2)", "3.5"), True),
        (predicting("print(7 // 2)", "4", kind="numerical"), True),
        (predicting('int a = 7;\nprintf("%d", a / 2);', "3.5"), True),
        (predicting("print(7 // 2)", "3"), False),
        (predicting("print('Half:', 7 // 2)", "3", "What number is printed?", "numerical"), False),
        (predicting("print(1)\nprint(2)", "1, 2"), False),
        (predicting("print(1)\nprint(2)", "2", "What is the last line printed?"), False),
        (predicting("print(input())", "5", "The user types 5. What is printed?"), False),
        (predicting("print(1 / 0)", "ZeroDivisionError"), False),
    ],
    ids=range(9),
)
def test_a_key_that_disagrees_with_its_listing_is_reported(built, written, reported):
    course = built(written)
    assert (len(course.items), len(course.skipped)) == (1, reported)


def test_a_run_supplies_a_missing_key(built, folder_of, home):
    gift = "::q::What does this print?\n```\nfor n in range(2):\n    print('ab' * n, n)\n```\n"
    _, key = only(build(folder_of({"q.gift": gift + "{=@output}"}), Checks.NONE))
    assert [key.mark(given) for given in ("0\nab 1", "0\nAB 1", "@output")] == [True, False, False]
    assert not list(home.rglob("*"))


@pytest.mark.parametrize(
    "listing", ["print(1 / 0)", "print(input())", "x = 1", "import random\nprint(random.random())"]
)
def test_a_listing_with_no_sure_output_supplies_no_key(built, listing):
    course = built(predicting(listing, "@output"), question("essay", "Why?", name="other"))
    assert len(course.items) == 1 and "left out" in course.skipped[0]
