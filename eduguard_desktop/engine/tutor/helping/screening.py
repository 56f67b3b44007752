"""Holds back the reply to a free question that is near an item, if it would answer that item."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from eduguard_desktop.engine.guard.leak import Leak, LeakGuard
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Working


def screened(events: Iterator[Event], case: Case, message: str) -> Generator[Event, None, bool]:
    """The whole reply or none of it. Gives whether it was shown."""
    held: list[Event] = []
    for event in events:
        if isinstance(event, Working):
            yield event
        else:
            held.append(event)
    *parts, reply = held
    if isinstance(reply, Reply) and reply.outcome is Outcome.ANSWERED:
        guard = guard_for(case, ())
        # Repeating the word that was asked about is no fault.
        if not guard.contains_answer([Said(message, Origin.COURSE)]):
            said = [part for part in parts if isinstance(part, Said) and _asserts(part)]
            if any(_answers_it(guard, part) for part in said):
                return False
            quoted = {s: Said(s.excerpt, Origin.COURSE) for s in reply.sources}
            safe = tuple(source for source in quoted if not _answers_it(guard, quoted[source]))
            if safe[:1] != reply.sources[:1]:
                return False
            reply = replace(reply, sources=safe)
    yield from (*parts, reply)
    return True


def _asserts(part: Said) -> bool:
    """Bangla in our own wording is the meaning of a term, or quoted from the course."""
    return part.origin is not Origin.FIXED or bool(part.code) or script.has_bangla(part.text)


def _answers_it(guard: LeakGuard, part: Said) -> bool:
    """Naming a wrong option is no fault here."""
    return guard.leak([part]) in (Leak.ANSWER, Leak.PAIR, Leak.PARAPHRASE)
