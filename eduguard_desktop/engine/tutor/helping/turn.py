"""One turn on an item, once it is through the gates. Nothing is shown until all of it is ready."""

from collections.abc import Iterator

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.tutor import framing, tracking
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import answers, hinting
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.guarding import guard_for
from eduguard_desktop.engine.tutor.helping.reformulating import reformulate
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Event, Mode, Origin, Outcome, Reply, Said, Strategy, Working


def needs_models(mode: Mode, case: Case, practice: Practice) -> bool:
    """A reveal needs none, nor does help that was prepared. `case` has none yet."""
    if mode is Mode.REVEAL or case.is_sealed:
        return False
    if mode is Mode.REFORMULATE:
        return case.item.prepared.reformulation is None
    return not (mode is Mode.HINT and hinting.is_prepared(case, practice))


def help_with(
    mode: Mode, item: Item, means: Means, practice: Practice, message: str = "", code: str = ""
) -> Iterator[Event]:
    """A question about an item, whatever it asks for, gets a hint."""
    case = Case(item, means)
    record = None
    match mode:
        case Mode.REVEAL:
            yield Working(tr("Recording the reveal…"))
            piece = answers.reveal(case, practice)
        case Mode.EXPLAIN:
            yield Working(tr("Writing, and checking each sentence…"))
            piece = answers.explain(case, practice)
        case Mode.REFORMULATE:
            yield Working(tr("Finding plainer words…"))
            piece = reformulate(case, guard_for(case, ()))
        case Mode.HINT | Mode.ASK:
            yield Working(tr("Finding a hint…"))
            piece, record = hinting.hint(case, practice, message, code)
    if record:
        yield Working(tr("Checking the hint…"))  # The last point at which Stop uses nothing up.
        practice.learner.add_hint(practice.ref(item), record)
    if piece.corrects:
        tracking.note(piece.corrects, tracking.Stage.CORRECTED, means)
    yield from piece.parts
    yield from _terms(mode, case, piece)
    origins = {part.origin for part in piece.parts}
    order = (Origin.MODEL, Origin.TEACHER, Origin.COURSE, Origin.RUN, Origin.FIXED)
    strategy = Strategy.HINT if mode in (Mode.HINT, Mode.ASK) else Strategy.EXPLAIN
    yield Reply(
        Outcome.ANSWERED,
        strategy=Strategy.DEBUG if piece.is_debugging else strategy,
        lines=piece.lines,
        origin=next(origin for origin in order if origin in origins),
        sources=piece.sources,
        item=item.name,
    )


def _terms(mode: Mode, case: Case, piece: Piece) -> list[Said]:
    """What a term means may be the very answer, unless that is had by working through code."""
    english = [part for part in piece.parts if framing.is_english(part, case.means.voice)]
    if mode is Mode.REVEAL or not may_explain(case.item.rubric) or case.item.is_withheld:
        return []
    terms = framing.glossed(english)
    if mode is Mode.EXPLAIN or not terms:
        return terms
    is_safe = case.question.is_worked and not case.question.parts
    return (
        terms if is_safe and guard_for(case, ()).passes(Said(terms[0].text, Origin.COURSE)) else []
    )
