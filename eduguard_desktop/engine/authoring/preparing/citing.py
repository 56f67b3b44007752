"""Finds what a prepared hint cites, after the notes have been edited."""

from collections.abc import Iterator
from dataclasses import replace

from eduguard_desktop.engine.authoring import chunking
from eduguard_desktop.engine.authoring.verdicts import digest
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course, Document, Kind
from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.tutor.helping.rules import file_words
from eduguard_desktop.values import Origin, Said, Source


def anchor(course: Course, source: Source) -> str:
    """Stands for the sentence that is quoted, or else the block that is cited, and its Bangla."""
    text = source.excerpt or course.documents[source.document].blocks[source.block].text
    return digest((text, course.twins.source(replace(source, excerpt=text)).excerpt))[:16]


def found(course: Course, item: Item, source: Source, was: str) -> Source | None:
    """Where `source`, whose anchor `was` that, is now. Nothing, if it is gone or changed."""
    documents = sorted(course.listed, key=lambda document: document.path != source.document)
    for document in documents:
        places = sorted(_places(document, source), key=lambda p: abs(p.block - source.block))
        for place in places:
            if anchor(course, place) == was and _may_name(course, item, source, place):
                return place
    return None


def _places(document: Document, source: Source) -> Iterator[Source]:
    """A hint that quotes nothing names its section, which must therefore keep its name."""
    quoted = source.excerpt.removesuffix(".")
    if not quoted:
        for at, section in enumerate(chunking.sections(document)):
            if source.section in (section, document.title):
                yield Source(document.path, source.section, "", at, document.blocks[at].page)
    elif may_explain(document.rubric) and any(quoted[:20] in b.text for b in document.blocks):
        for passage in (p for chunk in chunking.chunks(document) for p in chunk.passages):
            if passage.kind is Kind.PROSE and quoted in passage.text:
                section = source.section if source.section == document.title else passage.section
                yield replace(passage.source, section=section, excerpt=source.excerpt)


def _may_name(course: Course, item: Item, old: Source, new: Source) -> bool:
    """The name of a file or a section that is new to the hint has not been guarded yet."""
    if (old.document, old.section) == (new.document, new.section):
        return True
    guard = LeakGuard(item.question, course.keys.resolve(item).secrets(item.question), None)
    names = Said(file_words(new.document), Origin.FIXED), Said(new.section, Origin.COURSE)
    return all(map(guard.passes, names))
