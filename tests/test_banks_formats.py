"""Each format's syntax, from a file to a question and its key."""

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.errors import Problem
from tests.banks import answer, contents, only, question, quiz, text

AIKEN = "Which is a café’s loop?\nA. for\nB. def\nANSWER: A\n\nPick\nA. x\nB. y\nC. z\nANSWER: C\n"
GIFT = "// Loops\n::a::Which is a café’s loop? {\n=for#Yes\n~def\n}\n\n::b::It ends.{T}\n"


@pytest.fixture
def bank(folder_of):
    return lambda content: build(folder_of({"q.txt": content}))


@pytest.mark.parametrize(
    ("source", "kind", "stem", "right"),
    [
        ("Pick.{~a =b ~%50%c}", "Choice", "Pick.", "b"),
        ("A {~if =for} repeats.", "Choice", "A _____ repeats.", "for"),
        ("Tick.{~%50%a ~%50%b ~%-100%c}", "MultiSelect", "Tick.", {"a", "b"}),
        ("Tick.{=%50%a =%50%b ~c}", "MultiSelect", "Tick.", {"a", "b"}),
        ("It is.{FALSE}", "TrueFalse", "It is.", False),
        ("It is. {true}", "TrueFalse", "It is.", True),
        ("এটি ঠিক।{~সত্য =মিথ্যা}", "TrueFalse", "এটি ঠিক।", False),
        ("Name it.{=%50%lop =loop}", "ShortAnswer", "Name it.", "loop"),
        ("::a::Name it.{loop}", "ShortAnswer", "Name it.", "loop"),
        ("How many?{#3:0.5}.", "Numeric", "How many?", "3"),
        ("How many?{#1..5}", "Numeric", "How many?", "3"),
        ("কত?{#১২}", "Numeric", "কত?", "12"),
        ("How many?{#\n=%50%2:9\n=4#Yes\n~#No\n}", "Numeric", "How many?", "4"),
        ("Pair.{=a -> 1 =b -> 2 = -> 3}", "Matching", "Pair.", {"a": "1", "b": "2"}),
        ("Pair.{=p->x -> 1 =b -> 2}", "Matching", "Pair.", {"p->x": "1", "b": "2"}),
        ("Go.{=a->1 =b->1 =c->2}", "Classification", "Go.", {"a": "1", "b": "1", "c": "2"}),
        ("Discuss. {####Think.}", "Essay", "Discuss.", "Think."),
        ("Use {1:SA:=len}.", "Gaps", "Use __(a)__.", {"len"}),
        (
            "So:\ni. a\nii. b\nকোনটি?{~i =i ও ii}",
            "Combination",
            "So:\ni. a\nii. b\nকোনটি?",
            "i ও ii",
        ),
    ],
)
def test_gift_types(bank, source, kind, stem, right):
    made, key = only(bank(source))
    given = set(key.answer) if isinstance(key.answer, list) else key.answer
    assert (type(made).__name__, made.text, given) == (kind, stem, right)


@pytest.mark.parametrize(
    ("body", "right", "wrong"),
    [
        (r"=x \=\= 1 ~x \= 1 ~\{\}", "x == 1", {"x = 1", "{}"}),
        ("=x == 1 ~x = 1 ~x<=1", "x == 1", {"x = 1", "x<=1"}),
        ("\n  = x == 1\n  ~ x = 1\n  ~ x += 1\n", "x == 1", {"x = 1", "x += 1"}),
        ("~a~b=c", "c", {"a", "b"}),
        (" ~ a = b ~ c ", "b", {"a", "c"}),
        ("=#include <stdio.h> ~// note ~%d", "#include <stdio.h>", {"// note", "%d"}),
        ("\n=={1, 2}\n~~x\n~==\n", "={1, 2}", {"~x", "=="}),
        ("=`a ~b #c` ~`x = 1`", "`a ~b #c`", {"`x = 1`"}),
        ("\n=a\n\n~b\n\n", "a", {"b"}),
        ("=<class 'int'> ~<br> ~&num;", "<class 'int'>", {"<br>", "&num;"}),
        (r'=print("a\n") ~1\n2', r'print("a\n")', {"1\n2"}),
        (r"=\n ~\t ~\0", r"\n", {r"\t", r"\0"}),
    ],
)
def test_gift_options_stay_as_written(bank, body, right, wrong):
    made, key = only(bank(f"::q::Pick.{{{body}}}"))
    assert (key.right, set(made.options)) == ((right,), {right, *wrong})


@pytest.mark.parametrize(
    "stem",
    [
        r"What prints?\nd \= \{1\: 2\}\n\nfor k in d\:\n    print(k)",
        r"[markdown]What prints?\n```python\nd \= \{1\: 2\}\n\nfor k in d\:\n    print(k)\n```",
        "What prints?\n\n```python\nd = {1: 2}\n\nfor k in d:\n    print(k)\n```\n\n",
        "What prints?\n\nd = {1: 2}\n\nfor k in d:\n\tprint(k)\n",
        "[html]<p>What prints?</p><pre>d = {1: 2}\n\nfor k in d:\n    print(k)</pre>",
    ],
)
def test_code_in_a_gift_stem_becomes_a_listing(bank, stem):
    made, _ = only(bank(f"::q::{stem}{{=1 ~2}}"))
    assert made.text == "What prints?\n```\nd = {1: 2}\n\nfor k in d:\n    print(k)\n```"


def test_a_gift_gap_can_be_within_a_listing(bank):
    made, key = only(bank("::q::Fill in.\n```\nfor i in {=range}(3):\n    print(i)\n```"))
    assert (made.listing, key.answer) == ("for i in _____(3):\n    print(i)", "`range`")


def test_gift_feedback_is_in_the_key_alone(bank):
    course = bank("Pick.{=a#SECRET 1 ~b#SECRET 2 ####SECRET 3}\n\nIt is.{T#SECRET 4#SECRET 5}")
    (_, _, choice), (_, _, truth) = contents(course)
    assert (choice.remarks, choice.remark) == ({"a": "SECRET 1", "b": "SECRET 2"}, "SECRET 3")
    assert truth.remarks == {"False": "SECRET 4", "True": "SECRET 5"}
    assert "SECRET" not in repr(course.items)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Just words.", "description"),
        ("Pick.{=SECRET ~b", "not closed"),
        ("Pick.{=SECRET ~{ ~c}", "not closed"),
        ("Pick.{=a#Use } here =SECRET}", "needs a backslash"),
        ("Pick.{~SECRET ~b}", "marked as right"),
        ("Pick.{=SECRET ~SECRET}", "the same"),
        ("One.{=SECRET}\nTwo.{=b}", "two sets of answers"),
        ("How many?{#SECRET}", "not a number"),
        ("Order.{>2 ALL\nSECRET\nb}", "must start with"),
        ('Look. <img src\\="a.png">{=SECRET}', "picture"),
        ("{=SECRET}", "no text"),
        (f"{'f(' * 101}{{=SECRET}}", "nest over 100"),
        (f"{'word ' * 5000}{{=SECRET}}", "over 20,000"),
        ("What?\n```\nx = 1\n\nNext.{=SECRET ~b}\n\nLast.\n```\ny = 2\n```\n{=c", "not closed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_gift_question_is_listed_and_the_rest_load(bank, source, cause):
    course = bank(f"::a::It is.{{T}}\n\n::bad::{source}\n\n::c::It is not.{{F}}")
    assert {"a", "c"} <= {item.name for item in course.items}
    assert cause in course.skipped[0]
    assert "SECRET" not in repr((course.skipped, [item.question.text for item in course.items]))


@pytest.mark.parametrize("clean", [AIKEN, GIFT])
@pytest.mark.parametrize(
    "save",
    [
        lambda s: s.encode("utf-8-sig"),
        lambda s: s.encode("utf-16"),
        lambda s: s.encode("cp1252"),
        lambda s: s.replace("\n", "\r\n"),
        lambda s: s.replace("\n", "\r"),
        lambda s: s.replace("\n", "  \n"),
        lambda s: s.replace("\n\n", "\n"),
        lambda s: "\n\n" + s.rstrip(),
    ],
)
def test_a_bank_reads_the_same_however_it_was_saved(bank, clean, save):
    assert contents(bank(clean)) == contents(bank(save(clean))) != []


@pytest.mark.parametrize(
    "source",
    [
        "Pick\na) x\nb) y\nanswer: b",
        "Pick\n(A) x\n(B) y\nAnswer : (b)",
        "1. Pick\n\nA.x\n\nB.y\n\nANSWER:B.",
        "Pick\nA: x\nB: y\nAns. B",
        "Pick\n- A. x\n- B. y\n\n**ANSWER:** B",
        "Pick\nA. x\nB. y\nউত্তর - খ",
        "Pick\nক) x\nখ) y\nউত্তর: খ",
        "১। Pick\nক. x   খ. y\nসঠিক উত্তরঃ খ) y",
    ],
)
def test_aiken_as_teachers_type_it(bank, source):
    assert only(bank("Pick\nA. x\nB. y\nANSWER: B")) == only(bank(source))


def test_aiken_keeps_code_and_takes_explanations_as_feedback(bank):
    first = "What prints?\na = [1]\na.append(2)\nif a:\n    print(a)\nA. [1, 2]\nB. [1]\nANSWER: A"
    course = bank(f"{first}\nExplanation: It grows.\nTick.\nA. x\nB. y\nC. z\nANSWER: A, C")
    (_, one, key), (_, two, ticks) = contents(course)
    assert (one.listing, key.remark) == ("a = [1]\na.append(2)\nif a:\n    print(a)", "It grows.")
    assert (two.text, set(ticks.right)) == ("Tick.", {"x", "z"})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Pick\nA. x\nB. y\n", "no ANSWER line"),
        ("Pick\nA. x\nB. y\nANSWER: D", "does not give the letter"),
        ("Pick\nA. x\nB. y\nANSWER: SECRET", "does not give the letter"),
        ("Pick\nA. x\nB. y\nD. z\nANSWER: A", "skip or repeat"),
    ],
)
def test_a_broken_aiken_question_is_listed_and_the_rest_load(bank, source, cause):
    course = bank(f"{source}\n{AIKEN}")
    assert [item.name for item in course.items] == ["q.txt#2", "q.txt#3"]
    assert course.items[0].question.text == "Which is a café’s loop?"
    assert "q.txt#1" in course.skipped[0] and cause in course.skipped[0]
    assert "SECRET" not in course.skipped[0]


def pair(entry, partner):
    return text("subquestion", entry, 'format="html"', text("answer", partner))


def box(tag, content, group):
    return text(tag, content, more=f"<group>{group}</group>")


@pytest.mark.parametrize(
    ("kind", "stem", "more", "made", "right"),
    [
        ("multichoice", "?", [answer("a", 50), answer("b", 100)], "Choice", "b"),
        (
            "multichoice",
            "?",
            ["<single>false</single>", answer("a", 100), answer("b", -100)],
            "MultiSelect",
            ["a"],
        ),
        ("truefalse", "?", [answer("false", 100), answer("true")], "TrueFalse", False),
        ("truefalse", "?", [answer("Vrai", 100), answer("Faux")], "TrueFalse", True),
        ("shortanswer", "?", [answer("*"), answer("a<b", 100)], "ShortAnswer", "`a<b`"),
        (
            "shortanswer",
            "?",
            [text("answer", "old", more="<fraction>1</fraction>")],
            "ShortAnswer",
            "old",
        ),
        ("numerical", "?", [answer("2.5", 100), answer("*")], "Numeric", "2.5"),
        (
            "matching",
            "?",
            [pair("<p>a</p>", "1"), pair("b", "2"), pair("", "3")],
            "Matching",
            {"a": "1", "b": "2"},
        ),
        (
            "ddmatch",
            "?",
            [pair("a", "1"), pair("b", "1"), pair("c", "2")],
            "Classification",
            {"a": "1", "b": "1", "c": "2"},
        ),
        ("ordering", "?", [answer("b", 2), answer("a", 1)], "Ordering", ["a", "b"]),
        ("ordering", "?", [answer("b"), answer("a")], "Ordering", ["b", "a"]),
        (
            "cloze",
            r"{1:SA:=a\}#ok~%50%b} {:MC:c~%100%&lt;d} {2:NM:=3:0.1}",
            [],
            "Gaps",
            ["a}", "<d", "3"],
        ),
        (
            "gapselect",
            "[[2]] and [[1]]",
            [box("selectoption", "a", 1), box("selectoption", "b", 1)],
            "Gaps",
            ["b", "a"],
        ),
        (
            "ddwtos",
            "[[1]]",
            [box("dragbox", "a", 1), box("dragbox", "b", 1), box("dragbox", "c", 2)],
            "Gaps",
            ["a"],
        ),
        ("essay", "?", [text("graderinfo", "<p>So.</p>", 'format="html"')], "Essay", "So."),
    ],
)
def test_moodle_types(bank, kind, stem, more, made, right):
    found, key = only(bank(quiz(question(kind, stem, *more))))
    assert type(found).__name__ == made
    assert key.mark(right) is not False
    assert key.answer == right or made == "Gaps"


@pytest.mark.parametrize(
    ("form", "lines"),
    [
        ("plain_text", ["for x in y:", "    print(x)"]),
        ("moodle_auto_format", ["for x in y:", "\tprint(x)"]),
        ("markdown", ["`for x in y:`", "`    print(x)`"]),
        ("html", ["<pre>for x in y:</pre>", "<pre>    print(x)</pre>"]),
        ("html", ["<code>for x in y:</code>", "<code>    print(x)</code>"]),
        ("html", ["<p>for x in y:</p>", "<p>&nbsp; &nbsp; print(x)</p>"]),
    ],
)
def test_lines_to_be_put_in_order_keep_their_indentation(bank, form, lines):
    source = question("ordering", "Order.", *(answer(line, form=form) for line in lines))
    made, key = only(bank(quiz(source)))
    assert (made.is_code, key.answer) == (True, ["for x in y:", "    print(x)"])


def test_moodle_feedback_hints_and_category(bank):
    category = f'<question type="category">{text("category", "$course$/top/I//O")}</question>'
    more = [answer("True", 100, text("feedback", "Yes")), answer("False"), text("hint", "Try it.")]
    general = text("generalfeedback", '<p>See <img src="a.png"></p>', 'format="html"')
    course = bank(quiz(category, question("multichoice", "It is.", *more, general)))
    (item,), (_, key) = course.items, only(course)
    assert (item.place, item.topic, item.hints) == ("q.txt#1", "I/O", ("Try it.",))
    assert (key.remark, key.remarks_on(True)) == ("See", ["Yes"])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (question("calculated", "Write.", "<answer>SECRET</answer>"), "“calculated”"),
        (question("calculated", "{a}?", answer("SECRET", 100)), "“calculated”"),
        (question("description", "Read."), "“description”"),
        (question("essay", '<img src="@@PLUGINFILE@@/a.png">'), "picture"),
        (question("essay", "See.", "<image>a.png</image>"), "picture"),
        (question("cloze", "{1:SA:=a} {1:SHORTANSER:=SECRET}"), "not written as"),
        (question("cloze", "{1:SA:=a} {1:sa:=SECRET}"), "not written as"),
        (question("cloze", "{1:MR:=SECRET~=b~c}"), "several answers"),
        (question("gapselect", "[[3]]", box("selectoption", "SECRET", 1)), "names a choice"),
        (question("shortanswer", "?", answer("SECRET", "all")), "weight"),
    ],
    ids=range(10),
)
def test_an_unsupported_moodle_question_is_listed_and_counted(bank, source, cause):
    course = bank(quiz(source, question("essay", "Discuss.", name="")))
    assert [item.name for item in course.items] == ["q.txt#2"]
    (message,) = course.skipped
    assert "q.txt#1 (“q”)" in message and cause in message and "SECRET" not in message


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "windows-1252", "ISO-8859-2"])
def test_xml_is_read_in_the_encoding_that_it_names(bank, encoding):
    source = quiz(question("essay", "Café?"), encoding=encoding)
    assert only(bank(source.encode(encoding)))[0].text == "Café?"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (quiz(question("essay", "?"))[:-9], "no element found at line 5"),
        (quiz(question("essay", "Café?")).encode("cp1252"), "encoding"),
        (quiz(encoding="nonsense"), "encoding"),
        ("My quiz\n" + quiz(question("essay", "?")), "line 1"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
    ],
    ids=range(5),
)
def test_broken_xml_names_its_file_and_the_cause(bank, source, cause):
    with pytest.raises(Problem, match=f"q.txt is not valid Moodle XML: .*{cause}"):
        bank(source)
