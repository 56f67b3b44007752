"""Asks for passwords, and opens this PC with them."""

import getpass
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

if TYPE_CHECKING:
    from eduguard_desktop.engine.school.desk import Desk


def secret(prompt: str) -> str:
    """Typed unseen at a terminal, or else the next line of standard input."""
    if sys.stdin.isatty():
        return getpass.getpass(f"{prompt}: ")
    if line := sys.stdin.buffer.readline(1000):
        return line.decode("utf-8-sig", "replace").rstrip("\r\n")
    raise Problem(tr("Standard input ended before this was given: {what}", what=prompt))


def new_secret(prompt: str) -> tuple[str, str]:
    """A script gives it once."""
    first = secret(prompt)
    return first, secret(tr("The same again")) if sys.stdin.isatty() else first


@contextmanager
def open_desk() -> Iterator[Desk]:
    from eduguard_desktop.engine.school.desk import Desk, Stage

    desk = Desk()
    try:
        standing = desk.open()
        match standing.stage:
            case Stage.SECOND_COPY:
                raise Problem(tr("EduGuard is open on this PC. Use its window, or close it first."))
            case Stage.KEY_LOST:
                raise Problem(tr("{cause} Open the window to mend that.", cause=standing.cause))
            case Stage.NO_KEYRING:
                desk.renew_under(*new_secret(tr("There is no keyring. Choose a PC passphrase")))
            case Stage.NEEDS_PASSPHRASE:
                desk.unlock(secret(tr("PC passphrase")))
        yield desk
    finally:
        desk.release()
