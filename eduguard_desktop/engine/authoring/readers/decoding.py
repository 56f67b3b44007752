"""Turns a text file's bytes into text."""

import re

import charset_normalizer

from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def text(data: bytes) -> str:
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10)
    # The library's own favourite for UTF-8 that holds one "✓" is Windows-1252.
    found = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if found is None or "\0" in str(found):
        raise Unreadable(tr("It is not a text file. Save it as UTF-8 text."))
    return clean(re.sub(r"\r+\n|\r", "\n", str(found)))
