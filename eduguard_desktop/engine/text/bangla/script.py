"""One spelling for each word in Bangla script, however it was typed."""

import unicodedata

import regex

LETTER = regex.compile(r"[\p{Bengali}--\p{N}]", regex.V1)
_LATIN = regex.compile(r"`[^`]*`(*SKIP)(*FAIL)|\p{Latin}")
_MISTYPED = {"ত্\u200d": "ৎ", "অা": "আ", "এ্যা": "অ্যা", "ব়": "র", "ৰ": "র", "ঁা": "াঁ"}
_MISTYPING = regex.compile(r"\L<typed>|[\u200c\u200d]", typed=_MISTYPED)
_ALIKE = str.maketrans("ীূঈঊণষশৎঙ", "িুইউনসসতং", "ঁঃ")


def normal(text: str) -> str:
    """Without joiners, and with each letter that keyboards build in two ways built in one."""
    return unicodedata.normalize("NFC", _MISTYPING.sub(lambda m: _MISTYPED.get(m[0], ""), text))


def loose(word: str) -> str:
    """The same for the letters that sound alike, and so are often mixed up."""
    return normal(word).translate(_ALIKE).replace("ড়", "র")


def has_bangla(text: str) -> bool:
    return not text.isascii() and bool(LETTER.search(text))


def is_bangla(text: str) -> bool:
    """Whether its prose is Bangla, though it may hold many English terms."""
    return has_bangla(text) and 3 * len(LETTER.findall(text)) > len(_LATIN.findall(text))
