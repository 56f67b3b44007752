"""Revision sessions, through the real service with no models."""

import pytest
from coaching import choice, seat_fixture, topic  # noqa: F401

from eduguard_desktop.engine.diagnosis.misconceptions import named
from eduguard_desktop.engine.tutor.exams import asks_to_revise
from eduguard_desktop.engine.tutor.request import understand
from eduguard_desktop.ui.learner.outline import Outline

ITEMS = [
    topic("Loops"),
    choice("sum", "sum(range(3, 6))", "12", "18"),
    topic("Strings"),
    choice("slice", '"bamboo"[1:4]', "amb", "ambo"),
    topic("Loops"),
    choice("count", "len(range(80, 85))", "5", "6"),
]


def plan(reply):
    return [part.text for part in reply.parts if ": " in part.text and not part.is_step]


@pytest.mark.parametrize(
    "text",
    [
        "I have an exam tomorrow",
        "quiz me",
        "help me revise loops",
        "can you test me on lists and strings?",
        "my ICT exam is on sunday, what should i study?",
        "how do I prepare for the exam on functions",
        "we have a test tomorrow pls help",
        "what are my weak topics",
    ],
)
def test_a_request_to_revise_is_recognised(text):
    assert asks_to_revise(understand(text))


@pytest.mark.parametrize(
    "text",
    [
        "exam tomorrow, what is the difference between a list and a tuple?",
        "I have an exam. does range include the end",
        "how do I test my function",
        "give me the answers for the exam",
        "help me with exercise 3 before my exam",
        "write a program to find the average of exam marks",
        "my list of exam marks is not sorting",
        "what is a loop",
    ],
)
def test_a_specific_question_is_not(text):
    assert not asks_to_revise(understand(text))


def test_the_weakest_topic_comes_first_with_its_misconception_and_no_answer(seat):
    tutor = seat(items=ITEMS)
    tutor.attempt("sum", "12")
    tutor.attempt("slice", "ambo")
    reply = tutor.say("I have an exam tomorrow")
    [number] = [e.number for e in Outline(tutor.course).entries if e.item.name == "slice"]
    assert plan(reply)[0].startswith("Strings") and plan(reply)[0].endswith(f": {number}.")
    assert reply.sources[0].section == "Slices"
    assert "amb" not in reply.text + "".join(source.excerpt for source in reply.sources)
    assert ("slice-includes-end", "seen") in tutor.practice.learner.misconceptions()


def test_a_new_learner_gets_untried_topics(seat):
    lines = plan(seat(items=ITEMS).say("quiz me"))
    assert len(lines) == 3 and all("not practised" in line for line in lines)


@pytest.mark.parametrize(
    "text", ["help me revise strings", "quiz me on slices", "revise chapter 3"]
)
def test_a_named_topic_is_kept_to(seat, text):
    reply = seat(items=ITEMS).say(text)
    assert [line.partition(":")[0] for line in plan(reply)] == ["Strings"]
    assert reply.parts[-1].code == named("slice-includes-end").check


def test_a_topic_that_the_course_lacks_is_said_to_be_missing(seat):
    assert seat().say("quiz me on pointers").text.startswith("I found no topic")


def test_predictions_are_judged_by_runs_and_summed_up(seat):
    tutor = seat(items=ITEMS)
    assert tutor.say("revise loops").parts[-1].code == named("range-includes-stop").check
    assert tutor.say("17 18", on_screen="slice").text.startswith("That's right")
    wrong = tutor.say("61 62")
    assert wrong.strategy == "correct" and named("range-starts-at-one").truth in wrong.text
    assert "Program 3" in wrong.parts[-1].text
    last = tutor.say("stop")
    assert "1 of 2" in last.text and "“Counting with range”" in last.text
    noted = [("range-includes-stop", "cleared"), ("range-starts-at-one", "corrected")]
    assert tutor.practice.learner.misconceptions() == noted


def test_a_question_puts_the_session_aside_and_next_takes_it_up(seat):
    tutor = seat()
    first = tutor.say("revise strings").parts[-1]
    assert tutor.say("what is a comment").sources[0].section == "Comments"
    assert tutor.say("next").parts[-1] == first
    ended = tutor.say("I don't know")
    assert "gpu" in ended.text and "0 of 1" in ended.text


def test_a_second_session_sets_new_programs(seat):
    tutor = seat()
    assert tutor.say("revise loops").parts[-1].code != tutor.say("revise loops").parts[-1].code


@pytest.mark.parametrize("label", ["hint_only", "explanation_allowed"])
def test_where_examples_are_not_allowed_there_is_only_a_plan(seat, label):
    reply = seat(f'rubric = ["{label}"]', ITEMS).say("quiz me")
    assert plan(reply) and not any(part.code for part in reply.parts)
