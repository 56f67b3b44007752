"""What a stick has for this lab PC."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from eduguard_desktop.engine.school import school_file, sticks
from eduguard_desktop.engine.school.bundles import envelope, installed
from eduguard_desktop.engine.school.bundles.envelope import About, Envelope, Refused
from eduguard_desktop.engine.school.lab import Lab
from eduguard_desktop.engine.school.school_file import SchoolFile
from eduguard_desktop.errors import Problem


class State(Enum):
    NEW = auto()
    UPDATE = auto()
    INSTALLED = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Offer:
    file: Path
    state: State
    about: About | None = None
    """Only of a bundle whose signature is good. Any other is known by its file's name."""
    teacher: str = ""
    cause: str = ""


def on(lab: Lab, root: Path) -> list[Offer]:
    """The PC first learns of every revocation that the stick's files carry."""
    learn_from(lab, root)
    found: dict[Path, Envelope | Refused] = {}
    for file in sticks.files_on(root, envelope.SUFFIX):
        try:
            bundle = envelope.verified(envelope.fetched(file), lab.roll.school)
            lab.learn(bundle.roll)
            found[file] = bundle.emptied()
        except Refused as refusal:
            found[file] = refusal
    offers = (_offer(lab, file, bundle) for file, bundle in found.items())
    return sorted(offers, key=lambda offer: (offer.state.value, offer.file.name))


def learn_from(lab: Lab, root: Path, depth: int = sticks.DEPTH) -> None:
    for file in sticks.files_on(root, school_file.SUFFIX, depth):
        with suppress(Problem, OSError):
            lab.learn(SchoolFile.read(file).roll)


def _offer(lab: Lab, file: Path, bundle: Envelope | Refused) -> Offer:
    if isinstance(bundle, Refused):
        return Offer(file, State.REFUSED, cause=str(bundle))
    present = installed.find(lab, bundle.about.id)
    try:
        bundle.require_serving(lab.roll)
        is_new = installed.is_new(installed.described(lab, bundle), present)
    except Refused as refusal:
        return Offer(file, State.REFUSED, bundle.about, bundle.teacher, str(refusal))
    state = State.INSTALLED if not is_new else State.UPDATE if present else State.NEW
    return Offer(file, state, bundle.about, bundle.teacher)
