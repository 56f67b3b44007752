"""Reads the text of a Word paragraph, as it stands with its tracked changes accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from xml.etree.ElementTree import Element

import regex

from eduguard_desktop.engine.authoring.readers import word_maths
from eduguard_desktop.engine.authoring.readers.word_styles import Look, Styles, W
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean

PAGE_BREAK = W + "lastRenderedPageBreak"

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_GONE = {_FALLBACK, *(W + name for name in ("del", "moveFrom", "pPr", "rPr", "sdtPr", "rt"))}
_PICTURES = ("}blip", "}imagedata", "}chart", "}relIds")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {
    "symbol": dict(zip("A3 B3 B9 B4 B8 B1 AE AC D6 70".split(), "≤≥≠×÷±→←√π", strict=True)),
    "wingdings": dict(zip("FC FE E0 DF E8".split(), "✓✓→←→", strict=True)),
    "wingdings 2": {"50": "✓", "52": "✓"},
}
_AS_TYPED = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "\xa0": " "})
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Span:
    text: str
    look: Look


@dataclass
class Content:
    """What one paragraph holds."""

    spans: list[Span] = field(default_factory=list)
    boxes: list[tuple[Element, bool]] = field(default_factory=list)
    """Its text boxes, each with whether it is hidden."""
    pictured: bool = False
    breaks_before: int = 0
    breaks_within: int = 0


def within(parent: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with those tags, through links, content controls and insertions."""
    for child in parent:
        if child.tag in names:
            yield child
        elif child.tag not in _GONE and child.find(f"{W}sdtPr/{W}showingPlcHdr") is None:
            yield from within(child, *names)


def content(paragraph: Element, styles: Styles) -> Content:
    found, style = Content(), styles.style_of(paragraph)
    fields: list[str] = []
    for run in _runs(paragraph):
        look = styles.look(style, run.find(W + "rPr"))
        if run.tag != W + "r":
            code = run.get(W + "instr")
            shown = word_maths.equation(run) if code is None else word_maths.field(code)
            found.spans.append(Span(shown, replace(look, font="")))
            continue
        for part in run:
            if part.tag == PAGE_BREAK and any(span.text.strip() for span in found.spans):
                found.breaks_within += 1
            elif part.tag == PAGE_BREAK:
                found.breaks_before += 1
            elif part.tag == W + "sym":
                shown = _symbol(part.get(W + "font", ""), part.get(W + "char", ""))
                found.spans.append(Span(shown, replace(look, font="")))
            elif part.tag in (W + "fldChar", W + "instrText"):
                found.spans.append(Span(_field(part, fields), replace(look, font="")))
            elif part.tag == W + "t" and look.font.lower().startswith("wingdings"):
                shown = "".join(_symbol(look.font, f"{ord(c):X}") or c for c in part.text or "")
                found.spans.append(Span(shown, replace(look, font="")))
            elif text := part.text if part.tag == W + "t" else _CHARACTERS.get(_name(part)):
                found.spans.append(Span(text, look))
            elif part.tag not in _GONE and len(part):
                found.boxes += [(box, look.hidden) for box in within(part, W + "txbxContent")]
                found.pictured |= any(str(one.tag).endswith(_PICTURES) for one in part.iter())
    found.spans = [span for span in found.spans if not span.look.struck or span.text.isspace()]
    return found


def lines(spans: Sequence[Span]) -> list[list[Span]]:
    """Parted at line breaks, and in Unicode."""
    found: list[list[Span]] = [[]]
    for span in spans:
        for at, text in enumerate(span.text.split("\n")):
            if at:
                found.append([])
            found[-1].append(Span(text, span.look))
    return [_joined(line) for line in found]


def prose(spans: Sequence[Span], *, marked: bool) -> str:
    """With `marked`, what is in a code font goes between backticks."""
    return " ".join("".join(_inline(span, marked) for span in spans).split())


def as_typed(code: str) -> str:
    """Without what AutoCorrect does to quotes, dots and hyphens."""
    code = regex.sub(r"(?<=\w)[–—](?=\s*+[;)])|(?<=[\s(;])[–—](?=[A-Za-z])", "--", code)
    return code.replace("–", "-").replace("—", "--").translate(_AS_TYPED)


def _joined(spans: Sequence[Span]) -> list[Span]:
    """Word cuts runs anywhere, and Bijoy's vowel signs move across such cuts."""
    joined = []
    looks = (span for span in spans if span.text)
    for (legacy, code, _), group in groupby(looks, _kind):
        run = list(group)
        text = "".join(span.text for span in run)
        text = bijoy.converted(text) if legacy else text if code else bijoy.repaired(text)
        look = replace(run[0].look, code=code)
        joined.append(Span(clean(text), look))
    return joined


def _kind(span: Span) -> tuple[bool, bool, str]:
    legacy = bijoy.is_font(span.look.font)
    return legacy, span.look.code and not legacy, span.look.raised


def _inline(span: Span, marked: bool) -> str:
    text = span.text.strip()
    if span.look.raised == "superscript" and regex.fullmatch(r"(?!st|nd|rd|th)[\w+-]{1,9}", text):
        shown = f"^{text}" if regex.fullmatch(r"-?\w+", text) else f"^({text})"
    elif span.look.raised == "subscript":
        shown = text.translate(_LOWERED)
    else:
        shown = wording.as_code(as_typed(text)) if marked and span.look.code and text else text
    return span.text.replace(text, shown, 1)


def _symbol(font: str, code: str) -> str:
    return _SYMBOLS.get(font.lower(), {}).get(code[-2:].upper(), "")


def _runs(parent: Element) -> Iterator[Element]:
    """With equations, and with each one-piece field before the runs that it holds."""
    for node in within(parent, W + "r", W + "fldSimple", word_maths.MATHS + "oMath"):
        yield node
        if node.tag == W + "fldSimple":
            yield from _runs(node)


def _field(part: Element, codes: list[str]) -> str:
    """What a field shows, once it ends. `codes` are those of the fields that are open."""
    kind = part.get(W + "fldCharType")
    if kind == "begin":
        codes.append("")
    elif codes:
        text = word_maths.field(codes.pop()) if kind == "end" else part.text or ""
        if not codes:
            return text
        codes[-1] += text
    return ""


def _name(node: Element) -> str:
    return str(node.tag).rpartition("}")[2]
