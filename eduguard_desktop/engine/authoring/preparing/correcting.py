"""Guards a teacher's rewording of prepared help."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from eduguard_desktop.engine.authoring.rehearsing import Parts, Stage, guard_after
from eduguard_desktop.engine.authoring.reviewing.hints import cause
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.prepared import REFORMULATION, Help
from eduguard_desktop.engine.guard.leak import Leak
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.engine.tutor.helping.reformulating import adds_no_hint
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

MAX_TEXT = 2000
"""Characters, beyond those of the question."""
RESTATES = 60
"""The likeness, out of 100, from which a sentence is one of the question's in other words."""


def corrected(stage: Stage, item: Item, old: Help, text: str, earlier: Sequence[Help]) -> Help:
    """The same for readers of both languages. Raises `Problem` if it cannot be shown."""
    if len(text) > (limit := MAX_TEXT + len(item.question.text)):
        raise Problem(tr("That is over {limit:,} characters. Shorten it.", limit=limit))
    if not (parts := wording.said(clean(text).strip(), Origin.TEACHER)):
        raise Problem(tr("Type the new wording. To do without this help, reject it."))
    if old.id == REFORMULATION:
        leak = _in_reformulation(stage, item, old, parts)
    else:
        own = (wording.said(hint, Origin.TEACHER) for hint in item.hints)
        before = [hint for hint in own if not stage.leak(item, hint, ())]
        leak = stage.leak(item, parts, [*before, *(hint.english for hint in earlier)])
    if leak:
        raise Problem(tr("That wording was not saved. {cause} Reword it.", cause=cause(leak)))
    return Help(old.id, parts, parts, old.sources)


def _in_reformulation(stage: Stage, item: Item, old: Help, parts: Parts) -> Leak | None:
    """It may say all that the question does. A sentence or a listing beyond that is a hint."""
    asked = [question.text for question in (item.question, item.bangla) if question]
    shown = "\n".join([*asked, *(f"{p.text}\n{p.code}" for p in (*old.english, *old.bangla))])
    had = _sentences(shown)
    said = _sentences("\n".join(part.text for part in parts))
    new = [
        s for s in said if not process.extractOne(s, had, scorer=fuzz.ratio, score_cutoff=RESTATES)
    ]
    added = [
        *(Said(sentence, Origin.TEACHER) for sentence in new if not sentence.endswith("?")),
        *(Said(sentence, Origin.FIXED) for sentence in new if sentence.endswith("?")),
        *(Said("", Origin.TEACHER, part.code) for part in parts if part.code not in shown),
    ]
    if added and (leak := stage.leak(item, added, ())):
        return leak
    is_bare = adds_no_hint(guard_after(stage.case(item), ()), shown, " ".join(said))
    return None if is_bare else Leak.ANSWER


def _sentences(text: str) -> list[str]:
    return [sentence for line in text.split("\n") for sentence in sentences(line)]
