"""Turns a question's HTML into lines of text, without taking code for tags."""

from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import count
from typing import override

import regex

from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.combination import NUMERALS

MEDIA = "\ue001"
"""Stands for a picture, a sound or an attached file."""

_BLOCKS = frozenset(
    "p div h1 h2 h3 h4 h5 h6 hr ol ul li dl dt dd table caption tr blockquote center section "
    "figure figcaption details summary".split()
)
_CODE = frozenset("pre code tt kbd samp".split())
_MEDIA = frozenset("img audio video object embed iframe svg canvas".split())
_HIDDEN = frozenset("script style xml".split())
_INLINE = frozenset(
    "a b i u s em strong span font sub sup small big mark ins del strike var cite abbr label nobr "
    "td th thead tbody tfoot col colgroup source track o:p html body".split()
)
_KNOWN = _BLOCKS | _CODE | _MEDIA | _HIDDEN | _INLINE | {"br"}
_NEVER_CLOSED = frozenset("br hr p li tr td th col source track".split())
_TAG = regex.compile(
    r"""<(?P<close>/?)(?P<name>[a-z][a-z\d:]{0,9}+)
    (?P<attributes>(?:\s++[\w:-]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++))?)*+)\s*+/?>
    (?=(?P<named>\s(?:tag|element|ট্যাগ))?)|<!--(?:(?!<!--).)*?-->|<""",
    regex.I | regex.X | regex.S,
)
_CLOSED = regex.compile(r"</([a-z][a-z\d:]*+)\s*+>")
_ATTACHED = regex.compile(r"(?i)@@PLUGINFILE@@|\.(?:mp[34]|ogg|wav|webm|png|jpe?g|gif|svg)$")
_BARE_AMPERSAND = regex.compile(r"&(?!#?\w{1,32};)")
_ROMAN = (*NUMERALS, "vi", "vii", "viii", "ix", "x")

type _Attributes = list[tuple[str, str | None]]


def has_tags(source: str) -> bool:
    return "<" in _escaped(source)


def read(source: str) -> str:
    reader = _Reader()
    reader.feed(_escaped(source))
    reader.close()
    return reader.text()


def _escaped(source: str) -> str:
    """`<stdio.h>`, `<class 'int'>`, `a<b>c` and `&num` are text, though a browser hides them."""
    closed = set(_CLOSED.findall(source.lower()))

    def escape(found: regex.Match[str]) -> str:
        name, attributes = (found["name"] or "").lower(), found["attributes"] or ""
        alone = name in _NEVER_CLOSED and not (attributes or found["named"])
        whole = name in closed or "=" in attributes or alone
        is_markup = found[0].startswith("<!--") or (name in _KNOWN and whole)
        return found[0] if is_markup else found[0].replace("<", "&lt;")

    return _TAG.sub(escape, _BARE_AMPERSAND.sub("&amp;", source))


def markers(tag: str, attributes: dict[str, str]) -> Iterator[str]:
    style, start = attributes.get("style", ""), attributes.get("start", "")
    kind = "i" if "roman" in style else "a" if "alpha" in style else attributes.get("type", "")
    names = {"i": _ROMAN, "a": tuple("abcdefghijklmnopqrstuvwxyz")}.get(kind.lower(), ())
    for n in count(int(start) if regex.fullmatch(r"[1-9]\d{0,3}", start) else 1):
        yield "• " if tag == "ul" else f"{names[n - 1] if n <= len(names) else n}. "


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._lines = [""]
        self._lists: list[Iterator[str]] = []
        self._marker = ""
        self._held: list[str] = []
        self._holder = ""
        """The open tag whose whole content is needed before it can be written."""
        self._in_cell = False

    def text(self) -> str:
        self._release()
        lines = (line.lstrip(" ").replace("\xa0", " ").rstrip() for line in self._lines)
        return "\n".join(lines).strip("\n")

    @override
    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in _MEDIA or _ATTACHED.search(attributes.get("href", "")):
            self.handle_data(MEDIA)
        elif self._holder:
            self._held += "\n" if tag == "br" or (tag in _BLOCKS and self._held) else ""
        elif tag in _CODE | _HIDDEN | {"sub", "sup"}:
            self._holder = tag
        elif tag in ("td", "th"):
            self._in_cell = True
            self._write(" | " if self._lines[-1].strip() else "")
        elif tag == "br":
            self._break(always=True)
        elif tag in _BLOCKS:
            self._open_block(tag, attributes)

    @override
    def handle_endtag(self, tag: str) -> None:
        if self._holder:
            if tag == self._holder:
                self._release()
            return
        self._in_cell = self._in_cell and tag not in ("td", "th", "tr", "table")
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        if tag in _BLOCKS:
            self._break()

    @override
    def handle_data(self, data: str) -> None:
        if self._holder:
            self._held.append(data)
        else:
            self._write(regex.sub(r"[ \t\n]+", " ", data))

    def _open_block(self, tag: str, attributes: dict[str, str]) -> None:
        self._in_cell = self._in_cell and tag != "tr"
        self._break()
        if tag in ("ol", "ul"):
            self._lists.append(markers(tag, attributes))
        elif tag == "li":
            self._marker = next(self._lists[-1]) if self._lists else "• "

    def _write(self, text: str) -> None:
        if self._marker and text.strip():
            self._lines[-1], self._marker = self._marker, ""
        self._lines[-1] += text.lstrip(" ") if self._lines[-1].endswith(" ") else text

    def _break(self, *, always: bool = False) -> None:
        if self._in_cell:
            self._write(" ")
        elif always or self._lines[-1].strip():
            self._lines.append("")
        else:
            self._lines[-1] = ""

    def _release(self) -> None:
        tag, held = self._holder, "".join(self._held).replace("\xa0", " ")
        self._holder, self._held = "", []
        if not held.strip() or tag in _HIDDEN:
            return
        if tag in _CODE:
            self._write_code(held.rstrip().lstrip("\n"), apart=tag == "pre")
        elif held in ("st", "nd", "rd", "th"):
            self._write(held)
        else:
            sign = "^" if tag == "sup" else "_"
            self._write(sign + (held if held.isalnum() else f"({held})"))

    def _write_code(self, code: str, *, apart: bool) -> None:
        opens_line = code.startswith("  ") and not self._lines[-1].strip()
        if "\n" in code or opens_line or (apart and not self._in_cell and not self._marker):
            self._lines += [wording.fenced(code), ""]
        else:
            self._write(wording.as_code(code.strip()))
