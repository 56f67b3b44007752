"""Gathers the passages that bear on a request, and picks their best sentences for the prompt."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

import regex

from eduguard_desktop.engine.course.model import Kind, Passage
from eduguard_desktop.engine.course.retrieval import Retriever, fuse
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.text import symbols
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.tokens import terms

CANDIDATES = 16
NOTE_WORDS = 105
"""Every 35 words of notes in the prompt cost the learner about a second."""
_CHATTER = regex.compile(
    r"(?i)^(?:\w+,? )?(?:let's|let us|we'll|we will|we've|here's|here is|here are|i'm|i'll|i \w+)\b"
)
_POINTING = regex.compile(r"(?i)\b(?:here|this|following|example|follows|output|prints)\b")


@dataclass(frozen=True)
class Evidence:
    query: str
    guess: str
    passages: tuple[Passage, ...]
    """Best first."""
    relevance: float | None = None
    """The ranker's logit for the best answer to the query."""
    backing: float | None = None
    """The same for the guess: whether the course speaks of what it speaks of."""

    def notes(self) -> list[str]:
        """The best passages without their idle sentences, as far as `NOTE_WORDS` allows."""
        notes: list[str] = []
        room = NOTE_WORDS
        for passage in self.passages[:3]:
            kept = gist(passage)
            if not notes or len(kept.split()) <= room + (15 if len(notes) == 1 else 0):
                notes.append(kept)
                room -= len(kept.split())
        return notes

    def led_by(self, passage: Passage) -> "Evidence":
        return replace(self, passages=tuple(dict.fromkeys([passage, *self.passages])))


def gist(passage: Passage) -> str:
    return " ".join(statements(passage))


def statements(passage: Passage) -> list[str]:
    """Its sentences, less those that only chat, or that only introduce a listing."""
    every = sentences(passage.text)
    return [regex.sub(r":$", ".", s) for s in [s for s in every if not _is_idle(s)] or every]


def _is_idle(sentence: str) -> bool:
    size = len(terms(sentence))
    if "`" in sentence:
        return False
    introduces = sentence.endswith(":") and size < 8 and _POINTING.search(sentence)
    return bool(size < 2 or introduces or _CHATTER.match(sentence) or sentence.endswith("?"))


def gather(
    retriever: Retriever, models: Models | None, question: str, guess: str, scope: Collection[Kind]
) -> Evidence:
    """`guess` is the generator's unchecked answer: a second query, in the words of a textbook."""
    typed = retriever.keywords.respell(question)
    query = " ".join([typed, *symbols.names(typed, retriever.course.language)])
    queries = [query, guess] if guess else [query]
    bare = [text.replace("`", "") for text in queries]
    vectors = list(models.embed(bare)) if models else [None] * len(queries)
    found = [retriever.search(q, scope, v).passages for q, v in zip(queries, vectors, strict=True)]
    best = list({p.text: p for p in fuse(*found, k=4)[:CANDIDATES]}.values())
    tops: list[float] = []
    if models and best:
        rankings = [best]
        for text in bare:
            logits = models.rank(text, [passage.titled.replace("`", "") for passage in best])
            rankings.append(sorted(best, key=dict(zip(best, logits, strict=True)).__getitem__)[::-1])
            tops.append(max(logits))
        best = fuse(*rankings, k=3)
    size, count = len(retriever.course.passages), retriever.keywords.count
    weights = {term: math.log(1 + size / count(term)) for term in terms(typed) if count(term)}
    return Evidence(typed, guess, tuple(_spread(best, weights)), *tops)


def _spread(passages: list[Passage], weights: dict[str, float]) -> list[Passage]:
    """Move up a passage for the other half of "break vs continue", if the best has only one."""
    if not passages or len(weights) > 3:
        return passages
    lacking = weights.keys() - terms(passages[0].text)
    if not lacking or max(weights[term] for term in lacking) < 0.75 * max(weights.values()):
        return passages
    rarest = max(sorted(lacking), key=weights.__getitem__)
    other = [passage for passage in passages if rarest in terms(passage.text)][:1]
    return list(dict.fromkeys([passages[0], *other, *passages]))
