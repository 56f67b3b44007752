"""Clues that narrow an answer down without teaching anything: its spelling, or its size."""

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction

import regex

from eduguard_desktop.engine.text import numbers
from eduguard_desktop.engine.text.sentences import sentences

_SPELLING = regex.compile(
    r"""(?ix)
    \b (?:start|begin|end)(?:s|n?ing)? \ (?:with|in) \ (?:(?:an?|the)\ )?
      (?: letters? \b | ["'`“‘-] \p{L}{1,6} \b | \p{L} \b (?!\ \w) )
    | \b (?:rhymes?|sounds\ like|anagram|short\ for|spelled|spelt|backwards|opposite\ of) \b
    | \b (?:\d+|two|three|four|five|six|seven|eight|nine|ten) [-\ ] letters? \b
    | \b (?:first|last|other|remaining) \ letters? \ (?:is|are) \b | \b\p{L} (?:\ ?[_*]){2,} (?!\w)
    """
)
_SIZE = regex.compile(
    r"(?i)\b(?:between|(?:more|less|greater|smaller|bigger|larger|fewer|higher|lower) than|"
    r"close to|about|around|nearly|almost|roughly|(?:just )?(?:under|over|above|below)|"
    r"(?:comes|right|just) (?:after|before)) `?-?\d"
    r"|\b(?:answer|result|it)(?: is|'s) (?:an? )?(?:even|odd|prime|negative|single.digit)\b"
    r"|\b(?:first|last|tens|units) digit\b"
)
_PICKS_OUT = regex.compile(
    r"""(?ix) \b (?: the \ (?:only\ |other\ |two\ |three\ )? ones? \b (?!\ (?:you|line|step))
      | the \ (?:rest|others|odd\ one|other\ (?:two|three))
      | (?:any|every)(?:thing|\ one) \ (?:with|that|ending|starting)
      | (?:all|none|both|each|one|two|three|half) \ of \ (?:them|these|those) | all \ (?:but|except)
      | the \ (?:first|second|third|fourth|last) \ (?:and|or|is|are)
      | those \ (?:with|that) | (?:only|exactly|just) \ (?:one|two|three) ) \b"""
)
_COMES_TO = regex.compile(
    r"""(?:`[^`]+`|[\w)\]'"]) (?:is|=|gives|equals|becomes|returns|makes|comes to|ends up as) """
    r"""`?(?:-?\d|['"\[(]|True|False|None)"""
    r"|(?i:\b(?:you|it) (?:will|won't|'ll)(?: not)? (?:see|get|print|crash)"
    r"|\bnothing (?:is|gets|will)"
    r"|\b(?:no|an?) (?:error|output)\b|\b(?:down|up) to \d|\b\d+ times\b|\bends? (?:at|with|as) \S)"
)
_NUMBER = r"\d{1,9}(?:\.\d{1,9})?"
_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    r"\+|plus|more than": operator.add,
    r"-|minus": operator.sub,
    r"less than": lambda a, b: b - a,
    r"\*|x|×|times|multiplied by": operator.mul,
    r"\*\*|\^|to the power of": lambda a, b: a ** int(min(b, 64)),
    r"/|÷|divided by": lambda a, b: a / b if b else a,
}


def spells(text: str) -> bool:
    return bool(_SPELLING.search(text))


def picks_out(text: str) -> bool:
    """Whether it passes a verdict on options or entries by describing them."""
    return any(map(_PICKS_OUT.search, statements(text)))


def does_working(text: str) -> bool:
    """Whether it says what the code, or some part of it, comes to."""
    return any(map(_COMES_TO.search, statements(text)))


def statements(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if not sentence.endswith("?")]


def bounds(text: str) -> bool:
    return bool(_SIZE.search(numbers.in_digits(text)))


def sums(text: str) -> Iterator[Fraction]:
    """What each sum that `text` sets out comes to, and what all its numbers do together."""
    listed = [Fraction(number) for number in regex.findall(_NUMBER, numbers.in_digits(text))]
    yield from (sum(listed, Fraction()), math.prod(listed, start=Fraction(1))) if listed[1:] else ()
    for sign, work in _OPERATIONS.items():
        pattern = rf"({_NUMBER}) ?(?:{sign}) ?({_NUMBER})"
        for first, second in regex.findall(pattern, numbers.in_digits(text)):
            yield abs(work(Fraction(first), Fraction(second)))
