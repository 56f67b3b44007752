"""The staff's page of a lab PC's courses, beside those that a stick offers."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.authoring.enrolled import Listed
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.install_panel import InstallPanel
from eduguard_desktop.ui.teacher.school.installer import Installer
from eduguard_desktop.ui.teacher.school.pieces import Table, row
from eduguard_desktop.ui.teacher.school.roster import Roster
from eduguard_desktop.ui.widgets import Label, button


class CoursesPage(QWidget):
    def __init__(self, roster: Roster, installer: Installer) -> None:
        super().__init__()
        self._roster, self._installer = roster, installer
        self._listed: list[Listed] = []
        headings = tr("Course"), tr("Version"), tr("Signed by"), tr("Learners")
        self.table = Table[Listed](tr("Courses on this PC"), *headings)
        self.enrol = button(tr("&Enrol everybody"), self._enrol, primary=True)
        self.remove = button(tr("&Remove…"), self._ask_to_remove)
        self.revoked = Label(
            tr(
                "A course whose signer is revoked still works. Remove it, or have another teacher "
                "sign it again."
            ),
            "quiet",
        )
        self.stick = InstallPanel(installer)
        self._lay_out()
        self.table.itemSelectionChanged.connect(self._chose)
        roster.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        courses = self._roster.courses
        self.table.fill([(course, self._texts(course)) for course in courses])
        if not self.table.chosen and (first := self.table.topLevelItem(0)):
            self.table.setCurrentItem(first)
        self.revoked.setVisible(any(one.bundle and one.bundle.is_revoked for one in courses))
        if self._listed and self._listed != courses:
            self._installer.rescan()  # What a stick offers depends on what is installed.
        self._listed = courses
        self._chose()

    def _texts(self, course: Listed) -> tuple[str, ...]:
        learners = live.number(sum(course.id in pupil.courses for pupil in self._roster.pupils))
        if not (bundle := course.bundle):
            return course.title, "", tr("Built in"), learners
        name = bundle.teacher
        signer = tr("{name} (revoked)", name=name) if bundle.is_revoked else name
        return course.title, live.number(bundle.about.version), signer, learners

    def _chose(self) -> None:
        course = self.table.chosen
        self.enrol.setEnabled(bool(course and self._roster.pupils))
        self.remove.setEnabled(bool(course and course.bundle))

    def _enrol(self) -> None:
        if course := self.table.chosen:
            self._roster.enrol_everybody(course)

    def _ask_to_remove(self) -> None:
        if course := self.table.chosen:
            box = dialogs.ask_first(
                self,
                tr("Remove a course"),
                tr("Remove {title} from this PC?", title=course.title),
                tr("Enrolments and learners' work are kept, for when it is installed again."),
            )
            dialogs.confirm(box, tr("&Remove"), tr("Cancel"), partial(self._roster.remove, course))

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.setSpacing(8)
        left.addWidget(Label(tr("Courses on this PC"), "heading"))
        left.addWidget(self.table, 1)
        left.addWidget(self.revoked)
        left.addLayout(row(self.enrol, self.remove))
        layout = QHBoxLayout(self)
        layout.setSpacing(16)
        layout.addLayout(left, 3)
        layout.addWidget(self.stick, 2)
        self.setFocusProxy(self.table)
