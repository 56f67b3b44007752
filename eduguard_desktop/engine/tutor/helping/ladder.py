"""The hints for an item, from the lightest to the deepest: where to look, the rule, an example,
and how to work it through. Each is made only when it is needed."""

from collections.abc import Callable, Iterator
from functools import partial

import regex

from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor.helping import notes, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.constructs import Focus
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

FOCUSES = 3
_ASSIGNED = regex.compile(
    r"(?m)^\s*(?:for |int |float |char )?([A-Za-z_]\w*) ?(?:[-+*/]?=(?!=)|in )"
)


class Ladder:
    def __init__(self, case: Case, guard: LeakGuard, used: set[str]) -> None:
        self._case, self._guard, self._used = case, guard, used

    def teachers(self) -> Iterator[Piece]:
        for hint in self._case.item.hints:
            if hint not in self._used:
                yield Piece(hint, wording.said(hint, Origin.TEACHER))

    def rungs(self) -> Iterator[Piece]:
        case = self._case
        if case.question.is_worked and case.focuses:
            first, *others = case.focuses[:FOCUSES]
            yield from self.on(first)
            for focus in others:
                yield from self.on(focus)
            yield from self._new("trace", self._trace)
            yield from self._scaffolds()
            yield from self._new("place", self._place)
        else:
            yield from self._new("place", self._place)
            for term in self._terms()[:2]:
                yield from self._new(f"term {term}", partial(self._term, term))
            yield from self._scaffolds()

    def asked_about(self, message: str) -> Iterator[Piece]:
        """On what both the item and a learner's message name. The message itself goes no further,
        so it can neither steer the generator nor try a guess on the guard."""
        for focus in self._case.focuses:
            sign = regex.search(r"//|\*\*|%", focus.code)
            named = focus.is_mentioned(mark_code(message)) or (sign and sign[0] in message)
            if named or (focus.name and regex.search(rf"\b{regex.escape(focus.name)}\b", message)):
                yield from self._new(f"rule {focus.id}", partial(self._rule, focus))
        for term in self._terms():
            if set(terms(term)) <= set(terms(message)):
                yield from self._new(f"term {term}", partial(self._term, term))

    def on(self, focus: Focus) -> Iterator[Piece]:
        yield from self._new(f"look {focus.id}", lambda id: Piece.fixed(id, focus.question))
        yield from self._new(f"rule {focus.id}", partial(self._rule, focus))
        yield from self._new(f"example {focus.id}", partial(self._example, focus))

    def _new(self, id: str, make: Callable[[str], Piece | None]) -> Iterator[Piece]:
        if id not in self._used and (piece := make(id)):
            yield piece

    def _rule(self, focus: Focus, id: str) -> Piece | None:
        found = notes.rules(self._case.means, focus.lookup, focus.is_mentioned)
        then = tr("What does that mean for `{code}`?", code=focus.code)
        return rules.from_notes(self._case, self._guard, id, focus.lookup, found, then)

    def _example(self, focus: Focus, id: str) -> Piece | None:
        code, allowed = focus.construct.example, Label.EXAMPLE_ALLOWED in self._case.item.rubric
        if not (code and allowed and (run := self._case.run(code))):
            return None
        parts = (
            Said(tr("Here's the same idea with other values:"), Origin.FIXED, code),
            Said(tr("I ran that. It prints:"), Origin.RUN, run.output.strip()),
            Said(
                tr("Work out why, then do the same with `{code}`.", code=focus.code), Origin.FIXED
            ),
        )
        return Piece(id, parts)

    def _trace(self, id: str) -> Piece | None:
        names = [f"`{name}`" for name in dict.fromkeys(_ASSIGNED.findall(self._case.code))]
        if not names:
            code = self._case.focuses[0].code
            text = tr(
                "Copy `{code}` onto paper. Replace its innermost part with that part's value, "
                "again after that, until a single value remains.",
                code=code,
            )
        else:
            text = tr(
                "Trace it on paper. Make a table headed {names}. Go line by line, adding a row "
                "whenever a value changes.",
                names=", ".join(names[:5]),
            )
        return Piece.fixed(id, text)

    def _scaffolds(self) -> Iterator[Piece]:
        fresh = (text for text in self._case.question.scaffolds() if text not in self._used)
        return (Piece.fixed(text, text) for text in fresh)

    def _place(self, id: str) -> Piece | None:
        case = self._case
        query = wording.prose(" ".join([case.question.text, *case.question.parts]))
        found = notes.place(case.means, case.focuses[0].lookup if case.focuses else query)
        sources = rules.citable(case, self._guard, found) if found else ()
        if not sources:
            return None
        section, named = sources[0].section, self._terms()[:2]
        text = tr("Read “{section}” again, with this question beside you.", section=section)
        if named:
            text = tr(
                "Read “{section}” again. What does it say about {terms}?",
                section=section,
                terms=", ".join(map(wording.quoted, named)),
            )
        return Piece(id, (Said(text, Origin.FIXED),), sources)

    def _term(self, term: str, id: str) -> Piece | None:
        case, name = self._case, wording.quoted(term)
        found = notes.definitions(case.means, term)[:2]
        then = tr("With that meaning of {term}, read the question again.", term=name)
        lookup = f"What is {term}?"
        ask = tr("The question turns on {term}. Explain it yourself, with an example.", term=name)
        return rules.from_notes(case, self._guard, id, lookup, found, then) or Piece.fixed(id, ask)

    def _terms(self) -> list[str]:
        """The question's own technical words, the rarest in the course first."""
        prose, count = self._case.question.prose, self._case.means.retriever.keywords.count
        spans = [f"`{s}`" for s in CODE_SPAN.findall(prose) if "__" not in s and len(s) > 1]
        found = dict.fromkeys([*spans, *glossary.phrases(prose)])
        safe = [term for term in found if self._guard.passes(Said(term, Origin.FIXED))]
        return sorted(safe, key=lambda term: min(map(count, terms(term)), default=0))
