"""Keys by sound, which a word shares whether it is spelled in Bangla, romanised or in English.

A `key` keeps what romanised spellings agree on. A `skeleton` keeps only the consonants.
"""

from functools import lru_cache
from itertools import groupby, product

import regex

from eduguard_desktop.engine.text.bangla import script


def _table(pairs: str) -> dict[str, str]:
    return dict(script.normal(pair).split("=") for pair in pairs.split())


_CONSONANTS = _table(
    """ক=k খ=kh গ=g ঘ=gh ঙ=ng চ=ch ছ=ch জ=j ঝ=jh ঞ=n ট=t ঠ=th ড=d ঢ=dh ণ=n ত=t থ=th দ=d ধ=dh ন=n প=p
    ফ=f ব=b ভ=v ম=m য=j র=r ল=l শ=sh ষ=sh স=s হ=h ড়=r ঢ়=r য়=y ক্ষ=kh জ্ঞ=g ম্ব=mb র্ব=rb ব্ব=bb র্য=rj
    ঙ্গ=ng ঙ্ক=nk ঙ্খ=nkh"""
)
_OTHERS = _table(
    """া=a ি=i ী=i ু=u ূ=u ৃ=ri ে=e ৈ=oi ো=o ৌ=ou ্= ্যা=a ্য= ্ব= অ=o আ=a ই=i ঈ=i উ=u ঊ=u ঋ=ri এ=e ঐ=oi
    ও=o ঔ=ou অ্যা=a ং=ng ৎ=t ঁ= ঃ="""
)
_PIECE = regex.compile(
    r"(?P<consonant>\L<consonants>)(?P<bare>(?=[ক-হং]))?|\L<others>",
    consonants=_CONSONANTS,
    others=_OTHERS,
)
_DOUBLED = regex.compile(r"(?<=[^্])([নলদতস])্য")
_SPELLINGS = _table("ph=f bh=v sh=s chh=s cch=s ch=s c=s jh=j z=j q=k x=ks w=i y=i ee=i oo=u ck=k")
_SPELLING = regex.compile(r"\L<spelled>", spelled=_SPELLINGS)
_ENGLISH = regex.compile(
    r"(?P<s_j>(?<=[aeiou])s(?=[aeiou]|$))|(?P<g_j>g(?=[eiy]))|(?P<ch_k>ch)|(?P<d_t>(?<=[^td]e)d$)"
    r"|(?P<s_j>[st]i(?=on|al|en))|(?P<s_s>t(?=ure|ual)|tch|c(?=[eiy]))|(?P<k_k>ck?|q)"
    r"|(?P<_>gh|^w(?=r)|^k(?=n)|(?<=w)h|(?<=i)g(?=n)|(?<=ou)[bl](?=[td]))"
)
_SILENT_E = regex.compile(r"(?<=[^aeiou])e$")
_BLURRED = str.maketrans("vf", "bp", "aeiouh")


def romanised(word: str) -> str:
    """Much as a learner would type it. Latin letters stay."""

    def spelled(piece: regex.Match[str]) -> str:
        if piece["consonant"] is None:
            return _OTHERS[piece[0]]
        return _CONSONANTS[piece[0]] + ("" if piece["bare"] is None else "o")

    return _PIECE.sub(spelled, _DOUBLED.sub(r"\1্\1", word))


@lru_cache(maxsize=50_000)
def key(word: str) -> str:
    """The vowel "o" is left out, since Bangla does not write it and learners often do not."""
    spelled = _SPELLING.sub(lambda found: _SPELLINGS[found[0]], romanised(word.lower()))
    return _single(_single(spelled).replace("o", "")).replace("khkh", "kh")


@lru_cache(maxsize=50_000)
def skeleton(keyed: str) -> str:
    return "h" * keyed.startswith("h") + _single(keyed.translate(_BLURRED))


def english_keys(word: str) -> set[str]:
    """The keys of the ways that an English word may be said."""
    choices: list[set[str]] = []
    at = 0
    for found in _ENGLISH.finditer(word):
        choices += [{word[at : found.start()]}, set((found.lastgroup or "").split("_"))]
        at = found.end()
    choices = [*choices[:12], {_SILENT_E.sub("", word[at:])}]
    return {key("".join(parts)) for parts in product(*choices)}


def _single(letters: str) -> str:
    return "".join(letter for letter, _ in groupby(letters))
