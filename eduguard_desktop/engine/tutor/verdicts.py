"""Checks what a question takes for granted."""

from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import literals
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.guard.check import PREMISES, SUPPORTED, ClaimCheck
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor.beliefs import Belief
from eduguard_desktop.engine.tutor.evidence import statements

SURE = 0.9
"""Telling a learner that they are right or wrong needs more than showing a sentence does."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict = Verdict.OPEN
    passage: Passage | None = None
    sentence: str = ""
    """The words of `passage` that refute the belief."""


def examine(belief: Belief, objection: str, check: ClaimCheck) -> Finding:
    """`objection` is what the generator would say against `belief`, unchecked."""
    statement = belief.statement
    if check.runner and (ran := check.runner.verdict(statement)) is not Verdict.OPEN:
        return Finding(ran)
    judged = {p: check.infer(p.titled, statement) for p in check.passages[:PREMISES]}
    backing = [
        passage
        for passage, found in judged.items()
        if found.entailment >= SUPPORTED and literals.agree(statement, passage.titled, "")
    ]
    against = [passage for passage, found in judged.items() if found.contradiction >= SURE]
    if backing:
        sure = not against and judged[backing[0]].entailment >= SURE
        return Finding(Verdict.CONFIRMED, backing[0]) if sure else Finding()
    if objection and check.infer(objection, statement).contradiction >= SURE:
        support = check.support(objection)
        if support and support.passages:
            against = [support.passages[0], *against]
    for passage in list(dict.fromkeys(against))[:2]:
        if sentence := _refuting(passage, f"{statement} {objection}", statement, check):
            return Finding(Verdict.REFUTED, passage, sentence)
    return Finding()


def _refuting(passage: Passage, topic: str, statement: str, check: ClaimCheck) -> str:
    """A whole passage seems to contradict much that it only fails to mention; a sentence less so."""
    wanted = set(terms(topic))
    shared = {sentence: len(wanted & set(terms(sentence))) for sentence in statements(passage)}
    for sentence in sorted(shared, key=lambda sentence: -shared[sentence])[:3]:
        if shared[sentence] >= 2 and check.infer(sentence, statement).contradiction >= SURE:
            return sentence
    return ""
