from itertools import pairwise

import pytest

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.opening import open_at_start, open_folder, shipped_folder
from eduguard_desktop.engine.course.model import Form, Kind
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Problem

SHIPPED = build(shipped_folder(), Checks.NONE)
NOTES = (
    "# Café loops\n\nA `while` loop repeats — it’s simple.\n\n```python\nif x:\n    y = 1\n```\n"
)


def examples():
    for document in SHIPPED.listed:
        blocks = document.blocks
        for at, block in enumerate(blocks):
            if block.form is Form.CODE and block.tag == "python":
                given = {}
                for later in blocks[at + 1 : at + 5]:
                    if later.tag == "python":
                        break
                    given.setdefault(later.tag, later.text)
                yield pytest.param(block.text, given, id=f"{document.path}:{at}")


@pytest.mark.parametrize(("code", "given"), list(examples()))
def test_the_shipped_examples_print_what_the_notes_say(sandbox, code, given):
    run = sandbox.run(code, typed=given.get("input", "") + "\n")
    shown = run.output + (f"{run.error}: {run.message}" if run.error else "")
    assert shown.split() == given["output"].split()


@pytest.mark.parametrize("query", ["==", "IndexError", "Exercise 3", "//", "elif"])
def test_exact_tokens_find_their_passages(query):
    best = Tutor(SHIPPED, use_models=False).search(query)[0]
    assert query in best.excerpt


def test_a_misspelt_word_is_found():
    assert "ictionar" in Tutor(SHIPPED, use_models=False).search("dictionery")[0].excerpt


@pytest.mark.parametrize(
    "saved",
    [
        NOTES.encode("utf-8-sig"),
        NOTES.encode("utf-16"),
        NOTES.encode("cp1252"),
        NOTES.replace("\n", "\r\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(folder_of, saved):
    clean = build(folder_of({"a.md": NOTES}))
    assert build(folder_of({"a.md": saved})) == clean


def test_markup_noise_is_dropped_and_code_is_kept(folder_of):
    text = "---\nlayout: x\n---\n# T {#id}\n\n"
    text += "\\index{loop} A **bold** <b>[link](u)</b> `<b>`.\n\n    a  =  1"
    blocks = build(folder_of({"a.md": text})).documents["a.md"].blocks
    assert [block.text for block in blocks] == ["T", "A bold link `<b>`.", "a  =  1"]


def test_plain_text_keeps_its_headings_and_indentation(folder_of):
    text = "Loops\n\nA loop repeats its\nbody.\n\nfor i in range(3):\n    print(i)\n"
    blocks = build(folder_of({"a.txt": text})).documents["a.txt"].blocks
    assert [(block.form, block.text) for block in blocks] == [
        (Form.HEADING, "Loops"),
        (Form.PARAGRAPH, "A loop repeats its body."),
        (Form.CODE, "for i in range(3):\n    print(i)"),
    ]


def test_prose_chunks_are_180_to_250_words_and_code_stands_alone(folder_of):
    prose = "\n\n".join(f"Fact {n} says that {'word ' * 30}ends." for n in range(40))
    chunks = build(folder_of({"a.md": f"{prose}\n\n```\nx = 1\n```"})).chunks
    sizes = [len(chunk.text.split()) for chunk in chunks if chunk.kind is Kind.PROSE]
    assert all(180 <= size <= 250 for size, _ in pairwise(sizes))
    assert [chunk.text for chunk in chunks if chunk.kind is Kind.CODE] == ["x = 1"]


def test_a_question_bank_is_not_indexed_as_notes(folder_of):
    course = build(folder_of({"a.md": NOTES, "q.txt": "Pick.\nA. one\nB. two\nANSWER: B\n"}))
    assert list(course.documents) == ["a.md"]
    assert [item.name for item in course.items] == ["q.txt#1"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "has no notes"),
        ({"a.md": " \n"}, "has no notes"),
        ({"a.md": b"\x89PNG\0\0\0\1"}, "a.md: It is not a text file"),
        ({"a.md": "x " * 1_100_000}, "a.md: It is over 2 MB"),
        ({"a.md": NOTES, "course.toml": "title = "}, "course.toml"),
        ({"a.md": NOTES, "course.toml": 'rubric = ["hints"]'}, "course.toml: rubric"),
    ],
)
def test_a_course_that_cannot_be_built_says_why(folder_of, files, message):
    with pytest.raises(Problem, match=message):
        build(folder_of(files))


def test_the_last_course_reopens_or_gives_way_to_the_shipped_one(folder_of):
    folder = folder_of({"a.md": NOTES})
    assert open_at_start(None)[0].id == SHIPPED.id
    assert (open_folder(folder), "") == open_at_start(None)
    (folder / "a.md").unlink()
    course, trouble = open_at_start(None)
    assert course.documents == SHIPPED.documents
    assert "has no notes" in trouble


def test_one_symbol_does_not_turn_utf_8_into_another_encoding(folder_of):
    [passage] = build(folder_of({"a.txt": "Put a ✓ by each loop that ends."})).passages
    assert "✓" in passage.text
