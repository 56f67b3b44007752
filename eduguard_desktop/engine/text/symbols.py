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
_SPOKEN = {
    "%": "percent, percentage sign, modulo, modulus",
    "//": "double slash, two slashes, floor division",
    "/": "slash",
    "**": "double star, two stars, double asterisk, two asterisks",
    "*": "star, asterisk",
    "+": "plus",
    "-": "minus, hyphen",
    "=": "equals sign",
    "==": "double equals, two equals signs",
    "!=": "exclamation",
    "#": "hash, pound sign",
    ":": "colon",
    ";": "semicolon",
    ",": "comma",
    ".": "dot, full stop",
    "&": "ampersand",
    "^": "caret",
    "_": "underscore",
    "\\n": "backslash n",
    "[]": "square brackets",
    "{}": "curly brackets, braces",
    "()": "parentheses, round brackets",
}


def names(text: str, language: str) -> list[str]:
    """Words for each symbol that `text` could be asking about."""
    known = _NAMES.get(language, _SHARED)
    found = dict.fromkeys(t for t in tokens(_STATEMENT.sub(" ", text)) if t in known)
    return [known[symbol] for symbol in found]


def spoken(symbol: str) -> list[str]:
    """The names that people read `symbol` aloud by."""
    return _SPOKEN[symbol].split(", ") if symbol in _SPOKEN else []
