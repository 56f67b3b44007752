"""Versioned files: one that is newer or damaged is named, and left as it is."""

import hashlib
import json
from pathlib import Path

from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr

VERSION = 1
MAX_BYTES = 4_000_000
_UNREADABLE = FileNotFoundError, ValueError, KeyError, TypeError, AttributeError, RecursionError


class Damaged(Problem):
    def __init__(self, path: Path | str) -> None:
        super().__init__(
            tr(
                "This file is damaged or missing, and EduGuard will not write over it: {path}",
                path=path,
            )
        )


class TooNew(Problem):
    def __init__(self, path: Path | str) -> None:
        super().__init__(
            tr("A newer EduGuard wrote this file. Update EduGuard to open it: {path}", path=path)
        )


def write(path: Path, **fields: bytes) -> None:
    """Key files are JSON. Their checksum tells damage from a wrong password."""
    text = {name: value.hex() for name, value in fields.items()}
    content = {"version": VERSION, **text, "check": _checksum(fields)}
    write_whole(path, json.dumps(content, indent=2).encode())


def read(path: Path) -> dict[str, bytes]:
    try:
        with path.open("rb") as file:
            content = json.loads(file.read(MAX_BYTES))
        if content.pop("version") > VERSION:
            raise TooNew(path)
        check = content.pop("check")
        fields = {name: bytes.fromhex(value) for name, value in content.items()}
    except _UNREADABLE as error:
        raise Damaged(path) from error
    if check != _checksum(fields):
        raise Damaged(path)
    return fields


def _checksum(fields: dict[str, bytes]) -> str:
    joined = b"".join(name.encode() + value for name, value in sorted(fields.items()))
    return hashlib.sha256(joined).hexdigest()
