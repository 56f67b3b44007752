"""Set phrases, such as "bujhi nai", which are more than their words."""

from functools import cache

import regex

from eduguard_desktop.engine.text.bangla import script, sound, words

_ADDRESS = regex.compile(r"(?i)(?<!\w)(?:স্যার|ভাই|ভাইয়া|আপু|sir|vai|bhai|vaia|apu|তো|to)(?!\w)")
_TAG = regex.compile(r"(?i)(?<=[\p{L}\p{M}\d]) (?=(?:তাই|tai) ?(?:না|na)\?)")
_CLAUSE = regex.compile(r"(?<=^|[,।.?!] ?)[\p{L}\p{M} ]{2,40}(?=[,।.?!]+(?: |$)|$)")


def whole(text: str) -> str:
    """The English for `text`, if it is one and nothing more."""
    return _every().get(_key(_ADDRESS.sub("", text)), "") if len(text) < 60 else ""


def tagged(text: str) -> str:
    """With ", right" for a clause that only asks for agreement."""
    return _CLAUSE.sub(lambda c: "right" if whole(c[0]) == "right?" else c[0], _TAG.sub(", ", text))


def _key(text: str) -> str:
    letters = regex.sub(r"[^\p{L}\p{M}\p{N}]", "", script.normal(text))
    return sound.key(letters).replace("h", "")


@cache
def _every() -> dict[str, str]:
    return {_key(entry.form): entry.english for entry in words.sayings()}
