"""Holds back the reply to a free question that is near an item, if it would answer that item."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from eduguard_desktop.engine.guard.leak import Leak, LeakGuard
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.values import Event, Origin, Outcome, Reply, Said, Working


def screened(
    events: Iterator[Event], case: Case, message: str, is_general: bool
) -> Generator[Event, None, bool]:
    """The whole reply or none of it. Gives whether it was shown.

    A general question may have the notes' own words, which a search would also find.
    """
    held: list[Event] = []
    for event in events:
        if isinstance(event, Working):
            yield event
        else:
            held.append(event)
    *parts, reply = held
    if isinstance(reply, Reply) and reply.outcome is Outcome.ANSWERED:
        said = [part for part in parts if isinstance(part, Said)]
        is_quoted = is_general and {part.origin for part in said} <= {Origin.COURSE, Origin.FIXED}
        safe = reply if is_quoted else _cleared(guard_for(case, ()), message, said, reply)
        if safe is None:
            return False
        reply = safe
    yield from (*parts, reply)
    return True


def _cleared(guard: LeakGuard, message: str, parts: list[Said], reply: Reply) -> Reply | None:
    """Without any further source that would answer the item; `None` if the reply itself would.

    Naming a wrong option is no fault here, nor is repeating the word that was asked about.
    """

    def answers(part: Said) -> bool:
        return guard.leak([part]) in (Leak.ANSWER, Leak.PAIR, Leak.PARAPHRASE)

    if guard.contains_answer([Said(message, Origin.COURSE)]):
        return reply
    # Bangla that is already in our own wording is the meaning of a term, and so asserts something.
    parts = [replace(p, origin=Origin.COURSE) if script.has_bangla(p.text) else p for p in parts]
    if any(answers(part) for part in parts if part.origin is not Origin.FIXED or part.code):
        return None
    safe = tuple(s for s in reply.sources if not answers(Said(s.excerpt, Origin.COURSE)))
    return replace(reply, sources=safe) if safe[:1] == reply.sources[:1] else None
