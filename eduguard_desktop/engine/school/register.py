"""Who is enrolled in what on a lab PC, and the staff who may change that."""

from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from eduguard_desktop import paths
from eduguard_desktop.engine.school import credentials, school_file
from eduguard_desktop.engine.school.bundles import installed
from eduguard_desktop.engine.school.lab import REGISTER, Lab
from eduguard_desktop.engine.school.learner import Learner, new_learner
from eduguard_desktop.store import accounts, formats, keys


@dataclass(frozen=True)
class Pupil:
    id: str
    name: str
    """Empty for one whose account is older than the PC's identity, until they next sign in."""
    courses: frozenset[str] = frozenset()


_PUPILS = TypeAdapter(dict[str, Pupil])


def courses_of(lab: Lab, learner: Learner) -> frozenset[str]:
    """The ids of those that they are enrolled in, read afresh."""
    pupil = _load(lab).get(learner.learner)
    return pupil.courses if pupil else frozenset()


def staff(lab: Lab, name: str | None, password: str) -> Staff:
    """A teacher by name, or with `None` whoever has the school's passphrase. It is slow."""
    if name is None:
        if not lab.opens(lab.roll.charter.door, password):
            raise school_file.wrong_passphrase()
    elif not any(lab.opens(one.door, password) for one in lab.roll.named(name)):
        raise school_file.wrong_password()
    return Staff(lab)


@dataclass(frozen=True)
class Staff:
    """Had only from `staff`."""

    lab: Lab

    def pupils(self) -> list[Pupil]:
        known = _load(self.lab)
        found = ((known.get(a.id, Pupil(a.id, "")), a.name(self.lab.pc)) for a in accounts.every())
        named = (replace(pupil, name=name or pupil.name) for pupil, name in found)
        return sorted(named, key=lambda pupil: credentials.folded(pupil.name))

    def add(self, name: str, password: str, again: str, courses: Collection[str] = ()) -> Pupil:
        with closing(new_learner(name, password, again, self.lab.pc, self.lab.recovery)) as made:
            return self.enrol(Pupil(made.learner, made.name), courses)

    def enrol(self, pupil: Pupil, courses: Collection[str]) -> Pupil:
        """In exactly those courses. Records of any other stay."""
        pupil = replace(pupil, courses=frozenset(courses))
        data = _PUPILS.dump_json(_load(self.lab) | {pupil.id: pupil})
        formats.write(paths.home() / REGISTER, locked=keys.lock(data, _key(self.lab)))
        return pupil

    def remove_course(self, id: str) -> None:
        """Enrolments and records stay, for when it is installed again, in any version."""
        installed.file_of(id).unlink(missing_ok=True)


def _load(lab: Lab) -> dict[str, Pupil]:
    """A register that is missing or damaged enrols nobody, and staff can fill it in again."""
    try:
        data = keys.unlock(formats.read(paths.home() / REGISTER).get("locked", b""), _key(lab))
    except formats.Damaged:
        return {}
    return _PUPILS.validate_json(data) if data else {}


def _key(lab: Lab) -> bytes:
    return keys.derived(lab.secret, "register")
