"""The forms that make a PC a school's: as a staff PC, or as a lab PC."""

from PySide6.QtCore import QObject, Signal

from eduguard_desktop.engine.school import lab, office, premises
from eduguard_desktop.engine.school.credentials import SHORTEST_PASSPHRASE
from eduguard_desktop.engine.school.desk import Stage, Standing
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.visit import Visit
from eduguard_desktop.ui.teacher.school.watching import SchoolFilePicker


class Enlisting(QObject):
    founded = Signal(object)
    """With the `Visit` of the head who has just made the school."""

    def __init__(self, page: SignIn) -> None:
        super().__init__(page)
        self._page, self._means_to_join = page, False
        self.choosing = self._choosing_form()
        self.founding = self._founding_form()
        self.adopting = self._adopting_form()
        self.joining = self._joining_form()
        page.reached.connect(self._reached)

    def offer(self) -> None:
        self._means_to_join = False
        used = tr("Learners already have accounts under this login.")
        self._page.present(self.choosing, used if premises.has_learners() else "")

    def _reached(self, standing: Standing | Roll) -> None:
        match standing:
            case Standing(Stage.REJOIN):
                again = tr(
                    "This lab PC has a new identity, or has lost its place in the school. Staff "
                    "must rejoin it before anyone can sign in. Its courses and records are kept."
                )
                self._ask_to_join(again)
            case Standing(Stage.OPEN) if self._means_to_join:
                first = tr(
                    "From then on, only staff can add learners here, and learners see only the "
                    "courses that they are enrolled in. Existing accounts are kept."
                )
                self._ask_to_join(first)

    def _join(self) -> None:
        """The PC needs its own key first, for which it may have to ask."""
        self._means_to_join = True
        self._page.start()

    def _ask_to_join(self, text: str) -> None:
        self._means_to_join = False
        self.joining.describe(text)
        self.joining.buttons[1].setVisible(not lab.is_joined())
        self._page.present(self.joining)

    def _choosing_form(self) -> Form:
        page = self._page
        form = page.add_form(
            tr("What is this PC for?"),
            tr(
                "The first two keep the school's keys and the answers to its questions here, so "
                "they belong on a login that learners do not use."
            ),
        )
        self.found = form.add_choice(
            tr("Set up a &new school here"),
            tr("For the head or the first teacher. A school does this once."),
            lambda: page.present(self.founding),
        )
        self.adopt = form.add_choice(
            tr("Write &courses here for my school"),
            tr("For a teacher whose school is already set up on another PC."),
            lambda: page.present(self.adopting),
        )
        self.join = form.add_choice(
            tr("&Join this lab PC to a school"),
            tr("For a PC that learners use. Do it under their login."),
            self._join,
        )
        form.add_link(tr("&Back"), page.start)
        return form

    def _founding_form(self) -> Form:
        form = self._page.add_form(
            tr("Set up a new school"),
            tr(
                "The passphrase adds teachers and joins lab PCs. A few unrelated words make a "
                "good one. Keep it from learners."
            ),
        )
        name = form.add_name(tr("School's &name"))
        first, again = form.add_new_secret(tr("School &passphrase"), SHORTEST_PASSPHRASE)

        def submit() -> None:
            typed = name.text(), first.text(), again.text()
            form.run(
                lambda: Visit(office.create(*typed), office.roll()),
                self.founded.emit,
            )

        form.add_button(tr("&Set up the school"), submit)
        form.add_button(tr("&Back"), self.offer)
        return form

    def _adopting_form(self) -> Form:
        page = self._page
        form = page.add_form(
            tr("Open the school file"),
            tr(
                "Ask whoever has the school's passphrase to add you as a teacher, and then to "
                "save the school file to a stick."
            ),
        )
        self.adopted_file = file = SchoolFilePicker(form, page.lane)
        form.add_button(tr("&Open it"), lambda: file.submit(office.adopt, page.reach))
        form.add_button(tr("&Back"), page.start)
        return form

    def _joining_form(self) -> Form:
        page = self._page
        form = page.add_form(tr("Join this lab PC to its school"))
        self.joined_file = file = SchoolFilePicker(form, page.lane)
        box = form.add_secret(tr("School &passphrase"))

        def submit() -> None:
            passphrase = box.text()
            file.submit(lambda path: page.desk.join(path, passphrase), self._joined)

        form.add_button(tr("&Join"), submit)
        form.add_button(tr("&Back"), self.offer)
        return form

    def _joined(self, standing: Standing) -> None:
        self._page.reach(standing)
        if not standing.unnamed:
            self._page.form.say(tr("This PC is joined. Choose Staff to add and enrol learners."))
