"""What makes a name or a password acceptable, and when two names are the same."""

import unicodedata

import regex

from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr

LONGEST_NAME = 60
SHORTEST_PASSWORD = 8
SHORTEST_PASSPHRASE = 12
"""The school's, which guards a file that travels."""

_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]"
_JOINERS = "\u200c\u200d"
_OLD_KHANDA_TA = "ত্\u200d"


class BadName(Problem):
    """The name is what must be typed again."""


def tidy(name: str) -> str:
    """As it is shown. Joiners stay, since they change how Bangla is drawn."""
    visible = regex.sub(rf"(?![\s{_JOINERS}]){_INVISIBLE}", "", name)
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not regex.search(r"[\p{L}\p{N}]", folded(name)):
        raise BadName(tr("Type a name. It needs at least one letter or digit."))
    if len(name) > LONGEST_NAME:
        raise BadName(tr("A name can be {limit} characters long at most.", limit=LONGEST_NAME))
    return name


def folded(name: str) -> str:
    """The same for every spelling of a name. Accounts are found by it, so it must never change."""
    bare = regex.sub(_INVISIBLE, "", name.replace(_OLD_KHANDA_TA, "ৎ"))
    lowered = unicodedata.normalize("NFKD", bare).casefold()
    return unicodedata.normalize("NFKC", "".join(lowered.split()))


def chosen(password: str, again: str, least: int = SHORTEST_PASSWORD) -> str:
    """A new password or passphrase, which was typed twice."""
    password, again = (unicodedata.normalize("NFC", typed) for typed in (password, again))
    if len(password) < least:
        raise Problem(tr("That is too short. Use at least {least} characters.", least=least))
    if password != again:
        raise Problem(tr("The two did not match. Type the same thing in both boxes."))
    return password
