"""Telling whether a Bangla text can be the twin of an English one, by what translation keeps."""

from collections.abc import Sequence, Sized

import regex

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.translation import tr

_NUMBER = regex.compile(r"`[^`\n]+`(*SKIP)(*FAIL)|(?<![A-Za-z_\d])\d+(?:\.\d+)?")
_STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_COMMENT = regex.compile(
    rf"(?:{_STRING})(*SKIP)(*FAIL)|#(?![ \t]*(?:include|define|if|else|endif)\b).*"
    r"|(?<=(?:^|[;{}])[ \t]*)//.*|/\*(?s:.*?)\*/",
    regex.M,
)


def spans(text: str) -> frozenset[str]:
    return frozenset(CODE_SPAN.findall(text))


def numbers(text: str) -> frozenset[str]:
    """Those outside code, in ASCII digits."""
    return frozenset(map(plain, _NUMBER.findall(text)))


def marks(text: str) -> frozenset[str]:
    return spans(text) | numbers(text)


def uncommented(listing: str) -> str:
    """What two listings share if only their comments were translated."""
    lines = _COMMENT.sub("", listing).split("\n")
    return "\n".join(line.rstrip() for line in lines if line.strip())


def parts(english: Sequence[str], bangla: Sequence[str]) -> dict[str, str]:
    """Each part's twin, both being in their bank's order. Raises `Unusable`."""
    require_as_many(english, bangla)
    if sorted(english) == sorted(bangla):
        return {text: text for text in english}
    pairs = set(zip(english, bangla, strict=True))
    require_same_key(len(pairs) == len(set(english)) == len(set(bangla)))
    if any(_is_another(own, twin, english) for own, twin in pairs):
        raise Unusable(tr("their options or entries differ, or are in different orders"))
    return dict(zip(english, bangla, strict=True))


def require_as_many(english: Sized, bangla: Sized) -> None:
    if len(english) != len(bangla):
        raise Unusable(tr("the two have different numbers of options, entries or gaps"))


def require_same_code(english: str, bangla: str) -> None:
    """In the listings of two texts."""
    if uncommented(wording.listing(english)) != uncommented(wording.listing(bangla)):
        raise Unusable(tr("the two have different code"))


def require_same_key(same: bool) -> None:
    if not same:
        raise Unusable(tr("the two have different right answers"))


def _is_another(own: str, twin: str, among: Sequence[str]) -> bool:
    if wording.is_marked_code(own) and wording.is_marked_code(twin):
        return uncommented(wording.bare(own)) != uncommented(wording.bare(twin))
    readings = (_unmarked, marks)
    return any(read(twin) and read(own) != read(twin) in map(read, among) for read in readings)


def _unmarked(text: str) -> str:
    return plain(wording.bare(text))
