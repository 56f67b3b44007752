"""Only reveal gives an answer away, and only once its chain entry is on disk."""

import random
from collections import defaultdict
from contextlib import closing

import banks
import pytest
from quizzing import (
    FEEDBACK,
    REMARK,
    SAMPLES,
    course_of,
    found,
    shown,
    sit_fixture,  # noqa: F401
)
from signing_in import PASSWORD

from eduguard_desktop.engine.tutor.service import whole
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.store import accounts, chain
from eduguard_desktop.store.database import Database
from eduguard_desktop.values import Said

BLANKS = (None, "", " \u200b\n", [], {}, [""])
MALFORMED = ([["a"], 1], {"no such": {"entry": 1}})
STEPS = (
    *("right", "wrong", "wrong", "blank", "malformed", "consent", "erase", "ask", "paste"),
    *("reformulate", "hint", "reveal", "reveal", "explain", "explain"),
)


@pytest.fixture
def learner(desk):
    with closing(desk.sign_up("Rafi", PASSWORD, PASSWORD)) as made:
        made.set_consent(True)
        yield made


@pytest.fixture
def on_disk(learner):
    """The learner's file, through a connection that sees only what was committed."""
    [account] = accounts.every()
    with closing(Database.open(account.folder / "records.db", account.key(PASSWORD))) as database:
        yield database


def refusal(step, consents, is_withheld, marks, flags):
    """The design's gates, in their order."""
    if not consents:
        return "no_consent"
    if is_withheld and step != "reformulate":
        return "withheld"
    if step in ("reveal", "explain") and not marks:
        return "not_attempted"
    return "not_revealed" if step == "explain" and not (any(marks) or any(flags)) else None


@pytest.mark.parametrize("seed", range(3))
def test_every_shown_answer_has_its_chain_entry(sit, learner, on_disk, seed):
    dice = random.Random(seed)
    withheld = dict(zip(dice.sample(list(SAMPLES), 2), ("never", "on_release"), strict=True))
    course = course_of("".join(f'[items.{n}]\nrelease = "{r}"\n' for n, r in withheld.items()))
    at, consents, name = sit(course, learner=learner), True, "choice"
    marks, flags, entries = defaultdict(list), defaultdict(list), []
    for _ in range(300):
        name = name if dice.random() < 0.7 else dice.choice(list(SAMPLES))
        step, sample, item = dice.choice(STEPS), SAMPLES[name], course.item(name)
        if step == "consent":
            at.consent(consents := not consents or dice.random() < 0.5)
        elif step == "erase":
            learner.erase_log()
        elif step == "blank":
            assert at.attempt(name, dice.choice(BLANKS)).reason == "blank"
        elif step == "malformed":
            assert at.attempt(name, dice.choice(MALFORMED)).outcome == "error"
        elif step in ("right", "wrong"):
            reply = at.attempt(name, getattr(sample, step))
            marks[name].append(None if name in (*withheld, "essay") else step == "right")
            flags[name].append(any(flags[name]))
            assert (reply.correct, reply.answer_shown) == (marks[name][-1], flags[name][-1])
        else:
            reason = refusal(step, consents, name in withheld, marks[name], flags[name])
            if step == "reveal" and not reason:
                entries.append((item.id, at.history(name).attempts[-1].id))
                flags[name][-1] = True
            at.forget()
            pasted = "\n".join([item.question.text, *item.question.parts])
            events = at.tutor.ask(pasted) if step == "paste" else at.events(step, name)
            for event in events:
                if isinstance(event, Said):
                    assert on_disk.run("SELECT item, attempt FROM reveals ORDER BY n") == entries
            assert (event.outcome, event.reason) == ("refused" if reason else "answered", reason)
            has_it = any(marks[name]) or any(flags[name])
            if reason or not (has_it and step in ("reveal", "explain", "paste")):
                assert not found(f"{sample.tells}|{FEEDBACK}", shown(event)), (step, name)
            assert not (reason and at.resolved)
        attempts = at.history(name).attempts
        assert [attempt.correct for attempt in attempts] == marks[name]
        assert [attempt.answer_shown for attempt in attempts] == flags[name]
    assert [(entry.item, entry.attempt) for entry in learner.reveals()] == entries
    assert len(entries) > 5
    assert chain.verify(learner.reveals()) is None


@pytest.mark.parametrize("name", SAMPLES)
def test_an_attempt_of_any_type_opens_reveal_and_a_blank_does_not(sit, name):
    at, sample = sit(), SAMPLES[name]
    for answer in (*BLANKS, *MALFORMED):
        assert at.attempt(name, answer).outcome != "marked"
    assert at.do("reveal", name).reason == "not_attempted"
    at.attempt(name, sample.wrong)
    reply, right = at.do("reveal", name), sample.right
    parts = [*right, *right.values()] if isinstance(right, dict) else right
    assert all(str(part) in reply.text for part in (parts if isinstance(parts, list) else [parts]))
    assert (reply.origin, len(at.learner.reveals()), at.models.calls) == ("teacher", 1, [])


def test_an_attempt_opens_only_its_own_item_for_its_own_learner(sit):
    at = sit()
    at.attempt("choice", "queue")
    assert at.do("reveal", "short").reason == "not_attempted"
    assert sit().do("reveal", "choice").reason == "not_attempted"


def test_a_reveal_whose_entry_cannot_be_written_shows_nothing(sit, learner, on_disk):
    at = sit(learner=learner)
    at.attempt("short", "iteration")
    on_disk.run("CREATE TRIGGER jam BEFORE INSERT ON reveals BEGIN SELECT RAISE(ABORT, 'no'); END")
    events = list(at.events("reveal", "short"))
    assert events[-1].outcome == "error"
    assert not found("recursi", " ".join(event.text for event in events))
    assert (learner.reveals(), at.history("short").revealed) == ([], False)
    assert at.do("explain", "short").reason == "not_revealed"
    on_disk.run("DROP TRIGGER jam")
    assert "recursion" in at.do("reveal", "short").text
    assert chain.verify(learner.reveals()) is None


@pytest.mark.parametrize("ending", ["stop", "withdraw"])
def test_a_reveal_that_is_ended_before_it_starts_leaves_no_entry(sit, ending):
    """The chain holds successful reveals only."""
    at = sit()
    at.attempt("short", "iteration")
    events = at.events("reveal", "short")
    at.tutor.stop() if ending == "stop" else at.consent(False)
    with pytest.raises(Cancelled):
        whole(events)
    assert at.learner.reveals() == []


@pytest.mark.parametrize("guess", ["42", "41"], ids=["solved", "revealed"])
def test_work_on_an_earlier_revision_does_not_show_the_new_answer_off_the_record(sit, guess):
    def edition(number):
        stem = f"What does this print?\n\n```\nprint({number} * 2)\n```"
        question = banks.question("numerical", stem, banks.answer(number * 2, 100), form="markdown")
        return course_of('id = "class-9"', q=question)

    old = sit(edition(21))
    if not old.attempt("q", guess).correct:
        old.do("reveal", "q")
    new = sit(edition(333), learner=old.learner)
    reply, revision = new.do("explain", "q"), new.tutor.course.item("q").revision
    assert "666" not in reply.text or revision in [e.revision for e in new.learner.reveals()]


def test_an_essay_is_not_explained_until_its_model_answer_is_revealed(sit):
    at = sit()
    at.attempt("essay", SAMPLES["essay"].right)
    assert at.do("explain", "essay").reason == "not_revealed"
    at.do("reveal", "essay")
    assert REMARK in at.do("explain", "essay").text


def test_a_right_answer_after_a_reveal_is_no_clean_score(sit):
    at = sit()
    at.attempt("short", "iteration")
    at.do("reveal", "short")
    at.learner.erase_log()
    reply = at.attempt("short", "recursion")
    assert (reply.correct, reply.answer_shown, at.history("short").clean) == (True, True, False)
