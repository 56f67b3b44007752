"""Code with its names left out, so that renaming its variables changes nothing."""

import builtins
import keyword
from dataclasses import dataclass

import regex

from eduguard_desktop.engine.text.tokens import plain

_CODE = regex.compile(
    r"""(?P<text>"[^"\n]*"|(?<!\w)'[^'\n]*')|(?P<number>(?<![\w.])\d+(?:\.\d+)?)"""
    r"|(?P<word>\.?[A-Za-z_]\w*)|(?P<sign>//|\*\*|[=!<>+*/-]=|[-+*/%<>\[])"
)
_LANGUAGE = (set(keyword.kwlist) | set(dir(builtins)) | {"printf", "scanf"}) - {"print"}


@dataclass(frozen=True)
class Shape:
    literals: frozenset[str]
    workings: frozenset[str]
    """Its keywords, operators, methods and built-in functions."""

    @classmethod
    def of(cls, code: str) -> Shape:
        found = list(_CODE.finditer(plain(code)))
        texts = {f["text"][1:-1].lower().strip() for f in found if f["text"]} - {""}
        words = {w for f in found if (w := f["word"]) and (w in _LANGUAGE or w[0] == ".")}
        signs = {f["sign"] for f in found if f["sign"]}
        literals = texts | {f["number"] for f in found if f["number"]}
        return cls(frozenset(literals), frozenset(words | signs))

    @property
    def whole(self) -> frozenset[str]:
        return self.literals | self.workings


def unnamed(code: str) -> str:
    """Its tokens, with `_` for each name of its author's choosing."""
    found = regex.findall(r"\.?[A-Za-z_]\w*|\d+|\S", plain(code))
    is_name = regex.compile(r"[A-Za-z_]").match
    return f" {' '.join('_' if is_name(t) and t not in _LANGUAGE else t for t in found)} "
