"""Lets the signed-in learner choose another password."""

from functools import partial
from typing import override

from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.school import account
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.ui.learner.account_dialog import AccountDialog
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.live import tr


class PasswordChange(AccountDialog):
    """It is accepted once the new password is on disk."""

    def __init__(self, learner: Learner, parent: QWidget | None = None) -> None:
        super().__init__(tr("Change your password"), parent)
        self._learner = learner
        warning = tr("It changes on this PC only. Nobody can recover it if you forget it.")
        self.form = Form(self.lane, self.title, warning)
        self.form.setFixedWidth(460)
        self.old = self.form.add_secret(tr("Your password &now"))
        self.new, self.again = self.form.add_new_secret(tr("New &password"))
        self.form.add_button(tr("&Change it"), self._submit)
        self.form.add_button(tr("Cancel"), self.reject)
        layout = QVBoxLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addWidget(self.form)
        self.form.focus()

    def _submit(self) -> None:
        typed = self.old.text(), self.new.text(), self.again.text()
        change = partial(account.change_password, self._learner, *typed)
        self.form.run(change, lambda _: self.accept())

    @override
    def reject(self) -> None:
        """A change that is under way cannot be cancelled, so it must not seem to be."""
        if self.form.isEnabled():
            super().reject()
