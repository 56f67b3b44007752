"""The steps after a school's keys are made: keep the recovery code, then add the first teacher."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from eduguard_desktop.engine.school import recovery
from eduguard_desktop.engine.school.office import Head, Teacher
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.pieces import centred
from eduguard_desktop.ui.teacher.school.recovery_sheet import RecoverySheet
from eduguard_desktop.ui.widgets import button
from eduguard_desktop.ui.work import Lane


class Founding(QStackedWidget):
    ended = Signal(object)
    """With the first `Teacher`, or `None` if that is left for later."""

    def __init__(self, head: Head, roll: Roll, lane: Lane) -> None:
        super().__init__()
        self._groups = head.recovery_code.split("-")
        self._asked = secrets.randbelow(len(self._groups))
        self.kept = button(tr("I have &kept the code"), lambda: self._turn_to(self.checking))
        self.sheet = RecoverySheet(roll, head.recovery_code, self.kept)
        self.checking = Form(
            lane,
            tr("Check your copy"),
            tr("If the passphrase is forgotten, this code is the only way back into the school."),
        )
        self._group = self.checking.add_name(
            tr("Type &group {n} from your sheet", n=live.number(self._asked + 1))
        )
        self.checking.add_button(tr("Go &on"), self._check)
        self.checking.add_button(tr("&Show the sheet again"), lambda: self._turn_to(self.sheet))
        self.appointing = Form(
            lane,
            tr("Add the first teacher"),
            tr("Teachers write and sign courses. If you will do that, add yourself."),
        )
        ask_for_teacher(self.appointing, head, self.ended.emit)
        self.appointing.add_button(tr("&Later"), lambda: self.ended.emit(None))
        for step, width in ((self.sheet, 780), (self.checking, 500), (self.appointing, 500)):
            self.addWidget(centred(step, width))
        self.setFocusProxy(self.sheet)

    def _turn_to(self, step: QWidget) -> None:
        self.setCurrentIndex([self.sheet, self.checking, self.appointing].index(step))
        if isinstance(step, Form):
            step.focus()
        else:
            step.setFocus()

    def _check(self) -> None:
        """The group is read as a whole code would be, so the same slips are forgiven."""
        groups = self._groups.copy()
        groups[self._asked] = self._group.text()
        with suppress(Problem):
            if recovery.seed("".join(groups)) == recovery.seed("".join(self._groups)):
                self.checking.clear()
                self._turn_to(self.appointing)
                return
        self.checking.say(tr("That is not the group with that number. Check your copy."))
        self._group.selectAll()
        self._group.setFocus()


def ask_for_teacher(form: Form, head: Head, added: Callable[[Teacher], None]) -> None:
    name = form.add_name(tr("Teacher's &name"))
    first, again = form.add_new_secret(tr("Teacher's own &password"))

    def submit() -> None:
        form.run(partial(head.add_teacher, name.text(), first.text(), again.text()), added)

    form.add_button(tr("Add the &teacher"), submit)
