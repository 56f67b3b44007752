"""Copies files into a course and removes them. Each gives the sentences to tell the teacher."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from eduguard_desktop.engine.authoring import edits
from eduguard_desktop.engine.authoring.edits import Edits
from eduguard_desktop.engine.authoring.studio.following import following
from eduguard_desktop.engine.authoring.studio.planning import Plan
from eduguard_desktop.engine.authoring.studio.project import NAMED, Project, Table
from eduguard_desktop.errors import in_words
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr, trn
from eduguard_desktop.values import Progress, Report


def add(project: Project, plan: Plan, report: Report = lambda _: None) -> list[str]:
    """Settings go in first: without their files they block signing, and open no answer."""
    held, notes = project.files(), list(plan.notes)
    with following(project, rewriting=plan.copies) as followed:
        with project.settings() as table:
            notes += _held_again(table, plan)
            if plan.settings is not None:
                _merge(table, plan.settings)
                notes.append(tr("The settings in course.toml are added to yours."))
        if plan.edits is not None:
            edits.save(project.folder, _merged(edits.load(project.folder), plan.edits))
        for done, (path, file) in enumerate(plan.copies.items()):
            report(Progress(tr("Copying the files"), done, len(plan.copies)))
            try:
                write_whole(held.get(path, project.folder / path), file.read_bytes())
            except OSError as error:
                notes.append(tr("{name} was not added. {cause}", name=path, cause=in_words(error)))
    if plan.unchanged:
        same = trn(
            "{n} file is in the course already.",
            "{n} files are in the course already.",
            plan.unchanged,
        )
        notes.append(same)
    return [*followed, *notes]


def remove(project: Project, paths: Collection[str]) -> list[str]:
    held = project.files()
    with following(project, removing=paths) as notes:
        for path in held.keys() & paths:
            held[path].unlink()
            _prune(held[path].parent, project.folder)
    with project.settings() as table:
        for path in paths:
            table["files"].pop(path, None)
            table["topics"].pop(path, None)
    return notes


def _held_again(table: Table, plan: Plan) -> Iterator[str]:
    """The teacher included what they had seen, and the new file may hold other things."""
    for path in plan.copies:
        if table["files"].pop(path, None):
            yield tr(
                "{name} is a new version, so whatever in it may hold answers is left out until you "
                "include it again.",
                name=path,
            )


def _merge(table: Table, other: Table) -> None:
    for name, value in other.items():
        if name in NAMED:
            for key, theirs in value.items():
                table[name][key] = theirs | table[name].get(key, {})
        elif name == "glossary":
            table[name] = value | table[name]
        elif table.get(name, "") == "":
            table[name] = value


def _merged(own: Edits, other: Edits) -> Edits:
    return Edits(
        added=other.added | own.added,
        changed=other.changed | own.changed,
        dropped=tuple(dict.fromkeys((*own.dropped, *other.dropped))),
    )


def _prune(folder: Path, top: Path) -> None:
    """Remove the folders that are now empty."""
    with suppress(OSError):
        while folder != top:
            folder.rmdir()
            folder = folder.parent
