"""Which files of a folder belong to a course, and how large they may be."""

import re
from pathlib import Path

from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_FILES, MAX_COURSE_MB = 5000, 20

MARKDOWN = (".md", ".markdown", ".mkd")
SURELY_TEXT = (*MARKDOWN, ".txt", ".gift", ".aiken")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_LEFTOVER = re.compile(
    r"(?:\.|~\$).*|.*(?:~|\.(?:tmp|bak|wbk|part|lnk|pyc|egcourse))|(?:eh)?thumbs\.db|desktop\.ini",
    re.I | re.S,
)
_NOT_LESSONS = re.compile(r"(?:\.|__).*|\$RECYCLE\.BIN|System Volume Information", re.I | re.S)


def files(folder: Path) -> dict[str, Path]:
    """In natural order (2 before 10), without hidden files, pictures and programs' leftovers."""
    if not folder.is_dir():
        raise Problem(tr("{path} is not a folder.", path=folder))
    found: list[Path] = []
    for place, folders, names in folder.walk(on_error=_fail):
        folders[:] = [name for name in folders if not _NOT_LESSONS.fullmatch(name)]
        found += [place / name for name in names if belongs(name)]
        if len(found) > MAX_FILES:
            raise Problem(tr("{path} holds over {limit} files.", path=folder, limit=MAX_FILES))
    notes = [file for file in found if file.suffix.lower() in SURELY_TEXT and file.is_file()]
    if sum(file.stat().st_size for file in notes) > MAX_COURSE_MB * 1e6:
        raise too_much(folder)
    names = [file.relative_to(folder).as_posix() for file in found]
    names.sort(key=lambda name: re.sub(r"\d+", _padded, name.lower()))
    return {clean(name): folder / name for name in names}


def belongs(name: str) -> bool:
    return not (_LEFTOVER.fullmatch(name) or name.lower().endswith(_PICTURES))


def too_much(folder: Path) -> Problem:
    return Problem(tr("{path} holds over {limit} MB of notes.", path=folder, limit=MAX_COURSE_MB))


def _padded(digits: re.Match[str]) -> str:
    return f"{int(digits[0]):09}"


def _fail(error: OSError) -> None:
    raise error
