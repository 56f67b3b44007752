import json
import subprocess
import sys

import pytest

from eduguard_desktop.engine.authoring.opening import shipped_folder

FIELDS = "outcome reason strategy text origin sources correct answer_shown lines first_s total_s"
QUESTION = {"do": "ask", "text": "what is a slice"}


def eduguard(*arguments, typed=""):
    command = [sys.executable, "-m", "eduguard_desktop", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def rehearse(*steps, flags=("--no-model",)):
    lines = [step if isinstance(step, str) else json.dumps(step) for step in steps]
    done = eduguard("rehearse", shipped_folder(), *flags, typed="\n".join(lines))
    assert done.returncode == 0, done.stderr
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [list(reply) for reply in replies] == [FIELDS.split()] * len(steps)
    return replies


def test_with_no_model_it_says_so_quotes_the_notes_and_writes_nothing(home):
    (reply,) = rehearse(QUESTION)
    assert (reply["outcome"], reply["origin"]) == ("answered", "course")
    assert "AI model is not running" in reply["text"]
    assert reply["sources"][0]["document"] == "07-strings.md"
    assert list(reply["sources"][0]) == ["document", "section", "excerpt"]
    assert list(home.iterdir()) == []


def test_consent_is_read_on_every_turn_and_a_new_learner_has_it():
    off, new = {"do": "consent", "granted": False}, {"do": "new_learner"}
    replies = rehearse(off, QUESTION, new, QUESTION)
    assert [(reply["outcome"], reply["reason"]) for reply in replies] == [
        ("done", None),
        ("refused", "no_consent"),
        ("done", None),
        ("answered", None),
    ]


def test_bad_steps_get_errors_and_the_rehearsal_goes_on():
    bad = ["{oops", "[]", {"do": "dance"}, {"do": "consent", "granted": "no"}, {"do": "ask"}]
    bad += [{"do": "ask", "text": "help", "item": "q1"}]
    blank, huge = {"do": "ask", "text": " \u200b"}, {"do": "ask", "text": "list " * 200_000}
    *errors, blank, huge, last = rehearse(*bad, blank, huge, QUESTION)
    assert {reply["outcome"] for reply in errors} == {"error"}
    assert (blank["reason"], huge["reason"], last["outcome"]) == ("blank", "too_long", "answered")


def test_it_answers_with_real_models(real_models):
    (reply,) = rehearse(QUESTION, flags=())
    assert reply["outcome"] == "answered"
    assert "not running" not in reply["text"]


def test_a_course_that_cannot_be_built_ends_it(folder_of):
    done = eduguard("rehearse", folder_of({"bad.md": b"\0\1\2"}), "--no-model")
    assert done.returncode != 0
    assert "bad.md is not a text file" in done.stderr
    assert "Traceback" not in done.stderr


def test_doctor_and_models_say_what_is_missing_and_how_to_get_it():
    doctor = eduguard("doctor")
    assert doctor.returncode == 1
    for done in (doctor, eduguard("models")):
        assert "The download is" in done.stdout
        assert "eduguard models download" in done.stdout


@pytest.mark.usefixtures("real_models")
def test_doctor_passes_a_pc_that_is_ready():
    done = eduguard("doctor")
    assert done.returncode == 0, done.stdout
    assert "they start" in done.stdout
