"""Writing and running programs in the real window, with real sandboxes and no models."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication, QTreeWidget

from eduguard_desktop.engine.practice.drafts import Place
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.school.desk import Desk
from eduguard_desktop.ui.learner.code.gutter import Mark
from eduguard_desktop.values import Confidence, Outcome, Reply
from tests import driving
from tests.driving import LONG
from tests.signing_in import PASSWORD, sign_in, sign_up
from tests.test_practice_window import NOTES, Learner

BANK = """<quiz>
<question type="coderunner"><name><text>double</text></name>
<questiontext format="plain_text"><text>Write double(n).</text></questiontext>
<coderunnertype>python3</coderunnertype>
<answerpreload>def double(n):</answerpreload>
<answer>def double(n):
    return n * 2</answer>
<testcases>
<testcase useasexample="1"><testcode><text>print(double(2))</text></testcode>
<expected><text>4</text></expected><display><text>SHOW</text></display></testcase>
<testcase useasexample="0"><testcode><text>print(double(617))</text></testcode>
<expected><text>1234</text></expected><display><text>HIDE</text></display></testcase>
</testcases></question>
<question type="essay"><name><text>essay</text></name>
<questiontext format="plain_text"><text>Why are loops useful?</text></questiontext></question>
</quiz>"""


class Coder(Learner):
    @property
    def bench(self):
        return self.page.bench if self.study.on_screen else self.study.code.bench

    @property
    def console(self):
        return self.bench.panes.console.output.toPlainText()

    @property
    def message(self):
        bar = self.bench.panes.message
        return bar.label.text().rpartition("</style>")[2] if bar.isVisible() else ""

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=LONG)

    def press(self, keys, source=None):
        """Then wait for whatever that starts."""
        self.start(keys, source)
        self.until(lambda: not (self.bench.busy or self.page.busy or self.talk.busy))

    def start(self, keys, source=None):
        if source is not None:
            self.bench.editor.rewrite(source)
        self.keys(keys)

    def choose(self, language):
        languages = self.study.code.languages
        languages.setCurrentText(language)
        languages.activated.emit(languages.currentIndex())

    def variables(self):
        table = self.bench.panes.stepper.variables
        rows = map(table.topLevelItem, range(table.topLevelItemCount()))
        return [" ".join(map(row.text, range(3))).strip() for row in rows]


@pytest.fixture
def me(qtbot, qapp, folder_of):
    coder = Coder(qtbot, driving.launch(qtbot, qapp, folder_of({"a.md": NOTES, "b.xml": BANK})))
    coder.keys("Ctrl+3")
    return coder


def test_a_program_talks_to_the_console_without_consent_and_can_be_stopped(me):
    line = me.bench.panes.console.line
    me.start("F5", 'print("<b>", input("Name? "))\nprint(1 / 0)')
    me.until(line.hasFocus)
    assert me.console == "Name? "
    me.type("Rafi")
    me.press("Return")
    assert me.console.startswith("Name? Rafi\n<b> Rafi\nZeroDivisionError")
    assert "Line 2" in me.message and me.bench.editor.marks == {2: Mark.ERROR}

    me.start("F5", "import sys\nprint(len(sys.stdin.read()))")
    me.until(line.hasFocus)
    me.press("A, Return, Ctrl+D")
    assert me.console == "a\n2\nFinished." and not me.message

    for waiting in ("input()", "while True: pass"):
        me.start("F5", f"print('began')\n{waiting}")
        me.until(lambda: me.console)
        me.keys("Shift+F5")
        assert me.console == "began\nStopped." and not me.bench.busy and line.isHidden()


def test_bad_programs_end_in_words_and_keep_their_text(me):
    for language, source, words in (
        ("Python", "def f():\n    f()\nf()", "RecursionError"),
        ("Python", "if 1:\n\tx = 1\n        y = 2", "TabError"),
        ("Python", "while True:\n    print('again')", "again"),
        ("Python", "x = [0] * 10**9", "MemoryError"),
        ("C", "int main(void) {\n    int *p = 0;\n    *p = 1;\n}", ""),
    ):
        me.choose(language)
        me.press("F5", source)
        assert me.message and words in me.console and me.bench.editor.toPlainText() == source
    assert me.bench.editor.marks == {3: Mark.ERROR} and me.bench.step.isHidden()


def test_pasted_curly_quotes_are_straightened_on_request_and_f6_leaves(me):
    QApplication.clipboard().setText("print(“hi”)")
    me.keys("Ctrl+A", "Ctrl+V")
    assert "curly" in me.message
    me.keys("F6")
    assert me.bench.panes.message.repair.hasFocus()
    me.keys("Space")
    assert me.bench.editor.toPlainText() == 'print("hi")' and not me.message
    me.keys("Ctrl+Z", "Shift+F6")
    assert me.bench.editor.toPlainText() == "print(“hi”)" and me.bench.ask.hasFocus()


def test_stepping_shows_lines_variables_output_input_and_the_error(me):
    stepper, editor = me.bench.panes.stepper, me.bench.editor
    me.press("F7", "a = 1\nb = input('? ')\na += 1\na / 0")
    assert editor.marks == {1: Mark.NEXT} and not me.variables()
    me.keys("F7")
    assert me.variables() == ["a 1 new"] and stepper.console.line.hasFocus()
    me.press("X, Return")
    assert editor.marks == {3: Mark.NEXT} and me.variables() == ["a 1", "b 'x' new"]
    assert stepper.console.output.toPlainText() == "? x\n"
    me.keys("F7")
    assert me.variables() == ["a 2 changed", "b 'x'"] and editor.marks == {4: Mark.ERROR}
    me.keys("Shift+F7")
    assert editor.marks == {3: Mark.NEXT} and not me.message
    editor.insertPlainText("#")
    assert stepper.isHidden() and not editor.marks
    me.press("F7", "print(")
    assert stepper.isHidden() and "Line 1" in me.message


def test_a_code_question_is_run_tried_and_marked(me):
    me.keys("Ctrl+2")
    assert me.bench.editor.hasFocus() and "print(double(2))" in me.everything()
    me.press("Ctrl+Return")
    assert "of your own" in me.page.verdict.text()
    me.keys("Return")
    me.type("return m")
    me.press("F8")
    assert "fails" in me.page.verdict.text() and me.bench.editor.marks == {2: Mark.ERROR}
    assert "print(double(2))" in me.bench.panes.results.toPlainText()
    me.press("F5", "def double(n):\n    return 4")
    assert me.console.endswith("4\nFinished.") and not me.history().attempts
    me.bench.editor.setFocus()
    me.keys("Alt+3", "Ctrl+Return")
    assert me.page.busy
    me.press("Ctrl+Return")
    assert "wrong" in me.page.verdict.text() and "1234" not in me.everything()
    me.press("Ctrl+Return", "def double(n):\n    return n + n")
    marks = [(attempt.correct, attempt.confidence) for attempt in me.history().attempts]
    assert marks == [(False, Confidence.CERTAIN), (True, None)]
    me.keys("Alt+N", "Alt+P")
    assert "was right" in me.page.verdict.text() and "n + n" in me.page.sheet.widget.answer()


def test_the_tutor_is_sent_the_code_and_its_lines_are_marked(me, monkeypatch):
    asked = []

    def noting(*arguments):
        asked.append(arguments[:3])
        return iter([Reply(Outcome.ANSWERED, lines=(2,))])

    monkeypatch.setattr(me.window.tutor, "ask", noting)
    me.press("Alt+A", "a\nb")
    assert not asked
    me.talk.consent_card.agree.click()
    me.type("why?")
    me.press("Alt+A")
    assert me.bench.editor.marks == {2: Mark.SUSPECT}
    me.keys("Ctrl+2", "Alt+A", "X")
    me.press("Ctrl+2")
    assert asked[0] == ("why?", "a\nb", None) and asked[1][2] == "double"
    assert not me.bench.editor.marks


def test_signing_out_ends_the_run_and_leaves_nothing_but_the_drafts(me):
    me.keys("Ctrl+2")
    me.type("zebra")
    me.keys("Alt+N")
    me.type("zebras")
    me.keys("Ctrl+3")
    me.choose("C")
    me.bench.editor.rewrite("// zebra")
    me.choose("Python")
    me.start("F5", "input('zebra')")
    me.until(me.bench.panes.console.line.hasFocus)
    me.type("zebra")
    me.keys("Ctrl+Shift+Q")
    me.until(lambda: "zebra" not in me.everything())
    assert not me.study.code.bench.busy
    assert not any(table.topLevelItemCount() for table in me.study.findChildren(QTreeWidget))

    sign_up(me.qtbot, me.window.sign_in, "Mitu")
    assert "zebra" not in me.everything()
    me.window.sign_out("")

    sign_in(me.qtbot, me.window.sign_in)
    assert me.bench.editor.toPlainText() == "input('zebra')"
    me.choose("C")
    assert me.bench.editor.toPlainText() == "// zebra"
    me.keys("Ctrl+2")
    assert me.page.sheet.widget.answer().endswith("zebra")
    me.keys("Alt+N")
    assert me.page.sheet.widget.answer() == "zebras" and not me.history().attempts


def test_a_draft_reaches_the_disk_while_the_window_is_still_open(me, home, tmp_path, monkeypatch):
    me.type("# zebra")
    place = Place.scratch("python")
    me.until(lambda: "zebra" in (me.window.learner.draft(place.course, place.item) or ""))
    shutil.copytree(home, tmp_path / "copy", ignore=shutil.ignore_patterns("app.lock"))
    assert not any(b"zebra" in file.read_bytes() for file in home.rglob("*.db"))
    monkeypatch.setenv("EDUGUARD_HOME", str(tmp_path / "copy"))
    desk = Desk()
    desk.open()
    learner = desk.sign_in("Rafi", PASSWORD)
    assert "zebra" in learner.draft(place.course, place.item)
    learner.close()
    desk.release()


def test_the_c_course_opens_in_c_and_says_when_c_is_not_ready(me, monkeypatch):
    me.type("# mine")
    actions = me.window.menus.actions()[0].menu().actions()
    next(action for action in actions if "C course" in action.text()).trigger()
    me.until(lambda: me.window.tutor.course.language == "c")
    assert me.bench.editor.language == "c"
    monkeypatch.setattr(Sandboxes, "is_ready", lambda self, language: False)
    me.keys("Ctrl+3", "F5")
    assert "still being set up" in me.console
    me.choose("Python")
    assert me.bench.editor.toPlainText().endswith("# mine") and not me.console
