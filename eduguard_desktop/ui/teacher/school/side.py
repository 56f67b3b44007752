"""The staff's side of the window: their way in, a lab PC's sticks, and the room of the moment."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.school.register import Staff
from eduguard_desktop.ui.learner.account_form import link
from eduguard_desktop.ui.learner.sign_in import SignIn
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.door import Door
from eduguard_desktop.ui.teacher.school.install_panel import InstallPanel
from eduguard_desktop.ui.teacher.school.installer import Installer
from eduguard_desktop.ui.teacher.school.room import Room
from eduguard_desktop.ui.teacher.school.visit import Visit
from eduguard_desktop.ui.widgets import button
from eduguard_desktop.ui.work import Lane


class StaffSide(QObject):
    sign_out = Signal(object)
    """Asks for it, with the notice to show."""

    def __init__(self, page: SignIn, lane: Lane) -> None:
        super().__init__(page)
        self._page, self._is_asked_for = page, False
        self._visit: Visit | None = None
        self.room: Room | None = None
        self.door, self.installer = Door(page), Installer(lane, self)
        self.stick = InstallPanel(self.installer)
        self.stick.setFixedSize(500, 430)
        self.stick.offer(button(tr("Close"), self._put_away))
        self.install = link(tr("Install a course"), self._ask_for_stick)
        page.offer_beside(self.stick)
        page.offer_below(self.install)
        page.signed_in.connect(self._forget_news)
        page.reached.connect(self._reached)
        self.installer.scanned.connect(self._scanned)
        self._show_stick(False)

    def enter(self, visit: Visit, languages: QWidget) -> Room:
        """A learner's start does not pay for the rooms."""
        from eduguard_desktop.ui.teacher.school.lab_room import LabRoom
        from eduguard_desktop.ui.teacher.school.office_room import OfficeRoom

        room: Room
        if isinstance(visit.who, Staff):
            room = LabRoom(visit, visit.who, languages, self.installer)
            room.learners.added.connect(self._page.list_name)
            room.renew.connect(self._renew, Qt.ConnectionType.QueuedConnection)
        else:
            room = OfficeRoom(visit, visit.who, languages)
        room.sign_out.connect(lambda: self.sign_out.emit(tr("You are signed out.")))
        self._visit, self.room = visit, room
        return room

    def require_serving(self) -> None:
        """A stick can bring the revocation of the teacher who is signed in."""
        if (lab := self.installer.lab) and self._visit and self._visit.is_revoked_in(lab.roll):
            self.sign_out.emit(tr("You were signed out, since the school has revoked you."))

    def leave(self) -> None:
        if room := self.room:
            self._visit = self.room = None
            room.leave()
            room.deleteLater()
            self._forget_news()

    def _forget_news(self) -> None:
        self._is_asked_for = False
        self.installer.say("")
        self._show_stick(bool(self.installer.offers))

    def _put_away(self) -> None:
        """The list of courses on the sign-in page, until a stick changes."""
        self._forget_news()
        self._show_stick(False)

    def _reached(self) -> None:
        self.installer.use(self._page.desk.lab)

    def _scanned(self) -> None:
        installer = self.installer
        self._show_stick(bool(installer.offers or installer.news or self._is_asked_for))
        if installer.lab:
            self.door.list_teachers(installer.lab.roll)
        self.require_serving()

    def _ask_for_stick(self) -> None:
        self._is_asked_for = True
        self._show_stick(True)
        self.stick.choose.setFocus()
        self.installer.rescan()

    def _show_stick(self, wanted: bool) -> None:
        is_lab = self.installer.lab is not None
        self.stick.setVisible(is_lab and wanted)
        self.install.setVisible(is_lab and not wanted)

    def _renew(self) -> None:
        self.sign_out.emit("")
        self.installer.use(None)
        self._page.take(self._page.desk.renew)
