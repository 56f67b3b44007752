"""Search by meaning over a course's passages, with hnswlib."""

from collections.abc import Mapping, Sequence
from itertools import batched

import hnswlib
import numpy as np

from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models, Vectors
from eduguard_desktop.store import vectors as store
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report

BATCH = 64

type Stored = Mapping[bytes, bytes]
"""Vectors as little-endian 32-bit floats, by the digests of their embedder and text."""


def embed(
    texts: Sequence[str], models: Models, model: Model, report: Report, given: Stored | None = None
) -> Vectors:
    """One row a text. `model` is the embedder, and `given` what came with the course."""
    known = vectors_of(texts, models, model, report, given)
    rows = [np.frombuffer(known[_digest(model, text)], "<f4") for text in texts]
    return np.stack(rows) if rows else np.empty((0, 1), np.float32)


def vectors_of(
    texts: Sequence[str], models: Models, model: Model, report: Report, given: Stored | None = None
) -> Stored:
    """Only the texts that are new to this PC reach the embedder. A stop keeps what is done."""
    wanted = {_digest(model, text): text for text in texts}
    known = {digest: given[digest] for digest in wanted if given and digest in given}
    known |= store.load(wanted.keys() - known.keys())
    missing = [digest for digest in wanted if digest not in known]
    for done, batch in enumerate(batched(missing, BATCH)):
        report(Progress(tr("Reading the course"), done * BATCH, len(missing)))
        rows = models.embed([wanted[digest] for digest in batch])
        made = {
            digest: row.astype("<f4").tobytes() for digest, row in zip(batch, rows, strict=True)
        }
        store.save(made)
        known |= made
    return known


def _digest(model: Model, text: str) -> bytes:
    return store.digest(f"{model.name}@{model.revision}", text)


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
