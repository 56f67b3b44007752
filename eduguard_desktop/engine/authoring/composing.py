"""Puts a course together from its files, once they have been read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePosixPath

from eduguard_desktop.engine.authoring import chunking, exercises, withholding
from eduguard_desktop.engine.authoring.banks import assemble
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.checking import Checks, checked
from eduguard_desktop.engine.authoring.edits import Edits
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.twins import banks, files, questions
from eduguard_desktop.engine.authoring.twins.notes import Twinned
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Block, Chunk, Course, Document, Form
from eduguard_desktop.engine.course.twins import Twins
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.translation import tr


@dataclass
class Contents:
    """A course's files by their paths, read but not yet put together."""

    notes: dict[str, tuple[Block, ...]] = field(default_factory=dict)
    banks: dict[str, Sequence[Entry]] = field(default_factory=dict)
    edits: Edits = field(default_factory=Edits)


@dataclass(frozen=True)
class Composed:
    course: Course
    questions: dict[str, Placed]
    findings: tuple[Finding, ...]


def course(contents: Contents, chosen: Manifest, title: str, checks: Checks) -> Composed:
    documents, pairs = _documents(contents.notes, chosen)
    read, unusable = placed_questions(contents.banks)
    placed, unused = contents.edits.applied(read)
    items = assemble.items(placed, chosen)
    written, held = withholding.closed(items, placed, contents.banks, chosen)
    language = chosen.language.lower() or _language(documents.values(), written)
    usable, faults = checked(written, language, checks)
    asked = questions.twinned(usable, placed, chosen)
    solved = assemble.identified(list(_solved(documents, pairs)), "exercise-")
    set_work = withholding.closed_exercises(assemble.items(solved, chosen), written)
    inline = questions.twinned(set_work, solved, chosen)
    titles = [(title, chosen.title_bn)] if chosen.title_bn else []
    keys = {item.id: key for item, key in (asked.items | inline.items).items()}
    made = Course(
        id=chosen.id or title,
        title=title,
        language=language,
        documents=documents,
        chunks=tuple(_chunks(documents, pairs)),
        items=tuple(asked.items),
        exercises=tuple(inline.items),
        keys=Keys(keys, asked.keys | inline.keys),
        twins=_twins(pairs, [*titles, *asked.phrases]),
        glossary=chosen.glossary,
    )
    stray = _stray_settings(chosen, contents, [*read, *placed])
    findings = (*stray, *unusable, *unused, *held, *faults, *asked.notices)
    return Composed(made, {one.id: one for one in placed}, findings)


def _stray_settings(
    chosen: Manifest, contents: Contents, placed: Sequence[Placed]
) -> Iterator[Finding]:
    """A mistyped name would leave an answer open that the teacher meant to withhold.

    Each finding holds the key that names nothing: a topic's as `document`, an item's as `item`.
    """
    topics = {twin.authored.topic for one in placed for twin in one.both}
    topics |= {*contents.notes, *contents.banks, *(one.path for one in placed)}
    names = {name for one in placed for name in chain(*one.names) if name}
    for topic in (topic for topic in chosen.topics if topic not in topics):
        text = tr("course.toml: the topic {name} is no notes or bank.", name=topic)
        yield Finding(Concern.SETTING, text, document=topic)
    for name in (name for name in chosen.items if name not in names):
        text = tr("course.toml: no usable question is named “{name}”.", name=name)
        yield Finding(Concern.SETTING, text, item=name)


def _documents(
    notes: Mapping[str, tuple[Block, ...]], chosen: Manifest
) -> tuple[dict[str, Document], list[Twinned]]:
    prose = {path: [b.text for b in notes[path] if b.form is not Form.CODE] for path in notes}
    documents = {path: _document(path, blocks, chosen) for path, blocks in notes.items()}
    pairs = []
    for both in files.pairs(prose).items():
        pair = Twinned.of(*(_document(path, notes[path], chosen, *both) for path in both))
        documents |= {one.path: one for one in (pair.english, pair.bangla)}
        pairs.append(pair)
    return documents, pairs


def _document(path: str, blocks: tuple[Block, ...], chosen: Manifest, *twins: str) -> Document:
    headings = (block.text for block in blocks[:3] if block.form is Form.HEADING)
    title = next(headings, PurePosixPath(path).stem).replace("`", "")
    return Document(path, title, blocks, chosen.rubric_for(path, *twins))


def placed_questions(entries: Mapping[str, Sequence[Entry]]) -> tuple[list[Placed], list[Finding]]:
    understood, unusable = assemble.understand(entries)
    prose: dict[str, list[str]] = {}
    for one in understood:
        prose.setdefault(one.path, []).append(one.authored.question.prose)
    sizes = {path: len(bank) for path, bank in entries.items()}
    placed, unplaced = banks.joined(understood, files.pairs(prose), sizes)
    return assemble.identified(placed), unusable + unplaced


def _chunks(documents: Mapping[str, Document], pairs: Sequence[Twinned]) -> Iterator[Chunk]:
    paired = {pair.bangla.path: pair.paired for pair in pairs}
    for path, document in documents.items():
        yield from chunking.chunks(document, without=paired.get(path, ()))


def _solved(documents: Mapping[str, Document], pairs: Sequence[Twinned]) -> Iterator[Placed]:
    worded = {pair.english.path: pair.worded for pair in pairs}
    paired = {pair.bangla.path: set(pair.worded.values()) for pair in pairs}
    for path, document in documents.items():
        yield from exercises.solved(document, worded.get(path, {}), without=paired.get(path, ()))


def _twins(pairs: Sequence[Twinned], others: Iterable[tuple[str, str]]) -> Twins:
    """Where a text was put in two ways, the first counts: the notes' before any feedback's."""
    phrases = [*chain.from_iterable(pair.phrases() for pair in pairs), *others]
    return Twins(
        paths={pair.english.path: pair.bangla.path for pair in pairs},
        blocks=dict(chain.from_iterable(pair.counterparts() for pair in pairs)),
        phrases=dict(reversed(phrases)),
    )


def _language(documents: Iterable[Document], items: Iterable[Item]) -> str:
    listings = (b for d in documents for b in d.blocks if b.form is Form.CODE)
    votes = Counter(b.tag if b.tag in ("python", "c") else guess_language(b.text) for b in listings)
    asked = (item.question for item in items)
    votes.update(q.language if isinstance(q, Program) else guess_language(q.listing) for q in asked)
    return max(("python", "c"), key=votes.__getitem__) if votes["python"] or votes["c"] else ""
