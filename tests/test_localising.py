"""Finding faulty lines. In each program here, the line to find ends in a `!` comment."""

import random
from contextlib import closing
from threading import Event

import pytest

from benchmarks import seeding
from eduguard_desktop.engine.diagnosis import c_edits, c_syntax, flow_checks, search
from eduguard_desktop.engine.diagnosis.clue import STRONG, quoted
from eduguard_desktop.engine.diagnosis.locate import MOST, suspects
from eduguard_desktop.engine.diagnosis.reading import read
from eduguard_desktop.engine.items.program import Test
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes
from eduguard_desktop.errors import Cancelled


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(search, "SECONDS", 600)


def marked(source):
    return [n for n, line in enumerate(source.split("\n"), 1) if line.endswith(("#!", "//!"))]


def main(body):
    return f"#include <stdio.h>\nint main() {{\n{body}\nreturn 0;\n}}\n"


def typed(*pairs):
    return [Test(Input(text), expected) for text, expected in pairs]


def calls(*pairs):
    return [Test(Input(after=f"print({call})"), expected) for call, expected in pairs]


def grounded(language, source):
    reading = read(language, source)
    clues = [*reading.clues, *flow_checks.clues(reading.outline)]
    return sorted({clue.line for clue in clues if clue.weight >= STRONG})


@pytest.mark.parametrize(
    "source",
    [
        "x = 3\nif x == 1 or 2: #!\n    print(x)",
        "s = 'a'\ns.upper() #!\nprint(s)",
        "a = [2, 1]\na = a.sort() #!\nprint(a)",
        "age = input() #!\nif age > 17:\n    print('yes')",
        "def f(a):\n    print(a * 2) #!\nb = f(1) + 1",
        "def f(a):\n    return a * 2\nf(1) #!",
        "def f(a):\n    for x in a:\n        if x:\n            return 1\n"
        "        else:\n            return 0 #!",
        "for x in [1, 2]:\n    total = 0 #!\n    total += x\nprint(total)",
        "total = 0\nfor x in [1, 2]:\n    total = x #!\nprint(total)",
        "i = 0\nwhile i < 3: #!\n    print(i)",
        "a = [1]\nfor i in range(len(a) + 1): #!\n    print(a[i])",
        "while True:\n    word = input()\n    if word == 'end':\n        break",
        "a = [1, 2]\nwhile a:\n    print(a.pop())",
        "for row in [[1]]:\n    total = 0\n    for x in row:\n        total += x\n    print(total)",
        "def f(a):\n    a.append(1)\n    return a\nf([])",
        "name = input()\nprint('Hello ' + name)",
    ],
)
def test_python_mistakes_that_show_in_the_text(source):
    assert grounded("python", source) == marked(source)


@pytest.mark.parametrize(
    "body",
    [
        'int sum; //!\nsum += 2;\nprintf("%d", sum);',
        'int a = 1;\nif (a = 2) //!\nputs("two");',
        'int a = 0;\nscanf("%d", a); //!',
        'double a;\nscanf("%f", &a); //!',
        'float a = 1;\nprintf("%d", a); //!',
        'int a = 1;\nprintf("%d %d", a); //!',
        'int a = 1, b = 2;\nfloat c = a / b; //!\nprintf("%f", c);',
        'int i;\nfor (i = 0; i < 3; i++); //!\n{ puts("a"); }',
        'int a = 1;\nif (a) //!\n  puts("a");\n  puts("b");',
        "int a[3], i;\nfor (i = 0; i <= 3; i++) //!\na[i] = 0;",
        'int a = 1;\nif (0 < a < 5) //!\nputs("a");',
        'int a = 1;\nif (a == 1 || 2) //!\nputs("a");',
        'int i = 0;\nwhile (i < 3) //!\nputs("a");',
        "int c;\nwhile ((c = getchar()) != EOF && c != ' ')\nputchar(c);",
        'int a;\ndo {\nscanf("%d", &a);\n} while (a < 0);',
        'char s[9];\nint a;\nscanf("%8s %d", s, &a);\nprintf("%s %5.1f%%", s, (float) a / 2);',
        "int i, a = 0;\nfor (i = 0; i < 3; i++)\nswitch (i) {\ncase 1: a++; break;\n"
        "default: break;\n}",
    ],
)
def test_c_mistakes_that_show_in_the_text(body):
    assert grounded("c", main(body)) == marked(main(body))


COUNTING = """\
def count_over(values, limit):
    count = 0
    for value in values:
        if value >= limit: #!
            count += 1
    return count"""
COUNTS = calls(("count_over([71, 83, 97], 83)", "1"), ("count_over([64, 64, 12], 64)", "0"))
LARGER = main("""\
int a, b, best;
scanf("%d %d", &a, &b);
best = a;
if (b < best) //!
    best = b;
printf("%d\\n", best);""")
DOUBLES = typed(("4", "8\n"), ("35", "70\n"))

FAILING = {
    "an edit mends it": ("python", COUNTING, COUNTS, "`value >= limit`"),
    "an edit mends it in C": ("c", LARGER, typed(("3 41", "41"), ("57 2", "57")), "`b < best`"),
    "print for return": (
        "python",
        "def twice(n):\n    m = n * 2\n    print(m) #!",
        calls(("twice(21)", "42")),
        "calls `twice`",
    ),
    "the fault is above the error": (
        "python",
        "a = input().split()\nlast = len(a) #!\nprint(a[last])\nprint(a[last])",
        typed(("pear plum", "plum\nplum")),
        "`last`",
    ),
    "an endless loop": (
        "python",
        "n = int(input())\nwhile n > 0:\n    print(n)\n    n += 1 #!",
        typed(("2", "2\n1")),
        "`n`",
    ),
    "input is echoed": (
        "python",
        "n = int(input('n? '))\nm = n + 2 #!\nprint(m)",
        [Test(Input("35"), "n? 35\n70", echoes=True)],
        "`m`",
    ),
    "a prompt": (
        "c",
        main('int n;\nprintf("Type 1 number: "); //!\nscanf("%d", &n);\nprintf("%d", n * 2);'),
        DOUBLES,
        "every word",
    ),
    "spacing": (
        "python",
        "n = input()\nprint(n, end='') #!\nprint(n)",
        typed(("35", "35 35")),
        "spaces",
    ),
    "format": ("python", "n = int(input())\nm = n * 4 / 2\nprint(m) #!", DOUBLES, "numbers"),
    "it does not compile": ("c", main("int a = ; //!"), DOUBLES, "out of place"),
}


@pytest.mark.parametrize(("language", "source", "tests", "asked"), FAILING.values(), ids=FAILING)
def test_the_faulty_line_comes_first(sandboxes, language, source, tests, asked):
    found = suspects(sandboxes, language, source, tests)
    assert [found[0].line] == marked(source)
    assert asked in found[0].question
    assert len({each.line for each in found}) == len(found) <= MOST
    for each in found:
        assert each.question.count("?") == 1
        assert all(code in source for code in each.question.split("`")[1::2])


def test_no_question_holds_a_hidden_value(sandboxes):
    source = "ages = {}\nprint(ages[input()])"
    found = suspects(sandboxes, "python", source, typed(("Rumana", "5417")))
    assert found
    assert not any(word in each.question for each in found for word in ("Rumana", "5417"))


def test_a_program_that_passes_has_no_suspects(sandboxes):
    assert suspects(sandboxes, "python", COUNTING.replace(">=", ">"), COUNTS) == []


@pytest.mark.parametrize(
    "source",
    ["n = int(input())\nprint(n * 2)", "a = 1\nprint(a +) #!", "print(1)\nprint(1 / 0) #!"],
)
def test_without_tests_only_real_grounds_count(sandboxes, source):
    assert [each.line for each in suspects(sandboxes, "python", source, [])] == marked(source)


def test_c_that_waits_for_input_is_not_blamed_for_having_none(sandboxes):
    source = main('int n = 0;\nscanf("%d", &n);\nprintf("%d", 10 / n);')
    assert suspects(sandboxes, "c", source, []) == []


@pytest.mark.parametrize(
    "source",
    ["", "\0", "x = '\ud800'", "print(" + "1+" * 2000 + "1)", "x = 1\n" * 900, "x = 'আম'\r\nx"],
    ids=["empty", "null", "surrogate", "deep", "long", "bangla"],
)
def test_odd_programs_are_survived(sandboxes, source):
    found = suspects(sandboxes, "python", source, DOUBLES[:1])
    assert all(1 <= each.line <= source.count("\n") + 1 for each in found)


@pytest.mark.parametrize("source", ["}{ if (", "int main( { for(;; do while", "int f() { int ; }"])
def test_broken_c_is_read(source):
    assert grounded("c", source) == []


def test_every_c_edit_compiles_into_one_program(sandboxes):
    source = "#include <stdio.h>\nint f(int n) {return n < 2 ? 1 : n * f(n - 1);}\n" + main(
        "static int k = 1 + 1;\nint a[2 + 1] = {1, 2}, i = 0, *p = a;\nfloat x = 7 / 2.0;\n"
        "for (;;) if (++i > 1) break;\nswitch (i) { case 1 + 1: (i) += *(p + 1) % k; }\n"
        'do x -= 1; while (x > 3);\nprintf("%d %.1f", f(i) + a[i - 1], x);'
    )
    root = c_syntax.parse(source)
    edits = list(c_edits.edits(root))
    inputs = [c_edits.choosing(number, Input()) for number in range(len(edits) + 1)]
    runs = sandboxes.run("c", c_edits.switchable(root, source, edits), inputs)
    assert runs[0].output == "4 2.5"
    assert len({run.output for run in runs}) > 5
    assert not any(run.limit for run in runs)


def test_stop_cancels():
    stop = Event()
    stop.set()
    with closing(Sandboxes(stop)) as stopped, pytest.raises(Cancelled):
        suspects(stopped, "python", COUNTING, COUNTS)


def test_a_quotation_cannot_leave_its_backticks():
    assert quoted("a`\n  b") == "`a' b`"


def test_a_seeded_fault_is_labelled_at_its_line():
    right = "def f(a):\n    b = a\n    return b < 2"
    wrong = seeding.seeded(right, seeding.off_by_one, random.Random(0))
    assert seeding.changed_lines(right, wrong) == {3}
    assert seeding.changed_lines(right, "def f(a):\n    return b < 2") == {1, 2}
