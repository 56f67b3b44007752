"""The staff's way in, from the sign-in page."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from eduguard_desktop.engine.school import lab, office, premises, register
from eduguard_desktop.engine.school.credentials import SHORTEST_PASSPHRASE
from eduguard_desktop.engine.school.desk import Standing
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.ui.learner.account_form import Form, link
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.enlisting import Enlisting
from eduguard_desktop.ui.teacher.school.visit import Visit


class Door(QObject):
    entered = Signal(object)
    """With the `Visit`."""

    def __init__(self, page: SignIn) -> None:
        super().__init__(page)
        self._page = page
        self.enlisting = Enlisting(page)
        self.teacher, self.head = self._teacher_form(), self._head_form()
        self.recovering = self._recovering_form()
        back = tr("&Learners' sign-in")
        self._backs = [form.add_link(back, self._go_back) for form in (self.teacher, self.head)]
        self.newer = self.teacher.add_link(
            tr("Open a newer school &file"), lambda: page.present(self.enlisting.adopting)
        )
        self.forgotten = self.head.add_link(
            tr("It is &forgotten"), lambda: page.present(self.recovering)
        )
        self.button = link(tr("Staff"), self._knock)
        page.offer_below(self.button)
        page.turned.connect(self._turned)
        page.reached.connect(self._reached)
        self.enlisting.founded.connect(self.entered)
        self._turned()

    def reset(self, notice: str) -> None:
        """After a sign-out."""
        page = self._page
        if page.desk.lab:
            page.present(page.returning, notice)
        else:
            page.present(page.opening)
            greet = partial(self._greet, notice=notice)
            page.lane.run(lambda _: office.roll(), done=greet, failed=page.block)

    def list_teachers(self, roll: Roll) -> None:
        typed = self.names.currentText()
        self.names.clear()
        self.names.addItems([teacher.name for teacher in roll.teachers])
        self.names.setCurrentIndex(-1)
        self.names.setEditText(typed)

    def _knock(self) -> None:
        if joined := self._page.desk.lab:
            self._greet(joined.roll)
        elif premises.is_staff_pc():
            self._page.start()
        else:
            self.enlisting.offer()

    def _turned(self) -> None:
        """A lab PC has nothing for staff until it is open."""
        page = self._page
        alone = page.joining, page.first_passphrase, page.passphrase, page.key_lost
        is_offered = page.form is page.returning or (page.form in alone and not lab.is_joined())
        self.button.setVisible(is_offered)

    def _reached(self, standing: Standing | Roll) -> None:
        if isinstance(standing, Roll):
            self._greet(standing)

    def _greet(self, roll: Roll, notice: str = "") -> None:
        """A staff PC lets in only learners who had accounts before it became one."""
        is_lab = self._page.desk.lab is not None
        for back in self._backs:
            back.setVisible(is_lab or premises.has_learners())
        self.newer.setVisible(not is_lab)
        self.forgotten.setVisible(not is_lab)
        self._page.name_school(roll.charter.name)
        self.list_teachers(roll)
        self._page.present(self.teacher if roll.teachers else self.head, notice)

    def _go_back(self) -> None:
        page = self._page
        if page.desk.lab:
            page.present(page.returning)
        else:
            page.take(page.desk.open)

    def _visit(self, name: str | None, password: str) -> Visit:
        if joined := self._page.desk.lab:
            roll = joined.roll
            staff = register.staff(joined, name, password)
            return Visit(staff, roll, "" if name is None else roll.named(name)[0].name)
        if name is None:
            return Visit(office.head(password), office.roll())
        teacher = office.teacher(name, password)
        return Visit(teacher, office.roll(), teacher.name)

    def _teacher_form(self) -> Form:
        form = self._page.add_form(tr("Teacher's sign-in"))
        self.names = form.add_names(tr("Your &name"))
        box = form.add_secret(tr("&Password"))

        def submit() -> None:
            form.run(partial(self._visit, self.names.currentText(), box.text()), self.entered.emit)

        form.add_button(tr("&Sign in"), submit)
        form.add_button(tr("&Use the school's passphrase"), lambda: self._page.present(self.head))
        return form

    def _head_form(self) -> Form:
        form = self._page.add_form(tr("Sign in with the school's passphrase"))
        box = form.add_secret(tr("School &passphrase"))
        form.add_button(
            tr("&Sign in"),
            lambda: form.run(partial(self._visit, None, box.text()), self.entered.emit),
        )
        form.add_button(tr("Sign in as a &teacher"), lambda: self._page.present(self.teacher))
        return form

    def _recovering_form(self) -> Form:
        form = self._page.add_form(
            tr("Choose a new passphrase"),
            tr(
                "Type all the groups of the code on the recovery sheet, in order. Other PCs keep "
                "the old passphrase until they see the new school file."
            ),
        )
        code = form.add_name(tr("Recovery &code"))
        first, again = form.add_new_secret(tr("New &passphrase"), SHORTEST_PASSPHRASE)

        def submit() -> None:
            typed = code.text(), first.text(), again.text()
            form.run(lambda: Visit(office.recover(*typed), office.roll()), self.entered.emit)

        form.add_button(tr("&Set the passphrase"), submit)
        form.add_button(tr("&Back"), lambda: self._page.present(self.head))
        return form
