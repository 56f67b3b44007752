"""The importers against files that others wrote."""

import json
import re

import pytest

from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.items import wording
from tests.banks import DATA, outside

KINDS = {"MC": "Choice MultiSelect", "TF": "TrueFalse", "Short": "ShortAnswer", "Essay": "Essay"}
KINDS |= {"Numerical": "Numeric", "Matching": "Matching"}
CASES = sorted(file.stem for file in DATA.glob("gift-parser-cases/cases/*.gift")) or ["absent"]


def words(text):
    """The expected parses join lines, and put a gap before a closing full stop."""
    return re.sub(r"(?<=[?.])_____\.$", "", "".join(text.split()))


def shown(rich):
    return words(Rich(rich["text"], rich["format"]).remark()) if rich else ""


def expected_feedback(parse):
    if parse["type"] == "TF":  # Moodle shows the first for a wrong answer, whichever that is.
        first, second = shown(parse["trueFeedback"]), shown(parse["falseFeedback"])
        return {str(not parse["isTrue"]): first, str(parse["isTrue"]): second}
    choices = parse["choices"] if parse["type"] in ("MC", "Short") else []
    return {shown(choice["text"]): shown(choice["feedback"]) for choice in choices}


def is_right(choice):
    return choice["isCorrect"] and choice["weight"] in (None, 100)


def check_numbers(choices, key):
    weighed = isinstance(choices, list)
    numbers = [choice["text"] for choice in choices if is_right(choice)] if weighed else [choices]
    for number, within in zip(numbers, key.right, strict=True):
        middle, reach = number.get("number", 0), number.get("range", 0)
        ends = number.get("numberLow", middle - reach), number.get("numberHigh", middle + reach)
        assert tuple(map(float, within.range)) == pytest.approx(ends)


def check_answer(parse, question, key):
    choices = parse.get("choices")
    match parse["type"]:
        case "TF":
            assert key.answer is parse["isTrue"]
        case "MC":
            right = [c for c in choices if is_right(c)]
            right = right or [c for c in choices if (c["weight"] or 0) > 0]
            assert set(map(words, question.options)) == {shown(c["text"]) for c in choices}
            assert set(map(words, key.right)) == {shown(c["text"]) for c in right}
        case "Short":
            right = [shown(c["text"]) for c in choices if is_right(c)]
            assert list(map(words, key.accepted.texts)) == right
        case "Numerical":
            check_numbers(choices, key)
        case "Matching":
            pairs = {shown(p["subquestion"]): p["subanswer"] for p in parse["matchPairs"]}
            assert set(question.partners) == set(pairs.values())
            pairs.pop("", None)
            assert {words(entry): partner for entry, partner in key.answer.items()} == pairs


@pytest.mark.parametrize("case", CASES)
def test_gift_agrees_with_an_independent_parser(folder_of, case):
    file = outside("gift-parser-cases") / "cases" / f"{case}.gift"
    parses = json.loads(file.with_suffix(".json").read_text("utf-8"))
    course = build(folder_of({"q.gift": file.read_bytes(), "notes.md": "Some notes."}))
    for number, parse in enumerate((p for p in parses if p["type"] != "Category"), 1):
        place = f"q.gift#{number}"
        if parse["type"] == "Description":
            assert any(place in line and "description" in line for line in course.skipped)
            continue
        item = course.item(place)
        question, key = item.question, course.keys.resolve(item)
        assert type(question).__name__ in KINDS[parse["type"]].split()
        assert item.name in (place, parse["title"])
        assert words(question.text) == words(shown(parse["stem"]))
        assert words(key.remark) == shown(parse["globalFeedback"])
        check_answer(parse, question, key)
        remarks = {words(text): words(remark) for text, remark in key.remarks.items()}
        assert {(a, f) for a, f in expected_feedback(parse).items() if f} <= remarks.items()


@pytest.mark.parametrize(
    ("folder", "items", "skipped"),
    [("aiken", 5, 3), ("gift", 57, 2), ("xml", 13, 11)],
)
def test_moodles_own_fixtures(folder, items, skipped):
    course = build(outside("moodle-fixtures") / folder)
    assert (len(course.items), len(course.skipped), course.documents) == (items, skipped, {})
    for item in course.items:
        key = course.keys.resolve(item)
        assert key.mark(item.question.read(key.answer)) is not False


def test_coderunners_own_answers_pass_and_the_rest_is_listed():
    course = build(outside("quiz-coderunner-xml"))
    assert (len(course.items), len(course.skipped)) == (12, 18)
    assert all("left out" in line for line in course.skipped)
    assert sum("“description”" in line for line in course.skipped) == 4


def test_real_questions_survive_being_written_as_gift(folder_of):
    lines = (outside("quiz-thinkcspy-mcq") / "questions.jsonl").read_text("utf-8").splitlines()
    rows = [json.loads(line) for line in lines]

    def escaped(text):
        return re.sub(r"([\\~=#{}:])", r"\\\1", text).replace("\n", r"\n")

    def gift(row):
        options = [f"{'~='[o['correct']]}{escaped(o['text'])}" for o in row["options"]]
        return f"[markdown]{escaped(row['question'])}{{\n{'\n'.join(options)}\n}}"

    course = build(folder_of({"q.txt": "\n\n".join(map(gift, rows))}))
    assert course.skipped == ()
    for row, item in zip(rows, course.items, strict=True):
        assert wording.listing(row["question"]).split() == item.question.listing.split()
        for option in row["options"]:
            given = item.question.read(option["text"])
            assert course.keys.resolve(item).mark(given) is option["correct"]


@pytest.mark.parametrize("name", ["py-py4e", "py-gapminder", "c-beej", "bn-python"])
def test_no_real_notes_are_taken_for_a_bank(name):
    course = build(outside(f"course-{name}"))
    assert not course.items
    assert not [line for line in course.skipped if "not notes or" not in line]


def test_exercises_solved_inline_are_kept_with_their_solutions():
    course = build(outside("course-py-gapminder"))
    item = next(item for item in course.exercises if item.topic == "Predicting Values")
    assert "initial = 'right'" in item.question.listing
    assert "retains its string value" in course.keys.resolve(item).answer
