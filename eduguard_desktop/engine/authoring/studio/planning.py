"""Works out where dropped files would go in a course, before anything is copied."""

import filecmp
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, takewhile
from pathlib import Path, PurePosixPath

from eduguard_desktop.engine.authoring import edits, folders, manifest
from eduguard_desktop.engine.authoring.edits import Edits
from eduguard_desktop.engine.authoring.filing import MAX_DOCUMENT_MB
from eduguard_desktop.engine.authoring.studio.project import Project, Table, read_settings
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_PROJECT_MB = 2000


@dataclass
class Plan:
    copies: dict[str, Path] = field(default_factory=dict)
    """By their paths in the course."""
    replaced: list[str] = field(default_factory=list)
    """Those of them that the course has already, with other content."""
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)
    """A sentence on each file that is left out or gets another name."""
    settings: Table | None = None
    edits: Edits | None = None

    @property
    def is_course(self) -> bool:
        """Whether settings come along. They name files, so those cannot take other names."""
        return self.settings is not None or self.edits is not None


def plan(project: Project, sources: Iterable[Path], *, keep_both: bool = False) -> Plan:
    """With `keep_both` nothing is replaced. Raises `Problem` if it would be past a limit."""
    made, held = Plan(), project.files()
    known = {path.casefold(): path for path in held}
    taken = {manifest.FILE, edits.FILE}
    for path, file in list(_found(sources, held, made)):
        path = known.get(path.casefold(), path)
        if not _is_wanted(path, file, made):
            continue
        if path in held and path not in made.copies and filecmp.cmp(file, held[path], False):
            made.unchanged += 1
            taken.add(path.casefold())
            continue
        if path.casefold() in taken or (keep_both and path in held):
            path = _numbered(path, taken | known.keys())
            made.notes.append(tr("{name} was added as {path}.", name=file.name, path=path))
        taken.add(path.casefold())
        made.copies[path] = file
    made.replaced = [path for path in made.copies if path in held]
    _require_room(held | made.copies)
    return made


def _found(
    sources: Iterable[Path], held: Collection[str], made: Plan
) -> Iterator[tuple[str, Path]]:
    """A folder keeps its name, unless it is a course's own, whose settings name its files."""
    for source in dict.fromkeys(sources):
        if not source.is_dir():
            yield _namesake(source, held), source
            continue
        inside = folders.files(source)
        has_settings = any(manifest.is_named(path) and "/" not in path for path in inside)
        is_course = has_settings or edits.is_ours(source / edits.FILE)
        top = "" if is_course else clean(source.name).lstrip("._$")
        if not inside:
            made.notes.append(tr("{name} holds no notes and no question banks.", name=source))
        yield from ((PurePosixPath(top, path).as_posix(), file) for path, file in inside.items())


def _namesake(file: Path, held: Collection[str]) -> str:
    """The course's file of that name, in whichever folder, or of several the one most alike."""
    parts = clean(file.as_posix()).casefold().split("/")[::-1]

    def likeness(path: str) -> tuple[int, int]:
        theirs = path.casefold().split("/")[::-1]
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(parts, theirs, strict=False))
        return len(list(shared)), -len(theirs)

    named = (path for path in held if path.casefold().rpartition("/")[2] == parts[0])
    return max(named, key=likeness, default=clean(file.name))


def _is_wanted(path: str, file: Path, made: Plan) -> bool:
    """Settings and edits are taken into the plan, and not copied."""
    if not file.is_file():
        made.notes.append(tr("{name} was not added: it is not there, or is no file.", name=path))
    elif not folders.belongs(file.name):
        text = tr("{name} was not added: it is a picture, or a program's own file.", name=path)
        made.notes.append(text)
    elif file.stat().st_size > MAX_DOCUMENT_MB * 1e6:
        text = tr("{name} was not added: it is over {limit} MB.", name=path, limit=MAX_DOCUMENT_MB)
        made.notes.append(text)
    elif manifest.is_named(file.name):
        _require_alone(path, file, made.settings)
        made.settings = read_settings(file)
    elif file.name == edits.FILE and edits.is_ours(file):
        _require_alone(path, file, made.edits)
        made.edits = edits.load(file.parent)
    else:
        return True
    return False


def _require_alone(path: str, file: Path, other: object) -> None:
    """Settings that went unheeded could leave an answer open."""
    if "/" in path or other is not None:
        text = tr(
            "Nothing was added: {path} is a course with settings of its own. Add that folder by "
            "itself.",
            path=file.parent,
        )
        raise Problem(text)


def _numbered(path: str, taken: Collection[str]) -> str:
    named = PurePosixPath(path)
    names = (named.with_stem(f"{named.stem} ({n})").as_posix() for n in count(2))
    return next(name for name in names if name.casefold() not in taken)


def _require_room(files: dict[str, Path]) -> None:
    if len(files) > (most := folders.MAX_FILES - 2):
        raise Problem(tr("Nothing was added: a course can have at most {n:,} files.", n=most))
    sizes = {path: file.stat().st_size / 1e6 for path, file in files.items()}
    notes = sum(size for path, size in sizes.items() if path.lower().endswith(folders.SURELY_TEXT))
    if notes > folders.MAX_COURSE_MB or sum(sizes.values()) > MAX_PROJECT_MB:
        large = tr(
            "Nothing was added: a course holds at most {text} MB of text files, and {all:,} MB in "
            "all. Split it into two courses.",
            text=folders.MAX_COURSE_MB,
            all=MAX_PROJECT_MB,
        )
        raise Problem(large)
