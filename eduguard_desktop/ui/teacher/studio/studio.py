"""The course studio: the teacher's courses, and the steps from files to a signed course."""

from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.school.office import Teacher
from eduguard_desktop.ui.work import Lane


class Studio(QWidget):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__()
        self._teacher, self._lane = teacher, Lane(self)

    def leave(self) -> None:
        """Stops all work and waits for it. The studio is not used again."""
        self._lane.close()
        self._lane.wait()
