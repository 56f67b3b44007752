"""Drives the course studio as a teacher does, for the tests that go through it."""

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from eduguard_desktop.ui.teacher.studio.trial import Trial

LONG = 120_000


def until(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=LONG)


def settled(qtbot, studio):
    """The open course, once every change has been saved and read."""
    until(qtbot, lambda: studio.page and studio.page.session.is_fresh)
    return studio.page


def new_course(qtbot, studio, title):
    studio.courses.title.setText(title)
    studio.courses.start.click()
    return settled(qtbot, studio)


def dialog(parent, kind=QDialog):
    """The one that is open, if any."""
    return next((one for one in parent.findChildren(kind) if one.isVisible()), None)


def answer(qtbot, parent, text):
    until(qtbot, lambda: dialog(parent, QMessageBox))
    next(one for one in dialog(parent, QMessageBox).buttons() if one.text() == text).click()


def choose(parent, path):
    """In the file chooser that is open."""
    chooser = dialog(parent)
    chooser.done(QDialog.DialogCode.Rejected)
    chooser.fileSelected.emit(str(path))


def add_files(qtbot, studio, *paths, if_asked="Replace"):
    """Drops them on the open course."""
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path) for path in paths])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    studio.page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    settled(qtbot, studio)
    if dialog(studio, QMessageBox):
        answer(qtbot, studio, if_asked)
    return settled(qtbot, studio)


def turn_to(studio, name):
    """`name` is files, questions, rules, help or sign."""
    step = getattr(studio.page, name)
    studio.page.buttons[step].click()
    return step


def checked(qtbot, studio):
    step = turn_to(studio, "sign")
    until(qtbot, lambda: studio.page.session.is_fresh and step.is_checked)
    return step


def sign_to(qtbot, studio, folder):
    """Whatever the check has found. Gives the bundle's path."""
    step = checked(qtbot, studio)
    step.signing.to_folder.click()
    choose(step, folder)
    if box := dialog(step, QMessageBox):
        next(one for one in box.buttons() if one is not box.defaultButton()).click()
    until(qtbot, lambda: not step.is_signing)
    assert step.published, step.signing.outcome.text()
    return step.published.file


def prepare_help(qtbot, studio):
    step = turn_to(studio, "help")
    step.start.click()
    until(qtbot, lambda: not (step.is_preparing or step.is_looking))
    return step


def try_it(qtbot, studio):
    step = checked(qtbot, studio)
    step.try_it.click()
    until(qtbot, lambda: dialog(step, Trial))
    return dialog(step, Trial)


def tour(qtbot, studio, sources, stick, title="Loops"):
    """Yields each screen's name while it is on show. `sources` must hold a question."""
    yield "courses-none"
    page = new_course(qtbot, studio, title)
    yield "files-none"
    add_files(qtbot, studio, *sources)
    yield "files"
    page.files.list.pick([next(iter(page.session.overview.banks))])
    yield "files-bank"
    page.files.remove.click()
    yield from _closing(studio, "files-remove")
    step = turn_to(studio, "questions")
    yield "questions"
    step.edit.click()
    yield from _closing(studio, "question-edit")
    step.hints.click()
    yield from _closing(studio, "question-hints")
    step = turn_to(studio, "rules")
    yield "rules"
    step.tabs.setCurrentWidget(step.glossary)
    yield "glossary"
    prepare_help(qtbot, studio).offers.cards[0].correct.click()
    yield "help"
    checked(qtbot, studio)
    yield "check"
    trial = try_it(qtbot, studio)
    yield "trial"
    trial.back.click()
    sign_to(qtbot, studio, stick)
    yield "signed"
    page.back.click()
    until(qtbot, studio.courses.list.keys)
    yield "courses"


def _closing(parent, name):
    yield name
    dialog(parent).done(QDialog.DialogCode.Rejected)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
