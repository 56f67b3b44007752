"""Tells a document's exercises, solutions and error messages from its lessons."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import regex

from eduguard_desktop.engine.course.model import Block, Form, Kind
from eduguard_desktop.engine.text.bangla.script import has_bangla, normal
from eduguard_desktop.engine.text.tokens import clean, plain

LABEL = 40
"""Characters at the start of a paragraph that can say what it is."""

BANGLA_TASK = clean(r"অনুশীলন[ীি]?|কাজ(?= ?\d)|প্রশ্ন|সমস্যা|বাড়ির কাজ|নিজে কর[োিু]ন?|কুইজ|অ্যাসাইনমেন্ট|এক্সারসাইজ")
BANGLA_KEY = r"সমাধান|উত্তর"
BANGLA_PLURAL = r"সমূহ|মালা|গুলো|াবল[ীি]"

_TASK = r"exercises?|problems?|assignments?|homework|tasks?|quiz|questions?"
_TASK += rf"|(?:{BANGLA_TASK})(?:{BANGLA_PLURAL})?"
_KEY = r"(?:model )?(?:solutions?|answers?)(?: keys?)?"
_KEY += rf"|(?:নমুনা |সঠিক )?(?:{BANGLA_KEY})(?:{BANGLA_PLURAL})?"
_CHECKING = (
    r"(?:(?:let['’]?s|now) )?(?:check|match) (?:your|our|the) answers\W*"
    r"|(?:(?:এসো|চলো?|এবার|আমরা),? )*(?:সঠিক )?উত্তর(?:গুলো|টি)? (?:ম[িে]ল|যাচাই|দেখে|জেনে)\S*(?: \S+)?"
    r"|(?:(?:এসো|চলো?|এবার|আমরা),? )*ম[িে]লি\S+ ন[িো]\S*"
)
_WHOSE = r"[\s\d.:]*(?:(?:ের|এর|র) )?"
_NUMBERED = r"(?:\s+(?:to|for|of)\b.*|\s*[\d.]*\s*(?:[:.].*)?)"
_SOLUTION_HEADING = re.compile(
    rf"(?:[\d.]*\s*(?:{_TASK}){_WHOSE})?(?:{_KEY}){_NUMBERED}|{_CHECKING}", re.I
)
_SECTION = regex.compile(
    r"(?i)[\d. ]*+(?:practice )?(?:(?:exercise|problem|task|question)s|homework|quiz"
    rf"|(?:{BANGLA_TASK})(?:{BANGLA_PLURAL})?)\W*"
)
_EXERCISE_HEADING = re.compile(rf"(?:[\d.]+\s*)?(?:practice )?(?:{_TASK}){_NUMBERED}", re.I)
_SOLUTION_START = re.compile(rf"(?:{_KEY})\s*[\d.]*\s*:|(?:{BANGLA_KEY})\s*[\d.]*\s*[,–—-]?$", re.I)
_EXERCISE_START = re.compile(rf"(?:{_TASK})\s*\d[\d.]*\s*[:.)]", re.I)
_TYPED = str.maketrans("ঃ।", ":.")
_IDLE = re.compile(r"(?<=[ঀ-৿])\s*(?:[-–]|নং)\s*(?=\d)|(?<=\d)(?:-(?=এর )|\s*নং)")
_ERROR = re.compile(r"^\w*(?:Error|Exception)\b|\b(?:error|warning): |^Traceback", re.M)


def classify(blocks: Iterable[Block]) -> Iterator[Block]:
    """Mark exercises and solutions by their headings and opening words, and listings by content."""
    headings: list[tuple[int, Kind]] = []
    opened, waiting, asked, unanswered = Kind.PROSE, False, False, False
    for block in blocks:
        if block.form is Form.HEADING:
            headings = [h for h in headings if h[0] < block.level]
            headings.append((block.level, heading_kind(label(block))))
            opened = Kind.PROSE
        elif opens_exercise(block):
            opened = Kind.EXERCISE
        elif block.kind is Kind.SOLUTION and opened is not Kind.SOLUTION:
            opened = Kind.PROSE  # Whatever marked it knows where it ends.
        elif (asked or unanswered) and _opens_solution(block):
            opened = Kind.SOLUTION
        elif block.form is Form.PARAGRAPH and opened is Kind.EXERCISE and not waiting:
            opened = Kind.PROSE  # An exercise set in the middle of a lesson is over.
        waiting = leading_in(block.text).endswith(":")
        kinds = {block.kind, opened, *(kind for _, kind in headings)}
        kind = next((k for k in (Kind.SOLUTION, Kind.EXERCISE) if k in kinds), Kind.PROSE)
        if block.kind in (Kind.EXERCISE, Kind.SOLUTION):
            unanswered = block.kind is Kind.EXERCISE
        asked = asked or (kind is Kind.EXERCISE and block.kind is not kind)
        if kind is Kind.PROSE and block.form is Form.CODE:
            kind = Kind.ERROR if _ERROR.search(block.text) else Kind.CODE
        yield replace(block, kind=kind)


def label(block: Block) -> str:
    """How it opens, without the ways in which Bangla is typed: "প্রশ্ন-৩ঃ" is "প্রশ্ন 3:"."""
    if block.text.isascii():
        return block.text
    opening = block.text if block.form is Form.HEADING else block.text[:LABEL]
    return _IDLE.sub(" ", normal(plain(opening)).translate(_TYPED))


def leading_in(text: str) -> str:
    """Bangla leads in to what follows with a comma, a dash or a visarga. This makes it a colon."""
    lead = text.rstrip(" ,:ঃ–—-")
    return f"{lead}:" if lead != text and has_bangla(lead) else text


def opens_exercise(block: Block) -> bool:
    return block.form is not Form.CODE and bool(_EXERCISE_START.match(label(block)))


def _opens_solution(block: Block) -> bool:
    return block.form is not Form.CODE and bool(_SOLUTION_START.match(label(block)))


def sets_exercises(title: str) -> bool:
    """Whether it stands over several, as "Exercises" does and "Exercise 3" does not."""
    return bool(_SECTION.fullmatch(title.replace("ঃ", ":")))


def heading_kind(title: str) -> Kind:
    if _SOLUTION_HEADING.fullmatch(title):
        return Kind.SOLUTION
    return Kind.EXERCISE if _EXERCISE_HEADING.fullmatch(title) else Kind.PROSE
