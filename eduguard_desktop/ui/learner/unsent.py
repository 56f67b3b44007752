"""Answers that have changed since they were checked. Programs and essays outlive a sign-out."""

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.items.essay import Essay
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.practice.drafts import Place
from eduguard_desktop.ui.learner.autosave import Autosave
from eduguard_desktop.values import Answer


class Unsent:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self.use(None)

    def use(self, course: Course | None) -> None:
        self._course = course
        self._short: dict[Item, Answer | None] = {}

    def note(self, item: Item, answer: Answer | None) -> None:
        if place := self._place(item):
            self._autosave.note(place, str(answer or ""))
        else:
            self._short[item] = answer

    def read(self, item: Item, otherwise: Answer | None) -> Answer | None:
        if place := self._place(item):
            draft = self._autosave.read(place)
            return otherwise if draft is None else draft
        return self._short.get(item, otherwise)

    def sent(self, item: Item) -> None:
        """A saved draft stays, since it may have been edited while it was being marked."""
        self._short.pop(item, None)

    def _place(self, item: Item) -> Place | None:
        is_long = isinstance(item.question, Essay | Program)
        return Place.answer(self._course, item) if self._course and is_long else None
