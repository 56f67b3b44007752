"""GIFT's escapes, and where each question of a file begins and ends."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from eduguard_desktop.engine.text.code import looks_like_code

TITLE = regex.compile(r"\s*+::(?!:)(.*?)::")
CATEGORY = regex.compile(r"(?i)\s*+\$CATEGORY:(.*)")

_ESCAPE = regex.compile(r"\\[\\~=#{}:n]")
_CODE = regex.compile(
    r"```(?:(?!\n::).)*?```|<(pre|code)\b(?:(?!\n::|<\1\b).)*?</\1>|`[^`\n]++`", regex.S
)
_HOLDS_ANSWERS = regex.compile(r"\{\s*+(?:[=~]|#[-\d=]|(?:T|F|TRUE|FALSE)\}[ \t]*+\n)")
_STRING = regex.compile(
    r"""```|\"\"\".*?\"\"\"|'''.*?'''"""
    r"""|(?P<quoted>`[^`\n]{1,200}+`(?!`)|(?<!\w)[frb]?(?:"[^"\n]{0,200}+"|'[^'\n]{0,200}+')(?!\w))"""
    rf"|{_ESCAPE.pattern}",
    regex.S,
)
_COMMENT = regex.compile(r"[ \t]*+//")
_AMONG_ANSWERS = regex.compile(r"\s*+(?:=(?!==+\s)|[~}]|#{4})")
_ANSWERED = regex.compile(rf"{_HOLDS_ANSWERS.pattern}|(?<!=\s*)\{{[^{{}};]*+\}}\W*+\Z")


@dataclass(frozen=True)
class Span:
    """Some GIFT, and a copy as long in which escapes and code are blanked, to find syntax in."""

    raw: str
    syntax: str

    @classmethod
    def of(cls, raw: str) -> Span:
        def blanked(code: regex.Match[str]) -> str:
            return code[0] if _HOLDS_ANSWERS.search(code[0]) else "`" * len(code[0])

        return cls(raw, _CODE.sub(blanked, _ESCAPE.sub("__", raw)))

    @classmethod
    def joined(cls, lines: list[Span]) -> Span:
        return cls("\n".join(s.raw for s in lines), "\n".join(s.syntax for s in lines))

    def __getitem__(self, within: slice) -> Span:
        return Span(self.raw[within], self.syntax[within])

    def cut(self, pattern: str) -> tuple[Span, Span]:
        """What is before and after the first match, or all and nothing."""
        found = regex.search(pattern, self.syntax)
        return (self[: found.start()], self[found.end() :]) if found else (self, self[:0])

    @property
    def text(self) -> str:
        r"""Without escapes. Alone, or in a string literal or inline code, `\n` stays as typed."""

        def plain(found: regex.Match[str]) -> str:
            newline = "\\n" if found["quoted"] else "\n"
            return _ESCAPE.sub(lambda e: newline if e[0] == "\\n" else e[0][1], found[0])

        return self.raw if self.raw.strip() == "\\n" else _STRING.sub(plain, self.raw)


def questions(text: str) -> Iterator[Span]:
    """Each question and each category line, without comments."""
    held: list[Span] = []
    answered = False
    for paragraph in _paragraphs(Span.of(text)):
        if held and not _carries_on(held[-1], paragraph[0], answered=answered):
            yield Span.joined(held)
            held, answered = [], False
        held += [paragraph[0][:0], *paragraph] if held else paragraph
        answered = answered or bool(_ANSWERED.search(Span.joined(paragraph).syntax))
    if held:
        yield Span.joined(held)


def _paragraphs(span: Span) -> Iterator[list[Span]]:
    held: list[Span] = []
    for found in regex.finditer(r"(?m)^.*", span.syntax):
        line = span[found.start() : found.end()]
        blank = not line.syntax.strip()
        if held and (blank or _stands_apart(held[-1], line)):
            yield held
            held = []
        if not (blank or _COMMENT.match(line.syntax)):
            held.append(line)
    if held:
        yield held


def _stands_apart(last: Span, line: Span) -> bool:
    return bool(
        TITLE.match(line.syntax) or CATEGORY.match(line.syntax) or CATEGORY.match(last.syntax)
    )


def _carries_on(last: Span, line: Span, *, answered: bool) -> bool:
    """A blank line ends a question, unless it is among the answers or beside the stem's code."""
    if _stands_apart(last, line):
        return False
    if _AMONG_ANSWERS.match(line.syntax):
        return True
    only_answers = line.syntax.lstrip().startswith("{") and line.syntax.rstrip()[-1] in "{#}"
    return not answered and (only_answers or _is_code(last) or _is_code(line))


def _is_code(line: Span) -> bool:
    listing = "\n" in line.raw or line.raw.lstrip().startswith("```")
    return listing or looks_like_code(line[:200].text)
