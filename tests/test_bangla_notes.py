"""Notes that are only in Bangla, as they are really typed."""

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course.model import Form, Kind

RULE, TASK = "লুপ তার বডি বারবার চালায়।", "তিনটি সংখ্যা যোগ করো।"
LISTING = "```python\nx = 1\ny = 2\nprint(x + y)\n```"


@pytest.fixture
def read(folder_of):
    return lambda text, name="a.md": build(folder_of({name: text}))


def prose(course):
    return [passage.text for passage in course.passages if passage.kind is Kind.PROSE]


@pytest.mark.parametrize("label", ["উদাহরণ,", "আউটপুট,", "আউটপুটঃ", "**উদাহরণ**", "যেমন -"])
def test_a_bare_label_before_a_listing_is_no_part_of_a_passage(read, label):
    assert prose(read(f"{RULE}\n\n{label}\n\n{LISTING}")) == [RULE]


@pytest.mark.parametrize("mark", [",", " -", "ঃ", ":"])
def test_a_short_listing_finishes_the_sentence_that_leads_to_it(read, mark):
    course = read(f"খালি লিস্ট লেখা হয় এভাবে{mark}\n\n```python\nx = []\n```")
    assert prose(course) == ["খালি লিস্ট লেখা হয় এভাবে: `x = []`।"]


@pytest.mark.parametrize(
    ("exercise", "solution"),
    [
        ("অনুশীলনী ৯. ", "সমাধানঃ "),
        ("**অনুশীলনী-৯ঃ** ", "**উত্তর**  \n"),
        ("প্রশ্ন ৯। ", "সমা\u200cধান :\n\n"),
        ("## অনুশীলনী\n\n", "## অনুশীলনীর সমাধান\n\n"),
        ("## সমস্যা ৯\n\n", "## সমস্যা ৯-এর সমাধানঃ\n\n"),
        ("## বা\u09dcির কাজ\n\n", "## উত্তরমালা\n\n"),
        ("## বা\u09a1\u09bcির কাজ\n\n", "সমাধান,\n\n"),
    ],
)
def test_exercises_and_solutions_are_told_from_the_lesson(read, exercise, solution):
    course = read(f"# লুপ\n\n{RULE}\n\n{exercise}{TASK}\n\n{solution}যোগ চিহ্ন দাও।\n\n{LISTING}")
    assert prose(course) == [RULE]
    (solved,) = course.exercises
    assert TASK in solved.question.text
    assert "print(x + y)" in course.keys.resolve(solved).answer


@pytest.mark.parametrize("heading", ["উত্তরাধিকার", "সমস্যা সমাধানের ধাপ", "প্রশ্ন করার নিয়ম"])
def test_a_lesson_may_begin_with_the_same_letters(read, heading):
    assert prose(read(f"# {heading}\n\n{RULE}")) == [RULE]


def test_escapes_entities_and_bold_labels_read_as_they_look(read):
    course = read("**break**  \nনাম my\\_list হ&#x9DF; \\(ছোট হাতে\\)।")
    assert prose(course) == ["break: নাম my_list হ\u09af\u09bc (ছোট হাতে)।"]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_a_list_may_be_numbered_in_bangla(read, name):
    blocks = read(f"১. {RULE}\n২। {TASK}", name).documents[name].blocks
    assert [(block.form, block.text) for block in blocks] == [
        (Form.BULLET, t) for t in (RULE, TASK)
    ]


@pytest.mark.parametrize("title", ["লুপের কথা", "while লুপ"])
def test_a_text_file_has_bangla_headings(read, title):
    assert read(f"{title}\n\n{RULE}", "a.txt").documents["a.txt"].title == title


def test_a_bold_line_is_a_heading_and_only_the_first_listing_finishes_a_sentence(folder_of):
    long = "\n".join(f"print({n})" for n in range(5))
    notes = f"এভাবে সংখ্যাগুলো ছাপানো যায়:\n\n```\n{long}\n```\n\nআউটপুট,\n\n```\n0\n```\n\n"
    notes += "**নেস্টেড লুপ**\n\nএকটি লুপের ভেতরে আরেকটি লুপ থাকতে পারে।"
    first, second = (p for p in build(folder_of({"a.md": notes})).passages if p.kind == "prose")
    assert "`0`" not in first.text
    assert second.section == "নেস্টেড লুপ"
