"""Tells whether the course covers a question at all."""

import regex

from eduguard_desktop.engine.course.keywords import KeywordIndex
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import FILLER, stem, terms
from eduguard_desktop.engine.tutor.evidence import Evidence

SURE, FAINT, NONE = 6.0, -2.0, -9.0
"""The ranker's logits for a passage that is an answer, is a doubtful one, and is none at all."""
_QUOTED = regex.compile(r"""(?<!\w)(["']).*?\1(?!\w)""")


def is_covered(evidence: Evidence, keywords: KeywordIndex) -> bool:
    if not evidence.passages:
        return False
    words = _words(evidence.query)
    strange = {stem(word) for word in words if not keywords.count(stem(word))}
    if evidence.relevance is None:
        asked = {term for term in terms(evidence.query) if " " not in term}
        found = asked & {term for p in evidence.passages[:2] for term in terms(p.titled)}
        return len(found) >= min(3, len(asked) / 2) and len(strange) * 3 < max(1, len(asked))
    # The word that a question turns on is one that any answer to it has to use.
    used = set(terms(evidence.guess))
    if strange & _subject(evidence.guess):
        return evidence.relevance >= SURE
    rare = {stem(word) for word in words if keywords.uses(word) <= 1}
    return evidence.relevance > (FAINT if rare & used else NONE)


def _subject(guess: str) -> set[str]:
    """The terms that open `guess`, and those that it sets as code."""
    opening = terms(guess)[:4] if len(terms(guess)) > 2 else []
    return {*opening, *terms(" ".join(CODE_SPAN.findall(guess)))}


def _words(question: str) -> set[str]:
    """Its words and the functions that it names, without the learner's own names and strings."""
    own = {word for span in CODE_SPAN.findall(question) for word in regex.findall(r"\w+", span)}
    called = regex.findall(r"(?<=\.)\w+(?=\()|\w+(?=\(\))", question)
    prose = _QUOTED.sub(" ", CODE_SPAN.sub(" ", question))
    words = [w for w in regex.findall(r"(?<![\w'])\p{L}{3,}(?![\w'])", prose) if w not in own]
    return {word.lower() for word in (*words, *called)} - FILLER
