"""A small course, and a learner at the real service with no models."""

from contextlib import ExitStack, closing

import banks
import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor, whole

NOTES = {
    "basics.md": """# Basics

## Comments

A comment is a note for people who read the code, and Python does not run it.

## Flowcharts

A flowchart is a drawing of the steps of a program, with arrows between boxes.

## Tuples

A tuple is a sequence of several values, written in round brackets with commas.
""",
    "loops.md": """# Loops

## Counting with range

A `range` gives whole numbers for a loop. A `range` ends before its stop value and never includes \
it. With one number, a `range` starts counting at 0.

## Skipping with continue

The `continue` statement skips the rest of one pass, and the loop goes on with the next.
""",
    "strings.md": """# Strings

## Slices

A slice takes a part of a string. A slice stops just before its end index.
""",
}


def choice(name, expression, right, wrong):
    stem = f"What does this print?\n\n```\nprint({expression})\n```"
    options = [banks.answer(text, 100 * (text == right)) for text in (right, wrong, "Nothing")]
    return banks.question("multichoice", stem, *options, name=name, form="markdown")


def topic(name):
    return f'<question type="category"><category><text>{name}</text></category></question>'


@pytest.fixture(name="seat")
def seat_fixture(folder_of, sandboxes):
    def seat(options="", items=()):
        bank = {"bank.xml": banks.quiz(*items)} if items else {}
        course = build(folder_of(NOTES | bank | {"course.toml": f'language = "python"\n{options}'}))
        tutor = Tutor(course, use_models=False)
        stack.enter_context(closing(tutor))
        own, tutor.equipment.sandboxes = tutor.equipment.sandboxes, sandboxes
        stack.callback(setattr, tutor.equipment, "sandboxes", own)
        tutor.seat(throwaway(consenting=True))
        tutor.say = lambda text, **about: _sound(whole(tutor.ask(text, **about)))
        return tutor

    with ExitStack() as stack:
        yield seat


def _sound(reply):
    assert reply.outcome != "error", reply.text
    return reply
