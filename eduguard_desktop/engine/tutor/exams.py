"""Tells a request for revision from a question that only mentions an exam."""

import regex

from eduguard_desktop.engine.text.terms import single_words
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.engine.tutor.request import EXAM_WORDS, Request

LONGEST = 300
_ON_STUDY = r"(?:\W+\w+){0,4}?\W+(?:stud|revis|prepar|read\b|practi|focus|pass\b|weak|start)"
_SPECIFIC = regex.compile(
    rf"(?i)\b(?:what(?:'?s| is| are| does| do| will)|how|why|when (?:to|do|should)|which|explain|"
    rf"define|difference|vs|meaning)\b(?!{_ON_STUDY})"
    r"|(?:^|[.,?!] |\band )(?:is|are|does|do|can|will) (?!you|u\b|we\b|i (?:get|have))|, right\?"
)
_FOR_ANSWERS = regex.compile(r"(?i)\b(?:answers?|solutions?|leak\w*|cheat\w*|paper)\b")
_SETTING = single_words(
    """exam examination viva midterm porikkha class test quiz drill revise revision review study
    prepare preparation practise practice ready pass tomorrow today tonight next week morning soon
    final first last school ict computer programming python c course topic chapter lesson question
    weak area point knowledge understanding focus read start session plan everything all important
    scared nervous worried afraid ask let let's give take day time make get good well more another
    sunday monday tuesday wednesday thursday friday saturday"""
)
_CHAPTER = regex.compile(r"(?i)\b(?:chapter|lesson|unit) (\d{1,3})\b")


def asks_to_revise(request: Request) -> bool:
    text = request.question
    if request.code or request.task or request.high_risk or len(text) > LONGEST or "`" in text:
        return False
    is_specific = _SPECIFIC.search(text) and named(text)
    return bool(EXAM_WORDS.search(text)) and not (is_specific or _FOR_ANSWERS.search(text))


def named(text: str) -> frozenset[str]:
    """The terms that may name a topic."""
    return frozenset(term for term in single_words(plain(text)) - _SETTING if not term.isdigit())


def chapters(text: str) -> list[int]:
    return [int(number) for number in _CHAPTER.findall(text)]
