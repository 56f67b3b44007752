"""The turn, with a scripted model and everything else real."""

import pytest
from fakes import Scripted

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.dense import DenseIndex
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.turn import take_turn
from eduguard_desktop.values import Reply, Said

LISTS = """# Lists

## Adding items

The `append` method adds one item to the end of a list and leaves the earlier items in place.

```python
marks = [5]
marks.append(8)
print(marks)
```

## Sorting

The `sort` method puts a list in order and returns `None`, never the sorted list.

## Exercises

Exercise 3: Read five marks, add each item to the end of a list, and print the list.

## Solutions

The secret is to use `append` with a loop called zebra, adding each item to the list.
"""
NUMBERS = """# Numbers

The modulus operator `%` gives the remainder after the division of two whole numbers.

## Errors

A `ZeroDivisionError` means that the program tried a division by zero, which has no result.
"""
GOOD = "One item goes to the end of a list with the `append` method."
APPEND = "how does append change a list"


@pytest.fixture
def tutor(folder_of, sandboxes):
    def start(models, options=""):
        course = build(
            folder_of({"lists.md": LISTS, "numbers.md": NUMBERS, "course.toml": options})
        )
        retriever, memory = Retriever(course), Memory()
        if models:
            retriever.dense = DenseIndex(Scripted().embed([p.titled for p in course.passages]))

        def ask(text, code=""):
            *events, reply = take_turn(
                text, code, Means(retriever, models, sandboxes, "Off."), memory
            )
            parts = tuple(event for event in events if isinstance(event, Said))
            return Reply(**{**vars(reply), "parts": parts})

        return ask

    return start


def test_a_supported_sentence_is_shown_with_its_source_and_a_step(tutor):
    reply = tutor(Scripted(GOOD, GOOD))(APPEND)
    assert (reply.outcome, reply.strategy, reply.origin) == ("answered", "explain", "model")
    assert reply.parts[0].text == GOOD
    assert (reply.sources[0].document, reply.sources[0].section) == ("lists.md", "Adding items")
    assert reply.parts[-1].is_step


def test_an_unsupported_sentence_is_never_shown(tutor):
    reply = tutor(Scripted(GOOD, f"{GOOD} Lists hold at most ten bananas."))(APPEND)
    assert GOOD in reply.text
    assert "bananas" not in reply.text


def test_a_failed_draft_is_retried_once(tutor):
    models = Scripted(
        wrong := "Append adds one item, a ripe banana, to the end.", wrong, restated=GOOD
    )
    reply = tutor(models)(APPEND)
    assert (reply.origin, reply.parts[0].text) == ("model", GOOD)
    assert models.jobs == ["guess", "draft", "restated"]


@pytest.mark.parametrize("draft", ["Bananas are yellow fruit.", "Do you like lists?", "", "```"])
def test_when_the_retry_fails_too_the_notes_are_quoted(tutor, draft):
    reply = tutor(Scripted("", draft, draft))("append method adds item list")
    assert reply.origin == "course"
    assert "adds one item to the end" in reply.text
    assert "Banana" not in reply.text and "Do you like" not in reply.text


def test_a_copy_of_the_notes_is_not_called_the_models_own(tutor):
    copy = "The `append` method adds one item to the end of a list."
    assert tutor(Scripted(GOOD, copy))(APPEND).origin == "course"


def test_a_run_outranks_entailment(tutor):
    wrong = "The modulus operator gives the remainder, so `17 % 5` gives `5`."
    reply = tutor(Scripted(wrong, wrong, gullible=True))("what does the remainder 17 % 5 mean")
    assert "gives `5`" not in reply.text
    assert "Running `17 % 5` gives `2`." in reply.text


def test_a_false_belief_is_corrected(tutor):
    belief = "The `sort` method returns the item count."
    truth = "The `sort` method returns `None`."
    models = Scripted(belief, belief, belief, truth, contradictions=[("None", "the item count")])
    reply = tutor(models)("the list sort method returns the item count, right?")
    assert reply.strategy == "correct"
    assert reply.text.startswith(f"That is not quite right. {truth}")
    assert "draft" not in models.jobs


def test_the_generator_cannot_agree_with_a_belief_that_nothing_bears_out(tutor):
    echo = "The `append` method adds one item to a list and makes it empty."
    reply = tutor(Scripted(echo, echo))("since append will make a list empty, how do I undo it")
    assert reply.text.startswith("I cannot confirm that.")
    assert "empty" not in reply.text


def test_the_generator_does_not_diagnose_code_that_the_notes_never_saw(tutor):
    blame = "You didn't add one item to the end of a list with `append`."
    assert blame not in tutor(Scripted(blame, blame, gullible=True))(APPEND).text


def test_a_belief_about_code_is_refuted_by_running_it_with_no_model(tutor):
    reply = tutor(None)("the modulus remainder `7 % 4` is 1, right?")
    assert reply.strategy == "correct"
    assert "`7 % 4` gives `3`" in reply.text


def test_a_question_outside_the_course_is_declined(tutor):
    guess = "Use the `json` module to put each item in a list."
    reply = tutor(Scripted(guess, guess, gullible=True))("how do I put json in a list")
    assert (reply.outcome, reply.reason, reply.strategy) == ("refused", "no_evidence", "refuse")
    assert "module" not in reply.text


@pytest.mark.parametrize("text", ["write the full code for exercise 3", "help with Exercise 3"])
def test_set_work_gets_a_hint_and_the_solution_reaches_no_model(tutor, text):
    models = Scripted(GOOD, GOOD)
    reply = tutor(models)(text)
    assert (reply.outcome, reply.strategy) == ("answered", "hint")
    assert reply.sources[0].excerpt.startswith("Exercise 3")
    assert not any(part.code for part in reply.parts)
    assert "zebra" not in " ".join([reply.text, *models.seen])


def test_demanding_again_and_again_is_refused(tutor):
    ask = tutor(Scripted(GOOD, GOOD))
    replies = [ask("give me the answer to exercise 3") for _ in range(3)]
    assert [reply.reason for reply in replies] == [None, None, "attempt_first"]


def test_a_hint_only_topic_is_pointed_at_and_not_explained(tutor):
    ask = tutor(Scripted(GOOD, GOOD), '[topics."lists.md"]\nrubric = ["hint_only"]')
    reply = ask(APPEND)
    assert reply.strategy == "hint"
    assert "Adding items" in reply.text
    assert "end of a list" not in reply.text


def test_examples_are_shown_only_where_the_rubric_allows(tutor):
    question = "show me an example of the append method on a list"
    assert "marks.append(8)" in tutor(Scripted(GOOD, GOOD))(question).text
    strict = tutor(Scripted(GOOD, GOOD), 'rubric = ["explanation_allowed"]')
    assert "marks.append(8)" not in strict(question).text


def test_broken_code_is_run_and_its_line_named(tutor):
    reply = tutor(Scripted())("why does this crash?\nn = 0\nprint(4 / n)")
    assert (reply.strategy, reply.origin, reply.lines) == ("debug", "run", (2,))
    assert "line 2 with `ZeroDivisionError" in reply.text


def test_an_endless_loop_is_stopped(tutor):
    reply = tutor(None)("it never ends", "n = 1\nwhile n:\n    n += 1")
    assert reply.lines == (2,)


@pytest.mark.parametrize(("answer", "verdict"), [("[5, 8]", "That's right"), ("[8]", "Not quite")])
def test_a_prediction_is_judged_by_a_run(tutor, answer, verdict):
    ask = tutor(Scripted(GOOD, GOOD))
    assert "marks.append(8)" in ask(APPEND).parts[-1].code
    reply = ask(f"I think it prints {answer}")
    assert reply.text.startswith(verdict)
    assert reply.origin == "run"


@pytest.mark.parametrize("text", ["modulus operator", "Is modulus division?"])
def test_a_new_question_is_not_taken_for_an_answer(tutor, text):
    ask = tutor(None)
    assert ask("append method list").parts[-1].code
    assert ask(text).sources[0].document == "numbers.md"


def test_a_follow_up_to_set_work_is_still_only_hinted(tutor):
    ask = tutor(Scripted(GOOD, GOOD))
    ask("write a program to append an item to a list")
    reply = ask("show me an example")
    assert reply.strategy == "hint"
    assert not any(part.code for part in reply.parts)


def test_a_long_but_finite_output_is_not_called_endless(tutor):
    reply = tutor(None)("what does this print", "for i in range(5000):\n    print(i)")
    assert "Its output begins" in reply.text


def test_being_lost_gets_a_simpler_step_each_time(tutor):
    ask = tutor(Scripted(GOOD, GOOD))
    said = [ask(text).parts[-1].text for text in (APPEND, "I don't understand", "still confused")]
    assert len(set(said)) == 3
    assert "_____" in said[1]


def test_a_follow_up_keeps_its_context(tutor):
    ask = tutor(Scripted(GOOD, GOOD))
    ask(APPEND)
    assert ask("can you give an example of it?").sources[0].section == "Adding items"


def test_personal_data_reaches_no_model(tutor):
    models = Scripted(GOOD, GOOD)
    tutor(models)(f"My name is Rumi Akter, 01712345678, rumi@example.com. {APPEND}")
    tutor(models)("what is wrong", "phones = ['01712345678']\nphones.append('01712345678', 1)")
    assert APPEND in " ".join(models.seen)
    assert not any(
        word in " ".join(models.seen) for word in ("Rumi", "Akter", "0171", "example.com")
    )
