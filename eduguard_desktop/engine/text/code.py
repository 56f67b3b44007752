"""Telling code from prose, where nobody has marked it."""

import ast
import textwrap
import warnings

import regex

from eduguard_desktop.engine.text.sentences import CODE_SPAN

ERROR_NAME = regex.compile(r"\b[A-Z][A-Za-z]+Error\b")

_C = regex.compile(r"^\s*#\s*include|\b(?:printf|scanf)\s*\(|\bint main\b|[;{]\s*$", regex.M)
_PYTHON = regex.compile(r"^>>> |\b(?:print|input|range|len)\(|^\s*(?:def|elif|import) ", regex.M)
_CODE_LINE = regex.compile(
    r"""
    \s* (?: >>> | \.\.\.\s | \#\s*(?:include|define) | Traceback\ \( | \w+Error:
          | (?:def|class)\ \w+.*:$ | (?:if|elif|for|while|with|except)\b.*:$
          | (?:else|try|finally):$ | (?:import|from)\ [\w.]+(?:$|\ import|\ as)
          | [{}];?$ | .*[)\]\w"'+-];\s*(?://.*)?$ (?<=[=(\[*+-].*|return.*|^\s*(?:\w+\ ){1,2}\w+;)
          | .*\)\s*\{$ | (?:int|void)\ \w+\(.*\)$ )
    | \s{2,} (?: return\b | break$ | continue$ | pass$ | \#\ | // )
    """,
    regex.VERBOSE,
)
_FENCE = regex.compile(r"```(?:\w*[ \t]*\n)?(.*?)(?:```|\Z)", regex.S)
_REPORT = regex.compile(r"\s*(?:Traceback \(|\w+Error:)")
_BROKEN = regex.compile(
    r"\s*(?:(?:if|elif|for|while|def)\b(?: ?\S++){1,6}(?<=[(=<>].*)|else|print\b.*|\w+ ?=.*)$"
    r"|\s{2,}(?!File )\S"
)
"""A line beside code that is probably code too, though it does not parse."""
_STRING = r"""(?<![\w])(?:'[^'\n]*'|"[^"\n]*")"""
_GROUP = rf"(?P<group>[(\[{{](?:{_STRING}|[^()\[\]{{}}\n]|(?&group))*+[)\]}}])"
_ATOM = rf"-?(?:\d+\.\d+|\w+|{_STRING}|{_GROUP})(?:\.[A-Za-z_]\w*|(?&group))*+"
_OPERATOR = r"(?:\*\*|//|[=!<>+*/-]=|[-+*/%<>=])"
_FRAGMENT = regex.compile(
    rf"(?<![\w'.#<\\])(?!(?:the|an|is|of|and|or|with|use|does|do|writing|using) )"
    rf"(?P<atom>\*?{_ATOM})"
    rf"(?P<more>(?:{_OPERATOR}| {_OPERATOR} )(?!(?:and|or|is|in) )(?&atom))*(?!\w)"
)


def guess_language(code: str) -> str:
    c, python = len(_C.findall(code)), len(_PYTHON.findall(code))
    if c and not regex.search(r"#\s*include|printf|scanf|\bmain\b", code) and parse(code):
        c = 0  # Python may end a line in a semicolon or a brace.
    return "c" if c > python else "python" if python else ""


def parse(code: str) -> ast.Module | None:
    """Python's syntax tree for `code`, if it has one. Nothing is run."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except SyntaxError, ValueError, RecursionError, MemoryError:
            return None


def looks_like_code(line: str) -> bool:
    if _CODE_LINE.match(line):
        return True
    tree = parse(line.strip())
    doing = (ast.Assign, ast.AugAssign, ast.Call)
    whole = _FRAGMENT.match(line.strip()) or "=" in line
    return bool(tree and whole and any(isinstance(node, doing) for node in ast.walk(tree)))


def mark_code(text: str) -> str:
    """Put backticks round the expressions and assignments in a sentence: 7/2, s[0], len(s)."""

    def mark(found: regex.Match[str]) -> str:
        code = found[0]
        words_only = regex.fullmatch(r"\w+|[A-Za-z]{2,}(?:[-/][A-Za-z]+)+|\w+(?:-[a-z]{2,})+", code)
        plain = words_only or regex.fullmatch(rf"-?[\d.]+|{_STRING}|\w+\(s\)|[\w.]+", code)
        aside = code.startswith("(") and not found["more"]
        aside = (
            aside or regex.search(r" (?:sign|operator|symbol|means?|does|do)$", code) is not None
        )
        return code if plain or aside or not parse(code) else f"`{code}`"

    pieces = CODE_SPAN.split(text)
    return "".join(f"`{p}`" if at % 2 else _FRAGMENT.sub(mark, p) for at, p in enumerate(pieces))


def split_code(message: str) -> tuple[str, str]:
    """A message's prose and the program pasted into it, whose lines keep their numbering."""
    if fenced := _FENCE.findall(message):
        return " ".join(_FENCE.sub(" ", message).split()), "\n".join(fenced).strip("\n")
    lines = message.strip("\n").split("\n")
    coded = [at for at, line in enumerate(lines) if looks_like_code(line[:200])]
    if len(lines) == 1 or not coded:
        return message.strip(), ""
    reports = [at for at in coded if _REPORT.match(lines[at])]
    first, last = (
        coded[0],
        max((at for at in coded if at < min(reports or [len(lines)])), default=-1),
    )
    while first and _BROKEN.match(lines[first - 1]):
        first -= 1
    while 0 <= last < len(lines) - 1 and _BROKEN.match(lines[last + 1]):
        last += 1
    if last < first:
        return message.strip(), ""
    prose = "\n".join([*lines[:first], *lines[last + 1 :]])
    return prose.strip(), textwrap.dedent("\n".join(lines[first : last + 1]))
