"""Builds a course from a folder of Markdown and text files, writing nothing there."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import charset_normalizer

from eduguard_desktop.engine.authoring import chunking, manifest, markdown, plain_text
from eduguard_desktop.engine.course.model import Block, Course, Document, Form
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

MAX_FILE_MB, MAX_COURSE_MB, MAX_FILES = 2, 20, 5000

_READERS: dict[str, Callable[[str], list[Block]]] = {".txt": plain_text.read}
_READERS |= dict.fromkeys((".md", ".markdown", ".mkd"), markdown.read)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_BANK = re.compile(
    r"^\s*[A-Z][.)] .+\n\s*ANSWER:\s*[A-Z]\s*$"  # Aiken
    r"|^\s*::[^:\n].*::|^\$CATEGORY:|\{\s*(?:T|F|TRUE|FALSE)\s*\}\s*$"  # GIFT
    r"|\{\s*[=~][^=][^{}]*\}|\{#\s*-?\d"
    r"|<quiz>\s*<",  # Moodle XML
    re.M,
)
_LISTING = re.compile(r"^(```|~~~).*?^\1|`[^`\n]+`", re.M | re.S)


def build(folder: Path) -> Course:
    """Raises `Problem`, naming the file and the cause, if the course cannot be built."""
    files = _files(folder)
    options = files.pop("course.toml", None)
    chosen = manifest.parse(_text(options) if options else "")
    documents, skipped = {}, []
    for name, file in files.items():
        reader = _READERS.get(file.suffix.lower())
        if reader is None:
            skipped.append(tr("{name} was left out: it is not Markdown or text.", name=name))
        elif _BANK.search(_LISTING.sub("", text := _text(file))):
            skipped.append(tr("{name} was left out: it is a question bank.", name=name))
        elif blocks := tuple(chunking.classify(reader(text))):
            headings = (block.text for block in blocks[:3] if block.form is Form.HEADING)
            title = next(headings, file.stem).replace("`", "")
            documents[name] = Document(name, title, blocks, chosen.rubric_for(name))
    if unknown := sorted(chosen.topics.keys() - documents.keys()):
        raise Problem(tr("course.toml: the topic {name} is not a file of notes.", name=unknown[0]))
    chunks = tuple(chunk for document in documents.values() for chunk in chunking.chunks(document))
    if not chunks:
        empty = tr("{path} has no notes. Add a Markdown (.md) or text (.txt) file.", path=folder)
        raise Problem(" ".join([empty, *skipped[:3]]))
    language = chosen.language.lower() or _language(documents)
    return Course(chosen.title or folder.resolve().name, language, documents, chunks, (*skipped,))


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
    notes = [file for file in found if file.suffix.lower() in _READERS]
    if sum(file.stat().st_size for file in notes) > MAX_COURSE_MB * 1e6:
        raise Problem(
            tr("{path} holds over {limit} MB of notes.", path=folder, limit=MAX_COURSE_MB)
        )
    names = [f.relative_to(folder).as_posix() for f in found if f.suffix.lower() not in _PICTURES]
    names.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.lower()))
    return {clean(name): folder / name for name in names}


def _fail(error: OSError) -> None:
    raise error


def _text(file: Path) -> str:
    if file.stat().st_size > MAX_FILE_MB * 1e6:
        raise Problem(tr("{path} is over {limit} MB. Split it up.", path=file, limit=MAX_FILE_MB))
    text = charset_normalizer.from_bytes(
        file.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1
    ).best()
    if text is None or "\0" in str(text):
        raise Problem(tr("{path} is not a text file. Save it as UTF-8 text.", path=file))
    return clean(str(text))


def _language(documents: dict[str, Document]) -> str:
    listings = (b for d in documents.values() for b in d.blocks if b.form is Form.CODE)
    votes = Counter(b.tag if b.tag in ("python", "c") else guess_language(b.text) for b in listings)
    return max(("python", "c"), key=votes.__getitem__) if votes["python"] or votes["c"] else ""
