"""Marking, from a bank's file to the reply that a learner gets."""

from itertools import permutations

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.values import Outcome, Reason
from tests.banks import answer, question, quiz

GIFT = r"""
::choice::Pick.{=It's a loop ~a list ~`x  y`}

::case::Which is printed?{=abc ~ABC}

::ticks::Tick.{~%50%a ~%50%b ~%-100%c}

::truth::It is.{F}

::words::Name the idea.{=it's base 2 =%50%binary}

::wild::Describe it.{=*repeat*}

::strict::Name the idea.{=for loop}

::output::What does `print('Hi', ' 5')` print?{=Hi  5}

::code::Write the call that greets.{=print("hi")}

::number::How much?{#0.3:0.1}

::range::How much?{#-1..1500}

::pairs::Pair.{=a -> 1 =b -> 2 = -> 3}

::form::So:\ni. a\nii. b\niii. c\nনিচের কোনটি সঠিক?{~i ও ii =i ও iii ~ii ও iii}

::essay::Discuss.{}

::kept::Pick.{=a ~b}
"""
XML = quiz(
    question(
        "shortanswer", "Name him.", "<usecase>1</usecase>", answer("Guido", 100), name="cased"
    ),
    question("ordering", "Order.", answer("wake"), answer("eat"), answer("go"), name="order"),
    question("cloze", "A {1:SA:=loop} runs {1:NM:=3} {1:MC:=times~days}.", name="gaps"),
)
TOML = '[items.strict]\nexact = true\n[items.kept]\nrelease = "never"'

MARKS = {
    "choice": (["It's a loop", " it’s  a loop "], ["a list", "x  y"]),
    "case": (["abc"], ["ABC"]),
    "ticks": ([["b", "a"], ["a", "b", "a"]], [["a"], "a", ["a", "b", "c"]]),
    "truth": ([False, "false", "মিথ্যা"], [True]),
    "words": (["it's base 2", "  It’s   BASE ২. "], ["binary", "base 2"]),
    "wild": (["it repeats things"], ["it stops"]),
    "strict": (["for loop", " for loop "], ["For loop", "for  loop"]),
    "output": (["Hi  5", " Hi  ৫\n"], ["hi  5", "Hi 5"]),
    "code": (['print("hi")', "print(“hi”)"], ['Print("hi")', 'print("h i")']),
    "number": (["0.2", "0.4", ".3", "০.৩", 0.4, "3e-1", "1/4"], ["0.19999", "0.40001", "-0.3"]),
    "range": (["-1", "−1", "1,500", 0], ["-1.01", "1501"]),
    "pairs": ([{"b": "2", "a": "1"}], [{"a": "1"}, {"a": "1", "b": "3"}]),
    "form": (["i ও iii", "i and iii"], ["i ও ii"]),
    "cased": (["Guido", " Guido. "], ["guido"]),
    "order": ([["wake", "eat", "go"]], [["eat", "wake", "go"]]),
    "gaps": ([["Loop ", "৩", "times"]], [["loop", "3", "days"], ["loop", "", "times"]]),
}


@pytest.fixture
def practice(folder_of):
    return Practice(
        build(folder_of({"q.gift": GIFT, "q.xml": XML, "course.toml": TOML})), throwaway()
    )


def attempts(practice, name):
    return practice.history(practice.course.item(name)).attempts


@pytest.mark.parametrize("name", MARKS)
def test_what_is_right_and_what_is_wrong(practice, name):
    for expected, answers in zip((True, False), MARKS[name], strict=True):
        for given in answers:
            reply = practice.attempt(name, given)
            assert (reply.outcome, reply.correct) == (Outcome.MARKED, expected), given


@pytest.mark.parametrize("name", ["essay", "kept"])
def test_essays_and_withheld_items_are_recorded_without_a_mark(practice, name):
    reply = practice.attempt(name, "a")
    assert (reply.outcome, reply.correct) == (Outcome.MARKED, None)
    assert attempts(practice, name)


@pytest.mark.parametrize("name", [*MARKS, "essay"])
def test_a_blank_is_no_attempt(practice, name):
    for blank in (None, "", " \n\u200b", [], ["", " "], {}, {"a": ""}):
        assert practice.attempt(name, blank).reason is Reason.BLANK
    assert not attempts(practice, name)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("choice", "no such option"),
        ("case", "Abc"),
        ("ticks", ["a", "z"]),
        ("truth", "maybe"),
        ("truth", 1),
        ("words", {"a": "b"}),
        ("number", "three"),
        ("number", "0,3"),
        ("number", "nan"),
        ("number", True),
        ("pairs", ["a", "1"]),
        ("pairs", {"z": "1"}),
        ("order", ["wake", "wake", "go"]),
        ("order", "wake"),
        ("gaps", ["loop"]),
    ],
)
def test_a_malformed_answer_is_an_error_and_no_attempt(practice, name, given):
    assert practice.attempt(name, given).outcome is Outcome.ERROR
    assert not attempts(practice, name)


@pytest.mark.parametrize("parts", [("=a", "~b", "~c"), ("=a -> 1", "=b -> 2", "=c -> 3")])
def test_what_is_shown_owes_nothing_to_the_banks_order(folder_of, parts):
    banks = (f"Go.{{{' '.join(order)}}}" for order in permutations(parts))
    assert len({build(folder_of({"q.gift": bank})).items[0].question for bank in banks}) == 1


def test_the_right_option_has_no_usual_position(folder_of):
    course = build(folder_of({"q.gift": "\n\n".join(f"Q{n}?{{=a ~b ~c ~d}}" for n in range(200))}))
    positions = [item.question.options.index("a") for item in course.items]
    assert all(30 < positions.count(at) < 70 for at in range(4))
