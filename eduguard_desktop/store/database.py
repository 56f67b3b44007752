"""An open SQLCipher file. This is the one importer of sqlcipher3."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any, Self

from sqlcipher3 import dbapi2

from eduguard_desktop.errors import Cancelled, Problem
from eduguard_desktop.store import schema
from eduguard_desktop.store.formats import Damaged, TooNew
from eduguard_desktop.translation import tr

_PRAGMAS = """
PRAGMA journal_mode = DELETE;
PRAGMA synchronous = EXTRA;
PRAGMA fullfsync = ON;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;
PRAGMA recursive_triggers = ON;
"""
"""The last one makes INSERT OR REPLACE meet the append-only triggers."""


class Database:
    """Safe from any thread. Once closed, every use raises `Cancelled`."""

    def __init__(self, path: Path | str, key: bytes | None) -> None:
        self._path, self._lock, self._closed = path, RLock(), False
        with self._guarded():
            self._connection = dbapi2.connect(path, check_same_thread=False, isolation_level=None)
        if key:
            self.run(f"PRAGMA key = \"x'{key.hex()}'\"")
            self.run("PRAGMA cipher_log_level = NONE")

    @classmethod
    def in_memory(cls) -> Self:
        return cls(":memory:", None)._started(new=True)

    @classmethod
    def create(cls, path: Path, key: bytes) -> Self:
        return cls(path, key)._started(new=True)

    @classmethod
    def open(cls, path: Path, key: bytes) -> Self:
        """Nothing is written to a file that is newer or damaged."""
        if not path.is_file() or not path.stat().st_size:
            raise Damaged(path)
        return cls(path, key)._started(new=False)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._guarded():
            return list(self._connection.execute(statement, [_storable(v) for v in values]))

    def insert(self, table: str, row: Mapping[str, object]) -> None:
        marks = ", ".join("?" * len(row))
        self.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", *row.values())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on disk at the end, or none of it. Other threads wait."""
        with self._guarded():
            self.run("BEGIN")
            try:
                yield
                self.run("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()

    def _started(self, *, new: bool) -> Self:
        try:
            if not new:
                self._check()
            with self._guarded():
                self._connection.executescript(_PRAGMAS + (schema.SCRIPT if new else ""))
        except BaseException:
            self.close()
            raise
        return self

    def _check(self) -> None:
        [(version,)] = self.run("PRAGMA user_version")
        if version > schema.VERSION:
            raise TooNew(self._path)
        if version < 1 or self.run("PRAGMA quick_check(1)") != [("ok",)]:
            raise Damaged(self._path)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            if self._closed:
                raise Cancelled
            try:
                yield
            except dbapi2.DatabaseError as error:
                if problem := self._problem(error):
                    raise problem from error
                raise

    def _problem(self, error: Exception) -> Problem | None:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case dbapi2.SQLITE_CORRUPT | dbapi2.SQLITE_NOTADB:
                return Damaged(self._path)
            case dbapi2.SQLITE_FULL:
                return Problem(tr("The disk is full. Free some space, then try again."))
            case (
                dbapi2.SQLITE_IOERR
                | dbapi2.SQLITE_READONLY
                | dbapi2.SQLITE_CANTOPEN
                | dbapi2.SQLITE_BUSY
            ):
                text = tr("Cannot use {path}: {cause}.", path=self._path, cause=error)
                return Problem(f"{text} {tr('Nothing was saved.')}")
        return None


def _storable(value: object) -> object:
    """Half of a surrogate pair has no UTF-8, and becomes a question mark."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
