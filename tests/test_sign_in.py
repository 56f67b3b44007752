"""The sign-in page, the idle watch and the account's dialogs, as a learner uses them."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox
from signing_in import PASSWORD, PATIENCE, at_the_form, sign_in, sign_up
from test_records import turn

from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.store import settings
from eduguard_desktop.ui.learner import idle
from eduguard_desktop.ui.learner.log_view import LogView
from eduguard_desktop.ui.learner.password_change import PasswordChange
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.work import Lane


def activate(qtbot, widget):
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()


@pytest.fixture
def start(qtbot, qapp):
    lane, pages = Lane(qapp), []

    def started():
        pages.append(page := SignIn(lane))
        qtbot.addWidget(page)
        page.start()
        qtbot.waitUntil(lambda: page.form is not page.opening, timeout=PATIENCE)
        activate(qtbot, page)
        return page

    yield started
    lane.close()
    lane.wait()
    for page in pages:
        page.release()


def enter(qtbot, form, *texts):
    """Type each text and Enter wherever the focus is, then wait for the form's work."""
    for text in texts:
        qtbot.keyClicks(QApplication.focusWidget(), text)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    qtbot.waitUntil(form.isEnabled, timeout=PATIENCE)


def test_a_learner_joins_and_returns_by_keyboard_alone(qtbot, start):
    page, admitted = start(), []
    page.signed_in.connect(admitted.append)
    assert "Nobody can recover" in page.form.text.text()
    enter(qtbot, page.form, "Rafi", PASSWORD, PASSWORD)
    page.reset("You are signed out.")
    assert page.form.message.text() == "You are signed out."
    assert not any(box.text() or box.isUndoAvailable() for box in page.findChildren(QLineEdit))
    enter(qtbot, page.form, "rafi", "a wrong one")
    assert "password is wrong" in page.form.message.text()
    enter(qtbot, page.form, PASSWORD)
    assert [learner.name for learner in admitted] == ["Rafi", "Rafi"]
    for learner in admitted:
        learner.close()


def test_names_are_offered_and_a_longer_one_does_not_take_over(qtbot, start):
    page = start()
    for name in ("রাফি", "Alia"):
        sign_up(qtbot, page, name).close()
    page.release()
    page = start()
    assert [page.names.itemText(row) for row in range(page.names.count())] == ["Alia", "রাফি"]
    qtbot.keyClicks(page.names, "Ali")
    assert page.names.currentText() == "Ali"
    page.names.completer().popup().hide()


def test_tab_goes_down_the_form(qtbot, start):
    page, tops = start(), []
    for _ in range(6):
        tops.append(QApplication.focusWidget().geometry().center().y())
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert tops == sorted(tops) and page.new_name.hasFocus()


def test_a_taken_name_keeps_the_passwords_and_takes_the_focus(qtbot, start):
    page = start()
    sign_up(qtbot, page).close()
    page.form.buttons[1].click()
    enter(qtbot, page.form, "RAFI", PASSWORD, PASSWORD)
    assert "taken" in page.form.message.text()
    assert page.new_name.hasFocus() and page.new_again.text() == PASSWORD


def test_a_second_copy_is_told_and_can_start_once_the_first_ends(qtbot, start):
    first, second = start(), start()
    assert "already open" in second.form.message.text()
    first.release()
    enter(qtbot, second.form, "")
    at_the_form(qtbot, second)


def test_with_no_keyring_a_passphrase_is_set_once_and_then_asked(qtbot, start, keyring):
    keyring.present = False
    page = start()
    assert "no working keyring" in page.form.text.text()
    enter(qtbot, page.form, "lab passphrase", "lab passphrase")
    sign_up(qtbot, page).close()
    page.release()
    page = start()
    enter(qtbot, page.form, PASSWORD)
    assert "not this PC's passphrase" in page.form.message.text()
    enter(qtbot, page.form, "lab passphrase")
    assert page.names.itemText(0) == "Rafi"


def test_a_forgotten_passphrase_loses_no_records(qtbot, start, keyring):
    keyring.present = False
    page = start()
    enter(qtbot, page.form, "lab passphrase", "lab passphrase")
    with closing(sign_up(qtbot, page)) as learner:
        learner.set_consent(True)
    page.release()
    page = start()
    page.passphrase.buttons[1].click()
    page.key_lost.buttons[1].click()
    qtbot.waitUntil(lambda: page.form is page.first_passphrase, timeout=PATIENCE)
    enter(qtbot, page.form, "a new passphrase", "a new passphrase")
    assert "not in the list" in page.form.message.text()
    with closing(sign_in(qtbot, page)) as learner:
        assert learner.consent


@pytest.fixture
def watched(qtbot, monkeypatch):
    """A box to type in, what the watch has said, and a way to pass time."""
    times, said, box = [0, 0], [], QLineEdit()
    qtbot.addWidget(box)
    monkeypatch.setattr(idle, "clocks", lambda: tuple(times))
    watch = idle.IdleWatch(box)
    watch.soon.connect(said.append)
    watch.expired.connect(lambda: said.append("expired"))

    def later(steady, wall):
        times[:] = times[0] + steady, times[1] + wall
        return watch

    watch.start()
    yield box, said, later
    watch.stop()


def test_activity_puts_off_the_sign_out(qtbot, watched):
    box, said, later = watched
    later(545, 545).check()
    qtbot.keyClicks(box, "a")
    later(500, 500).check()
    assert said == [True, False]
    later(101, -86_400).check()
    later(1, 1).check()
    assert said == [True, False, "expired"]


def test_the_key_that_wakes_a_laptop_does_not_keep_the_learner_in(qtbot, watched):
    box, said, later = watched
    settings.change(idle_minutes=2)
    later(0, 0).start()
    later(0, 121)
    qtbot.keyClicks(box, "a")
    qtbot.waitUntil(lambda: said == ["expired"])
    assert box.text() == ""


@pytest.fixture
def log(qtbot):
    with closing(throwaway()) as learner:
        for asked in ("লুপ কী?", "<b>bold</b>"):
            learner.add_log(turn(asked))
        view = LogView(learner)
        qtbot.addWidget(view)
        view.open()
        qtbot.waitUntil(view.erase_button.isEnabled)
        yield view, learner
        view.reject()


def test_the_log_is_read_as_it_was_typed_and_exported(qtbot, log, tmp_path):
    view, _ = log
    assert "<b>bold</b>" in view.page.toPlainText()
    qtbot.keyClick(view.table, Qt.Key.Key_Down)
    assert "লুপ কী?" in view.page.toPlainText()
    view.export_button.click()
    view.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "log.csv"))
    qtbot.waitUntil(lambda: "Saved as" in view.status.text())
    assert "লুপ কী?" in (tmp_path / "log.csv").read_text("utf-8")


@pytest.mark.parametrize(("choice", "left"), [("&Keep it", 2), ("&Erase it", 0), (None, 2)])
def test_the_log_is_erased_only_when_confirmed(qtbot, log, choice, left):
    view, learner = log
    view.erase_button.click()
    question = view.findChild(QMessageBox)
    if choice:
        next(button for button in question.buttons() if button.text() == choice).click()
        qtbot.waitUntil(lambda: view.table.model().rowCount() == left)
    view.reject()
    assert not any(box.isVisible() for box in view.findChildren(QMessageBox))
    assert len(learner.log()) == left


def test_a_password_is_changed_by_keyboard(qtbot, desk):
    with closing(desk.sign_up("Rafi", PASSWORD, PASSWORD)) as learner:
        dialog = PasswordChange(learner)
        qtbot.addWidget(dialog)
        activate(qtbot, dialog)
        with qtbot.waitSignal(dialog.accepted, timeout=PATIENCE):
            enter(qtbot, dialog.form, PASSWORD, "jackfruit", "jackfruit")
    desk.sign_in("Rafi", "jackfruit").close()
