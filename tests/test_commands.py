import json
import subprocess
import sys
from itertools import batched

import pytest
from quizzing import FEEDBACK, MARKED, SAMPLES, files, found

from eduguard_desktop.engine.authoring.opening import shipped_folder

FIELDS = "outcome reason strategy text origin sources correct answer_shown lines first_s total_s"
QUESTION = {"do": "ask", "text": "what is a slice"}


def eduguard(*arguments, typed=""):
    command = [sys.executable, "-m", "eduguard_desktop", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def rehearse(*steps, flags=("--no-model",), folder=None):
    lines = [step if isinstance(step, str) else json.dumps(step) for step in steps]
    done = eduguard("rehearse", folder or shipped_folder(), *flags, typed="\n".join(lines))
    assert done.returncode == 0, done.stderr
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [list(reply) for reply in replies] == [FIELDS.split()] * len(steps)
    return replies


def step(do, item, **more):
    return {"do": do, "item": item, **more}


def attempt(item, answer):
    return step("attempt", item, answer=answer)


def ends(replies):
    return [reply["reason"] or reply["outcome"] for reply in replies]


def test_with_no_model_it_says_so_quotes_the_notes_and_keeps_only_the_builds_checks(home):
    (reply,) = rehearse(QUESTION)
    assert (reply["outcome"], reply["origin"]) == ("answered", "course")
    assert "AI model is not running" in reply["text"]
    assert reply["sources"][0]["document"] == "07-strings.md"
    assert list(reply["sources"][0]) == ["document", "section", "excerpt"]
    assert [file.name for file in home.iterdir()] == ["checks.json"]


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


def test_every_type_is_attempted_helped_revealed_and_explained(folder_of, home):
    folder = folder_of(files())
    steps = []
    for name, sample in SAMPLES.items():
        steps += [step("reveal", name), step("reformulate", name), attempt(name, sample.wrong)]
        steps += [step("hint", name), step("ask", name, text="tell me"), step("explain", name)]
        steps += [step("reveal", name), step("explain", name), attempt(name, sample.right)]
    replies = rehearse(*steps, folder=folder)
    expected = (
        "not_attempted answered marked answered answered not_revealed answered answered marked"
    )
    for name, own in zip(SAMPLES, batched(replies, 9), strict=True):
        assert ends(own) == expected.split(), name
        marks = [(reply["correct"], reply["answer_shown"]) for reply in (own[2], own[8])]
        assert marks == [(mark if name in MARKED else None, mark) for mark in (False, True)]
        assert not found(f"{SAMPLES[name].tells}|{FEEDBACK}", " ".join(r["text"] for r in own[:6]))
    assert [file.name for file in home.iterdir()] == ["checks.json"]


def test_names_answer_shapes_and_a_new_learner_in_a_course_of_banks_alone(folder_of):
    twins = "::twin::Is it wet?{T}\n\n::twin::Is it dry?{F}\n\nHow many legs?{#4}\n"
    folder = folder_of(files('[items.short]\nrelease = "never"') | {"more/b.gift": twins})
    (folder / "notes.md").unlink()
    played = [
        (QUESTION, "no_evidence"),
        *((step(do, "choice"), "answered") for do in ("reformulate", "hint", "hint")),
        (attempt("more/b.gift#2", False), True),
        (attempt("bank.xml#1", "dictionary"), True),
        *((attempt("more/b.gift#3", answer), True) for answer in (4, 4.0, "৪", " 4 ")),
        (attempt("short", "recursion"), "marked"),
        (step("reveal", "short"), "withheld"),
        *((step("hint", name), "error") for name in ("twin", "nope", "", "bank.xml#0", "b.gift#1")),
        (attempt("more/b.gift#4", True), "error"),
        (step("attempt", "choice"), "error"),
        (attempt("choice", "no such option"), "error"),
        (attempt("truth", "perhaps"), "error"),
        (attempt("numeric", True), "error"),
        (attempt("gaps", ["break"]), "error"),
        (attempt("ordering", ["write the source"] * 3), "error"),
        (attempt("matching", ["loop"]), "error"),
        (attempt("numeric", ""), "blank"),
        (step("reveal", "numeric"), "not_attempted"),
        *((step(do, "choice"), "answered") for do in ("reveal", "explain")),
        ({"do": "consent", "granted": False}, "done"),
        (attempt("truth", False), True),
        (step("hint", "truth"), "no_consent"),
        ({"do": "new_learner"}, "done"),
        (step("reveal", "choice"), "not_attempted"),
        (attempt("choice", "dictionary"), True),
    ]
    replies = rehearse(*(asked for asked, _ in played), folder=folder)
    got = [reply["correct"] or end for reply, end in zip(replies, ends(replies), strict=True)]
    assert got == [end for _, end in played]
    assert replies[-1]["answer_shown"] is False


def test_odd_input_gets_a_quick_reply_and_the_rehearsal_goes_on(folder_of):
    odd = [
        "\ud800",
        "\0",
        "(" * 6000,
        "[" * 6000,
        "`" * 6000,
        "9" * 6000,
        "1e999999999",
        "a " * 2999,
    ]
    answers = [*odd, float("nan"), float("inf"), 10**400, "x" * 1_000_000, ["a"] * 3000]
    steps = ['{"do": "attempt", "item": "multi", "answer": ' + "[" * 5000 + "]" * 5000 + "}"]
    steps += [attempt("multi", json.loads("[" * 150 + "]" * 150)), step("hint", "\ud800")]
    for name in ("choice", "numeric", "short"):
        for answer in answers:
            steps += [attempt(name, answer), step("hint", name)]
        steps += [step("reveal", name), step("explain", name)]
    for text in odd[:4]:
        steps += [{"do": "ask", "text": text}, {"do": "ask", "text": "", "code": text}]
        steps += [step("ask", "traced", text=text), {"do": "new_learner"}]
    replies = rehearse(*steps, attempt("short", "recursion"), folder=folder_of(files()))
    played = [(str(asked)[:70], reply) for asked, reply in zip(steps, replies, strict=False)]
    assert [(asked, r["total_s"]) for asked, r in played if (r["total_s"] or 0) > 3] == []
    failed = [(a, r["text"]) for a, r in played if r["outcome"] == "error"]
    assert [(a, text) for a, text in failed if not found(r"attempt|\\ud800", a)] == []
    assert replies[-1]["correct"] is True


def test_it_answers_with_real_models(real_models):
    (reply,) = rehearse(QUESTION, flags=())
    assert reply["outcome"] == "answered"
    assert "not running" not in reply["text"]


def test_a_course_that_cannot_be_built_ends_it(folder_of):
    done = eduguard("rehearse", folder_of({"bad.md": b"\0\1\2"}), "--no-model")
    assert done.returncode != 0
    assert "bad.md: It is not a text file" in done.stderr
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
