"""Everything before a learner is in: opening the PC, signing in, and making an account."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from eduguard_desktop.engine.school import lab
from eduguard_desktop.engine.school.credentials import LONGEST_NAME
from eduguard_desktop.engine.school.desk import Desk, Stage, Standing
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.learner.form_page import FormPage
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.work import Lane


class SignIn(FormPage):
    signed_in = Signal(object)
    """The `Learner`, whom the receiver closes at sign-out."""
    reached = Signal(object)
    """A `Standing`, or a staff PC's `Roll`. The receiver has the forms that are for staff."""

    def __init__(self, lane: Lane) -> None:
        super().__init__(lane)
        self.desk = Desk()
        self.blocked = self._blocked_form()
        self.first_passphrase = self._first_passphrase_form()
        self.passphrase = self._passphrase_form()
        self.key_lost = self._key_lost_form()
        self.returning = self._returning_form()
        self.joining = self._joining_form()
        self.turned.connect(lambda: self.names.setCurrentIndex(-1))

    def start(self) -> None:
        self.take(self.desk.arrive)

    def take(self, step: Callable[[], Standing | Roll]) -> None:
        """Do something slow to the PC, and show where that leaves it."""
        self.present(self.opening)
        self.lane.run(lambda _: step(), done=self.reach, failed=self.block)

    def reset(self, notice: str = "") -> None:
        """Back to an empty form, after a sign-out."""
        if self.form in (self.returning, self.joining):
            self.present(self.returning)
        self.form.say(notice)

    def release(self) -> None:
        """Let another copy of the app use the data folder. Stop the lane first."""
        self.desk.release()

    def reach(self, standing: Standing | Roll) -> None:
        match standing:
            case Standing(Stage.SECOND_COPY):
                self.block(
                    tr(
                        "EduGuard is already open on this PC. Use that window, or close it and "
                        "try again. Nothing has been changed."
                    )
                )
            case Standing(Stage.NO_KEYRING):
                self.present(self.first_passphrase)
            case Standing(Stage.NEEDS_PASSPHRASE):
                self.present(self.passphrase)
            case Standing(Stage.KEY_LOST, cause):
                self._lose_key(cause)
            case Standing(Stage.OPEN):
                self._offer(standing)
        self.reached.emit(standing)

    def block(self, cause: str) -> None:
        self.present(self.blocked, cause)

    def list_name(self, name: str) -> None:
        if self.names.findText(name) < 0:
            self.names.addItem(name)
            self.names.model().sort(0)

    def _offer(self, standing: Standing) -> None:
        self.names.clear()
        self.names.addItems(standing.names)
        joined = self.desk.lab
        self._new_learner.setVisible(not joined)
        if joined:
            self.name_school(joined.name)
            self.returning.describe(tr("If you have no account, ask your teacher to add you."))
        unlisted = tr("If your name is not in the list, type it. Your records are still here.")
        form = self.returning if joined or standing.names or standing.unnamed else self.joining
        self.present(form, unlisted if standing.unnamed else "")

    def _lose_key(self, cause: str) -> None:
        kept = tr(
            "No records are lost: each learner's still open with their own password. Try "
            "again, or give this PC a new identity. Learners then type their name once, "
            "where they used to choose it from the list."
        )
        rejoin = tr(
            "With a new identity, nobody can sign in until staff rejoin this PC with the school "
            "file and the school's passphrase."
        )
        self.key_lost.describe(live.joined(kept, rejoin if lab.is_joined() else "", by="\n\n"))
        self.present(self.key_lost, cause)

    def _admit(self, learner: Learner) -> None:
        self.list_name(learner.name)
        self.present(self.returning)
        self.signed_in.emit(learner)

    def _add_step(self, form: Form, text: str, step: Callable[[], Standing | Roll]) -> None:
        form.add_button(text, partial(form.run, step, self.reach))

    def _blocked_form(self) -> Form:
        form = self.add_form(tr("EduGuard cannot start yet"))
        self._add_step(form, tr("&Try again"), self.desk.arrive)
        return form

    def _first_passphrase_form(self) -> Form:
        form = self.add_form(
            tr("Choose a passphrase for this PC"),
            tr(
                "This PC has no working keyring in which EduGuard can keep its key, so a "
                "passphrase will protect it. EduGuard asks for it at every start. It opens "
                "nobody's records: each learner has a password of their own."
            ),
        )
        first, again = form.add_new_secret(tr("PC &passphrase"))

        def submit() -> None:
            form.run(partial(self.desk.renew_under, first.text(), again.text()), self.reach)

        form.add_button(tr("&Set the passphrase"), submit)
        self._add_step(form, tr("&Look for a keyring again"), self.desk.open)
        return form

    def _passphrase_form(self) -> Form:
        form = self.add_form(
            tr("Unlock this PC"),
            tr("Type the passphrase that was chosen for this PC. Your own password comes next."),
        )
        box = form.add_secret(tr("PC &passphrase"))
        forgotten = tr("Without its passphrase, this PC's key cannot be opened.")
        form.add_button(
            tr("&Unlock"), lambda: form.run(partial(self.desk.unlock, box.text()), self.reach)
        )
        form.add_button(tr("It is &forgotten"), lambda: self._lose_key(forgotten))
        return form

    def _key_lost_form(self) -> Form:
        form = self.add_form(tr("This PC's key is out of reach"))
        self._add_step(form, tr("&Try again"), self.desk.open)
        self._add_step(form, tr("Go on with a &new identity"), self.desk.renew)
        return form

    def _returning_form(self) -> Form:
        form = self.add_form(tr("Sign in"))
        self.names = form.add_names(tr("Your &name"))
        self.password = form.add_secret(tr("&Password"))

        def submit() -> None:
            typed = self.names.currentText(), self.password.text()
            form.run(partial(self.desk.sign_in, *typed), self._admit)

        form.add_button(tr("&Sign in"), submit)
        self._new_learner = form.add_button(tr("New &learner"), lambda: self.present(self.joining))
        return form

    def _joining_form(self) -> Form:
        form = self.add_form(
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
            form.run(partial(self.desk.sign_up, *typed), self._admit)

        form.add_button(tr("&Create my account"), submit)
        form.add_button(tr("I &have an account"), lambda: self.present(self.returning))
        return form
