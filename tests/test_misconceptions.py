"""The catalog, how a misconception is recognised, and how it is corrected and come back to."""

import json
from pathlib import Path

import banks
import pytest
from coaching import choice, seat_fixture  # noqa: F401
from fakes import Scripted

from eduguard_desktop.engine.diagnosis.misconceptions import every, in_code, in_question, named
from eduguard_desktop.engine.sandbox.programs import Input
from eduguard_desktop.engine.tutor.service import whole
from eduguard_desktop.values import Mode

SETS = Path(__file__).parents[1] / "benchmarks" / "beliefs"
BELIEF = "range includes the last number, right?"
RANGE = named("range-includes-stop")
OTHERS = ["what is a comment", "what is a tuple", "what is a flowchart", "what is a comment for"]


def programs(misconception):
    return misconception.example, misconception.step, misconception.check


def labelled(pattern):
    lines = [line for f in SETS.glob(pattern) for line in f.read_text("utf-8").splitlines()]
    return list(map(json.loads, lines))


def stages(tutor):
    return [stage for _, stage in tutor.practice.learner.misconceptions()]


def until_it_comes_back(tutor):
    replies = [tutor.say(text) for text in OTHERS]
    assert [RANGE.check in reply.text for reply in replies] == [False, False, False, True]


def test_every_python_program_runs(sandboxes):
    for each in every("python"):
        runs = [run for [run] in sandboxes.run_many(programs(each), [Input(each.typed)])]
        assert runs[0].output or runs[0].error.endswith("Error"), each.id
        assert not any(run.limit or run.inconclusive for run in runs), each.id
        assert all(0 < len(run.output) < 30 and not run.error for run in runs[1:]), each.id
        assert len(set(programs(each))) == 3


def test_every_c_program_runs(sandboxes):
    """As the functions of one program, since each build takes a while."""
    found = [(each, code) for each in every("c") for code in programs(each)]
    bodies = [code.replace("main(", f"main{at}(") for at, (_, code) in enumerate(found)]
    calls = [f'main{at}(); printf("|");' for at in range(len(found))]
    source = "\n".join([*bodies, "int main(void) {", *calls, "}"]).replace("int main", "void main")
    typed = "".join(f"{each.typed}\n" for each, _ in found if each.typed)
    [run] = sandboxes.run("c", source, [Input(typed)])
    assert not run.error and not run.limit
    assert sum(0 < len(output) < 30 for output in run.output.split("|")) == len(found)


@pytest.mark.parametrize("language", ["python", "c"])
def test_no_entry_is_taken_for_another_and_no_correction_for_a_belief(language):
    for each in every(language):
        assert {found for found, _ in in_code(language, each.example)} <= {each}
        assert in_question(each.belief, language) in (each, None)
        assert in_question(each.truth, language) is None


def test_true_statements_and_neutral_questions_hold_nothing():
    for row in labelled("messages*"):
        found = in_question(row["text"], row["language"])
        assert found is None or found.id == row["holds"], row


def test_correct_programs_show_nothing():
    for row in labelled("programs*"):
        assert {found.id for found, _ in in_code(row["language"], row["text"])} <= {row["holds"]}


@pytest.mark.parametrize(
    ("language", "source", "id", "line"),
    [
        ("python", "n = input()\nprint(n - 1)", "input-gives-number", 2),
        ("python", "n = 1\n\nif n = 1:\n    print(n)", "one-equals-compares", 3),
        ("python", "a = [2, 1]\na = a.sort()\nprint(a)", "list-method-returns-list", 2),
        ("c", 'int main() {\nint n;\nscanf("%d", n);\n}', "c-scanf-takes-value", 3),
        ("c", 'int main() {\nchar s[4] = "jute";\n}', "c-string-needs-no-end", 2),
    ],
)
def test_code_shows_a_misconception_at_its_line(language, source, id, line):
    assert in_code(language, source) == [(named(id), line)]


@pytest.mark.parametrize("language", ["python", "c", ""])
def test_nonsense_holds_nothing(language):
    deep = ["(" * 3000, "x = " + "1 + " * 1400 + "1", "int main(){float f=" + "1+" * 900 + "1/2;}"]
    for text in ["", "\0\ud800", "if :", "লুপ কী", "range( " * 800, *deep]:
        assert not in_code(language, text) and not in_question(text, language)


def test_the_models_find_a_rewording_only_when_every_sign_agrees():
    text = "the same key twice is what a dictionary can hold"
    agreeing = Scripted(contradictions=[("each key once", "twice")])
    assert in_question(text, "python", agreeing).id == "keys-can-repeat"
    assert in_question(text, "python", Scripted(gullible=True)) is None


def test_a_belief_is_corrected_by_a_run_and_cited(seat):
    reply = seat().say(BELIEF)
    assert (reply.strategy, reply.origin) == ("correct", "run")
    assert RANGE.truth in reply.text and "[31, 32, 33]" in reply.text
    assert reply.sources[0].section == "Counting with range"
    assert (reply.parts[-1].is_step, reply.parts[-1].code) == (True, RANGE.step)


def test_the_rubric_limits_a_correction(seat):
    plain = seat('rubric = ["explanation_allowed"]').say(BELIEF)
    assert RANGE.truth in plain.text and not any(part.code for part in plain.parts)
    tutor = seat('[topics."loops.md"]\nrubric = ["hint_only"]')
    replies = [tutor.say(text) for text in (BELIEF, *OTHERS)]
    assert replies[0].strategy == "hint"
    assert not any(RANGE.truth in reply.text or "seat" in reply.text for reply in replies)


def test_without_consent_nothing_is_noted(seat):
    tutor = seat(items=[choice("q", "list(range(2, 4))", "[2, 3]", "[2, 3, 4]")])
    tutor.consent(False)
    tutor.attempt("q", "[2, 3, 4]")
    assert {tutor.say(text).reason for text in (BELIEF, "quiz me")} == {"no_consent"}
    assert stages(tutor) == []


def test_a_right_prediction_some_turns_later_clears_it(seat):
    tutor = seat()
    tutor.say(BELIEF)
    assert tutor.say("[52, 53]").text.startswith("That's right")
    assert stages(tutor) == ["corrected"]
    replies = [tutor.say(text) for text in OTHERS[:3]]
    assert [RANGE.check in reply.text for reply in replies] == [False, False, True]
    assert tutor.say("17 then 18").text.startswith("That's right")
    assert stages(tutor)[-1] == "cleared"
    assert not any(RANGE.check in tutor.say(text).text for text in OTHERS * 2)


def test_a_wrong_prediction_is_corrected_again_and_comes_back_after_a_sign_in(seat):
    tutor = seat()
    tutor.say(BELIEF)
    until_it_comes_back(tutor)
    reply = tutor.say("17 18 19")
    assert reply.strategy == "correct" and RANGE.example in reply.text
    tutor.seat(tutor.practice.learner)
    until_it_comes_back(tutor)


def test_a_come_back_that_is_ignored_twice_is_let_go(seat):
    tutor = seat()
    tutor.say(BELIEF)
    assert sum(RANGE.check in tutor.say(text).text for text in OTHERS * 4) == 2


def test_a_program_that_is_an_item_is_never_run_for_the_learner(seat):
    stem = f"What does this print?\n\n```\n{RANGE.check}\n```"
    item = banks.question("shortanswer", stem, banks.answer("17 18", 100), form="markdown")
    tutor = seat(items=[item])
    replies = [tutor.say(text) for text in (BELIEF, *OTHERS, "quiz me on loops")]
    assert not any(RANGE.check in reply.text for reply in replies)


def test_a_wrong_output_is_corrected_in_a_hint(seat):
    tutor = seat(items=[choice("q", "list(range(5, 8))", "[5, 6, 7]", "[5, 6, 7, 8]")])
    tutor.attempt("q", "[5, 6, 7, 8]")
    reply = whole(tutor.help(Mode.HINT, "q"))
    assert RANGE.example in reply.text
    assert stages(tutor) == ["seen", "corrected"]


def test_a_counter_example_that_holds_the_answer_is_left_out(seat):
    tutor = seat(items=[choice("q", "len(range(7, 40))", "33", "34")])
    tutor.attempt("q", "34")
    assert "33" not in whole(tutor.help(Mode.HINT, "q")).text
    assert stages(tutor)[0] == "seen"


def test_a_true_or_false_item_is_corrected_only_in_explain(seat):
    marks = banks.answer("true", 0), banks.answer("false", 100)
    tutor = seat(items=[banks.question("truefalse", "A range includes its stop value.", *marks)])
    tutor.attempt("q", True)
    assert RANGE.truth not in whole(tutor.help(Mode.HINT, "q")).text
    whole(tutor.help(Mode.REVEAL, "q"))
    assert RANGE.example in whole(tutor.help(Mode.EXPLAIN, "q")).text


def test_a_wrong_option_is_read_as_a_belief(seat):
    options = banks.answer("It skips a pass", 100), banks.answer("continue ends the loop", 0)
    tutor = seat(items=[banks.question("multichoice", "Which of these is so?", *options)])
    tutor.attempt("q", "continue ends the loop")
    whole(tutor.help(Mode.HINT, "q"))
    assert tutor.practice.learner.misconceptions()[0] == ("continue-ends-loop", "seen")
