"""Finds the chunks that bear on a query: dense and BM25 results, fused by rank."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import islice

import regex

from eduguard_desktop.engine.course import dense
from eduguard_desktop.engine.course.keywords import KeywordIndex
from eduguard_desktop.engine.course.model import Chunk, Course, Kind, Passage
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models, Vectors
from eduguard_desktop.engine.text.bangla.bridge import Bridge
from eduguard_desktop.values import Report

CHUNKS = 5
DEPTH = 60
FUSION_K = 5
_ENGLISH = regex.compile(r"[a-z]{2,}")


def fuse[Item](*rankings: list[Item], k: int = FUSION_K) -> list[Item]:
    """Reciprocal-rank fusion. The smaller `k` is, the more a first place counts."""
    scores: defaultdict[Item, float] = defaultdict(float)
    for ranking in rankings:
        for rank, item in enumerate(ranking, 1):
            scores[item] += 1 / (k + rank)
    return sorted(scores, key=lambda item: -scores[item])


class Retriever:
    """Searches by keyword alone until it is given vectors. Bangla is found by its English."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self._passages = course.passages
        self._chunk_of = {p: chunk for chunk in course.chunks for p in chunk.passages}
        own = Counter(word for p in self._passages for word in _ENGLISH.findall(p.titled.lower()))
        self.bridge = Bridge([word for word, _ in own.most_common()], course.glossary)
        self.texts = [self.bridge.written(passage.titled) for passage in self._passages]
        self.keywords = KeywordIndex(self.texts)
        self.dense: dense.DenseIndex | None = None

    def embed(self, models: Models, model: Model, report: Report) -> None:
        vectors = dense.embed(self.texts, models, model, report, self.course.vectors)
        self.dense = dense.DenseIndex(vectors)

    def search(
        self, queries: Sequence[str], scope: Collection[Kind], vectors: Vectors | None = None
    ) -> list[Passage]:
        """The passages of those kinds that bear on `queries`, best first. One vector a query."""
        rankings = [self.keywords.search(query) for query in queries]
        if self.dense and vectors is not None:
            rankings += [self.dense.search(vector, 2 * DEPTH) for vector in vectors]
        allowed = [
            list(islice((at for at in ranking if self._passages[at].kind in scope), DEPTH))
            for ranking in rankings
        ]
        return [self._passages[at] for at in fuse(*allowed)]

    def chunks(self, passages: Sequence[Passage]) -> list[Chunk]:
        """The five best chunks, without repeats, given their passages best first."""
        found = {self._chunk_of[passage].text: self._chunk_of[passage] for passage in passages}
        return list(found.values())[:CHUNKS]
