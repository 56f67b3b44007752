"""Wires the window to the engine and runs it."""

import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from eduguard_desktop.ui import composing, theme
from eduguard_desktop.ui.learner.window import Window
from eduguard_desktop.ui.qt_texts import QtTexts


def prepare(application: QApplication) -> None:
    application.setApplicationName("EduGuard")
    theme.apply(application)
    composing.watch(application)
    if not application.findChild(QtTexts):
        application.installTranslator(QtTexts(application))


def run(course: Path | None) -> int:
    application = QApplication(sys.argv[:1])
    prepare(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window()
    window.show()
    window.open_course(course)
    window.workspace.runner.warm_up()
    return application.exec()
