"""Search by meaning over a course's passages, with hnswlib."""

from itertools import batched

import hnswlib
import numpy as np

from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models, Vectors
from eduguard_desktop.store import vectors as store
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


def embed(groups: list[list[str]], models: Models, model: Model, report: Report) -> Vectors:
    """One row a text, stored a group at a time. `model` is the embedder, to keep its own apart."""
    embedder = f"{model.name}@{model.revision}"
    parts, done, total = [], 0, sum(map(len, groups))
    for texts in filter(None, groups):
        vectors = store.load(embedder, texts)
        if vectors is None:
            rows: list[Vectors] = []
            for batch in batched(texts, 16):
                report(Progress(tr("Reading the course"), done + len(rows), total))
                rows.extend(models.embed(batch))
            vectors = np.stack(rows)
            store.save(embedder, texts, vectors)
        parts.append(vectors)
        done += len(texts)
    return np.concatenate(parts) if parts else np.empty((0, 1), np.float32)


class DenseIndex:
    """Built in memory from vectors each time, since hnswlib trusts an index file's header."""

    def __init__(self, vectors: Vectors) -> None:
        self._size = len(vectors)
        self._index = hnswlib.Index("ip", vectors.shape[1])
        self._index.init_index(self._size, M=16, ef_construction=100)
        if self._size:  # One thread builds the same graph each time.
            self._index.add_items(vectors, num_threads=1)
        self._index.set_ef(150)

    def search(self, vector: Vectors, count: int) -> list[int]:
        count = min(count, self._size)
        while count:
            try:
                return [int(label) for label in self._index.knn_query(vector, count)[0][0]]
            except RuntimeError:  # Many identical passages can leave fewer than `count` in reach.
                if count == 1:
                    raise
                count //= 2
        return []
