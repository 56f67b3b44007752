"""Notebooks, programs, tables, and the names of files that hold answers."""

import json

import pytest

from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.readers import notebook, source, tables
from eduguard_desktop.engine.authoring.readers.answers import named_as_answers
from eduguard_desktop.engine.authoring.readers.model import Aside, Unreadable
from eduguard_desktop.engine.course.model import Form, Kind


def cell(kind, text, *outputs, **metadata):
    lines = text.splitlines(keepends=True)
    return {"cell_type": kind, "source": lines, "outputs": outputs, "metadata": metadata}


def saved(*cells):
    return json.dumps({"nbformat": 4, "metadata": {}, "cells": cells}).encode()


def test_a_notebook_gives_prose_code_and_short_outputs():
    error = {"ename": "NameError", "evalue": "\x1b[31mno y\x1b[0m", "traceback": ["Cell In[1]"]}
    picture = {"data": {"image/png": "AAAA", "text/plain": ["<Figure size 640x480>"]}}
    outputs = {"text": ["1\n"]}, {"text": ["row\n"] * 99}, picture, error
    data = saved(cell("markdown", "# Loops\nGwU GKwU jyc|"), cell("code", "if x:\n\ty", *outputs))
    assert [(block.form, block.text) for block in notebook.read(data).blocks] == [
        (Form.HEADING, "Loops"),
        (Form.PARAGRAPH, "এটি একটি লুপ।"),
        (Form.CODE, "if x:\n    y"),
        (Form.CODE, "1"),
        (Form.CODE, "NameError: no y"),
    ]


@pytest.mark.parametrize(
    "cells",
    [
        [
            cell(
                "code",
                "def f():\n  ### BEGIN SOLUTION\n  return 42\n  ### END SOLUTION",
                {"text": "42"},
            )
        ],
        [cell("code", "f()\n### BEGIN HIDDEN TESTS\nassert f() == 42")],
        [cell("code", "x = 42", {"text": "42"}, nbgrader={"solution": True})],
        [cell("code", "# Solution 2:\nx = 42")],
        [cell("markdown", "It is 42.", tags=["Solution"])],
        [cell("markdown", "Why?\n\n=== BEGIN MARK SCHEME ===\n42\n=== END MARK SCHEME ===")],
        [cell("code", "y = 1\nx = 42  # SOLUTION")],
        [cell("raw", "# BEGIN SOLUTION"), cell("code", "x = 42"), cell("raw", "# END SOLUTION")],
    ],
)
def test_a_notebooks_solutions_are_marked_and_nothing_else(cells):
    blocks = notebook.read(saved(*cells, cell("markdown", "Next"))).blocks
    assert {("42" in block.text, block.kind) for block in blocks} == {
        (True, Kind.SOLUTION),
        (False, Kind.PROSE),
    }


def test_hidden_cells_are_set_aside():
    hidden = cell("code", "x", {"text": "1"}, tags=["hide-input"])
    notes = cell("markdown", "Say it", slideshow={"slide_type": "notes"})
    assert notebook.read(saved(hidden, notes)).asides == {
        0: Aside.HIDDEN_TEXT,
        2: Aside.SPEAKER_NOTES,
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (saved(cell("code", "x = 1"))[:-9], "cut short"),
        (b'{"cells": [7]}', "damaged"),
        (b'{"cells": ' + b"[" * 5000, "damaged"),
        (saved(cell("markdown", "*a " * 2000 + "z" + " a*" * 2000)), "too deeply"),
        (b'{"nbformat": 3, "worksheets": []}', "older"),
        (b'{"name": "other"}', "not a Jupyter notebook"),
        (b"<html></html>", "not a Jupyter notebook"),
    ],
    ids=range(7),
)
def test_a_bad_notebook_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        notebook.read(data)


@pytest.mark.parametrize(
    ("suffix", "opening", "parts"),
    [
        (
            ".py",
            '#!/usr/bin/python\n"""This adds two\nnumbers up."""',
            [
                "import os",
                "# Adds.\n@cache\ndef add(a):\n    b = 1\n\n    return a",
                "add(1)\nadd(2)",
            ],
        ),
        (".py", "# This adds two\n# numbers up.", ["def broken(:\n    pass\n\nx = 1"]),
        (
            ".C",
            "/*\n * This adds two\n * numbers up.\n */",
            ['int a[] = {1};\nvoid f() {\n    puts("}"); // }\n}', "int main()\n{\nif (1) {\n}\n}"],
        ),
        (".h", "// This adds two\n// numbers up.", ["#include <stdio.h>\nint add(int a);"]),
    ],
)
def test_a_program_is_its_opening_comment_and_its_definitions(suffix, opening, parts):
    data = "\n\n".join([opening, *parts]).replace("\n", "\r\n").encode("utf-16")
    prose, *listings = source.read(data, suffix).blocks
    assert (prose.form, prose.text) == (Form.PARAGRAPH, "This adds two numbers up.")
    assert [block.text for block in listings] == parts


def test_a_programs_marked_solution_is_one():
    data = b"int f() {\n    // BEGIN SOLUTION\n    return 42;\n    // END SOLUTION\n}"
    solved = [block.text for block in source.read(data, ".c").blocks if block.kind is Kind.SOLUTION]
    assert solved == ["    return 42;"]


def test_a_compiled_program_is_refused_and_a_deep_one_is_read():
    with pytest.raises(Unreadable, match="not a text file"):
        source.read(b"\x7fELF\x02\x01\x01\0\0\0\0\xff\x90", ".c")
    assert source.read(b"(" * 9000, ".py").blocks[0].text == "(" * 9000


def test_names_that_say_answers():
    names = """Solutions.pdf|week1/soln/a.py|sol_1.py|ex3_answer.c|ANSWERS/1.md|Answer Key.docx
        |hw2Solution.py|lab1sol.c|mysolution.py|Marking-Scheme.pdf|Teacher’s copy.docx|quiz 1 key.md
        |সমাধান.md|প্রশ্ন ও উত্তর.docx|উত্তরমালা-১.pdf|somadhan.txt|a\\answers\\b.py|MCQAnswers.txt"""
    assert [name for name in names.split("|") if not named_as_answers(name.strip())] == []


def test_names_that_do_not():
    names = """keywords.md|key concepts.md|dictionary keys.md|resolution.md|solving problems.md
        |console.py|solar.c|উত্তরাধিকার.md|সমস্যা সমাধানের ধাপ.md|transpose.py|primary key.md
        |quiz without answers.md|answering questions.md|teacher.py|sorting/key functions.md"""
    assert [name for name in names.split("|") if named_as_answers(name.strip())] == []


def test_ragged_empty_and_one_row_tables():
    ragged = list(tables.rows([["a", "b"], [], ["1"], ["2", "", "3"]], page=4))
    assert [(row.text, row.level, row.page) for row in ragged] == [
        ("a, b", 1, 4),
        ("a: 1", 0, 4),
        ("a: 2; 3", 0, 4),
    ]
    assert {len(row.cells) for row in ragged} == {3}
    assert [(row.text, row.level) for row in tables.rows([["a", "b"]])] == [("a, b", 0)]
    assert [*tables.rows([]), *tables.rows([[], [" "]])] == []


def test_a_pandoc_title_block_is_the_title_and_listings_lose_trailing_spaces():
    blocks = markdown.read("% Loops\n  in C\n% A teacher\n% 2020\n\nText\n\n```\na  \n  b \n```")
    assert [block.text for block in blocks] == ["Loops in C", "Text", "a\n  b"]
    assert blocks[0].form is Form.HEADING
