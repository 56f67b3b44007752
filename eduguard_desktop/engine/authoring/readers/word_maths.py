"""Writes Word's equations on one line. A bar becomes a prime, as in `(AB)'`: plain text cannot
nest bars, or tell one over two letters from one over each."""

from xml.etree.ElementTree import Element

import regex

from eduguard_desktop.engine.authoring.readers.word_styles import W

MATHS = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"

_BARS = {"\u0304": 1, "\u0305": 1, "¯": 1, "‾": 1, "\u033f": 2}
_BETWEEN = {"f": "/", "sSup": "^", "sSub": "_", "rad": "√"}
_ENCLOSED = regex.compile(r"\((?:[^()]++|(?R))*+\)")
_SWITCH = regex.compile(r"(?i)((?:\\[a-z]++\d*+\s*+)++)(\((?:[^()]++|(?2))*+\))")
_ARGUMENTS = regex.compile(r"(\((?:[^()]++|(?1))*+\))(*SKIP)(*FAIL)|[,;]")
_FIELD = 500
"""Characters of a field's code that are read."""


def equation(node: Element) -> str:
    name = node.tag.rpartition("}")[2]
    if name == "t" or node.tag in (W + "del", W + "moveFrom"):
        return node.text or "" if name == "t" else ""
    parts = [equation(child) for child in node if not str(child.tag).endswith("Pr")]
    whole = "".join(parts)
    match name, parts:
        case "bar", _:
            return whole if _setting(node, "pos", "top") == "bot" else _barred(whole)
        case "acc", _:
            accent = _setting(node, "chr", "\u0302")
            return _barred(whole, _BARS[accent]) if accent in _BARS else _grouped(whole) + accent
        case "d", _:
            return _setting(node, "begChr", "(") + ", ".join(parts) + _setting(node, "endChr", ")")
        case "sSubSup", [base, below, above]:
            return _grouped(base) + _limits(below, above)
        case "nary", [below, above, body]:
            return f"{_setting(node, 'chr', '∫')}{_limits(below, above)} {body}"
    return _BETWEEN[name].join(map(_grouped, parts)) if name in _BETWEEN else whole


def field(code: str) -> str:
    """What an `EQ` field shows, as in `EQ \\x\\to(A+B)`. Other fields keep their text elsewhere."""
    found = regex.match(r"(?is)\s*+EQ\b(.*)", code[:_FIELD])
    return _switched(regex.sub(r"\\\* ?\w++", "", found[1]).strip()) if found else ""


def _switched(code: str) -> str:
    def shown(found: regex.Match[str]) -> str:
        switches, inner = found[1].lower(), _switched(found[2][1:-1].strip())
        parts = [part.strip() for part in _ARGUMENTS.split(inner)[::2]]
        if "\\to" in switches:
            return _barred(inner)
        if "\\o" in switches and len(under := [p for p in parts if p.strip("¯‾_")]) == 1:
            return _barred(under[0])
        if "\\f" in switches:
            return "/".join(map(_grouped, parts))
        if "\\r" in switches:
            return "√".join(map(_grouped, ["", *parts][-2:]))
        return f"({inner})" if switches.strip() == "\\b" else inner

    return _SWITCH.sub(shown, code)


def _setting(node: Element, name: str, otherwise: str) -> str:
    found = node.find(f"*/{MATHS}{name}")
    return otherwise if found is None else found.get(MATHS + "val", otherwise)


def _barred(text: str, times: int = 1) -> str:
    for _ in range(times):
        text = text.strip()
        alone = regex.fullmatch(r"\w(?:_?\d++|_\w)?", text) or _ENCLOSED.fullmatch(text)
        text = f"{text}'" if alone else f"({text})'"
    return text


def _grouped(text: str) -> str:
    return text if regex.fullmatch(r"[\w.]*", text) or _ENCLOSED.fullmatch(text) else f"({text})"


def _limits(below: str, above: str) -> str:
    return "".join(mark + _grouped(text) for mark, text in (("_", below), ("^", above)) if text)
