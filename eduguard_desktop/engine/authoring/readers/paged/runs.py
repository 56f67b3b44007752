"""Turns runs of text in several fonts into prose or code."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from eduguard_desktop.engine.authoring.readers.paged.model import Run
from eduguard_desktop.engine.text import legible
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean

UNMAPPED = 0.05
"""The share of a page's letters that may be glyphs with no known meaning."""
SPACE = Run(" ")
MONO_FONT = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|cascadia|code(?![a-z])|codepro"
    r"|nimbusmon|lettergothic|fixedsys|^hack|(?:cm|sf|ec|tx)s?l?tt",
    re.I,
)
_MARKER = re.compile(
    r"(?:[•◦▪▫■□●○◆◇❖➢➤►▶▸‣⁃·✓✔\ue000-\uf8ff\ufffd]\s*|[-–*]\s+(?=\S)"
    r"|(?P<counted>\(?(?:\d{1,2}|[a-h]|[ivx]{1,4}|[কখগঘঙ])[.)।])\s+(?=\S))"
)
_LETTERS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | {"\xa0": " ", "\xad": ""}
)
_TYPED = str.maketrans(dict(zip("‘’“”–−", "''\"\"--", strict=True)) | {"…": "..."})
_UNDRAWN = re.compile(r"[\ue000-\uf8ff\ufffd]")
"""Symbols that mean something only in their own font."""


def converted(runs: Sequence[Run]) -> Iterator[Run]:
    """Neighbours in one kind of font as one run, in Unicode."""
    for (is_mono, is_bijoy), alike in groupby(runs, itemgetter(1, 2)):
        text = "".join(run.text for run in alike)
        yield Run((bijoy.converted(text) if is_bijoy else text).translate(_LETTERS), is_mono)


def prose(runs: Sequence[Run]) -> str:
    """With what is in a fixed-width font in backticks."""
    pieces = []
    for text, is_mono, _ in converted(runs):
        if is_mono and (words := text.strip()) and "`" not in words:
            pieces.append(text.replace(words, f"`{typed(words)}`", 1))
        else:
            pieces.append(text)
    return " ".join(clean(_UNDRAWN.sub("", "".join(pieces))).split())


def is_garbled(lines: Iterable[Sequence[Run]]) -> bool:
    """Once all that can be converted has been."""
    text = "\n".join("".join(run.text for run in converted(line)) for line in lines)
    return text.count("\ufffd") > UNMAPPED * len(text) or legible.is_garbled(bijoy.repaired(text))


def code(runs: Sequence[Run]) -> str:
    return typed(clean(_UNDRAWN.sub("", "".join(run.text for run in converted(runs))))).strip()


def typed(text: str) -> str:
    """Without the quotes and dashes that an editor puts in place of the typed ones."""
    return text.translate(_TYPED)


def space(before: Run, after: Run) -> Run:
    """One that does not part two runs in the same kind of font."""
    return Run(" ", before.is_mono and after.is_mono, before.is_bijoy and after.is_bijoy)


def is_mono(runs: Sequence[Run]) -> bool:
    """Bangla in a string or a comment is drawn in another font, and does not count against it."""
    before = ""
    for run in runs:
        if run.text.strip() and not run.is_mono:
            quoted = before.count('"') % 2 or before.count("'") % 2
            if run.text.isascii() or not (quoted or re.search(r"#|//|/\*", before)):
                return False
        before += typed(run.text)
    return bool(before.strip())


def unmarked(runs: Sequence[Run]) -> tuple[str, list[Run]]:
    """The bullet or number that they open with, if any, and the rest."""
    shown = list(converted(runs))
    found = _MARKER.match("".join(run.text for run in shown))
    if not found or is_mono(runs):
        return "", list(runs)
    rest, start = [], 0
    for run in shown:
        rest.append(run._replace(text=run.text[max(0, found.end() - start) :]))
        start += len(run.text)
    return found["counted"] or "•", [run for run in rest if run.text]
