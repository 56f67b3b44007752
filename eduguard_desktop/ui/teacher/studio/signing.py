"""Where a course is signed to, and what to do with it afterwards."""

from pathlib import Path
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from eduguard_desktop.engine.authoring.publishing import Published
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.watching import StickWatch
from eduguard_desktop.ui.teacher.studio.parts import Meter, column
from eduguard_desktop.ui.widgets import Chooser, Label, Panel, button, restyle
from eduguard_desktop.ui.work import Lane


class Signing(Panel):
    chosen = Signal(object)
    """With the folder to sign to."""
    stopped = Signal()

    def __init__(self, lane: Lane, teacher: str) -> None:
        super().__init__("plain")
        self._sticks: list[Path] = []
        self._may_sign = self._is_working = False
        self.sticks, self.no_stick = Chooser(tr("USB stick")), Label(tr("Plug in a USB stick."))
        self.to_stick = button(tr("Sign and save to the stick"), self._choose_stick, primary=True)
        self.to_folder = button(tr("Sign and save to a folder…"), self._choose_folder)
        self.meter, self.stop = Meter(), button(tr("Stop"), self.stopped.emit)
        self.outcome = Label(role="right")
        self.outcome.setMargin(8)
        self.outcome.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = column(
            Label(tr("Sign the course"), "heading"),
            Label(tr("Lab PCs will show {name} as its signer.", name=teacher), "quiet"),
            *(self.no_stick, self.sticks, self.to_stick, self.to_folder),
            *(self.meter, self.stop, self.outcome),
        )
        self.setLayout(layout)
        layout.setContentsMargins(14, 10, 14, 14)
        self._watch = StickWatch(lane, self)
        self._watch.changed.connect(self._show_sticks)
        self.say("")

    def allow(self, may_sign: bool) -> None:
        self._may_sign = may_sign
        self._offer()

    def begin(self) -> None:
        self._is_working = True
        self.outcome.hide()
        self._offer()

    def say(self, text: str, role: str = "wrong") -> None:
        """It is at rest again."""
        self._is_working = False
        self.meter.show_progress(None)
        restyle(self.outcome, "role", role)
        self.outcome.setText(text)
        self.outcome.setVisible(bool(text))
        self._offer()

    def show_signed(self, made: Published) -> None:
        signed = tr(
            "Version {version} is signed, as “{file}” in {folder}.",
            version=made.about.version,
            file=made.file.name,
            folder=made.file.parent,
        )
        is_on_stick = any(made.file.is_relative_to(stick) for stick in self._sticks)
        carry = tr("Eject the stick.") if is_on_stick else tr("Copy that file to a USB stick.")
        lab = tr("At each lab PC, open EduGuard, plug the stick in and choose Install or Update.")
        slow = tr(
            "This PC has no AI models, so the course will take longer to open the first time on "
            "each lab PC."
        )
        told = (signed, live.joined(carry, lab), "" if made.has_vectors else slow)
        self.say(live.joined(*told, by="\n\n"), "right")

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._watch.start()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._watch.stop()

    def _show_sticks(self, found: list[Path]) -> None:
        """A stick that was just plugged in is the one that is meant."""
        if found != self._sticks:
            had = self._sticks[self.sticks.currentIndex() :][:1]
            meant = [*(one for one in found if one not in self._sticks), *had]
            self._sticks = found
            self.sticks.clear()
            self.sticks.addItems([str(stick) for stick in found])
            self.sticks.setCurrentIndex(next((found.index(s) for s in meant if s in found), 0))
            self._offer()

    def _offer(self) -> None:
        resting = not self._is_working
        self.no_stick.setVisible(resting and not self._sticks)
        self.sticks.setVisible(resting and bool(self._sticks))
        self.to_stick.setEnabled(self._may_sign and bool(self._sticks))
        self.to_folder.setEnabled(self._may_sign)
        for each in (self.to_stick, self.to_folder):
            each.setVisible(resting)
        self.stop.setVisible(not resting)

    def _choose_stick(self) -> None:
        self.chosen.emit(self._sticks[self.sticks.currentIndex()])

    def _choose_folder(self) -> None:
        dialogs.choose_folder(self, tr("Folder for the signed course"), self.chosen.emit)
