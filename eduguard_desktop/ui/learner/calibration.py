"""Shows how well the learner's confidence matches their marks."""

from collections.abc import Iterable

from PySide6.QtWidgets import QGridLayout, QProgressBar

from eduguard_desktop.engine.practice import confidence
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.confidence_bar import name_of
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.widgets import Label, Panel
from eduguard_desktop.values import Confidence, History


class Calibration(Panel):
    def __init__(self) -> None:
        super().__init__("card")
        self.counts = {level: Label() for level in Confidence}
        self._bars = {level: QProgressBar(textVisible=False) for level in Confidence}
        self.judgement = Label()
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(18)
        grid.addWidget(Label(tr("How sure you were"), "heading"), 0, 0, 1, -1)
        for column, level in enumerate(Confidence):
            live.put(self._bars[level], accessibleName=name_of(level))
            self._bars[level].setFixedHeight(8)
            grid.addWidget(self.counts[level], 1, column)
            grid.addWidget(self._bars[level], 2, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.judgement, 3, 0, 1, -1)

    def show_histories(self, histories: Iterable[History]) -> None:
        tallies = confidence.tallies(histories)
        for level, tally in tallies.items():
            name, right, marked = name_of(level), tally.right, tally.marked
            self.counts[level].setText(
                tr("{level}: {right} of {marked} right", level=name, right=right, marked=marked)
                if marked
                else Live("{}: –".format, name)
            )
            self._bars[level].setMaximum(max(marked, 1))
            self._bars[level].setValue(right)
        self.judgement.setText(Live(confidence.judgement, tallies))
