"""Whether a text holds an answer, in any of the ways that the same answer can be written."""

import unicodedata
from collections.abc import Iterable, Iterator
from fractions import Fraction

import regex

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import numbers, symbols
from eduguard_desktop.engine.text.bangla import script, sound
from eduguard_desktop.engine.text.bangla.bridge import general
from eduguard_desktop.engine.text.bangla.lexicon import Loans
from eduguard_desktop.engine.text.tokens import FILLER, WORD, plain, stem

COMMON = FILLER | frozenset(
    """all both none neither either each every true false nothing never always once first last
    less more most new end start line step time value order part name word look read run""".split()
)
"""Words that a hint may use in their ordinary sense, even where they are the answer."""

_PIECE = regex.compile(r"\d+\.\d+|[\p{L}\p{M}\p{N}_]+|[-+*/%=<>!&|^]+|[^\s'\"`]")
_JOINT = regex.compile(r"[,;]|\s(?:and|or|ও|এবং|অথবা)\s")
_SET_APART = regex.compile(r"""`([^`]+)`|"([^"]+)"|(?<!\w)'([^']+)'(?!\w)|\b(\p{Lu}{2,})\b""")
_NAMING = r"(?:answer|word|option|choice|letter|keyword|operator|pick|choose|select|type|write)"
_BANGLA_ENDING = regex.compile(r"(?<=\p{Bengali}{2})(?:গুলো|টি|টা)?(?:ের|কে|তে|ে|র)?$")
_SPELLED = regex.compile(r"\b\p{L}(?:[-., ]+\p{L}\b){2,}")


def contains(text: str, answer: str, *, lenient: bool = False) -> bool:
    """Code is neither split nor excused, unless `lenient`, which is for wrong options."""
    text = plain(text)
    if script.has_bangla(text) or script.has_bangla(answer):
        english = general().word_for_word
        translated = english(answer) if script.has_bangla(answer) else answer
        if _sounds_out(text, answer) or _holds(english(text), translated, lenient):
            return True
    return _holds(text, answer, lenient)


def _sounds_out(text: str, answer: str) -> bool:
    """Whether it has each word of a short answer, spelled in the other script."""
    wanted = {word for word in pieces(wording.bare(answer)) if WORD.fullmatch(word)}
    said = [word for word in pieces(text) if WORD.fullmatch(word)]

    def is_spelled(word: str) -> bool:
        if word.isascii():
            return any(map(Loans([word]).find, filter(script.has_bangla, said)))
        return len(key := sound.key(word)) > 1 and key in map(sound.key, said)

    return 0 < len(wanted) <= 3 and not wanted <= COMMON and all(map(is_spelled, wanted))


def _holds(text: str, answer: str, lenient: bool) -> bool:
    if (value := number(answer)) is not None:
        return abs(value) in numbers.within(text)
    if wording.is_code(answer):
        return any(_holds_code(text, form, lenient) for form in _forms(wording.bare(answer)))
    return any(_holds_words(text, part) for part in parts(answer))


def parts(answer: str) -> list[str]:
    """The whole answer, and what it lists. A space alone never splits it."""
    whole = wording.folded(answer).rstrip(".।")
    listed = (part.strip() for part in (whole, *_JOINT.split(whole)))
    return [regex.sub(r"^(?:an?|the) ", "", part) for part in dict.fromkeys(listed) if part]


def number(answer: str) -> Fraction | None:
    """The number that `answer` is, in digits or in words."""
    return numbers.parse(numbers.in_digits(wording.folded(answer)))


def pieces(text: str) -> list[str]:
    return _PIECE.findall(unicodedata.normalize("NFKC", plain(text)).casefold())


def set_apart(text: str) -> list[str]:
    """What `text` has in quotes, in backticks or in capitals."""
    return ["".join(groups) for groups in _SET_APART.findall(plain(text))]


def is_made_of(answer: str, scraps: Iterable[str]) -> bool:
    rest, joined = {"".join(pieces(wording.bare(answer)))}, {"".join(pieces(s)) for s in scraps}
    while rest and "" not in rest:
        rest = {left[len(s) :] for left in rest for s in joined if s and left.startswith(s)}
    return bool(rest)


def _forms(code: str) -> Iterator[str]:
    """`marks.append()` is also given away by `append`, and `%` by "percent sign"."""
    yield code
    if called := regex.fullmatch(r"\w*\.?\b(\p{L}\w+)(?:\(\w?\))?;?", code.strip()):
        yield called[1]
    if error := regex.fullmatch(r"(\w+)(Error)", code):
        yield f"{error[1]} {error[2]}"
    yield from symbols.spoken(code.strip())


def _holds_code(text: str, code: str, lenient: bool) -> bool:
    wanted = pieces(code)
    if not wanted:  # Only quotes.
        return bool(regex.search(r"(?i)''|\"\"|empty string", text))
    punctuation = len(wanted) == 1 and wanted[0] in ("a", "i", *".,:;()?!-")
    if punctuation or (lenient and COMMON.issuperset(wanted)):
        return _is_named(text, wanted)
    return _runs_through(text, wanted)


def _holds_words(text: str, part: str) -> bool:
    wanted = [piece for piece in pieces(part) if piece != "-"]
    if (value := number(part)) is not None:
        return abs(value) in numbers.within(text)
    if len(wanted) == 1 and (wanted[0] in COMMON or len(wanted[0]) == 1):
        return _is_named(text, wanted)
    return _runs_through(regex.sub(r"(?<=\p{L})-(?=\p{L}{2})", " ", text), wanted)


def _runs_through(text: str, wanted: list[str]) -> bool:
    joined = _SPELLED.sub(lambda letters: regex.sub(r"\P{L}", "", letters[0]), text)
    sought = f" {' '.join(map(_root, wanted))} "
    return bool(wanted) and any(
        sought in f" {' '.join(map(_root, pieces(reading)))} " for reading in (text, joined)
    )


def _root(word: str) -> str:
    return _BANGLA_ENDING.sub("", stem(word))


def _is_named(text: str, wanted: list[str]) -> bool:
    """Whether an everyday word is spoken of, and not merely used."""
    if any(pieces(scrap) == wanted for scrap in set_apart(text)):
        return True
    word = r"\s*".join(map(regex.escape, wanted))
    return wanted[0].isalnum() and bool(
        regex.search(
            rf"(?i)\b(?:{_NAMING}|it|result|output|get|prints?|gives?|returns?|to)"
            rf"(?: is| will be| must be|'s)?:? {word}\s*(?:[.!,;]|$)"
            rf"|\banswer(?: is|:) {word}\b"
            rf"|\b{word} (?:is (?:the answer|right|correct)|keyword|operator|loop|statement)\b",
            text,
        )
    )
