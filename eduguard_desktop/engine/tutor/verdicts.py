"""Checks what a question takes for granted.

Entailment alone is not to be trusted with this: it finds that "`upper` changes the string"
follows from "`upper` returns a new string". So a verdict takes a run, or signs that agree.
"""

from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims, literals
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.tutor.drafting import is_fit
from eduguard_desktop.engine.tutor.evidence import Statement, nearest

SURE = 0.9
"""Telling a learner that they are right or wrong needs more than showing a sentence does."""
NEAR = 0.57
STATEMENTS = 5


@dataclass(frozen=True)
class Finding:
    verdict: Verdict = Verdict.OPEN
    statement: Statement | None = None
    """The words of the notes that bear most on the belief."""
    correction: str = ""
    """What is true instead, in the generator's words, checked."""
    support: tuple[Passage, ...] = ()
    plausible: bool = False
    """Whether the notes seem to bear the belief out, and the generator shares it unprompted."""

    @property
    def passages(self) -> list[Passage]:
        return [*self.support, *([self.statement.passage] if self.statement else [])]


def examine(belief: str, guess: str, objection: str, check: ClaimCheck) -> Finding:
    """`guess` and `objection` are what the generator says unprompted, and when told to disagree."""
    ran = check.runner.verdict(belief) if check.runner else Verdict.OPEN
    if ran is Verdict.CONFIRMED:
        return Finding(ran, plausible=True)
    texts = [text for text in (belief, guess, objection) if text]
    near = nearest(check.models, texts, check.passages[:8])
    judged = {s: check.infer(s.titled, belief) for s in near[:STATEMENTS] if s.nearness >= NEAR}
    backing = [s for s, found in judged.items() if found.entailment >= SURE]
    against = [s for s, found in judged.items() if found.contradiction >= SURE]
    favoured = bool(guess) and check.infer(guess, belief).entailment >= SURE
    if ran is Verdict.OPEN and backing and (not against or backing[0] is near[0]):
        sure = favoured and literals.agree(belief, backing[0].passage.titled, "")
        verdict = Verdict.CONFIRMED if sure else Verdict.OPEN
        return Finding(verdict, backing[0], plausible=favoured)
    # Told to disagree, the generator will, so that alone does not outweigh its own first answer.
    for said in _denials(objection, guess) if against or not favoured else []:
        denies = check.infer(said, belief).contradiction >= SURE
        if denies and (support := check.support(said)):
            alike = [s for s in against if s.passage in support.passages and s.stands_alone]
            return Finding(Verdict.REFUTED, next(iter(alike), None), said, support.passages)
    refuted = ran is Verdict.REFUTED or (against and not backing)
    return Finding(Verdict.REFUTED if refuted else Verdict.OPEN, (against or near)[0])


def _denials(objection: str, guess: str) -> list[str]:
    said = (objection, claims.main_clause(objection), guess)
    return [text for text in dict.fromkeys(said) if is_fit(text)]
