from dataclasses import replace

import pytest
from pydantic import ValidationError

from eduguard_desktop.engine.authoring.written import Case, Gap, Part, Type, Written, type_of
from eduguard_desktop.engine.authoring.written.making import with_listings
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.items.short import Accepted, Strictness
from tests.banks import outside
from tests.writing import OUTSIDE, SAMPLES, SHIPPED, entries, questions_in, right, whole, wrong


def stored(authored):
    return Written.model_validate_json(Written.of(authored).model_dump_json()).authored()


def changed(name, **fields):
    return Written.model_validate(dict(SAMPLES[name]) | fields)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_question_comes_back_from_json_as_it_was(name):
    authored = SAMPLES[name].authored()
    assert type_of(authored.question) is SAMPLES[name].type
    assert whole(stored(authored)) == whole(authored)
    assert stored(authored).name == name


def test_the_samples_have_every_type_and_each_type_its_own_title():
    assert {written.type for written in SAMPLES.values()} == set(Type)
    assert len({kind.title_text for kind in Type}) == len(Type)


@pytest.mark.parametrize("source", ["shipped", *OUTSIDE])
def test_every_question_of_a_bank_comes_back(source):
    for authored in questions_in(SHIPPED if source == "shipped" else outside(source)):
        assert whole(stored(authored)) == whole(authored)


def test_parts_keep_the_order_that_they_were_written_in():
    again = Written.of(SAMPLES["several"].authored())
    assert [part.text for part in again.parts] == list("zyxw")


@pytest.mark.parametrize("output", ["seven", "  *\n ***", "a\\*b", "say `hi`"])
def test_a_key_that_a_run_supplied_comes_back(output):
    authored = SAMPLES["by running"].authored()
    key = replace(authored.key, accepted=Accepted((output,), Strictness.CODE))
    assert stored(replace(authored, key=key)).key == key


def test_the_keys_mark_as_written():
    number, cased = SAMPLES["numbers"].authored().key, SAMPLES["cased"].authored().key
    assert [number.mark(n) for n in ("3.15", "3.16", "1/3", "20", "7")] == [1, 0, 1, 1, 0]
    assert (cased.mark("Guido"), cased.mark("guido")) == (True, False)
    program = SAMPLES["python"].authored()
    assert [test.given.typed for test in program.question.examples] == ["c\n"]
    assert [test.given.typed for test in program.key.hidden] == ["a\n"]


def test_gaps_are_lettered_again_in_the_order_of_the_text():
    gaps = [Gap(parts=[right("for")]), Gap(parts=[right("loop")])]
    authored = changed("gaps", text="A __(c)__ __(a)__.", gaps=gaps).authored()
    assert authored.question.text == "A __(a)__ __(b)__."
    assert authored.key.mark(["for", "loop"])


def test_empty_rows_and_hints_do_not_count():
    authored = changed("choice", parts=[Part(), right(" a "), wrong("b")], hints=[" "]).authored()
    assert (sorted(authored.question.options), authored.hints) == (["a", "b"], ())


@pytest.mark.parametrize("kind", Type)
def test_a_blank_question_is_not_usable(kind):
    with pytest.raises(Unusable, match="no text"):
        Written.blank(kind).authored()


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("choice", {"parts": entries("a", "b")}, "marked as right"),
        ("choice", {"parts": [right("a"), wrong("a ")]}, "the same"),
        ("choice", {"text": "x" * 20_001}, "20,000"),
        ("choice", {"text": "(" * 101}, "nest"),
        ("essay", {"hints": ["x" * 19_000] * 6}, "100,000"),
        ("truth", {"parts": entries("True", "False")}, "exactly one"),
        ("statements", {"text": "No statements?"}, "numbered"),
        ("numbers", {"parts": [right("many")]}, "not a number"),
        ("gaps", {"text": "No gaps."}, "1 to 26 gaps"),
        ("gaps", {"text": "__(a)__ __(a)__"}, "same letter"),
        ("gaps", {"text": "__(a)__", "gaps": [Gap()]}, "no right answer"),
        ("gaps", {"text": "__(a)__", "gaps": [Gap(filling="chosen", parts=[right("a")])]}, "two"),
        ("words", {"parts": [right("a"), Part(feedback="No.")]}, "has feedback"),
        ("pairs", {"parts": [Part(text="a"), Part(text="b", partner="c")]}, "is empty"),
        ("python", {"tests": [Case()]}, "1 to 100 tests"),
        ("python", {"tests": [Case(code="print(")]}, "not valid Python"),
    ],
)
def test_an_unusable_question_says_why(name, fields, cause):
    with pytest.raises(Unusable, match=cause):
        changed(name, **fields).authored()


@pytest.mark.parametrize("more", [{"answer": 1}, {"parts": [{"key": 1}]}, {"language": "java"}])
def test_unknown_fields_and_languages_are_refused(more):
    with pytest.raises(ValidationError):
        Written.model_validate({"type": "essay"} | more)


def test_typed_code_becomes_a_listing_and_keeps_its_gaps():
    code = "for n in __(b)__(3):\n    print(n)"
    assert with_listings(f"Fill it in.\n{code}") == f"Fill it in.\n```\n{code}\n```"
