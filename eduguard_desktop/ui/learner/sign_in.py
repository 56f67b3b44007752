"""Everything before a learner is in: opening the PC, signing in, and making an account."""

from collections.abc import Callable
from functools import partial
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.school.credentials import LONGEST_NAME
from eduguard_desktop.engine.school.desk import Desk, Stage, Standing
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.widgets import Label, Panel
from eduguard_desktop.ui.work import Lane


class SignIn(QWidget):
    signed_in = Signal(object)
    """The `Learner`, whom the receiver closes at sign-out."""

    def __init__(self, lane: Lane) -> None:
        super().__init__()
        self._lane, self._desk = lane, Desk()
        self._card = Panel("card")
        self._forms = QVBoxLayout(self._card)
        self.opening = self._form(tr("Starting"), tr("Opening this PC's records…"))
        self.blocked = self._blocked_form()
        self.first_passphrase = self._first_passphrase_form()
        self.passphrase = self._passphrase_form()
        self.key_lost = self._key_lost_form()
        self.returning = self._returning_form()
        self.joining = self._joining_form()
        self.form = self.opening
        """The one on show."""
        self.form.show()
        self._top = QHBoxLayout()
        self._lay_out()

    def offer(self, widget: QWidget) -> None:
        """Put `widget` above the form."""
        self._top.insertWidget(1, widget)

    def start(self) -> None:
        self._lane.run(lambda _: self._desk.open(), done=self._reached, failed=self._block)

    def reset(self, notice: str = "") -> None:
        """Back to an empty form, after a sign-out."""
        if self.form in (self.returning, self.joining):
            self._show(self.returning)
        self.form.say(notice)

    def release(self) -> None:
        """Let another copy of the app use the data folder. Stop the lane first."""
        self._desk.release()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self.form.focus()

    def _reached(self, standing: Standing) -> None:
        match standing.stage:
            case Stage.SECOND_COPY:
                self._block(
                    tr(
                        "EduGuard is already open on this PC. Use that window, or close it and "
                        "try again. Nothing has been changed."
                    )
                )
            case Stage.NO_KEYRING:
                self._show(self.first_passphrase)
            case Stage.NEEDS_PASSPHRASE:
                self._show(self.passphrase)
            case Stage.KEY_LOST:
                self._show(self.key_lost, standing.cause)
            case Stage.OPEN:
                self._offer(standing)

    def _offer(self, standing: Standing) -> None:
        self.names.clear()
        self.names.addItems(standing.names)
        unlisted = tr("If your name is not in the list, type it. Your records are still here.")
        anyone = standing.names or standing.unnamed
        self._show(self.returning if anyone else self.joining, unlisted if standing.unnamed else "")

    def _block(self, cause: str) -> None:
        self._show(self.blocked, cause)

    def _admit(self, learner: Learner) -> None:
        if self.names.findText(learner.name) < 0:
            self.names.addItem(learner.name)
            self.names.model().sort(0)
        self._show(self.returning)
        self.signed_in.emit(learner)

    def _show(self, form: Form, notice: str = "") -> None:
        self.form.clear()
        self.form.hide()
        self.names.setCurrentIndex(-1)
        self.form = form
        form.say(notice)
        form.show()
        form.focus()

    def _form(self, title: str, text: str = "") -> Form:
        form = Form(self._lane, title, text)
        form.hide()
        self._forms.addWidget(form)
        return form

    def _add_step(self, form: Form, text: str, step: Callable[[], Standing]) -> None:
        form.add_button(text, partial(form.run, step, self._reached))

    def _blocked_form(self) -> Form:
        form = self._form(tr("EduGuard cannot start yet"))
        self._add_step(form, tr("&Try again"), self._desk.open)
        return form

    def _first_passphrase_form(self) -> Form:
        form = self._form(
            tr("Choose a passphrase for this PC"),
            tr(
                "This PC has no working keyring in which EduGuard can keep its key, so a "
                "passphrase will protect it. EduGuard asks for it at every start. It opens "
                "nobody's records: each learner has a password of their own."
            ),
        )
        first, again = form.add_new_secret(tr("PC &passphrase"))

        def submit() -> None:
            form.run(partial(self._desk.renew_under, first.text(), again.text()), self._reached)

        form.add_button(tr("&Set the passphrase"), submit)
        self._add_step(form, tr("&Look for a keyring again"), self._desk.open)
        return form

    def _passphrase_form(self) -> Form:
        form = self._form(
            tr("Unlock this PC"),
            tr("Type the passphrase that was chosen for this PC. Your own password comes next."),
        )
        box = form.add_secret(tr("PC &passphrase"))
        forgotten = tr("Without its passphrase, this PC's key cannot be opened.")
        form.add_button(
            tr("&Unlock"), lambda: form.run(partial(self._desk.unlock, box.text()), self._reached)
        )
        form.add_button(tr("It is &forgotten"), lambda: self._show(self.key_lost, forgotten))
        return form

    def _key_lost_form(self) -> Form:
        form = self._form(
            tr("This PC's key is out of reach"),
            tr(
                "No records are lost: each learner's still open with their own password. Try "
                "again, or give this PC a new identity. Learners then type their name once, "
                "where they used to choose it from the list."
            ),
        )
        self._add_step(form, tr("&Try again"), self._desk.open)
        self._add_step(form, tr("Go on with a &new identity"), self._desk.renew)
        return form

    def _returning_form(self) -> Form:
        form = self._form(tr("Sign in"))
        self.names = form.add_names(tr("Your &name"))
        self.password = form.add_secret(tr("&Password"))

        def submit() -> None:
            typed = self.names.currentText(), self.password.text()
            form.run(partial(self._desk.sign_in, *typed), self._admit)

        form.add_button(tr("&Sign in"), submit)
        form.add_button(tr("New &learner"), lambda: self._show(self.joining))
        return form

    def _joining_form(self) -> Form:
        form = self._form(
            tr("New learner"),
            tr(
                "Your work is kept on this PC only, locked with your password. Nobody can recover "
                "a forgotten password, not even your teacher, so choose one you will remember."
            ),
        )
        self.new_name = form.add_name(tr("Your &name"))
        live.put(
            self.new_name,
            placeholderText=trn(
                "In any script, up to {n} character",
                "In any script, up to {n} characters",
                LONGEST_NAME,
            ),
        )
        self.new_password, self.new_again = form.add_new_secret(tr("&Password"))

        def submit() -> None:
            typed = self.new_name.text(), self.new_password.text(), self.new_again.text()
            form.run(partial(self._desk.sign_up, *typed), self._admit)

        form.add_button(tr("&Create my account"), submit)
        form.add_button(tr("I &have an account"), lambda: self._show(self.returning))
        return form

    def _lay_out(self) -> None:
        brand = Label(QApplication.applicationName())
        brand.setStyleSheet(f"font-size: 24pt; font-weight: 600; color: {theme.ACCENT};")
        column = QVBoxLayout()
        column.addStretch(2)
        for label in (brand, Label(tr("Your programming tutor. Nothing leaves this PC."), "quiet")):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        self._top.addStretch()
        self._top.addStretch()
        column.addSpacing(6)
        column.addLayout(self._top)
        column.addSpacing(6)
        self._card.setFixedWidth(500)
        column.addWidget(self._card)
        column.addStretch(3)
        row = QHBoxLayout(self)
        row.addStretch()
        row.addLayout(column)
        row.addStretch()
