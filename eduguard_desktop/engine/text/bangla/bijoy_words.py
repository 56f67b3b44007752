"""Weighs whether a word in Latin letters is Bijoy, by the word lists and their pairs of letters."""

import keyword
import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from eduguard_desktop.engine.text.bangla import lexicon, script, words
from eduguard_desktop.engine.text.bangla.bijoy_glyphs import converted
from eduguard_desktop.engine.text.tokens import FILLER

NEVER = -99.0
LIKELY = 3.0
"""Odds beyond which a word needs no neighbour to speak for it, or against it."""

WORD = re.compile(
    r"[A-Za-z_`†‡ˆ‰¤®¯°-¾À-ÌÎÏ×-ɏ›•˜™”](?<!”(?![PQT]))"
    r"(?:[A-Za-z_`†‡ˆ‰¡-ÏÖ-ɏ›•˜™‹‚„]|(?<=[^\s~])~|(?<=[¯š¤®])[‘’—]|”(?=[PQT])"
    r"|(?<=[K-Z_`a-q])&(?![a-z]{2,6};)|(?<=[¤¯škaY_Z`Mjm])\^|(?<=[iª«ÖÎåµ])“|(?<=[op¬ø\xad])–"
    r"|(?<=[K-Z`a-n©‹úÍ—])…(?=[^\s.])|(?<=[A-Za-z])Ð(?=[a-z]))*+"
)
"""Quotes, dashes and the like are glyphs only where such a glyph can stand."""

_HANGING = re.compile(r"[w†‡ˆ‰](?![K-Z_`a-qu\x80-\uffff])|^[rsopqtuOY]|__|(.)\1\1")
_CONSONANT = "[ক-হ]়?"
_SPELLING = re.compile(
    rf"(?:(?:[অএ]্যা|[অ-ঔ]|{_CONSONANT}(?:\u200d?্{_CONSONANT})*+[া-ৌ]?+)ঁ?+[ংঃৎ]?+)++্?"
)
_HUMP = re.compile(r"[A-Z]?[a-zà-ÿš]+|[A-Z]+(?![a-z])|.")


class _Pairs:
    """How likely each letter is after the one before it."""

    def __init__(self, known: Iterable[str]) -> None:
        spaced = f" {' '.join(known)} "
        self._pairs, self._letters = Counter(pairwise(spaced)), Counter(spaced)

    def log(self, word: str) -> float:
        return sum(
            math.log((self._pairs[pair] + 0.1) / (self._letters[pair[0]] + 50))
            for pair in pairwise(f" {word} ")
        )


@cache
def _english() -> frozenset[str]:
    meant = " ".join(entry.english for entry in lexicon.shipped().entries)
    return frozenset(re.findall("[a-z]+", meant.lower())) | FILLER | set(keyword.kwlist)


@cache
def _pairs() -> tuple[_Pairs, _Pairs]:
    forms = [entry.form for entry in lexicon.shipped().entries]
    stems = [form for form in forms if script.has_bangla(form)]
    endings = [f"র{form}" for of in ("noun", "verb") for form, _ in words.endings(of)]
    return _Pairs([*stems, *filter(script.has_bangla, endings)]), _Pairs(sorted(_english()))


def is_english(word: str) -> bool:
    return word.lower() in _english()


@lru_cache(maxsize=50_000)
def is_spelt(word: str) -> bool:
    """Whether Bangla could be spelt so. This needs no word list."""
    fits = len(word) <= lexicon.LONGEST and not _HANGING.search(word)
    return fits and bool(_SPELLING.fullmatch(converted(word)))


@lru_cache(maxsize=50_000)
def is_listed(word: str) -> bool:
    return is_spelt(word) and bool(lexicon.shipped().spelled(script.normal(converted(word))))


@lru_cache(maxsize=50_000)
def odds(word: str) -> float:
    """The logarithm of how much likelier it is as Bijoy than as English or a name in code."""
    if not is_spelt(word):
        return NEVER
    if word.isascii() and len(word) == 1:
        return 0 if word in "GIH" else NEVER  # এ, ও and ঐ
    if word.isascii() and word.isalpha() and word.isupper():
        return 1 if is_listed(word) else NEVER
    if is_english(word) and word[1:].islower() and len(word) > 1:
        return {"me": 0, "Ask": -1}.get(word, NEVER)  # সব and অংশ
    bangla = _pairs()[0].log(script.normal(converted(word)))
    if is_listed(word):
        bangla = max(bangla + 3, -7)
    humps = _HUMP.findall(word)
    return bangla - sum(map(_as_english, humps)) + 2 * (len(humps) - 1)


def _as_english(hump: str) -> float:
    if is_english(hump) and len(hump) > 2:
        return -6
    if hump.isupper() or len(hump) == 1:
        return -3.0 * len(hump) - (1 if hump.isascii() and hump != "`" else 6)
    return _pairs()[1].log(hump.lower())
