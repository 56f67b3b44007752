"""Help that is prepared ahead, and help on a PC that lacks an item's key."""

import json
from dataclasses import replace
from threading import Event

import pytest
from fakes import Watched
from pydantic import TypeAdapter
from quizzing import NOTES, SAMPLES, course_of, found, shown, sit_fixture  # noqa: F401

from eduguard_desktop import translation
from eduguard_desktop.engine.authoring.preparing.shelf import Shelf, State
from eduguard_desktop.engine.authoring.reviewing.review import vetted
from eduguard_desktop.engine.course.items import Keys
from eduguard_desktop.engine.course.prepared import Prepared
from eduguard_desktop.engine.text.bangla.script import has_bangla
from eduguard_desktop.engine.tutor import gates
from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store.formats import TooNew
from eduguard_desktop.values import Language, Origin

NEVER = '[items.short]\nrelease = "never"\n'
MIRRORS = "Think of two mirrors."


def quiet(progress):
    pass


def only(name, options="", notes=None, hints=(), right=None):
    course = course_of(options, notes, **{name: SAMPLES[name].xml(name, right, hints)})
    return replace(course, items=(course.item(name),))


def offers(shelf, course):
    return shelf.offers(course, course.items[0])


def in_the_lab(course):
    keys = {item.id: course.keys.resolve(item) for item in course.items if not item.is_withheld}
    return replace(vetted(course, quiet, use_models=False), keys=Keys(keys))


@pytest.fixture
def shelf(tmp_path, sit, sandboxes, monkeypatch):
    monkeypatch.setattr(sandboxes, "close", lambda: None)  # All the tests share them.
    return Shelf(tmp_path)


@pytest.fixture
def prepare(shelf, sit):
    """Gives the stocked course."""

    def prepare(course, models=None):
        if models:
            sit(course, models)
        shelf.prepare(course, quiet, Event(), use_models=models is not None)
        return shelf.stocked(course)

    return prepare


def test_every_type_gets_help_in_both_languages_that_keeps_its_answer(prepare):
    for item in prepare(course_of()).items:
        hints = item.prepared.hints
        assert item.prepared.reformulation
        assert 1 < len({hint.id for hint in hints}) == len(hints) <= 5
        said = [part.text for hint in hints for part in hint.english if part.origin != "fixed"]
        assert not found(SAMPLES[item.name].tells, "\n".join(said))
        assert all(any(has_bangla(part.text) for part in hint.bangla) for hint in hints)
        plain = TypeAdapter(Prepared)
        assert plain.validate_json(plain.dump_json(item.prepared)) == item.prepared


def test_preparing_stops_and_goes_on_from_there(shelf):
    course, stop, seen = course_of(), Event(), []
    course = replace(course, items=course.items[:3])
    assert shelf.stocked(course) is course
    with pytest.raises(Cancelled):
        shelf.prepare(course, lambda p: p.done and stop.set(), stop, use_models=False)
    assert shelf.counts(course) == (1, 3)
    shelf.prepare(course, seen.append, Event(), use_models=False)
    assert [(progress.done, progress.total) for progress in seen] == [(1, 3), (2, 3), (3, 3)]
    assert shelf.counts(course) == (3, 3)


@pytest.mark.parametrize(
    "change",
    [{"right": "self-reference"}, {"hints": [MIRRORS]}, {"options": 'rubric = ["hint_only"]'}],
)
def test_help_is_void_once_its_item_changes(shelf, prepare, change):
    prepare(only("short"))
    changed = only("short", **change)
    assert (shelf.counts(changed), offers(shelf, changed)) == ((0, 1), [])
    assert shelf.stocked(changed).items[0].prepared == Prepared()
    with pytest.raises(Problem, match="Prepare its help again"):
        shelf.decide(changed, changed.items[0], "reformulation", State.APPROVED)


def test_a_hint_follows_its_passage_and_goes_with_it(shelf, prepare):
    def cited(notes):
        hints = shelf.stocked(only("traced", notes={"notes.md": notes})).items[0].prepared.hints
        return [source for hint in hints for source in hint.sources if source.excerpt]

    prepare(only("traced"))
    before = next(source for source in cited(NOTES) if "modulus" in source.excerpt)
    moved = cited(NOTES.replace("## Lookups", "A new opening.\n\n## Lookups"))
    assert replace(before, block=before.block + 1) in moved
    gone = cited(NOTES.replace("gives the remainder", "gives what is left"))
    assert before.excerpt not in [source.excerpt for source in gone]


def test_a_damaged_file_is_made_again_and_a_newer_one_is_left_alone(shelf, prepare, tmp_path):
    course = prepare(only("short"))
    (file,) = (tmp_path / ".eduguard" / "prepared").iterdir()
    file.write_bytes(file.read_bytes()[:50])
    assert shelf.counts(course) == (0, 1)
    assert prepare(only("short")).items[0].prepared == course.items[0].prepared
    file.write_text(newer := json.dumps({"version": 2}))
    with pytest.raises(TooNew):
        prepare(only("short"))
    assert file.read_text() == newer


@pytest.mark.parametrize("language", Language)
def test_prepared_help_is_served_with_no_model_and_is_recorded(shelf, prepare, sit, language):
    course = only("traced", hints=[MIRRORS])
    at = sit(prepare(course, Watched()))
    at.models.ready = False
    translation.use(language)
    texts = [o.text if language == "en" else o.bangla for o in offers(shelf, course)]
    assert at.do("reformulate", "traced").text == texts[0]
    for text in (MIRRORS, *texts[1:]):
        assert text in at.do("hint", "traced").text
    assert at.models.calls == []
    assert at.history("traced").hints == len(texts)


def test_the_gates_still_apply(prepare, sit, monkeypatch):
    at = sit(prepare(only("traced")))
    monkeypatch.setattr(gates, "UNTRIED_HINTS", 2)
    assert [at.do("hint", "traced").reason for _ in range(3)] == [None, None, "attempt_first"]
    at.consent(False)
    assert at.do("reformulate", "traced").reason == "no_consent"


def test_the_live_ladder_goes_on_with_no_repeat_and_nothing_rejected(shelf, prepare, sit):
    course = prepare(only("traced"))
    rejected = offers(shelf, course)[1]
    shelf.decide(course, course.items[0], rejected.id, State.REJECTED)
    *hints, _ = sit(shelf.stocked(course), use_models=False).hints("traced")
    steps = [hint.text.partition(":")[2] for hint in hints]
    assert len(set(steps)) == len(steps) > len(course.items[0].prepared.hints)
    assert rejected.text not in shown(*hints)


def test_a_fresh_wrong_attempt_gets_live_help(prepare, sit):
    at = sit(prepare(only("choice")))
    at.models.ready = False
    at.attempt("choice", "queue")
    assert "queue" in at.do("hint", "choice").text
    assert at.models.calls


@pytest.mark.parametrize("prepared_with_models", [True, False])
def test_a_teachers_hint_that_only_a_model_stops_stays_stopped(prepare, sit, prepared_with_models):
    course = only("short", hints=["Picture the function within a mirror."])
    course = prepare(course, Watched(believes="mirror") if prepared_with_models else None)
    assert "mirror" not in sit(course, Watched(believes="mirror")).do("hint", "short").text


def test_a_correction_is_the_teachers_and_is_guarded(shelf, prepare, sit):
    course = prepare(only("short"))
    item, (again, first, second, *_) = course.items[0], offers(shelf, course)

    def reword(offer, text):
        shelf.reword(course, item, offer.id, text, use_models=False)

    reword(first, "Join `recur` to something.")
    reword(again, "What do we call it when a function calls itself?")
    kept = offers(shelf, course)
    for offer, text in [
        (first, "It is recursion."),
        (first, " "),
        (first, "word " * 1000),
        (second, "Now add `sion` to that."),
        (again, "What do we call it when a function calls itself, as in recursion?"),
    ]:
        with pytest.raises(Problem):
            reword(offer, text)
    assert offers(shelf, course) == kept
    assert [offer.state for offer in kept[:3]] == [State.APPROVED] * 2 + [State.UNREVIEWED]
    reply = sit(shelf.stocked(course)).do("hint", "short")
    assert (reply.text, reply.origin) == ("Hint 1: Join `recur` to something.", Origin.TEACHER)


def test_a_withheld_item_gets_only_vetted_and_approved_help_with_no_key(shelf, prepare, sit):
    course = only("short", NEVER, hints=["It is recursion.", MIRRORS])
    assert prepare(course).items[0].prepared == Prepared()
    again, _, second, *_ = offers(shelf, course)
    for offer in (again, second):
        shelf.decide(course, course.items[0], offer.id, State.APPROVED)
    lab = in_the_lab(shelf.stocked(course))
    assert "recursion" not in repr(lab.items).lower()
    at = sit(lab)
    at.models.ready = False
    assert at.do("reformulate", "short").text == again.text
    assert MIRRORS in at.do("hint", "short").text
    assert second.text in at.do("ask", "short").text
    assert at.do("hint", "short").reason == "withheld"
    assert (at.resolved, at.models.calls) == ([], [])


@pytest.mark.parametrize("language", Language)
def test_every_type_works_with_no_key_and_nothing_prepared(sit, language):
    course = in_the_lab(course_of("".join(NEVER.replace("short", name) for name in SAMPLES)))
    at = sit(course)
    translation.use(language)
    for name, sample in SAMPLES.items():
        assert not course.keys.has(course.item(name))
        reply = at.attempt(name, sample.right)
        assert (reply.outcome, reply.correct) == ("marked", None)
        assert at.do("reformulate", name).outcome == "answered"
        assert {at.do(mode, name).reason for mode in ("hint", "reveal", "explain")} == {"withheld"}
    assert at.resolved == []


def test_a_question_that_is_only_near_an_item_with_no_key_falls_under_its_rules(sit, monkeypatch):
    at = sit(in_the_lab(only("short", NEVER, hints=[MIRRORS])))
    recogniser, matches = at.tutor.equipment.recogniser, []
    match = recogniser.match
    monkeypatch.setattr(recogniser, "match", lambda *a: matches.append(match(*a)) or matches[-1])
    reply = at.ask("can a function call itself?")
    assert not matches[0].is_sure
    assert MIRRORS in reply.text
    assert not found("recursi", shown(reply))
