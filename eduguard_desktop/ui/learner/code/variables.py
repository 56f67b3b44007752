"""The variables at one step of a program."""

from typing import override

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from eduguard_desktop.engine.sandbox.model import Frame, Step
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.live import tr


class Variables(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        live.put(self, accessibleName=tr("Variables"))
        self.setProperty("role", "variables")
        self._steps: tuple[Step, Step | None] | None = None
        live.follow(self, self._reword)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setMinimumHeight(40)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)

    @override
    def clear(self) -> None:
        super().clear()
        self._steps = None

    def show_step(self, step: Step, before: Step | None) -> None:
        """The function that is running comes first."""
        self.clear()
        self._steps = step, before
        for depth, frame in reversed(list(enumerate(step.frames))):
            if len(step.frames) > 1 and (frame.variables or frame.function):
                self._add_heading(frame)
            earlier = _at_depth(before, depth, frame.function)
            for name, value in frame.variables:
                self._add_variable(name, value, earlier.get(name))

    def _reword(self) -> None:
        self.setHeaderLabels([tr("Variable"), tr("Value"), ""])
        if self._steps:
            self.show_step(*self._steps)

    def _add_heading(self, frame: Frame) -> None:
        inside = tr("In {function}()", function=frame.function)
        row = QTreeWidgetItem(self, [inside if frame.function else tr("Outside any function")])
        row.setFirstColumnSpanned(True)
        row.setForeground(0, QColor(theme.QUIET))
        row.setBackground(0, QColor(theme.CODE))

    def _add_variable(self, name: str, value: str, earlier: str | None) -> None:
        change = "" if value == earlier else tr("new") if earlier is None else tr("changed")
        row = QTreeWidgetItem(self, [name, " ".join(value.splitlines()), change])
        row.setToolTip(1, markup.code(value, "python"))
        for column in range(2):
            row.setFont(column, theme.fixed_font())
        for column in range(3 if change else 0):
            row.setBackground(column, QColor(theme.MARK))


def _at_depth(step: Step | None, depth: int, function: str) -> dict[str, str]:
    frames = step.frames[depth : depth + 1] if step else ()
    return dict(frames[0].variables) if frames and frames[0].function == function else {}
