"""The window: the sign-in page, then a learner's course beside the tutor, or a staff screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QClipboard, QCloseEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.school import account, lab, premises
from eduguard_desktop.engine.school.desk import Standing
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.learner.classroom import Classroom
from eduguard_desktop.ui.learner.idle import IdleWatch
from eduguard_desktop.ui.learner.language_switch import LanguageSwitch
from eduguard_desktop.ui.learner.lobby import Lobby
from eduguard_desktop.ui.learner.log_view import LogView
from eduguard_desktop.ui.learner.menus import Menus
from eduguard_desktop.ui.learner.models_panel import ModelsPanel
from eduguard_desktop.ui.learner.name_tag import NameTag
from eduguard_desktop.ui.learner.notice import Notice
from eduguard_desktop.ui.learner.password_change import PasswordChange
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.learner.workspace import Workspace
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.side import StaffSide
from eduguard_desktop.ui.teacher.school.visit import Visit
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Language


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        live.switch(account.pc_language())
        self.learner: Learner | None = None
        # None of these may hold up another: a download a question, or a question a sign-in.
        self._lanes = [Lane(self) for _ in range(7)]
        tutoring, installing, opening, admitting, marking, saving, carrying = self._lanes
        self.sign_in, self.idle = SignIn(admitting), IdleWatch(self)
        self.models = ModelsPanel(installing)
        self.workspace = Workspace(tutoring, self.models, marking, saving)
        self.study, self.conversation = self.workspace.study, self.workspace.conversation
        self.languages = LanguageSwitch(self)
        self.sign_in.offer(self.languages.buttons())
        self.study.setCornerWidget(self.languages.buttons())
        self.menus = Menus(self.study, self.conversation, self.languages)
        self.name_tag = NameTag(self.menus.sign_out.emit)
        self.conversation.offer(self.name_tag)
        self.lobby = Lobby(self.languages.buttons(), self.menus.sign_out.emit)
        self.classroom = Classroom(self.workspace, self.lobby, opening, tutoring, marking)
        self.staff = StaffSide(self.sign_in, carrying)
        self.notice, self.idle_warning = Notice(tr("Close")), Notice(tr("I'm still here"))
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()
        self._show_learner()
        self.sign_in.start()

    @property
    def tutor(self) -> Tutor | None:
        return self.classroom.tutor

    def open_course(self, folder: Path | None) -> None:
        """`folder`, or the last course. A school's PC says why it does not."""
        say = self.sign_in.notice.say
        if lab.is_joined():
            if premises.forget_folder() or folder:
                say(tr("A lab PC opens only installed courses, so a folder of notes was ignored."))
        elif self.learner or not premises.is_staff_pc():
            self.classroom.open_folder(folder)
        elif folder:
            say(tr("A staff PC opens courses in the studio, so a folder of notes was ignored."))

    def sign_out(self, notice: str) -> None:
        """Whoever is signed in."""
        if not (self.learner or self.staff.room):
            return
        self.notice.say("")
        self._leave()
        unsaved = self.notice.text
        learner, self.learner = self.learner, None
        if learner:
            self.classroom.dismiss()
            learner.close()
        self.notice.say("")
        for mode in (QClipboard.Mode.Clipboard, QClipboard.Mode.Selection):
            QApplication.clipboard().clear(mode)
        self._show_learner()
        (self.sign_in.reset if learner else self.staff.door.reset)(live.joined(notice, unsaved))
        live.switch(account.pc_language())

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave()
        self.workspace.shut(self._lanes, self.tutor)
        if learner := self.learner:
            self.learner = None
            learner.close()
        self.sign_in.release()
        super().closeEvent(event)

    def _reached(self, standing: Standing | Roll) -> None:
        joined = self.sign_in.desk.lab
        if isinstance(standing, Roll) or joined is not self.classroom.lab:
            self.classroom.vacate(joined)

    def _admit(self, learner: Learner) -> None:
        self._close_dialogs()
        self.learner = learner
        live.switch(learner.language)
        self._show_learner()
        self.classroom.admit(learner)
        self.idle.start()

    def _admit_staff(self, visit: Visit) -> None:
        if self.learner or self.staff.room:
            return
        self._close_dialogs()
        room = self.staff.enter(visit, self.languages.buttons())
        self._pages.addWidget(room)
        self._pages.setCurrentWidget(room)
        room.take_focus()
        if self.classroom.lab:
            self.idle.start()
        self.staff.require_serving()

    def _keep_language(self, language: Language) -> None:
        try:
            account.keep_language(self.learner, language)
        except (Problem, OSError) as error:
            room = self.staff.room or (self if self.learner else None)
            say = room.notice.say if room else self.sign_in.form.say
            say(
                live.joined(
                    tr("Your choice of language is not saved."), live.known(in_words(error))
                )
            )

    def _leave(self) -> None:
        self.idle.stop()
        self._close_dialogs()
        self.workspace.leave()
        self.staff.leave()

    def _close_dialogs(self) -> None:
        for widget in self.findChildren(QDialog):
            widget.done(QDialog.DialogCode.Rejected)
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _show_learner(self) -> None:
        self._show_menus()
        for tag in (self.name_tag, self.lobby.name_tag):
            tag.show_name(self.learner.name if self.learner else "")
        self._pages.setCurrentIndex(int(self.learner is not None))

    def _show_menus(self) -> None:
        self.menus.offer(self.learner is not None, self.classroom)

    def _open_dialog(self, make: Callable[[Learner, QWidget], QDialog], accepted: str = "") -> None:
        if self.learner:
            dialog = make(self.learner, self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.accepted.connect(lambda: self.notice.say(accepted))
            dialog.open()

    def _choose_course(self) -> None:
        dialogs.choose_folder(self, tr("Folder that holds the notes"), self.open_course)

    def _show_log(self) -> None:
        course = self.tutor.course if self.tutor and self.classroom.is_seated else None
        self._open_dialog(partial(LogView, course=course))

    def _warn_idle(self, soon: bool) -> None:
        warning = tr("Are you still there? You will be signed out within a minute.")
        self.idle_warning.say(warning if soon else "")

    def _connect(self) -> None:
        menus, changed = self.menus, tr("Your password is changed.")
        self.languages.chosen.connect(self._keep_language)
        self.sign_in.signed_in.connect(self._admit)
        self.sign_in.reached.connect(self._reached)
        self.staff.door.entered.connect(self._admit_staff)
        self.staff.sign_out.connect(self.sign_out)
        self.classroom.said.connect(self.notice.say)
        self.classroom.changed.connect(self._show_menus)
        self.models.installed.connect(self.conversation.warm_up)
        self.workspace.autosave.failed.connect(self.notice.say)
        self.idle.soon.connect(self._warn_idle)
        self.idle.expired.connect(
            lambda: self.sign_out(tr("You were signed out, since the PC was not being used."))
        )
        menus.sign_out.connect(lambda: self.sign_out(tr("You are signed out.")))
        menus.open_folder.connect(self._choose_course)
        menus.open_built_in.connect(self.open_course)
        menus.open_enrolled.connect(self.classroom.open_enrolled)
        menus.show_log.connect(self._show_log)
        menus.change_password.connect(lambda: self._open_dialog(PasswordChange, changed))
        menus.quit.connect(self.close)

    def _lay_out(self) -> None:
        self.setWindowTitle(QApplication.applicationName())
        self.setMenuBar(self.menus)
        inside = QWidget()
        layout = QVBoxLayout(inside)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.addWidget(self.notice)
        layout.addWidget(self.classroom, 1)
        self._pages.addWidget(self.sign_in)
        self._pages.addWidget(inside)
        self.setCentralWidget(whole := QWidget())
        layout = QVBoxLayout(whole)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.idle_warning)
        layout.addWidget(self._pages, 1)
        room = self.screen().availableGeometry()
        self.resize(min(1366, room.width()), min(768, room.height() - 40))
