"""The words that notes use for the symbols that learners type."""

import regex

from eduguard_desktop.engine.text.tokens import tokens

_STATEMENT = regex.compile(r"\bfor ?\([^)]*\)|(?<=`[^`\s]+ ?)(?<![=!<>+-])=(?!=)|= ?(?=[\d\"])")
"""Symbols that are only the punctuation of the code they are in."""
_SHARED = {
    "==": "equal comparison operator",
    "!=": "not equal comparison operator",
    "<=": "less than or equal",
    ">=": "greater than or equal",
    "=": "assignment",
    "+=": "add update assignment",
    "-=": "subtract update assignment",
    "%": "modulus remainder operator",
    "/": "division",
    "\\n": "newline",
    "\\t": "tab",
}
_NAMES = {
    "python": _SHARED | {"//": "floor division", "**": "exponentiation power", "#": "comment"},
    "c": _SHARED
    | {
        "++": "increment",
        "--": "decrement",
        "->": "arrow operator",
        "&": "address-of operator",
        "&&": "Boolean and",
        "||": "Boolean or",
        "//": "comment",
        "<<": "shift",
        ">>": "shift",
        "\\0": "NUL terminator",
    },
}


def names(text: str, language: str) -> list[str]:
    """Words for each symbol that `text` could be asking about."""
    known = _NAMES.get(language, _SHARED)
    found = dict.fromkeys(t for t in tokens(_STATEMENT.sub(" ", text)) if t in known)
    return [known[symbol] for symbol in found]
