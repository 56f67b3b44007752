"""Marks a learner's answers and records them. It needs no model, and so no consent."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event
from typing import Any

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.items.program import Program, Result, first_failure, run_tests
from eduguard_desktop.engine.practice import failures
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.records import ItemRef
from eduguard_desktop.translation import tr
from eduguard_desktop.values import (
    Answer,
    Confidence,
    History,
    Origin,
    Outcome,
    Reason,
    Reply,
    Said,
)

MAX_ANSWER = 20_000
"""Characters."""


@dataclass(frozen=True)
class Practice:
    """One learner on one course. Safe from any thread."""

    course: Course
    learner: Learner
    sandboxes: Sandboxes = field(default_factory=lambda: Sandboxes(Event()))
    """Not the tutor's, so that marking neither waits for a turn nor stops with one."""

    def attempt(self, name: str, raw: object, confidence: Confidence | None = None) -> Reply:
        """`marked` and recorded; `refused` if it is blank or too long; or else `error`."""
        return self._timed(partial(self._mark, confidence=confidence), name, raw)

    def try_examples(self, name: str, source: str) -> Reply:
        """`answered`, from a code item's visible tests. It needs no key, and records nothing."""
        return self._timed(self._try, name, source)

    def warm_up(self, *, building: bool = False) -> None:
        """Start the sandboxes that the code items need; if `building`, even an unbuilt C one."""
        asked = (item.question for item in self.course.items)
        for language in sorted({q.language for q in asked if isinstance(q, Program)}, reverse=True):
            if building or self.sandboxes.is_ready(language):
                self.sandboxes.warm_up(language)

    def history(self, item: Item) -> History:
        """Work on an earlier wording is left out, since that may have had another answer."""
        return self.learner.current_history(self.ref(item))

    def progress(self) -> dict[Item, History]:
        """For every item, in the course's order."""
        known = self.learner.histories(self.course.id)
        return {item: known.get(item.id, History()) for item in self.course.items}

    def ref(self, item: Item) -> ItemRef:
        return ItemRef(self.course.id, item.id, item.revision)

    def _timed(self, act: Callable[[Item, Any], Reply], name: str, raw: object) -> Reply:
        began = time.perf_counter()
        try:
            reply = _offer(act, self.course.item(name), raw)
        except Problem as error:
            reply = Reply.fixed(Outcome.ERROR, str(error))
        took = time.perf_counter() - began
        return replace(reply, first_s=took, total_s=took)

    def _mark(self, item: Item, answer: Answer, confidence: Confidence | None) -> Reply:
        question = item.question
        failure = self._failure(question, str(answer)) if isinstance(question, Program) else None
        correct = None if item.is_withheld else not failure and self._judge(item, answer)
        attempt = self.learner.add_attempt(self.ref(item), answer, correct, confidence)
        reply = Reply.fixed(Outcome.MARKED, _verdict(correct))
        if isinstance(question, Program) and failure:
            reply = _with_failure(reply, question, str(answer), failure)
        elif isinstance(question, Program) and correct is False:
            reply = replace(reply, parts=(*reply.parts, _hidden_failure(question)))
        return replace(reply, item=item.name, correct=correct, answer_shown=attempt.answer_shown)

    def _try(self, item: Item, source: str) -> Reply:
        question = item.question
        if not (isinstance(question, Program) and question.examples):
            raise Problem(tr("This question has no examples to run."))
        failure = self._failure(question, source)
        text = tr("An example fails.") if failure else tr("Your code passes every example.")
        reply = Reply(
            Outcome.ANSWERED, (Said(text, Origin.RUN),), origin=Origin.RUN, item=item.name
        )
        return _with_failure(reply, question, source, failure) if failure else reply

    def _failure(self, question: Program, source: str) -> Result | None:
        if not question.examples:
            return failures.unreadable(question, source, self.sandboxes)
        return first_failure(
            run_tests(self.sandboxes, question.language, source, question.examples)
        )

    def _judge(self, item: Item, answer: Answer) -> bool | None:
        return self.course.keys.resolve(item).judge(item.question, answer, self.sandboxes)


def _offer(act: Callable[[Item, Any], Reply], item: Item, raw: object) -> Reply:
    """`act` on the answer, unless it is blank or too long."""
    if len(json.dumps(raw, ensure_ascii=False)) > MAX_ANSWER:
        limit = tr("An answer can be {limit:,} characters long at most.", limit=MAX_ANSWER)
        return Reply.refusal(Reason.TOO_LONG, limit)
    answer = item.read(raw)
    if answer is not None:
        return act(item, answer)
    if isinstance(item.question, Program):
        return Reply.refusal(Reason.BLANK, tr("Write some code of your own first."))
    return Reply.refusal(Reason.BLANK, tr("Give an answer first. A guess will do."))


def _verdict(correct: bool | None) -> str:
    if correct is None:
        return tr("Your answer is saved. It is for your teacher to mark.")
    return tr("That's right.") if correct else tr("That's wrong. Try again, or take a hint.")


def _with_failure(reply: Reply, question: Program, source: str, failure: Result) -> Reply:
    parts = (*reply.parts, *failures.told(question, source, failure))
    lines = failures.lines(source, failure, question.language)
    return replace(reply, parts=parts, origin=Origin.RUN, lines=lines)


def _hidden_failure(question: Program) -> Said:
    if question.examples:
        text = tr("Your code passes every example, but fails a hidden test.")
    else:
        text = tr("Your code fails a hidden test.")
    return Said(text, Origin.FIXED, opens=True)
