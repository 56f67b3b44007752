"""The courses on a lab PC. Each is kept as the bundle that it came in, and verified at each use."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from eduguard_desktop import paths
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school.bundles import contents, envelope
from eduguard_desktop.engine.school.bundles.envelope import About, Envelope, Refused
from eduguard_desktop.engine.school.lab import COURSES, Lab
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import flush_folder, write_whole
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


@dataclass(frozen=True)
class Installed:
    about: About
    teacher: str
    is_revoked: bool
    """Its teacher was revoked after it was installed. It still works."""
    signature: bytes


def every(lab: Lab) -> list[Installed]:
    """By title. One that is damaged is not listed, and can be installed again."""
    found = (_listed(lab, file) for file in (paths.home() / COURSES).glob(f"*{envelope.SUFFIX}"))
    return sorted(filter(None, found), key=lambda one: one.about.title.casefold())


def find(lab: Lab, id: str) -> Installed | None:
    return _listed(lab, file_of(id))


def course(lab: Lab, id: str) -> Course:
    try:
        return _opened(lab, envelope.verified(envelope.fetched(file_of(id)), lab.roll.school), id)
    except Refused as error:
        text = tr("This course is damaged or gone. Ask your teacher to install it again.")
        raise Problem(text) from error


def install(lab: Lab, path: Path, report: Report = lambda _: None) -> Installed:
    """Raises `Refused`. Until the new course is whole on this PC's disk, the old one stays."""
    data = envelope.fetched(path, report)
    report(Progress(tr("Checking the signature")))
    bundle = envelope.verified(data, lab.roll.school)
    lab.learn(bundle.roll)
    bundle.require_serving(lab.roll)
    arrived = described(lab, bundle)
    if is_new(arrived, find(lab, bundle.about.id)):
        report(Progress(tr("Installing the course")))
        _opened(lab, bundle, bundle.about.id)
        write_whole(file_of(bundle.about.id), data)
        flush_folder(paths.home())
    return arrived


def is_new(arrived: Installed, present: Installed | None) -> bool:
    """Raises `Refused` if it is older. A revoked teacher's version numbers hold nothing back."""
    if present and present.signature == arrived.signature:
        return False
    if present and not present.is_revoked and arrived.about.version <= present.about.version:
        text = tr(
            "It is version {offered}, and this PC already has version {present}. To go back to an "
            "older version, staff must first remove the course from this PC.",
            offered=arrived.about.version,
            present=present.about.version,
        )
        raise Refused(text)
    return True


def described(lab: Lab, bundle: Envelope) -> Installed:
    is_revoked = bundle.signer in lab.roll.revoked
    return Installed(bundle.about, bundle.teacher, is_revoked, bundle.signature)


def file_of(id: str) -> Path:
    name = hashlib.sha256(id.encode()).hexdigest()[:32]
    return paths.home() / COURSES / f"{name}{envelope.SUFFIX}"


def _listed(lab: Lab, file: Path) -> Installed | None:
    with suppress(Refused):
        bundle = envelope.verified(envelope.fetched(file), lab.roll.school)
        return described(lab, bundle) if file == file_of(bundle.about.id) else None
    return None


def _opened(lab: Lab, bundle: Envelope, id: str) -> Course:
    opened = contents.unpacked(bundle.contents(lab.secret))
    if opened.id != id:
        raise Refused(tr("Its contents are not a course. Sign the course again."))
    return opened
