"""Keeps what slow readers made of a file under a hash of it, so that it is read only once.

A full disk or a damaged entry only means that the file is read again.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from eduguard_desktop import paths
from eduguard_desktop.engine.authoring.readers.model import Reading
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import language

EDITION = 3
"""Raised when a reader changes what it makes of a file."""

_READING = TypeAdapter(Reading)


def reading(read: Callable[[bytes], Reading], data: bytes) -> Reading:
    made_by = f"{read.__module__} {EDITION} {language()}\n".encode()
    file = paths.home() / "readings" / f"{hashlib.sha256(made_by + data).hexdigest()}.json"
    with suppress(OSError, ValidationError):
        return _READING.validate_json(file.read_bytes())
    made = read(data)
    with suppress(OSError):
        write_whole(file, _READING.dump_json(made, exclude_defaults=True))
    return made
