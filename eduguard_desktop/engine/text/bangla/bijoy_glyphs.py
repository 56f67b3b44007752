"""Bijoy's encoding: Windows-1252 codes for Bangla glyphs, in the order in which they are drawn."""

import re
import unicodedata

_REPH = "\ue000"
_LETTERS = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ_`abcdefghijklmnopqrstu0123456789",
        "অইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ\u09dc\u09dd\u09dfৎংঃঁ০১২৩৪৫৬৭৮৯",
        strict=True,
    )
)
_SIGNS = """vা wি xী yু zু “ু –ু æু ~ূ ‚ূ ƒূ „ৃ …ৃ †ে ‡ে ˆৈ ‰ৈ Šৗ &্ |। \\॥ $৳ Ò“ Ó” Ô‘ Õ’ Ñ—"""
_HALVES = """”চ্ •ঙ্ ˜দ্ ™দ্ šন্ ›ন্ ¤ম্ ®ষ্ ¯স্ ‹্ক Œ্ক্র —্ত Í্ত ‘্তু ¿্ত্র ’্থ œ্ন è্ণ ú্প ^্ব Ÿ্ব ¡্ব ¦্ব
    ¢্ভ £্ভ্র ¥্ম §্ম ¨্য ª্র «্র Ö্র ¬্ল \xad্ল ø্ল"""
_CONJUNCTS = """°ক্ক ±ক্ট ²ক্ষ্ম ³ক্ত ´ক্ম µক্র ¶ক্ষ ÿক্ষ ·ক্স ¸গু ¹গ্গ ºগ্দ »গ্ধ ¼ঙ্ক ½ঙ্গ ¾জ্জ Àজ্ঝ Áজ্ঞ
    Âঞ্চ Ãঞ্ছ Äঞ্জ Åঞ্ঝ Æট্ট Çড্ড Èণ্ট Éণ্ঠ Êণ্ড Ðণ্ড Ëত্ত Ìত্থ Îত্র Ïদ্দ ×দ্ধ Øদ্ব Ùদ্ম Úন্ঠ Ûন্ড Üন্ধ
    Ýন্স Þপ্ট ßপ্ত àপ্প áপ্স âব্জ ãব্দ äব্ধ åভ্র çম্ফ éল্ক êল্গ ëল্ট ìল্ড íল্প îল্ফ ïশু ðশ্চ ñশ্ছ òষ্ণ
    óষ্ট ôষ্ঠ õষ্ফ öস্খ ÷স্ট ùস্ফ ûহু üহৃ ýহ্ন þহ্ম"""
_GLYPHS = str.maketrans(
    _LETTERS | {"©": _REPH} | {e[0]: e[1:] for e in f"{_SIGNS} {_HALVES} {_CONJUNCTS}".split()}
)
_BY_PLACE = re.compile(
    r"(?<![iª«ÖÎåµ£¿Œø¬\xad])æ|(?<![^\s†‡ˆ‰wv(])ø|(?<![^\s\d])Ð|(?<![^\s\d)\]])t|(?<![š¯])Í"
)
_ELSEWHERE = {"æ": "gœ", "ø": "mœ", "Ð": "Ñ", "t": ":", "Í": "Z¥"}
"""Versions of the font differ on these codes, and a visarga is typed for a colon."""
_CONSONANT = "[ক-হ\u09dc-\u09df]"
_SYLLABLE = re.compile(
    rf"(?P<before>[িেৈ]ঁ?)?(?P<base>{_CONSONANT}|[অএ](?=্))"
    rf"(?P<after>(?:্{_CONSONANT}|[াীুূৃৗঁ{_REPH}])*)"
)
_JOINED = re.compile(f"্{_CONSONANT}")


def converted(text: str) -> str:
    """Text that is all in a Bijoy font, as Unicode in NFC."""
    drawn = _BY_PLACE.sub(lambda found: _ELSEWHERE[found[0]], text).translate(_GLYPHS)
    spelt = _SYLLABLE.sub(_spelt, drawn.replace("্্", "্").replace("অা", "আ"))
    return unicodedata.normalize("NFC", spelt.replace(_REPH, "র্"))


def _spelt(syllable: re.Match[str]) -> str:
    """Unicode's order: reph, consonants, vowel sign, chandrabindu. A sign typed twice is one."""
    base, after = syllable["base"], syllable["after"]
    if not after:
        return base + (syllable["before"] or "")
    joined = "".join(_JOINED.findall(after))
    signs = dict.fromkeys((syllable["before"] or "") + _JOINED.sub("", after))
    if base == "র" and joined.startswith("্য"):
        base += "\u200d"  # Or it would be drawn as a reph.
    vowel = "".join(sign for sign in signs if sign not in ("ঁ", _REPH))
    return "র্" * (_REPH in signs) + base + joined + vowel + "ঁ" * ("ঁ" in signs)
