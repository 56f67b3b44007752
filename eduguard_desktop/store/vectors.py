"""Keeps each document's vectors under a hash of its text, so that unchanged files cost nothing."""

import hashlib
import io
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from eduguard_desktop import paths
from eduguard_desktop.store.files import write_whole


def _file(embedder: str, texts: Sequence[str]) -> Path:
    digest = hashlib.sha256(json.dumps([embedder, *texts]).encode()).hexdigest()
    return paths.home() / "vectors" / f"{digest}.npy"


def load(embedder: str, texts: Sequence[str]) -> NDArray[np.float32] | None:
    try:
        return np.asarray(np.load(_file(embedder, texts), allow_pickle=False), np.float32)
    except (OSError, ValueError, EOFError):
        return None


def save(embedder: str, texts: Sequence[str], vectors: NDArray[np.float32]) -> None:
    """A full disk only means that the work is done again next time."""
    buffer = io.BytesIO()
    np.save(buffer, vectors, allow_pickle=False)
    with suppress(OSError):
        write_whole(_file(embedder, texts), buffer.getvalue())
