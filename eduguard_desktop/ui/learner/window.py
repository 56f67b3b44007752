"""The learner's window: the sign-in page, then the course beside the tutor."""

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

from eduguard_desktop.engine.authoring import opening
from eduguard_desktop.engine.school import account
from eduguard_desktop.engine.school.learner import Learner, throwaway
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.learner.idle import IdleWatch
from eduguard_desktop.ui.learner.language_switch import LanguageSwitch
from eduguard_desktop.ui.learner.log_view import LogView
from eduguard_desktop.ui.learner.menus import Menus
from eduguard_desktop.ui.learner.models_panel import ModelsPanel
from eduguard_desktop.ui.learner.name_tag import NameTag
from eduguard_desktop.ui.learner.notice import Notice
from eduguard_desktop.ui.learner.password_change import PasswordChange
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.learner.workspace import Workspace
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Language


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        live.switch(account.pc_language())
        self.tutor: Tutor | None = None
        self.learner: Learner | None = None
        # None of these may hold up another: a download a question, or a question a sign-in.
        self._lanes = [Lane(self) for _ in range(6)]
        self._tutoring, installing, self._opening, admitting, self._marking, saving = self._lanes
        self.sign_in, self.idle = SignIn(admitting), IdleWatch(self)
        self.models = ModelsPanel(installing)
        self.workspace = Workspace(self._tutoring, self.models, self._marking, saving)
        self.study, self.conversation = self.workspace.study, self.workspace.conversation
        self.languages = LanguageSwitch(self)
        self.sign_in.offer(self.languages.buttons())
        self.study.setCornerWidget(self.languages.buttons())
        self.menus = Menus(self.study, self.conversation, self.languages)
        self.name_tag = NameTag(self.menus.sign_out.emit)
        self.conversation.offer(self.name_tag)
        self.notice, self.idle_warning = Notice(tr("Close")), Notice(tr("I'm still here"))
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()
        self._show_learner()
        self.sign_in.start()

    def open_course(self, folder: Path | None) -> None:
        """With no course open yet, a folder that fails gives way to the built-in course."""
        first = self.tutor is None

        def job(_: object) -> tuple[Tutor, str]:
            if folder and not first:
                return Tutor(opening.open_folder(folder)), ""
            course, trouble = opening.open_at_start(folder)
            return Tutor(course), trouble

        self._opening.run(job, done=lambda opened: self._use(*opened), failed=self.notice.say)

    def sign_out(self, notice: str) -> None:
        if learner := self.learner:
            self.notice.say("")
            self._leave()
            unsaved = self.notice.text
            self.learner = None
            self._seat()
            learner.close()
            self.notice.say("")
            for mode in (QClipboard.Mode.Clipboard, QClipboard.Mode.Selection):
                QApplication.clipboard().clear(mode)
            self._show_learner()
            self.sign_in.reset(live.joined(notice, unsaved))
            live.switch(account.pc_language())

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave()
        if self.tutor:
            self.tutor.stop()
        self.hide()
        self.workspace.runner.close()
        for lane in self._lanes:
            lane.close()
        for lane in self._lanes:
            lane.wait()
        if self.tutor:
            self.tutor.close()
        if learner := self.learner:
            self.learner = None
            learner.close()
        self.sign_in.release()
        super().closeEvent(event)

    def _admit(self, learner: Learner) -> None:
        self.learner = learner
        live.switch(learner.language)
        self._show_learner()
        self._seat()
        self.idle.start()

    def _keep_language(self, language: Language) -> None:
        try:
            account.keep_language(self.learner, language)
        except (Problem, OSError) as error:
            say = self.notice.say if self.learner else self.sign_in.form.say
            say(
                live.joined(
                    tr("Your choice of language is not saved."), live.known(in_words(error))
                )
            )

    def _leave(self) -> None:
        self.idle.stop()
        for widget in self.findChildren(QDialog):
            widget.done(QDialog.DialogCode.Rejected)
        while popup := QApplication.activePopupWidget():
            popup.close()
        self.workspace.leave()

    def _use(self, tutor: Tutor, trouble: str) -> None:
        if old := self.tutor:
            self.workspace.leave()
            old.stop()
            self._tutoring.run(lambda _: old.close())
        self.tutor = tutor
        self._marking.run(lambda _: tutor.practice.warm_up())
        skipped = tutor.course.skipped
        unlisted = len(skipped[2:])
        more = trn(
            "{n} more file or question was left out.",
            "{n} more files or questions were left out.",
            unlisted,
        )
        self.notice.say(live.joined(trouble, *skipped[:2], more if unlisted else ""))
        self._seat()

    def _seat(self) -> None:
        if self.tutor:
            self.tutor.seat(self.learner or throwaway())
            self.workspace.use(self.tutor, signed_in=self.learner is not None)

    def _show_learner(self) -> None:
        self.menus.offer(self.learner is not None)
        self.name_tag.show_name(self.learner.name if self.learner else "")
        self._pages.setCurrentIndex(int(self.learner is not None))

    def _open_dialog(self, make: Callable[[Learner, QWidget], QDialog], accepted: str = "") -> None:
        if self.learner:
            dialog = make(self.learner, self)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.accepted.connect(lambda: self.notice.say(accepted))
            dialog.open()

    def _choose_course(self) -> None:
        dialogs.choose_folder(self, tr("Folder that holds the notes"), self.open_course)

    def _show_log(self) -> None:
        self._open_dialog(partial(LogView, course=self.tutor.course if self.tutor else None))

    def _warn_idle(self, soon: bool) -> None:
        warning = tr("Are you still there? You will be signed out within a minute.")
        self.idle_warning.say(warning if soon else "")

    def _connect(self) -> None:
        menus, changed = self.menus, tr("Your password is changed.")
        self.languages.chosen.connect(self._keep_language)
        self.sign_in.signed_in.connect(self._admit)
        self.models.installed.connect(self.conversation.warm_up)
        self.workspace.autosave.failed.connect(self.notice.say)
        self.idle.soon.connect(self._warn_idle)
        self.idle.expired.connect(
            lambda: self.sign_out(tr("You were signed out, since the PC was not being used."))
        )
        menus.sign_out.connect(lambda: self.sign_out(tr("You are signed out.")))
        menus.open_folder.connect(self._choose_course)
        menus.open_built_in.connect(self.open_course)
        menus.show_log.connect(self._show_log)
        menus.change_password.connect(lambda: self._open_dialog(PasswordChange, changed))
        menus.quit.connect(self.close)

    def _lay_out(self) -> None:
        self.setWindowTitle(QApplication.applicationName())
        self.setMenuBar(self.menus)
        inside = QWidget()
        layout = QVBoxLayout(inside)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.addWidget(self.idle_warning)
        layout.addWidget(self.notice)
        layout.addWidget(self.workspace, 1)
        self._pages.addWidget(self.sign_in)
        self._pages.addWidget(inside)
        self.setCentralWidget(self._pages)
        room = self.screen().availableGeometry()
        self.resize(min(1366, room.width()), min(768, room.height() - 40))
