"""Search terms. They are English whatever the text is in, so that languages can be compared."""

import regex

from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.bangla.bridge import general
from eduguard_desktop.engine.text.tokens import FILLER, KEYWORDS, stem, tokens

_AS_CODE = regex.compile(r"(?<=[`'\"])\w+(?=[`'\"])|\w+(?=\()")
_NAMING = frozenset("loop statement keyword operator block".split())


def single_words(text: str) -> frozenset[str]:
    """Its terms, without the pairs."""
    return frozenset(term for term in terms(text) if " " not in term)


def terms(text: str) -> list[str]:
    """Stemmed tokens less filler, and pairs that name one thing: "exercise 3", "for loop"."""
    text = general().written(text) if script.has_bangla(text) else text
    found = tokens(text)
    singles = [stem(token) for token in found if token not in FILLER]
    pairs = [
        f"{stem(first)} {stem(second)}"
        for first, second in zip(found, found[1:], strict=False)
        if (second.isdigit() and first.isalpha() and first not in FILLER)
        or (first in KEYWORDS and second.removesuffix("s") in _NAMING)
    ]
    quoted = [word for word in _AS_CODE.findall(text) if word in FILLER and len(word) > 1]
    bare = [token for token in found if token in KEYWORDS] if not singles else []
    return singles + pairs + (quoted or bare)
