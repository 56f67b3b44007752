"""Checks a surveyed course, and signs it into a bundle."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from eduguard_desktop.engine.authoring import indexing
from eduguard_desktop.engine.authoring.build import Survey
from eduguard_desktop.engine.authoring.findings import Finding
from eduguard_desktop.engine.authoring.identities import Ledger
from eduguard_desktop.engine.authoring.preparing.shelf import Shelf
from eduguard_desktop.engine.authoring.reviewing.review import review, vetted
from eduguard_desktop.engine.course.items import Keys
from eduguard_desktop.engine.course.model import Block, Course, Document, Form, Kind
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.school import office, sticks
from eduguard_desktop.engine.school.bundles import contents, envelope
from eduguard_desktop.engine.school.bundles.envelope import About, Refused
from eduguard_desktop.engine.school.office import Teacher
from eduguard_desktop.engine.school.roll import Roll
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


@dataclass(frozen=True)
class Published:
    file: Path
    about: About
    has_vectors: bool
    """If not, this PC lacks the models, and each lab PC reads the course when it first opens it."""


def check(survey: Survey, report: Report, *, use_models: bool = True) -> list[Finding]:
    """All that a teacher should know before signing. Survey with `Checks.THOROUGH` for it."""
    return [*survey.findings, *review(survey.course, report, use_models=use_models)]


def for_lab(
    survey: Survey, report: Report, *, use_models: bool = True, models: Models | None = None
) -> Course:
    """As a lab PC will have it: with prepared help, and without solutions or withheld keys."""
    stocked = Shelf(survey.folder).stocked(survey.sound())
    course = vetted(stocked, report, use_models=use_models, models=models)
    practice = [item for item in (*course.items, *course.exercises) if not item.is_withheld]
    twins = {item.id: key for item in practice if (key := course.keys.bangla(item))}
    return replace(
        course,
        documents={path: _unsolved(one) for path, one in course.documents.items()},
        chunks=tuple(chunk for chunk in course.chunks if chunk.kind is not Kind.SOLUTION),
        keys=Keys({item.id: course.keys.resolve(item) for item in practice}, twins),
        skipped=(),
    )


def publish(
    survey: Survey, teacher: Teacher, target: Path, report: Report, *, use_models: bool = True
) -> Published:
    """`target` is a folder, such as a stick, or the bundle's own path. It is written whole."""
    roll, id, title = office.roll(), survey.course.id, survey.course.title
    if teacher.key.id not in {one.key for one in roll.teachers}:
        raise Problem(tr("You are no longer a teacher of this school, so you cannot sign."))
    file = _file_for(target, title, id)
    with indexing.encoders(use_models) as (models, embedder):
        course = for_lab(survey, report, use_models=use_models, models=models)
        if models and embedder:
            course = indexing.with_vectors(course, models, embedder, report)
    report(Progress(tr("Signing the course")))
    last = Ledger.of(id)
    version = 1 + max([last.signed, *_versions_in(file.parent, id, roll)])
    ledger = last.following(course, version, survey.manifest.releases)
    about = About(
        id=id,
        title=title,
        version=ledger.signed,
        documents=len(course.listed),
        questions=len(course.items),
    )
    data = envelope.signed(about, contents.packed(ledger.applied(course)), roll, teacher.key)
    ledger.save(id)  # First, so that no two bundles from this PC share a version.
    sticks.save(file, data)
    return Published(file, about, embedder is not None)


def _file_for(target: Path, title: str, id: str) -> Path:
    if target.suffix.lower() != envelope.SUFFIX:
        return sticks.place(target, title, id, envelope.SUFFIX)
    sticks.require(target.parent)
    return target


def _versions_in(folder: Path, id: str, roll: Roll) -> Iterator[int]:
    """So that a course which has moved to another PC goes on from the copy on its stick."""
    for file in sticks.files_on(folder, envelope.SUFFIX, depth=0):
        with suppress(Refused):
            there = envelope.verified(envelope.fetched(file), roll.school)
            there.require_serving(roll)
            if there.about.id == id:
                yield there.about.version


def _unsolved(document: Document) -> Document:
    """A solution leaves an empty block, so that the places of the rest stay."""
    blocks = (
        Block(Form.PARAGRAPH, "", Kind.SOLUTION, page=b.page) if b.kind is Kind.SOLUTION else b
        for b in document.blocks
    )
    return replace(document, blocks=tuple(blocks))
