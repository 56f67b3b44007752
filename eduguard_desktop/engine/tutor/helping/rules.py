"""Turns a sentence of the notes into a hint: guarded, reworded, checked, and guarded again."""

from collections.abc import Iterable
from dataclasses import replace

from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.engine.tutor.drafting import Draft
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.notes import Note
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Source

ANSWERS_IT = 0.5
"""The share of a question's terms from which a sentence is taken to be its answer."""


def from_notes(
    case: Case, guard: LeakGuard, id: str, lookup: str, found: Iterable[Note], then: str
) -> Piece | None:
    """A hint from the first of `found` that is safe, and `then` what to do with it."""
    if not may_explain(case.item.rubric):
        return None
    said = " ".join(part.text for part in guard.earlier)
    fresh = (n for n in found if not set(terms(n.text)) <= set(terms(said)))
    note = next((n for n in fresh if _is_safe(case, guard, Said(n.text, Origin.COURSE))), None)
    if note is None:
        return None
    worded = _worded(case, guard, lookup, note)
    quoted = (Said(tr("The notes say:"), Origin.FIXED), Said(note.text, Origin.COURSE))
    parts = (*((worded,) if worded else quoted), Said(then, Origin.FIXED))
    return Piece(id, parts, citable(case, guard, note.source))


def citable(case: Case, guard: LeakGuard, source: Source) -> tuple[Source, ...]:
    """`source` under its section's name or its document's, whichever passes; else nothing."""
    title = case.means.retriever.course.documents[source.document].title
    if guard.passes(Said(source.document.replace("-", " ").replace("_", " "), Origin.FIXED)):
        for name in dict.fromkeys([source.section, title]):
            # A short title names a topic. A longer one may state a fact.
            if guard.passes(Said(name, Origin.COURSE if len(name.split()) > 2 else Origin.FIXED)):
                return (replace(source, section=name),)
    return ()


def _is_safe(case: Case, guard: LeakGuard, said: Said) -> bool:
    """Where an item asks for a fact, any sentence on that very fact is held back."""
    asked = {term for term in terms(wording.asked(case.question.text)) if " " not in term}
    on_it = len(asked & set(terms(said.text))) >= ANSWERS_IT * len(asked)
    of_an_entry = any(guard.mentions(said.text, entry) for entry in guard.secrets.entries)
    return (case.question.is_worked or not on_it) and not of_an_entry and guard.passes(said)


def _worded(case: Case, guard: LeakGuard, lookup: str, note: Note) -> Said | None:
    """A draft, and one more under the corrective rule if that leaks or is not supported."""
    if (models := case.means.models) is None:
        return None
    check = ClaimCheck(models, [replace(note.passage, text=note.text)], "", None)
    for prompt in (prompts.hint(case.question, lookup, note.text), prompts.corrective(note.text)):
        for said in Draft(check).write(prompt, limit=1):
            keeps = len(set(terms(note.text)) & set(terms(said.text))) / len(set(terms(note.text)))
            if keeps >= 0.5 and _is_safe(case, guard, said):
                return said
    return None
