"""Measures how a whole PDF sets its text: its fonts, type size and line spacing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import regex

from eduguard_desktop.engine.authoring.readers.paged import pdf_model
from eduguard_desktop.engine.authoring.readers.paged.pdf_flow import ENDED, Flow
from eduguard_desktop.engine.authoring.readers.paged.pdf_model import Font, Line, Page, Word
from eduguard_desktop.engine.text.bangla import bijoy

SAMPLE = 600
"""Words that a font is judged by."""

_WORD = regex.compile(r"\p{L}+(?:-\p{L}+)*")


def measure_fonts(pages: Sequence[Page]) -> None:
    """A printer driver names its fonts F1, F2 and so on, so each is also judged by its words.
    Where prose itself is in a fixed-width font, that font does not mark code."""
    words = [word for page in pages for word in page.words]
    fonts: dict[Font, list[Word]] = defaultdict(list)
    for word in words:
        fonts[word.font].append(word)
    for font, own in fonts.items():
        font.is_mono = font.is_mono or _is_even(own[:SAMPLE])
        font.is_bijoy = font.is_bijoy or (not font.is_mono and _is_bijoy(own[:SAMPLE]))
    if sum(word.font.is_mono for word in words) > 0.9 * len(words):
        lines = pdf_model.lines(words[: 5 * SAMPLE])
        if sum(line.reads_as_code for line in lines) < 0.3 * len(lines):
            for font in fonts:
                font.is_mono = False


def _is_even(words: Sequence[Word]) -> bool:
    latin = (word for word in words if word.text.isascii() and word.text.isalpha())
    widths = list({w.text: (w.right - w.left) / len(w.text) / w.size for w in latin}.values())
    usual = median(widths or [0])
    return len(widths) >= 5 and sum(abs(w - usual) < 0.01 * usual for w in widths) > 0.9 * len(
        widths
    )


def _is_bijoy(words: Sequence[Word]) -> bool:
    text = "\n".join(line.text for line in pdf_model.lines(words))
    kept = set(bijoy.repaired(text).split())
    return sum(word in kept for word in text.split()) < 0.2 * len(text.split())


def usual_size(lines: Sequence[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in [line for line in lines if not line.is_mono] or lines:
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def flow(pages: Sequence[Sequence[Line]], is_deck: bool) -> Flow:
    """Measured where a sentence plainly goes on to the next line."""
    wraps = [pair for lines in pages for pair in pairwise(lines) if _wraps(*pair)]
    leading = median([(line.base - last.base) / line.size for last, line in wraps] or [1.25])
    spaced = sum(last.words[-1].before_space or last.text.endswith("-") for last, _ in wraps)
    words = frozenset(word for lines in pages for word in _whole_words(lines))
    return Flow(leading, words, is_deck, spaced > 0.9 * len(wraps))


def _wraps(last: Line, line: Line) -> bool:
    is_open = len(last.text.split()) > 4 and not (last.is_mono or ENDED.search(last.text))
    goes_on = line.text[0].isalpha() and not (line.is_mono or line.text[0].isupper())
    return is_open and goes_on and 0.9 < (line.base - last.base) / line.size < 2.6


def _whole_words(lines: Sequence[Line]) -> Iterator[str]:
    was_broken = False
    for line in lines:
        found, is_broken = _WORD.findall(line.text.lower()), line.text.endswith("-")
        yield from found[was_broken : len(found) - is_broken]
        was_broken = is_broken
