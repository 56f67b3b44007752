"""What the notes can lend to help with an item: a place to read, a rule, a definition."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from eduguard_desktop.engine.course.model import Form, Passage
from eduguard_desktop.engine.course.rubric import may_explain
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.tutor import evidence
from eduguard_desktop.engine.tutor.facts import NOTES, Means
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.values import Source

PASSAGES, WORDS = 12, 32
COVERS = 1.5
"""The ranker's logit from which a passage bears on an item."""
SAME_RULE, ON_POINT = 0.6, 0.45
"""Cosines from which a sentence states a given rule, and from which it bears on a question."""

_NO_RULE = regex.compile(
    r"(?i)\b(?:beginners|we|our|i|here|above|below|following|figure|chapter|earlier|again|also|"
    r"another|other|this|these|its?|they|python \d)\b|^the (?:first|second|third|last) (?:line|st)"
)
_APPENDIX = regex.compile(r"(?i)glossary|summary|key ?points")
_KINDS = frozenset(terms("string list tuple dictionary"))


@dataclass(frozen=True)
class Note:
    """One sentence that can be read alone."""

    text: str
    passage: Passage

    @property
    def source(self) -> Source:
        """Its excerpt is the sentence alone, since the rest has not passed the guard."""
        return replace(self.passage.source, excerpt=self.text)


def rules(means: Means, focus: Focus) -> list[Note]:
    """The sentences that say what a construct does, best first."""
    own = set(terms(focus.kind))

    def suits(text: str) -> bool:
        kinds = _KINDS & set(terms(text))
        return focus.is_mentioned(text) and (not own & _KINDS or not kinds or own <= kinds)

    found = [note for note in _sentences(means, _search(means, focus.lookup)) if suits(note.text)]
    if means.retriever.course.language == "c":  # Our own rules are Python's.
        return _nearest(means, focus.question(), found, ON_POINT)
    if focus.name and not focus.rule:
        subject = rf"(?i)(?:the )?(?:(?!if)\w+ ){{0,2}}`(?:\w*\.)?{regex.escape(focus.name)}(?!\w)"
        found = [note for note in found if regex.match(subject, note.text)]
        return _nearest(means, focus.lookup, found, 0)
    best = _nearest(means, focus.lookup, found, SAME_RULE)[:2]
    if means.models is None or not focus.rule:
        return best
    # Sentences on one construct are all near in meaning, so entailment picks the one on this rule.
    check, rule = ClaimCheck(means.models, [], "", None), sentences(focus.rule)[-1]
    return [note for note in best if check.infer(note.text, rule).entailment >= 0.5]


def definitions(means: Means, term: str) -> list[Note]:
    """The sentences whose subject is `term`. Keywords find them: no model sees the term."""
    name = regex.escape(regex.sub(r"(?<=\w{3})s$|\(\)$", "", wording.folded(term)))
    opening = regex.compile(
        rf"(?i)(?:(?:an?|the) )?`?{regex.sub(r'^(?:an?|the)\\? ', '', name)}(?:s|\(\))?`?"
        r"(?::| (?:value |loop )?(?:is|are|means) (?:an?|the|one|\w+ that)\b"
        r"|(?<=`) (?:function|method|operator|statement|keyword|loop)\b| means\b)"
    )
    passages = means.retriever.search([term], NOTES)[:PASSAGES]
    return [note for note in _sentences(means, passages) if opening.match(note.text)]


def passages_on(means: Means, query: str, topic: str) -> list[Passage]:
    """Those that bear on `query`, best first; from the chapter named `topic`, if there is one."""
    found = evidence.gather(means.retriever, means.models, query, [], NOTES)
    documents = means.retriever.course.documents
    within = [p for p in found.passages if documents[p.document].title.lower() == topic.lower()]
    if not found.passages or set(within) & set(found.passages[:4]):
        return within
    asked = single_words(query)
    shared = len(asked & set(terms(found.passages[0].titled))) / max(1, len(asked))
    covered = shared >= 0.6 if found.relevance is None else found.relevance >= COVERS
    return list(found.passages) if covered else []


def near(means: Means, query: str, passages: Sequence[Passage], least: float) -> list[Note]:
    """The sentences of the best few `passages` that bear on `query`, best first."""
    return _nearest(means, query, list(_sentences(means, passages[:3])), least)


def teaching(passages: Sequence[Passage]) -> list[Passage]:
    """The best few, less a glossary's or a summary's, which would only hand over the fact."""
    return [passage for passage in passages[:3] if not _APPENDIX.match(passage.section)]


def place(means: Means, passages: Sequence[Passage]) -> Source | None:
    """The heading over the best of `passages`."""
    return next((heading(means, best) for best in teaching(passages)), None)


def heading(means: Means, passage: Passage) -> Source:
    blocks = means.retriever.course.documents[passage.document].blocks[: passage.block + 1]
    at = max((at for at, block in enumerate(blocks) if block.form is Form.HEADING), default=0)
    return Source(passage.document, passage.section, "", at, blocks[at].page)


def _search(means: Means, query: str) -> list[Passage]:
    vectors = means.models.embed([query]) if means.models else None
    return means.retriever.search([query], NOTES, vectors)[:PASSAGES]


def _nearest(means: Means, query: str, found: list[Note], least: float) -> list[Note]:
    """With no models, the share of the query's terms stands in for the cosine."""
    if means.models and found:
        vectors = means.models.embed([wording.bare(t) for t in (query, *(n.text for n in found))])
        scores = [float(cosine) for cosine in vectors[1:] @ vectors[0]]
    else:
        asked = set(terms(query))
        scores = [len(asked & set(terms(note.text))) / max(1, len(asked)) for note in found]
    ranked = sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0])
    return [note for score, note in ranked if score >= least][:4]


def _sentences(means: Means, passages: Iterable[Passage]) -> Iterator[Note]:
    documents = means.retriever.course.documents
    for passage in (p for p in passages if may_explain(documents[p.document].rubric)):
        for text in evidence.statements(passage):
            leans = evidence.LEANS_BACK.match(text) or _NO_RULE.search(CODE_SPAN.sub("code", text))
            if not leans and 4 < len(text.split()) <= WORDS and text.endswith("."):
                yield Note(text, passage)
