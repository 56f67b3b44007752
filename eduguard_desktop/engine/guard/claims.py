"""Splits a sentence into the claims that it makes."""

import regex

from eduguard_desktop.engine.text.terms import terms

_JOINT = regex.compile(
    r"""
    (?: `[^`]*` | \([^()]*\) | "[^"]*" ) (*SKIP)(*FAIL)
    | ;\s+ | \s+ (?: while | whereas ) \s+ (?=`)
    | ,\s+ (?: while | whereas | but | and | so ) \s+ (?! (?:that|on|forth) \b )
    """,
    regex.VERBOSE,
)
_VERB = r"(?:is|are|can|cannot|will|has|have|must|does|do|\w+[^s\W]s)"
_STANDS_ALONE = regex.compile(
    r"(?i)(?!(?:it|its|they|this|that|these|then|also|not|the (?:other|latter|former|second))\b)"
    rf"(?:(?:the|an?) )?(?:`[^`]+`|\S+)(?: \w+)? {_VERB}\b"
)
_TRAILER = regex.compile(
    r"(?:`[^`]*`|\([^()]*\))(*SKIP)(*FAIL)"
    r"|[,;] (?:which|so|such as|like|for example|e\.g\.|meaning|not|and|but|as|\w+ing)\b"
)


def atomic(sentence: str) -> list[str]:
    """Its clauses, where each has a subject of its own; a dependent one stays with the last."""
    claims, start = [], 0
    for joint in _JOINT.finditer(sentence):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        listing = before.count(",") > 0 and "and" in joint[0]
        if not listing and _STANDS_ALONE.match(after) and min(_size(before), _size(after)) >= 3:
            claims.append(f"{before}.")
            start = joint.end()
    return [*claims, sentence[start:]]


def main_clause(sentence: str) -> str:
    """`sentence` without its last trailing remark, or nothing if it has none to lose."""
    cuts = [found.start() for found in _TRAILER.finditer(sentence)]
    kept = sentence[: cuts[-1]] if cuts else ""
    dangling = regex.match(r"(?i)(?:if|when|to|because|since|while|in)\b[^,]*$", kept)
    return f"{kept}." if _size(kept) >= 3 and not dangling else ""


def _size(text: str) -> int:
    return len(terms(text))
