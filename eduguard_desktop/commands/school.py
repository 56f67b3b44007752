"""`eduguard school`: what the staff screens do, for those who set up many PCs."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from eduguard_desktop.commands import asking
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import later, tr

if TYPE_CHECKING:
    from eduguard_desktop.engine.school.office import Head

app = typer.Typer(rich_markup_mode=None, help=later("Set up a school, its teachers and its PCs."))


@app.command(help=later("Make a school's keys on this PC, and print its recovery code."))
def create(name: str) -> None:
    from eduguard_desktop.engine.school import office

    head = office.create(name, *asking.new_secret(tr("School passphrase")))
    print(tr("Fingerprint: {fingerprint}", fingerprint=office.roll().fingerprint))
    print(tr("Recovery code: {code}", code=head.recovery_code))
    print(tr("Print the code and lock it away. It opens everything that the passphrase does."))


@app.command(help=later("Let a teacher sign courses."))
def add_teacher(name: str) -> None:
    teacher = _head().add_teacher(name, *asking.new_secret(tr("Teacher's password")))
    print(tr("{name} can now sign courses.", name=teacher.name))


@app.command(help=later("Have lab PCs refuse a teacher's courses and sign-in."))
def revoke(name: str) -> None:
    from eduguard_desktop.engine.school import office

    if not (named := office.roll().named(name)):
        raise Problem(tr("The school has no teacher named {name}.", name=name))
    head = _head()
    for teacher in named:
        head.revoke(teacher.key)
    print(tr("Revoked. Each lab PC learns of it from the next school file or course that it sees."))


@app.command(help=later("Save the school file in FOLDER, such as a USB stick."))
def export(folder: Path) -> None:
    print(_head().export(folder))


@app.command(help=later("Make this a staff PC of the school in FILE, or update its copy."))
def adopt(file: Path) -> None:
    from eduguard_desktop.engine.school import office

    print(tr("This is now a staff PC of {school}.", school=office.adopt(file).charter.name))


@app.command(help=later("Make this a lab PC of the school in FILE."))
def join(file: Path) -> None:
    with asking.open_desk() as desk:
        desk.join(file, asking.secret(tr("School passphrase")))
        print(tr("This is now a lab PC of {school}.", school=desk.lab and desk.lab.name))


def _head() -> Head:
    from eduguard_desktop.engine.school import office

    office.roll()  # A PC with no school says so before it asks for anything.
    return office.head(asking.secret(tr("School passphrase")))
