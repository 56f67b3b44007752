"""Decides what one file of a course is: notes, a bank, or something to keep out."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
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
from eduguard_desktop.engine.authoring.manifest import WHOLE
from eduguard_desktop.engine.authoring.quizzes import lessons, parting
from eduguard_desktop.engine.authoring.readers import decoding, kinds
from eduguard_desktop.engine.authoring.readers.answers import named_as_answers
from eduguard_desktop.engine.authoring.readers.model import Reading, Unreadable
from eduguard_desktop.engine.authoring.roles import Filed as Filed
from eduguard_desktop.engine.authoring.roles import Role as Role
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.errors import Problem, in_words
from eduguard_desktop.translation import tr

MAX_TEXT_MB, MAX_XML_MB, MAX_DOCUMENT_MB = 2, 20, 100
TABBED = 20
"""The first lines of a text file, in which a tab may show that it is a sheet."""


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
            bank = _with_lesson(bank, _lesson(text, suffix)) if suffix in kinds.TEXTS else bank
        case Format.MOODLE_XML:
            return _bank(path, _moodle_xml(file))
        case None if suffix == ".txt" and (entries := _tabbed(text) or numbered.typed(text)):
            bank = _with_lesson(_bank(path, entries), _lesson(text, suffix))
        case None if suffix in kinds.TEXTS:
            reading = kinds.typed(text, suffix)
            return _document(path, reading, lessons.typed(text) if suffix == ".txt" else reading)
        case None:
            return Filed(path, Role.OTHER)
    return replace(bank, reading=kinds.typed(text, suffix)) if bank.role is Role.HELD else bank


def _lesson(text: str, suffix: str) -> Reading:
    return lessons.typed(text) if suffix == ".txt" else kinds.typed(text, suffix)


def _tabbed(text: str) -> list[Entry] | None:
    """A sheet saved from Excel as text."""
    if not any("\t" in line.strip() for line in text.lstrip().split("\n", TABBED)[:TABBED]):
        return None
    from eduguard_desktop.engine.authoring.banks import sheets

    with suppress(Unreadable):
        return sheets.read(text.encode(), ".tsv")
    return None


def _sheet(path: str, data: bytes, suffix: str) -> Filed:
    from eduguard_desktop.engine.authoring.banks import sheets

    entries = sheets.read(data, suffix)
    if entries is not None:
        return _bank(path, entries)
    cause = tr(
        "It has no Question and Answer columns, and may hold answers or marks, so it was left out."
    )
    return Filed(path, Role.HELD, sheets.as_notes(data, suffix), cause=cause)


def _document(path: str, reading: Reading, typed: Reading | None = None) -> Filed:
    """`typed` is a text file's reading in which a quiz's lines are kept apart."""
    shown = [block for at, block in enumerate(reading.blocks) if at not in reading.asides]
    entries = numbered.read(shown)
    if entries is not None and not (typed and (len(entries) < 2 or _is_lesson(shown))):
        return _with_lesson(replace(_bank(path, entries), reading=reading), typed or reading)
    found = parting.parted(typed or reading, is_bank=False)
    is_parted = found and not (named_as_answers(path) or suspect.looks_like_bank(found.lesson))
    if found and is_parted and lessons.taught(found.lesson) > (not found.entries):
        return _both(path, found)
    if found and is_parted and found.entries:
        return replace(_bank(path, found.entries), reading=reading)
    if suspect.looks_like_bank(shown) or (found and not is_parted and not named_as_answers(path)):
        cause = _unanswered() if numbered.lacks_answers(shown) else _unparsed()
        return Filed(path, Role.HELD, reading, cause=cause)
    return _both(path, found) if found and is_parted else _notes(path, reading)


def _with_lesson(bank: Filed, reading: Reading) -> Filed:
    """What reads as a bank may be a short lesson with a long quiz."""
    found = parting.parted(reading, is_bank=True)
    if not (found and (taught := lessons.taught(found.opening))):
        return bank
    is_paper = taught < 2 or lessons.is_paper(found.opening) or named_as_answers(bank.path)
    if found.is_whole and not (is_paper or suspect.looks_like_bank(found.lesson)):
        return _both(bank.path, found)
    notice = tr("Only its questions are used. If the rest is a lesson, put that in another file.")
    return replace(bank, notice=notice)


def _both(path: str, found: parting.Parted) -> Filed:
    notice = tr(
        "Its quiz has no answer line or table, so it stays in the notes as exercises. To have it "
        "marked, add a line such as “Ans: b” under each question."
    )
    notice = notice if found.lacks_answers else ""
    entries = found.entries or None
    return Filed(path, Role.NOTES, found.reading, entries, quiz=found.taken, notice=notice)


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


def _unanswered() -> str:
    return tr(
        "Its questions have no answer line or table, so it was left out. Bold and colour do "
        "not count. Add a line such as “Ans: b” under each question, or an answer table at the end "
        "of this file."
    )
