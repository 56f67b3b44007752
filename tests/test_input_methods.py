"""Typing through an input method, with the events that ibus-avro sends."""

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from eduguard_desktop.ui import composing
from tests import driving, looking
from tests.test_bangla_window import open_question
from tests.test_practice_window import Learner


def send(pre_edit="", commit=""):
    event = QInputMethodEvent(pre_edit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def compose(word):
    for length in range(len(word)):
        send(word[: length + 1])


@pytest.fixture
def me(qtbot, qapp, folder_of):
    learner = Learner(qtbot, driving.launch(qtbot, qapp, folder_of(looking.COURSE)))
    learner.talk.consent_card.agree.click()
    return learner


@pytest.fixture(params=["commit, key", "key, commit", "clear, commit, key", "commit, clear, key"])
def enter_word(request, me):
    """Composes a word, and presses Enter once."""

    def enter(word):
        steps = {
            "commit": lambda: send(commit=word),
            "clear": send,
            "key": lambda: me.keys("Return"),
        }
        compose(word)
        for step in request.param.split(", "):
            steps[step]()

    return enter


def test_the_enter_that_commits_a_word_does_nothing_else(me, enter_word):
    enter_word("লুপ")
    assert me.talk.box.toPlainText() == "লুপ" and not me.talk.busy
    me.keys("Return")
    assert "You: লুপ" in me.talk.transcript.toPlainText()

    for name, word in (("short", "লুপ"), ("number", "৩")):
        open_question(me, name)
        enter_word(word)
        assert me.page.sheet.answer() == word and not me.history().attempts
        me.keys("Return")
        assert len(me.history().attempts) == 1

    me.study.write_code()
    editor = me.study.code.bench.editor
    editor.load("if x:  # ", "python")
    enter_word("শর্ত")
    me.keys("Return")
    assert editor.toPlainText() == "if x:  # শর্ত\n    "

    me.window.sign_out("")
    page = me.window.sign_in
    enter_word("মিতু")
    assert page.names.currentText() == "মিতু" and page.names.hasFocus()
    me.keys("Return")
    assert page.password.hasFocus()


def test_enter_sends_a_word_that_a_space_or_a_click_committed(me, monkeypatch):
    compose("লুপ")
    send(commit="লুপ")
    me.keys("Space", "Return")
    assert not me.talk.box.toPlainText()
    me.qtbot.waitUntil(lambda: not me.talk.busy, timeout=driving.LONG)
    monkeypatch.setattr(composing, "GRACE_S", 0)
    compose("কী")
    send(commit="কী")
    me.keys("Return")
    assert "You: কী" in me.talk.transcript.toPlainText()


def test_ask_includes_the_word_being_composed_once(me):
    send(commit="লুপ ")
    compose("কী")
    me.talk.send.click()
    assert "You: লুপ কী\n" in me.talk.transcript.toPlainText() + "\n"
    assert (
        not me.talk.box.toPlainText() + me.talk.box.textCursor().block().layout().preeditAreaText()
    )


@pytest.mark.parametrize("by_mouse", [True, False])
def test_check_includes_the_word_being_composed_once(me, by_mouse):
    open_question(me, "short")
    compose("লুপ")
    me.check() if by_mouse else me.keys("Ctrl+Return")
    assert [attempt.answer for attempt in me.history().attempts] == ["লুপ"]


def test_a_word_that_qt_drops_as_the_focus_moves_is_kept_once(me):
    compose("কী")
    send()
    me.talk.transcript.setFocus()
    me.talk.box.setFocus()
    send(commit="কী")
    assert me.talk.box.toPlainText() == "কী"


def test_a_word_that_was_deleted_stays_deleted(me):
    compose("ক")
    send()
    QApplication.processEvents()
    me.talk.transcript.setFocus()
    assert not me.talk.box.toPlainText()


def test_a_word_being_composed_does_not_outlast_a_sign_out(me):
    compose("গোপন")
    me.window.sign_out("")
    box = me.talk.box
    assert not box.toPlainText() + box.textCursor().block().layout().preeditAreaText()
