"""Holds back the reply to a free question that is near an item, if it would answer that item."""

from collections.abc import Generator, Iterator, Sequence

from eduguard_desktop.engine.guard.leak import Leak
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
    if _answers_it(held, case, message):
        return False
    yield from held
    return True


def _answers_it(events: Sequence[Event], case: Case, message: str) -> bool:
    """Naming a wrong option is no fault here, nor is repeating the word that was asked about."""
    replies = [e for e in events if isinstance(e, Reply) and e.outcome is Outcome.ANSWERED]
    if not replies:
        return False
    parts = [e for e in events if isinstance(e, Said) and (e.origin is not Origin.FIXED or e.code)]
    parts += [Said(source.excerpt, Origin.COURSE) for source in replies[0].sources]
    guard = guard_for(case, ())
    if guard.contains_answer([Said(message, Origin.COURSE)]):
        return False
    return any(guard.leak([part]) in (Leak.ANSWER, Leak.PAIR, Leak.PARAPHRASE) for part in parts)
