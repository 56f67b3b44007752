"""Decides what one file of a course is: notes, a bank, or something to keep out."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import islice
from pathlib import Path

from eduguard_desktop.engine.authoring import folders, manifest
from eduguard_desktop.engine.authoring.banks import (
    aiken,
    assemble,
    gift,
    moodle_xml,
    numbered,
    recognise,
    suspect,
)
from eduguard_desktop.engine.authoring.banks.model import Entry, Format
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import WHOLE
from eduguard_desktop.engine.authoring.readers import decoding, kinds
from eduguard_desktop.engine.authoring.readers.answers import named_as_answers
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading, Unreadable
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.translation import tr

MAX_TEXT_MB, MAX_XML_MB, MAX_DOCUMENT_MB = 2, 20, 100


class Role(StrEnum):
    NOTES = auto()
    BANK = auto()
    HELD = auto()
    """It may hold answers, and stays out until the teacher includes it."""
    UNREADABLE = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Filed:
    path: str
    role: Role
    reading: Reading = Reading(())
    """All that was extracted, whether or not it is in the course."""
    entries: tuple[Entry, ...] | None = None
    cause: str = ""
    """Why it is unreadable or is held, or would be held had it not been included."""
    included: Collection[str] = ()
    """`WHOLE`, and kinds of `Aside`."""
    stops_build: bool = False

    @property
    def notes(self) -> tuple[Block, ...]:
        """What of it is in the course's notes."""
        out = {at for at, aside in self.reading.asides.items() if aside not in self.included}
        shown = (block for at, block in enumerate(self.reading.blocks) if at not in out)
        return tuple(classify(shown)) if self.role is Role.NOTES else ()

    def findings(self) -> Iterator[Finding]:
        def finding(concern: Concern, text: str) -> Finding:
            return Finding(concern, f"{self.path}: {text}", document=self.path)

        if self.role is Role.OTHER:
            text = tr("{name} was left out: it is not notes or a question bank.", name=self.path)
            yield Finding(Concern.LEFT_OUT, text, document=self.path)
        elif self.role is Role.UNREADABLE:
            yield finding(Concern.UNREADABLE, self.cause)
        elif self.role is Role.HELD and self.entries is None:
            yield finding(Concern.HELD, self.cause)
        elif self.role is Role.NOTES:
            held = set(self.reading.asides.values()) - set(self.included)
            yield from (finding(Concern.HELD, _held(aside)) for aside in Aside if aside in held)
        yield from (finding(Concern.UNREADABLE, gap) for gap in self.reading.gaps)


def filed(path: str, file: Path, included: Collection[str] = ()) -> Filed:
    suffix = file.suffix.lower()
    if manifest.is_named(path):  # Passing over it could open answers that it withholds.
        cause = tr("A course has one course.toml, at the top of its folder. Move or remove this.")
        return Filed(path, Role.UNREADABLE, cause=cause, stops_build=True)
    try:
        found = _read(path, file, suffix)
    except (Problem, OSError) as error:
        is_vital = suffix in folders.SURELY_TEXT or not isinstance(error, Unreadable)
        return Filed(path, Role.UNREADABLE, cause=in_words(error), stops_build=is_vital)
    if found.role is Role.HELD and WHOLE in included:
        found = replace(found, role=Role.NOTES, entries=None)
    return replace(found, included=included)


def text_of(file: Path) -> str:
    return decoding.text(_bytes(file, MAX_TEXT_MB))


def _read(path: str, file: Path, suffix: str) -> Filed:
    if not file.is_file():
        return Filed(path, Role.OTHER)
    with file.open("rb") as stream:
        if recognise.is_moodle_xml(stream.read(recognise.HEAD)):
            return _bank(path, _moodle_xml(file))
    if suffix in kinds.SHEETS:
        return _sheet(path, _bytes(file, MAX_XML_MB), suffix)
    if suffix in (*kinds.DOCUMENTS, *kinds.OLD):
        return _document(path, kinds.document(_bytes(file, MAX_DOCUMENT_MB), suffix))
    if suffix in kinds.SOURCES:
        return _notes(path, kinds.document(_bytes(file, MAX_TEXT_MB), suffix))
    try:
        return _typed(path, file, suffix, bijoy.repaired(text_of(file)))
    except Unreadable:
        if suffix in folders.SURELY_TEXT:
            raise
        return Filed(path, Role.OTHER)


def _typed(path: str, file: Path, suffix: str, text: str) -> Filed:
    match recognise.format_of(text, suffix):
        case Format.GIFT:
            bank = _bank(path, gift.read(text))
        case Format.AIKEN:
            bank = _bank(path, numbered.typed(text) or aiken.read(text))
        case Format.MOODLE_XML:
            return _bank(path, _moodle_xml(file))
        case None if suffix == ".txt" and (entries := numbered.typed(text)):
            bank = _bank(path, entries)
        case None if suffix in kinds.TEXTS:
            return _document(path, kinds.typed(text, suffix), is_typed=True)
        case None:
            return Filed(path, Role.OTHER)
    return replace(bank, reading=kinds.typed(text, suffix)) if bank.role is Role.HELD else bank


def _sheet(path: str, data: bytes, suffix: str) -> Filed:
    from eduguard_desktop.engine.authoring.banks import sheets

    entries = sheets.read(data, suffix)
    if entries is not None:
        return _bank(path, entries)
    cause = tr(
        "It has no Question and Answer columns, and may hold answers or marks, so it was left out."
    )
    return Filed(path, Role.HELD, sheets.as_notes(data, suffix), cause=cause)


def _document(path: str, reading: Reading, is_typed: bool = False) -> Filed:
    shown = [block for at, block in enumerate(reading.blocks) if at not in reading.asides]
    entries = numbered.read(shown)
    if entries is not None and not (is_typed and (len(entries) < 2 or _is_lesson(shown))):
        return replace(_bank(path, entries), reading=reading)
    if suspect.looks_like_bank(shown):
        return Filed(path, Role.HELD, reading, cause=_unparsed())
    return _notes(path, reading)


def _is_lesson(blocks: Iterable[Block]) -> bool:
    """It teaches, and then sets exercises and solves them under headings that say so."""
    found = {block.kind for block in classify(blocks) if block.form is not Form.HEADING}
    return found >= {Kind.PROSE, Kind.EXERCISE, Kind.SOLUTION}


def _notes(path: str, reading: Reading) -> Filed:
    if named_as_answers(path):
        cause = tr("Its name says that it holds answers, so it was left out.")
        return Filed(path, Role.HELD, reading, cause=cause)
    return Filed(path, Role.NOTES, reading)


def _bank(path: str, found: Iterable[Entry]) -> Filed:
    entries = tuple(islice(found, assemble.MAX_QUESTIONS + 1))
    for entry in entries:
        with suppress(Unusable):
            entry.make()
            return Filed(path, Role.BANK, entries=entries)
    return Filed(path, Role.HELD, entries=entries, cause=_unparsed())


def _moodle_xml(file: Path) -> Iterator[Entry]:
    if file.stat().st_size > MAX_XML_MB * 1e6:
        raise Problem(_too_large(MAX_XML_MB))
    return moodle_xml.read(file.read_bytes(), file.name)


def _bytes(file: Path, limit_mb: int) -> bytes:
    if file.stat().st_size > limit_mb * 1e6:
        raise Unreadable(_too_large(limit_mb))
    return file.read_bytes()


def _too_large(limit_mb: int) -> str:
    return tr("It is over {limit} MB. Split it up.", limit=limit_mb)


def _unparsed() -> str:
    return tr("It looks like a question bank, but no question could be read, so it was left out.")


def _held(aside: Aside) -> str:
    return {
        Aside.SPEAKER_NOTES: tr("Its speaker notes may hold answers, so they were left out."),
        Aside.HIDDEN_SLIDES: tr("Its hidden slides may hold answers, so they were left out."),
        Aside.HIDDEN_TEXT: tr("Its hidden text may hold answers, so it was left out."),
    }[aside]
