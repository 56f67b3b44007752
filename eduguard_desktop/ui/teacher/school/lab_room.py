"""What a lab PC shows to staff: its learners, its courses and itself."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from eduguard_desktop.engine.school.bundles.offers import State
from eduguard_desktop.engine.school.register import Staff
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.courses import CoursesPage
from eduguard_desktop.ui.teacher.school.installer import Installer
from eduguard_desktop.ui.teacher.school.learners import LearnersPage
from eduguard_desktop.ui.teacher.school.pieces import section
from eduguard_desktop.ui.teacher.school.room import Room
from eduguard_desktop.ui.teacher.school.roster import Roster
from eduguard_desktop.ui.teacher.school.visit import Visit
from eduguard_desktop.ui.widgets import button


class LabRoom(Room):
    renew = Signal()
    """The PC is to have a new identity."""

    def __init__(
        self, visit: Visit, staff: Staff, languages: QWidget, installer: Installer
    ) -> None:
        super().__init__(visit, languages)
        self._installer, self.roster = installer, Roster(staff, self)
        self._hint = tr("A stick has a course to install. See Courses.")
        self.learners = LearnersPage(self.roster)
        self.courses = CoursesPage(self.roster, installer)
        self.identity = button(tr("Give it a &new identity…"), self._ask_to_renew)
        self.pc = self._pc_page(visit.roll)
        self.add(tr("Learners"), self.learners)
        self.add(tr("Courses"), self.courses)
        self.add(tr("This PC"), self.pc)
        self.turn_to(self.learners)
        installer.scanned.connect(self.roster.reload)
        installer.scanned.connect(self._point_to_stick)
        self.pages.currentChanged.connect(self._point_to_stick)
        self._point_to_stick()

    def _point_to_stick(self) -> None:
        waits = any(offer.state in (State.NEW, State.UPDATE) for offer in self._installer.offers)
        if self.notice.isHidden() or self.notice.text is self._hint:
            is_elsewhere = self.pages.currentWidget() is not self.courses
            self.notice.say(self._hint if waits and is_elsewhere else "")

    def _ask_to_renew(self) -> None:
        box = dialogs.ask_first(
            self,
            tr("Give this PC a new identity"),
            tr("Do you have the school file and the school's passphrase with you?"),
            tr(
                "Nobody can sign in until this PC is rejoined with them. Courses, enrolments and "
                "records are kept. Learners then type their name once, where they used to choose "
                "it from the list."
            ),
        )
        dialogs.confirm(box, tr("&Go on"), tr("Cancel"), self.renew.emit)

    def _pc_page(self, roll: Roll) -> QWidget:
        member = live.joined(
            tr("This PC installs only courses that this school's teachers have signed."),
            tr("Fingerprint: {fingerprint}", fingerprint=roll.fingerprint),
            by="\n",
        )
        cloned = tr(
            "If this PC's disk was copied from another, the two share one identity and their "
            "records cannot be told apart. Give the copy its own, then rejoin it."
        )
        page = QWidget()
        page.setMaximumWidth(760)
        layout = QVBoxLayout(page)
        layout.addWidget(section(roll.charter.name, member))
        layout.addWidget(section(tr("A cloned PC"), cloned, self.identity))
        layout.addStretch()
        return page
