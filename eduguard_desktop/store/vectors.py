"""Keeps each text's vector under a hash of the text, so that what is unchanged costs nothing.

A full disk, or a damaged or busy file, only means that the work is done again.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress

from eduguard_desktop import paths


def digest(embedder: str, text: str) -> bytes:
    return hashlib.sha256(f"{embedder}\n{text}".encode(errors="replace")).digest()[:16]


def load(digests: Iterable[bytes]) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    with suppress(sqlite3.Error, OSError), _opened() as cache:
        for one in digests:
            found.update(cache.execute("SELECT * FROM vectors WHERE digest = ?", (one,)))
    return found


def save(vectors: Mapping[bytes, bytes]) -> None:
    with suppress(sqlite3.Error, OSError), _opened() as cache:
        cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", vectors.items())


@contextmanager
def _opened() -> Iterator[sqlite3.Connection]:
    file = paths.home() / "vectors.db"
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(file)) as cache, cache:
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (digest PRIMARY KEY, vector)")
            yield cache
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            file.unlink()
        raise
