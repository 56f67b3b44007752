"""The working log and its expiry.

Entries age by the log's own count of days, which follows the PC's clock through every step that
could be real and stands still through any that could not.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime

from eduguard_desktop.errors import Problem
from eduguard_desktop.store.database import Database
from eduguard_desktop.values import LogEntry, Mode, Outcome

LONGEST_STEP = 300
"""Days. Longer than any school holiday, and shorter than a mistyped year."""


def add(database: Database, stamp: Mapping[str, object], entry: LogEntry, now: datetime) -> None:
    _, latest = _advance(database, now)
    shown = {"title": entry.course, "about": entry.item}
    database.insert("log", {**asdict(entry), **shown, **stamp, "day": latest})


def read(database: Database) -> list[LogEntry]:
    rows = database.run(
        "SELECT at, title, mode, about, asked, reply, outcome, hint_depth, seconds "
        "FROM log ORDER BY n"
    )
    return [
        LogEntry(
            datetime.fromisoformat(at), course, Mode(mode), item, asked, reply, Outcome(end), *rest
        )
        for at, course, mode, item, asked, reply, end, *rest in rows
    ]


def expire(database: Database, days: int, now: datetime) -> None:
    with database.transaction():
        today, _ = _advance(database, now)
        gone = database.run("DELETE FROM log WHERE day < ? RETURNING n", today - days)
    if gone:
        _scrub(database)


def erase(database: Database) -> None:
    database.run("DELETE FROM log")
    _scrub(database)


def _scrub(database: Database) -> None:
    """secure_delete misses copies of a row that SQLite left behind when it rearranged pages."""
    with suppress(Problem):  # The rows are gone even where the disk has no room for this.
        database.run("VACUUM")


def _advance(database: Database, now: datetime) -> tuple[float, float]:
    """Today's count and the highest so far, which a clock that was put back cannot lower."""
    [(seen, today, latest)] = database.run("SELECT seen, day, latest FROM log_clock")
    step = 0 if seen is None else (now.timestamp() - seen) / 86_400
    today += step if abs(step) <= LONGEST_STEP else 0
    latest = max(latest, today)
    database.run(
        "UPDATE log_clock SET seen = ?, day = ?, latest = ?", now.timestamp(), today, latest
    )
    return today, latest
