"""Marks a learner's answers and records them. It needs no model, and so no consent."""

import json
import time
from dataclasses import dataclass, replace

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.records import ItemRef
from eduguard_desktop.translation import tr
from eduguard_desktop.values import History, Outcome, Reason, Reply

MAX_ANSWER = 20_000
"""Characters."""


@dataclass(frozen=True)
class Practice:
    """One learner on one course. Safe from any thread."""

    course: Course
    learner: Learner

    def attempt(self, name: str, raw: object) -> Reply:
        """`marked` and recorded; `refused` if it is blank or too long; or else `error`."""
        began = time.perf_counter()
        try:
            reply = self._mark(self.course.item(name), raw)
        except Problem as error:
            reply = Reply.fixed(Outcome.ERROR, str(error))
        took = time.perf_counter() - began
        return replace(reply, first_s=took, total_s=took)

    def history(self, item: Item) -> History:
        """Work on an earlier wording is left out, since that may have had another answer."""
        return self.learner.current_history(self.ref(item))

    def progress(self) -> dict[Item, History]:
        """For every item, in the course's order."""
        known = self.learner.histories(self.course.id)
        return {item: known.get(item.id, History()) for item in self.course.items}

    def ref(self, item: Item) -> ItemRef:
        return ItemRef(self.course.id, item.id, item.revision)

    def _mark(self, item: Item, raw: object) -> Reply:
        if len(json.dumps(raw, ensure_ascii=False)) > MAX_ANSWER:
            limit = tr("An answer can be {limit:,} characters long at most.", limit=MAX_ANSWER)
            return Reply.refusal(Reason.TOO_LONG, limit)
        answer = item.question.read(raw)
        if answer is None:
            return Reply.refusal(Reason.BLANK, tr("Give an answer first. A guess will do."))
        correct = None if item.is_withheld else self.course.keys.resolve(item).mark(answer)
        attempt = self.learner.add_attempt(self.ref(item), answer, correct)
        verdicts = {
            True: tr("That's right."),
            False: tr("That's wrong. Try again, or take a hint."),
        }
        saved = tr("Your answer is saved. It is for your teacher to mark.")
        reply = Reply.fixed(Outcome.MARKED, saved if correct is None else verdicts[correct])
        return replace(reply, item=item.name, correct=correct, answer_shown=attempt.answer_shown)
