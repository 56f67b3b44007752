"""Turns text in any of Moodle's four formats into an item's text."""

import html
import textwrap
from dataclasses import dataclass
from itertools import accumulate

import regex
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from eduguard_desktop.engine.authoring.banks import html_text, listings
from eduguard_desktop.engine.authoring.banks.html_text import MEDIA
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

MAX_TEXT, MAX_QUESTION = 20_000, 100_000
"""Characters in one text, option or piece of feedback, and in all of one question's together."""
MAX_NESTING = 100
"""Brackets open at once. Finding the code in a sentence costs the square of it."""

_EMBEDDED = regex.compile(r"data:[\w/+.-]{1,60};base64,[\w+/=]++")
_NO_MARKUP = regex.compile(r" *+(?:[\p{L}\p{M}\d.,?'-]++ ?)*+")
_CODE = regex.compile(r"(```.*?```|`[^`\n]++`)", regex.S)
_INDENTED = regex.compile(
    r"(?s:```.*?```|~~~.*?~~~)(*SKIP)(*FAIL)|(?<=\n\n)(?:(?: {4}|\t)(?![-*] |\d\. ).*+\n*+)++"
)
_ENTITY = regex.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{1,6}|#x[\da-fA-F]{1,5});")
_OTHER_AMPERSAND = regex.compile(rf"(?!{_ENTITY.pattern})&")
_NOT_EMPHASIS = regex.compile(
    r"(?<=[\w)\]])\*++(?=[\w(\[])|(?<=['\"])\*++(?=['\"])|_{3,}+|__[a-z_]{1,40}__"
    r"|\[[^\[\]]{0,80}\](?=\((?!\w+:|[\w/-]*\.\w+\)))"
)


@dataclass(frozen=True)
class Rich:
    source: str
    format: str = "moodle"
    """`html`, `markdown`, `plain`, or else Moodle's own: plain lines that may hold tags."""

    def stem(self) -> str:
        return require_stem(_without_media(self._text()).strip())

    def part(self) -> str:
        """An option, an entry or a partner."""
        return self.line().strip()

    def line(self) -> str:
        """The same, with its indentation, as an entry to be put in order needs."""
        text = _without_media(self._text())
        if not text and self.format not in ("html", "markdown"):
            return self.source.strip()
        if "\n" not in (code := wording.listing(text)) and text == wording.fenced(code):
            return text if code.startswith(" ") else wording.as_code(code)
        indent = regex.match(r"(?:<\w+[^<>]*>)*+((?:[ \t\xa0]|&nbsp;){2,}+|\t)\S", self.source)
        width = len(html.unescape(indent[1]).expandtabs(4)) if indent and "\n" not in text else 0
        return " " * width + text.lstrip(" ") if width else text

    def remark(self) -> str:
        """Feedback or a hint, which is still of use without its pictures."""
        return self._text().replace(MEDIA, "").strip()

    def _text(self) -> str:
        source = require_short(clean(self.source), MAX_TEXT).rstrip().lstrip("\n")
        if _NO_MARKUP.fullmatch(source):
            return source.strip()
        match self.format:
            case "plain" | "plain_text":
                return listings.marked(source)
            case "markdown":
                return listings.marked(_INDENTED.sub(_fenced, source), _from_markdown)
            case "html":
                return listings.marked(_from_html(source))
            case _:
                return listings.marked(_from_auto(source))


def require_stem(text: str) -> str:
    if not text:
        raise Unusable(tr("it has no text"))
    steps = (1 if bracket in "([{" else -1 for bracket in regex.findall(r"[][(){}]", text))
    if max(accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0)) > MAX_NESTING:
        raise Unusable(tr("its brackets nest over {limit} deep", limit=MAX_NESTING))
    return text


def require_short(source: str, limit: int) -> str:
    """`source` without the data of its embedded pictures, which does not count."""
    if len(source := _EMBEDDED.sub("", source)) > limit:
        raise Unusable(tr("it has a text of over {limit:,} characters", limit=limit))
    return source


def decoded(text: str) -> str:
    """Without the few entities that editors write. `&num;` and `&sum;` are more likely C."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text).replace("\xa0", " ")


def _without_media(text: str) -> str:
    if MEDIA in text:
        raise Unusable(tr("it depends on a picture, a sound or an attached file"))
    return text


def _from_html(source: str) -> str:
    def preformatted(found: regex.Match[str]) -> str:
        return found[0] if html_text.has_tags(found["code"]) else f"<pre>{found['code']}</pre>"

    return clean(html_text.read(listings.FENCED.sub(preformatted, source)))


def _from_auto(source: str) -> str:
    pieces = _CODE.split(source)
    if not html_text.has_tags("".join(pieces[::2])):
        return "".join(piece if at % 2 else decoded(piece) for at, piece in enumerate(pieces))
    pieces[::2] = [_OTHER_AMPERSAND.sub("&amp;", piece) for piece in pieces[::2]]
    pieces[1::2] = [html.escape(piece) for piece in pieces[1::2]]
    return _from_html(_lines_kept("".join(pieces)))


def _lines_kept(source: str) -> str:
    """Each line end becomes a break, except within a listing or beside a tag that makes one."""
    block = r"</?(?:br|p|div|[ou]l|li|t[rdh]|table|tbody|thead|pre)\b[^<>]*+>"
    skipped = rf"```.*?```|<(pre|code)\b.*?(?:</\1>|\Z)\s*+|\s*+{block}\s*+|[ \t]++"
    ends = regex.compile(rf"(?is)(?:{skipped})(*SKIP)(*FAIL)|\n(?P<indent> *+)")
    return ends.sub(lambda end: "<br>" + "&nbsp;" * len(end["indent"]), source.expandtabs(4))


def _fenced(indented: regex.Match[str]) -> str:
    return wording.fenced(textwrap.dedent(indented[0])) + "\n"


def _operators(state: StateInline, silent: bool) -> bool:
    """`x*y*z`, `__init__` and `f[0](x)` are code, though Markdown would read markup there."""
    found = _NOT_EMPHASIS.match(state.src, state.pos, state.posMax)
    if found:
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("entity")
_markdown.inline.ruler.before("emphasis", "operators", _operators)


def _from_markdown(prose: str) -> str:
    """Only inline markup is read, since an option such as `# note`, `> 5` or `*` is no block."""
    (inline,) = _markdown.parseInline(regex.sub(r"(?m)^#{2,6} ", "", prose))
    shown = {"image": MEDIA, "softbreak": "\n", "hardbreak": "\n"}
    pieces = (
        wording.as_code(t.content) if t.type == "code_inline" else shown.get(t.type, t.content)
        for t in inline.children or ()
    )
    return _from_auto("".join(pieces))
