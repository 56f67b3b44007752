"""Lets the signed-in learner choose another password."""

from functools import partial

from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.school import account, lab
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.ui.learner.account_dialog import FormDialog
from eduguard_desktop.ui.live import tr


class PasswordChange(FormDialog):
    """It is accepted once the new password is on disk."""

    def __init__(self, learner: Learner, parent: QWidget | None = None) -> None:
        super().__init__(tr("Change your password"), _warning(), parent)
        self._learner = learner
        self.old = self.form.add_secret(tr("Your password &now"))
        self.new, self.again = self.form.add_new_secret(tr("New &password"))
        self.form.add_button(tr("&Change it"), self._submit)
        self.form.add_button(tr("Cancel"), self.reject)
        self.form.focus()

    def _submit(self) -> None:
        typed = self.old.text(), self.new.text(), self.again.text()
        change = partial(account.change_password, self._learner, *typed)
        self.form.run(change, lambda _: self.accept())


def _warning() -> str:
    if not lab.is_joined():
        return tr("It changes on this PC only. Nobody can recover it if you forget it.")
    return tr(
        "It changes on this PC only. Your school holds a key to your records, but staff cannot "
        "reset your password, so choose one you will remember."
    )
