import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from eduguard_desktop.engine.authoring.written import Type, Written
from eduguard_desktop.ui import composing, theme
from eduguard_desktop.ui.learner.answers.ordering import OrderingWidget
from eduguard_desktop.ui.teacher.questions.dialog import QuestionDialog
from eduguard_desktop.ui.teacher.questions.preview import Preview
from eduguard_desktop.ui.teacher.questions.texts import TextList
from tests.writing import AWKWARD, SAMPLES

pytestmark = pytest.mark.qt_log_ignore("OpenType support missing", extend=True)


@pytest.fixture
def saved():
    return []


@pytest.fixture
def opened(qtbot, qapp, saved):
    theme.apply(qapp)
    composing.watch(qapp)
    qtbot.addWidget(parent := QWidget())

    def make(start=None, language="python"):
        written = start if isinstance(start, Written) else None
        dialog = QuestionDialog(parent, written, ["Loops", "Lists"], language)
        dialog.saved.connect(saved.append)
        dialog.open()
        if isinstance(start, Type):
            choose(dialog, start)
        return dialog

    yield make
    for dialog in parent.findChildren(QuestionDialog):
        dialog.done(0)


def choose(dialog, kind):
    dialog.writing.type.setCurrentIndex(list(Type).index(kind))


def select(box, text):
    box.moveCursor(QTextCursor.MoveOperation.Start)
    assert box.find(text)


def press(row, name):
    next(w for w in row.findChildren(QWidget) if w.accessibleName() == name).click()


def answer_box(dialog, text):
    box = next(box for box in dialog.findChildren(QMessageBox) if box.isVisible())
    next(button for button in box.buttons() if button.text() == text).click()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_question_is_shown_and_saved_unchanged(opened, saved, name):
    authored = SAMPLES[name].authored()
    dialog = opened(Written.of(authored))
    assert dialog.learner.question == authored.question
    least = dialog.minimumSizeHint()
    assert least.width() < 1366 and least.height() < 700
    dialog.save.click()
    assert saved == [Written.of(authored)]
    assert not dialog.isVisible()


def test_a_new_question_is_saved_only_once_it_is_usable(opened, saved, qtbot):
    dialog = opened()
    rows = dialog.writing.form.options.rows
    qtbot.keyClicks(dialog.writing.text, "Which repeats?")
    qtbot.keyClicks(rows[0].text, "a name")
    qtbot.keyClicks(rows[1].text, "a loop")
    dialog.save.click()
    assert saved == []
    assert dialog.trouble.isVisible() and "marked as right" in dialog.trouble.text()
    rows[0].right.click()
    rows[1].right.click()
    dialog.save.click()
    authored = saved[0].authored()
    assert (authored.question.text, authored.key.right) == ("Which repeats?", ("a loop",))
    assert authored.topic == "Loops"


def test_the_preview_follows_typing_in_the_learners_own_widget(opened, qtbot):
    dialog = opened(Type.ORDERING)
    dialog.writing.text.insertPlainText("Put them in order.")
    for row, line in zip(dialog.writing.form.entries.rows, ["if a:", "    b = 1"], strict=False):
        qtbot.keyClicks(row.field, line)
    qtbot.waitUntil(lambda: dialog.learner.question is not None)
    tiles = dialog.learner.findChild(OrderingWidget).tiles
    assert sorted(tile.text for tile in tiles) == ["    b = 1", "if a:"]
    assert row.field.property("role") == "code"


def test_closing_asks_first_only_if_something_changed(opened, saved, qtbot):
    untouched = opened(Type.PROGRAM)
    untouched.close()
    assert not untouched.isVisible()
    dialog = opened(SAMPLES["essay"])
    qtbot.keyClicks(dialog.writing.form.model, "More")
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    answer_box(dialog, "Keep editing")
    assert dialog.isVisible() and "More" in dialog.writing.written().solution
    dialog.close()
    answer_box(dialog, "Close without saving")
    assert not dialog.isVisible() and saved == []


def test_trying_another_type_loses_nothing(opened):
    dialog = opened(SAMPLES["by letter"])
    choose(dialog, Type.MULTI_SELECT)
    dialog.writing.form.options.rows[0].right.click()
    parts = dialog.writing.written().parts
    assert [part.right for part in parts] == [True, False, True]
    choose(dialog, Type.ESSAY)
    assert (dialog.writing.written().parts, dialog.writing.is_edited) == ((), True)
    choose(dialog, Type.CHOICE)
    assert dialog.writing.written().parts == parts


def test_selected_words_become_gaps_and_a_deleted_gap_can_be_undone(opened, saved):
    dialog = opened(Type.GAPS)
    text = dialog.writing.text
    text.insertPlainText("A loop can turn 3 times.")
    for word in ("3", "loop "):
        select(text, word)
        dialog.writing.gap.click()
    assert text.toPlainText() == "A __(b)__ can turn __(a)__ times."
    dialog.writing.form.editors["__(a)__"].filling.setCurrentIndex(2)
    select(text, "__(b)__")
    text.textCursor().removeSelectedText()
    assert len(dialog.writing.written().gaps) == 1
    text.undo()
    dialog.save.click()
    assert saved[0].authored().key.mark(["Loop", "3.0"])


def test_code_is_marked_within_a_line_or_as_a_listing_that_keeps_its_indent(opened, qtbot):
    text = opened().writing.text
    text.insertPlainText("What is total here?")
    select(text, "total")
    text.mark_code()
    text.moveCursor(QTextCursor.MoveOperation.End)
    text.mark_code()
    qtbot.keyClicks(text, "    a = 1")
    qtbot.keyClick(text, Qt.Key.Key_Return)
    qtbot.keyClicks(text, "b = 2")
    assert text.text() == "What is `total` here?\n```\n    a = 1\n    b = 2\n```"


def test_a_new_program_is_in_the_courses_language(opened, saved):
    dialog = opened(Type.PROGRAM, "c")
    form = dialog.writing.form
    dialog.writing.text.insertPlainText("Write `f`.")
    form.solution.insertPlainText('void f(void) {\n    puts("1");\n}')
    form.tests.rows[1].code.insertPlainText("f()")
    form.tests.rows[1].expected.insertPlainText("1")
    dialog.save.click()
    authored = saved[0].authored()
    assert (authored.question.language, authored.question.examples) == ("c", ())
    assert authored.key.hidden[0].given.after == "f();" and "\n    puts" in authored.key.reference


def test_a_word_that_is_still_being_composed_is_saved(opened, saved, qtbot):
    dialog = opened(Type.ESSAY)
    text = dialog.writing.text
    dialog.activateWindow()
    text.setFocus()
    qtbot.waitUntil(text.hasFocus)
    QApplication.sendEvent(text, QInputMethodEvent("লুপ", []))
    qtbot.keyClick(text, Qt.Key.Key_Return)
    assert text.toPlainText() == ""
    dialog.save.click()
    assert saved[0].text == "লুপ"


def test_neither_enter_nor_the_wheel_does_anything_by_accident(opened, saved, qtbot):
    dialog = opened(SAMPLES["choice"])
    qtbot.keyClick(dialog.writing.name, Qt.Key.Key_Return)
    idle = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *idle, False)
    QApplication.sendEvent(dialog.writing.type, wheel)
    assert (saved, dialog.writing.written()) == ([], SAMPLES["choice"])


def test_tab_follows_the_page_after_rows_are_added_and_moved(opened):
    dialog = opened(Type.CHOICE)
    writing, options = dialog.writing, dialog.writing.form.options
    options.adder.click()
    press(options.rows[1], "Move up")
    wanted = [writing.text, *(row.text for row in options.rows), writing.feedback, dialog.save]
    at, reached = writing.type, []
    while (at := at.nextInFocusChain()) is not writing.type:
        reached += [at] if at in wanted else []
    assert reached == wanted


def test_a_box_grows_to_show_all_its_text(opened, qtbot):
    field = opened().writing.form.options.rows[0].feedback
    one = field.height()
    field.insertPlainText("many words " * 12)
    qtbot.waitUntil(lambda: field.height() > 2 * one and not field.verticalScrollBar().maximum())


def test_texts_are_added_moved_and_removed(qtbot):
    qtbot.addWidget(texts := TextList())
    with qtbot.assertNotEmitted(texts.changed):
        texts.set_texts(["old"])
        texts.set_texts(["one\xa0", "two"])
    texts.adder.click()
    assert texts.texts() == ("one\xa0", "two")
    with qtbot.waitSignal(texts.changed):
        texts.rows[2].field.insertPlainText("<b>তিন</b>")
    for row, tool in ((2, "Move up"), (0, "Remove")):
        with qtbot.waitSignal(texts.changed):
            press(texts.rows[row], tool)
    assert texts.texts() == ("<b>তিন</b>", "two")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("choice", f"✓\n{AWKWARD[0]}"),
        ("truth", "✓\nFalse"),
        ("numbers", "৩.১৪ ± 0.01"),
        ("by running", "Whatever the code prints"),
        ("gaps", "Gap (e)\n✓\nDhaka"),
        ("groups", "7\nint"),
        ("code order", "if a<b:\n    a = b\nprint(a)"),
        ("essay", "Like this:"),
        ("python", "return input() < 'b'"),
    ],
)
def test_the_preview_shows_the_answer_the_feedback_and_the_hints_as_text(qtbot, name, shown):
    qtbot.addWidget(preview := Preview())
    preview.show_question(SAMPLES[name].authored())
    text = preview.page.toPlainText().replace("\n\n", "\n")
    assert shown in text
    assert f"Explanation\n{AWKWARD[0]}" in text and "1.\nOne" in text
    preview.show_question(None)
    assert "Explanation" not in preview.page.toPlainText()
