"""Learners' folders. Each stands alone, so damage to one reaches no other."""

import hashlib
import shutil
import uuid
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from eduguard_desktop import paths
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import formats, keys
from eduguard_desktop.store.database import Database
from eduguard_desktop.store.files import flush_folder, write_whole
from eduguard_desktop.store.keys import PcKey
from eduguard_desktop.store.records import Records
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Language

_KEY, _RECORDS, _NAME, _UNFINISHED = "key.json", "records.db", "name.bin", "unfinished"
_RECOVERY = "recovery.json"


@dataclass(frozen=True)
class Account:
    """Its folder is named by the learner's id and a salted hash of their name."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name.partition("-")[0]

    def name(self, pc: PcKey) -> str | None:
        """`None` until the learner has signed in under this identity of the PC."""
        try:
            return pc.show((self.folder / _NAME).read_bytes())
        except OSError:
            return None

    def open(self, password: str, pc: PcKey, school: str = "") -> Records:
        """`school` is the address to which the file's key is sealed, for recovery."""
        key = self.key(password)
        records = Records(Database.open(self.folder / _RECORDS, key), pc)
        with suppress(OSError):  # The name can still be typed, and the next sign-in tries again.
            if self.name(pc) != records.name:
                write_whole(self.folder / _NAME, pc.hide(records.name))
            if school and not (self.folder / _RECOVERY).exists():
                formats.write(self.folder / _RECOVERY, sealed=keys.seal(key, school))
        return records

    def key(self, password: str) -> bytes:
        key = keys.unwrap(formats.read(self.folder / _KEY)["wrapped"], password)
        if key is None:
            raise Problem(
                tr("That password is wrong. Check Caps Lock and the keyboard's language.")
            )
        return key

    def change_password(self, old: str, new: str) -> None:
        formats.write(self.folder / _KEY, wrapped=keys.wrap(self.key(old), new))


def every() -> list[Account]:
    return [Account(folder) for folder in sorted(_root().glob("*-*"))]


def find(folded: str) -> Account | None:
    """`folded` is the form that all spellings of the name share."""
    return next((a for a in every() if a.folder.name == _folder_name(a.id, folded)), None)


def create(name: str, folded: str, password: str, language: Language) -> Account:
    """The folder is filled under another name, so a power cut leaves a whole account or none."""
    id, key, draft = uuid.uuid4().hex, keys.random_key(), _root() / _UNFINISHED
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    with closing(Database.create(draft / _RECORDS, key)) as database:
        database.insert("owner", {"id": id, "name": name, "language": language.value})
    formats.write(draft / _KEY, wrapped=keys.wrap(key, password))
    folder = draft.rename(_root() / _folder_name(id, folded))
    flush_folder(_root())
    flush_folder(paths.home())
    return Account(folder)


def _folder_name(id: str, folded: str) -> str:
    return f"{id}-{hashlib.sha256((id + folded).encode(errors='replace')).hexdigest()[:16]}"


def _root() -> Path:
    return paths.home() / "learners"
