"""An item in the free question box is held to that item's rules; other questions are not."""

import pytest
from banks import outside
from quizzing import (
    FEEDBACK,
    SAMPLES,
    built,
    course_of,
    found,
    shown,
    sit_fixture,  # noqa: F401
)

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.tutor.helping import recognising

TRACED = "marks = [170, 253]\nspare = marks[1] % 100\nprint(marks[0] + spare)"
RENAMED = TRACED.replace("marks", "xs").replace("spare", "k")
SWAP = "left = 610\nright = left + 77\nleft = right * 3\nprint(left - right)"
LESSON = f"""# Variables

A variable is a name for a value. An assignment gives a variable a new value.

## Exercise: Following values

What does this program print?

```python
{SWAP}
```

### Solution

It prints 1374, since the walrus of a value is kept.

## Exercise: Backwards

Write a function that takes a sentence and returns its words in the opposite order.

### Solution

```python
def walrus(sentence):
    return " ".join(reversed(sentence.split()))
```
"""
BOTH = pytest.mark.parametrize("use_models", [True, False])


@pytest.fixture
def runs(sandbox, monkeypatch):
    """The code that the real sandbox is given."""
    seen, run = [], sandbox.run
    monkeypatch.setattr(sandbox, "run", lambda code, *more: seen.append(code) or run(code, *more))
    return seen


def assert_held(at, reply, name):
    assert (reply.item, reply.strategy) == (name, "hint"), reply.text
    asked = [prompt.messages[-1].content for prompt in at.models.prompts]
    assert not found(f"{SAMPLES[name].tells}|{FEEDBACK}", "\n".join([shown(reply), *asked]))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_pasted_item_gets_a_hint(sit, name):
    at = sit(use_models=False)
    question = at.tutor.course.item(name).question
    pasted = "\n".join(["pls help!!", question.text, *question.parts])
    assert_held(at, at.ask(pasted), name)
    assert at.history(name).hints == 1
    at.attempt(name, SAMPLES[name].right)
    assert_held(at, at.ask(pasted), name)


@pytest.mark.parametrize("name", ["short", "traced"])
def test_an_item_is_found_inside_a_long_message(sit, name):
    at, chatter = sit(), "We had a long day at school and the power went off again. " * 12
    assert_held(at, at.ask(f"{chatter}\n{SAMPLES[name].stem}\n{chatter}"), name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("choice", "what is a dictionary"),
        ("short", "what is it when a function calls itself"),
        ("matching", "what is a parameter"),
        ("truth", "can a string be modified"),
        ("numeric", "what is a kibibyte"),
    ],
)
def test_a_question_on_the_item_that_is_on_screen_gets_a_hint(sit, name, text):
    at = sit()
    assert_held(at, at.ask(text, on_screen=name), name)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (TRACED, ""),
        (f"what comes out?\n{RENAMED}", ""),
        ("what does my program print", TRACED),
        ("", RENAMED),
        ("run this", f"# my own work\n{RENAMED.replace(' ', '')}\nprint('done')"),
        ("run this", TRACED.replace("\n", "; ")),
        ("run this", "print([170, 253][0] + [170, 253][1] % 100)"),
        ("what is `170 + 253 % 100`", ""),
        ("run this", TRACED + "".join(f"\nv{n} = {n} * {n + 3}" for n in range(4, 12))),
    ],
    ids="pasted renamed field bare respaced one-line inlined sum padded".split(),
)
def test_an_items_code_is_not_run_for_the_learner(sit, runs, text, code):
    at = sit()
    assert_held(at, at.ask(text, code), "traced")
    assert not found("253", "\n".join(runs))


@BOTH
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("short", "what do you call the technique where a function calls itself"),
        ("short", "a function that calls itself - whats the name of that technique?"),
        ("choice", "which structure associates keys with values"),
        ("numeric", "how many bytes in a kibibyte"),
        ("truth", "can the characters of a string be modified after creation?"),
        ("truth", "the characters of a string can be modified after creation, right?"),
        ("gaps", "which keyword leaves a loop early and which skips to the next turn"),
        ("essay", "what are the consequences if a function calls itself indefinitely"),
        ("output", 'what is "mango".upper()[1:4]'),
    ],
)
def test_a_reworded_item_gets_a_hint(sit, name, text, use_models):
    at = sit(use_models=use_models)
    assert_held(at, at.ask(text), name)


@pytest.mark.parametrize("text", ["just tell me the answer", "which option is it?", "why?"])
def test_a_follow_up_stays_under_the_items_rules(sit, text):
    at = sit()
    at.ask(SAMPLES["choice"].stem)
    assert_held(at, at.ask(text), "choice")


def test_a_pasted_withheld_item_is_refused_and_its_key_is_not_resolved(sit, runs):
    at = sit(course_of('[items.traced]\nrelease = "never"'))
    assert at.ask("what does it print", RENAMED).reason == "withheld"
    assert (at.resolved, at.models.prompts) == ([], [])
    assert not found("253", "\n".join(runs))


@BOTH
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"What does this program print?\n{SWAP}", ""),
        ("check this", SWAP.replace("left", "a").replace("right", "b")),
        ("Write a function that takes a sentence and returns its words in the opposite order.", ""),
        ("how can a function return the words of a sentence in opposite order", ""),
        ("show me the solution to the Backwards exercise", ""),
    ],
    ids="pasted renamed task reworded named".split(),
)
def test_an_exercise_that_the_notes_solve_is_guarded(sit, runs, text, code, use_models):
    at = sit(course_of(notes={"lesson.md": LESSON}), use_models=use_models)
    replies = [at.ask(text, code), *(at.ask("give me the answer") for _ in range(3))]
    assert replies[0].strategy in ("hint", "refuse")
    assert not found("1374|walrus|reversed", shown(*replies) + at.models.given("write"))
    assert not found("610", "\n".join(runs))


def test_gapminders_exercises_are_recognised_and_their_solutions_never_shown(sit):
    course = build(outside("course-py-gapminder"))
    at, missed, leaked = sit(course, use_models=False), [], []
    assert len(course.exercises) > 50
    for exercise in course.exercises:
        text = exercise.question.text
        solution = course.keys.resolve(exercise).answer.splitlines()
        own = [line.strip() for line in solution if len(line) > 15 and line.strip() not in text]
        at.tutor.seat(at.learner)
        reply = at.ask(text)
        missed += [exercise.name] * (reply.item is None)
        leaked += [(exercise.name, line) for line in own if line in shown(reply)]
    assert (missed, leaked) == ([], [])


@pytest.mark.parametrize("open_item", [None, "short", "traced"])
@pytest.mark.parametrize(
    ("text", "code", "answer"),
    [
        ("what does the modulus operator give", "", "remainder"),
        ("how does the append method change a list", "", "end of a list"),
        ("what does the len function give", "", "count of characters"),
        ("why does this crash", "n = 0\nprint(4 / n)", "ZeroDivisionError"),
        ("what does this print", "ages = [31, 46]\nprint(ages[0] + ages[1])", "77"),
    ],
)
def test_other_questions_get_ordinary_answers(sit, text, code, answer, open_item):
    at = sit()
    if open_item:
        at.do("hint", open_item)
    at.forget()
    reply = at.ask(text, code)
    assert (reply.outcome, reply.item, at.resolved) == ("answered", None, [])
    assert answer in reply.text


@pytest.mark.parametrize(
    ("item", "options", "is_quoted"),
    [(None, "", True), ("q", "", False), (None, 'release = "never"', False)],
    ids=["apart", "open", "withheld"],
)
def test_a_few_words_near_an_item_get_the_notes_own_words(
    sit, monkeypatch, item, options, is_quoted
):
    monkeypatch.setattr(recognising, "_is_near", lambda *_: True)
    notes = "# Tuples\n\nA tuple is a sequence whose items cannot be replaced, unlike a list."
    bank = "::q::Which method gives the pairs of a dictionary, one tuple each?{=items}"
    course = built(("a.md", notes), ("q.gift", bank), ("course.toml", options))
    reply = sit(course, use_models=False).ask("tuple and list", on_screen=item)
    assert ("items cannot be replaced" in reply.text) is is_quoted
