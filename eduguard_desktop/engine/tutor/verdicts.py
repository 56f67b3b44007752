"""Checks what a question takes for granted.

Entailment alone is not to be trusted with this: it finds that "`upper` changes the string"
follows from "`upper` returns a new string". So a verdict takes a run, or signs that agree.
"""

from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims, literals
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.guard.check import SUPPORTED, ClaimCheck
from eduguard_desktop.engine.tutor.beliefs import Belief
from eduguard_desktop.engine.tutor.drafting import is_fit
from eduguard_desktop.engine.tutor.evidence import Statement, nearest

SURE = 0.9
"""Telling a learner that they are right or wrong needs more than showing a sentence does."""
NEAR = 0.57
"""How near in meaning to a belief a sentence must be to bear on it."""
STATEMENTS = 5


@dataclass(frozen=True)
class Finding:
    verdict: Verdict = Verdict.OPEN
    statement: Statement | None = None
    """The words of the notes that go against the belief."""
    correction: str = ""
    """What is true instead, in the generator's words, checked."""
    support: tuple[Passage, ...] = ()
    unfounded: bool = False
    """Whether it is taken for granted with nothing found for it, or the signs disagree."""

    @property
    def passages(self) -> list[Passage]:
        return [*self.support, *([self.statement.passage] if self.statement else [])]


def examine(held: Belief, guess: str, objection: str, check: ClaimCheck) -> Finding:
    """`guess` and `objection` are what the generator says unprompted, and when told to disagree."""
    belief = held.statement
    ran = check.runner.verdict(belief) if check.runner else Verdict.OPEN
    if ran is Verdict.CONFIRMED:
        return Finding(ran)
    near = nearest(check.models, [belief, guess, objection], check.passages[:6])
    judged = {s: check.infer(s.titled, belief) for s in near[:STATEMENTS] if s.nearness >= NEAR}
    backing = [s for s, found in judged.items() if found.entailment >= SUPPORTED]
    against = [s for s, found in judged.items() if found.contradiction >= SURE]
    favoured = bool(guess) and check.infer(guess, belief).entailment >= SUPPORTED
    backed = ran is Verdict.OPEN and backing and (not against or backing[0] is near[0])
    # Told to disagree, the generator will, so that alone does not outweigh its own first answer.
    heeded = backed or against or not favoured
    denial = _denial(belief, [objection, guess], check) if heeded else None
    if backed:
        sure = favoured and not denial and literals.agree(belief, backing[0].passage.titled, "")
        return Finding(Verdict.CONFIRMED if sure else Verdict.OPEN)
    # What a learner asks about is as often true as not, so one sign is too little to say no.
    denied = denial or (against and not backing and not held.asked)
    if ran is Verdict.OPEN and (not denied or _borne_out(belief, check)):
        unfounded = bool(denied) or not (held.asked or backing)
        return Finding(Verdict.OPEN, next(iter(against), None), unfounded=unfounded)
    if denial:
        said, passages = denial
        alike = [s for s in against if s.passage in passages and s.stands_alone]
        return Finding(Verdict.REFUTED, next(iter(alike), None), said, passages)
    return Finding(Verdict.REFUTED, next(iter(against), None))


def _borne_out(belief: str, check: ClaimCheck) -> bool:
    return any(check.infer(p.titled, belief).entailment >= SURE for p in check.passages[:2])


def _denial(
    belief: str, said: list[str], check: ClaimCheck
) -> tuple[str, tuple[Passage, ...]] | None:
    """The first of `said` that contradicts `belief` and is supported, with its support."""
    for text in dict.fromkeys(cut for whole in said for cut in (whole, claims.main_clause(whole))):
        denies = is_fit(text) and check.infer(text, belief).contradiction >= SURE
        if denies and (support := check.support(text)):
            return text, support.passages
    return None
