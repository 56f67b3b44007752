"""The one service that the window and `rehearse` both talk to."""

import time
from collections.abc import Iterator
from dataclasses import replace
from threading import Event as Flag

from eduguard_desktop.engine.course.dense import DenseIndex, embed_course
from eduguard_desktop.engine.course.model import Course, Kind
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.inference.host import ModelHost
from eduguard_desktop.engine.inference.provision import Standing, Status
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.sandbox.python import PythonSandbox
from eduguard_desktop.engine.school.learner import Learner, throwaway
from eduguard_desktop.engine.tutor import gates, prompts
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.turn import take_turn
from eduguard_desktop.errors import Cancelled, in_words
from eduguard_desktop.translation import tr
from eduguard_desktop.values import (
    Event,
    Mode,
    Origin,
    Outcome,
    Reply,
    Report,
    Said,
    Source,
    Working,
)


class Tutor:
    """One learner at a time, on one course.

    A turn's events and `warm_up` are for one thread at a time; the rest is safe from any.
    """

    def __init__(self, course: Course, *, use_models: bool = True) -> None:
        self.course = course
        self._retriever = Retriever(course)
        self._use_models = use_models
        self._stop = Flag()
        self._sandbox = PythonSandbox(self._stop)
        self._host: ModelHost | None = None
        self._served: Memory | None = None
        self._in_flight = False
        self.seat(throwaway())

    @property
    def consented(self) -> bool:
        return bool(self.practice.learner.consent)

    @property
    def model_process(self) -> int | None:
        return self._host.child.pid if self._host else None

    def seat(self, learner: Learner) -> None:
        """Serve `learner` from now on, and forget the last one."""
        self.practice = Practice(self.course, learner)
        self._forget()

    def consent(self, granted: bool) -> None:
        """Withdrawing it ends any turn in flight, and forgets the conversation."""
        if not granted:
            self._forget()
        self.practice.learner.set_consent(granted)

    def _forget(self) -> None:
        self._memory = Memory()
        if self._in_flight:
            self._stop.set()

    def search(self, query: str, limit: int = 30) -> list[Source]:
        """Keyword search for the reader. It uses no model, so it needs no consent."""
        query = self._retriever.keywords.respell(query[:200])
        found = self._retriever.search([query], set(Kind) - {Kind.SOLUTION})
        return [passage.source for passage in found[:limit]]

    def warm_up(self, report: Report) -> str:
        """Get the models ready, if this PC has them. Gives what the learner should know of them."""
        status = provision.status() if self._use_models else Status(Standing.UNABLE)
        if status.standing is not Standing.READY or status.plan is None:
            self._drop_host()
            return tr("The AI model is not running on this PC.")
        if self._host is None or self._host.asked != status.plan:
            self._drop_host()
            self._host = ModelHost(status.plan, self._stop)
            self._retriever.dense = None
        if not self._host.ready or self._served is not self._memory:
            memory = self._memory
            self._host.start(prompts.openings(self.course.language))  # Drops all learner text too.
            self._sandbox.run("0")
            self._served = memory
        if self._retriever.dense is None:
            vectors = embed_course(self.course, self._host, status.plan.tier.embedder, report)
            self._retriever.dense = DenseIndex(vectors)
        return self._host.notice

    def ask(
        self, text: str, code: str = "", item: str | None = None, on_screen: str | None = None
    ) -> Iterator[Event]:
        """A turn's events, of which the last is its `Reply`, unless Stop raises `Cancelled`.

        `item` names the item that the question is about; `on_screen`, one that it may be about.
        """
        self._stop.clear()
        return self._collect(self._turn(text, code))

    def help(self, mode: Mode, item: str) -> Iterator[Event]:
        """The same, for one of the four kinds of help with an item."""
        return self.ask(item)

    def reply(self, text: str, code: str = "") -> Reply:
        """A whole turn, for those who need not watch it."""
        return next(event for event in self.ask(text, code) if isinstance(event, Reply))

    def stop(self) -> None:
        self._stop.set()

    def resume(self) -> None:
        """Undo `stop`, so that `warm_up` can run."""
        self._stop.clear()

    def close(self) -> None:
        self._stop.set()
        self._drop_host()
        self._sandbox.close()

    def _drop_host(self) -> None:
        host, self._host = self._host, None
        if host:
            host.close()

    def _turn(self, text: str, code: str) -> Iterator[Event]:
        memory = self._memory
        if refusal := gates.refusal(self.consented, text, code):
            yield from refusal
            return
        if self._use_models and not (self._host and self._host.ready):
            yield Working(tr("Starting the AI model…"))
        absence = self.warm_up(lambda progress: None)
        means = Means(self._retriever, self._host, self._sandbox, absence)
        yield from take_turn(text, code, means, memory)

    def _collect(self, events: Iterator[Event]) -> Iterator[Event]:
        """Times the turn, completes its `Reply`, and ends it in words if anything fails."""
        parts: list[Said] = []
        began, first = time.perf_counter(), None
        reply = Reply(Outcome.ERROR)
        try:
            for event in events:
                if self._stop.is_set():
                    raise Cancelled
                if isinstance(event, Reply):
                    reply = event
                    continue
                if isinstance(event, Said):
                    parts.append(event)
                    if first is None and event.origin is not Origin.FIXED:
                        first = time.perf_counter() - began
                yield event
        except Cancelled:
            raise
        except Exception as error:
            parts.append(Said(in_words(error), Origin.FIXED))
            reply = Reply(Outcome.ERROR, origin=Origin.FIXED)
            yield parts[-1]
        total = time.perf_counter() - began
        yield replace(reply, parts=tuple(parts), first_s=first or total, total_s=total)
