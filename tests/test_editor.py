"""Typing in the editor."""

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QApplication

from eduguard_desktop.ui.learner.code import repairs
from eduguard_desktop.ui.learner.code.editor import Editor
from eduguard_desktop.ui.learner.code.gutter import Mark

KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}


@pytest.fixture
def editor(qtbot):
    made = Editor("python")
    qtbot.addWidget(made)
    made.show()
    return made


def type_in(qtbot, editor, text):
    for character in text:
        qtbot.keyClick(editor, KEYS.get(character, character))


def paste(editor, text, html=None):
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    editor.insertFromMimeData(data)


def colours(editor, line):
    layout = editor.document().findBlockByNumber(line - 1).layout()
    return {(span.start, span.format.foreground().color().name()) for span in layout.formats()}


@pytest.mark.parametrize(
    ("language", "typed", "expected"),
    [
        ("python", "if a:\nb\nc", "if a:\n    b\n    c"),
        ("python", "if a:  # why\nb\n\bc", "if a:  # why\n    b\nc"),
        ("python", "# note:\nb", "# note:\nb"),
        ("python", "if a == '#':\nb", "if a == '#':\n    b"),
        ("python", "def f():\nreturn 1\nf()", "def f():\n    return 1\nf()"),
        ("python", "a\tb", "a   b"),
        ("python", "      \bx", "    x"),
        ("python", "a    \b", "a   "),
        ("c", "f() {\nif (a) {\nb;\n}\n}", "f() {\n    if (a) {\n        b;\n    }\n}"),
        ("c", "if (a) {\nb;\n} else {\nc;\n}", "if (a) {\n    b;\n} else {\n    c;\n}"),
        ("c", "\t}", "    }"),
    ],
)
def test_indentation(qtbot, editor, language, typed, expected):
    editor.load("", language)
    type_in(qtbot, editor, typed)
    assert editor.toPlainText() == expected


def test_selected_lines_move_together_and_one_undo_brings_them_back(qtbot, editor):
    editor.load("a\n\n  b\n", "python")
    editor.selectAll()
    type_in(qtbot, editor, "\t")
    assert editor.toPlainText() == "    a\n\n      b\n"
    qtbot.keyClick(editor, Qt.Key.Key_Backtab, Qt.KeyboardModifier.ShiftModifier)
    assert editor.toPlainText() == "a\n\n    b\n"
    qtbot.keySequence(editor, QKeySequence("Ctrl+Z"))
    assert editor.toPlainText() == "    a\n\n      b\n"


def test_a_paste_is_plain_text_with_plain_line_ends(qtbot, editor):
    paste(editor, "a\r\nb\u2028<b>c</b>\n", "<h1>big</h1>")
    assert editor.toPlainText() == "a\nb\n<b>c</b>\n" and editor.blockCount() == 4
    with qtbot.waitSignal(editor.overflowed):
        paste(editor, "x" * 10**6)
    assert editor.blockCount() == 4


def test_a_string_colours_the_lines_after_it_until_it_is_closed(editor):
    editor.load("x = \n\nif y", "python")
    QApplication.processEvents()
    as_code = colours(editor, 3)
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.moveCursor(QTextCursor.MoveOperation.EndOfBlock)
    editor.insertPlainText('"""')
    assert colours(editor, 3) != as_code
    editor.insertPlainText('😀""" or z')
    assert colours(editor, 3) == as_code and (13, "#0000ff") in colours(editor, 1)


def test_marks_last_until_the_text_is_edited(qtbot, editor):
    with qtbot.assertNotEmitted(editor.edited):
        editor.load("a\nb", "python")
        editor.mark(Mark.ERROR, [2, 0, 9])
        QApplication.processEvents()
    assert editor.marks == {2: Mark.ERROR}
    with qtbot.waitSignal(editor.edited):
        type_in(qtbot, editor, "c")
    assert not editor.marks


@pytest.mark.parametrize(
    ("language", "source", "mended"),
    [
        ("python", "print(“It’s”, ‘a’)", "print(\"It’s\", 'a')"),
        ("python", 'print("a”)', 'print("a")'),
        ("python", "print(‘It’s’)", "print('It’s')"),
        ("python", "print('It’s')  # “so”", None),
        ("python", '"""\n“so”\n"""', None),
        ("python", "if a:\n\tb\n    c\t# d", "if a:\n    b\n    c\t# d"),
        ("c", "\tputs(“a”); // ‘b’", '\tputs("a"); // ‘b’'),
        ("c", "\tputs(s);", None),
    ],
)
def test_repairs_touch_only_what_is_at_fault(language, source, mended):
    repair = repairs.offer(source, language)
    assert (repair and repair.mended) == mended
