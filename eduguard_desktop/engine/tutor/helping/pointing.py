"""Hints that send a learner to the notes: to a section, and then to its very paragraph.

A typed answer helps to find the right place. It is only searched with, and what is said of the
place passes the guard. Among options, the right one has no more say than the others.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import containment
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.tutor import evidence
from eduguard_desktop.engine.tutor.facts import NOTES
from eduguard_desktop.engine.tutor.helping import notes, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

OPENING = 6
"""Words of a paragraph that are quoted to find it by."""


@dataclass(frozen=True)
class Pointer:
    case: Case
    guard: LeakGuard

    @cached_property
    def query(self) -> str:
        case, secrets = self.case, self.guard.secrets
        if case.focuses:
            return case.focuses[0].lookup
        parts = case.question.parts if len(terms(case.question.prose)) < 5 else ()
        typed = () if secrets.rivals else secrets.answers
        return wording.bare(" ".join([case.question.prose, *(typed or parts)]))

    @cached_property
    def passages(self) -> list[Passage]:
        case = self.case
        if case.code and case.question.listing and not case.focuses and case.is_traced:
            return []
        if isinstance(case.question, Program):  # A task's words say little of the tools it needs.
            documents = case.means.retriever.course.documents
            found = notes.passages_on(case.means, self.query, case.item.topic)
            return [p for p in found if documents[p.document].title == case.item.topic]
        if self._terms and not case.focuses:
            near = evidence.gather(case.means.retriever, case.means.models, self.query, [], NOTES)
            return [p for p in near.passages[:8] if self._teaches(p)]
        found = notes.passages_on(case.means, self.query, case.item.topic)
        return [p for p in found[:5] if not case.focuses or case.focuses[0].is_mentioned(p.titled)]

    @cached_property
    def _terms(self) -> list[str]:
        """The answers, or else every option, if they are terms that the passage would hold."""
        secrets = self.guard.secrets
        every = sorted([*secrets.answers, *secrets.rivals])
        answers = [text for text in every if containment.number(text) is None]
        is_term = all(len(wording.bare(answer).split()) <= 2 for answer in answers)
        return answers if is_term and not self.case.question.is_worked else []

    def _teaches(self, passage: Passage) -> bool:
        held = sum(containment.contains(passage.text, term, lenient=True) for term in self._terms)
        asked = single_words(self.case.question.prose) & single_words(passage.titled)
        return bool(held and asked)

    def glossary(self) -> Piece | None:
        """For a term that a glossary defines."""
        documents = self.case.means.retriever.course.documents
        for passage in self.passages[:4] if self._terms and not self.case.question.listing else ():
            title = documents[passage.document].title
            is_glossary = "glossary" in passage.section.lower()
            if is_glossary and self.guard.passes(Said(title, Origin.FIXED)):
                text = tr(
                    "The term is defined under “{section}” of the chapter “{title}”. Which "
                    "definition there fits the question?",
                    section=passage.section,
                    title=title,
                )
                cited = rules.citable(
                    self.case, self.guard, notes.heading(self.case.means, passage)
                )
                return Piece("glossary", (Said(text, Origin.FIXED),), cited)
        return None

    def section(self) -> Piece | None:
        return self._section(self.passages)

    def paragraph(self, id: str) -> Piece | None:
        """Not where a few words could settle the question, or one of its pairs."""
        case, guard = self.case, self.guard
        if case.question.is_either_or or case.question.subjects:
            return None
        documents = case.means.retriever.course.documents
        for passage in notes.teaching(self.passages)[:1]:
            block = documents[passage.document].blocks[passage.block]
            words = case.means.voice.worded(block.text).replace("`", "").partition("।")[0].split()
            cited = rules.citable(case, guard, replace(passage.source, excerpt=""))
            for count in (OPENING, OPENING - 2) if cited else ():
                opening = " ".join(words[:count]).rstrip(".,:;।")
                if guard.passes(Said(opening, Origin.COURSE)):
                    text = tr(
                        "Go to the paragraph that begins “{words} …”, under “{section}”.",
                        words=opening,
                        section=cited[0].section,
                    )
                    return Piece(id, (Said(text, Origin.FIXED),), cited)
        return None

    def on(self, subject: str) -> Piece | None:
        """For one entry or statement."""
        case, name = self.case, wording.folded(subject).rstrip(".")
        secrets = self.guard.secrets  # Claims that pair or order entries would steer the search.
        claims = (c for c in secrets.claims if name in wording.folded(c) and not secrets.partners)
        query = wording.bare(next(claims, subject))
        if len(terms(query)) < 4:
            query = f"{query} {case.question.prose}"
        found = notes.passages_on(case.means, query, case.item.topic)
        return self._section(found, subject)

    def _section(self, found: list[Passage], subject: str = "") -> Piece | None:
        place = notes.place(self.case.means, found)
        if not (place and rules.citable(self.case, self.guard, place) == (place,)):
            return None
        text = tr("The section “{section}” covers this. Read it again.", section=place.section)
        if subject:
            entry = wording.quoted(subject)
            text = tr("To judge {entry}, read “{section}”.", entry=entry, section=place.section)
        return Piece(f"section {place.section}", (Said(text, Origin.FIXED),), (place,))
