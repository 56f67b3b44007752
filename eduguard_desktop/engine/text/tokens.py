"""The tokens of prose and code alike: `==`, `x`, `if` and Bangla words all survive."""

import unicodedata
from functools import lru_cache
from threading import Lock

import regex
import Stemmer

WORD = regex.compile(r"[\p{L}\p{M}\p{N}_]+")
_TOKEN = regex.compile(
    r"""
    %[0-9.]*(?:ll|l|z)?[a-z]\b | \\[a-z0] | \#[a-z]+
    | [\p{L}\p{M}\p{N}_]+ (?:'\p{L}+)?
    | -> | \+\+ | (?<=[\w`\s])--(?!-) | && | \|\| | << | >>>? | \*\* | // | [-+*/%=!<>]= | \[\]
    | [+*/%=<>&\#]
    """,
    regex.VERBOSE,
)
_PLAIN = str.maketrans("‘’“”\u00a0০১২৩৪৫৬৭৮৯", "''\"\" 0123456789")
_INVISIBLE = regex.compile(
    r"[\p{Cc}\p{Cs}\u200b\ufeff\u202a-\u202e\u2066-\u2069--[\n\t]]", regex.V1
)

KEYWORDS = frozenset("if for while in is not and or do with as from this".split())
"""Everyday words that are also code. They count when followed by a word such as "loop"."""

FILLER = KEYWORDS | frozenset(
    """a about actually after again also am an any anything are aren't at be because been before
    being but by can can't cannot cant could did didn't didnt does doesn't doesnt doing don't dont
    even ever exactly explain get gets getting give gives go going got had happen happened happens
    has have he hello help her here hi him his how i i'm i've im into isn't isnt it it's its just
    know like madam many may me mean meaning means might much must my need no now of ok okay on one
    only other our out please pls plz really right said same say says she should sir so some
    something still such tell than thanks that that's the their them then there these they thing
    things think those thought to too try trying u understand up us use used using very vs want
    was way we were what what's whats
    when where which who why will won't wont would yes you your""".split()
)

_stemmer, _stemming = Stemmer.Stemmer("english"), Lock()


def clean(text: str) -> str:
    """Typed or pasted text in one normal form, without invisible control characters."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text.replace("\r\n", "\n")))


def plain(text: str) -> str:
    """`text` with straight quotes and ASCII digits."""
    return clean(text).translate(_PLAIN)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(word))


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(plain(text).lower())
