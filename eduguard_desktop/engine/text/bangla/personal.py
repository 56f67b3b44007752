"""Takes personal data out of a Bangla message, since it could not be told in the rough English."""

from itertools import dropwhile

import regex

from eduguard_desktop.engine.text.bangla.vocabulary import Vocabulary
from eduguard_desktop.engine.text.bangla.words import Role

_MY = r"(?:আমার|আমাদের|amar|amr|amader)"
_KIN = r"(?:বন্ধু|বান্ধবী|ভাই|বোন|বাবা|মা|মায়ে|bondhu|bandhobi|vai|bhai|bon|baba|ma|friend)"
_IS = r"(?: হলো| হল| holo|[:ঃ])?"
_WORD = r"(?:md\.|মো\.|[\p{L}\p{M}]{1,25}+)"
_NAME = rf"(?P<name>(?: {_WORD}){{1,4}})"
_END = r"(?=[,।.?!\n]|$)"


def _any(*rules: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?i)(?<![\p{{L}}\p{{M}}])(?:{'|'.join(rules)})")


_DATA = _any(
    rf"{_MY} (?:পাসওয়ার্ড|password){_IS} (?=\S*[\dA-Za-z])(?!ki\b|kivabe)[^\s,।]+",
    rf"(?:{_MY} |(?<=, ))(?:রোল|আইডি|ফোন|মোবাইল|রেজিস্ট্রেশন|জন্ম নিবন্ধন|rol+|id|pho?ne?|fone?|mobile)"
    rf"(?: (?:নম্বর|নাম্বার|নং|number|nombor|no))?{_IS} \+?\d[\d-]*",
    r"(?:জন্ম নিবন্ধন|এনআইডি|nid)\D{1,15}\d{10,17}",
    rf"(?:বাসা|বাড়ি|house|road):? \d{{1,5}}(?: {_WORD}){{0,2}}{_END}",
)
_NAMED = _any(rf"{_MY} (?:{_KIN}(?:র|ের|e?r)? )?(?:নাম|na+m|name|ঠিকানা|thikana){_IS}{_NAME}")
"""What follows is a name, even if it is a word too, unless the clause goes on to ask or to act."""
_AFTER = _any(
    rf"{_MY} (?:{_KIN}|বাসা|বাড়ি|স্কুল|কলেজ|bash?a|bari|school|college){_NAME}",
    rf"(?:আমি|ami|গ্রাম|gram){_NAME}",
)
_SCHOOL = regex.compile(r"(?i:বিদ্যালয়|স্কুল|কলেজ|মাদ্রাসা|(?:school|college)\b)")
_TITLE = r"স্যার|ম্যাম|ম্যাডাম|ভাই|আপু|বলছি|(?:sir|mam|madam|vai|bhai|apu|bol(?:te)?(?:ch|s)i)\b"
_BEFORE = _any(rf"(?:{_WORD} ){{1,4}}(?={_TITLE}|{_SCHOOL.pattern})")
"""Beside these and `_AFTER`, only the words that no list knows are taken for a name."""
_SENTENCE = (Role.ASKING, Role.VERBS, Role.LIGHT)


def anonymous(text: str, vocabulary: Vocabulary) -> str:
    def without_names(words: list[str]) -> list[str]:
        return list(dropwhile(lambda word: not vocabulary.knows(word), words))

    def named(found: regex.Match[str]) -> str:
        rest = without_names(found["name"].split())
        roles = (vocabulary.word(word).role for word in rest if vocabulary.knows(word))
        goes_on = any(role in _SENTENCE for role in roles) or not _ends(found)
        return _keeping(found, rest) if goes_on else ""

    def before(found: regex.Match[str]) -> str:
        words = found[0].split()
        is_school = _SCHOOL.match(found.string, pos=found.end())
        kept = filter(vocabulary.knows, words) if is_school else without_names(words[::-1])[::-1]
        return "".join(f"{word} " for word in kept)

    text = _NAMED.sub(named, _DATA.sub("", text))
    text = _AFTER.sub(lambda found: _keeping(found, without_names(found["name"].split())), text)
    return _BEFORE.sub(before, text)


def _keeping(found: regex.Match[str], words: list[str]) -> str:
    return " ".join([found.string[found.start() : found.start("name")], *words])


def _ends(found: regex.Match[str]) -> bool:
    return bool(regex.match(_END, found.string, pos=found.end()))
