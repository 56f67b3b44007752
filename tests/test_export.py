import html
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from eduguard_desktop.engine.authoring.banks.export import moodle_xml
from eduguard_desktop.engine.authoring.written import Case, Written
from tests.banks import outside
from tests.writing import (
    OUTSIDE,
    SAMPLES,
    SHIPPED,
    TYPED,
    questions_in,
    read,
    right,
    whole,
    wrong,
)

SHARES = {100, 50, 33.33333, 25, 20, 16.66667, 14.28571, 12.5, 11.11111, 10, 5}
"""Those of Moodle's grades that share out a mark."""


def exported(written):
    written = SAMPLES[written] if isinstance(written, str) else written
    return ElementTree.fromstring(moodle_xml([written.authored()]))[-1]


def texts(node, path):
    return [found.text or "" for found in node.iterfind(path)]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_question_is_read_back_as_it_was(name):
    authored = SAMPLES[name].authored()
    (again,) = read(moodle_xml([authored]))
    assert whole(again) == whole(authored)
    assert again.name == name


@pytest.mark.parametrize("source", ["shipped", *OUTSIDE])
def test_every_question_of_a_bank_is_read_back(source):
    questions = questions_in(SHIPPED if source == "shipped" else outside(source))
    for authored, again in zip(questions, read(moodle_xml(questions)), strict=True):
        assert whole(again) == whole(authored)


def test_topics_become_categories_and_none_takes_in_a_question_without_one():
    one = SAMPLES["essay"].authored()
    questions = [replace(one, topic=topic) for topic in ("A/B", "A/B", "", "লুপ")]
    assert texts(ElementTree.fromstring(moodle_xml(questions)), "question/category/text") == [
        "$course$/top/A//B",
        "$course$/top/Other questions",
        "$course$/top/লুপ",
    ]


def test_a_question_with_no_name_is_named_by_its_text():
    node = exported(Written(type="essay", text="Why use `len`?"))
    assert node.findtext("name/text") == "Why use len?"


def test_text_and_code_are_escaped():
    node = exported("choice")
    assert "<pre>#include &lt;stdio.h&gt;\nint main" in node.findtext("questiontext/text")
    assert texts(node, "answer/text")[0] == "&lt;b&gt;bold&lt;/b&gt; &amp;amp; &amp;lt;"
    assert texts(node, "answer/text")[3] == "<code>]]&gt;</code>"


@pytest.mark.parametrize("n", range(1, 21))
def test_right_options_share_the_mark_as_moodle_allows(n):
    parts = [*(right(f"yes {at}") for at in range(n)), wrong("no")]
    node = exported(Written(type="multi_select", text="Which?", parts=parts))
    *shares, penalty = (float(answer.get("fraction")) for answer in node.iter("answer"))
    assert set(shares) <= SHARES
    assert (round(sum(shares), 2), penalty) == (100, -100)


def test_more_right_options_than_can_share_a_mark_are_all_or_nothing():
    written = Written(type="multi_select", text="Which?", parts=[right(str(n)) for n in range(21)])
    assert exported(written).get("type") == "multichoiceset"
    assert read(moodle_xml([written.authored()]))[0].key == written.authored().key


@pytest.mark.parametrize(
    ("name", "shuffled"), [("choice", "true"), ("by letter", "false"), ("statements", "false")]
)
def test_options_are_shuffled_unless_their_order_matters(name, shuffled):
    assert exported(name).findtext("shuffleanswers") == shuffled


def test_typed_answers_are_as_a_student_types_them():
    assert texts(exported("marked code"), "answer/text") == ["len", "size"]
    assert texts(exported("stars"), "answer/text") == ["a \\* b", "a\\*\\*b"]
    assert texts(exported("words"), "answer/text") == ["loop*", "*"]
    cased = [exported(name).findtext("usecase") for name in ("marked code", "cased", "words")]
    assert cased == ["1", "1", "0"]


def test_numbers_are_plain_decimals():
    node = exported("numbers")
    *numbers, rest = texts(node, "answer/text")
    assert all(re.fullmatch(r"[0-9.]+", number) for number in numbers)
    assert (list(map(float, numbers)), rest) == ([3.14, 1 / 3, 15, 6e23, 7], "*")
    assert list(map(float, texts(node, "answer/tolerance"))) == [0.01, 0, 5, 1e-9, 0, 0]


def test_an_answer_changed_in_the_file_counts_over_its_old_spelling():
    xml = moodle_xml([SAMPLES["marked code"].authored()])
    (again,) = read(xml.replace(b"<text>len</text>", b"<text>count</text>"))
    assert (again.key.mark("count"), again.key.mark("len")) == (True, False)


def test_nothing_in_a_gap_or_round_it_is_taken_for_cloze_syntax():
    gaps = re.findall(r"\{\d*:(\w+):(.*?)\}", exported("gaps").findtext("questiontext/text"))
    kinds = ["SHORTANSWER_C", "MULTICHOICE_S", "NUMERICAL", "SHORTANSWER_C", "SHORTANSWER_C"]
    assert [kind for kind, _ in gaps] == kinds
    offers = [re.split("(?<!&)#", offer) for offer in gaps[0][1].split("~")]
    assert [html.unescape(text) for text, _ in offers] == ["=len", *TYPED]
    assert gaps[2][1] == "=-2.5:0.5#Yes."


@pytest.mark.parametrize(
    ("name", "kind"),
    [("python", "python3_w_input"), ("c function", "c_function"), ("c program", "c_program")],
)
def test_a_program_gets_the_coderunner_type_that_runs_it_alike(name, kind):
    assert exported(name).findtext("coderunnertype") == kind


def test_hidden_tests_stay_hidden():
    cases = exported("python").iter("testcase")
    shown = [(case.get("useasexample"), case.findtext("display/text")) for case in cases]
    assert shown == [("0", "HIDE"), ("1", "SHOW")]


def test_characters_that_xml_cannot_hold_are_replaced():
    tests = [Case(expected="\x1b[0m\x00\r😀")]
    node = exported(Written(type="program", text="Ring\uffff", tests=tests))
    assert node.findtext("questiontext/text") == "Ring\ufffd"
    assert node.findtext(".//expected/text") == "\ufffd[0m\ufffd\r😀"
