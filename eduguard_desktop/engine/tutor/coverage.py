"""Tells whether the course covers a question at all."""

import regex

from eduguard_desktop.engine.course.keywords import KeywordIndex
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.text.tokens import FILLER, stem, tokens
from eduguard_desktop.engine.tutor.evidence import Evidence

SURE, LIKELY, FAINT, NONE = 6.0, 0.0, -2.0, -9.0
"""The ranker's logits for a passage, from one that is surely an answer to one that is none."""
_CALLED = regex.compile(r"[a-z]{3,}(?=\(|` (?:module|library|function|method))")
_QUOTED = regex.compile(r"""(?<!\w)(["']).*?\1(?!\w)""")


def is_covered(evidence: Evidence, keywords: KeywordIndex, is_glossed: bool = False) -> bool:
    """Across languages, a word that the course lacks is often only the bridge's choice of word."""
    if not evidence.passages:
        return False
    words = _words(evidence.query)
    strange = {stem(word) for word in words if not keywords.count(stem(word))}
    if evidence.relevance is None:
        asked = single_words(evidence.query)
        found = asked & {term for p in evidence.passages[:2] for term in terms(p.titled)}
        return len(found) >= min(3, len(asked) / 2) and len(strange) * 3 < max(1, len(asked))
    # The word that a question turns on is one that any answer to it has to begin from.
    subject = _subject(evidence.guess)
    if strange & subject:
        return evidence.relevance >= (LIKELY if is_glossed else SURE)
    tools = set(_CALLED.findall(evidence.guess.lower())) - set(tokens(evidence.query))
    if not all(map(keywords.has_tool, tools)):
        return evidence.unaided >= LIKELY
    rare = {stem(word) for word in words if word.isalpha() and keywords.uses(word) <= 1}
    return evidence.relevance > (FAINT if rare & subject else NONE)


def _subject(guess: str) -> set[str]:
    """The terms that open `guess`, and those that it sets as code."""
    opening = terms(guess)[:4] if len(terms(guess)) > 2 else []
    return {*opening, *terms(" ".join(CODE_SPAN.findall(guess)))}


def _words(question: str) -> set[str]:
    """Its words, functions and operators, without the learner's own names and strings."""
    own = {word for span in CODE_SPAN.findall(question) for word in regex.findall(r"\w+", span)}
    called = regex.findall(r"(?<=\.)\w+(?=\()|(?<!(?:def|void|int|my) `?)\b\w+(?=\(\))", question)
    operators = [token for token in tokens(question) if regex.fullmatch(r"[^\w\\%#\[]{2}", token)]
    prose = _QUOTED.sub(" ", CODE_SPAN.sub(" ", question))
    words = [w for w in regex.findall(r"(?<![\w'])\p{L}{3,}(?![\w'])", prose) if w not in own]
    return {word.lower() for word in (*words, *called, *operators)} - FILLER
