"""Tells whether the course covers a question at all."""

import regex

from eduguard_desktop.engine.course.keywords import KeywordIndex
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import FILLER, stem, terms
from eduguard_desktop.engine.tutor.evidence import Evidence

SURE, FAINT = 5.0, -3.0
"""The ranker's logits above which a passage is an answer, and below which it is none."""
_QUOTED = regex.compile(r"""(?<!\w)(["']).*?\1(?!\w)""")


def is_covered(evidence: Evidence, keywords: KeywordIndex) -> bool:
    if not evidence.passages:
        return False
    strange = strange_words(evidence.query, keywords)
    if evidence.relevance is None or evidence.backing is None:
        asked = {term for term in terms(evidence.query) if " " not in term}
        found = asked & {term for p in evidence.passages[:2] for term in terms(p.titled)}
        return len(found) >= min(3, len(asked) / 2) and len(strange) * 3 < len(asked)
    # The word that the question turns on is one that any answer to it must use.
    turns_on_it = strange & set(terms(evidence.guess))
    if turns_on_it and max(evidence.relevance, evidence.backing - 2) < SURE:
        return False
    return max(evidence.relevance, evidence.backing) > FAINT


def strange_words(question: str, keywords: KeywordIndex) -> set[str]:
    """Stems that the course never uses, leaving out the learner's own names and strings."""
    own = {word for span in CODE_SPAN.findall(question) for word in regex.findall(r"\w+", span)}
    called = regex.findall(r"(?<=\.)\w+(?=\()|\w+(?=\(\))", question)
    prose = _QUOTED.sub(" ", CODE_SPAN.sub(" ", question))
    words = [w for w in regex.findall(r"(?<![\w'])\p{L}{3,}(?![\w'])", prose) if w not in own]
    stems = {stem(word.lower()) for word in (*words, *called) if word.lower() not in FILLER}
    return {each for each in stems if not keywords.count(each)}
