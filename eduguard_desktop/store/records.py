"""One learner's records, in their own SQLCipher file. A method that writes returns once on disk."""

import hashlib
import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from threading import RLock
from typing import Any

from sqlcipher3 import dbapi2

from eduguard_desktop.errors import Cancelled
from eduguard_desktop.values import Answer, Attempt, History, LogEntry, Mode, Outcome

VERSION = 1

_STAMP = "id TEXT PRIMARY KEY, pc TEXT NOT NULL, counter INTEGER NOT NULL, at TEXT NOT NULL"
_ITEM = "course TEXT NOT NULL, item TEXT NOT NULL, revision TEXT NOT NULL"
_SCHEMA = f"""
BEGIN;
CREATE TABLE counters (pc TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE consent ({_STAMP}, granted INTEGER NOT NULL);
CREATE TABLE attempts ({_STAMP}, {_ITEM}, answer TEXT NOT NULL, correct INTEGER);
CREATE TABLE hints ({_STAMP}, {_ITEM}, rung TEXT NOT NULL, text TEXT NOT NULL, attempt TEXT);
CREATE TABLE reveals ({_STAMP}, {_ITEM}, attempt TEXT NOT NULL, previous TEXT, hash TEXT);
CREATE TABLE log ({_STAMP}, course, mode, item, asked, reply, outcome, hint_depth, seconds);
PRAGMA user_version = {VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class ItemRef:
    course: str
    item: str
    revision: str


@dataclass(frozen=True)
class GivenHint:
    """What keeps hints new and guarded as a whole. It holds none of the learner's words."""

    rung: str
    text: str
    attempt: str = ""
    """The id of the attempt that it answered, if it answered one."""


class Records:
    """Safe from any thread. Once closed, every use raises `Cancelled`."""

    def __init__(self, database: Any, learner: str, name: str, pc: str) -> None:
        self._database, self._lock = database, RLock()
        self.learner, self.name, self._pc = learner, name, pc

    @classmethod
    def throwaway(cls) -> "Records":
        """A learner who is kept only in memory."""
        database = dbapi2.connect(":memory:", check_same_thread=False)
        database.executescript(_SCHEMA)
        return cls(database, uuid.uuid4().hex, "", uuid.uuid4().hex)

    def close(self) -> None:
        with self._lock:
            database, self._database = self._database, None
            if database:
                database.close()

    @property
    def consent(self) -> bool | None:
        """`None` until the learner has chosen."""
        rows = self._read("SELECT granted FROM consent ORDER BY rowid DESC LIMIT 1")
        return bool(rows[0][0]) if rows else None

    def set_consent(self, granted: bool) -> None:
        self._add("consent", granted)

    def add_attempt(self, item: ItemRef, answer: Answer, correct: bool | None) -> Attempt:
        self._add("attempts", *astuple(item), json.dumps(answer), correct)
        return self.history(item).attempts[-1]

    def add_reveal(self, item: ItemRef, attempt: str) -> None:
        last = self._read("SELECT hash FROM reveals ORDER BY rowid DESC LIMIT 1")
        previous = last[0][0] if last else ""
        digest = hashlib.sha256(json.dumps([previous, attempt]).encode()).hexdigest()
        self._add("reveals", *astuple(item), attempt, previous, digest)

    def add_hint(self, item: ItemRef, hint: GivenHint) -> None:
        self._add("hints", *astuple(item), *astuple(hint))

    def hints(self, item: ItemRef) -> list[GivenHint]:
        query = "SELECT rung, text, attempt FROM hints WHERE course = ? AND item = ? ORDER BY rowid"
        return [GivenHint(*row) for row in self._read(query, item.course, item.item)]

    def history(self, item: ItemRef) -> History:
        return self.histories(item.course).get(item.item, History())

    def histories(self, course: str) -> dict[str, History]:
        """By item id, for the items that the learner has worked on."""
        named = {row[0] for row in self._read("SELECT attempt FROM reveals")}
        hints = Counter(r[0] for r in self._read("SELECT item FROM hints WHERE course = ?", course))
        attempts: defaultdict[str, list[Attempt]] = defaultdict(list)
        query = "SELECT item, id, answer, correct, at FROM attempts WHERE course = ? ORDER BY rowid"
        for item, id, answer, correct, at in self._read(query, course):
            shown = id in named or any(a.answer_shown for a in attempts[item][-1:])
            mark = None if correct is None else bool(correct)
            when = datetime.fromisoformat(at)
            attempts[item].append(Attempt(id, json.loads(answer), mark, shown, when))
        return {item: History(tuple(attempts[item]), hints[item]) for item in {*attempts, *hints}}

    def add_log(self, entry: LogEntry) -> None:
        self._add("log", *astuple(entry)[1:])

    def log(self) -> list[LogEntry]:
        """Oldest first."""
        query = "SELECT at, course, mode, item, asked, reply, outcome, hint_depth, seconds FROM log"
        return [
            LogEntry(
                datetime.fromisoformat(r[0]),
                r[1],
                Mode(r[2]),
                r[3],
                r[4],
                r[5],
                Outcome(r[6]),
                r[7],
                r[8],
            )
            for r in self._read(query)
        ]

    def erase_log(self) -> None:
        with self._open() as database:
            database.execute("DELETE FROM log")

    def _add(self, table: str, *values: object) -> None:
        with self._open() as database:
            (counter,) = database.execute(
                "INSERT INTO counters VALUES (?, 1) "
                "ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
                (self._pc,),
            ).fetchone()
            row = (uuid.uuid4().hex, self._pc, counter, datetime.now(UTC).isoformat(), *values)
            database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._open() as database:
            return list(database.execute(query, values))

    @contextmanager
    def _open(self) -> Iterator[Any]:
        with self._lock:
            if self._database is None:
                raise Cancelled
            with self._database:
                yield self._database
