"""Remembers how the checks of unchanged questions came out. It holds hashes and test numbers."""

import hashlib
from contextlib import suppress

from pydantic import BaseModel, TypeAdapter, ValidationError

from eduguard_desktop import paths
from eduguard_desktop.engine.guard.leak import Leak
from eduguard_desktop.store.files import write_whole

KEPT = 20_000
EDITION = 1
"""Raised when a check or a sandbox changes enough to alter a verdict."""


class Verdict(BaseModel):
    agrees: bool = True
    failed: tuple[int, ...] = ()
    """The numbers of the tests that a reference solution fails."""
    impossible: bool = False
    """Whether no program could pass them here."""
    leak: Leak | None = None
    """Why the guard stops a hint."""


_FILE = TypeAdapter(dict[str, Verdict])


class Verdicts:
    """A damaged file or a full disk only means that the checks are run again."""

    def __init__(self) -> None:
        self._file, self._changed = paths.home() / "checks.json", False
        try:
            self._known = _FILE.validate_json(self._file.read_bytes())
        except OSError, ValidationError:
            self._known = {}

    def get(self, subject: object) -> Verdict | None:
        return self._known.get(digest((EDITION, subject)))

    def add(self, subject: object, verdict: Verdict) -> None:
        self._known[digest((EDITION, subject))], self._changed = verdict, True

    def save(self) -> None:
        if self._changed:
            latest = dict(list(self._known.items())[-KEPT:])
            with suppress(OSError):
                write_whole(self._file, _FILE.dump_json(latest, exclude_defaults=True))


def digest(subject: object) -> str:
    return hashlib.sha256(ascii(subject).encode()).hexdigest()
