"""The words that notes use for the symbols that learners type."""

from eduguard_desktop.engine.text.tokens import tokens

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
    """Words for each symbol in `text`. A `=` inside code is only punctuation."""
    known = _NAMES.get(language, _SHARED)
    found = dict.fromkeys(token for token in tokens(text) if token in known)
    if any("=" in piece and len(piece) > 3 for piece in text.split("`")[1::2]):
        found.pop("=", None)
    return [known[symbol] for symbol in found]
