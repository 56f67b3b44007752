"""Reads Markdown, Pandoc's dialect included, into blocks without the markup's noise."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

import regex
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from eduguard_desktop.engine.authoring.readers import tables
from eduguard_desktop.engine.authoring.readers.model import Unreadable
from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

LABEL_WORDS = 8
_BALANCED = r"(?P<square>\[(?:`[^`]*`|[^\[\]]|(?&square))*+\])"
_INLINE_NOISE = regex.compile(
    r"\\(?:index|label)(?P<curly>\{(?:[^{}]|(?&curly))*+\})"
    r"|\\begin\{(?P<name>\w+)\}(?s:.*?)\\end\{(?P=name)\}"
    r"|\{[#.:][^{}\n]*\}"
    rf"|\[(?P<macro>i|fl\w*){_BALANCED}[<>A-Za-z]{{0,3}}\]"
)
_FRACTION = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
_MATHS = re.compile(r"\$(?=\S)([^$`\n]*[^$`\s])\$(?!\d)")
_DIV = re.compile(r":{3,}\s*\{?\.?([\w-]*)")
DIV_KINDS = {"solution": Kind.SOLUTION, "answer": Kind.SOLUTION, "challenge": Kind.EXERCISE}
DIV_KINDS |= {"exercise": Kind.EXERCISE, "objectives": Kind.EXERCISE, "questions": Kind.EXERCISE}
_TAGS = "a|b|i|u|p|br|hr|em|strong|div|span|img|kbd|code|pre|sub|sup|font|center|h[1-6]|[uo]l|li"
_TAG = re.compile(rf"<!--.*?-->|</?(?:{_TAGS}|t(?:able|r|d|h|head|body)|summary)\b[^>]*>", re.S)
_SCRIPT = re.compile(r"<(script|style)\b.*?</\1>", re.S)
_BANGLA_ENTRY = re.compile(r"^([০-৯]{1,3})[.)।] +", re.M)
"""An entry of a numbered list, which Markdown knows only by ASCII digits."""
_TITLE_BLOCK = re.compile(r"%(?: (.*(?:\n +\S.*)*)|(?=\n))(?:\n%(?: .*(?:\n +\S.*)*)?$){0,2}", re.M)
"""Pandoc's: a title, then authors and a date."""
_STOPS = tuple(".:?!,।ঃ-")
_DETAILS = re.compile(r"<(/?)details\b[^>]*>")


def _inline_noise(state: StateInline, silent: bool) -> bool:
    """LaTeX index entries, attributes and preprocessor macros. Code spans never get here."""
    found = _INLINE_NOISE.match(state.src, state.pos, state.posMax, timeout=1)
    if not found:
        return False
    if not silent and found["macro"] not in (None, "i"):
        state.pending += found.captures("square")[-1][1:-1].partition("|")[0].replace("_", "")
    state.pos = found.end()
    return True


def _div_fence(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = _DIV.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if found and not silent:
        state.push("div", "", 0).info = found[1].lower()
        state.line = line + 1
    return bool(found)


_parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_parser.use(front_matter_plugin).use(deflist_plugin).use(footnote_plugin)
_parser.inline.ruler.before("escape", "noise", _inline_noise)
_parser.block.ruler.before("fence", "div", _div_fence, {"alt": ["paragraph", "list"]})


def read(text: str) -> list[Block]:
    if opening := _TITLE_BLOCK.match(text):
        text = f"# {' '.join((opening[1] or '').split())}\n\n{text[opening.end() :]}"
    try:
        return list(_Reader().blocks(SyntaxTreeNode(_parser.parse(text))))
    except RecursionError as error:
        raise Unreadable(tr("Its lists or emphasis are nested too deeply. Simplify it.")) from error


def listing(code: str) -> str:
    """Code as a block holds it: tabs as spaces, and nothing blank at the end of a line."""
    return "\n".join(line.rstrip() for line in code.expandtabs(4).split("\n")).strip("\n")


def could_head(line: str) -> bool:
    """Whether a paragraph that is all in bold is short and unpunctuated, as a heading is."""
    return len(line.split()) <= LABEL_WORDS and not line.rstrip().endswith(_STOPS)


class _Reader:
    def __init__(self) -> None:
        self._divs: list[Kind] = []

    @property
    def _kind(self) -> Kind:
        return next((k for k in (Kind.SOLUTION, Kind.EXERCISE) if k in self._divs), Kind.PROSE)

    def blocks(self, parent: SyntaxTreeNode, depth: int = 0) -> Iterator[Block]:
        for node in parent.children:
            for block in self._read(node, depth):
                if block.text.strip():
                    yield block

    def _read(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.type:
            case "front_matter":
                if title := re.search(r"^title:\s*(.+)", node.content, re.M):
                    yield Block(Form.HEADING, title[1].strip("'\" "), level=1)
            case "div":
                self._enter(DIV_KINDS.get(node.info, Kind.PROSE) if node.info else None)
            case "heading":
                yield Block(Form.HEADING, _text(node), self._kind, int(node.tag[1]))
            case "paragraph" if _BANGLA_ENTRY.search(source := node.children[0].content):
                listed = _BANGLA_ENTRY.sub(lambda entry: f"{int(entry[1])}. ", source)
                yield from self.blocks(SyntaxTreeNode(_parser.parse(listed)), depth)
            case "paragraph":
                yield self._paragraph(node, depth)
            case "fence" | "code_block":
                tag = re.search(r"[\w+]+", node.info.lower())
                yield Block(Form.CODE, listing(node.content), self._kind, tag=tag[0] if tag else "")
            case "html_block":
                yield from self._html(node.content)
            case "table":
                yield from self._rows(node)
            case "bullet_list" | "ordered_list":
                yield from self.blocks(node, depth + 1)
            case "blockquote" | "list_item" | "dl" | "dd":
                yield from self.blocks(node, depth)

    def _enter(self, kind: Kind | None) -> None:
        self._divs = [*self._divs, kind] if kind else self._divs[:-1]

    def _paragraph(self, node: SyntaxTreeNode, depth: int) -> Block:
        text, parent = _text(node), node.parent
        if parent and not node.previous_sibling:
            if parent.type == "list_item":
                marker = parent.info + "." if parent.info else "•"
                return Block(Form.BULLET, text, self._kind, depth, marker)
            if parent.type == "dd" and (term := parent.previous_sibling) and term.type == "dt":
                return Block(Form.BULLET, f"{_text(term)}: {text}", self._kind, 1, "•")
        if not depth and could_head(text) and _is_label(node.children[0].children):
            return Block(Form.HEADING, text, self._kind, level=6)
        return Block(Form.PARAGRAPH, text, self._kind)

    def _html(self, source: str) -> Iterator[Block]:
        """What a page folds away under `<details>` is taken for a solution."""
        for at, piece in enumerate(_DETAILS.split(_SCRIPT.sub("", source))):
            if at % 2:
                self._enter(None if piece else Kind.SOLUTION)
            else:
                words = clean(html.unescape(_TAG.sub(" ", piece))).split()
                yield Block(Form.PARAGRAPH, " ".join(words), self._kind)

    def _rows(self, table: SyntaxTreeNode) -> Iterator[Block]:
        cells = [[*map(_text, row.children)] for part in table.children for row in part.children]
        return (replace(row, kind=self._kind) for row in tables.rows(cells))


def _text(node: SyntaxTreeNode) -> str:
    """Cleaned again, since an entity such as `&#x9DF;` is only now a letter."""
    return " ".join(clean(_inline(node)).split())


def _inline(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":
            text = _MATHS.sub(lambda found: _FRACTION.sub(r"\1/\2", found[1]), node.content)
            return re.sub(r"(?<=\S)---(?=\S)", "—", text)
        case "code_inline":
            return f"`{node.content}`"
        case "hardbreak" if _ends_label(node):
            return ": "
        case "softbreak" | "hardbreak":
            return " "
        case "html_inline":  # `<class 'int'>` in a sentence is not a tag.
            return " " if node.content.startswith("<br") else _TAG.sub("", node.content)
        case "image" | "s":
            return ""
        case _:
            return "".join(map(_inline, node.children))


def _ends_label(node: SyntaxTreeNode) -> bool:
    return _is_label(takewhile(lambda one: one is not node, node.siblings[:5]))


def _is_label(nodes: Iterable[SyntaxTreeNode]) -> bool:
    """Whether they are a line that is all in bold and unpunctuated, as a heading would be."""
    line = [one for one in nodes if one.type != "text" or one.content.strip()]
    bold = len(line) == 1 and line[0].type == "strong"
    return bold and not _inline(line[0]).rstrip().endswith(_STOPS)
