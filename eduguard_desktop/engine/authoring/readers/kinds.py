"""Which reader takes which kind of file. Each is imported when it is first needed."""

from dataclasses import replace
from importlib import import_module

from eduguard_desktop.engine.authoring import folders, markdown, plain_text
from eduguard_desktop.engine.authoring.readers import kept, office
from eduguard_desktop.engine.authoring.readers.model import Reading
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.text.legible import is_garbled
from eduguard_desktop.translation import trn

DOCUMENTS = {".pdf": "pdf", ".ipynb": "notebook"}
DOCUMENTS |= dict.fromkeys((".docx", ".docm"), "word")
DOCUMENTS |= dict.fromkeys((".pptx", ".pptm", ".ppsx"), "slides")
DOCUMENTS |= dict.fromkeys((".html", ".htm", ".xhtml"), "web")
OLD = (".doc", ".ppt", ".pps", ".rtf", ".odt", ".odp")
SHEETS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
SOURCES = (".py", ".c", ".h")
TEXTS = (*folders.MARKDOWN, ".txt")


def document(data: bytes, suffix: str) -> Reading:
    """For `DOCUMENTS`, `SOURCES` and `OLD`. Raises `Unreadable`."""
    if suffix in OLD:
        raise office.old_format()
    if suffix in SOURCES:
        from eduguard_desktop.engine.authoring.readers import source

        return _legible(source.read(data, suffix))
    return _legible(kept.reading(import_module(f"{__package__}.{DOCUMENTS[suffix]}").read, data))


def typed(text: str, suffix: str) -> Reading:
    read = markdown.read if suffix in folders.MARKDOWN else plain_text.read
    return _legible(Reading(tuple(read(text))))


def _legible(reading: Reading) -> Reading:
    places = [at for at, block in enumerate(reading.blocks) if not _is_gibberish(block)]
    if not (lost := len(reading.blocks) - len(places)):
        return reading
    gap = trn(
        "{n} paragraph has garbled text, and was left out. Type it again in Unicode.",
        "{n} paragraphs have garbled text, and were left out. Type them again in Unicode.",
        lost,
    )
    return replace(
        reading,
        blocks=tuple(reading.blocks[at] for at in places),
        asides={to: reading.asides[at] for to, at in enumerate(places) if at in reading.asides},
        gaps=(*reading.gaps, gap),
    )


def _is_gibberish(block: Block) -> bool:
    return block.form is not Form.CODE and is_garbled(block.text)
