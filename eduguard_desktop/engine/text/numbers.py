"""Numbers as people write them: in either script's digits, with commas, or in words."""

from fractions import Fraction

import regex
from text_to_num import alpha2digit

from eduguard_desktop.engine.text.tokens import plain

_DIGITS = r"(?:\d{1,3}(?:,\d{2,3})*,\d{3}(?!\d)|\d{1,60})(?:\.\d{1,60})?|\.\d{1,60}"
_WHOLE = regex.compile(
    rf"[-+]?(?:(?:{_DIGITS})(?:e[-+]?\d{{1,3}}|\.)?|\d{{1,30}}/0*[1-9]\d{{0,30}})"
)
_WITHIN = regex.compile(rf"(?<![\p{{L}}\d_.])(?:{_DIGITS})(?!\d|st\b|nd\b|rd\b|th\b)")
_OTHER_WORDS = {"one": "1", "once": "1", "twice": "2", "thrice": "3", "dozen": "12", "half": "1/2"}
_OTHER_WORDS |= {
    word: str(number)
    for start, series in (
        (3, "third fourth fifth sixth seventh eighth ninth tenth"),
        (0, "শূন্য এক দুই তিন চার পাঁচ ছয় সাত আট নয় দশ"),
    )
    for number, word in enumerate(plain(series).split(), start)
}


def parse(text: str) -> Fraction | None:
    """The number that `text` is, exactly, if it is only that."""
    typed = regex.sub(r"(?<!\d)\s+|\s+(?!\d)", "", plain(text).lower().replace("−", "-"))
    return Fraction(typed.replace(",", "")) if _WHOLE.fullmatch(typed) else None


def in_digits(text: str) -> str:
    return str(alpha2digit(plain(text), "en", 0))


def within(text: str) -> set[Fraction]:
    """The size of every number in `text`, but for "first" and "second". Signs are dropped."""
    text = plain(text).lower()
    words = regex.findall(r"[\p{L}\p{M}]+", text)
    # Each word is read alone as well, since "no one" and "a two-line program" hide theirs.
    readings = [text, text.replace(",", " ")]
    readings += [in_digits(text), in_digits(" ; ".join(words))]
    found = {Fraction(n.replace(",", "")) for n in _WITHIN.findall(" ; ".join(readings))}
    return found | {Fraction(_OTHER_WORDS[word]) for word in words if word in _OTHER_WORDS}
