"""Makes the leak guard for one learner and one item. Help is handed the guard, never the key."""

from collections.abc import Sequence

from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.tutor.helping import notes
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.values import Said


def guard_for(case: Case, earlier: Sequence[Said]) -> LeakGuard:
    question, means = case.question, case.means
    secrets = means.retriever.course.keys.resolve(case.item).secrets(question)
    candidates = () if question.is_worked else (*secrets.answers, *secrets.rivals)
    named = [text for text in candidates if len(wording.bare(text).split()) <= 3]
    defined = [note.text for text in named for note in notes.definitions(means, text)[:2]]
    return LeakGuard(question, secrets, means.models, earlier, defined)
