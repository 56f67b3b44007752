"""Opens the PC, and then lets learners in. Every method can be slow."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from eduguard_desktop.engine.school import credentials, lab, office, premises
from eduguard_desktop.engine.school.credentials import BadName
from eduguard_desktop.engine.school.lab import Lab
from eduguard_desktop.engine.school.learner import Learner, new_learner
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import accounts, pc, settings
from eduguard_desktop.store.formats import Damaged
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.store.lock import FolderLock
from eduguard_desktop.translation import tr


class Stage(Enum):
    SECOND_COPY = auto()
    NO_KEYRING = auto()
    """A PC passphrase must be chosen."""
    NEEDS_PASSPHRASE = auto()
    KEY_LOST = auto()
    REJOIN = auto()
    """It is a lab PC, and its present identity has not been joined to the school."""
    OPEN = auto()


@dataclass(frozen=True)
class Standing:
    stage: Stage
    cause: str = ""
    names: tuple[str, ...] = ()
    unnamed: int = 0
    """Learners who have not signed in since the PC took a new identity."""


class Desk:
    def __init__(self) -> None:
        self._lock = FolderLock()
        self._key: PcKey | None = None
        self.lab: Lab | None = None
        """Once a lab PC is open."""

    def arrive(self) -> Standing | Roll:
        """A staff PC gives its school's roll. It takes the lock, and needs no key."""
        return office.roll() if premises.is_staff_pc() and self._lock.take() else self.open()

    def open(self) -> Standing:
        """It can be tried again, whatever it found."""
        if not self._lock.take():
            return Standing(Stage.SECOND_COPY)
        if self._key:
            return self._opened(self._key)
        try:
            identity = pc.load()
        except Damaged as error:
            return Standing(Stage.KEY_LOST, str(error))
        if identity is None:
            return self.renew()
        if identity.wrapped:
            return Standing(Stage.NEEDS_PASSPHRASE)
        if key := identity.from_keyring():
            return self._opened(key)
        cause = tr("The system's keyring, which held this PC's key, is missing, locked or emptied.")
        return Standing(Stage.KEY_LOST, cause)

    def unlock(self, passphrase: str) -> Standing:
        identity = pc.load()
        if identity and (key := identity.from_passphrase(passphrase)):
            return self._opened(key)
        raise Problem(tr("That is not this PC's passphrase. Check Caps Lock, then try again."))

    def renew(self) -> Standing:
        """Give the PC a new identity. With no keyring, nothing changes until `renew_under`."""
        key = pc.create_in_keyring()
        return self._opened(key) if key else Standing(Stage.NO_KEYRING)

    def renew_under(self, passphrase: str, again: str) -> Standing:
        return self._opened(pc.create_under(credentials.chosen(passphrase, again)))

    def join(self, school_file: Path, passphrase: str) -> Standing:
        lab.join(school_file, passphrase, self._pc())
        return self._opened(self._pc())

    def sign_in(self, name: str, password: str) -> Learner:
        account = accounts.find(credentials.folded(credentials.tidy(name)))
        if account is None and self.lab:
            raise BadName(
                tr("Nobody on this PC has that name. Check its spelling, or ask your teacher.")
            )
        if account is None:
            raise BadName(
                tr("Nobody on this PC has that name. Check its spelling, or choose New learner.")
            )
        learner = account.open(password, self._pc(), self.lab.recovery if self.lab else "")
        with suppress(Problem, OSError):  # A full disk or damaged settings lock nobody out.
            learner.expire_log(settings.load().log_days)
        return learner

    def sign_up(self, name: str, password: str, again: str) -> Learner:
        if lab.is_joined():
            raise Problem(tr("This PC belongs to a school. Ask your teacher to add you."))
        return new_learner(name, password, again, self._pc())

    def release(self) -> None:
        self._key = self.lab = None
        self._lock.release()

    def _opened(self, key: PcKey) -> Standing:
        self._key, self.lab = key, lab.load(key)
        if lab.is_joined() and not self.lab:
            return Standing(Stage.REJOIN)
        found = [account.name(key) for account in accounts.every()]
        names = sorted(filter(None, found), key=credentials.folded)
        return Standing(Stage.OPEN, names=tuple(names), unnamed=found.count(None))

    def _pc(self) -> PcKey:
        if self._key is None:
            raise RuntimeError("The PC is not open")
        return self._key
