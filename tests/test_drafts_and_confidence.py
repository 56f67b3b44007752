"""Drafts and confidence ratings, in real records."""

from datetime import UTC, datetime

import pytest

from eduguard_desktop.engine.practice import confidence
from eduguard_desktop.engine.practice.confidence import Tally
from eduguard_desktop.engine.practice.drafts import Drafts, Place
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.store.records import ItemRef
from eduguard_desktop.values import Attempt, Confidence, History

GUESSING, FAIRLY_SURE, CERTAIN = Confidence


def test_only_the_latest_draft_of_each_place_is_kept():
    learner, python, c = throwaway(), Place.scratch("python"), Place.scratch("c")
    drafts = Drafts(learner)
    for text in ("a", "ab", "a", ""):
        drafts.note(python, text)
        assert drafts.read(python) == text
        drafts.save()
        assert Drafts(learner).read(python) == text
    assert drafts.read(c) is None


def test_a_rating_is_kept_with_its_attempt():
    learner, item = throwaway(), ItemRef("course", "item", "1")
    assert learner.add_attempt(item, "a", False, CERTAIN).confidence is CERTAIN
    learner.add_attempt(item, "b", True)
    assert [attempt.confidence for attempt in learner.history(item).attempts] == [CERTAIN, None]


def test_attempts_that_are_unrated_unmarked_or_after_a_reveal_are_not_counted():
    tries = [
        (False, False, None),
        (None, False, GUESSING),
        (True, False, GUESSING),
        (False, True, CERTAIN),
        (True, True, CERTAIN),
    ]
    now = datetime.now(UTC)
    history = History(tuple(Attempt("", "", mark, shown, now, said) for mark, shown, said in tries))
    assert confidence.tallies([history]) == {
        GUESSING: Tally(1, 1),
        FAIRLY_SURE: Tally(0, 0),
        CERTAIN: Tally(0, 1),
    }


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([(0, 0), (0, 0), (0, 5)], "3 more"),
        ([(1, 4), (3, 4), (4, 4)], "matches"),
        ([(0, 9), (0, 0), (0, 0)], "matches"),
        ([(0, 0), (1, 4), (3, 6)], "surer than"),
        ([(7, 8), (2, 2), (0, 0)], "more often than you expect"),
    ],
)
def test_the_judgement(counts, words):
    counted = {level: Tally(*count) for level, count in zip(Confidence, counts, strict=True)}
    assert words in confidence.judgement(counted)
