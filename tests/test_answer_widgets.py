"""Each question type's widget, driven by keyboard, by mouse and by drops."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QFontInfo, QTextDocument
from PySide6.QtWidgets import QApplication

from eduguard_desktop import app
from eduguard_desktop.engine.items.choice import Choice, MultiSelect
from eduguard_desktop.engine.items.combination import Combination
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.numeric import Numeric
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.pairing import Classification, Matching
from eduguard_desktop.engine.items.short import ShortAnswer
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.ui.learner.answers import widget_for
from eduguard_desktop.ui.widgets import Rich

Key = Qt.Key
SHIFT, LEFT = Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton

CHOICE = Choice("Which?", ("`a & b`", "tea", "```\nif x:\n    y\n```"))
SEVERAL = MultiSelect("Which?", ("one", "two", "three"))
OUTPUT = ShortAnswer("What does this print?\n```\nprint(1)\nprint(2)\n```")
GAPS = Gaps("A __(a)__ loop ends with __(b)__.", ((), ("`break`", "`pass`")))
LINES = Ordering("Order them.", ("    print(n)", "n = 1", "if n:"), is_code=True)
PAIRS = Matching("Match them.", ("`1`", "`'a'`"), ("str", "list", "int"))
GROUPS = Classification("Sort them.", ("list", "str", "dict"), ("mutable", "immutable"))
ANSWERED = [
    (CHOICE, "tea"),
    (Combination("i. A\nii. B", ("i", "ii", "i ও ii"), ("A", "B")), "i ও ii"),
    (SEVERAL, ["one", "three"]),
    (TrueFalse("It is."), False),
    (OUTPUT, "1\n2"),
    (ShortAnswer("Name it."), "loop"),
    (Numeric("How many?"), "৪২"),
    (GAPS, ["", "`pass`"]),
    (Ordering("Order them.", ("a", "b", "a", "c")), ["c", "a", "a", "b"]),
    (PAIRS, {"`1`": "int"}),
    (GROUPS, {"list": "mutable", "dict": "mutable"}),
    (Essay("Discuss."), "One.\n\nTwo."),
]


@pytest.fixture
def show(qtbot, qapp):
    def make(question):
        app.prepare(qapp)
        widget = widget_for(question, "python")
        qtbot.addWidget(widget)
        widget.resize(600, widget.heightForWidth(600))
        with qtbot.waitActive(widget):
            widget.show()
        widget.stops[0].setFocus()
        return widget

    return make


@pytest.fixture
def press(qtbot):
    def keys(*keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    return keys


def texts(widget):
    pages = [(QTextDocument(), label.text()) for label in widget.findChildren(Rich)]
    return [page.setHtml(html) or page.toPlainText() for page, html in pages]


def tile(widget, text):
    return next(each for each in widget.tiles if each.text == text)


def drop(widget, mime, target):
    """Whether the widget took it."""
    QApplication.processEvents()
    at = QPointF(target.mapTo(widget, target.rect().center()))
    rest = (Qt.DropAction.MoveAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
    entering = QDragEnterEvent(at, *rest)
    QApplication.sendEvent(widget, entering)
    if entering.isAccepted():
        QApplication.sendEvent(widget, QDragMoveEvent(at, *rest))
        assert target.property("lit")
        QApplication.sendEvent(widget, QDropEvent(at, *rest))
        assert not target.property("lit")
    return entering.isAccepted()


@pytest.mark.parametrize(("question", "answer"), ANSWERED)
def test_it_starts_blank_and_gives_back_what_it_is_restored_to(show, question, answer):
    widget = show(question)
    assert widget.answer() is None
    assert all(stop.accessibleName() for stop in widget.stops)
    widget.restore(answer)
    assert widget.answer() == question.read(widget.answer()) == answer


def test_an_option_is_picked_by_its_row_or_by_arrows(qtbot, show, press):
    widget = show(CHOICE)
    assert [button.text() for button in widget.stops] == ["(a)", "(b)", "(c)"]
    with qtbot.waitSignal(widget.changed):
        qtbot.mouseClick(widget.findChildren(Rich)[1], LEFT)
    assert widget.answer() == "tea"
    press(Key.Key_Up)
    assert widget.answer() == "`a & b`"


def test_options_keep_their_code_and_html_stays_text(show):
    tag = "<img src=x><b>big</b>"
    assert texts(show(Choice("?", (*CHOICE.options, tag)))) == ["a & b", "tea", "if x:\n    y", tag]


def test_a_long_option_wraps(show):
    widget = show(Choice("?", ("word " * 80, "tea")))
    long, short = widget.findChildren(Rich)
    assert widget.width() == 600 and long.height() > 2 * short.fontMetrics().height()


def test_ticks_go_on_and_off(qtbot, show, press):
    widget = show(SEVERAL)
    press(Key.Key_Space, Key.Key_Down, Key.Key_Space, Key.Key_Tab, Key.Key_Space)
    qtbot.mouseClick(widget.findChildren(Rich)[1], LEFT)
    assert widget.answer() == ["one", "three"]


def test_true_and_false_are_booleans(show, press):
    widget = show(TrueFalse("It is."))
    press(Key.Key_Space)
    assert widget.answer() is True
    press(Key.Key_Down)
    assert widget.answer() is False


def test_output_takes_several_lines_in_a_fixed_font(qtbot, show, press):
    widget = show(OUTPUT)
    with qtbot.assertNotEmitted(widget.submitted):
        press("1", Key.Key_Return, "2")
    assert widget.answer() == "1\n2" and QFontInfo(widget.box.font()).fixedPitch()


@pytest.mark.parametrize("question", [ShortAnswer("Name it."), Numeric("How many?")])
def test_enter_sends_a_one_line_answer(qtbot, show, press, question):
    widget = show(question)
    with qtbot.waitSignal(widget.submitted):
        press("7", Key.Key_Return)
    assert widget.answer() == "7"


def test_gaps_are_typed_or_chosen(show, press):
    widget = show(GAPS)
    press(*"for", Key.Key_Return)
    assert widget.answer() == ["for", ""]
    press(Key.Key_Down)
    assert widget.answer() == ["for", "`break`"]


def test_lines_are_ordered_by_keyboard_and_keep_their_indentation(show, press):
    widget = show(LINES)
    press(Key.Key_Up, modifier=SHIFT)
    assert widget.answer() is None
    press(Key.Key_Down, Key.Key_Down, Key.Key_Down, modifier=SHIFT)
    assert widget.answer() == ["n = 1", "if n:", "    print(n)"]
    press(Key.Key_Up)
    assert tile(widget, "if n:").hasFocus()
    assert "    print(n)" in texts(widget)


def test_lines_are_ordered_by_dropping(show):
    widget = show(LINES)
    assert drop(widget, tile(widget, "if n:").mime(), widget.tiles[0])
    assert drop(widget, tile(widget, "n = 1").mime(), widget.tiles[0])
    assert widget.answer() == ["n = 1", "if n:", "    print(n)"]
    assert sorted(widget.tiles, key=lambda each: each.y()) == widget.tiles


def test_two_entries_can_be_sent_as_dealt_since_that_may_be_right(show):
    assert show(Ordering("?", ("a", "b"))).answer() == ["a", "b"]


def test_only_a_widgets_own_tiles_can_be_dropped_on_it(show):
    other, widget, text = show(LINES), show(LINES), QMimeData()
    text.setText("if n:")
    assert not drop(widget, text, widget.tiles[0])
    assert not drop(widget, other.tiles[2].mime(), widget.tiles[0])


def test_partners_are_dropped_swapped_and_taken_out(show):
    widget = show(PAIRS)
    pool, first, second = widget.boxes
    drop(widget, tile(widget, "str").mime(), first)
    drop(widget, tile(widget, "int").mime(), second)
    drop(widget, tile(widget, "int").mime(), first)
    assert widget.answer() == {"`1`": "int", "`'a'`": "str"}
    drop(widget, tile(widget, "list").mime(), second)
    drop(widget, tile(widget, "int").mime(), pool)
    assert widget.answer() == {"`'a'`": "list"}
    assert [each.parent() for each in widget.tiles] == [pool, second, pool]


def test_partners_are_placed_by_keyboard(show, press):
    widget = show(PAIRS)
    press("9", "1", Key.Key_Right)  # The arrow passes over the box that is full.
    assert widget.answer() == {"`1`": "str", "`'a'`": "list"}
    press(Key.Key_Delete)
    assert widget.answer() == {"`1`": "str"} and tile(widget, "list").hasFocus()


def test_a_group_holds_several(show, press):
    widget = show(GROUPS)
    press("1", "2")
    drop(widget, tile(widget, "dict").mime(), widget.boxes[1])
    assert widget.answer() == {"list": "mutable", "str": "immutable", "dict": "mutable"}
    press(Key.Key_Up, Key.Key_Right)
    assert widget.answer()["list"] == "immutable"
