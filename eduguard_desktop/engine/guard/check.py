"""Decides whether a drafted sentence may be shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims, literals
from eduguard_desktop.engine.guard.by_running import Runner, Verdict
from eduguard_desktop.engine.inference.protocol import Inference, Models
from eduguard_desktop.engine.text.tokens import terms

SUPPORTED = 0.65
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

    def support(self, sentence: str) -> Support | None:
        """`None` unless every claim in `sentence` is supported."""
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
        return self.models.infer(premise.replace("`", "").replace("\n", " "), claim.replace("`", ""))

    def _entails(self, passage: Passage, claim: str) -> bool:
        return self.infer(passage.titled, claim).entailment >= SUPPORTED

    def _premises(self, claim: str) -> list[Passage]:
        """The passages that could entail `claim`, likeliest first, since each try is slow."""
        wanted = set(terms(claim))
        shared = {
            passage: len(wanted & set(terms(passage.titled))) - 0.2 * min(rank, 6)
            for rank, passage in enumerate(self.passages)
            if literals.agree(claim, passage.titled, self.question)
        }
        ranked = sorted(shared, key=lambda passage: -shared[passage])[:PREMISES]
        enough = max(0.5, 0.25 * len(wanted), 0.6 * max(shared.values(), default=0))
        return [passage for passage in ranked if shared[passage] >= enough]
