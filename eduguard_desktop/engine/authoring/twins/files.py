"""Which files are twins, by their names and by the script that they are written in."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

import regex

from eduguard_desktop.engine.text.bangla.script import is_bangla

_LANGUAGE = r"bn(?:[-_](?:bd|in))?|bangla|bengali|বাংলা|en(?:[-_](?:us|gb))?|eng|english|ইংরেজি"
_FOLDER = regex.compile(rf"(?<=^|/)(?:{_LANGUAGE})/")
_MARKER = regex.compile(
    rf"(?:[ ._-]*[(\[](?:{_LANGUAGE})[)\]]|[ ._-]+(?:{_LANGUAGE}))$|(?<=^|/)(?:{_LANGUAGE})[._-]"
)
_EXTENSIONS = regex.compile(
    r"(?:\.(?:md|markdown|mkd|txt|gift|aiken|xml|pdf|docx|pptx|html?|ipynb|xlsx?|ods|csv))+$"
)


def pairs(prose: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From each English file that has a Bangla twin to that twin. `prose` is each file's."""
    groups: dict[str, list[str]] = {}
    for path in prose:
        groups.setdefault(unmarked(path), []).append(path)
    found: dict[str, str] = {}
    for group in (group for group in groups.values() if len(group) > 1):
        bangla = [path for path in group if is_bangla(" ".join(prose[path]))]
        english = [path for path in group if path not in bangla]
        for twin in bangla:
            free = [path for path in english if path not in found and _stem(path) != _stem(twin)]
            alike = [p for p in free if PurePosixPath(p).suffix == PurePosixPath(twin).suffix]
            if len(chosen := alike or free) == 1:
                found[chosen[0]] = twin
    return found


def _stem(path: str) -> str:
    return _EXTENSIONS.sub("", path.lower())


def unmarked(path: str) -> str:
    return _EXTENSIONS.sub("", _MARKER.sub("", _FOLDER.sub("", _stem(path)), count=1))
