"""Decides whether a drafted sentence may be shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims, literals
from eduguard_desktop.engine.guard.by_running import Runner, Verdict
from eduguard_desktop.engine.inference.protocol import Inference, Models
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.terms import terms

SUPPORTED = 0.85
"""Stricter than the paper's 0.65: what scores between the two is mostly wrong."""
PREMISES = 3


@dataclass(frozen=True)
class Support:
    """What bears a sentence out. No passages means that running it did."""

    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class ClaimCheck:
    models: Models
    passages: Sequence[Passage]
    """The evidence, best first."""
    question: str
    """The learner's words, whose names and numbers a claim may use."""
    runner: Runner | None
    reads_bangla: bool = False
    """Whether the verifier has been measured on it. If not, it is never asked about Bangla."""

    def support(self, sentence: str) -> Support | None:
        """`None` unless every claim in `sentence` is supported."""
        if self._is_unread("", sentence):
            return None
        found: list[Passage] = []
        for claim in claims.atomic(sentence):
            verdict = self.runner.verdict(claim) if self.runner else Verdict.OPEN
            if verdict is Verdict.REFUTED:
                return None
            if verdict is Verdict.OPEN:
                passage = next((p for p in self._premises(claim) if self._entails(p, claim)), None)
                if passage is None:
                    return None
                found.append(passage)
        return Support(tuple(dict.fromkeys(found)))

    def infer(self, premise: str, claim: str) -> Inference:
        if self._is_unread(premise, claim):
            return Inference(entailment=0, neutral=1, contradiction=0)
        return self.models.infer(
            premise.replace("`", "").replace("\n", " "), claim.replace("`", "")
        )

    def _is_unread(self, premise: str, claim: str) -> bool:
        is_bangla = script.is_bangla(premise) or script.has_bangla(CODE_SPAN.sub("", claim))
        return is_bangla and not self.reads_bangla

    def _entails(self, passage: Passage, claim: str) -> bool:
        return self.infer(passage.titled, claim).entailment >= SUPPORTED

    def _premises(self, claim: str) -> list[Passage]:
        """The passages that could entail `claim`, best first.

        Only near ties for best are tried: given enough passages, one will seem to entail anything.
        """
        wanted, asked = set(terms(claim)), set(terms(self.question))
        shared = {passage: wanted & set(terms(passage.titled)) for passage in self.passages}
        holders = Counter(term for found in shared.values() for term in found)
        scores = {
            passage: sum(holders[term] ** -0.5 for term in found) * 0.93 ** min(rank, 8)
            for rank, (passage, found) in enumerate(shared.items())
            # A claim that is mostly new words is not from this passage, whatever it scores.
            if len(found) >= 0.25 * len(wanted)
            and len(found | (wanted & asked)) >= 0.45 * len(wanted)
            and literals.agree(claim, passage.titled, self.question)
        }
        ranked = sorted(scores, key=lambda passage: -scores[passage])[:PREMISES]
        return [passage for passage in ranked if scores[passage] >= 0.85 * scores[ranked[0]]]
