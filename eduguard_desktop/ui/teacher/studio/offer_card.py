"""One piece of prepared help, to approve, reject or correct."""

from functools import partial

from PySide6.QtCore import Signal

from eduguard_desktop.engine.authoring.preparing.shelf import Offer, State
from eduguard_desktop.ui import markup, theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Prose
from eduguard_desktop.ui.teacher.studio.parts import column, held, row
from eduguard_desktop.ui.widgets import Label, Panel, Rich, button


class OfferCard(Panel):
    decided = Signal(object)
    """With a `State`."""
    reworded = Signal(str)

    def __init__(self, offer: Offer, name: str, language: str) -> None:
        super().__init__("plain")
        self.offer, self._language = offer, language
        self.text, self.bangla = Rich(), Rich()
        self.approve = button(tr("Approve"), partial(self._decide, State.APPROVED), small=True)
        self.reject = button(tr("Reject"), partial(self._decide, State.REJECTED), small=True)
        self.correct = button(tr("Correct…"), partial(self._edit, True), small=True)
        self.field, self.trouble = Prose(tr("Your wording"), lines=2), Label(role="wrong")
        self.trouble.setMargin(6)
        self.save = button(tr("Save"), self._reword, primary=True, small=True)
        cancel = button(tr("Cancel"), partial(self._edit, False), small=True)
        both = Label(tr("Readers of both languages get your wording."), "quiet")
        self._editor = held(column(self.field, self.trouble, row((both, 1), self.save, cancel)))
        top = row((Label(name, "strong"), 1), self.approve, self.reject, self.correct)
        self.setLayout(layout := column(top, self.text, self.bangla, self._editor))
        layout.setContentsMargins(12, 8, 12, 8)
        for toggle in (self.approve, self.reject):
            toggle.setCheckable(True)
        self.show_offer(offer)
        self._edit(False)

    def show_offer(self, offer: Offer) -> None:
        """A correction that is being typed stays."""
        is_reworded, self.offer = offer.text != self.offer.text, offer
        self.text.set_html(self._html(offer.text))
        self.bangla.set_html(markup.box(self._html(offer.bangla), theme.CURRENT))
        self.bangla.setVisible(offer.bangla not in ("", offer.text))
        self.approve.setChecked(offer.state is State.APPROVED)
        self.reject.setChecked(offer.state is State.REJECTED)
        for text in (self.text, self.bangla):
            text.setEnabled(offer.state is not State.REJECTED)
        if is_reworded or not self.save.isEnabled():
            self._edit(False)

    def refuse(self, cause: str) -> None:
        self.trouble.setText(cause)
        self.trouble.show()
        self.save.setEnabled(True)

    def _html(self, text: str) -> str:
        return markup.worded(text, self._language)

    def _decide(self, state: State) -> None:
        """Pressing it again takes the decision back."""
        self.decided.emit(State.UNREVIEWED if state is self.offer.state else state)

    def _edit(self, is_open: bool) -> None:
        self._editor.setVisible(is_open)
        self.trouble.hide()
        self.save.setEnabled(True)
        self.correct.setEnabled(not is_open)
        if is_open:
            self.field.setPlainText(self.offer.text)
            self.field.setFocus()

    def _reword(self) -> None:
        self.save.setEnabled(False)
        self.reworded.emit(self.field.text())
