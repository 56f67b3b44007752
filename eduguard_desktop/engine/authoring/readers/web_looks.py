"""What a page's tags, classes and styles say about each element's text."""

import re
from dataclasses import dataclass, replace

from bs4 import BeautifulSoup, Tag

from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.readers.answers import says_answers
from eduguard_desktop.engine.authoring.readers.paged.runs import MONO_FONT
from eduguard_desktop.engine.course.model import Kind
from eduguard_desktop.engine.text.bangla import bijoy

_UNREAD = frozenset(
    """head title script style noscript template nav svg button select textarea iframe object
    video audio canvas del s strike xml annotation""".split()
)
_ROLES = frozenset("navigation banner contentinfo search menu menubar toolbar".split())
_FURNITURE = frozenset(
    """navbar navigation breadcrumb breadcrumbs sphinxsidebar related footer toc toctree-wrapper
    headerlink anchor-link skip-link skiplinks sr-only visually-hidden accesshide linenos lineno
    prompt jp-inputprompt jp-outputprompt activity-navigation katex-html mathjax_preview
    msotoc1 msotoc2 msotoc3""".split()
)
_FEEDBACK = frozenset("spoiler generalfeedback specificfeedback".split())
_CODE = frozenset("pre code tt kbd samp xmp".split())
_CSS_PIECE = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->|([{};])", re.S)
_LANGUAGE = re.compile(r"\b(?:language|lang|highlight|hl|sourcecode)[- ]i?(python|py|c)\d?\b")


@dataclass(frozen=True)
class Look:
    kind: Kind = Kind.PROSE
    is_hidden: bool = False
    is_bijoy: bool = False
    is_code: bool = False
    is_bold: bool = False
    keeps_spaces: bool = False
    language: str = ""


def classes(tag: Tag) -> list[str]:
    return [name.lower() for name in tag.get_attribute_list("class") if name]


def is_furniture(tag: Tag) -> bool:
    """Whether it is the site's rather than the lesson's."""
    named = tag.name in _UNREAD or tag.name == "footer" or tag.get("role") in _ROLES
    return named or not _FURNITURE.isdisjoint(classes(tag))


class Styles:
    """The page's own rules, of those whose selector is one tag, class or id."""

    def __init__(self, page: BeautifulSoup) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        for sheet in page.find_all("style"):
            self._add(sheet.get_text())

    def _add(self, sheet: str) -> None:
        depth, selectors, body, text = 0, "", "", ""
        for at, piece in enumerate(_CSS_PIECE.split(sheet)):
            if not at % 2 or piece is None:
                text += piece or ""
                continue
            if piece == "{":
                depth, selectors, body = depth + 1, "" if depth else text, ""
            else:
                body += f"{text};"
            if piece == "}":
                for selector in selectors.lower().split(","):
                    self._rules.setdefault(selector.strip(), {}).update(_declared(body))
                depth, selectors = max(0, depth - 1), ""
            text = ""

    def look(self, tag: Tag, outer: Look) -> Look:
        names = classes(tag)
        style: dict[str, str] = {"font-family": str(tag.get("face", ""))}
        dotted = [f"{prefix}.{name}" for prefix in ("", tag.name) for name in names]
        for selector in (tag.name, *dotted, f"#{tag.get('id')}".lower()):
            style |= self._rules.get(selector, {})
        style |= _declared(str(tag.get("style", "")))
        look = outer
        if tag.name in _CODE:
            look = replace(look, is_code=True, is_bijoy=False)
        if (font := style["font-family"].partition(",")[0]) and font.lower() != "inherit":
            is_code = tag.name in _CODE or outer.keeps_spaces or bool(MONO_FONT.search(font))
            is_code = is_code and tag.name not in ("html", "body")
            look = replace(look, is_bijoy=bijoy.is_font(font), is_code=is_code)
        if tag.name in ("pre", "xmp") or (look.is_code and "pre" in style.get("white-space", "")):
            look = replace(
                look, keeps_spaces=tag.name not in _CODE - {"pre", "xmp"} or outer.keeps_spaces
            )
        if tag.name in ("b", "strong"):
            look = replace(look, is_bold=True)
        if named := _LANGUAGE.search(" ".join(names)):
            look = replace(look, language="c" if named[1] == "c" else "python")
        if tag.name in ("html", "body"):
            return look
        if _hides(tag, style):
            look = replace(look, is_hidden=True)
        return look if look.kind is Kind.SOLUTION else replace(look, kind=_kind(tag) or look.kind)


def _declared(body: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in body.split(";"))
    return {name.strip().lower(): value.partition("!")[0].strip() for name, _, value in pairs}


def _hides(tag: Tag, style: dict[str, str]) -> bool:
    by_style = {style.get("display", "").lower(), style.get("visibility", "").lower()}
    by_class = not {"hidden", "d-none", "hide"}.isdisjoint(classes(tag))
    return tag.has_attr("hidden") or by_class or not by_style.isdisjoint({"none", "hidden"})


def _kind(tag: Tag) -> Kind | None:
    """A section's id is made from its heading, which speaks for itself."""
    names = classes(tag)
    is_section = tag.name in ("section", "h1", "h2", "h3", "h4") or "section" in names
    labels = [*tag.get_attribute_list("class"), None if is_section else tag.get("id")]
    named = any(says_answers(str(label)) for label in labels if label)
    if tag.name == "details" or named or not _FEEDBACK.isdisjoint(names):
        return Kind.SOLUTION
    return next((markdown.DIV_KINDS[name] for name in names if name in markdown.DIV_KINDS), None)
