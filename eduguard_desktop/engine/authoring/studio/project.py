"""A course in the studio: a plain source folder, which `rehearse` and `bundle build` take too.

One thread at a time changes a project. Any may read it, since each file is written whole.
"""

import shutil
import tomllib
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import TypeAdapter, ValidationError

from eduguard_desktop import paths
from eduguard_desktop.engine.authoring import edits, filing, folders, manifest
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr

MAX_TITLE = 120

type Table = dict[str, Any]
"""`course.toml`, or a table of it, as plain data."""

NAMED = ("files", "topics", "items")
"""The tables that hold a table for each name."""
_GONE, _TEXTS = ".eduguard/gone.json", TypeAdapter(dict[str, str])


@dataclass(frozen=True)
class Project:
    folder: Path

    @classmethod
    def create(cls, title: str) -> Project:
        id = uuid.uuid4().hex
        project = cls(_root() / id)
        project._write({"id": id, "title": tidy_title(title)})
        return project

    @classmethod
    def all(cls) -> list[Project]:
        """The last changed first."""
        found = (folder for folder in _root().glob("[!.]*") if folder.is_dir())
        return sorted(map(cls, found), key=Project.changed, reverse=True)

    def changed(self) -> float:
        return self.folder.stat().st_mtime

    def title(self) -> str:
        """Also of a course whose settings cannot be read, so that it can still be listed."""
        with suppress(Problem, OSError):
            return self.manifest().title or self.folder.name
        return self.folder.name

    def delete(self) -> None:
        """It leaves the list in one step, so a power cut leaves no half of a course there."""
        shutil.rmtree(self.folder.rename(self.folder.with_name(f".{uuid.uuid4().hex}")))

    def files(self) -> dict[str, Path]:
        """The teacher's files by their paths in the course, also when it is past a limit."""
        found = {}
        for place, inner, names in self.folder.walk():
            inner[:] = [name for name in inner if not name.startswith(".")]
            for file in (place / name for name in names if folders.belongs(name)):
                found[clean(file.relative_to(self.folder).as_posix())] = file
        return {path: found[path] for path in sorted(found.keys() - {manifest.FILE, edits.FILE})}

    def manifest(self) -> Manifest:
        return manifest.parse(_text(self.folder / manifest.FILE))

    @contextmanager
    def settings(self) -> Iterator[Table]:
        """`course.toml`, to change. It is written at the end, if it is valid and has changed."""
        table = read_settings(self.folder / manifest.FILE)
        before = deepcopy(table)
        for name in (*NAMED, "glossary"):
            table.setdefault(name, {})
        yield table
        for name in NAMED:
            table[name] = {key: one for key, one in table[name].items() if one}
        if (table := {name: one for name, one in table.items() if one != {}}) != before:
            self._write(table)

    def remembered(self) -> dict[str, str]:
        """By their settings' keys, how questions that have since gone were worded."""
        with suppress(OSError, ValidationError):
            return _TEXTS.validate_json((self.folder / _GONE).read_bytes())
        return {}

    def remember(self, texts: dict[str, str]) -> None:
        if texts:
            write_whole(self.folder / _GONE, _TEXTS.dump_json(self.remembered() | texts))

    def _write(self, table: Table) -> None:
        text = tomlkit.dumps(table)
        if len(data := text.encode()) > filing.MAX_TEXT_MB * 1e6:
            many = tr("That would be too many settings. Set rules for topics, not for questions.")
            raise Problem(many)
        manifest.parse(text)
        write_whole(self.folder / manifest.FILE, data)


def read_settings(file: Path) -> Table:
    """Raises `Problem` unless it is a valid `course.toml`."""
    manifest.parse(text := _text(file))
    return tomllib.loads(text)


def tidy_title(title: str, *, may_be_blank: bool = False) -> str:
    title = " ".join(clean(title).split())
    if not (title or may_be_blank):
        raise Problem(tr("Give the course a title."))
    if len(title) > MAX_TITLE:
        raise Problem(tr("A title can have {limit} characters at most.", limit=MAX_TITLE))
    return title


def _text(file: Path) -> str:
    try:
        return filing.text_of(file) if file.exists() else ""
    except Unreadable as error:
        raise Problem(f"{manifest.FILE}: {error}") from error


def _root() -> Path:
    return paths.home() / "studio"
