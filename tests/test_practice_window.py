"""Practice, progress and signing out, in the real window and with no models."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QTextEdit,
)

from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui.learner import idle
from eduguard_desktop.values import Confidence, Mode, Origin, Outcome, Reply, Said, Source
from tests import driving
from tests.driving import LONG, ask
from tests.signing_in import sign_in, sign_up

NOTES = "# Loops\n\nA while loop repeats its body for as long as its condition is true.\n"
BANK = """\
$CATEGORY: Loops

::it-is-break::Which keyword leaves a loop at once?{=break ~continue ~pass ~import}

::sum::What is 20 + 22 in <b>Python</b>?{#42}

$CATEGORY: Writing

::essay::Why are loops useful?{}

::exam::How many legs has a spider?{#8}
"""
COURSE = {"loops.md": NOTES, "bank.gift": BANK, "course.toml": '[items.exam]\nrelease = "never"'}


class Learner:
    """Does what a learner can do, and sees what they can see."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.study, self.talk = window.study, window.conversation
        self.page = window.study.practice

    def keys(self, *sequences):
        for keys in sequences:
            self.qtbot.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))

    def type(self, text):
        self.qtbot.keyClicks(self.window.focusWidget(), text)

    def pick(self, option):
        stops = self.page.sheet.widget.stops
        button = next(stop for stop in stops if stop.accessibleName().endswith(option))
        self.qtbot.mouseClick(button.parent(), Qt.MouseButton.LeftButton)

    def check(self):
        self.qtbot.mouseClick(self.page.check, Qt.MouseButton.LeftButton)
        return self.page.verdict.text()

    def help(self, mode):
        self.page.help.buttons[mode].click()
        return self.latest_turn()

    def reveal(self, choice="Show the answer"):
        self.keys("Alt+V")
        box = self.dialogs()[-1]
        assert isinstance(box, QMessageBox) and "record" in box.informativeText()
        next(button for button in box.buttons() if button.text() == choice).click()
        self.come_back()
        return self.latest_turn()

    def come_back(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def latest_turn(self):
        self.qtbot.waitUntil(lambda: not self.talk.busy, timeout=LONG)
        return self.talk.transcript.toPlainText().rpartition(" · Loops")[2]

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def history(self):
        return self.window.tutor.practice.history(self.page.entry.item)

    def table(self):
        self.keys("Ctrl+4")
        table = self.study.progress.table
        rows = map(table.topLevelItem, range(table.topLevelItemCount()))
        return {row.text(0): [row.text(column) for column in range(1, 6)] for row in rows}

    def everything(self):
        """All the text in the window, shown or hidden, after undoing whatever can be undone."""
        texts = [label.text() for label in self.window.findChildren(QLabel)]
        for box in self.window.findChildren(QLineEdit):
            box.undo()
            texts.append(box.text())
        for box in (
            *self.window.findChildren(QPlainTextEdit),
            *self.window.findChildren(QTextEdit),
        ):
            box.undo()
            texts.append(box.toPlainText())
        for chooser in self.window.workspace.findChildren(QComboBox):
            texts += map(chooser.itemText, range(chooser.count()))
        return "\n".join(texts)


@pytest.fixture
def me(qtbot, qapp, folder_of):
    learner = Learner(qtbot, driving.launch(qtbot, qapp, folder_of(COURSE)))
    learner.keys("Ctrl+2")
    return learner


@pytest.fixture
def walk_away(me, monkeypatch):
    def pass_time(seconds):
        later = tuple(now + seconds for now in idle.clocks())
        with monkeypatch.context() as patch:
            patch.setattr(idle, "clocks", lambda: later)
            me.window.idle.check()

    return pass_time


def test_from_a_wrong_attempt_through_every_kind_of_help(me):
    me.talk.consent_card.agree.click()
    assert "break" not in me.help(Mode.REVEAL) + me.help(Mode.EXPLAIN) and not me.dialogs()
    assert "keyword" in me.help(Mode.REFORMULATE)
    me.pick("continue")
    assert "wrong" in me.check()
    assert "break" not in me.help(Mode.HINT) and me.history().hints == 1
    assert "Hint: Question 1 · Loops" in me.talk.transcript.toPlainText()
    me.reveal("Keep trying")
    assert not me.history().revealed
    assert "break" in me.reveal() and me.history().revealed
    assert "answer shown" in me.page.sheet.state.text()
    assert "break" in me.help(Mode.EXPLAIN)
    me.pick("break")
    assert me.check().endswith("right. This try came after the answer was shown.")
    assert "answer shown" in me.page.picker.questions.currentText()
    assert me.table()["Loops"] == ["1 of 2", "0", "0", "1", "1"]
    assert "it-is-break" not in me.everything()


def test_marking_needs_no_consent_and_help_says_that_it_does(me):
    assert "Give an answer first" in me.check() and not me.history().attempts
    me.pick("break")
    assert "right" in me.check() and "right first time" in me.page.sheet.state.text()
    for mode in me.page.help.buttons:
        assert "The AI tutor is off" in me.help(mode) and not me.dialogs()


def test_marking_does_not_wait_for_the_tutor(me):
    me.talk.consent_card.agree.click()
    me.page.help.buttons[Mode.HINT].click()
    me.pick("break")
    assert "right" in me.check() and me.talk.busy


def test_a_withheld_question_is_saved_unmarked_and_never_offers_its_answer(me):
    me.talk.consent_card.agree.click()
    me.keys("Alt+N", "Alt+N", "Alt+N")
    me.type("8")
    assert "saved" in me.check() and not me.page.picker.next.isEnabled()
    me.help(Mode.REVEAL)
    assert not me.dialogs() and not me.history().revealed


def test_drafts_and_last_attempts_come_back(me):
    me.keys("Alt+N")
    me.type("forty")
    me.keys("Return")
    assert "only a number" in me.page.verdict.text()
    me.keys("Alt+P")
    me.pick("pass")
    me.keys("Ctrl+Return", "Alt+N")
    assert (me.page.sheet.widget.answer(), me.page.verdict.text()) == ("forty", "")
    me.keys("Alt+P")
    assert me.page.sheet.widget.answer() == "pass" and "was wrong" in me.page.verdict.text()
    me.pick("import")
    assert not me.page.verdict.text()


def test_an_attempt_that_no_longer_fits_its_question_is_not_restored(me):
    me.pick("pass")
    me.check()
    assert not me.page.sheet.restore_attempt("an option that was taken out")


def test_tab_goes_from_the_answer_to_confidence_then_check_and_then_help(me):
    me.keys("Alt+N", "Tab")
    assert me.page.confidence.buttons[Confidence.GUESSING].hasFocus()
    me.keys("Tab", "Tab", "Tab")
    assert me.page.check.hasFocus()
    me.keys("Tab")
    assert me.page.help.buttons[Mode.REFORMULATE].hasFocus()


def test_questions_are_chosen_by_topic_and_from_the_list(me):
    me.qtbot.keyClick(me.page.picker.topics, Qt.Key.Key_Down)
    assert me.page.sheet.title.text() == "Question 3 · Writing"
    me.qtbot.keyClick(me.page.picker.questions, Qt.Key.Key_Down)
    assert me.page.entry.number == 4
    assert me.page.picker.questions.currentText().startswith("4. ○ not tried")


def test_progress_counts_and_opens_a_question(me):
    me.pick("break")
    me.keys("Ctrl+Return", "Alt+N", "4", "Return", "2", "Return", "Alt+N")
    assert me.table() == {
        "Whole course": ["2 of 4", "1", "1", "0", "0"],
        "Loops": ["2 of 2", "1", "1", "0", "0"],
        "Writing": ["0 of 2", "0", "0", "0", "0"],
    }
    me.keys("Home", "Down", "Return", "Down", "Down", "Return")
    assert me.study.on_screen.number == 2 and me.page.sheet.widget.answer() == "42"


def test_confidence_is_optional_asked_afresh_and_set_against_the_marks(me):
    me.pick("pass")
    me.keys("Alt+1", "Alt+3", "Ctrl+Return")
    assert me.page.confidence.chosen is None
    me.pick("import")
    me.keys("Alt+2", "Alt+2", "Ctrl+Return")
    me.pick("break")
    me.keys("Alt+1", "Ctrl+Return", "Alt+2")
    ratings = [attempt.confidence for attempt in me.history().attempts]
    assert ratings == [Confidence.CERTAIN, None, Confidence.GUESSING]
    me.keys("Alt+N")
    assert me.page.confidence.chosen is None
    me.keys("Ctrl+4")
    shown = [label.text() for label in me.study.progress.calibration.counts.values()]
    assert shown == ["Guessing: 1 of 1 right", "Fairly sure: –", "Certain: 0 of 1 right"]


def test_a_free_question_may_be_about_the_item_last_looked_at(me, monkeypatch):
    me.talk.consent_card.agree.click()
    real, seen = me.window.tutor.ask, []

    def noting(text, on_screen):
        seen.append(on_screen)
        return real(text, on_screen=on_screen)

    monkeypatch.setattr(me.window.tutor, "ask", noting)
    ask(me.qtbot, me.window, "which one is it")
    me.keys("Alt+N", "Ctrl+1")
    ask(me.qtbot, me.window, "what is a while loop")
    me.window.workspace.use(me.window.tutor, signed_in=True)
    ask(me.qtbot, me.window, "what is a while loop")
    assert seen == ["it-is-break", "sum", None]


def test_a_reply_keeps_its_lines_and_its_source_leads_to_the_notes_and_back(me):
    transcript, source = me.talk.transcript, Source("loops.md", "Loops", "", 1)
    parts = Said("One\n<i>two</i>", Origin.TEACHER), Said("", Origin.TEACHER, "x = 1", opens=True)
    transcript.add_request("Hint", "Question 1")
    for part in parts:
        transcript.add(part)
    transcript.finish(Reply(Outcome.ANSWERED, parts, sources=(source,)))
    assert (
        "One\n<i>two</i>\nx = 1\nIt uses your teacher's words."
        in transcript.toPlainText().replace("\n\n", "\n")
    )
    me.pick("pass")
    transcript.anchorClicked.emit(QUrl("#0"))
    assert me.study.reader.isVisible() and me.study.back.isVisible()
    me.keys("Alt+Left")
    assert me.study.on_screen and me.page.sheet.widget.answer() == "pass"


def test_a_course_with_no_items_says_so_and_keeps_the_learner(me, tmp_path):
    me.talk.consent_card.agree.click()
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain" / "notes.md").write_text(NOTES)
    old = me.window.tutor
    me.window.open_course(tmp_path / "plain")
    me.qtbot.waitUntil(lambda: me.window.tutor is not old, timeout=LONG)
    me.keys("Ctrl+2", "Alt+H")
    assert me.page.empty.isVisible() and not me.page.check.isVisible() and not me.talk.busy
    assert not me.table() and "no practice" in me.study.progress.summary.text()
    assert me.window.tutor.practice.learner is me.window.learner and me.window.tutor.consented


def test_signing_out_leaves_nothing_and_the_work_is_there_on_return(me):
    rafi = me.window.learner
    assert "Rafi" in me.window.name_tag.label.text()
    me.talk.consent_card.agree.click()
    me.pick("break")
    me.keys("Ctrl+Return", "Alt+N")
    me.type("zebra")
    me.keys("Ctrl+A", "Ctrl+C", "Ctrl+F")
    me.type("zebra")
    me.table()
    ask(me.qtbot, me.window, "what is a zebra", wait=False)
    me.keys("Ctrl+Shift+Q")
    assert me.window.sign_in.isVisible() and not me.window.tutor.consented
    with pytest.raises(Cancelled):
        rafi.log()
    me.latest_turn()
    left = me.everything() + QApplication.clipboard().text()
    assert not any(word in left for word in ("zebra", "Rafi", "right first time"))

    sign_up(me.qtbot, me.window.sign_in, "মিতু")
    assert me.talk.consent_card.isVisible() and me.table()["Whole course"][0] == "0 of 4"
    me.keys("Ctrl+2", "Alt+N")
    assert me.page.sheet.widget.answer() is None
    me.keys("Ctrl+Shift+Q")

    sign_in(me.qtbot, me.window.sign_in)
    assert not me.talk.consent_card.isVisible() and me.window.menus.switch.isChecked()
    assert me.page.entry.number == 2 and me.table()["Loops"][:2] == ["1 of 2", "1"]


def test_the_tutor_is_warmed_again_after_a_sign_out_in_the_middle_of_a_turn(me):
    me.talk.consent_card.agree.click()
    me.page.help.buttons[Mode.HINT].click()
    me.window.sign_out("")
    me.qtbot.waitUntil(lambda: not me.talk.busy and "not running" in me.talk.status.text())
    assert "Hint" not in me.talk.transcript.toPlainText()


def test_no_shortcut_reaches_anything_while_signed_out(me):
    me.window.sign_out("")
    me.keys("Ctrl+2", "Ctrl+3", "Ctrl+F", "Ctrl+L", "Ctrl+O", "Alt+T", "Alt+C", "Alt+E")
    assert me.window.sign_in.isAncestorOf(me.window.focusWidget())
    assert (
        me.study.currentIndex() == 0 and not me.dialogs() and not QApplication.activePopupWidget()
    )
    *menus, _languages = me.window.menus.actions()
    assert not any(action.isEnabled() for menu in menus for action in menu.menu().actions())


@pytest.mark.parametrize("menu", ["show_log", "change_password"])
def test_idling_warns_then_signs_out_and_closes_dialogs(me, walk_away, menu):
    limit = idle.account.idle_minutes() * 60
    getattr(me.window.menus, menu).emit()
    walk_away(limit - 45)
    assert me.window.idle_warning.isVisible() and me.dialogs()
    walk_away(limit)
    assert me.window.learner is None and not me.dialogs() and me.window.idle_warning.isHidden()
    assert "signed out" in me.window.sign_in.form.message.text()


def test_idling_keeps_an_essay_as_a_draft_and_confirms_no_reveal(me, walk_away):
    me.talk.consent_card.agree.click()
    me.keys("Alt+N", "Alt+N")
    me.type("They save typing")
    me.keys("Alt+P", "7", "Return", "Alt+V")
    assert me.dialogs()
    walk_away(10**6)
    assert not me.dialogs() and not me.talk.busy
    sign_in(me.qtbot, me.window.sign_in)
    me.come_back()
    me.keys("Ctrl+2", "Alt+N")
    assert not me.history().revealed
    me.keys("Alt+N")
    assert me.page.sheet.widget.answer() == "They save typing" and not me.history().attempts
