"""The dialog in which a teacher writes a question, beside what the learner will see."""

from collections.abc import Sequence
from functools import partial
from typing import override

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.authoring.banks.rich import MAX_TEXT
from eduguard_desktop.engine.authoring.written import Type, Written
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.ui import composing, dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.as_learner import AsLearner
from eduguard_desktop.ui.teacher.questions.writing import Writing
from eduguard_desktop.ui.widgets import Label, button, give_keys

SIZE = QSize(1260, 680)
PAUSE_MS = 300
"""In typing, after which the preview catches up."""


class QuestionDialog(QDialog):
    """It is deleted when it closes."""

    saved = Signal(object)
    """Gives a `Written` that makes a usable question."""

    def __init__(
        self, parent: QWidget, written: Written | None, topics: Sequence[str], language: str
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        live.put(self, windowTitle=tr("Edit the question") if written else tr("New question"))
        self._was = written.type if written else None
        topic = next(iter(topics), "")
        start = written or Written.blank(Type.CHOICE).model_copy(update={"topic": topic})
        self.writing = Writing(start, topics, language)
        self.learner = AsLearner(language)
        self.trouble = Label(role="wrong")
        self.trouble.setMargin(6)
        self.save = button(tr("Save"), self._save, primary=True)
        give_keys(self.save, "Ctrl+S", tr("Save the question"))
        self.cancel = button(tr("Cancel"), self.reject)
        self._lay_out()
        self.trouble.hide()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._preview)
        self.writing.changed.connect(self._pause.start)
        self.writing.changed.connect(self.trouble.hide)
        live.follow(self, self._preview)
        self.resize(SIZE.boundedTo(self.screen().availableSize() - QSize(20, 50)))
        (self.writing.text if written else self.writing.type).setFocus()

    def refuse(self, message: str) -> None:
        """Say why it is not saved."""
        self.trouble.setText(message)
        self.trouble.setVisible(bool(message))

    @override
    def reject(self) -> None:
        composing.finish()
        if self.writing.is_edited or self._was not in (None, self.writing.written().type):
            self._ask_first()
        else:
            super().reject()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a one-line field would press whichever button Qt had made the default."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        page = QScrollArea(widgetResizable=True)
        page.setWidget(self.writing)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        beside = QWidget()
        right = QVBoxLayout(beside)
        right.setContentsMargins(0, 0, 0, 0)
        right.addWidget(Label(tr("What the learner sees"), "heading"))
        right.addWidget(self.learner)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(page)
        halves.addWidget(beside)
        halves.setSizes([6000, 4000])
        bottom = QHBoxLayout()
        bottom.addWidget(self.trouble, 100)
        bottom.addStretch(1)
        bottom.addWidget(self.save)
        bottom.addWidget(self.cancel)
        column = QVBoxLayout(self)
        column.addWidget(halves, 1)
        column.addLayout(bottom)

    def _preview(self) -> None:
        written = self.writing.written()
        try:
            self.learner.show_question(written.authored().question)
        except Unusable as cause:
            self.learner.show_unfinished(written.text[:MAX_TEXT], str(cause))

    def _save(self) -> None:
        written = self.writing.written()
        try:
            written.authored()
        except Unusable as cause:
            why = live.known(str(cause))
            self.refuse(tr("This question cannot be saved yet: {cause}.", cause=why))
            return
        self.saved.emit(written)
        self.accept()

    def _ask_first(self) -> None:
        box = dialogs.ask_first(
            self,
            tr("Unsaved changes"),
            tr("Close this question without saving it?"),
            tr("What you changed will be lost."),
        )
        discard = partial(self.done, QDialog.DialogCode.Rejected)
        dialogs.confirm(box, tr("Close without saving"), tr("Keep editing"), discard)
