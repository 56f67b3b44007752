"""Joins the words of one number."""

from collections.abc import Iterable
from dataclasses import replace

import regex

from eduguard_desktop.engine.text.bangla import sound
from eduguard_desktop.engine.text.bangla.lexicon import Word
from eduguard_desktop.engine.text.bangla.words import Role

_POINT = {sound.key(word) for word in ("দশমিক", "পয়েন্ট", "point")}
_AND_A_HALF = sound.key("সাড়ে")


def joined(words: Iterable[Word]) -> list[Word]:
    found: list[Word] = []
    for word in words:
        taken, number = _with(found[-2:], word.english) if word.role is Role.NUMBER else (0, "")
        found[len(found) - taken :] = [replace(word, english=number) if taken else word]
    return found


def _with(before: list[Word], number: str) -> tuple[int, str]:
    """How many of the words `before` belong with `number`, and what they all come to."""
    if not before or not number.isdigit():
        return 0, ""
    last = before[-1]
    if sound.key(last.typed) == _AND_A_HALF:
        return 1, f"{number}.5"
    if sound.key(last.typed) in _POINT and before[0].english.isdigit():
        return 2, f"{before[0].english}.{number}"
    if last.role is not Role.NUMBER or len(last.english) > 20:
        return 0, ""
    if regex.fullmatch("100+", number):  # Two hundred; a thousand two hundred.
        part = float(last.english) % int(number)
        return bool(part), str(round(float(last.english) - part + part * int(number)))
    if "." in last.english:
        return 1, last.english + number
    is_rest = int(last.english) and int(last.english) % 10 ** max(2, len(number)) == 0
    return bool(is_rest), str(int(last.english) + int(number))
