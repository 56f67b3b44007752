"""Puts a course together from its files, once they have been read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePosixPath

from eduguard_desktop.engine.authoring import chunking, exercises
from eduguard_desktop.engine.authoring.banks import assemble
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.checking import Checks, checked
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.twins import banks, files, questions
from eduguard_desktop.engine.authoring.twins.notes import Twinned
from eduguard_desktop.engine.course.items import Item, Keys
from eduguard_desktop.engine.course.model import Block, Chunk, Course, Document, Form
from eduguard_desktop.engine.course.twins import Twins
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.text.code import guess_language


@dataclass
class Contents:
    """A course's files by their paths, read but not yet put together."""

    notes: dict[str, tuple[Block, ...]] = field(default_factory=dict)
    banks: dict[str, list[Entry]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)


def course(contents: Contents, chosen: Manifest, title: str, checks: Checks) -> Course:
    documents, pairs = _documents(contents.notes, chosen)
    placed, unusable = _questions(contents.banks)
    assemble.require_named(placed, chosen)
    written = assemble.items(placed, chosen)
    language = chosen.language.lower() or _language(documents.values(), written)
    usable, faults = checked(written, language, checks)
    asked = questions.twinned(usable, placed, chosen)
    solved = list(_solved(documents, pairs))
    inline = questions.twinned(assemble.items(solved, chosen, prefix="exercise-"), solved, chosen)
    titles = [(title, chosen.title_bn)] if chosen.title_bn else []
    keys = {item.id: key for item, key in (asked.items | inline.items).items()}
    return Course(
        id=chosen.id or title,
        title=title,
        language=language,
        documents=documents,
        chunks=tuple(_chunks(documents, pairs)),
        skipped=(*contents.skipped, *unusable, *faults, *asked.notices),
        items=tuple(asked.items),
        exercises=tuple(inline.items),
        keys=Keys(keys, asked.keys | inline.keys),
        twins=_twins(pairs, [*titles, *asked.phrases]),
        glossary=chosen.glossary,
    )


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


def _questions(entries: Mapping[str, Sequence[Entry]]) -> tuple[list[Placed], list[str]]:
    understood, unusable = assemble.understand(entries)
    prose: dict[str, list[str]] = {}
    for one in understood:
        prose.setdefault(one.path, []).append(one.authored.question.prose)
    sizes = {path: len(bank) for path, bank in entries.items()}
    placed, unplaced = banks.joined(understood, files.pairs(prose), sizes)
    return placed, unusable + unplaced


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
