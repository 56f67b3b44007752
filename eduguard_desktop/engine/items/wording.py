"""The text of questions and answers: its markup, and what it asks."""

from dataclasses import replace

import regex

from eduguard_desktop.engine.text.bangla.script import normal
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.values import Origin, Said

GAP = "_____"
BLANK = regex.compile(r"_{3,}")

_FENCED = regex.compile(r"^```[^`\n]*\n(.*?)\n?^```[ \t]*$", regex.M | regex.S)
_DOES_SOMETHING = regex.compile(r"""[\w'")\]] ?(?:[-+*/%<>=!]+ ?[\w'"(\[]|[(\[][^)\]])|\w\.\w+\(""")
_LOOKS_LIKE_CODE = regex.compile(
    r"^(?:None|True|False|NULL|[A-Z]\w+Error)$|[=<>\[\]{}%\\#_]|;$|\w\(|\(\)|\w\.\p{L}{2}|^\W+$"
    r"|[\w)] ?[+*] ?[\w(]|^[*&]\w$|^(?:int|char|void|float|double) ?\*"
)
_SYMBOL_IN_PROSE = regex.compile(r"\p{L}{2,} [-+*/%<>=!]+ \p{L}{2,}|T ?/ ?F")
_IN_WORDS = regex.compile(
    r"(?<![\w.])(?:[a-hj-z]|\d+|'\w+') (?:is|in|not in) [b-z]\b(?![-.]\w)|`\K(?:del|not) [^`]+"
)
_WH = r"(?:which|what|who)(?: one)?(?: of (?:the following|these|the options|them))?"
_ASKS = regex.compile(rf"(?i)\?$|_{{3,}}|^{_WH}\b")
_INVERTED = regex.compile(rf"(?i){_WH}(?: \w+){{0,3}}? (does|do|did|will|would) (.+)")
_CALLED = regex.compile(r"(?i)what (?:do (?:we|you) call (.+)|(?:is|are) (.+) called)")


def pieces(text: str) -> list[tuple[str, bool]]:
    """Runs of prose and listings in order, each with whether it is a listing."""
    split = enumerate(_FENCED.split(text))
    return [(p if at % 2 else p.strip(), bool(at % 2)) for at, p in split if p.strip()]


def prose(text: str) -> str:
    return " ".join(" ".join(piece for piece, code in pieces(text) if not code).split())


def listing(text: str) -> str:
    return "\n".join(piece for piece, code in pieces(text) if code)


def fenced(code: str) -> str:
    return f"```\n{code}\n```"


def as_code(text: str) -> str:
    return fenced(text) if "\n" in text else text if "`" in text else f"`{text}`"


def bare(text: str) -> str:
    """Without markup."""
    return "\n".join(p if code else CODE_SPAN.sub(r"\1", p) for p, code in pieces(text))


def is_marked_code(text: str) -> bool:
    return bool(CODE_SPAN.fullmatch(text.strip()) or _FENCED.fullmatch(text.strip()))


def is_code(answer: str) -> bool:
    """Whether it is marked as code, or looks like code and not like a sentence about some."""
    wordy = len(regex.findall(r"(?<!\S)\p{L}{2,} (?=\p{L})", answer)) > 2
    return is_marked_code(answer) or (not wordy and bool(_LOOKS_LIKE_CODE.search(answer)))


def said(text: str, origin: Origin) -> tuple[Said, ...]:
    """`text` as the parts of a reply."""
    parts: list[Said] = []
    for piece, code in pieces(text):
        if code and parts and not parts[-1].code:
            parts[-1] = replace(parts[-1], code=piece)
        else:
            parts.append(Said("", origin, piece) if code else Said(piece, origin))
    return tuple(parts)


def quoted(text: str) -> str:
    """Set apart for use within a sentence."""
    line = " ".join(bare(text).split())
    return f"`{line}`" if is_marked_code(text) else f"“{' '.join(text.split())}”"


def folded(text: str) -> str:
    """Without what typing varies: markup, case, spacing, curly quotes and Bangla digits."""
    return " ".join(normal(plain(bare(text))).casefold().split())


def expressions(text: str) -> list[str]:
    """The inline code that does something, whether or not its author marked it."""
    spans = CODE_SPAN.findall(mark_code(prose(text)))
    meant = (span for span in spans if f"`{span}`" in text or not _SYMBOL_IN_PROSE.fullmatch(span))
    return [*filter(_DOES_SOMETHING.search, meant), *_IN_WORDS.findall(prose(text))]


def asked(text: str) -> str:
    """The sentence that asks."""
    found = sentences(prose(text)) or [""]
    return next((s for s in reversed(found) if _ASKS.search(s)), found[-1])


def statement(text: str, answer: str) -> str:
    """The question and an answer as one claim, near enough to grammar for entailment."""
    question, answer = asked(text).rstrip("?:. "), " ".join(bare(answer).split()).rstrip(".")
    if BLANK.search(question):
        return BLANK.sub(lambda _: answer, question, count=1) + "."
    if found := _CALLED.fullmatch(question):
        return f"{found[1] or found[2]} is called {answer}."
    if found := _INVERTED.fullmatch(question):
        return f"{found[2].removesuffix(' do').removesuffix(' mean')}: {answer}."
    said, count = regex.subn(rf"(?i)(?<=^|, ){_WH}\b", lambda _: answer, question, count=1)
    return f"{said}." if count else f"{question}: {answer}."
