"""A bundle's signed wrapping. Nothing in it is parsed until its signature has been checked."""

import hashlib
import struct
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import keys, parts
from eduguard_desktop.store.keys import Signer
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report

SUFFIX, MAGIC, FORMAT = ".egcourse", b"EDUGUARD COURSE\n", 1
MAX_MB = 250

_HEAD = struct.Struct(">16sH32s32sQ")
"""The magic, the format, the school's key, the teacher's key and the body's length."""
_BODY_AT = _HEAD.size + 64
_STEP = 2**20


class Refused(Problem):
    """A bundle cannot be trusted or used. The message says why, and does not name the file."""


class About(BaseModel):
    """What anyone can read of a bundle."""

    model_config = ConfigDict(frozen=True)

    id: str = Field(min_length=1)
    title: str
    version: int = Field(gt=0)
    documents: int
    questions: int


@dataclass(frozen=True)
class Envelope:
    """One that is whole, and that a teacher signed whom the school has at some time appointed."""

    about: About
    roll: Roll
    signer: str
    signature: bytes
    sealed: bytes = field(repr=False)
    locked: bytes = field(repr=False)

    @property
    def teacher(self) -> str:
        return self.roll.appointed[self.signer].name

    def emptied(self) -> Envelope:
        """For a list, which need not hold every course in memory."""
        return replace(self, locked=b"")

    def require_serving(self, known: Roll) -> None:
        if self.signer in known.merged(self.roll).revoked:
            text = tr(
                "It was signed by {teacher}, whom the school has revoked. Another teacher can "
                "sign the course again.",
                teacher=self.teacher,
            )
            raise Refused(text)

    def contents(self, lab_secret: bytes) -> bytes:
        key = keys.unseal(self.sealed, lab_secret)
        if key and (contents := keys.unlock(self.locked, key)):
            return contents
        raise Refused(tr("It was not encrypted for this school's lab PCs."))


def signed(about: About, contents: bytes, roll: Roll, teacher: Signer) -> bytes:
    key = keys.random_key()
    sealed, locked = keys.seal(key, roll.charter.lab), keys.lock(contents, key)
    body = parts.joined([roll.data, about.model_dump_json().encode(), sealed, locked])
    _require_size(_BODY_AT + len(body))
    head = _HEAD.pack(MAGIC, FORMAT, *map(bytes.fromhex, (roll.school, teacher.id)), len(body))
    return head + bytes.fromhex(teacher.sign(_message(head, body))) + body


def fetched(path: Path, report: Report = lambda _: None) -> bytes:
    """The file's bytes, read once, so that what is checked is what is used."""
    try:
        _require_size(size := path.stat().st_size)
        with path.open("rb") as file:
            pieces = [file.read(_BODY_AT)]
            _head(pieces[0])
            for done in range(_BODY_AT, size, _STEP):
                report(Progress(tr("Copying the course"), done, size))
                pieces.append(file.read(_STEP))
    except OSError as error:
        text = tr("It could not be read ({cause}). Is the stick plugged in?", cause=error.strerror)
        raise Refused(text) from error
    return b"".join(pieces)


def verified(data: bytes, school: str) -> Envelope:
    """`school` is the public key of the only school to trust."""
    owner, signer, length = _head(data)
    signature, body = data[_HEAD.size : _BODY_AT], memoryview(data)[_BODY_AT:]
    if len(body) < length:
        raise _cut_short()
    if not any(signature):
        raise _unsigned()
    if not keys.is_signed(signer, _message(data[: _HEAD.size], body), signature.hex()):
        raise _altered()
    if owner != school:
        raise Refused(tr("It was made for another school."))
    try:
        statements, about, sealed, locked = parts.split(body, 4)
        roll = Roll.read(school, statements)
        if signer not in roll.appointed:
            raise Refused(tr("It was signed by someone who is not a teacher of this school."))
        return Envelope(About.model_validate_json(about), roll, signer, signature, sealed, locked)
    except ValueError as error:
        raise _altered() from error


def _head(data: bytes) -> tuple[str, str, int]:
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise _unsigned()
    if len(data) < _BODY_AT:
        raise _cut_short()
    _, version, school, signer, length = _HEAD.unpack_from(data)
    if version > FORMAT:
        raise Refused(tr("A newer EduGuard made it, or it is damaged. Update EduGuard on this PC."))
    return school.hex(), signer.hex(), length


def _message(head: bytes, body: bytes | memoryview) -> bytes:
    return head + hashlib.sha256(body).digest()


def _require_size(size: int) -> None:
    if size > MAX_MB * 1e6:
        raise Refused(tr("It is over {limit} MB, the limit for a course.", limit=MAX_MB))


def _unsigned() -> Refused:
    return Refused(tr("It is not a signed course. Sign the course in the course studio."))


def _cut_short() -> Refused:
    return Refused(tr("It is cut short. Copy it again, and eject the stick before you pull it."))


def _altered() -> Refused:
    return Refused(tr("It has been altered or damaged since it was signed. Get a fresh copy."))
