"""Says in a beginner's words what went wrong and where to look. It never writes the fix."""

import re
import unicodedata
from dataclasses import dataclass

from eduguard_desktop.engine.sandbox import c_words, python_words
from eduguard_desktop.engine.sandbox.model import Run
from eduguard_desktop.engine.sandbox.wording import Wording, first_match, no_input
from eduguard_desktop.translation import tr

_CURLY = re.compile("[‘’“”]")
_NEVER_RAN = ("CompileError", "SyntaxError")


@dataclass(frozen=True)
class Explanation:
    line: int | None
    text: str


def explain(run: Run, source: str, language: str) -> Explanation | None:
    """Why the run ended badly; failing that, the first warning that is worth a learner's time."""
    lines = source.split("\n")
    if run.limit:
        return _limit(run, lines)
    if run.error:
        line = min(run.line, len(source.rstrip().split("\n"))) if run.line else None
        pasted = _pasted(run, lines[line - 1] if line else "")
        return Explanation(line, pasted or _error(run, language))
    if warnings := explain_warnings(run, language):
        return warnings[0]
    if run.starved and language == "c" and not re.search(r"EOF|while\s*\(+[^{;]*scanf", source):
        return Explanation(None, no_input())
    return None


def explain_warnings(run: Run, language: str) -> list[Explanation]:
    """Those that usually mean a mistake, the surest first, and one for each line."""
    wording: Wording = c_words.WARNINGS if language == "c" else python_words.WARNINGS
    found: dict[int, str] = {}
    for rule in wording:
        for line, warning in run.warnings:
            if text := first_match([rule], warning):
                found.setdefault(line, text)
    return [Explanation(line, text) for line, text in found.items()]


def _error(run: Run, language: str) -> str:
    wording = c_words.ERRORS if language == "c" else python_words.ERRORS
    said = f"{run.error}: {run.message}".replace("`", "'").partition("\n")[0]
    return first_match(wording, said) or tr(
        "The program stopped with `{error}`. Look at each value that this line uses.",
        error=said.removesuffix(": "),
    )


def _limit(run: Run, lines: list[str]) -> Explanation | None:
    if run.limit == "stopped":
        return None
    if run.limit == "crash":
        text = tr("The sandbox had to end your program. Look for something that grows without end.")
        return Explanation(None, text)
    if run.limit == "steps":
        text = tr("The steps end here, because there are too many to show. Try a smaller input.")
        return Explanation(run.line, text)
    if run.starved:
        text = tr(
            "The input ran out, but your program kept asking for more, so I stopped it. "
            "Check what ends the loop, and whether that was typed."
        )
    elif run.limit == "output":
        text = tr(
            "Your program kept printing, so I stopped it. A loop probably never ends. "
            "Look at its condition: what changes each time, so that it can become false?"
        )
    else:
        text = tr(
            "Your program was still running, so I stopped it. It is very slow, or a loop never "
            "ends. Look at the loop's condition: what changes each time, so that it can become "
            "false?"
        )
    return Explanation(_loop_around(run.line, lines), text)


def _loop_around(line: int | None, lines: list[str]) -> int | None:
    """The nearest `while` that holds `line`, or else `for`, going by indentation."""
    if line is None or line > len(lines):
        return next((n for n, text in enumerate(lines, 1) if re.match(r"\s*while\b", text)), None)
    loops: dict[str, int] = {}
    depth = None
    for number in range(line, 0, -1):
        text = lines[number - 1].expandtabs()
        indent = len(text) - len(text.lstrip())
        if text.strip(" {\r") and (depth is None or indent < depth):
            depth = indent
            if loop := re.match(r"[\s}]*(while|for)\b", text):
                loops.setdefault(loop[1], number)
    return loops.get("while") or loops.get("for") or line


def _pasted(run: Run, text: str) -> str | None:
    """Characters that a word processor or a Bangla keyboard puts in, and that look right."""
    if run.error not in _NEVER_RAN:
        return None
    code = re.search(r"U\+([0-9A-F]{4,5})\b", run.message)
    character = chr(int(code[1], 16)) if code else ""
    unclosed = re.search("terminat|expected expression", run.message)
    if _CURLY.search(text if unclosed else character):
        return tr(
            "This line has curly quotation marks, which come from copying out of a document. "
            "Delete them, and type them again on the keyboard."
        )
    if not character:
        return None
    if unicodedata.category(character) in ("Zs", "Cf", "Cc"):
        return tr(
            "This line has an invisible character, such as a non-breaking space, which comes "
            "from copying. Delete the line, and type it again."
        )
    return tr(
        "Code cannot use `{character}` outside quotation marks. Switch the keyboard to English, "
        "and type it again.",
        character=character,
    )
