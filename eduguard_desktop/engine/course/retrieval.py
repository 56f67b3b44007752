"""Finds the chunks that bear on a query: dense and BM25 results, fused by rank."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from eduguard_desktop.engine.course.dense import DenseIndex
from eduguard_desktop.engine.course.keywords import KeywordIndex
from eduguard_desktop.engine.course.model import Chunk, Course, Kind, Passage
from eduguard_desktop.engine.inference.protocol import Vectors

CHUNKS = 5
DEPTH = 60
FUSION_K = 20


@dataclass(frozen=True)
class Found:
    chunks: list[Chunk]
    passages: list[Passage]
    """Best first, from those chunks and beyond them."""


def fuse[Item](*rankings: list[Item], k: int = FUSION_K) -> list[Item]:
    """Reciprocal-rank fusion. The smaller `k` is, the more a first place counts."""
    scores: defaultdict[Item, float] = defaultdict(float)
    for ranking in rankings:
        for rank, item in enumerate(ranking, 1):
            scores[item] += 1 / (k + rank)
    return sorted(scores, key=lambda item: -scores[item])


class Retriever:
    """Searches by keyword alone until it is given vectors."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self._passages = course.passages
        self._chunk_of = [chunk for chunk in course.chunks for _ in chunk.passages]
        self.keywords = KeywordIndex(self._passages)
        self.dense: DenseIndex | None = None

    def search(self, query: str, scope: Collection[Kind], vector: Vectors | None = None) -> Found:
        rankings = [self.keywords.search(query)]
        if self.dense and vector is not None:
            rankings.append(self.dense.search(vector, 2 * DEPTH))
        allowed = [
            list(islice((at for at in ranking if self._passages[at].kind in scope), DEPTH))
            for ranking in rankings
        ]
        best = fuse(*allowed)
        chunks = {self._chunk_of[at].text: self._chunk_of[at] for at in best}
        return Found(list(chunks.values())[:CHUNKS], [self._passages[at] for at in best])
