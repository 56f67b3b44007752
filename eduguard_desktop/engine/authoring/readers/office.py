"""Checks the ZIP container of a Word, PowerPoint or Excel file, before a library unpacks it."""

import io
import zipfile

from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.translation import tr

MAX_XML_MB = 60
"""Of markup once unpacked. Pictures do not count."""
MAX_UNPACKED_MB = 400

COMPOUND = b"\xd0\xcf\x11\xe0"
ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def opened(data: bytes) -> io.BytesIO:
    """Raises `Unreadable` for a file that is empty, locked, old, cut short or too large."""
    if not data:
        raise Unreadable(tr("It is empty. Copy or save it again."))
    if data.startswith(COMPOUND):
        raise locked() if ENCRYPTED in data else old_format()
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise damaged() from error
    markup = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    if markup > MAX_XML_MB * 1e6 or sum(part.file_size for part in parts) > MAX_UNPACKED_MB * 1e6:
        raise Unreadable(tr("It is too large once unpacked. Split it up."))
    return io.BytesIO(data)


def locked() -> Unreadable:
    return Unreadable(tr("It is protected by a password. Save a copy without one."))


def damaged() -> Unreadable:
    return Unreadable(tr("It is damaged or cut short. Copy or save it again."))


def old_format() -> Unreadable:
    return Unreadable(tr("It is in an older format. Save it as .docx, .pptx or PDF."))
