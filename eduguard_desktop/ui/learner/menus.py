"""The menu bar. It says what was chosen, and shows who is signed in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from eduguard_desktop.engine.authoring import opening
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.classroom import Classroom
from eduguard_desktop.ui.learner.conversation import Conversation
from eduguard_desktop.ui.learner.language_switch import LanguageSwitch
from eduguard_desktop.ui.learner.study import Study
from eduguard_desktop.ui.live import tr


class Menus(QMenuBar):
    open_folder = Signal()
    open_built_in = Signal(object)
    open_enrolled = Signal(object)
    quit = Signal()
    show_log = Signal()
    change_password = Signal()
    sign_out = Signal()

    def __init__(self, study: Study, talk: Conversation, languages: LanguageSwitch) -> None:
        super().__init__(nativeMenuBar=False)
        self._enrolled: list[QAction] = []
        self._course = self._add_course(study)
        tutor = self._add_tutor(talk)
        self._at_work = [*self._course.actions(), *tutor.actions()]
        """Those that need an open course."""
        self._add_courses()
        learner = self._add_menu(tr("&Learner"))
        _add(learner, tr("My &log…"), "", self.show_log.emit)
        _add(learner, tr("Change my &password…"), "", self.change_password.emit)
        learner.addSeparator()
        _add(learner, tr("&Sign out"), "Ctrl+Shift+Q", self.sign_out.emit)
        self._private = self.findChildren(QMenu)
        languages.fill(self._add_menu(tr("Lan&guage (ভাষা)")))

    def offer(self, offered: bool, room: Classroom) -> None:
        """Unless `offered`, no menu shows, and the only shortcut that works is the language's."""
        self._list(room)
        self.setVisible(offered)
        for menu in self._private:
            for action in menu.actions():
                action.setEnabled(offered and (room.is_seated or action not in self._at_work))
        for action in self._unrestricted:
            action.setVisible(not room.lab)
            action.setEnabled(offered and not room.lab)

    def _list(self, room: Classroom) -> None:
        for action in self._enrolled:
            self._course.removeAction(action)
            action.deleteLater()
        self._enrolled = []
        for course in room.courses:
            title = " ".join(course.title.split()).replace("&", "&&")
            action = QAction(title, self._course, checkable=True)
            action.setChecked(room.is_seated and course == room.current)
            action.triggered.connect(lambda _, course=course: self.open_enrolled.emit(course))
            self._enrolled.append(action)
        self._course.insertActions(self._unrestricted[0], self._enrolled)

    def _add_menu(self, title: str) -> QMenu:
        menu = self.addMenu(title)
        live.put(menu, title=title)
        return menu

    def _add_course(self, study: Study) -> QMenu:
        course = self._add_menu(tr("&Course"))
        _add(course, tr("&Read the notes"), "Ctrl+1; Ctrl+R", study.read)
        _add(course, tr("&Practice"), "Ctrl+2", study.practise)
        _add(course, tr("&Code"), "Ctrl+3", study.write_code)
        _add(course, tr("Pro&gress"), "Ctrl+4", study.review)
        _add(course, tr("&Search"), "Ctrl+F", study.search)
        return course

    def _add_courses(self) -> None:
        course = self._course
        course.addSeparator()
        self._unrestricted = [
            _add(course, tr("&Open a folder of notes…"), "Ctrl+O", self.open_folder.emit)
        ]
        """A lab PC has none of these."""
        names = tr("Open the built-in P&ython course"), tr("Open the &built-in C course")
        for name, folder in zip(names, opening.shipped_folders(), strict=True):
            chosen = partial(self.open_built_in.emit, folder)
            self._unrestricted.append(_add(course, name, "", chosen))
        course.addSeparator()
        _add(course, tr("&Quit"), "Ctrl+Q", self.quit.emit)

    def _add_tutor(self, talk: Conversation) -> QMenu:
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
        return tutor


def _add(menu: QMenu, text: str, keys: str, chosen: Callable[[], object]) -> QAction:
    action = menu.addAction("")
    live.put(action, text=text)
    action.setShortcuts(QKeySequence.listFromString(keys))
    action.triggered.connect(lambda: chosen())
    return action
