"""Telling code from prose, where nobody has marked it."""

import ast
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
_STRING = r"""(?<![\w])(?:'[^'\n]*'|"[^"\n]*")"""
_GROUP = rf"(?P<group>[(\[{{](?:{_STRING}|[^()\[\]{{}}\n]|(?&group))*+[)\]}}])"
_ATOM = rf"-?(?:\d+\.\d+|\w+|{_STRING}|{_GROUP})(?:\.[A-Za-z_]\w*|(?&group))*+"
_OPERATOR = r"(?:\*\*|//|[=!<>+*/-]=|[-+*/%<>=])"
_FRAGMENT = regex.compile(
    rf"(?<![\w'.])(?P<atom>{_ATOM})(?P<more>\ ?{_OPERATOR}\ ?(?&atom))*(?![\w])"
)


def guess_language(code: str) -> str:
    c, python = len(_C.findall(code)), len(_PYTHON.findall(code))
    return "c" if c > python else "python" if python else ""


def parse(code: str) -> ast.Module | None:
    """Python's syntax tree for `code`, if it has one. Nothing is run."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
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
        return code if plain or aside or not parse(code) else f"`{code}`"

    pieces = CODE_SPAN.split(text)
    return "".join(f"`{p}`" if at % 2 else _FRAGMENT.sub(mark, p) for at, p in enumerate(pieces))
