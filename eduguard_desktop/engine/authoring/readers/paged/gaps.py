"""Says which pages gave no readable text, and why."""

from collections.abc import Mapping
from enum import Enum, auto
from itertools import groupby

from eduguard_desktop.engine.authoring.readers.model import Reading, Unreadable
from eduguard_desktop.translation import tr, trn


class Cause(Enum):
    PICTURE = auto()
    GARBLED = auto()
    DAMAGED = auto()
    SLIDE_PICTURE = auto()
    SLIDE_GARBLED = auto()


def sentences(causes: Mapping[int, Cause]) -> list[str]:
    """One for each cause, naming its pages as in "2, 5–9"."""
    pages = {cause: [p for p in causes if causes[p] is cause] for cause in causes.values()}
    return [_sentence(cause, _ranges(numbers), len(numbers)) for cause, numbers in pages.items()]


def checked(reading: Reading) -> Reading:
    """Raises `Unreadable` if nothing at all was read."""
    if not reading.blocks:
        raise Unreadable(" ".join([tr("It has no readable text."), *reading.gaps]))
    return reading


def _ranges(numbers: list[int]) -> str:
    ranges = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in pairs)
        ranges.append(f"{first}–{rest[-1]}" if rest else str(first))
    return ", ".join(ranges)


def _sentence(cause: Cause, pages: str, n: int) -> str:
    match cause:
        case Cause.PICTURE:
            return trn(
                "Page {pages} is a scan or a picture, with no text to read. Add the file that it "
                "was made from, or type it in.",
                "Pages {pages} are scans or pictures, with no text to read. Add the file that "
                "they were made from, or type them in.",
                n,
                pages=pages,
            )
        case Cause.GARBLED:
            return trn(
                "The text of page {pages} comes out garbled, because of how the PDF stores its "
                "fonts. Add the Word or PowerPoint file that it was made from.",
                "The text of pages {pages} comes out garbled, because of how the PDF stores its "
                "fonts. Add the Word or PowerPoint file that it was made from.",
                n,
                pages=pages,
            )
        case Cause.DAMAGED:
            return trn(
                "Page {pages} is damaged or too crowded to read. Save the PDF again.",
                "Pages {pages} are damaged or too crowded to read. Save the PDF again.",
                n,
                pages=pages,
            )
        case Cause.SLIDE_PICTURE:
            return trn(
                "Slide {pages} has only pictures, with no text to read. Type in what they say.",
                "Slides {pages} have only pictures, with no text to read. Type in what they say.",
                n,
                pages=pages,
            )
        case Cause.SLIDE_GARBLED:
            return trn(
                "The text of slide {pages} is garbled. Type it again in a Unicode font.",
                "The text of slides {pages} is garbled. Type it again in a Unicode font.",
                n,
                pages=pages,
            )
