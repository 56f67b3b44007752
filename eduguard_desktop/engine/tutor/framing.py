"""Helps a reader of Bangla with checked English that has no Bangla of its author's."""

from collections.abc import Iterable, Iterator
from functools import cache

import regex

from eduguard_desktop.engine.guard.readings import OURS
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.bangla import script, words
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.tutor.voice import Voice
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

TERMS = 4


def framed(parts: Iterable[Said], voice: Voice, may_define: bool) -> Iterator[Said]:
    """`parts` as they come, with a word before the generator's English and its terms after."""
    english: list[Said] = []
    for part in parts:
        if is_english(part, voice):
            if not english and part.origin is Origin.MODEL:
                lead = tr("The notes are in English, so here is what I checked against them:")
                yield Said(lead, Origin.FIXED, opens=True)
            english.append(part)
        yield part
    yield from glossed(english) if may_define else ()


def is_english(part: Said, voice: Voice) -> bool:
    """Whether a reader of Bangla is to be shown it in English."""
    is_prose = part.origin not in OURS and CODE_SPAN.sub("", part.text).strip()
    return bool(voice.is_bangla and is_prose) and not script.is_bangla(voice.said(part).text)


def glossed(parts: Iterable[Said]) -> list[Said]:
    """The first few technical terms of `parts`, each with its Bangla and its meaning."""
    found = (match for part in parts for match in _terms().finditer(part.text))
    named = dict.fromkeys(match["term"].lower() for match in found if _is_meant(match))
    lines = [_line(term) for term in list(named)[:TERMS]]
    text = "\n".join([tr("The terms in it:"), *lines])
    return [Said(text, Origin.FIXED, opens=True)] if lines else []


def _line(term: str) -> str:
    bangla, meaning = words.meanings()[term]
    return f"• {term} ({bangla}): {meaning}"


def _is_meant(match: regex.Match[str]) -> bool:
    """Whether it is not an everyday use of the word, as "set" and "return" often are."""
    return bool(match["code"] or " " in match["term"] or glossary.is_technical(match["term"]))


@cache
def _terms() -> regex.Pattern[str]:
    pattern = r"(?i)(?P<code>`)(?P<term>\L<terms>)(?:\(\))?`|`[^`]*`(*SKIP)(*FAIL)"
    return regex.compile(rf"{pattern}|\b(?P<term>\L<terms>)s?\b", terms=words.meanings())
