import pytest

from eduguard_desktop.engine.sandbox.explaining import explain
from eduguard_desktop.engine.sandbox.programs import Input, Run

PYTHON = [
    ("x = 1\nprint(“hi”)", 2, "curly"),
    ('print("hi”)', 1, "curly"),
    ("x\u00a0= 1", 1, "invisible"),
    ("x = ৫", 1, "keyboard to English"),
    ("if 1:\n\tx = 1\n        y = 2", 3, "tabs and spaces"),
    ("if 1\n  pass", 1, "starts a block"),
    ("x = 1\nif x = 1: pass", 2, "store, or to compare"),
    ("print((1)", 1, "never closed"),
    ("print(totl)", 1, "`totl`"),
    ("'a' + 1", 1, "`str` and a `int`"),
    ("[1][1]", 1, "position"),
    ("int('1.5')", 1, "'1.5'"),
    ("[].sort().pop()", 1, "`None`"),
    ("def f():\n  f()\nf()", 2, "calling itself"),
    ("x = [0] * 10**8", 1, "memory"),
    ("\ninput()", 2, "none left"),
    ("x = 1\nwhile x:\n  for y in 'a':\n    print('a' * 999)", 2, "kept printing"),
    ("import turtle", 1, "window"),
    ("import tkinter", 1, "window"),
    ("import numpy", 1, "standard modules"),
    ("open('marks.txt')", 1, "files"),
    ("import threading\nthreading.Thread().start()", 2, "threads"),
    ("raise ValueError('odd')", 1, "ValueError: odd"),
]
C = [
    ("printf(“hi”);", "curly"),
    ("int x = 1", "statement ends"),
    ("total = 1;", "`total`"),
    ('print("a");', "`print`"),
    ('printf("a);', "never ends"),
    ("int x = 1; if (x = 2) x++;", "store, or to compare"),
    ('int x; scanf("%d", x);', "where to store"),
    ('printf("%d", 1.5);', "is for `int`"),
    ("int *p = NULL; *p = 1;", "points nowhere"),
    ("char *p = malloc(1000000000); p[0] = 1;", "too much"),
    ("int *p = (int *)2000000000; *p = 1;", "not the program's"),
    ("int x = 0; x = 1 / x;", "divides by zero"),
    ("int a[3]; for (int i = 0; i <= 3; i++) a[i] = 0;", "position 3 of an array of size 3"),
    ("main();", "calling itself"),
    ("int n = 9000000, a[n]; a[0] = 1;", "stack"),
    ('while (1) printf("%999d", 1);', "kept printing"),
    ('while (getchar() != 10) printf("%999d", 1);', "input ran out"),
    ('system("dir");', "other programs"),
    ("#include <graphics.h>", "cannot run here"),
]


def explained(sandboxes, language, source):
    return explain(sandboxes.run(language, source, [Input()])[0], source, language)


@pytest.mark.parametrize(("source", "line", "words"), PYTHON)
def test_python_is_explained_at_its_line(sandboxes, source, line, words):
    found = explained(sandboxes, "python", source)
    assert words in found.text and found.line == line


@pytest.mark.parametrize(("body", "words"), C)
def test_c_is_explained_at_its_line(sandboxes, body, words):
    source = f"#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n  {body}\n  return 0;\n}}"
    found = explained(sandboxes, "c", source)
    assert words in found.text and found.line == 4


def test_a_sound_or_stopped_run_needs_no_explanation(sandboxes):
    source = '#include <stdio.h>\n#include <conio.h>\nvoid main() { puts("“a”"); getch(); }'
    assert explained(sandboxes, "c", source) is None
    assert explain(Run(limit="stopped"), "", "python") is None
