"""The course as a learner will have it, in a window of its own. Nothing done there is kept."""

from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QWidget

from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.language_switch import LanguageSwitch
from eduguard_desktop.ui.learner.models_panel import ModelsPanel
from eduguard_desktop.ui.learner.workspace import Workspace
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.parts import column, held, row
from eduguard_desktop.ui.widgets import Label, button, give_shortcut
from eduguard_desktop.ui.work import Lane


def tutor_for(course: Course) -> Tutor:
    """Slow. The teacher needs no asking for consent."""
    tutor = Tutor(course)
    tutor.seat(throwaway(consenting=True))
    return tutor


class Trial(QWidget):
    """It closes its tutor, and is deleted, when it closes."""

    def __init__(self, parent: QWidget, tutor: Tutor) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        live.put(self, windowTitle=tr("Trying the course as a learner"))
        self.tutor, self._is_closed = tutor, False
        self._lanes = [Lane(self) for _ in range(4)]
        tutoring, installing, marking, saving = self._lanes
        models = ModelsPanel(installing)
        self.workspace = Workspace(tutoring, models, marking, saving)
        self.workspace.study.setCornerWidget(LanguageSwitch(self).buttons())
        about = Label(tr("This is the course as a lab PC will show it. Nothing here is kept."))
        self.back = button(tr("Back to the studio"), self.close, small=True)
        bar = held(top := row((about, 1), self.back), "notice")
        top.setContentsMargins(10, 3, 3, 3)
        self.setLayout(layout := column(bar, (self.workspace, 1)))
        layout.setContentsMargins(4, 4, 4, 0)
        models.installed.connect(self.workspace.conversation.warm_up)
        give_shortcut(self, "Esc", self.workspace.conversation.stop)
        give_shortcut(self, "Ctrl+F", self.workspace.study.search)
        marking.run(lambda _: tutor.practice.warm_up())
        self.workspace.use(tutor, signed_in=True)
        room = self.screen().availableGeometry()
        self.resize(min(1366, room.width()), min(768, room.height() - 40))

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._is_closed:
            self._is_closed = True
            for dialog in self.findChildren(QDialog):
                dialog.done(QDialog.DialogCode.Rejected)
            self.workspace.leave()
            self.workspace.shut(self._lanes, self.tutor)
            self.tutor.practice.learner.close()
        super().closeEvent(event)
