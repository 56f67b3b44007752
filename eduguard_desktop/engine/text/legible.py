"""Tells text that a person can read from what a PDF or a wrong encoding has made of it."""

import unicodedata

import regex

from eduguard_desktop.engine.text.bangla import bijoy, lexicon, script

BROKEN_SHARE = 0.08
"""Of its words. A typist's slips stay under it."""
KNOWN_SHARE = 0.4
"""Of its Bangla words, in the word lists. Text with a broken word and fewer is garbled too."""

_LOST = r"\p{Co}\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f"
_LETTER = r"[ঁ-ৎ]"
_BROKEN = regex.compile(
    rf"""
    \(cid:\d+\) | à[¦§] | Ã[\x80-\x9f¡-¿‚ƒ„†‡ˆ‰Š‹Œ˜™š›œŸ] | â[€†ˆ‰] | ï¿½ | ‡[¶ß] | α[ªº]
    | \ufffd | [{_LOST}]{{2}} | [{_LOST}]{_LETTER} | {_LETTER}[{_LOST}]
    | \p{{L}}[\p{{Co}}\x00\x03-\x08\x0e-\x1f]\p{{L}}
    | (?<![ক-হ়◌]|[ক-হ়][ঁ\u200c\u200d]|অ) [া-ৌৗ] (?![-,)'"’”`])  # A sign on no consonant.
    | (?<![ক-হ়অএ◌\u200c\u200d]) ্ (?![-,)'"’”`])
    | {_LETTER} [\p{{Latin}}\p{{Greek}}\p{{Cyrillic}}0-9@\#$^\\~]{{1,2}} {_LETTER}
    | {_LETTER} [\u0100-\u036f] | [\u0100-\u02ff] {_LETTER}
    """,
    regex.VERBOSE,
)
_BANGLA_WORD = regex.compile(r"[ঁ-ৎ\u200c\u200d]{2,}")
_UNWRITTEN = regex.compile(r"(?<!\S)\?{2,}[,.]?(?!\S)")
"""What is left of a Bangla word in a file that was saved as ANSI."""


def is_garbled(text: str) -> bool:
    """For a paragraph or a page. Bijoy that has not been converted counts."""
    words = unicodedata.normalize("NFC", text).split()
    if len(_UNWRITTEN.findall(text)) > max(3, len(words) / 2):
        return True
    suspects = [word for word in words if not (word.isascii() and word.isalpha())]
    broken = sum(bool(_BROKEN.search(word)) for word in suspects)
    bangla = _BANGLA_WORD.findall(" ".join(suspects))
    among = max(len(bangla), len(words) / 3) if bangla else len(words)
    if broken > max(1, BROKEN_SHARE * among) or 0 < len(words) <= 2 * broken:
        return True
    lacks_conjuncts = len(bangla) >= 40 and "্" not in text
    if (lacks_conjuncts or (broken and len(bangla) >= 5)) and _known(bangla) < KNOWN_SHARE:
        return True
    return bijoy.repaired(text) != text


def _known(words: list[str]) -> float:
    listed = lexicon.shipped()
    sample = [script.normal(word)[: lexicon.LONGEST] for word in words[:300]]
    return sum(bool(listed.spelled(word)) for word in sample) / len(sample)
