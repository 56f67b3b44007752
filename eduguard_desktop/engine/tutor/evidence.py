"""Gathers the passages that bear on a request, and trims their chatter for the prompt."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.course.model import Kind, Passage
from eduguard_desktop.engine.course.retrieval import Retriever, fuse
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.text import symbols
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import terms

CANDIDATES = 16
ENOUGH = 3.0
"""The ranker's logit from which the best passage may be the only one in the prompt."""
LEANS_BACK = regex.compile(
    r"(?i)(?:(?:and|now|again),? )?(?:it|its|this|that|they|these|those|both|so|but|then|which|"
    r"however|instead|otherwise|if (?:not|so|you don't)\b[,.]|in (?:that|this) case|to (?:fix|do) "
    r"this|for (?:example|other|anything)|in (?:other words|contrast))"
    r"(?:\b|(?<=[,.]))"
)
_CHATTER = regex.compile(
    r"(?i)^(?:\w+,? )?(?:let's|let us|we'll|we will|we've|here's|here is|here are|i'm|i'll|i \w+)\b"
)
_NARRATES = regex.compile(
    r"(?i)\b(?:(?:this|that|our|above|previous|following) (?:\w+ )?"
    r"(?:example|program|script|code|loop|line|sample)|example above|let's)\b"
)
_NEEDS_CONTEXT = regex.compile(r"(?i)\b(?:the (?:result|reason|latter|same|error)|it|they|these)\b")
_POINTING = regex.compile(r"(?i)\b(?:here|this|following|example|follows|output|prints)\b")


@dataclass(frozen=True)
class Statement:
    """A sentence of the notes, with the one before it if it cannot be read alone."""

    text: str
    passage: Passage
    nearness: float
    before: str = ""
    """The sentence before it."""

    @property
    def stands_alone(self) -> bool:
        return len(sentences(self.text)) == 1 and not _narration(self.text)

    @property
    def in_context(self) -> str:
        both = f"{self.before} {self.text}".strip()
        brief = len(both.split()) <= 45 and self.before not in self.text
        return both if brief and _NEEDS_CONTEXT.search(self.text) else self.text

    @property
    def titled(self) -> str:
        return f"{self.passage.section}: {self.text}"


@dataclass(frozen=True)
class Evidence:
    query: str
    guess: str
    passages: tuple[Passage, ...]
    """Best first."""
    relevance: float | None = None
    """The ranker's logit for the best passage."""
    unaided: float = 0
    """The same for the query without the guess."""

    def about(self, error: str) -> Evidence:
        """Only the passages on that very error, since one on another would explain it wrongly."""
        name, _, message = error.partition(": ")

        def fits(passage: Passage) -> bool:
            shown = regex.findall(rf"{regex.escape(name)}: ([^`]+)", passage.text)
            alike = any(fuzz.ratio(message, other) >= 60 for other in shown)
            return alike if shown else name in passage.text

        return replace(self, passages=tuple(filter(fits, self.passages)))

    def notes(self) -> list[str]:
        """Each passage costs over a second to read, and a third seldom adds the answer."""
        asked = set(terms(self.query))
        covers = len(asked - set(terms(self.passages[0].titled))) <= len(asked) // 5
        count = 1 if covers and self.unaided >= ENOUGH else 2
        return [gist(passage) for passage in self.passages[:count]]


def gist(passage: Passage) -> str:
    return " ".join(statements(passage))


def statements(passage: Passage) -> list[str]:
    """Its sentences, less those that only chat, or that only introduce a listing."""
    every = sentences(passage.text)
    return [
        regex.sub(r"(?<!\p{Bengali}):$", ".", s)
        for s in [s for s in every if not _is_idle(s)] or every
    ]


def _is_idle(sentence: str) -> bool:
    size = len(terms(sentence))
    if "`" in sentence:
        return sentence.endswith("?")
    introduces = sentence.endswith(":") and size < 8 and _POINTING.search(sentence)
    return bool(size < 2 or introduces or _CHATTER.match(sentence) or sentence.endswith("?"))


def gather(
    retriever: Retriever,
    models: Models | None,
    question: str,
    guesses: Sequence[str],
    scope: Collection[Kind],
) -> Evidence:
    """`guesses` are the generator's unchecked answers: more queries, in a textbook's words."""
    typed = retriever.keywords.respell(question)
    query = " ".join([typed, *symbols.names(typed, retriever.course.language)])
    queries = [query, *filter(None, guesses)]
    found = retriever.search(queries, scope, models.embed(_bare(queries)) if models else None)
    telling = list(islice(filter(_is_telling, found), CANDIDATES)) or found
    best = list({passage.text: passage for passage in telling[:CANDIDATES]}.values())
    relevance, unaided = None, 0.0
    if models and best:
        # With the guesses the ranker sees past a symptom; without them, past a wrong guess.
        asked = dict.fromkeys(_bare([query, " ".join(queries)]))
        rankings, tops = zip(*(_ranked(models, text, best) for text in asked), strict=True)
        best, relevance, unaided = fuse(*rankings, best, k=3), max(tops), tops[0]
    size, count = len(retriever.course.passages), retriever.keywords.count
    weights = {term: math.log(1 + size / count(term)) for term in terms(typed) if count(term)}
    return Evidence(typed, "".join(guesses[:1]), tuple(_spread(best, weights)), relevance, unaided)


def _is_telling(passage: Passage) -> bool:
    said = [sentence for sentence in sentences(passage.text) if not _is_idle(sentence)]
    return len(terms(" ".join(said))) >= 5


def _ranked(models: Models, query: str, passages: list[Passage]) -> tuple[list[Passage], float]:
    texts = _bare([f"{passage.section}: {gist(passage)}" for passage in passages])
    logits = dict(zip(passages, models.rank(query, texts), strict=True))
    order = sorted(passages, key=lambda p: 1.5 * _narration(statements(p)[0]) - logits[p])
    return order, max(logits.values())


def nearest(models: Models, texts: Sequence[str], passages: Sequence[Passage]) -> list[Statement]:
    """The sentences of `passages`, those nearest in meaning to `texts` first."""
    found = []
    for passage in passages:
        every = statements(passage)
        for before, text in zip(["", *every], every, strict=False):
            whole = f"{before} {text}".strip() if LEANS_BACK.match(text) else text
            found.append(Statement(whole, passage, 0, before))
    texts = [text for text in texts if text]
    vectors = models.embed(_bare([*texts, *(statement.text for statement in found)]))
    alike = vectors[len(texts) :] @ vectors[: len(texts)].T
    ranked = []
    for statement, scores in zip(found, alike, strict=True):
        lower = 0.015 * passages.index(statement.passage) + 0.08 * _narration(statement.text)
        nearness = float(scores.max() + scores.mean()) / 2 - lower
        ranked.append(replace(statement, nearness=nearness))
    return sorted(ranked, key=lambda statement: -statement.nearness)


def _narration(text: str) -> bool:
    """Whether it walks through an example, which says less without it than a rule does."""
    return bool(_NARRATES.search(text))


def _bare(texts: Sequence[str]) -> list[str]:
    return [text.replace("`", "") for text in texts]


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
