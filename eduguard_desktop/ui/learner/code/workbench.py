"""The editor with its buttons, and under it the console, the steps or a test's results."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from eduguard_desktop.engine.practice.attempts import MAX_ANSWER
from eduguard_desktop.engine.sandbox.explaining import explain
from eduguard_desktop.engine.sandbox.model import Input, Run, Trace
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.code import endings, repairs
from eduguard_desktop.ui.learner.code.editor import Editor
from eduguard_desktop.ui.learner.code.gutter import Mark
from eduguard_desktop.ui.learner.code.panes import Panes
from eduguard_desktop.ui.learner.code.runner import Runner
from eduguard_desktop.ui.learner.code.wire import Wire
from eduguard_desktop.ui.live import Live, tr, trn
from eduguard_desktop.ui.widgets import button, give_keys, give_shortcut
from eduguard_desktop.values import Said

_STANDS_ALONE = re.compile(r"\b(?:input|main)\s*\(")


def keys_guide() -> str:
    return tr("F5 runs. Shift+F5 stops. Tab indents, so press F6 to leave the editor.")


class Workbench(QWidget):
    asked = Signal(QWidget)
    """With itself: the learner wants the tutor to look at the code."""

    def __init__(self, runner: Runner, example: Input | None = None) -> None:
        """`example` is how to call the code, where a question asks for a function."""
        super().__init__()
        self._runner, self._example = runner, example if example and example.after else None
        self._typed = ""
        """The input given so far while stepping."""
        self.busy = False
        self.editor = Editor("python")
        self.panes = Panes(self.editor)
        self.run = button("", self._run_or_stop, primary=True, small=True)
        self.step = button(tr("Step through"), self._step, small=True)
        self.ask = button(tr("Ask the tutor about this code"), self._ask, small=True)
        live.put(self.run, toolTip=tr("Run (F5), or stop (Shift+F5)"))
        give_keys(self.step, "F7", tr("Watch the program run, one line at a time"))
        give_keys(self.ask, "Alt+A", tr("Send this code, with whatever is in the question box"))
        self._buttons: list[QWidget] = [self.run, self.step, self.ask]
        self._bar = QHBoxLayout()
        self._lay_out()
        self._connect()
        self._set_busy(False)

    @property
    def stops(self) -> list[QWidget]:
        return [*self._buttons, self.editor, *self.panes.stops]

    def offer(self, control: QWidget) -> None:
        """Put `control` after the buttons that run the code."""
        self._bar.insertWidget(2, control)
        self._buttons.insert(2, control)
        for before, after in pairwise(self.stops):
            self.setTabOrder(before, after)

    def load(self, source: str, language: str) -> None:
        """Start afresh, keeping nothing of the last program."""
        self.halt()
        self.editor.load(source, language)
        self.panes.open(None)
        self.step.setVisible(language == "python")

    def halt(self) -> None:
        if self.busy:
            self._runner.stop()

    def show_results(self, parts: Sequence[Said]) -> None:
        self.halt()
        self.editor.mark(Mark.ERROR, ())
        self.panes.open(self.panes.results if parts else None)
        self.panes.results.show_parts(parts)
        self._offer_repair()

    def point_at(self, mark: Mark, lines: Sequence[int], source: str) -> None:
        """`lines` are of `source`, so they are not marked in a text that has changed since."""
        if lines and source == self.editor.toPlainText():
            self.editor.mark(mark, lines)

    def _run_or_stop(self) -> None:
        self.halt() if self.busy else self._run()

    def _run(self) -> None:
        self._runner.stop()
        source, language = self.editor.toPlainText(), self.editor.language
        console, example = self.panes.console, self._example_for(source)
        self.editor.mark(Mark.ERROR, ())
        self.panes.open(console)
        if delay := self._runner.delay(language):
            console.remark(f"{delay}\n")
        if example:
            console.remark(tr("Running the first example:\n{code}\n", code=example.after.strip()))
        job = partial(_execute, language, source, example, console.pick_up())
        self._start(job, partial(self._ran, source))

    def _ran(self, source: str, run: Run) -> None:
        endings.tell(self.panes.console, run)
        self._explain(source, run)

    def _step(self) -> None:
        if self.panes.stepper.isVisible():
            self.panes.stepper.forward.click()
        elif not self.busy or self.panes.console.isVisible():
            self._runner.stop()
            self._typed = ""
            self.panes.open(None)
            self._trace(at=0)

    def _step_with(self, typed: str) -> None:
        if not self.busy:
            self._typed += typed
            self._trace(self.panes.stepper.slider.value() + 1)

    def _trace(self, at: int) -> None:
        source, typed = self.editor.toPlainText(), self._typed
        example = self._example_for(source)
        whole = f"{source}\n{example.after}" if example else source
        self._start(lambda boxes: boxes.steps(whole, typed), partial(self._traced, source, at))

    def _traced(self, source: str, at: int, trace: Trace) -> None:
        if source != self.editor.toPlainText():
            return
        if trace.steps:
            self.panes.open(self.panes.stepper)
            self.panes.stepper.show_trace(trace, self.editor.blockCount(), at)
        else:
            self.panes.open(self.panes.console)
            self._ran(source, trace.run)

    def _stepped_to(self, line: int | None) -> None:
        self.panes.message.say("")
        self.editor.mark(Mark.NEXT, [line or 0])

    def _start[Result](
        self, job: Callable[[Sandboxes], Result], done: Callable[[Result], None]
    ) -> None:
        def end[News](tell: Callable[[News], None], news: News) -> None:
            self._set_busy(False)
            self.panes.console.hang_up()
            tell(news)

        self._runner.start(
            job,
            done=partial(end, done),
            failed=partial(end, self.panes.message.say),
            stopped=partial(end, self.panes.console.remark, tr("Stopped.")),
        )
        self._set_busy(True)

    def _example_for(self, source: str) -> Input | None:
        return None if _STANDS_ALONE.search(source) else self._example

    def _explain(self, source: str, run: Run) -> None:
        explaining = partial(explain, run, source, self.editor.language)
        if found := explaining():
            text = Live(lambda: (explaining() or found).text)
            self.panes.message.say(text, found.line, self._repair())
            mark = Mark.ERROR if run.error else Mark.SUSPECT
            self.point_at(mark, [found.line] if found.line else [], source)

    def _repair(self) -> repairs.Repair | None:
        return repairs.offer(self.editor.toPlainText(), self.editor.language)

    def _offer_repair(self) -> None:
        if repair := self._repair():
            self.panes.message.say(repair.fault, repair=repair)

    def _mend(self) -> None:
        if repair := self._repair():
            self.editor.rewrite(repair.mended)
        self.editor.setFocus()
        self.panes.message.say("")
        self._offer_repair()

    def _edited(self) -> None:
        if not self.panes.stepper.isHidden():
            self.panes.open(None)

    def _ask(self) -> None:
        self.panes.message.say("")
        self.asked.emit(self)

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        live.put(self.run, text=tr("■ Stop") if busy else tr("▶ Run"))

    def _connect(self) -> None:
        editor, stepper, message = self.editor, self.panes.stepper, self.panes.message
        too_long = trn(
            "That is too much to paste: {n:,} character at most.",
            "That is too much to paste: {n:,} characters at most.",
            MAX_ANSWER,
        )
        editor.edited.connect(self._edited)
        editor.pasted.connect(self._offer_repair)
        editor.overflowed.connect(partial(message.say, too_long))
        message.accepted.connect(self._mend)
        stepper.moved.connect(self._stepped_to)
        stepper.ended.connect(lambda run: self._explain(editor.toPlainText(), run))
        stepper.console.entered.connect(self._step_with)
        give_shortcut(self, "F5", self._run, anywhere=True)
        give_shortcut(self, "Shift+F5", self.halt, anywhere=True)

    def _lay_out(self) -> None:
        self._bar.addWidget(self.run)
        self._bar.addWidget(self.step)
        self._bar.addStretch(1)
        self._bar.addWidget(self.ask)
        self.run.setMinimumWidth(80)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addLayout(self._bar)
        column.addWidget(self.panes, 1)


def _execute(
    language: str, source: str, example: Input | None, wire: Wire, sandboxes: Sandboxes
) -> Run:
    if example is None:
        return sandboxes.interact(language, source, wire)
    (run,) = sandboxes.run(language, source, [example])
    wire.write(run.output + run.stderr)
    return run
