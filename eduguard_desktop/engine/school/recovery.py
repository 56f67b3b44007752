"""The recovery code: the school's secret key, written so that it can be printed and typed."""

import base64
import binascii
from itertools import batched

import regex

from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.errors import Problem
from eduguard_desktop.store import keys
from eduguard_desktop.translation import tr

_CHECK = 3


def code(seed: bytes) -> str:
    letters = base64.b32encode(seed + _check(seed)).decode()
    return "-".join("".join(group) for group in batched(letters, 4))


def seed(typed: str) -> bytes:
    """Case and spacing do not matter, and 0, 1 and 8 are read as the letters that they resemble."""
    letters = regex.sub(r"[^0-9A-Za-z]", "", plain(typed[:500])).replace("8", "B")
    try:
        data = base64.b32decode(letters, casefold=True, map01="I")
    except binascii.Error:
        data = b""
    if len(data) != keys.SIZE + _CHECK or data[keys.SIZE :] != _check(data[: keys.SIZE]):
        raise Problem(tr("That code has a slip in it. Compare each group with the printed sheet."))
    return data[: keys.SIZE]


def _check(seed: bytes) -> bytes:
    return keys.derived(seed, "check")[:_CHECK]
