"""The school file: its roll, and its own and its teachers' keys, each under its owner's password.

Staff PCs keep it, and staff carry it to join a lab PC. Lab PCs keep only its roll.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from eduguard_desktop import paths
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import formats, keys
from eduguard_desktop.store.keys import Signer
from eduguard_desktop.translation import tr

SUFFIX = ".egschool"


class SchoolKey(Signer):
    @property
    def lab(self) -> bytes:
        return keys.derived(self.seed, "lab")

    @property
    def recovery(self) -> bytes:
        return keys.derived(self.seed, "recovery")


@dataclass(frozen=True)
class SchoolFile:
    roll: Roll
    wrapped: bytes
    teachers: Mapping[str, bytes] = field(default_factory=dict)
    """Their wrapped keys, by their public ones."""

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            fields = formats.read(path)
            roll = Roll.read(fields.pop("school").hex(), fields.pop("roll"))
            return cls(roll, fields.pop("wrapped"), fields)
        except (formats.Damaged, KeyError, ValueError) as error:
            text = tr("{path} is not a school file, or is damaged or missing.", path=path)
            raise Problem(text) from error

    def write(self, path: Path) -> None:
        serving = {key: one for key, one in self.teachers.items() if key not in self.roll.revoked}
        school, roll = bytes.fromhex(self.roll.school), self.roll.data
        formats.write(path, school=school, roll=roll, wrapped=self.wrapped, **serving)

    def merged(self, other: SchoolFile) -> SchoolFile:
        roll = self.roll.merged(other.roll)
        wrapped = self.wrapped if roll.charter == self.roll.charter else other.wrapped
        return SchoolFile(roll, wrapped, {**other.teachers, **self.teachers})

    def key(self, passphrase: str) -> SchoolKey:
        if key := SchoolKey.having(self.roll.school, keys.unwrap(self.wrapped, passphrase)):
            return key
        raise wrong_passphrase()


def own() -> Path:
    """Where a staff PC keeps it."""
    return paths.home() / f"school{SUFFIX}"


def wrong_passphrase() -> Problem:
    return Problem(tr("That is not the school's passphrase. Check Caps Lock, then try again."))


def wrong_password() -> Problem:
    return Problem(tr("No teacher of this school has that name and password."))


def foreign(school: str) -> Problem:
    return Problem(tr("This PC belongs to {school}. That file is another school's.", school=school))
