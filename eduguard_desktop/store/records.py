"""One learner's records, in their own SQLCipher file. A method that writes returns once on disk."""

import json
import uuid
from collections import defaultdict
from dataclasses import asdict, astuple, dataclass, fields
from datetime import UTC, datetime
from typing import Any, Self

from eduguard_desktop.store import chain, log
from eduguard_desktop.store.chain import Reveal
from eduguard_desktop.store.database import Database
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.values import Answer, Attempt, Confidence, History, Language, LogEntry

_OF_ITEM = "course = ? AND item = ?"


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


def now() -> datetime:
    return datetime.now(UTC)


class Records:
    """Safe from any thread. Once closed, every use raises `Cancelled`."""

    def __init__(self, database: Database, pc: PcKey) -> None:
        self._database, self._pc = database, pc
        [owner] = database.run("SELECT id, name FROM owner")
        self.learner: str = owner[0]
        self.name: str = owner[1]

    @classmethod
    def throwaway(cls) -> Self:
        """A learner who is kept only in memory."""
        database = Database.in_memory()
        database.insert("owner", {"id": uuid.uuid4().hex, "name": ""})
        return cls(database, PcKey())

    def close(self) -> None:
        self._database.close()

    @property
    def language(self) -> Language:
        return Language(self._database.run("SELECT language FROM owner")[0][0])

    def set_language(self, language: Language) -> None:
        self._database.run("UPDATE owner SET language = ?", language.value)

    @property
    def consent(self) -> bool | None:
        """`None` until the learner has chosen."""
        rows = self._database.run("SELECT granted FROM consent ORDER BY n DESC LIMIT 1")
        return bool(rows[0][0]) if rows else None

    def set_consent(self, granted: bool) -> None:
        with self._database.transaction():
            self._database.insert("consent", self._stamp(granted=granted))

    def add_attempt(
        self,
        item: ItemRef,
        answer: Answer,
        correct: bool | None,
        confidence: Confidence | None = None,
    ) -> Attempt:
        with self._database.transaction():
            row = self._stamp(**asdict(item), answer=json.dumps(answer), correct=correct)
            self._database.insert("attempts", row | {"confidence": confidence})
            shown = bool(self._revealed(_OF_ITEM, item.course, item.item))
        return _attempt(row["id"], row["answer"], correct, row["at"], shown, confidence)

    def set_draft(self, course: str, item: str, text: str) -> None:
        self._database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", course, item, text)

    def draft(self, course: str, item: str) -> str | None:
        rows = self._database.run(f"SELECT text FROM drafts WHERE {_OF_ITEM}", course, item)
        return str(rows[0][0]) if rows else None

    def add_reveal(self, item: ItemRef, attempt: str) -> None:
        """`attempt` is the id of a recorded attempt at that item."""
        run = self._database.run
        with self._database.transaction():
            query = f"SELECT 1 FROM attempts WHERE id = ? AND {_OF_ITEM}"
            if not run(query, attempt, item.course, item.item):
                raise ValueError("A reveal must name a recorded attempt at its item")
            query = "SELECT hash FROM reveals WHERE pc = ? ORDER BY counter DESC LIMIT 1"
            [(previous,)] = run(query, self._pc.id) or [("",)]
            entry = Reveal(**self._stamp(**asdict(item), attempt=attempt, previous=previous))
            self._database.insert("reveals", asdict(chain.signed(entry, self._pc)))

    def reveals(self) -> list[Reveal]:
        """Oldest first, from every PC's chain. `chain.verify` checks them."""
        columns = ", ".join(field.name for field in fields(Reveal))
        rows = self._database.run(f"SELECT {columns} FROM reveals ORDER BY n")
        return [Reveal(*row) for row in rows]

    def add_hint(self, item: ItemRef, hint: GivenHint) -> None:
        with self._database.transaction():
            self._database.insert("hints", self._stamp(**asdict(item), **asdict(hint)))

    def hints(self, item: ItemRef) -> list[GivenHint]:
        query = f"SELECT rung, text, attempt FROM hints WHERE {_OF_ITEM} ORDER BY n"
        return [GivenHint(*row) for row in self._database.run(query, item.course, item.item)]

    def add_misconception(self, id: str, stage: str) -> None:
        """`id` is from the catalog."""
        with self._database.transaction():
            self._database.insert("misconceptions", self._stamp(misconception=id, stage=stage))

    def misconceptions(self) -> list[tuple[str, str]]:
        """Each id with a stage that it reached, oldest first."""
        rows = self._database.run("SELECT misconception, stage FROM misconceptions ORDER BY n")
        return [(id, stage) for id, stage in rows]

    def turns_since_misconception(self) -> int:
        """The turns logged on this PC after the last of those, its own turn included."""
        last = "SELECT coalesce(max(counter), 0) FROM misconceptions WHERE pc = ?"
        query = f"SELECT count(*) FROM log WHERE pc = ? AND counter > ({last})"
        return int(self._database.run(query, self._pc.id, self._pc.id)[0][0])

    def history(self, item: ItemRef) -> History:
        """Across the item's revisions."""
        found = self._histories(_OF_ITEM, item.course, item.item)
        return next(iter(found.values()), History())

    def current_history(self, item: ItemRef) -> History:
        """On that revision alone."""
        found = self._histories(f"{_OF_ITEM} AND revision = ?", *astuple(item))
        return next(iter(found.values()), History())

    def histories(self, course: str) -> dict[str, History]:
        """By item id, for the items that the learner has worked on."""
        return self._histories("course = ?", course)

    def add_log(self, entry: LogEntry, item: ItemRef | None = None) -> None:
        """`entry` is what the learner reads, and `item` the ids of what it is about."""
        with self._database.transaction():
            stamp = self._stamp(**asdict(item or ItemRef("", "", "")))
            log.add(self._database, stamp, entry, now())

    def log(self) -> list[LogEntry]:
        """Oldest first."""
        return log.read(self._database)

    def expire_log(self, days: int) -> None:
        log.expire(self._database, days, now())

    def erase_log(self) -> None:
        log.erase(self._database)

    def _histories(self, where: str, *values: str) -> dict[str, History]:
        run = self._database.run
        with self._database.transaction():
            named = self._revealed(where, *values)
            query = f"SELECT item, count(*) FROM hints WHERE {where} GROUP BY item"
            hints = dict(run(query, *values))
            query = f"SELECT item, id, answer, correct, at, confidence FROM attempts WHERE {where}"
            rows = run(f"{query} ORDER BY item, n", *values)
        attempts: defaultdict[str, list[Attempt]] = defaultdict(list)
        revealed: set[str] = set()
        for item, id, answer, correct, at, confidence in rows:
            if id in named:
                revealed.add(item)
            attempts[item].append(_attempt(id, answer, correct, at, item in revealed, confidence))
        items = {*attempts, *hints}
        return {item: History(tuple(attempts[item]), hints.get(item, 0)) for item in items}

    def _revealed(self, where: str, *values: str) -> set[str]:
        """The ids of the attempts that reveals name."""
        rows = self._database.run(f"SELECT attempt FROM reveals WHERE {where}", *values)
        return {attempt for (attempt,) in rows}

    def _stamp(self, **values: object) -> dict[str, Any]:
        """`values`, with what every record has. It takes the next counter."""
        [(counter,)] = self._database.run(
            "INSERT INTO counters VALUES (?, 1) "
            "ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
            self._pc.id,
        )
        origin = {"id": uuid.uuid4().hex, "learner": self.learner, "pc": self._pc.id}
        return {**origin, "counter": counter, "at": now().isoformat(), **values}


def _attempt(
    id: str, answer: str, correct: int | None, at: str, shown: bool, confidence: str | None
) -> Attempt:
    mark = None if correct is None else bool(correct)
    rating = Confidence(confidence) if confidence else None
    return Attempt(id, json.loads(answer), mark, shown, datetime.fromisoformat(at), rating)
