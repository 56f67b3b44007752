"""Builds a course from a folder of notes and question banks, writing nothing there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from eduguard_desktop.engine.authoring import composing, edits, filing, folders, manifest
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.composing import Contents
from eduguard_desktop.engine.authoring.filing import Filed
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


@dataclass(frozen=True)
class Survey:
    """A folder as its teacher sees it: the course, and what became of each file and question."""

    folder: Path
    course: Course
    manifest: Manifest
    files: Mapping[str, Filed]
    questions: Mapping[str, Placed]
    """By item id, as they were written."""
    findings: tuple[Finding, ...]

    def obstacles(self) -> Iterator[str]:
        """Why the course can be neither opened nor signed."""
        fatal = (one for one in self.files.values() if one.stops_build)
        yield from (finding.text for one in fatal for finding in one.findings())
        yield from (found.text for found in self.findings if found.concern is Concern.SETTING)
        if not (self.course.chunks or self.course.items):
            empty = tr(
                "{path} has no notes and no questions. Add a document or a question bank.",
                path=self.folder,
            )
            yield " ".join([empty, *self.course.skipped[:10]])

    def sound(self) -> Course:
        """Raises `Problem`, naming the file and the cause, for the first of its `obstacles`."""
        if obstacle := next(self.obstacles(), ""):
            raise Problem(obstacle)
        return self.course


def build(folder: Path, checks: Checks = Checks.ALL) -> Course:
    """Raises `Problem`, naming the file and the cause, if the course cannot be built."""
    return survey(folder, checks).sound()


def survey(folder: Path, checks: Checks = Checks.ALL, report: Report = lambda _: None) -> Survey:
    """Raises `Problem` only for a fault in `course.toml` or a course that is past a limit."""
    found = folders.files(folder)
    chosen = _manifest(found)
    if edits.is_ours(folder / edits.FILE):
        found = {path: file for path, file in found.items() if path.lower() != edits.FILE}
    files, contents, size = {}, Contents(edits=edits.load(folder)), 0
    for done, (path, file) in enumerate(found.items()):
        report(Progress(tr("Reading the files"), done, len(found)))
        files[path] = one = filing.filed(path, file, chosen.included(path))
        if one.entries is not None:
            contents.banks[path] = one.entries
        if blocks := one.notes:
            contents.notes[path] = blocks
            size += sum(len(block.text) for block in blocks)
        if size > 2 * folders.MAX_COURSE_MB * 1e6:  # Tables grow as they are read.
            raise folders.too_much(folder)
    report(Progress(tr("Checking the questions")))
    title = chosen.title or clean(folder.resolve().name)
    composed = composing.course(contents, chosen, title, checks)
    findings = (*(f for one in files.values() for f in one.findings()), *composed.findings)
    course = replace(composed.course, skipped=tuple(finding.text for finding in findings))
    return Survey(folder, course, chosen, files, composed.questions, findings)


def _manifest(found: dict[str, Path]) -> Manifest:
    """It is taken out of `found`. Notepad adds ".txt" to a name without saying so."""
    names = sorted((path for path in found if manifest.is_named(path) and "/" not in path), key=len)
    try:
        return manifest.parse(filing.text_of(found.pop(names[0])) if names else "")
    except Unreadable as error:
        raise Problem(f"{manifest.FILE}: {error}") from error
