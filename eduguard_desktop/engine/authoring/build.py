"""Builds a course from a folder of notes and question banks, writing nothing there."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import charset_normalizer

from eduguard_desktop.engine.authoring import chunking, exercises, manifest, markdown, plain_text
from eduguard_desktop.engine.authoring.banks import aiken, assemble, gift, moodle_xml, recognise
from eduguard_desktop.engine.authoring.banks.model import Entry, Format
from eduguard_desktop.engine.authoring.checking import Checks, checked
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Block, Course, Document, Form
from eduguard_desktop.engine.course.twins import Twins
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_FILE_MB, MAX_XML_MB, MAX_COURSE_MB, MAX_FILES = 2, 20, 20, 5000

_READERS: dict[str, Callable[[str], list[Block]]] = {".txt": plain_text.read}
_READERS |= dict.fromkeys((".md", ".markdown", ".mkd"), markdown.read)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_SURELY_TEXT = {*_READERS, ".gift", ".aiken"}


@dataclass
class _Contents:
    """A course's files by their paths, read but not yet put together."""

    notes: dict[str, tuple[Block, ...]] = field(default_factory=dict)
    banks: dict[str, list[Entry]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)

    def add(self, name: str, file: Path) -> None:
        suffix = file.suffix.lower()
        form, text = _recognised(file)
        if form:
            self.banks[name] = list(islice(_entries(form, text, file), assemble.MAX_QUESTIONS + 1))
        elif suffix not in _READERS:
            left_out = tr("{name} was left out: it is not notes or a question bank.", name=name)
            self.skipped.append(left_out)
        elif blocks := tuple(chunking.classify(_READERS[suffix](text))):
            self.notes[name] = blocks


def build(folder: Path, checks: Checks = Checks.ALL) -> Course:
    """Raises `Problem`, naming the file and the cause, if the course cannot be built."""
    files = _files(folder)
    options = files.pop("course.toml", None)
    chosen = manifest.parse(_text(options) if options else "")
    contents = _Contents()
    for name, file in files.items():
        contents.add(name, file)
    if unknown := sorted(chosen.topics.keys() - contents.notes.keys() - contents.banks.keys()):
        raise Problem(tr("course.toml: the topic {name} is no notes or bank.", name=unknown[0]))
    course = _course(contents, chosen, chosen.title or folder.resolve().name, checks)
    if not (course.chunks or course.items):
        empty = tr(
            "{path} has no notes and no questions. Add a Markdown (.md) or text (.txt) file, or a "
            "question bank.",
            path=folder,
        )
        raise Problem(" ".join([empty, *course.skipped[:10]]))
    return course


def _course(contents: _Contents, chosen: Manifest, title: str, checks: Checks) -> Course:
    documents = {name: _document(name, blocks, chosen) for name, blocks in contents.notes.items()}
    questions, unusable = assemble.understand(contents.banks)
    assemble.require_named(questions, chosen)
    written = assemble.items(questions, chosen)
    language = chosen.language.lower() or _language(documents.values(), written)
    items, faults = checked(written, language, checks)
    solved = [one for document in documents.values() for one in exercises.solved(document)]
    inline = assemble.items(solved, chosen, prefix="exercise-")
    return Course(
        id=chosen.id or title,
        title=title,
        language=language,
        documents=documents,
        chunks=tuple(chunk for one in documents.values() for chunk in chunking.chunks(one)),
        skipped=(*contents.skipped, *unusable, *faults),
        items=tuple(items),
        exercises=tuple(inline),
        keys=Keys({item.id: key for item, key in (items | inline).items()}),
        twins=Twins(phrases={title: chosen.title_bn} if chosen.title_bn else {}),
        glossary=chosen.glossary,
    )


def _document(name: str, blocks: tuple[Block, ...], chosen: Manifest) -> Document:
    headings = (block.text for block in blocks[:3] if block.form is Form.HEADING)
    title = next(headings, Path(name).stem).replace("`", "")
    return Document(name, title, blocks, chosen.rubric_for(name))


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


def _language(documents: Iterable[Document], items: Iterable[Item]) -> str:
    listings = (b for d in documents for b in d.blocks if b.form is Form.CODE)
    votes = Counter(b.tag if b.tag in ("python", "c") else guess_language(b.text) for b in listings)
    asked = (item.question for item in items)
    votes.update(q.language if isinstance(q, Program) else guess_language(q.listing) for q in asked)
    return max(("python", "c"), key=votes.__getitem__) if votes["python"] or votes["c"] else ""
