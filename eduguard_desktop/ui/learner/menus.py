"""The menu bar. It says what was chosen, and shows who is signed in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from eduguard_desktop.engine.authoring import opening
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.conversation import Conversation
from eduguard_desktop.ui.learner.language_switch import LanguageSwitch
from eduguard_desktop.ui.learner.study import Study
from eduguard_desktop.ui.live import tr


class Menus(QMenuBar):
    open_folder = Signal()
    open_built_in = Signal(object)
    quit = Signal()
    show_log = Signal()
    change_password = Signal()
    sign_out = Signal()

    def __init__(self, study: Study, talk: Conversation, languages: LanguageSwitch) -> None:
        super().__init__(nativeMenuBar=False)
        self._add_course(study)
        self._add_tutor(talk)
        learner = self._add_menu(tr("&Learner"))
        _add(learner, tr("My &log…"), "", self.show_log.emit)
        _add(learner, tr("Change my &password…"), "", self.change_password.emit)
        learner.addSeparator()
        _add(learner, tr("&Sign out"), "Ctrl+Shift+Q", self.sign_out.emit)
        self._private = self.findChildren(QMenu)
        languages.fill(self._add_menu(tr("Lan&guage (ভাষা)")))

    def offer(self, offered: bool) -> None:
        """Without this, no menu shows, and the only shortcut that works is the language's."""
        self.setVisible(offered)
        for menu in self._private:
            for action in menu.actions():
                action.setEnabled(offered)

    def _add_menu(self, title: str) -> QMenu:
        menu = self.addMenu(title)
        live.put(menu, title=title)
        return menu

    def _add_course(self, study: Study) -> None:
        course = self._add_menu(tr("&Course"))
        _add(course, tr("&Read the notes"), "Ctrl+1; Ctrl+R", study.read)
        _add(course, tr("&Practice"), "Ctrl+2", study.practise)
        _add(course, tr("&Code"), "Ctrl+3", study.write_code)
        _add(course, tr("Pro&gress"), "Ctrl+4", study.review)
        _add(course, tr("&Search"), "Ctrl+F", study.search)
        course.addSeparator()
        _add(course, tr("&Open a folder of notes…"), "Ctrl+O", self.open_folder.emit)
        names = tr("Open the built-in P&ython course"), tr("Open the &built-in C course")
        for name, folder in zip(names, opening.shipped_folders(), strict=True):
            _add(course, name, "", partial(self.open_built_in.emit, folder))
        course.addSeparator()
        _add(course, tr("&Quit"), "Ctrl+Q", self.quit.emit)

    def _add_tutor(self, talk: Conversation) -> None:
        tutor = self._add_menu(tr("&Tutor"))
        _add(tutor, tr("&Ask a question"), "Ctrl+L", talk.box.setFocus)
        _add(tutor, tr("&Stop"), "Esc", talk.stop)
        _add(tutor, tr("Open the last reply's s&ource"), "Ctrl+J", talk.transcript.choose_latest)
        tutor.addSeparator()
        self.switch = tutor.addAction("")
        live.put(self.switch, text=tr("&Turn on the AI tutor"))
        self.switch.setCheckable(True)
        self.switch.triggered.connect(talk.consent)
        talk.consent_changed.connect(self.switch.setChecked)


def _add(menu: QMenu, text: str, keys: str, chosen: Callable[[], object]) -> None:
    action = menu.addAction("")
    live.put(action, text=text)
    action.setShortcuts(QKeySequence.listFromString(keys))
    action.triggered.connect(lambda: chosen())
