"""USB sticks: which are plugged in, what is on them, and where on one a file goes."""

import hashlib
import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

import psutil
import regex

from eduguard_desktop.errors import Problem
from eduguard_desktop.store import files
from eduguard_desktop.translation import tr

DEPTH, MAX_FOLDERS, MAX_FILES = 2, 300, 100
"""How far a stick is searched: folders within folders, folders in all, and files found."""

_MOUNTED_UNDER = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def plugged_in() -> list[Path]:
    """Windows calls some sticks fixed, so there it is every drive but the system's."""
    system = os.environ.get("SYSTEMDRIVE", "").upper()
    roots = (drive.mountpoint for drive in psutil.disk_partitions() if drive.fstype)
    if system:
        return [Path(root) for root in roots if not root.upper().startswith(system)]
    return [Path(root) for root in roots if root.startswith(_MOUNTED_UNDER)]


def files_on(root: Path, suffix: str, depth: int = DEPTH) -> list[Path]:
    """Nearest the top first. A stick that is pulled meanwhile has fewer."""
    found: list[Path] = []
    folders = [root]
    for folder in islice(folders, MAX_FOLDERS):
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.startswith((".", "$")):
                    continue
                if entry.name.lower().endswith(suffix) and entry.is_file():
                    found.append(Path(entry))
                elif len(folder.parts) - len(root.parts) < depth and entry.is_dir():
                    folders.append(Path(entry))
    return found[:MAX_FILES]


def require(folder: Path) -> None:
    if not folder.is_dir():
        raise Problem(tr("{path} is not there. Is the stick still plugged in?", path=folder))


def save(path: Path, data: bytes, *, is_secret: bool = False) -> None:
    """Whole, and never into the empty folder that a pulled stick leaves."""
    require(path.parent)
    files.write_whole(path, data)
    if not is_secret:
        files.share(path)


def place(folder: Path, title: str, id: str, suffix: str) -> Path:
    """A name that FAT32 takes, and that two things of one title do not share."""
    require(folder)
    words = " ".join(regex.findall(r"[\p{L}\p{M}\p{N}]+", title))[:50].strip()
    return folder / f"{words} ({hashlib.sha256(id.encode()).hexdigest()[:6]}){suffix}".lstrip()
