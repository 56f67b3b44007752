"""The real window, driven as a learner drives it."""

from functools import partial

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QFileDialog

from tests import driving
from tests.driving import LONG, ask
from tests.signing_in import sign_up


@pytest.fixture
def launch(qtbot, qapp):
    return partial(driving.launch, qtbot, qapp)


def test_a_question_gets_a_checked_answer_whose_source_opens(qtbot, launch, real_models):
    window = launch()
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)  # The consent button has the focus.
    assert window.conversation.box.hasFocus()
    shown = ask(qtbot, window, "what is a slice")
    assert window.tutor.model_process is not None and "not running" not in shown
    # A model this small often fails the check, and then the notes' own words take its place.
    assert "AI model and checked" in shown or "Italics are from the notes" in shown
    assert "slice" in shown.partition("what is a slice")[2]
    assert "Your turn" in shown
    window.conversation.transcript.anchorClicked.emit(QUrl("#0"))
    (marked,) = window.study.reader.page.extraSelections()
    assert "slice" in marked.cursor.selectedText()


def test_stop_ends_a_turn_and_the_next_one_works(qtbot, launch, real_models):
    window = launch()
    talk = window.conversation
    talk.consent_card.agree.click()
    ask(qtbot, window, "what is a slice", wait=False)
    qtbot.keyClick(talk.box, Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: not talk.busy)
    assert talk.transcript.toPlainText().strip().endswith("Stopped.")
    assert "Sources:" in ask(qtbot, window, "what is a dictionary")


def test_consent_comes_before_the_first_question(qtbot, launch):
    window = launch()
    talk = window.conversation
    assert "slice" not in ask(qtbot, window, "what is a slice")
    assert (talk.box.toPlainText(), talk.consent_card.agree.hasFocus()) == ("what is a slice", True)
    talk.consent_card.decline.click()
    assert "The AI tutor is off" in ask(qtbot, window, "")
    window.menus.switch.trigger()
    assert "A slice is a part of a sequence" in ask(qtbot, window, "")


def test_a_new_learner_sees_nothing_of_the_last_and_is_asked_again(qtbot, launch):
    window = launch()
    talk = window.conversation
    talk.consent_card.agree.click()
    ask(qtbot, window, "what is a slice", wait=False)
    window.study.reader.query.setText("slice")
    window.menus.sign_out.emit()
    sign_up(qtbot, window.sign_in, "Mitu")
    qtbot.waitUntil(lambda: not talk.busy, timeout=LONG)
    talk.box.undo()
    window.study.reader.query.undo()
    assert "slice" not in talk.transcript.toPlainText() + talk.box.toPlainText()
    assert not window.study.reader.query.text()
    assert talk.consent_card.isVisible() and not window.tutor.consented


def test_first_start_offers_the_download_with_its_size(qtbot, launch):
    panel = launch().models
    qtbot.waitUntil(panel.download.isVisible)
    assert " MB" in panel.text.text()


def test_importing_models_in_the_window_turns_the_tutor_on(qtbot, launch, model_cache):
    from eduguard_desktop.engine.inference import plan

    plan.use("test", None)
    window = launch()
    qtbot.waitUntil(window.models.copy.isVisible)
    window.models.import_from(model_cache)
    qtbot.waitUntil(lambda: window.tutor.model_process is not None, timeout=LONG)
    assert not window.models.isVisible()


def test_search_works_by_keyboard_without_consent(qtbot, launch):
    window = launch()
    qtbot.keyClick(window, Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(window.focusWidget(), "KeyError")
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert "KeyError" in window.study.reader.page.extraSelections()[0].cursor.selectedText()


def test_html_stays_text(qtbot, launch, folder_of):
    tag = '<img src="x.png"><h1>big</h1>'
    window = launch(folder_of({"a.md": f"Code: `{tag}`", "course.toml": "title = '<b>T</b>'"}))
    window.conversation.consent_card.agree.click()
    assert tag in ask(qtbot, window, tag)
    assert tag in window.study.reader.page.toPlainText()
    assert window.study.reader.title.textFormat() == Qt.TextFormat.PlainText


def test_a_huge_question_is_refused_and_not_lost(qtbot, launch):
    window = launch()
    window.conversation.consent_card.agree.click()
    window.conversation.box.setPlainText("list " * 2000)
    assert "too long" in ask(qtbot, window, "")
    assert window.conversation.box.toPlainText() == "list " * 2000


def test_an_empty_folder_leaves_the_open_course_in_place(qtbot, launch, folder_of):
    window = launch()
    window.open_course(folder_of({}))
    qtbot.waitUntil(window.notice.isVisible)
    assert "has no notes" in window.notice.label.text()
    assert window.study.reader.title.text() == "Python Basics"


def test_a_folder_of_notes_is_opened_from_the_menu(qtbot, launch, folder_of):
    window, folder = launch(), folder_of({"a.md": "Hello.", "course.toml": "title = 'Mine'"})
    window.menus.open_folder.emit()
    chooser = window.findChild(QFileDialog)
    chooser.setDirectory(str(folder))
    chooser.accept()
    qtbot.waitUntil(lambda: window.study.reader.title.text() == "Mine", timeout=LONG)
