"""Starts the real window and talks to it, for the tests that drive it."""

from PySide6.QtCore import Qt

from eduguard_desktop import app
from eduguard_desktop.ui.learner.window import Window
from tests.signing_in import sign_up

LONG = 120_000


def launch(qtbot, qapp, folder=None):
    """The window, with a new learner signed in."""
    app.prepare(qapp)
    window = Window()
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    window.open_course(folder)
    qtbot.waitUntil(lambda: window.tutor is not None, timeout=LONG)
    sign_up(qtbot, window.sign_in)
    return window


def ask(qtbot, window, text, wait=True):
    talk = window.conversation
    qtbot.keyClicks(talk.box, text)
    qtbot.keyClick(talk.box, Qt.Key.Key_Return)
    if wait:
        qtbot.waitUntil(lambda: not talk.busy, timeout=LONG)
    return talk.transcript.toPlainText()
