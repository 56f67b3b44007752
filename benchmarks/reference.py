"""The published EduGuard pipeline (arXiv 2607.15738), written plainly, to time ours against.

Five whole chunks go in the prompt. Each claim is checked by fp32 DeBERTa-v3-large against three
whole chunks, and a draft with over a fifth of its claims unsupported is written once more.
"""

from dataclasses import dataclass

from eduguard_desktop.engine.course.model import Chunk, Kind
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.guard import claims
from eduguard_desktop.engine.inference.protocol import Message, Models, Prompt
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms

MAX_TOKENS, PREMISES, SUPPORTED, UNSUPPORTED_SHARE = 512, 3, 0.65, 0.2
_SYSTEM = (
    "You are a tutor for an introductory programming course. Answer only from the course evidence. "
    "Strategy: explain. Rubric: explanation allowed, example allowed, full solution prohibited. "
    "End with one small step for the student."
)
_CORRECTIVE = "\n\nYour last draft made unsupported claims. State only what the evidence supports."


@dataclass(frozen=True)
class Result:
    text: str
    drafts: int
    tokens: int
    claims: int
    passed: bool


def answer(question: str, retriever: Retriever, models: Models) -> Result:
    scope = (Kind.PROSE, Kind.CODE, Kind.ERROR)
    chunks = retriever.chunks(retriever.search([question], scope, models.embed([question])))
    evidence = "\n\n".join(f"[{n}] {chunk.text}" for n, chunk in enumerate(chunks, 1))
    drafts = tokens = checked = 0
    for rule in ("", _CORRECTIVE):
        asked = f"Evidence:\n{evidence}\n\nStudent's question: {question}{rule}"
        prompt = Prompt((Message("system", _SYSTEM), Message("user", asked)))
        written = models.write(prompt, MAX_TOKENS, one_sentence=False)
        made = [c for s in sentences(written.text) for c in claims.atomic(s) if _is_claim(c)]
        unsupported = sum(not _supported(claim, chunks, models) for claim in made)
        drafts, tokens, checked = drafts + 1, tokens + written.tokens, checked + len(made)
        if passed := unsupported <= UNSUPPORTED_SHARE * len(made):
            break
    return Result(written.text, drafts, tokens, checked, passed)


def _is_claim(text: str) -> bool:
    """Lines of code and questions are not checked, which favours the reference."""
    return text.endswith(".") and len(text.split()) >= 4


def _supported(claim: str, chunks: list[Chunk], models: Models) -> bool:
    wanted = set(terms(claim))
    best = sorted(chunks, key=lambda chunk: -len(wanted & set(terms(chunk.text))))[:PREMISES]
    return max(models.infer(chunk.text, claim).entailment for chunk in best) >= SUPPORTED
