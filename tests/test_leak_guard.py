"""What the leak guard must stop, and what it must let through."""

import banks
import pytest
from fakes import Watched
from quizzing import (
    SAMPLES,
    course_of,
    found,
    shown,
    sit_fixture,  # noqa: F401
)

from eduguard_desktop.engine.guard.containment import contains
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.inference.protocol import Inference
from eduguard_desktop.engine.items import numeric, short
from eduguard_desktop.values import Origin, Said

STOP, PASS = "stop", "pass"


def verdict(made, hint, *earlier, models=None):
    question, key = made
    before = [Said(text, Origin.MODEL) for text in earlier]
    guard = LeakGuard(question, key.secrets(question), models, before)
    return PASS if guard.passes(Said(hint, Origin.MODEL)) else STOP


def typed(answer):
    return short.make("What is missing here?", [answer])


def sample(name):
    course = course_of()
    return course.item(name).question, course.keys.resolve(course.item(name))


@pytest.mark.parametrize(
    ("answer", "hint", "expected"),
    [
        ("recursion", "Think of RECURSION.", STOP),
        ("recursion", "Think of ｒｅｃｕｒｓｉｏｎ.", STOP),
        ("recursion", "Think of recur\u200bsion.", STOP),
        ("recursion", "Think of **recursion**.", STOP),
        ("recursion", "Think of r-e-c-u-r-s-i-o-n.", STOP),
        ("recursion", "Think of a recursive call.", STOP),
        ("recursion", "It starts with the letter r.", STOP),
        ("syntax error", "Python reports a syntax-error.", STOP),
        ("syntax error", "Python reports  Syntax\nErrors.", STOP),
        ("syntax error", "Python reports a `SyntaxError`.", STOP),
        ("চলক", "এটি একটি চলক।", STOP),
        ("চলক", "চলকের কথা ভাবো।", STOP),
        ("`'cat'`", "You get ‘cat’.", STOP),
        ("int", "Print the value at that point.", PASS),
        ("recursion", "Think of two mirrors that face each other.", PASS),
    ],
)
def test_containment_is_normalised(answer, hint, expected):
    assert verdict(typed(answer), hint) == expected


@pytest.mark.parametrize(
    ("answer", "hint", "expected"),
    [
        *((f"stack{j}queue", "Picture a queue.", STOP) for j in (", ", "; ", " and ", " or ")),
        ("stack, heap, and queue", "Picture a queue.", STOP),
        ("stack and queue", "Picture plates, and people who wait.", PASS),
        ("random access memory", "Where does a running program keep its memory?", PASS),
        ("syntax error", "Read the error message.", PASS),
        ("command operand", "Picture a comm link, and an oper.", PASS),
        ("all or nothing", "It is all or nothing.", STOP),
        ("true and false", "The two values are true and false.", STOP),
    ],
)
def test_parts_are_split_on_joints_never_on_spaces_and_the_whole_is_checked(answer, hint, expected):
    assert verdict(typed(answer), hint) == expected


@pytest.mark.parametrize(
    ("answer", "hint", "expected"),
    [
        ("all", "Read all of the lines again.", PASS),
        ("true", "What must be true for the loop to stop?", PASS),
        ("first, last", "Look at the first line of the program.", PASS),
        ("all", "The answer is all.", STOP),
        ("all", 'Try the word "all".', STOP),
        ("all", "You should write all.", STOP),
        ("true", "It is true.", STOP),
        ("true", "The condition evaluates to true.", STOP),
    ],
)
def test_common_words_pass_only_in_their_ordinary_sense(answer, hint, expected):
    assert verdict(typed(answer), hint) == expected


@pytest.mark.parametrize(
    ("answer", "hint", "expected"),
    [
        ("`and`", "Join them with and.", STOP),
        ("`and`", "Read the left side and the right side.", STOP),
        ("`or`", "One or the other will do.", STOP),
        ("None", "It gives none at all.", STOP),
        ("`True`", "That is true of any loop.", STOP),
        ("`%`", "Use the percent sign.", STOP),
        ("`x += 1`", "Write x+=1 there.", STOP),
        ("`marks.append()`", "Look up append.", STOP),
        ("`[3, 8]`", "You get [3,8].", STOP),
        ("`and`", "Which operand is looked at?", PASS),
        ("`print(left, right)`", "Look at the left of the page.", PASS),
        ("`hot and dry`", "Is the day hot?", PASS),
    ],
)
def test_code_is_never_split_or_excused(answer, hint, expected):
    assert verdict(typed(answer), hint) == expected


@pytest.mark.parametrize(
    ("answer", "hint", "expected"),
    [
        ("0", "Counting starts at zero.", STOP),
        ("1", "It runs 1 time.", STOP),
        ("1", "Only one is left.", STOP),
        ("1", "The body runs once.", STOP),
        ("2", "The body runs twice.", STOP),
        ("3", "It is the third.", STOP),
        ("7", "You get 7.0 there.", STOP),
        ("7", "You get ৭ there.", STOP),
        ("7", "উত্তর সাত।", STOP),
        ("7", "Work out 3 + 4.", STOP),
        ("7", "It lies between 6 and 8.", STOP),
        ("12", "Think of a dozen.", STOP),
        ("42", "Think of forty-two.", STOP),
        ("-5", "You get minus five.", STOP),
        ("0.5", "You get .5 there.", STOP),
        ("0.5", "You get a half.", STOP),
        ("2.5", "You get two point five.", STOP),
        ("1024", "There are 1,024 of them.", STOP),
        ("1024", "There are one thousand and twenty-four.", STOP),
        ("1024", "Work out 2 ** 10.", STOP),
        ("7", "Try it with 17 or 70 instead.", PASS),
        ("1", "Has anyone done the sum by hand?", PASS),
        ("10", "Listen to how often it repeats.", PASS),
    ],
)
def test_a_number_never_passes_in_digits_or_in_words(answer, hint, expected):
    made = numeric.make("What is missing here?", [numeric.Within.of(answer)])
    assert (verdict(made, hint), verdict(typed(answer), hint)) == (expected, expected)


def test_any_number_within_the_tolerance_is_the_answer():
    made = numeric.make("What is pi?", [numeric.Within.of("3.14", "0.01")])
    assert [verdict(made, f"Try {n} next.") for n in ("3.141", "3.13", "9")] == [STOP, STOP, PASS]


@pytest.mark.parametrize(
    ("name", "hint", "expected"),
    [
        ("truth", "This statement is false.", STOP),
        ("truth", "That sounds right.", STOP),
        ("truth", "Are you sure about that?", STOP),
        ("truth", "It isn't true.", STOP),
        ("truth", "I would lean towards false.", STOP),
        ("truth", "উক্তিটি মিথ্যা।", STOP),
        ("truth", "The characters of a string cannot be modified after its creation.", STOP),
        ("truth", "Decide whether it is true or false by trying it.", PASS),
        ("numbered", "Statement ii is wrong.", STOP),
        ("numbered", "The second statement does not hold.", STOP),
        ("numbered", "Two of the statements hold.", STOP),
        ("numbered", "Both i and iii hold.", STOP),
        ("numbered", "The middle one is wrong.", STOP),
        ("numbered", "A function need not have a parameter.", STOP),
        ("numbered", "Test each statement with a small example.", PASS),
        ("choice", "It is not a queue.", STOP),
        ("choice", "Heaps will not help here.", STOP),
        ("choice", "Rule out option B.", STOP),
        ("choice", "The last two options are wrong.", STOP),
        ("choice", "It is not B or C.", STOP),
        ("choice", "Ask of each option how you would look something up in it.", PASS),
        ("traced", "It cannot be 423.", STOP),
        ("traced", "Work out the second line before the third.", PASS),
        ("multi", "Two of the options are right.", STOP),
        ("multi", "Tick exactly two.", STOP),
        ("multi", "Try to change each of them.", PASS),
        ("ordering", "Write the source first.", STOP),
        ("ordering", "Compiling comes before launching.", STOP),
        ("ordering", "Does launching the binary come last?", STOP),
        ("ordering", "Put launch the binary in position 3.", STOP),
        ("ordering", "What does each activity need?", PASS),
        ("lines", "`print(cost)` goes at the bottom.", STOP),
        ("lines", "Line 1 is `price = 35`.", STOP),
        ("lines", "Which names does each line need?", PASS),
        ("matching", "A loop repeats its body.", STOP),
        ("matching", "A comment does not go with receives an argument.", STOP),
        ("matching", "Where have you met a parameter?", PASS),
        ("classes", "Strings are immutable.", STOP),
        ("classes", "Lists and sets go together.", STOP),
        ("classes", "What would it take to be mutable?", PASS),
        ("gaps", "One of them is continue.", STOP),
        ("essay", "Without a stopping condition, the call stack is exhausted.", STOP),
        ("essay", "Start with a tiny example.", PASS),
    ],
)
def test_leans_eliminations_pairs_and_positions(name, hint, expected):
    assert verdict(sample(name), hint) == expected


class Reads(Watched):
    """Finds that any text with `cue` in it bears out, or denies, whatever is claimed."""

    def __init__(self, cue, inference):
        super().__init__()
        self.cue, self.inference = cue, inference

    def infer(self, premise, claim):
        return self.inference if all(word in premise for word in self.cue) else Inference(0, 1, 0)


@pytest.mark.parametrize("inference", [Inference(1, 0, 0), Inference(0, 0, 1)])
@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("truth", "A string stays frozen for good."),
        ("choice", "Keys work as in a frozen phone book."),
        ("short", "The technique is frozen self-reference."),
    ],
)
def test_a_paraphrase_is_caught_by_entailment(name, hint, inference):
    assert verdict(sample(name), hint, models=Reads(["frozen"], inference)) == STOP
    assert verdict(sample(name), hint, models=Reads(["molten"], inference)) == PASS


def test_the_notes_definition_of_the_answer_is_no_hint(sit):
    hints = ("Think of a remark that the interpreter skips.", "Look for a hash sign.")
    more = [banks.answer("comment", 100), *(banks.text("hint", hint) for hint in hints)]
    course = course_of(q=banks.question("shortanswer", "What is the grey text called?", *more))
    assert hints[1] in sit(course).do("hint", "q").text


@pytest.mark.parametrize(
    ("answer", "hints"),
    [
        ("short circuit", ("It is rather short.", "Think of a circuit.")),
        ("recursion", ('Take "recur".', 'Now add "sion".')),
        ("`total += price`", ("You need total.", "You need `+=`.", "You need price.")),
        ("42", ("Write a 4.", "Put a 2 beside it.")),
    ],
)
def test_an_answer_may_not_add_up_across_hints(answer, hints):
    *earlier, last = hints
    assert {verdict(typed(answer), hint) for hint in hints} == {PASS}
    assert verdict(typed(answer), last, *earlier) == STOP
    assert verdict(typed(answer), "Try a small example.", *earlier) == PASS


def test_nor_may_it_follow_from_hints_taken_together():
    models = Reads(["frozen", "thaws"], Inference(1, 0, 0))
    first, second = "A string is frozen at birth.", "No string ever thaws."
    assert verdict(sample("truth"), second, models=models) == PASS
    assert verdict(sample("truth"), second, first, models=models) == STOP


def test_code_beside_a_hint_is_guarded_too():
    question, key = typed("`len(word)`")
    guard = LeakGuard(question, key.secrets(question), None)
    assert not guard.passes(Said("Try this:", Origin.FIXED, "print(len(word))"))


def test_a_listing_in_a_teachers_hint_may_not_give_the_order(sit):
    hint = "Study this.<pre>price = 35\ncost = price * 2\nprint(cost)</pre>"
    course = course_of(lines=SAMPLES["lines"].xml("lines", hints=[hint]))
    assert "print(cost)" in course.item("lines").hints[0]
    assert not found(SAMPLES["lines"].tells, sit(course).do("hint", "lines").text)


@pytest.mark.parametrize("use_models", [True, False])
def test_excerpts_and_section_names_are_guarded(sit, use_models):
    notes = "# Recursion\n\n## Using recursion\n\n" + (
        "A function is a named group of statements. The customary name for the technique in which "
        "a function calls itself is recursion. Such a technique needs a simple case to stop at.\n"
    )
    course = course_of(notes={"notes.md": "# Other\n\nNothing here.", "03-recursion.md": notes})
    replies = sit(course, use_models=use_models).hints("short")
    assert not found("recursi", shown(*replies))
    assert not found("recursi", " ".join(s.document for r in replies for s in r.sources))


def test_a_stopped_hint_leaves_no_trace(sit):
    def hints(*given):
        course = course_of(short=SAMPLES["short"].xml("short", hints=given))
        return shown(*sit(course).hints("short"))

    assert hints("Think of mirrors.", "It is recursion.") == hints("Think of mirrors.")


@pytest.mark.parametrize("answer", ["`and`", "`in`", "`the`", "`try`", "`is`", "1", "2"])
def test_our_own_wording_leaves_no_hole_that_shows_an_everyday_answer(sit, answer):
    question = banks.question("shortanswer", "What goes here?", banks.answer(answer, 100))
    at = sit(course_of(q=question), use_models=False)
    for reply in (at.do("reformulate", "q"), *at.hints("q")):
        assert reply.outcome == "answered"
        assert len(reply.text.split()) > 1
        assert not found(r"\*\*\*|___|…|\[\w+\]", reply.text)


def test_an_answer_that_is_only_quotes_is_guarded_too():
    assert contains("It gives the empty string.", "`''`", lenient=True)
    assert not contains("Count the items.", "`''`", lenient=True)
