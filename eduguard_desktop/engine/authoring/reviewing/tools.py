"""The modules, functions and keywords that a question needs, and those that the notes show."""

import builtins
import keyword
from collections.abc import Iterable
from typing import Any

import regex

from eduguard_desktop.engine.authoring.reviewing.listings import completed
from eduguard_desktop.engine.course.model import Kind, Passage
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.engine.items.program import ProgramKey
from eduguard_desktop.engine.items.twins import uncommented
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.engine.text.sentences import CODE_SPAN

_STRING = regex.compile(r""""[^"\n]*"|'[^'\n]*'""")
_NAME = regex.compile(r"[A-Za-z_]\w*")
_MODULE = regex.compile(r"(?m)^[ >]*(?:import|from) \K\w+|^ *# *include ?<\K\w+")
_CALL = regex.compile(r"(\.?)\b([A-Za-z]\w++)\(")
_OWN = regex.compile(r"\b(?:def|class|int|void|char|float|double|long|define)[ *]+\K\w+")
_USED = regex.compile(r"\b\w++(?=\()|(?<=\.)\w+")
_SPOKEN_OF = regex.compile(
    r"\b\w++(?=`? (?:function|method|module|library|loop|statement|keyword|block|operator))"
    r"|(?<=(?:function|method|module)s? (?:called |named )?`)\w+"
)
_CONSTRUCTS = frozenset("while for def class try if switch struct".split())
"""What a task that needs it can seldom be done without."""
_KEYWORDS = _CONSTRUCTS | (frozenset(keyword.kwlist) - {"pass", "as", "from", "is", "in"})


def needed(question: Question[Any], key: Key[Any]) -> list[str]:
    """Most functions in a reference solution are its author's choice, and so do not count."""
    if isinstance(key, ProgramKey):
        code = _bare(key.reference)
        return [*_MODULE.findall(code), *(w for w in _NAME.findall(code) if w in _CONSTRUCTS)]
    listing = completed(question, key) or question.listing
    right = key.secrets(question).answers[:1] if question.parts else ()
    answers = [wording.bare(answer) for answer in right if wording.is_code(answer)]
    inline = [*CODE_SPAN.findall(question.prose), *wording.expressions(question.text)]
    code = _bare("\n".join([listing, *inline, *answers]))
    own, is_c = set(_OWN.findall(code)), guess_language(code) == "c"
    calls = (name for dot, name in _CALL.findall(code) if dot or is_c or hasattr(builtins, name))
    keywords = (word for word in _NAME.findall(code) if word in _KEYWORDS)
    return [*_MODULE.findall(code), *(name for name in calls if name not in own), *keywords]


def shown(passages: Iterable[Passage]) -> set[str]:
    """A table of the reserved words teaches none of them, nor a variable a method of its name."""
    found: set[str] = set()
    for passage in passages:
        text, is_prose = passage.text, passage.kind is Kind.PROSE
        lines = CODE_SPAN.findall(text) if is_prose else text.split("\n")
        found.update(_USED.findall(text), _SPOKEN_OF.findall(passage.titled))
        found.update(_MODULE.findall("\n".join(lines)))
        for line in lines:
            words = _NAME.findall(line)
            if not (len(words) > 2 and set(line.split()) <= {*keyword.kwlist, *_CONSTRUCTS}):
                found.update(word for word in words if word in _KEYWORDS)
    return found


def _bare(code: str) -> str:
    return _STRING.sub('""', uncommented(code))
