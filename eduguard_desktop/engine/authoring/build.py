"""Builds a course from a folder of notes and question banks, writing nothing there."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import charset_normalizer

from eduguard_desktop.engine.authoring import composing, manifest, markdown, plain_text
from eduguard_desktop.engine.authoring.banks import aiken, assemble, gift, moodle_xml, recognise
from eduguard_desktop.engine.authoring.banks.model import Entry, Format
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.classifying import classify
from eduguard_desktop.engine.authoring.composing import Contents
from eduguard_desktop.engine.course.model import Block, Course
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_FILE_MB, MAX_XML_MB, MAX_COURSE_MB, MAX_FILES = 2, 20, 20, 5000

_READERS: dict[str, Callable[[str], list[Block]]] = {".txt": plain_text.read}
_READERS |= dict.fromkeys((".md", ".markdown", ".mkd"), markdown.read)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_SURELY_TEXT = {*_READERS, ".gift", ".aiken"}


def build(folder: Path, checks: Checks = Checks.ALL) -> Course:
    """Raises `Problem`, naming the file and the cause, if the course cannot be built."""
    files = _files(folder)
    options = files.pop("course.toml", None)
    chosen = manifest.parse(_text(options) if options else "")
    contents = Contents()
    for name, file in files.items():
        _add(contents, name, file)
    if unknown := sorted(chosen.topics.keys() - contents.notes.keys() - contents.banks.keys()):
        raise Problem(tr("course.toml: the topic {name} is no notes or bank.", name=unknown[0]))
    course = composing.course(contents, chosen, chosen.title or folder.resolve().name, checks)
    if not (course.chunks or course.items):
        empty = tr(
            "{path} has no notes and no questions. Add a Markdown (.md) or text (.txt) file, or a "
            "question bank.",
            path=folder,
        )
        raise Problem(" ".join([empty, *course.skipped[:10]]))
    return course


def _add(contents: Contents, name: str, file: Path) -> None:
    suffix = file.suffix.lower()
    form, text = _recognised(file)
    if form:
        contents.banks[name] = list(islice(_entries(form, text, file), assemble.MAX_QUESTIONS + 1))
    elif suffix not in _READERS:
        left_out = tr("{name} was left out: it is not notes or a question bank.", name=name)
        contents.skipped.append(left_out)
    elif blocks := tuple(classify(_READERS[suffix](text))):
        contents.notes[name] = blocks


def _recognised(file: Path) -> tuple[Format | None, str]:
    """Which kind of bank it is, if any, and its text. XML is left for its parser to decode."""
    if not file.is_file():
        return None, ""
    with file.open("rb") as stream:
        if recognise.is_moodle_xml(stream.read(recognise.HEAD)):
            return Format.MOODLE_XML, ""
    try:
        text = _text(file)
    except Problem:
        if file.suffix.lower() in _SURELY_TEXT:
            raise
        return None, ""
    return recognise.format_of(text, file.suffix.lower()), text


def _entries(form: Format, text: str, file: Path) -> Iterator[Entry]:
    match form:
        case Format.GIFT:
            return gift.read(text)
        case Format.AIKEN:
            return aiken.read(text)
        case Format.MOODLE_XML:
            return moodle_xml.read(_bytes(file, MAX_XML_MB), str(file))


def _files(folder: Path) -> dict[str, Path]:
    """In natural order (2 before 10), without hidden files, pictures and editors' leftovers."""
    if not folder.is_dir():
        raise Problem(tr("{path} is not a folder.", path=folder))
    found: list[Path] = []
    for place, folders, names in folder.walk(on_error=_fail):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        found += [place / name for name in names if not name.startswith((".", "~$"))]
        if len(found) > MAX_FILES:
            raise Problem(tr("{path} holds over {limit} files.", path=folder, limit=MAX_FILES))
    notes = [file for file in found if file.suffix.lower() in _SURELY_TEXT]
    if sum(file.stat().st_size for file in notes) > MAX_COURSE_MB * 1e6:
        raise Problem(
            tr("{path} holds over {limit} MB of notes.", path=folder, limit=MAX_COURSE_MB)
        )
    names = [f.relative_to(folder).as_posix() for f in found if f.suffix.lower() not in _PICTURES]
    names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.lower()))
    return {clean(name): folder / name for name in names}


def _fail(error: OSError) -> None:
    raise error


def _bytes(file: Path, limit_mb: int) -> bytes:
    if file.stat().st_size > limit_mb * 1e6:
        raise Problem(tr("{path} is over {limit} MB. Split it up.", path=file, limit=limit_mb))
    return file.read_bytes()


def _text(file: Path) -> str:
    text = charset_normalizer.from_bytes(
        _bytes(file, MAX_FILE_MB), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1
    ).best()
    if text is None or "\0" in str(text):
        raise Problem(tr("{path} is not a text file. Save it as UTF-8 text.", path=file))
    return clean(re.sub(r"\r+\n|\r", "\n", str(text)))
