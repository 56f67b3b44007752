"""How a false belief is found in the rough English of a Bangla message."""

import json
from pathlib import Path

import pytest
from coaching import seat_fixture  # noqa: F401
from fakes import Scripted

from eduguard_desktop.engine.diagnosis.misconceptions import every, in_question
from eduguard_desktop.engine.text.bangla.bridge import general

TUNE = Path(__file__).parents[1] / "benchmarks" / "beliefs" / "bangla_tune.jsonl"


def held(text, language="python"):
    found = in_question(general().typed(text), language, is_glossed=True)
    return found and found.id


@pytest.mark.parametrize(
    ("language", "text", "id"),
    [
        ("python", "পাইথনে লিস্টের গণনা তো ১ থেকেই শুরু হয়", "index-starts-at-one"),
        ("python", "range(5) mane 1 theke 5 porjonto", "range-starts-at-one"),
        ("python", "print আর return তো একই", "print-is-return"),
        ("python", "index 1 theke shuru hoy, tai na?", "index-starts-at-one"),
        ("c", "switch e break lage na", "c-case-stops-by-itself"),
    ],
)
def test_a_belief_is_found_in_each_form_of_bangla(language, text, id):
    assert held(text, language) == id


@pytest.mark.parametrize(
    "text",
    [
        "ইনডেক্স কি ১ থেকে শুরু হয়",
        "index 1 theke shuru hoy naki",
        "index 1 theke shuru hoy?",
        "sorted(a) dile ki original list change hoy",
        "int korle ki round hoy",
        "range e ki sesh sonkha dhora hoy",
        "index 1 theke shuru hoy, eta thik na",
        "আমি ভাবতাম লিস্ট ১ থেকে শুরু হয়",
        "ইনডেক্স ১ থেকে শুরু হলে ভালো হতো",
        "ম্যাটল্যাবে ইনডেক্স ১ থেকে শুরু হয়",
        "ইনডেক্স ১ থেকে শুরু করো",
        "ami index 1 theke shuru korlam",
        "int ar round er parthokko",
        "round kore int pawa jay",
        "^ ar power alada jinis",
        "ফাংশনের বাইরের ভেরিয়েবল ভিতরে ব্যবহার করা যায়",
    ],
)
def test_questions_denials_wishes_and_true_statements_hold_nothing(text):
    assert held(text) is None


def test_no_tuning_message_is_taken_for_a_belief_that_it_lacks():
    for row in map(json.loads, TUNE.read_text("utf-8").splitlines()):
        assert held(row["text"], row["language"]) in (row["holds"], None), row


@pytest.mark.parametrize("language", ["python", "c"])
def test_no_correction_is_taken_for_a_belief(language):
    for each in every(language):
        assert in_question(each.truth, language, is_glossed=True) is None


def test_word_sets_are_not_tried_on_english_nor_models_on_a_gloss():
    assert in_question("count of list starts in python from 1", "python", is_glossed=True)
    assert not in_question("count of list from 1 starts", "python")
    text = "the same key twice is what a dictionary can hold"
    agreeing = Scripted(contradictions=[("each key once", "twice")])
    assert in_question(text, "python", agreeing)
    assert not in_question(text, "python", agreeing, is_glossed=True)


@pytest.mark.parametrize("language", ["python", "c", ""])
def test_nonsense_holds_nothing(language):
    for text in ["", "\0\ud800", "range( " * 800, "a = " * 800, "if change " * 800]:
        assert not in_question(text, language, is_glossed=True)


def test_the_tutor_corrects_a_bangla_belief_by_a_run(seat):
    reply = seat().say("পাইথনে লিস্টের গণনা তো ১ থেকেই শুরু হয়")
    assert (reply.strategy, reply.origin) == ("correct", "run")
