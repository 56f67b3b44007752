"""How a place in the notes is named, for whoever shows a source."""

from eduguard_desktop.translation import tr
from eduguard_desktop.values import Source


def place(source: Source) -> str:
    """Its section, with the page or slide if the file has them."""
    if not source.page:
        return source.section
    if _is_deck(source.document):
        return tr("{section} (slide {number})", section=source.section, number=source.page)
    return tr("{section} (page {number})", section=source.section, number=source.page)


def page(document: str, number: int) -> str:
    if _is_deck(document):
        return tr("Slide {number}", number=number)
    return tr("Page {number}", number=number)


def _is_deck(document: str) -> bool:
    return document.lower().endswith((".pptx", ".ppsx", ".pptm"))
