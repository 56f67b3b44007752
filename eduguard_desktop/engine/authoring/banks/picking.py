"""Finds the options that a written answer names: by letter, by number or by their text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

import regex

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.translation import tr

OPTION_WORD = r"(?:options?|opt|choices?|অপশন|বিকল্প)"
ALPHABETS = {letters[0]: letters for letters in (ascii_uppercase, ascii_lowercase, "কখগঘঙচ")}
PLACES = {letter: at for letters in ALPHABETS.values() for at, letter in enumerate(letters)}
LETTERS = 8
"""Options that an answer may name by letter, outside Aiken."""
NAMED, NUMBER, TEXT = "named", "number", "text"
"""Ways of giving an answer, beside the keys of `ALPHABETS`. `NAMED` is "Option B" or "b) def"."""

_NAMED = regex.compile(rf"(?i){OPTION_WORD}[ _.:-]*+")
_BETWEEN = regex.compile(r"(?i)\s*+(?:[,;|&→\n]|-?>|\band\b|\bও\b|\bএবং\b)[\s,]*+(?:and )?")
_LABEL = regex.compile(r"[(\[]?([A-Ha-hক-চ])[)\].।]{0,2}")
_WITH_TEXT = regex.compile(r"(?s)\(?([A-Ha-hক-চ])(?:\)|[.।:]\s|\s+(?=\()|\s+[-–—]\s)\s*+(.+)")
_BOTH = regex.compile(wording.folded(r"both|উভয়ই?|দুটোই|দুটিই"))
_BEFORE_TEXT = regex.compile(r"(?s)[(\[]?([A-Ha-hক-চ])[)\].।:=\s–—-]++(.+)")


def is_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text.strip()))


def opens_with_label(text: str) -> bool:
    return is_label(text) or bool(_WITH_TEXT.match(text))


def naming(places: Iterable[int]) -> str:
    """An answer that can only mean those options."""
    return "Option " + ", ".join(str(at + 1) for at in places)


def readings(answer: str, options: Sequence[str], letters: str) -> dict[str, tuple[int, ...]]:
    """The places that it may mean, by each way of reading it. Where the options have `letters`
    before them, a number alone is never a place."""
    named = _NAMED.sub("", answer) if _NAMED.match(answer) else answer
    by_letter = _by_letter(named, options)
    if named != answer:
        found = {NAMED: by_letter or _by_number(named)}
    elif by_letter and not _labels(answer):
        found = {NAMED: by_letter}
    else:
        found = {_alphabet(answer): by_letter, NUMBER: [] if letters else _by_number(answer)}
    return {
        way: tuple(places)
        for way, places in (found | {TEXT: _by_text(answer, options)}).items()
        if places and all(0 <= at < len(options) and options[at] for at in places)
        if len(set(places)) == len(places)
    }


def picked(answer: str, options: Sequence[str], letters: str) -> list[int]:
    """Their places, in the answer's order. One of the `letters` that stand before the options is
    a letter, unless it is also exactly an option's text."""
    found = readings(answer, options, letters)
    is_own = is_label(answer) and letters[:1] in found
    if is_own and answer.rstrip(".।") not in map(wording.bare, options):
        found.pop(TEXT, None)
    possible = set(found.values())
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


def _alphabet(text: str) -> str:
    """The first letter of the one that its first letter is in."""
    return next((a for c in text for a, letters in ALPHABETS.items() if c in letters), "")


@lru_cache(maxsize=256)
def _labels(answer: str) -> tuple[str, ...]:
    """The letters of a list of them. Those with only a space or a dash between them must be
    written alike, since "b) C" is a letter and a text."""
    found = []
    for part in _BETWEEN.split(answer):
        pieces = [piece for piece in regex.split(r"[\s-]+", part) if piece]
        labels = [label[1] for piece in pieces if (label := _LABEL.fullmatch(piece))]
        if len(labels) < len(pieces):
            return ()
        marks = {(_alphabet(piece), piece.count("("), len(piece) > 1) for piece in pieces}
        if len(marks) > 1:
            return ()
        found += labels
    return tuple(found)


def _with_own_text(answer: str, options: Sequence[str]) -> list[int]:
    """The option whose letter and then whose text it gives."""
    if not (found := _BEFORE_TEXT.fullmatch(answer)):
        return []
    place, rest = [PLACES[found[1]]], found[2]
    texts = rest, rest.removeprefix("(").removesuffix(")")
    return place if any(_same(text, options) == place for text in texts) else []


def _by_letter(answer: str, options: Sequence[str]) -> list[int]:
    labels, own = _labels(answer), _with_own_text(answer, options)
    if labels and own and not regex.match(r"\W?\w[).।] ?\w\b(?![).।])", answer):
        raise Unusable(tr("its answer may be two letters, or a letter and its option's text"))
    if own or labels:
        return own or [PLACES[label] for label in labels]
    each = [_with_own_text(part.strip(), options) for part in _BETWEEN.split(answer)]
    if all(each):
        return [place for (place,) in each]
    if not (found := _WITH_TEXT.fullmatch(answer)):
        return []
    place, rest = [PLACES[found[1]]], found[2]
    said = _by_text(rest, options) or _by_text(rest.removeprefix("(").removesuffix(")"), options)
    if said and said != place:
        raise Unusable(tr("its answer has the letter of one option and the text of another"))
    further = regex.search(r"(?:[,;&/]|\band|\bor|ও|এবং|বা) ?\(?[A-Ha-hক-চ](?:[).।]|$)", rest)
    further = further or regex.search(r"\s\(?[A-Ha-hক-চ]\)\s", rest)
    if not said and (further or is_label(rest)):
        raise Unusable(tr("its answer names several options, so write only their letters"))
    return place


def _by_number(answer: str) -> list[int]:
    pieces = [piece for part in _BETWEEN.split(answer) for piece in part.split()]
    found = [regex.fullmatch(r"\(?(\d{1,2})[).]?", piece) for piece in pieces]
    return [int(number[1]) - 1 for number in found if number] if all(found) else []


def _by_text(answer: str, options: Sequence[str]) -> list[int]:
    if whole := _same(answer, options):
        return whole
    if len(labels := _labels(answer.lower())) > 1:
        named = [_labels(_BOTH.sub("", wording.folded(one)).strip()) for one in options]
        if labels in named:
            return [named.index(labels)]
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
