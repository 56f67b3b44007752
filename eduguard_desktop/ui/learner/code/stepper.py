"""Goes forwards and back through a Python program's steps."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSlider, QVBoxLayout, QWidget

from eduguard_desktop.engine.sandbox.model import Run, Step, Trace
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.code.console import Console
from eduguard_desktop.ui.learner.code.variables import Variables
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, button, give_keys


class Stepper(QWidget):
    moved = Signal(object)
    """With the line to mark, or `None`."""
    ended = Signal(Run)
    """The last step is showing, and no input would lead to more."""

    def __init__(self) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(5)
        live.put(self.slider, accessibleName=tr("Step"))
        self.back = button(tr("‹ Back"), lambda: self._move(-1), small=True)
        self.forward = button(tr("Forward ›"), lambda: self._move(1), small=True)
        give_keys(self.back, "Shift+F7", tr("Go back one step"))
        live.put(self.forward, toolTip=tr("Go forward one step (F7)"))
        self.caption, self.variables, self.console = Label(), Variables(), Console()
        self._lay_out()
        self.slider.valueChanged.connect(self._show)
        self.clear()

    @property
    def stops(self) -> list[QWidget]:
        console = self.console
        return [self.back, self.forward, self.slider, self.variables, console.output, console.line]

    def clear(self) -> None:
        self._trace, self._lines = Trace(run=Run()), 0
        self.caption.clear()
        self.variables.clear()
        self.console.clear()

    def show_trace(self, trace: Trace, lines: int, at: int) -> None:
        """Lines past the first `lines` are an example's, and not in the editor."""
        self._trace, self._lines = trace, lines
        self.slider.blockSignals(True)
        self.slider.setMaximum(len(trace.steps) - 1)
        self.slider.setValue(at)
        self.slider.blockSignals(False)
        self._show(self.slider.value())
        if self.console.line.isHidden():
            self.forward.setFocus()

    def _move(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _show(self, at: int) -> None:
        steps, run = self._trace.steps, self._trace.run
        step, is_last = steps[at], at == len(steps) - 1
        waits = is_last and run.starved and not run.limit
        doing = tr("The program is waiting for input.") if waits else self._doing(step)
        place = tr("Step {at} of {count}.", at=at + 1, count=len(steps))
        self.caption.setText(live.joined(place, doing))
        self.variables.show_step(step, steps[at - 1] if at else None)
        self.console.clear()
        self.console.write(run.output if is_last else step.output)
        self.moved.emit(step.line)
        if waits:
            self.console.ask()
        elif is_last:
            self.ended.emit(run)

    def _doing(self, step: Step) -> str:
        if step.line is None:
            return tr("The program has ended.")
        if step.returned is not None:
            return tr("{function}() returns {value}", function=step.function, value=step.returned)
        if step.line > self._lines:
            return tr("The first example runs next.")
        return tr("Line {line} runs next.", line=step.line)

    def _lay_out(self) -> None:
        controls = QHBoxLayout()
        for control in (self.back, self.forward, self.slider):
            controls.addWidget(control)
        state = QHBoxLayout()
        state.addWidget(self.variables, 3)
        state.addWidget(self.console, 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(controls)
        column.addWidget(self.caption)
        column.addLayout(state, 1)
