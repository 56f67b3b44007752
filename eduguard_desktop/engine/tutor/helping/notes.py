"""What the notes can lend to help with an item: a place to read, a rule, a definition."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from eduguard_desktop.engine.course.model import Form, Passage
from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor import evidence
from eduguard_desktop.engine.tutor.facts import NOTES, Means
from eduguard_desktop.values import Source

PASSAGES = 10
ON_POINT, COVERS = 1.0, -1.0
"""The ranker's logits from which a sentence answers a lookup, and a section bears on an item."""
WORDS = 36

_NO_RULE = regex.compile(
    r"(?i)\b(?:beginners|we|our|i|here|above|below|following|figure|chapter|earlier|again|also|"
    r"another|other|this|these|its?|they)\b|^(?:the (?:first|second|third|last) (?:line|statement))"
)


@dataclass(frozen=True)
class Note:
    """One sentence that can be read alone."""

    text: str
    passage: Passage

    @property
    def source(self) -> Source:
        """Its excerpt is the sentence alone, since the rest has not passed the guard."""
        return Source(self.passage.document, self.passage.section, self.text, self.passage.block)


def rules(means: Means, lookup: str, fits: Callable[[str], bool]) -> list[Note]:
    """The sentences that answer `lookup`, best first."""
    found = [note for note in _sentences(means, lookup) if fits(note.text)][:16]
    if means.models and found:
        scores = means.models.rank(lookup, [wording.bare(note.text) for note in found])
    else:
        scores = [len(set(terms(lookup)) & set(terms(note.text))) - 1.0 for note in found]
    ranked = sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0])
    return [note for score, note in ranked if score >= ON_POINT][:3]


def definitions(means: Means, term: str) -> list[Note]:
    """The sentences whose subject is `term`. Keywords find them: no model sees the term."""
    name = regex.escape(regex.sub(r"(?<=\w{3})s$|\(\)$", "", wording.folded(term)))
    opening = regex.compile(
        rf"(?i)(?:(?:an?|the) )?`?{name}(?:s|\(\))?`?"
        r"(?::| (?:value |loop )?(?:is|are|means) (?:an?|the|one|\w+ that)\b"
        r"|(?<=`) (?:function|method|operator|statement|keyword|loop)\b| means\b)"
    )
    return [note for note in _sentences(means, term, dense=False) if opening.match(note.text)]


def place(means: Means, query: str) -> Source | None:
    """The heading of the section that bears most on `query`, if any does."""
    found = evidence.gather(means.retriever, means.models, query, [], NOTES)
    if not found.passages:
        return None
    best, asked = found.passages[0], {term for term in terms(query) if " " not in term}
    shared = len(asked & set(terms(best.titled))) / max(1, len(asked))
    if shared < 0.6 if found.relevance is None else found.relevance < COVERS:
        return None
    blocks = means.retriever.course.documents[best.document].blocks[: best.block + 1]
    heading = max((at for at, b in enumerate(blocks) if b.form is Form.HEADING), default=0)
    return Source(best.document, best.section, "", heading)


def _sentences(means: Means, query: str, dense: bool = True) -> Iterator[Note]:
    vectors = means.models.embed([query]) if means.models and dense else None
    course = means.retriever.course
    for passage in means.retriever.search([query], NOTES, vectors)[:PASSAGES]:
        if may_explain(course.documents[passage.document].rubric):
            for text in evidence.statements(passage):
                prose = CODE_SPAN.sub("code", text)
                leans = evidence.LEANS_BACK.match(text) or _NO_RULE.search(prose)
                if not leans and 4 < len(text.split()) <= WORDS and text.endswith("."):
                    yield Note(text, passage)
