"""The dialog in which a teacher writes the hints of one question, or those that several share."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import override

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from eduguard_desktop.ui import composing, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.texts import TextList
from eduguard_desktop.ui.teacher.studio.parts import ask, column, held, row
from eduguard_desktop.ui.widgets import Label, button


class HintsDialog(QDialog):
    """It is deleted when it closes."""

    saved = Signal(object)
    """With all the hints of each question, by id."""

    def __init__(self, parent: QWidget, hints: Mapping[str, Sequence[str]]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        live.put(self, windowTitle=tr("Hints"))
        first, *rest = hints.values()
        self._hints = hints
        self._shared = [hint for hint in first if all(hint in other for other in rest)]
        self.texts = TextList()
        self.texts.set_texts(self._shared or [""])
        self.save = button(tr("Save"), self._save, primary=True)
        about = tr("Learners get these one at a time, in this order. None should give the answer.")
        several = tr("All {count} questions get these, after their own hints.", count=len(hints))
        page = QScrollArea(widgetResizable=True)
        page.setWidget(held(column(self.texts, None), "sheet"))
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        ends = row(None, self.save, button(tr("Cancel"), self.reject))
        self.setLayout(layout := column(Label(several if rest else about), (page, 1), ends))
        layout.setContentsMargins(12, 12, 12, 12)
        self.resize(720, 400)
        self.texts.rows[0].setFocus()

    @override
    def reject(self) -> None:
        composing.finish()
        if list(self.texts.texts()) == self._shared:
            super().reject()
        else:
            close = (tr("Close without saving"), partial(self.done, QDialog.DialogCode.Rejected))
            ask(
                self,
                tr("Close the hints without saving?"),
                tr("What you changed will be lost."),
                close,
            )

    def _save(self) -> None:
        if (texts := list(self.texts.texts())) != self._shared:
            own = (
                (id, [h for h in had if h not in self._shared]) for id, had in self._hints.items()
            )
            self.saved.emit({id: [*hints, *texts] for id, hints in own})
        self.accept()
