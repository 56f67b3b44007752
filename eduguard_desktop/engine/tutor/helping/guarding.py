"""Makes the leak guard for one learner and one item. Help learns of the key only through it."""

from collections.abc import Sequence
from dataclasses import replace

from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.guard.readings import Readings
from eduguard_desktop.engine.guard.solutions import SolutionGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Secrets
from eduguard_desktop.engine.items.program import Program, ProgramKey
from eduguard_desktop.engine.tutor.helping import notes
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.values import Said


def guard_for(case: Case, earlier: Sequence[Said], own: str = "") -> LeakGuard:
    """`own` is the learner's latest code for the item.

    With no key it knows no secret, and is fit only for what was guarded when the course was built.
    """
    question, means = case.question, case.means
    if case.is_sealed:
        return LeakGuard(question, Secrets(), None)
    key = means.retriever.course.keys.resolve(case.item)
    secrets, readings = key.secrets(question), Readings(means.retriever.bridge, means.voice.said)
    earlier, twin = readings.glossed(earlier), _for_twin(case)
    guard = LeakGuard(question, secrets, means.models, earlier, readings=readings, twin=twin)
    if isinstance(question, Program) and isinstance(key, ProgramKey):
        return replace(guard, solution=SolutionGuard(question, key, own, means.sandboxes))
    candidates = () if question.is_worked else (*secrets.answers, *secrets.rivals)
    named = [text for text in candidates if len(wording.bare(text).split()) <= 3]
    defined = [note.text for text in named for note in notes.definitions(means, text)[:2]]
    return replace(guard, definitions=defined)


def _for_twin(case: Case) -> LeakGuard | None:
    question, key = case.item.bangla, case.means.retriever.course.keys.bangla(case.item)
    return LeakGuard(question, key.secrets(question), None) if question and key else None
