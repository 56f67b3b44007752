"""The help that was prepared for one question."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea

from eduguard_desktop.engine.authoring.preparing.shelf import Offer, Shelf, State
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.ui import markup
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.offer_card import OfferCard
from eduguard_desktop.ui.teacher.studio.parts import column, held, one_line
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, Rich


class Offers(QScrollArea):
    reviewed = Signal(str, object)
    """With an item's id, and its offers as they now are."""

    def __init__(self, session: Session, shelf: Shelf) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._session, self._shelf = session, shelf
        self._shown: object = None
        self.cards: list[OfferCard] = []

    def show_offers(self, course: Course, item: Item, offers: list[Offer]) -> None:
        shown = (
            item.id,
            item.revision,
            item.hints,
            item.is_withheld,
            [offer.id for offer in offers],
        )
        if shown != self._shown:
            self._shown = shown
            self._lay_out(course, item, offers)
        self._course, self._item = course, item
        for card, offer in zip(self.cards, offers, strict=True):
            if offer != card.offer:
                card.show_offer(offer)

    def approve_rest(self) -> None:
        for card in self.cards:
            if card.offer.state is State.UNREVIEWED:
                self._decide(card, State.APPROVED)

    def _lay_out(self, course: Course, item: Item, offers: list[Offer]) -> None:
        self.cards, hints = [], len(item.hints)
        for offer in offers:
            hints += offer.is_hint
            name = tr("Hint {number}", number=hints) if offer.is_hint else tr("In other words")
            self.cards.append(card := OfferCard(offer, name, course.language))
            card.decided.connect(partial(self._decide, card))
            card.reworded.connect(partial(self._reword, card))
        if not offers:
            note = tr("No help is prepared for this question.")
        elif item.is_withheld:
            note = tr("Its answer is not on lab PCs, so learners get only what you approve.")
        else:
            note = tr("Learners get all of this, but for what you reject.")
        asked = Rich(markup.worded(item.question.text, course.language, boxed=True))
        own = [
            Label(tr("Hint {number} is your own: {text}", number=n, text=one_line(hint)), "quiet")
            for n, hint in enumerate(item.hints, 1)
        ]
        self.setWidget(held(column(asked, *own, Label(note, "quiet"), *self.cards, None), "sheet"))

    def _decide(self, card: OfferCard, state: State) -> None:
        self._save(card, partial(self._shelf.decide, offer_id=card.offer.id, state=state))

    def _reword(self, card: OfferCard, text: str) -> None:
        self._save(card, partial(self._shelf.reword, offer_id=card.offer.id, text=text))

    def _save(self, card: OfferCard, change: Callable[[Course, Item], None]) -> None:
        course, item = self._course, self._item

        def job(_: object) -> list[Offer]:
            change(course, item)
            return self._shelf.offers(course, item)

        def done(offers: list[Offer]) -> None:
            for offer in offers if card in self.cards else ():
                if offer.id == card.offer.id:
                    card.show_offer(offer)
            self.reviewed.emit(item.id, offers)
            self._session.changed.emit()

        def failed(cause: str) -> None:
            is_open = card in self.cards and card.field.isVisible()
            (card.refuse if is_open else self._session.said.emit)(cause)

        self._session.save(job, done, failed)
