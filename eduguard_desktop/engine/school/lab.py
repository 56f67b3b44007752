"""A lab PC's membership of its school: the roll, and the key that opens the school's bundles."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from eduguard_desktop import paths
from eduguard_desktop.engine.school import school_file
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.engine.school.school_file import SchoolFile
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import formats, keys
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.translation import tr

REGISTER, COURSES = "register.json", "courses"

_learning = Lock()


@dataclass
class Lab:
    roll: Roll
    pc: PcKey = field(repr=False)
    secret: bytes = field(repr=False)
    _is_saved: bool = True

    @property
    def name(self) -> str:
        return self.roll.charter.name

    @property
    def recovery(self) -> str:
        return self.roll.charter.recovery

    def learn(self, roll: Roll) -> None:
        """Take in what another copy of the roll says. Another school's says nothing."""
        with _learning:
            if (merged := self.roll.merged(roll)) != self.roll or not self._is_saved:
                self.roll, self._is_saved = merged, False  # It holds even if the disk is full.
                self.save()
                self._is_saved = True

    def opens(self, door: str, password: str) -> bool:
        wrapped = keys.unseal(bytes.fromhex(door), self.secret)
        return keys.unwrap(wrapped or b"", password) is not None

    def save(self) -> None:
        school, locked = bytes.fromhex(self.roll.school), keys.lock(self.secret, _key(self.pc))
        formats.write(_file(), school=school, roll=self.roll.data, locked=locked)


def door(password: str, address: str) -> str:
    """Lets lab PCs, and nobody who only has the roll, check a password."""
    return keys.seal(keys.wrap(b"staff", password), address).hex()


def is_joined() -> bool:
    """Deleting the membership alone does not make a lab PC into nobody's."""
    return any(path.exists() for path in (_file(), paths.home() / REGISTER, paths.home() / COURSES))


def known_roll() -> Roll | None:
    """It needs no key."""
    return _membership()[0]


def load(pc: PcKey) -> Lab | None:
    """`None` unless this identity of the PC has been joined."""
    roll, locked = _membership()
    secret = keys.unlock(locked, _key(pc))
    if roll and secret and keys.address(secret) == roll.charter.lab:
        return Lab(roll, pc, secret)
    return None


def join(path: Path, passphrase: str, pc: PcKey) -> None:
    if school_file.own().exists():
        raise Problem(
            tr(
                "This login holds the school's keys and its courses' sources, so learners must "
                "not use it. Join the PC from the login that learners use."
            )
        )
    file, known = SchoolFile.read(path), known_roll()
    if known and known.school != file.roll.school:
        raise school_file.foreign(known.charter.name)
    roll = file.roll.merged(known or file.roll)
    if roll.charter != file.roll.charter:
        raise Problem(
            tr("The school's passphrase has changed since that file was saved. Save a new copy.")
        )
    Lab(roll, pc, file.key(passphrase).lab).save()


def _membership() -> tuple[Roll | None, bytes]:
    with suppress(formats.Damaged, KeyError, ValueError):
        fields = formats.read(_file())
        return Roll.read(fields["school"].hex(), fields["roll"]), fields["locked"]
    return None, b""


def _key(pc: PcKey) -> bytes:
    return keys.derived(pc.seed, "lab")


def _file() -> Path:
    return paths.home() / "lab.json"
