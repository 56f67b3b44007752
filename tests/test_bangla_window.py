"""The window in Bangla, and the change from one language to the other."""

from functools import partial
from threading import Event

import pytest
import regex
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QFont, QRawFont, QTextLayout
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QToolButton

from eduguard_desktop import app, paths, translation
from eduguard_desktop.store import settings
from eduguard_desktop.ui import fonts, live, theme
from eduguard_desktop.ui.learner.language_switch import KEYS, NAMES
from eduguard_desktop.ui.learner.window import Window
from eduguard_desktop.ui.widgets import Label
from eduguard_desktop.values import Confidence, Language, Origin, Outcome, Reply, Said, Source
from tests import driving, looking
from tests.driving import LONG
from tests.signing_in import sign_in, sign_up
from tests.test_practice_window import Learner

ENGLISH, BANGLA = Language.ENGLISH, Language.BANGLA
KEPT_IN_LATIN = regex.compile(
    r"\b(?:EduGuard|English|Language|Python|MB|GB|key|csv|twice|print|int|input)\b"
    r"|\b(?:Ctrl|Shift|Alt|Enter|Esc|Tab|Delete|Left)\b|\w+Error"
)


def choose(window, language):
    """By the button that is on show."""
    buttons = window.findChildren(QToolButton)
    [shown] = [each for each in buttons if each.text() == NAMES[language] and each.isVisible()]
    shown.click()


@pytest.fixture
def me(qtbot, qapp, folder_of):
    return Learner(qtbot, driving.launch(qtbot, qapp, folder_of(looking.COURSE)))


def open_question(me, name):
    me.study.practise()
    me.page.open(next(entry for entry in me.study._outline.entries if entry.item.name == name))
    me.page.focus_answer()


def english_in(text):
    return regex.search(r"[A-Za-z]{2}", KEPT_IN_LATIN.sub("", text.replace("&", "")))


def bangla_in(text):
    return regex.search(r"\p{Bengali}", regex.sub("বাংলা|ভাষা|রূপকথা চৌধুরী|^লুপ$", "", text))


@pytest.mark.parametrize(
    ("made_in", "read_in", "is_foreign"),
    [(ENGLISH, BANGLA, english_in), (BANGLA, ENGLISH, bangla_in)],
)
def test_no_screen_keeps_any_of_the_other_language(
    qtbot, qapp, folder_of, made_in, read_in, is_foreign
):
    app.prepare(qapp)
    settings.change(language=made_in)
    qtbot.addWidget(window := Window())
    window.show()
    window.open_course(folder_of(looking.COURSE))
    left, talk = {}, window.conversation
    for screen in looking.tour(qtbot, window):
        live.switch(read_in)
        window.models._lane.run(lambda _: None, done=(idle := []).append)
        qtbot.waitUntil(partial(bool, idle), timeout=LONG)
        qapp.processEvents()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Replies stay as they came, and a program's values are its own.
        replies = [talk.transcript] if talk.transcript._turns else []
        replies += [log.page for log in window.findChildren(QDialog) if hasattr(log, "page")]
        for text in filter(is_foreign, looking.texts(window, replies)):
            left.setdefault(text, screen)
        live.switch(made_in)
    assert not left, "\n".join(f"{screen}: {text!r}" for text, screen in left.items())


def test_a_switch_keeps_the_question_the_conversation_and_the_code(me):
    me.talk.consent_card.agree.click()
    said = driving.ask(me.qtbot, me.window, "what is a loop")
    me.type("and why")
    editor = me.study.code.bench.editor
    editor.rewrite("x = 1")
    choose(me.window, BANGLA)
    assert me.talk.send.text() == "পাঠাও" and me.talk.box.hasFocus()
    assert (me.talk.box.toPlainText(), me.talk.transcript.toPlainText()) == ("and why", said)
    assert editor.toPlainText() == "x = 1" and editor.document().isUndoAvailable()
    me.talk.transcript.choose_latest()
    assert "লুপ" in me.study.reader.page.extraSelections()[0].cursor.selectedText()


def test_a_turn_in_flight_goes_on(me, monkeypatch):
    switched = Event()

    def turn(*_, **__):
        yield Said("First.", Origin.MODEL)
        switched.wait(20)
        yield Said("দ্বিতীয়।", Origin.MODEL)
        yield Reply(Outcome.ANSWERED)

    me.talk.consent_card.agree.click()
    monkeypatch.setattr(me.window.tutor, "ask", turn)
    driving.ask(me.qtbot, me.window, "why", wait=False)
    me.qtbot.waitUntil(lambda: "First." in me.talk.transcript.toPlainText())
    me.keys(KEYS)
    assert me.talk.busy and translation.language() is BANGLA
    switched.set()
    me.qtbot.waitUntil(lambda: not me.talk.busy)
    assert "First. দ্বিতীয়।" in me.talk.transcript.toPlainText()


def test_a_switch_keeps_the_place_in_the_notes(me):
    reader = me.study.reader

    def top():
        return reader.page.cursorForPosition(QPoint(20, 12)).block().text()

    reader.open(Source("2.md", "", "", 42))
    reader.page.scroll_to(39)
    assert top() == "Loop 20"
    choose(me.window, BANGLA)
    assert (reader.chapters.count(), reader.chapters.currentText(), top()) == (2, "লুপ", "লুপ 20")
    assert reader.page.extraSelections()[0].cursor.block().previous().text() == "লুপ 21"
    choose(me.window, ENGLISH)
    assert top() == "Loop 20"


def test_the_first_letter_of_a_passage_keeps_its_vowel_sign(me):
    choose(me.window, BANGLA)
    paragraph = me.study.reader.page.document().lastBlock()
    assert paragraph.text().startswith("ভে") and len(paragraph.textFormats()) == 1


@pytest.mark.parametrize(
    ("name", "english", "bangla"),
    [
        ("choice", "a name", "নাম"),
        ("several", ["strings"], ["স্ট্রিং"]),
        ("truth", False, False),
        ("short", "half a wo", "half a wo"),
        ("gaps", ["typed", "sleep"], ["typed", "ঘুমায়"]),
        ("order", ["run it", "write it", "save it"], ["চালানো", "লেখা", "রাখা"]),
        ("pairs", {"name": "repeats"}, {"নাম": "ঘোরে"}),
        ("task", "print(", "print("),
    ],
)
def test_an_unsent_answer_is_carried_across(me, name, english, bangla):
    open_question(me, name)
    me.page.sheet.widget.restore(english)
    me.page.sheet.widget.changed.emit()
    me.page.confidence.buttons[Confidence.CERTAIN].click()
    me.keys(KEYS)
    assert me.page.sheet.widget.answer() == bangla and me.page.confidence.chosen
    assert me.page.sheet.widget.isAncestorOf(me.window.focusWidget())
    open_question(me, "essay")
    open_question(me, name)
    assert me.page.sheet.widget.answer() == bangla
    me.keys(KEYS)
    assert me.page.sheet.widget.answer() == english


def test_an_answer_given_in_bangla_is_marked_and_shown_in_english(me):
    open_question(me, "choice")
    choose(me.window, BANGLA)
    me.pick("লুপ")
    assert me.check().startswith("✓")
    choose(me.window, ENGLISH)
    assert me.page.verdict.text() == "✓ That's right."
    open_question(me, "choice")
    assert me.page.sheet.widget.answer() == "a loop"


def test_progress_keeps_its_open_topic_and_chosen_row(me):
    me.study.review()
    table = me.study.progress.table
    table.topLevelItem(1).setExpanded(True)
    table.setCurrentItem(table.topLevelItem(1).child(2))
    choose(me.window, BANGLA)
    assert table.topLevelItem(1).isExpanded() and table.currentItem().text(0).startswith("৩. লুপ")


def test_the_shortcut_works_in_a_dialog_and_keeps_what_is_typed(me):
    me.window.menus.change_password.emit()
    [dialog] = me.dialogs()
    me.qtbot.waitUntil(dialog.old.hasFocus)
    dialog.old.setText("mango")
    me.qtbot.keySequence(dialog.old, KEYS)
    assert (dialog.windowTitle(), dialog.old.text()) == ("তোমার পাসওয়ার্ড বদলাও", "mango")


def test_each_learner_has_their_own_language_and_the_pc_has_its_own(me):
    window, qtbot = me.window, me.qtbot
    choose(window, BANGLA)
    window.sign_out("")
    assert translation.language() is settings.load().language is ENGLISH
    assert sign_in(qtbot, window.sign_in).language is translation.language() is BANGLA
    choose(window, ENGLISH)
    window.sign_out("")
    me.keys(KEYS)
    assert sign_up(qtbot, window.sign_in, "Mitu").language is settings.load().language is BANGLA
    window.sign_out("")
    sign_in(qtbot, window.sign_in)
    assert translation.language() is ENGLISH
    window.sign_out("")
    assert window.sign_in.form.buttons[0].text() == "সাইন ইন (&S)"


def test_a_choice_that_cannot_be_saved_still_holds_and_says_so(me, home):
    me.window.sign_out("")
    (home / "settings.json").write_text("{")
    choose(me.window, BANGLA)
    assert "সেভ হয়নি" in me.window.sign_in.form.message.text()


def test_qts_own_buttons_and_menus_change_but_not_its_key_names(qtbot, qapp):
    app.prepare(qapp)
    qtbot.addWidget(box := QDialogButtonBox(QDialogButtonBox.StandardButton.Ok))
    live.switch(BANGLA)
    qtbot.waitUntil(lambda: box.buttons()[0].text() == "ঠিক আছে")
    menu = QLineEdit(box).createStandardContextMenu()
    assert not [action.text() for action in menu.actions() if english_in(action.text())]
    assert qapp.translate("QShortcut", "Delete") == "Delete"


def test_a_plain_text_takes_the_place_of_a_live_one(qtbot):
    qtbot.addWidget(label := Label(live.tr("Notes")))
    label.setText("Notes")
    live.switch(BANGLA)
    assert label.text() == "Notes"


@pytest.mark.parametrize("role", ["prose", "bold", "code"])
def test_the_shipped_font_shapes_a_conjunct(qapp, role):
    app.prepare(qapp)
    font = QFont(theme.fixed_font() if role == "code" else qapp.font())
    font.setBold(role == "bold")
    layout = QTextLayout("ক্ষ", font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    [run] = layout.glyphRuns()
    file = f"NotoSansBengali-{'Bold' if role == 'bold' else 'Regular'}.ttf"
    shipped = QRawFont(str(paths.shipped("i18n", "fonts", file)), 12)
    assert run.rawFont().fontTable("head") == shipped.fontTable("head")
    assert len(run.glyphIndexes()) == 1 and min(fonts.register()) >= 0


def test_a_pcs_own_bangla_font_gives_way(qapp, monkeypatch):
    monkeypatch.setattr(QRawFont, "supportsCharacter", lambda *_: True)
    assert fonts.with_bangla(QFont("DejaVu Sans")).families()[0] == fonts.BANGLA
