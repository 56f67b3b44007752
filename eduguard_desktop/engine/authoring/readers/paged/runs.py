"""Turns runs of text in several fonts into prose or code."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from eduguard_desktop.engine.authoring.readers.paged.model import Run
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean

SPACE = Run(" ")
MONO_FONT = re.compile(
    r"mono(?!type)|courier|consol|menlo|monaco|typewriter|cascadia|code(?![a-z])|codepro"
    r"|nimbusmon|lettergothic|fixedsys|(?:cm|sf|ec|tx)s?l?tt",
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
    for (is_mono, is_bijoy), alike in groupby(runs, lambda run: run[1:]):
        text = "".join(run.text for run in alike)
        yield Run((bijoy.converted(text) if is_bijoy else text).translate(_LETTERS), is_mono)


def prose(runs: Sequence[Run]) -> str:
    """With what is in a fixed-width font in backticks."""
    pieces = []
    for text, is_mono, _ in converted(runs):
        if is_mono and (words := text.strip()) and "`" not in words:
            pieces.append(text.replace(words, f"`{typed(words)}`", 1))
        else:
            pieces.append(bijoy.repaired(text))
    return " ".join(clean(_UNDRAWN.sub("", "".join(pieces))).split())


def legible(runs: Sequence[Run]) -> str:
    """With what can be converted converted, and nothing taken out: for judging what is left."""
    return "".join(run.text if run.is_mono else bijoy.repaired(run.text) for run in converted(runs))


def code(runs: Sequence[Run]) -> str:
    return typed(clean(_UNDRAWN.sub("", "".join(run.text for run in converted(runs))))).strip()


def typed(text: str) -> str:
    """Without the quotes and dashes that an editor puts in place of the typed ones."""
    return text.translate(_TYPED)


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
