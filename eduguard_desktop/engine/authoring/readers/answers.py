"""Tells what holds answers, by a file's name or by the marks that graders put round them."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

import regex

from eduguard_desktop.engine.text.bangla.script import normal

_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+s?(?!\p{Ll})|[\p{Lo}\p{M}]+")
_SET = "exam|quiz|test|final|midterm|mcq|cq|hw|homework|lab|ex|exercise|assignment|worksheet|task"
_ANSWERS = re.compile(
    normal(
        r"(?<!without )(?<!\bno )\b(?:"
        r"(?!(?:re|dis|ab)solution|(?:high|low|screen)res)[a-z]*(?:solution|answer)s?"
        r"(?:keys?|sheets?|book|manual|set|code|file)?"
        rf"|(?:{_SET})?(?:sol|sols|soln|solns|sln|ans|anskey)|solved|solu"
        rf"|(?<!\bto )solves?$|solve (?:of|sheet)|(?:{_SET})s? ?solve|solve ?(?:{_SET})"
        r"|mark(?:ing|s)? ?(?:scheme|guide)s?"
        r"|(?:teacher|instructor|examiner)(?: ?s)? ?(?:copy|edition|version|key|only)"
        rf"|(?:{_SET})s? ?keys?$|^key$"
        r"|sh?[oa]ma?dhan(?:er)?|utt[oa]r(?:mala|potro)?|mgvavb)\b"
        r"|(?<!\S)(?:(?:সমাধান|উত্তর|প্রশ্নোত্তর|সলিউশন|সল্যুশন|সলভ)(?:মালা|পত্র|সমূহ|গুলো|গুলি|সহ|ের)?"
        r"(?! (?:ধাপ|কৌশল|পদ্ধতি|উপায়|ছাড়া))|শিক্ষক(?:ের)? (?:কপি|সংস্করণ))(?!\S)"
    )
)
_MARK = re.compile(
    r"(?:#+|//+|/\*+|=+|<!--)\s*(BEGIN|END) (?:SOLUTION|HIDDEN TESTS?|TESTS|MARK SCHEME)\b"
    r"|#\s*SOLUTION(?: NO PROMPT)?\s*$",
    re.I,
)


def named_as_answers(path: str) -> bool:
    """Whether the name of the file, or of a folder on its relative path, says so."""
    file = PurePosixPath(path.replace("\\", "/"))
    return any(map(says_answers, (*file.parent.parts, file.stem)))


def says_answers(name: str) -> bool:
    return bool(_ANSWERS.search(" ".join(_WORD.findall(normal(name[:255]))).lower()))


def marked(text: str, inside: bool = False) -> Iterator[tuple[str, bool]]:
    """Each stretch of lines, and whether it is between marks such as `### BEGIN SOLUTION` and
    `### END SOLUTION`. The last one, which may be empty, tells whether a mark is left open."""
    lines: list[str] = []
    for line in text.split("\n"):
        mark = _MARK.search(line[:80] + line[80:][-40:])
        code = line[: mark.start()].strip() if mark else ""
        if not mark or not (mark[1] or code):
            lines.append(line)
            continue
        yield "\n".join(lines), inside
        if code:
            yield line, True
        lines, inside = [], mark[1].upper() == "BEGIN" if mark[1] else inside
    yield "\n".join(lines), inside
