"""Finds the options that a written answer names: by letter, by number or by their text."""

from collections.abc import Sequence
from functools import lru_cache

import regex

from eduguard_desktop.engine.authoring.banks import aiken
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.translation import tr

OPTION_WORD = r"(?:options?|opt|choices?|অপশন|বিকল্প)"

_NAMED = regex.compile(rf"(?i){OPTION_WORD}[ _.:-]*+")
_BETWEEN = regex.compile(r"(?i)\s*+(?:[,;|&→\n]|-?>|\band\b|\bও\b|\bএবং\b)[\s,]*+(?:and )?")
_LABEL = regex.compile(r"[(\[]?([A-Ha-hক-চ])[)\].।]{0,2}")
_WITH_TEXT = regex.compile(r"(?s)\(?([A-Ha-hক-চ])(?:\)|[.।:]\s|\s+(?=\()|\s+[-–—]\s)\s*+(.+)")


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text.strip()))


def opens_with_label(text: str) -> bool:
    return is_label(text) or bool(_WITH_TEXT.match(text))


def picked(answer: str, options: Sequence[str], letters: str) -> list[int]:
    """Their places, in the answer's order. Where the options have `letters` before them, one of
    those alone is always a letter, and a number is never a place."""
    named = _NAMED.sub("", answer) if _NAMED.match(answer) else answer
    by_letter = _by_letter(named, options)
    if is_label(answer) and any(letter in answer for letter in letters):
        readings = [by_letter]
    else:
        by_number = [] if letters and named == answer else _by_number(named)
        readings = [by_letter, by_number, _by_text(answer, options)]
    possible = {
        tuple(places)
        for places in readings
        if places and all(0 <= at < len(options) and options[at] for at in places)
        if len(set(places)) == len(places)
    }
    if len(possible) > 1:
        raise Unusable(
            tr(
                "its answer is the text of one option and the letter or number of another, so "
                "write it in the form “Option B”"
            )
        )
    if not possible:
        raise Unusable(tr("its answer is not the letter or the text of one of its options"))
    return list(possible.pop())


def _by_letter(answer: str, options: Sequence[str]) -> list[int]:
    pieces = [piece for part in _BETWEEN.split(answer) for piece in regex.split(r"[\s-]+", part)]
    labels = [_LABEL.fullmatch(piece) for piece in pieces if piece]
    if all(labels):
        return [aiken.PLACES[label[1]] for label in labels if label]
    if not (found := _WITH_TEXT.fullmatch(answer)):
        return []
    place, rest = aiken.places(found[1]), found[2]
    said = _by_text(rest, options) or _by_text(rest.removeprefix("(").removesuffix(")"), options)
    if said and said != place:
        raise Unusable(tr("its answer has the letter of one option and the text of another"))
    if not said and regex.search(r"(?:[,;&]|\band|\bor|ও|বা) ?\(?[A-Ha-hক-চ](?:[).।]|$)", rest):
        raise Unusable(tr("its answer names several options, so write only their letters"))
    return place


def _by_number(answer: str) -> list[int]:
    pieces = [piece for part in _BETWEEN.split(answer) for piece in part.split()]
    found = [regex.fullmatch(r"\(?(\d{1,2})[).]?", piece) for piece in pieces]
    return [int(number[1]) - 1 for number in found if number] if all(found) else []


def _by_text(answer: str, options: Sequence[str]) -> list[int]:
    if whole := _same(answer, options):
        return whole
    for pieces in (answer.replace("\n", "|").split("|"), answer.split(";"), _BETWEEN.split(answer)):
        found = [_same(piece.strip(), options) for piece in pieces if len(pieces) > 1]
        if found and all(found):
            return [place for (place,) in found]
    return []


@lru_cache(maxsize=256)
def _readings(text: str) -> tuple[str, ...]:
    return text, wording.bare(text), (folded := wording.folded(text)), folded.rstrip(".।")


def _same(text: str, options: Sequence[str]) -> list[int]:
    """The one option that it is, read as strictly as it takes to tell them apart."""
    readings = zip(_readings(text), *map(_readings, options), strict=True)
    for given, *offered in readings:
        found = [at for at, option in enumerate(offered) if given and option == given]
        if len(found) == 1:
            return found
    return []
