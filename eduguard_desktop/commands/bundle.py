"""`eduguard bundle`: sign a course, verify it, and install it on a lab PC."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eduguard_desktop.commands import asking
from eduguard_desktop.errors import Problem
from eduguard_desktop.terminal import ProgressLines
from eduguard_desktop.translation import later, tr

if TYPE_CHECKING:
    from eduguard_desktop.engine.school.bundles.envelope import About
    from eduguard_desktop.engine.school.office import Teacher
    from eduguard_desktop.engine.school.roll import Roll

app = typer.Typer(rich_markup_mode=None, help=later("Sign, verify and install courses."))


@app.command(help=later("Check the course in FOLDER, sign it, and print the bundle's path."))
def build(
    folder: Annotated[Path, typer.Argument(help=later("A course's source folder."))],
    output: Annotated[
        Path, typer.Option("--output", "-o", help=later("A folder, or a .egcourse file."))
    ] = Path(),
    teacher: Annotated[
        str | None, typer.Option(help=later("Who signs, if the school has several teachers."))
    ] = None,
    prepare: Annotated[
        bool, typer.Option("--prepare", help=later("Prepare help first. It can be resumed."))
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help=later("Sign nothing if the check finds anything."))
    ] = False,
    no_model: Annotated[bool, typer.Option("--no-model", help=later("Load no models."))] = False,
) -> None:
    from threading import Event

    from eduguard_desktop.engine.authoring import publishing
    from eduguard_desktop.engine.authoring.build import survey
    from eduguard_desktop.engine.authoring.checking import Checks
    from eduguard_desktop.engine.authoring.preparing.shelf import Shelf

    signer, report, use_models = _teacher(teacher), ProgressLines(), not no_model
    surveyed = survey(folder, Checks.THOROUGH, report)
    course = surveyed.sound()
    findings = publishing.check(surveyed, report, use_models=use_models)
    for finding in findings:
        print(finding.text, file=sys.stderr)
    if strict and findings:
        raise Problem(tr("The course was not signed, since the check found something."))
    if prepare:
        Shelf(folder).prepare(course, report, Event(), use_models=use_models)
    made = publishing.publish(surveyed, signer, output, report, use_models=use_models)
    if not made.has_vectors:
        slow = tr("No models were used, so each lab PC will index the course when it opens it.")
        print(slow, file=sys.stderr)
    print(_described(made.about, signer.name), file=sys.stderr)
    print(made.file)


@app.command(help=later("Say whether a serving teacher of the school signed FILE as it now is."))
def verify(
    file: Path,
    school: Annotated[
        Path | None, typer.Option(help=later("A school file to trust, in place of this PC's."))
    ] = None,
) -> None:
    from eduguard_desktop.engine.school.bundles import envelope

    roll = _roll(school)
    with _refusing(file):
        bundle = envelope.verified(envelope.fetched(file), roll.school)
        bundle.require_serving(roll)
    print(_described(bundle.about, bundle.teacher))
    text = tr("It is valid for {school} ({key}).", school=roll.charter.name, key=roll.fingerprint)
    print(text)


@app.command(help=later("Install or update the course in FILE on this lab PC."))
def install(file: Path) -> None:
    from eduguard_desktop.engine.school import lab
    from eduguard_desktop.engine.school.bundles import installed, offers

    unjoined = Problem(tr("This PC is not joined to a school. Run `eduguard school join FILE`."))
    if not lab.is_joined():
        raise unjoined
    with asking.open_desk() as desk, _refusing(file):
        if desk.lab is None:
            raise unjoined
        offers.learn_from(desk.lab, file.absolute().parent, depth=0)
        course = installed.install(desk.lab, file, ProgressLines())
    print(_described(course.about, course.teacher))
    print(tr("It is installed. Staff enrol learners in it from the window."))


@contextmanager
def _refusing(file: Path) -> Iterator[None]:
    from eduguard_desktop.engine.school.bundles.envelope import Refused

    try:
        yield
    except Refused as cause:
        raise Problem(tr("{path} is refused. {cause}", path=file, cause=cause)) from cause


def _teacher(name: str | None) -> Teacher:
    from eduguard_desktop.engine.school import office

    names = [teacher.name for teacher in office.roll().teachers]
    if not names:
        raise Problem(tr("The school has no teacher. Run `eduguard school add-teacher NAME`."))
    if name is None and len(names) > 1:
        raise Problem(tr("Say who signs with --teacher: {names}.", names=", ".join(names)))
    return office.teacher(name or names[0], asking.secret(tr("Teacher's password")))


def _roll(file: Path | None) -> Roll:
    from eduguard_desktop.engine.school import lab, office
    from eduguard_desktop.engine.school.school_file import SchoolFile

    own = office.roll() if office.exists() else lab.known_roll()
    if file:
        given = SchoolFile.read(file).roll
        return given.merged(own or given)
    if own is None:
        raise Problem(tr("This PC has no school. Name the school's file with --school."))
    return own


def _described(about: About, teacher: str) -> str:
    return tr(
        "“{title}”, version {version}, signed by {teacher}. Documents: {documents}. Questions: "
        "{questions}.",
        title=about.title,
        version=about.version,
        teacher=teacher,
        documents=about.documents,
        questions=about.questions,
    )
