"""Mends what pasting from a document does to a program."""

import re
from dataclasses import dataclass

from eduguard_desktop.ui.learner.code.indenting import WIDTH
from eduguard_desktop.ui.live import tr

_COMMENTS = {"python": r"#[^\n]*", "c": r"//[^\n]*|/\*.*?\*/"}
_STRINGS = r"""\"\"\".*?\"\"\"|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_CURLY = r"""["“”](?P<double>[^\n]*?)["“”]|['‘’](?P<single>[^\n]*?)['‘’](?!\w)"""


@dataclass(frozen=True)
class Repair:
    fault: str
    action: str
    mended: str


def offer(source: str, language: str) -> Repair | None:
    if (mended := _straightened(source, language)) != source:
        fault = tr("This code has curly quotes, but a program needs straight ones.")
        return Repair(fault, tr("Straighten the quotes"), mended)
    if language == "python" and (mended := _spaced(source)) != source:
        fault = tr("This code is indented with tabs, which Python will not mix with spaces.")
        return Repair(fault, tr("Change tabs to spaces"), mended)
    return None


def _straightened(source: str, language: str) -> str:
    """Curly quotes inside a string or a comment do no harm, and stay."""

    def mend(found: re.Match[str]) -> str:
        if found["double"] is not None:
            return f'"{found["double"]}"'
        return found[0] if found["single"] is None else f"'{found['single']}'"

    return re.sub(f"(?s){_COMMENTS[language]}|{_STRINGS}|{_CURLY}", mend, source)


def _spaced(source: str) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda margin: margin[0].expandtabs(WIDTH), source)
