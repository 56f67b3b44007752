"""The shipped course's practice items load, and their keys are right."""

import re
import subprocess
import sys
from collections import Counter

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.opening import shipped_folder
from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.combination import Combination
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Classification, Matching
from eduguard_desktop.engine.items.short import ShortAnswer
from eduguard_desktop.engine.items.truth import TrueFalse

SHIPPED = build(shipped_folder())
TYPES = {
    Choice,
    Classification,
    Combination,
    Essay,
    Gaps,
    Matching,
    MultiSelect,
    Numeric,
    Ordering,
    ShortAnswer,
    TrueFalse,
}
PREDICTIONS = [
    item
    for item in SHIPPED.items
    if re.match(r"What (number )?does this program print\?", item.question.text)
]


def each(items):
    return pytest.mark.parametrize("item", items, ids=lambda item: item.name)


def test_every_question_loads_under_its_own_name():
    banks = (shipped_folder() / "questions").glob("*.xml")
    written = "".join(bank.read_text(encoding="utf-8") for bank in banks)
    names = re.findall(r"<name><text>(.+?)</text>", written)
    assert not SHIPPED.skipped
    assert sorted(item.name for item in SHIPPED.items) == sorted(names)


def test_every_type_has_several_items():
    counts = Counter(type(item.question) for item in SHIPPED.items)
    assert set(counts) == TYPES
    assert min(counts.values()) >= 4


def test_every_chapter_has_items():
    chapters = (path.read_text(encoding="utf-8") for path in shipped_folder().glob("*.md"))
    titles = {text.splitlines()[0].removeprefix("# ") for text in chapters}
    assert {item.topic for item in SHIPPED.items} == titles


@each(SHIPPED.items)
def test_a_keys_own_answer_is_marked_right(item):
    key = SHIPPED.keys.resolve(item)
    given = item.question.read(key.answer)
    assert given is not None
    assert key.mark(given) is (None if isinstance(item.question, Essay) else True)


def test_predictions_are_still_recognised_by_their_wording():
    assert len(PREDICTIONS) >= 15


@each(PREDICTIONS)
def test_a_run_agrees_with_the_key(item):
    command = [sys.executable, "-I", "-c", item.question.listing]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30, check=True)
    assert run.stdout.strip() == SHIPPED.keys.resolve(item).answer.strip("`")
