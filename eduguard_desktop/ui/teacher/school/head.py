"""The head's page on a staff PC: teachers, the school file and the school's keys."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.school import office
from eduguard_desktop.engine.school.credentials import SHORTEST_PASSPHRASE
from eduguard_desktop.engine.school.office import Head, Teacher
from eduguard_desktop.engine.school.roll import Appointment, Roll
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.learner.account_dialog import AccountDialog, FormDialog
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.founding import ask_for_teacher
from eduguard_desktop.ui.teacher.school.pieces import Table, row, section
from eduguard_desktop.ui.teacher.school.recovery_sheet import RecoverySheet
from eduguard_desktop.ui.teacher.school.room import Room
from eduguard_desktop.ui.teacher.school.watching import SchoolFilePicker, StickPicker
from eduguard_desktop.ui.widgets import Label, button


class HeadPage(QWidget):
    def __init__(self, head: Head, roll: Roll, room: Room) -> None:
        super().__init__()
        self._head, self._roll = head, roll
        self._lane, self._say = room.lane, room.notice.say
        self.teachers = Table[Appointment](tr("Teachers"), tr("Name"), tr("State"))
        self.add = button(tr("&Add a teacher…"), self._add, primary=True)
        self.revoke = button(tr("&Revoke…"), self._ask_to_revoke)
        self.save = button(tr("&Save it to a stick…"), self._save)
        self.take_in = button(tr("&Take in a newer one…"), self._take_in)
        self.sheet = button(tr("Show the r&ecovery sheet…"), self._show_sheet)
        self.change = button(tr("Change the &passphrase…"), self._change_passphrase)
        self.teachers.itemSelectionChanged.connect(self._chose)
        self._lay_out()
        self._list(roll)
        self._refresh()

    def _refresh(self) -> None:
        self._lane.run(lambda _: office.roll(), done=self._list, failed=self._say)

    def _list(self, roll: Roll) -> None:
        self._roll = roll
        gone = [one for key, one in roll.appointed.items() if key in roll.revoked]
        self.teachers.fill(
            [(one, (one.name, tr("Can sign courses"))) for one in roll.teachers]
            + [(one, (one.name, tr("Revoked"))) for one in gone]
        )
        self._chose()

    def _chose(self) -> None:
        self.revoke.setEnabled(self.teachers.chosen in self._roll.teachers)

    def _changed(self, dialog: FormDialog, news: str) -> None:
        dialog.accept()
        self._say(news)
        self._refresh()

    def _pop_up(self, dialog: FormDialog, cancel: str = "") -> None:
        dialog.form.add_button(cancel or tr("Cancel"), dialog.reject)
        dialog.pop_up()

    def _add(self) -> None:
        text = tr("Let the teacher type their own password. It signs courses in their name.")
        dialog = FormDialog(tr("Add a teacher"), text, self)

        def added(teacher: Teacher) -> None:
            news = tr(
                "{name} can now sign courses here. Other PCs learn of it from the school file, "
                "so save that to a stick.",
                name=teacher.name,
            )
            self._changed(dialog, news)

        ask_for_teacher(dialog.form, self._head, added)
        self._pop_up(dialog)

    def _ask_to_revoke(self) -> None:
        if teacher := self.teachers.chosen:
            box = dialogs.ask_first(
                self,
                tr("Revoke a teacher"),
                tr("Revoke {name}? This cannot be undone.", name=teacher.name),
                tr(
                    "Each lab PC learns of it from the next school file or course on a stick. It "
                    "then refuses this teacher's sign-in and courses. Courses that are already "
                    "installed go on working."
                ),
            )
            dialogs.confirm(box, tr("&Revoke"), tr("Cancel"), partial(self._revoke, teacher))

    def _revoke(self, teacher: Appointment) -> None:
        def revoked(_: None) -> None:
            news = tr(
                "{name} is revoked. Lab PCs do not know yet: save the school file to a stick, "
                "and plug it into each one while EduGuard is open.",
                name=teacher.name,
            )
            self._say(news)
            self._refresh()
            self._save(news)

        self._lane.run(lambda _: self._head.revoke(teacher.key), done=revoked, failed=self._say)

    def _save(self, reason: str = "") -> None:
        text = tr("The keys in it are locked with passwords. Even so, keep it from learners.")
        dialog = FormDialog(tr("Save the school file"), live.joined(reason, text, by="\n\n"), self)
        folder = StickPicker(dialog.form, dialog.lane)

        def saved(path: Path) -> None:
            self._changed(
                dialog, tr("Saved as {path}. Eject the stick before you pull it.", path=path)
            )

        dialog.form.add_button(tr("&Save"), lambda: folder.submit(self._head.export, saved))
        self._pop_up(dialog, tr("Not now") if reason else "")

    def _take_in(self) -> None:
        text = tr("This adds what another staff PC has changed. Nothing done here is undone.")
        dialog = FormDialog(tr("Take in a newer school file"), text, self)
        file = SchoolFilePicker(dialog.form, dialog.lane)

        def taken(roll: Roll) -> None:
            old, new = tr("That file has nothing new."), tr("This PC now has that file's changes.")
            self._changed(dialog, old if roll == self._roll else new)

        dialog.form.add_button(tr("&Take it in"), lambda: file.submit(office.adopt, taken))
        self._pop_up(dialog)

    def _change_passphrase(self) -> None:
        text = tr(
            "The recovery code stays the same. Copies of the school file that were saved earlier "
            "still open with the old passphrase, so delete them."
        )
        dialog = FormDialog(tr("Change the school's passphrase"), text, self)
        first, again = dialog.form.add_new_secret(tr("New &passphrase"), SHORTEST_PASSPHRASE)
        news = tr(
            "The passphrase is changed. Other PCs keep the old one until they see the new school "
            "file, so save that to a stick."
        )

        def submit() -> None:
            change = partial(self._head.change_passphrase, first.text(), again.text())
            dialog.form.run(change, lambda _: self._changed(dialog, news))

        dialog.form.add_button(tr("&Change it"), submit)
        self._pop_up(dialog)

    def _show_sheet(self) -> None:
        dialog = AccountDialog(tr("Recovery sheet"), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        close = button(tr("Close"), dialog.reject)
        QVBoxLayout(dialog).addWidget(RecoverySheet(self._roll, self._head.recovery_code, close))
        dialog.resize(780, 580)
        dialog.open()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(Label(tr("Teachers"), "heading"))
        left.addWidget(self.teachers, 1)
        left.addLayout(row(self.add, self.revoke))
        carried = tr(
            "You need it to join a lab PC or to set up another staff PC. It also carries the list "
            "of teachers to those PCs. Keep a copy in case this PC is lost."
        )
        fingerprint = tr("Fingerprint: {fingerprint}", fingerprint=self._roll.fingerprint)
        right = QVBoxLayout()
        right.addWidget(section(tr("The school file"), carried, self.save, self.take_in))
        right.addWidget(section(tr("The school's keys"), fingerprint, self.sheet, self.change))
        right.addStretch()
        layout = QHBoxLayout(self)
        layout.setSpacing(16)
        layout.addLayout(left, 1)
        layout.addLayout(right, 1)
        for column in (left, right):
            column.setSpacing(8)
        self.setFocusProxy(self.add)
