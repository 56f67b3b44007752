"""Helpers for writing small banks, and for finding the outside data."""

import os
from pathlib import Path

import pytest

DATA = Path(os.environ.get("EDUGUARD_DATA") or Path(__file__).parents[2] / "shared" / "data")


def outside(name):
    if not (DATA / name).is_dir():
        pytest.skip(f"{DATA / name} is absent. Set EDUGUARD_DATA to the folder that holds it.")
    return DATA / name


def text(tag, content, attributes="", more=""):
    return f"<{tag} {attributes}><text><![CDATA[{content}]]></text>{more}</{tag}>"


def answer(content, fraction=0, more="", form="moodle_auto_format"):
    return text("answer", content, f'fraction="{fraction}" format="{form}"', more)


def question(kind, stem, *more, name="q", form="html"):
    head = text("name", name) + text("questiontext", stem, f'format="{form}"')
    return f'<question type="{kind}">\n{head}\n{"".join(more)}</question>\n'


def quiz(*questions, encoding="UTF-8"):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n<quiz>\n{"".join(questions)}</quiz>\n'


def only(course):
    """The one question of a course, and its key."""
    assert course.skipped == ()
    (item,) = course.items
    return item.question, course.keys.resolve(item)


def contents(course):
    return [(item.name, item.question, course.keys.resolve(item)) for item in course.items]
