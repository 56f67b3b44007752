"""Finds the formatting that applies to a Word paragraph or run, through its styles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import regex

from eduguard_desktop.engine.authoring.readers.paged.runs import MONO_FONT

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_CODE_STYLE = regex.compile(r"(?i)code(?!d)|preformatted|verbatim|listing|macro text|typewriter")


def value(parent: Element | None, name: str, attribute: str = "val") -> str | None:
    child = None if parent is None else parent.find(W + name)
    return None if child is None else child.get(W + attribute)


def whole(written: str | None, otherwise: int = 0) -> int:
    return int(written) if written and regex.fullmatch(r"-?[0-9]{1,9}", written) else otherwise


@dataclass(frozen=True)
class Formatting:
    layers: tuple[Element, ...]
    """Sets of properties. The first that has a property decides it."""
    names: tuple[str, ...]
    """Of the styles behind them, in lower case."""

    def get(self, name: str, attribute: str = "val") -> str | None:
        return next((v for one in self.layers if (v := value(one, name, attribute))), None)

    def each(self, name: str) -> Iterator[Element]:
        return (found for layer in self.layers if (found := layer.find(W + name)) is not None)

    def is_on(self, name: str) -> bool:
        found = next(self.each(name), None)
        return found is not None and found.get(W + "val") not in ("0", "false", "off")


@dataclass(frozen=True)
class Look:
    font: str
    size: int
    bold: bool
    code: bool
    hidden: bool
    raised: str
    """`superscript`, `subscript`, or anything else."""
    struck: bool = False


class Styles:
    def __init__(self, styles: Element | None, theme: Element | None) -> None:
        found = [] if styles is None else styles.findall(W + "style")
        self._styles = {style.get(W + "styleId", ""): style for style in found}
        usual = (s for s in found if s.get(W + "default") in ("1", "true"))
        self._usual = next(
            (s.get(W + "styleId") for s in usual if s.get(W + "type") == "paragraph"), None
        )
        self._defaults = [] if styles is None else styles.findall(f"{W}docDefaults/*")
        self._theme = {
            kind: latin.get("typeface", "")
            for kind in ("major", "minor")
            for latin in ([] if theme is None else theme.findall(f".//{_DRAWING}{kind}Font/*")[:1])
        }
        self._looks: dict[object, Look] = {}

    def style_of(self, paragraph: Element) -> str:
        named = value(paragraph.find(W + "pPr"), "pStyle")
        return named if named in self._styles else self._usual or ""

    def paragraph(self, paragraph: Element) -> Formatting:
        return self._formatting("pPr", [paragraph.find(W + "pPr")], [self.style_of(paragraph)])

    def look(self, style: str, *own: Element | None) -> Look:
        """Of text with the run properties `own`, in a paragraph of that style."""
        key = style, *((p.tag, *p.items()) for one in own if one is not None for p in one)
        if key not in self._looks:
            run = self._formatting("rPr", own, [*(value(one, "rStyle") for one in own), style])
            font = next(filter(None, map(self._font, run.each("rFonts"))), "")
            code = bool(MONO_FONT.search(font)) or any(map(_CODE_STYLE.search, run.names))
            size, raised = whole(run.get("sz"), 20), run.get("vertAlign") or ""
            bold = run.is_on("b") or run.is_on("bCs")
            struck = run.is_on("strike") or run.is_on("dstrike")
            self._looks[key] = Look(font, size, bold, code, run.is_on("vanish"), raised, struck)
        return self._looks[key]

    def _font(self, fonts: Element) -> str:
        if themed := fonts.get(W + "asciiTheme"):
            return self._theme.get(themed[:5]) or themed
        return fonts.get(W + "ascii") or fonts.get(W + "hAnsi") or ""

    def _formatting(
        self, kind: str, own: Iterable[Element | None], named: Iterable[str | None]
    ) -> Formatting:
        styles = [style for name in named for style in self._ancestry(name)]
        layers = [*own, *(holder.find(W + kind) for holder in (*styles, *self._defaults))]
        names = tuple((value(style, "name") or "").lower() for style in styles)
        return Formatting(tuple(layer for layer in layers if layer is not None), names)

    def _ancestry(self, name: str | None) -> list[Element]:
        found: list[Element] = []
        while name in self._styles and len(found) < 12:
            found.append(self._styles[name])
            name = value(found[-1], "basedOn")
        return found
