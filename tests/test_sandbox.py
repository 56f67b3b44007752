import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from eduguard_desktop.engine.sandbox import c_library, toolchain
from eduguard_desktop.engine.sandbox.programs import Input, Sandboxes
from eduguard_desktop.errors import Cancelled

ASKS_TWICE = {
    "python": "a = int(input('a? '))\nb = int(input('b? '))\nprint('যোগ', a + b)",
    "c": 'main() { int a, b; printf("a? "); scanf("%d", &a); printf("b? "); scanf("%d", &b);\n'
    'printf("যোগ %d\\n", a + b); }',
}
languages = pytest.mark.parametrize("language", ["python", "c"])


def one(sandboxes, language, source, typed="", **options):
    return sandboxes.run(language, source, [Input(typed)], **options)[0]


class Console:
    def __init__(self, *lines):
        self.lines, self.screen = list(lines), ""

    def write(self, text):
        self.screen += text

    def read_line(self):
        line = self.lines.pop(0) if self.lines else None
        self.screen += f"<{line}>"
        return line


@languages
def test_each_input_gets_its_own_run(sandboxes, language):
    runs = sandboxes.run(
        language, ASKS_TWICE[language], [Input("1\n2\n"), Input("3\r\n4"), Input()]
    )
    assert [run.output for run in runs[:2]] == ["a? b? যোগ 3\n", "a? b? যোগ 7\n"]
    assert [run.starved for run in runs] == [False, False, True]


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "import sys\nprint('x' * 65535)\nprint('e', file=sys.stderr)\nexit(3)"),
        ("c", 'main() { printf("%65535s\\n", ""); fprintf(stderr, "e\\n"); exit(3); }'),
    ],
)
def test_long_output_stderr_and_status_are_kept_apart(sandboxes, language, source):
    run = one(sandboxes, language, source)
    assert (len(run.output), run.stderr, run.status, run.limit) == (65536, "e\n", 3, "")


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "def f():\n  print('bb')\nif not f:\n  print('no')\nf()\nprint('c')"),
        (
            "c",
            'void f() {\nputs("bb"); }\nmain() { if (rand() < 0)\nputs("");\nf();\nputs("c"); }',
        ),
    ],
)
def test_watching_tells_which_lines_ran_and_printed(sandboxes, language, source):
    run = one(sandboxes, language, source, watch=True)
    assert set(run.covered) - {1} == {2, 3, 5, 6}
    assert run.printed == ((2, 3), (6, 2))


@pytest.mark.parametrize(
    ("language", "source", "call"),
    [
        ("python", "def f(x):\n  return 6 // x", "print(f({}), end='')"),
        ("c", "int f(int x) {\nreturn 6 / x; }\nint main() { return 9; }", 'printf("%d", f({}));'),
    ],
)
def test_code_after_the_program_has_no_lines_and_fails_alone(sandboxes, language, source, call):
    inputs = [Input(after=call.format(given)) for given in ("2", "0", "unknown")]
    good, faulty, broken = sandboxes.run(language, source, inputs)
    assert (good.output, good.error, faulty.line) == ("3", "", 2)
    assert broken.error and broken.line is None


def test_an_unclosed_brace_is_not_blamed_on_the_code_after(sandboxes):
    assert sandboxes.run("c", "int f() {\nreturn 1;", [Input(after="f();")])[0].line == 2


@pytest.mark.parametrize(
    ("language", "source"),
    [("python", "print('a')\nwhile True: pass"), ("c", 'main() { puts("a");\nfor (;;); }')],
)
def test_an_endless_loop_is_run_once_and_keeps_its_output(sandboxes, language, source):
    first, second = sandboxes.run(language, source, [Input(), Input("1")], stop_at_limit=True)
    assert (first.limit, first.line, first.output) == ("time", 2, "a\n")
    assert second is first


@pytest.mark.parametrize(
    ("source", "output"),
    [
        (
            "#include <stdio.h>\n#include <conio.h>\nvoid main() { char s[20]; clrscr(); gets(s);"
            'printf("%s %.1f", strupr(strrev(s)), sqrt(M_PI)); getch(); }',
            "BA 1.8",
        ),
        (
            "#include <math.h>\n#include <string.h>\nint y1 = 1, index = 2, time = 3;\n"
            'int read(void) { return getchar(); }\nmain() { printf("%c%d", read(), y1 + time); }',
            "a4",
        ),
        ('int main(int n, char **v) { srand(time(NULL)); clock(); printf("%d", n); }', "1"),
        ('int main() { show(2); }\nvoid show(int n) { printf("%d", n); }', "2"),
        ('main() { int sum; sum += 1; printf("%d", sum == 1); }', "0"),
        ('main() { system("cls"); switch (getch()) { case 97: putch(getch()); } }', "b"),
        (
            'int f(int n) { return n ? 1 + f(n - 1) : 0; } main() { printf("%d", f(20000)); }',
            "20000",
        ),
    ],
)
def test_c_as_schools_write_it(sandboxes, source, output):
    run = one(sandboxes, "c", source, "ab\n")
    assert (run.error, run.message, run.output) == ("", "", output)


@pytest.mark.parametrize(
    "attempt",
    [
        '#include "{}"',
        '#include "/headers/0/../../..{}"',
        '#define F "{}"\n#include F',
        'char s[] = {{\n#embed "{}"\n}};',
        '__asm__(".incbin \\"{}\\"");',
        'void f() {{ __asm__(".include \\"{}\\""); }}',
        'void f() {{ fopen("{}", "r"); }} int main() {{ f(); }}',
    ],
)
def test_c_cannot_read_a_host_file(sandboxes, tmp_path, attempt):
    file = tmp_path / "private"
    file.write_text("hidden_words")
    source = attempt.format(file.as_posix())
    run = one(sandboxes, "c", source if "main" in source else f"{source}\nint main() {{}}")
    assert run.error in ("CompileError", "Unsupported")
    assert "hidden_words" not in repr(run)


def test_a_program_that_is_huge_to_compile_is_refused(sandboxes, monkeypatch):
    monkeypatch.setattr(toolchain, "MOST_MEMORY", 150_000_000)
    doubling = "".join(f"#define M{n + 1} M{n} + M{n}\n" for n in range(40))
    for source in (
        f"#define M0 1\n{doubling}int main() {{ return M40; }}",
        "int a[9000000] = {1}; int main() { return a[1]; }",
        "int a[90000000]; int main() { return a[1]; }",
    ):
        assert "too big" in one(sandboxes, "c", source).message


def test_compiling_leaves_nothing_on_disk(sandboxes, tmp_path, monkeypatch, home):
    sandboxes.warm_up("c")
    before = set(c_library.folder().rglob("*"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert one(sandboxes, "c", 'main() { puts("mine"); }').output == "mine\n"
    assert not [*tmp_path.iterdir(), *home.iterdir()]
    assert set(c_library.folder().rglob("*")) == before


def test_an_interrupted_library_is_not_ready_and_is_finished(sandboxes, home, monkeypatch):
    archives = c_library.ensure(Event())[1:]
    monkeypatch.delenv("EDUGUARD_C_LIBRARY")
    (home / "c-library" / "building").mkdir(parents=True)
    for file in archives:
        (home / "c-library" / file.name).write_bytes(file.read_bytes())
    assert sandboxes.is_ready("python") and not sandboxes.is_ready("c")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(sandboxes.warm_up, ["c", "c"]))
    assert sandboxes.is_ready("c") and not (home / "c-library" / "building").exists()


def test_python_reads_back_its_own_files_within_one_run(sandboxes):
    source = "import os\nprint(os.listdir())\nopen('a', 'w').write('x')\nprint(open('a').read())"
    assert [run.output for run in sandboxes.run("python", source, [Input()] * 2)] == ["[]\nx\n"] * 2


def test_many_variants_survive_those_that_never_end(sandboxes):
    bodies = ["return x", "while x: pass", "return 1 / 0", "import os; os._exit(0)", "return -x"]
    sources = [f"def f(x):\n  {body}" for body in bodies]
    runs = sandboxes.run_many(sources, [Input(after="f(1)"), Input(after="f(2)")])
    assert [run.value for run in runs[0] + runs[4]] == ["1", "2", "-1", "-2"]
    assert (runs[1][1].limit, runs[2][0].error) == ("time", "ZeroDivisionError")
    assert runs[3][0].value is None


@languages
def test_threads_get_their_own_answers(sandboxes, language):
    def add(number):
        return one(sandboxes, language, ASKS_TWICE[language], f"{number}\n0\n").output.split()[-1]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(add, range(3))) == ["0", "1", "2"]


@languages
def test_a_console_sees_each_prompt_before_it_is_asked(sandboxes, language):
    console = Console("1", "2\n")
    run = sandboxes.interact(language, ASKS_TWICE[language], console)
    assert console.screen == "a? <1>b? <2\n>যোগ 3\n"
    assert run.output == "a? b? যোগ 3\n"


def test_a_live_run_has_limits_and_an_end_of_input(sandboxes):
    assert sandboxes.interact("python", "input()", Console()).error == "EOFError"
    growing = "a = []\nwhile True: a.append('x' * 10**5)"
    assert sandboxes.interact("python", growing, Console()).error == "MemoryError"


@languages
def test_stop_ends_a_run_whose_console_still_waits(language):
    stop, released = Event(), Event()
    console = Console()
    console.read_line = lambda: stop.set() or released.wait() and None
    with closing(Sandboxes(stop)) as sandboxes:
        run = sandboxes.interact(language, ASKS_TWICE[language], console)
        assert (run.limit, run.output) == ("stopped", "a? ")
        with pytest.raises(Cancelled):
            one(sandboxes, language, ASKS_TWICE[language])
    released.set()


def test_steps_show_frames_returns_and_input(sandboxes):
    source = "def f(x):\n  return x * 2\nn = input('n? ')\nprint(f(n))"
    assert sandboxes.steps(source).run.starved
    steps = sandboxes.steps(source, "a\n").steps
    assert [step.line for step in steps] == [1, 3, 4, 2, 2, None]
    assert [frame.variables for frame in steps[3].frames] == [(("n", "'a'"),), (("x", "'a'"),)]
    assert (steps[3].function, steps[4].returned, steps[5].output) == ("f", "'aa'", "n? a\naa\n")


def test_steps_are_bounded(sandboxes):
    trace = sandboxes.steps("while True:\n  try: x = 1\n  except: pass", most=20)
    assert (len(trace.steps), trace.run.limit) == (20, "steps")
