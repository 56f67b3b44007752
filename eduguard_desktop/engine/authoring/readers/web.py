"""Reads a saved web page: the lesson, without the site round it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from bs4 import BeautifulSoup, UnicodeDammit
from bs4.dammit import EncodingDetector

from eduguard_desktop.engine.authoring import markdown
from eduguard_desktop.engine.authoring.readers import office, tables
from eduguard_desktop.engine.authoring.readers.model import Aside, Reading, Unreadable
from eduguard_desktop.engine.authoring.readers.web_drafts import Draft, Walk
from eduguard_desktop.engine.authoring.readers.web_looks import Look, Styles
from eduguard_desktop.engine.course.model import Block, Form
from eduguard_desktop.engine.text.bangla import bijoy
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

MAX_TAGS = 300_000

_WESTERN = (None, "iso-8859-1", "latin1", "us-ascii", "ascii", "unicode", "utf-16")
"""Browsers read a page that declares one of these, and has no byte-order mark, as Windows-1252."""
_TAG = re.compile(r"<(?:html|body|p|div|h[1-6]|table|[uo]l|pre|br|span|font|section|main)[\s/>]")
_CODE_AS_TAG = re.compile(r"<(?=[a-z/]{1,20}\.h>|class ['\"]|module>|stdin>|iostream>)")
_PROLOGUE = re.compile(r"^\s*<\?xml[^>]*>")


def read(data: bytes) -> Reading:
    page = BeautifulSoup(_source(data), "lxml", huge_tree=True, preserve_whitespace_tags={"html"})
    styles = Styles(page)
    mains = page.find_all("main") or page.find_all(role="main")
    root = mains[0] if len(mains) == 1 and mains[0].get_text().strip() else page
    look = reduce(lambda outer, tag: styles.look(tag, outer), [root, *root.parents][::-1], Look())
    drafts = Walk(styles).drafts(root, Look(is_bijoy=look.is_bijoy))
    title = " ".join(page.title.get_text().split()) if page.title else ""
    if drafts and title and not any(draft.block.form is Form.HEADING for draft in drafts):
        drafts.insert(0, Draft(Block(Form.HEADING, title, level=1), is_hidden=False))
    found = [(block, hidden) for block, hidden in _blocks(drafts) if block.text.strip()]
    asides = {at: Aside.HIDDEN_TEXT for at, (_, hidden) in enumerate(found) if hidden}
    return Reading(tuple(block for block, _ in found), asides)


def _source(data: bytes) -> str:
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    encodings = ["utf-8", *([] if declared in _WESTERN else [str(declared)]), "windows-1252"]
    text = UnicodeDammit(data, user_encodings=encodings, is_html=True).unicode_markup or ""
    lower = text.lower()
    if "\0" in text or lower.startswith(("%pdf", "{", "mime-version")) or not _TAG.search(lower):
        if "<!doctype html" not in lower[:100]:
            raise Unreadable(tr("It is not a web page. Save it again as HTML."))
        raise office.damaged()
    if _is_cut_short(lower):
        raise office.damaged()
    if text.count("<") > MAX_TAGS:
        raise Unreadable(tr("It is too long a page. Split it up."))
    return _CODE_AS_TAG.sub("&lt;", _PROLOGUE.sub("", re.sub(r"\r+\n?", "\n", text)))


def _is_cut_short(page: str) -> bool:
    """A page may leave out its last closing tags, but it does not stop in the middle."""
    if "<html" not in page or "</body" in page or "</html" in page:
        return False
    needing = ("div", "table", "pre", "script", "style")
    is_open = any(page.count(f"<{name}") > page.count(f"</{name}") for name in needing)
    return is_open or not page.rstrip().endswith(">")


def _blocks(drafts: list[Draft]) -> Iterator[tuple[Block, bool]]:
    """Bijoy that names no font is looked for in all of the page's prose at once."""
    prose = [draft for draft in drafts if draft.block.form is not Form.CODE]
    typed = [text for d in prose for row in d.cells or [[d.block.text]] for text in row]
    texts = map(clean, bijoy.repaired_together(typed))
    for draft in drafts:
        block = draft.block
        if block.form is Form.CODE:
            made = [replace(block, text=textwrap.dedent(markdown.listing(clean(block.text))))]
        elif draft.cells:
            cells = [[next(texts) for _ in row] for row in draft.cells]
            made = [replace(row, kind=block.kind) for row in tables.rows(cells)]
        else:
            made = [replace(block, text=next(texts))]
        yield from ((each, draft.is_hidden) for each in made)
