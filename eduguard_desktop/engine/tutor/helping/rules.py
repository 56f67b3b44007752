"""Turns a sentence of the notes into a hint: guarded, reworded, checked, and guarded again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.guard.check import SUPPORTED, ClaimCheck
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.engine.tutor.drafting import Draft
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.notes import Note
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Source

ANSWERS_IT = 0.6
"""The share of a question's terms from which a sentence is taken to be its answer."""


def from_notes(
    case: Case, guard: LeakGuard, id: str, found: Iterable[Note], then: str
) -> Piece | None:
    """A hint from the first of `found` that is safe, and `then` what to do with it."""
    said = set(terms(" ".join(part.text for part in guard.earlier)))
    fresh = (note for note in found if len(set(terms(note.text)) - said) > 1)
    note = next((note for note in fresh if is_safe(case, guard, note.text)), None)
    if note is None:
        return None
    worded = next((s for s in drafts(case, note) if is_safe(case, guard, s.text)), None)
    parts = (*((worded,) if worded else quoted(note)), Said(then, Origin.FIXED))
    return Piece(id, parts, citable(case, guard, note.source))


def drafts(case: Case, note: Note) -> Iterator[Said]:
    """`note` in plainer words that mean just the same. A second is under the corrective rule.

    There are none where the learner is to read its author's Bangla.
    """
    if (models := case.means.models) is None or case.means.voice.text(note.text) != note.text:
        return
    check = ClaimCheck(models, [replace(note.passage, text=note.text)], "", None)
    for is_retry in (False, True):
        prompt = prompts.hint(case.question, note.text, is_retry)
        said = next(Draft(check).write(prompt, limit=1), None)
        if said is None or not glossary.nouns(said.text) <= glossary.nouns(note.text):
            continue
        if check.infer(said.text, note.text).entailment >= SUPPORTED:
            yield said


def quoted(note: Note) -> tuple[Said, ...]:
    return Said(tr("The notes say:"), Origin.FIXED), Said(note.text, Origin.COURSE)


def citable(case: Case, guard: LeakGuard, source: Source) -> tuple[Source, ...]:
    """`source` under its section's name or its document's, whichever passes; else nothing."""
    title = case.means.retriever.course.documents[source.document].title
    path = file_words(source.document)
    names = dict.fromkeys([source.section, title] if guard.passes(Said(path, Origin.FIXED)) else [])
    safe = next((name for name in names if guard.passes(Said(name, Origin.COURSE))), None)
    return (replace(source, section=safe),) if safe else ()


def file_words(path: str) -> str:
    """What a learner can read in a document's path."""
    return path.rpartition(".")[0].lstrip("0123456789-").replace("_", " ")


def is_safe(case: Case, guard: LeakGuard, rule: str) -> bool:
    """Where an item asks for a fact, any sentence on that very fact is held back."""
    asked = single_words(wording.asked(case.question.text))
    on_it = len(asked & set(terms(rule))) >= ANSWERS_IT * len(asked)
    of_an_entry = any(guard.mentions(rule, entry) for entry in guard.secrets.entries)
    allowed = may_explain(case.item.rubric) and (case.question.is_worked or not on_it)
    return allowed and not of_an_entry and guard.passes(Said(rule, Origin.COURSE))
