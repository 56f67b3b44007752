"""Tells text that a person can read from what a PDF or a wrong encoding has made of it."""

import regex

from eduguard_desktop.engine.text.bangla import bijoy

_LOST = regex.compile(r"\(cid:\d+\)|[\ufffd\p{Co}]|(?<![\p{Bengali}\u200c\u200d])[া-্]")


def is_garbled(text: str) -> bool:
    return len(_LOST.findall(text)) > max(1, len(text.split()) / 25) or bijoy.repaired(text) != text
