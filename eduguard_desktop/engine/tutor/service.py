"""The one service that the window and `rehearse` both talk to."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from threading import Event as Flag

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course, Kind
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.school.learner import Learner, throwaway
from eduguard_desktop.engine.text.code import split_code
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.engine.tutor import correcting, gates, judging, revising
from eduguard_desktop.engine.tutor.boundary import Boundary
from eduguard_desktop.engine.tutor.equipment import Equipment
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import hinting
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.screening import screened
from eduguard_desktop.engine.tutor.helping.turn import help_with, needs_models
from eduguard_desktop.engine.tutor.memory import Memory
from eduguard_desktop.engine.tutor.turn import take_turn
from eduguard_desktop.engine.tutor.voice import Voice
from eduguard_desktop.errors import Cancelled, Problem, in_words
from eduguard_desktop.translation import tr
from eduguard_desktop.values import (
    Confidence,
    Event,
    LogEntry,
    Mode,
    Origin,
    Outcome,
    Reason,
    Reply,
    Report,
    Said,
    Source,
    Working,
)


@dataclass(frozen=True)
class _Asked:
    mode: Mode
    text: str = ""
    code: str = ""
    item: str | None = None
    on_screen: str | None = None
    bangla: str = ""
    """The message as it was typed, once `text` is the English for it."""


@dataclass
class _Seat:
    """All that belongs to one learner. A turn keeps to the seat that it began in."""

    practice: Practice
    voice: Voice
    memory: Memory = field(default_factory=Memory)
    boundary: Boundary | None = None


class Tutor:
    """One learner at a time, on one course.

    A turn's events and `warm_up` are for one thread at a time; the rest is safe from any.
    """

    def __init__(
        self,
        course: Course,
        *,
        use_models: bool = True,
        admits: Callable[[Learner], bool] = lambda learner: True,
    ) -> None:
        """`admits` says whether a learner is enrolled. It is asked at each turn and attempt."""
        self.course, self._admits = course, admits
        self._stop, self._in_flight = Flag(), False
        self.equipment = Equipment(course, self._stop, use_models)
        self._closed = Flag()
        self._marking = Sandboxes(self._closed)
        self.seat(throwaway())

    @property
    def practice(self) -> Practice:
        return self._seat.practice

    @property
    def consented(self) -> bool:
        return bool(self.practice.learner.consent)

    @property
    def model_process(self) -> int | None:
        return host.child.pid if (host := self.equipment.host) else None

    def seat(self, learner: Learner) -> None:
        """Serve `learner` from a fresh conversation, and end any turn in flight."""
        self._seat = _Seat(Practice(self.course, learner, self._marking), Voice(self.course.twins))
        if self._in_flight:
            self._stop.set()

    def consent(self, granted: bool) -> None:
        """Withdrawing it ends any turn in flight, and forgets the conversation."""
        if not granted:
            self.seat(self.practice.learner)
        self.practice.learner.set_consent(granted)

    def search(self, query: str, limit: int = 30) -> list[Source]:
        """Keyword search for the reader. It uses no model, so it needs no consent."""
        retriever = self.equipment.retriever
        english = retriever.keywords.respell(retriever.bridge.typed(query[:200]))
        found = retriever.search([english], set(Kind) - {Kind.SOLUTION})
        return [self.course.shown_source(passage.source) for passage in found[:limit]]

    def warm_up(self, report: Report) -> str:
        """Get the models ready, if this PC has them. Gives what the learner should know of them."""
        return self.equipment.warm_up(self._seat.memory, report)

    def ask(
        self, text: str, code: str = "", item: str | None = None, on_screen: str | None = None
    ) -> Iterator[Event]:
        """A turn's events, of which the last is its `Reply`, unless Stop raises `Cancelled`.

        `item` names the item that the question is about; `on_screen`, one that it may be about.
        """
        self._stop.clear()
        return self._collect(_Asked(Mode.ASK, text, code, item, on_screen), self._seat)

    def help(self, mode: Mode, item: str) -> Iterator[Event]:
        """The same, for one of the four kinds of help with an item."""
        self._stop.clear()
        return self._collect(_Asked(mode, item=item), self._seat)

    def attempt(self, item: str, answer: object, confidence: Confidence | None = None) -> Reply:
        seat = self._seat
        if not self._admits(seat.practice.learner):
            return gates.not_enrolled()
        reply = seat.practice.attempt(item, answer, confidence)
        if reply.item:
            seat.memory.open(self.course.item(item))
        return reply

    def stop(self) -> None:
        self._stop.set()

    def resume(self) -> None:
        """Undo `stop`, so that `warm_up` can run."""
        self._stop.clear()

    def close(self) -> None:
        self._stop.set()
        self.equipment.close()
        self._closed.set()
        self._marking.close()

    def _turn(self, asked: _Asked, seat: _Seat) -> Iterator[Event]:
        mode, practice = asked.mode, seat.practice
        if not self._admits(practice.learner):
            yield from gates.told(gates.not_enrolled())
            return
        item = None if asked.item is None else self.course.item(asked.item)
        if refusal := gates.refusal(bool(practice.learner.consent), mode, asked.text, asked.code):
            yield from refusal
            return
        asked = self._in_english(asked, seat)
        means = self._means(seat, asked)
        if item is None:
            means = yield from self._with_models(seat, means)
            if events := _coached(asked, means, seat.memory):
                yield from events
                return
            item = yield from self._answer_freely(asked, seat, means)
            if item is None:
                return
        seat.memory.turn_to(item)
        code = _own_code(asked, item)
        # An exercise in the notes takes no attempts, so none can be asked for.
        untried = 0 if item in self.course.exercises else hinting.untried(item, practice, code)
        if refusal := gates.item_refusal(mode, item, practice.history(item), untried):
            yield from refusal
            return
        if asked.item is not None and needs_models(mode, Case(item, means), practice):
            means = yield from self._with_models(seat, means)
        yield from help_with(mode, item, means, practice, asked.text or asked.code, code)

    def _in_english(self, asked: _Asked, seat: _Seat) -> _Asked:
        typed = judging.protected(seat.memory.step, asked.text)
        english = self.equipment.retriever.bridge.typed(typed, seat.practice.learner.name)
        is_same = english == typed or typed == f"`{asked.text}`"
        return asked if is_same else replace(asked, text=english, bangla=asked.text)

    def _means(self, seat: _Seat, asked: _Asked) -> Means:
        kit = self.equipment
        return Means(
            kit.retriever, None, kit.sandboxes, "", seat.practice, seat.voice, bool(asked.bangla)
        )

    def _with_models(self, seat: _Seat, means: Means) -> Generator[Event, None, Means]:
        kit = self.equipment
        if kit.is_cold:
            yield Working(tr("Starting the AI model…"))
        absence = kit.warm_up(seat.memory, lambda progress: None)
        if kit.models is None:
            seat.boundary = None
        elif seat.boundary is None or seat.boundary.models is not kit.models:
            seat.boundary = Boundary(kit.models, seat.practice.learner.name, kit.retriever)
        return replace(
            means, models=seat.boundary, absence=absence, writes_bangla=kit.writes_bangla
        )

    def _answer_freely(
        self, asked: _Asked, seat: _Seat, means: Means
    ) -> Generator[Event, None, Item | None]:
        """Gives the item whose rules apply instead, if there is one."""
        if asked.on_screen:
            seat.memory.open(self.course.item(asked.on_screen))
        history = seat.practice.history
        match = self.equipment.recogniser.match(
            asked.text,
            asked.code,
            seat.memory,
            means.models,
            lambda i: history(i).has_answer,
            asked.bangla,
        )
        if match and (match.is_sure or Case(match.item, means).is_sealed):
            return match.item
        events = take_turn(asked.text, asked.code, means, seat.memory)
        if match is None:
            yield from events
            return None
        is_shown = yield from screened(
            events, Case(match.item, means), asked.text, match.is_general
        )
        return None if is_shown else match.item

    def _collect(self, asked: _Asked, seat: _Seat) -> Iterator[Event]:
        """Times and logs the turn, and ends it in words if anything fails."""
        parts: list[Said] = []
        began, first = time.perf_counter(), None
        reply, self._in_flight = Reply(Outcome.ERROR), True
        try:
            for event in seat.voice.speaking(self._turn(asked, seat)):
                if self._stop.is_set() or seat is not self._seat:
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
        finally:
            self._in_flight = False
        total = time.perf_counter() - began
        reply = replace(reply, parts=tuple(parts), first_s=first or total, total_s=total)
        _log(asked, reply, seat.practice)
        yield reply


def _coached(asked: _Asked, means: Means, memory: Memory) -> list[Event]:
    """A revision session's messages and predictions are about no item, whichever is open."""
    if asked.code:
        return []
    return revising.respond(asked.text, means, memory) or correcting.on_prediction(
        asked.text, means, memory
    )


def _own_code(asked: _Asked, item: Item) -> str:
    """The learner's try at a programming task, unless it is only pasted from the task itself."""
    if not isinstance(item.question, Program):
        return ""
    code = asked.code if asked.code.strip() else split_code(asked.text)[1]
    return "" if code.strip() in item.question.text else item.question.read(code) or ""


def whole(events: Iterator[Event]) -> Reply:
    """A turn's reply, for those who need not watch it."""
    return next(event for event in events if isinstance(event, Reply))


def _log(asked: _Asked, reply: Reply, practice: Practice) -> None:
    """Without consent nothing is kept. A log that cannot be written costs the learner no reply."""
    if reply.reason in (Reason.NO_CONSENT, Reason.NOT_ENROLLED) or reply.outcome is Outcome.ERROR:
        return
    item = next((item for item in practice.course.items if item.name == reply.item), None)
    text = clean(f"{asked.text}\n{asked.code}"[: gates.MAX_MESSAGE]).strip()
    with suppress(Problem, OSError):
        depth = practice.history(item).hints if item else 0
        about = item.shown.prose[:200] if item else ""
        now, title, took = datetime.now(UTC), practice.course.title, reply.total_s or 0
        entry = LogEntry(
            now, title, asked.mode, about, text, reply.text, reply.outcome, depth, took
        )
        practice.learner.add_log(entry, practice.ref(item) if item else None)
