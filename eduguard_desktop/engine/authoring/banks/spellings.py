"""Typed answers as the teacher wrote them, which an export keeps beside Moodle's plainer forms.

Moodle has no way to mark an answer as code, or to write a range or a fraction.
"""

from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from eduguard_desktop.engine.authoring.banks import rich
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.text.tokens import clean

_TAG = "eduguard_spelling"
"""Moodle ignores an element that it does not know."""


def keep(question: Element, gap: int, at: int, exported: str, written: str) -> None:
    if exported != written:
        SubElement(question, _TAG, gap=str(gap), answer=str(at), of=exported).text = written


def restored(question: Element, offers: Sequence[Offer], gap: int = 0) -> list[Offer]:
    """An answer that has been changed since the export stays as it is."""
    kept = {
        (node.get("answer"), node.get("of")): rich.require_short(node.text or "", rich.MAX_TEXT)
        for node in question.iterfind(f"{_TAG}[@gap='{gap}']")
    }
    return [
        replace(offer, text=clean(kept.get((str(at), offer.text), offer.text)))
        for at, offer in enumerate(offers)
    ]
