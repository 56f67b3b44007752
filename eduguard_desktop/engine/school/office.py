"""A staff PC: where the school is made, teachers are appointed and courses are signed.

Whatever takes a password is slow. Each call reads the school file afresh.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from eduguard_desktop.engine.school import credentials, lab, recovery, school_file, sticks
from eduguard_desktop.engine.school.credentials import SHORTEST_PASSPHRASE, BadName
from eduguard_desktop.engine.school.roll import (
    MAX_STATEMENTS,
    Appointment,
    Charter,
    Revocation,
    Roll,
)
from eduguard_desktop.engine.school.school_file import SchoolFile, SchoolKey
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import files, formats, keys
from eduguard_desktop.store.keys import Signer
from eduguard_desktop.translation import tr

MAX_TEACHERS = MAX_STATEMENTS // 4
"""Ever appointed. It leaves the roll room for their revocations."""


@dataclass(frozen=True)
class Teacher:
    """One who has signed in, and so can sign courses."""

    name: str
    key: Signer = field(repr=False)


@dataclass(frozen=True)
class Head:
    """Whoever has given the school's passphrase."""

    _key: SchoolKey = field(repr=False)

    @property
    def recovery_code(self) -> str:
        return recovery.code(self._key.seed)

    def add_teacher(self, name: str, password: str, again: str) -> Teacher:
        file, name, key = _own(), credentials.tidy(name), Signer()
        if file.roll.named(name):
            raise BadName(tr("The school already has a teacher of that name."))
        if len(file.roll.appointed) >= MAX_TEACHERS:
            raise Problem(tr("A school can appoint {limit} teachers at most.", limit=MAX_TEACHERS))
        password = credentials.chosen(password, again)
        door = lab.door(password, file.roll.charter.lab)
        appointed = file.roll.saying(Appointment(key=key.id, name=name, door=door), self._key)
        teachers = {**file.teachers, key.id: keys.wrap(key.seed, password)}
        replace(file, roll=appointed, teachers=teachers).write(school_file.own())
        return Teacher(name, key)

    def revoke(self, key: str) -> None:
        """For good. A lab PC learns of it from the next school file or bundle that it sees."""
        file = _own()
        revoked = file.roll.saying(Revocation(key=key), self._key)
        replace(file, roll=revoked).write(school_file.own())

    def change_passphrase(self, new: str, again: str) -> None:
        file = _own()
        charter = file.roll.charter
        _chartered(file, self._key, charter.name, charter.serial + 1, new, again)

    def export(self, folder: Path) -> Path:
        """Save the school file there, to join lab PCs with and to give to teachers."""
        file = _own()
        path = sticks.place(folder, file.roll.charter.name, file.roll.school, school_file.SUFFIX)
        with suppress(Problem):  # Another staff PC's news may be in the file that is there.
            if (there := SchoolFile.read(path)).roll.school == file.roll.school:
                file = file.merged(there)
                file.write(school_file.own())
        file.write(path)
        files.share(path)
        return path


def exists() -> bool:
    return school_file.own().exists()


def roll() -> Roll:
    return _own().roll


def create(name: str, passphrase: str, again: str) -> Head:
    _require_no_lab()
    if exists():
        raise Problem(tr("This PC already has a school."))
    key = SchoolKey()
    _chartered(SchoolFile(Roll(key.id), b""), key, credentials.tidy(name), 1, passphrase, again)
    return Head(key)


def adopt(path: Path) -> Roll:
    """Make this a staff PC of the school in that file, or bring its copy up to date."""
    _require_no_lab()
    file = SchoolFile.read(path)
    if own := _own_unless_damaged():
        if own.roll.school != file.roll.school:
            raise school_file.foreign(own.roll.charter.name)
        file = own.merged(file)
    file.write(school_file.own())
    return file.roll


def head(passphrase: str) -> Head:
    return Head(_own().key(passphrase))


def teacher(name: str, password: str) -> Teacher:
    file = _own()
    for one in file.roll.named(name):
        if key := Signer.having(one.key, keys.unwrap(file.teachers.get(one.key, b""), password)):
            return Teacher(one.name, key)
    raise school_file.wrong_password()


def recover(code: str, passphrase: str, again: str) -> Head:
    """Choose a new passphrase, on the strength of the printed code."""
    key = SchoolKey.having(roll().school, recovery.seed(code))
    if key is None:
        raise Problem(tr("That recovery code is another school's."))
    Head(key).change_passphrase(passphrase, again)
    return Head(key)


def _chartered(
    file: SchoolFile, key: SchoolKey, name: str, serial: int, passphrase: str, again: str
) -> None:
    passphrase = credentials.chosen(passphrase, again, SHORTEST_PASSPHRASE)
    labs, school = keys.address(key.lab), keys.address(key.recovery)
    door = lab.door(passphrase, labs)
    charter = Charter(serial=serial, name=name, lab=labs, recovery=school, door=door)
    wrapped = keys.wrap(key.seed, passphrase)
    replace(file, roll=file.roll.saying(charter, key), wrapped=wrapped).write(school_file.own())


def _own() -> SchoolFile:
    if not exists():
        raise Problem(tr("This PC has no school. Set one up, or open your school's file."))
    return SchoolFile.read(school_file.own())


def _own_unless_damaged() -> SchoolFile | None:
    """A damaged one is set aside, so that a copy can take its place."""
    if exists():
        try:
            return _own()
        except formats.TooNew:
            raise
        except Problem:
            path = school_file.own()
            path.replace(path.with_name(f"damaged-{files.sha256(path)[:16]}{path.suffix}"))
    return None


def _require_no_lab() -> None:
    if lab.is_joined():
        raise Problem(
            tr(
                "This is a lab PC, which must not hold the school's keys or its courses' sources. "
                "Use a PC or a login that learners do not use."
            )
        )
