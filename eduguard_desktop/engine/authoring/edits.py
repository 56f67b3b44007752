"""`questions.json`: the questions that a teacher added, changed or dropped in the studio.

A change is kept apart from the bank that it changes, under the item's id, so the bank stays as the
teacher saved it and the item keeps its records.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from eduguard_desktop.engine.authoring.banks.assemble import Placed, left_out
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.readers import decoding
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.authoring.written import Written
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.errors import Problem
from eduguard_desktop.store.files import write_whole
from eduguard_desktop.translation import tr

FILE = "questions.json"


class Edits(BaseModel):
    """Each is by item id."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    eduguard: Literal[1] = 1
    added: dict[str, Written] = {}
    changed: dict[str, Written] = {}
    dropped: tuple[str, ...] = ()

    def applied(self, placed: Sequence[Placed]) -> tuple[list[Placed], list[Finding]]:
        kept: list[Placed] = []
        findings = list(self._orphans({one.id for one in placed}))

        def add(written: Written, path: str, label: str, id: str, twin: Placed | None) -> None:
            try:
                kept.append(Placed(path, label, written.authored(), twin, id))
            except Unusable as cause:
                text = left_out(f"{path}#{label}", written.name, cause)
                findings.append(Finding(Concern.LEFT_OUT, text, id, path))

        for one in (one for one in placed if one.id not in self.dropped):
            if written := self.changed.get(one.id):
                add(written, one.path, one.label, one.id, one.twin)
            else:
                kept.append(one)
        for number, (id, written) in enumerate(self.added.items(), 1):
            add(written, FILE, str(number), id, None)
        return kept, findings

    def _orphans(self, ids: set[str]) -> Iterator[Finding]:
        for id, written in self.changed.items():
            if id not in ids:
                text = tr(
                    "Your change to “{text}” is not used: its bank no longer has that question.",
                    text=" ".join(written.text.split())[:80],
                )
                yield Finding(Concern.LEFT_OUT, text, id, FILE)


def is_ours(file: Path) -> bool:
    """Teachers may have a file of that name from another program."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return b'"eduguard"' in stream.read(128).replace(b"\0", b"")


def load(folder: Path) -> Edits:
    if not is_ours(folder / FILE):
        return Edits()
    try:
        return Edits.model_validate_json(decoding.text((folder / FILE).read_bytes()))
    except (ValidationError, Unreadable) as error:
        text = tr("{path} is damaged, or is from a newer EduGuard.", path=folder / FILE)
        raise Problem(text) from error


def save(folder: Path, edits: Edits) -> None:
    write_whole(folder / FILE, edits.model_dump_json(indent=1).encode())
