"""The hints for an item, from the lightest to the deepest: what to look at, the rule, an example,
and how to work it through. Each is made only when it is needed."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

import regex

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.tokens import terms, tokens
from eduguard_desktop.engine.tutor.helping import ideas, notes, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

FOCUSES, IDEAS = 2, 2
_ORDER = regex.compile(
    r"(?i)(?:^|(?<=[.?] ))(?:sort|match|type|order|compare|list)\b|(?:kind|sort) of"
)
"""What a question tells the learner to do, which is not what it is about."""
_ASSIGNED = regex.compile(r"(?m)^\s*(?:\w+ )?([A-Za-z_]\w*) ?(?:[-+*/]?=(?!=)|(?<=for \w+ )in )")


class Ladder:
    def __init__(self, case: Case, guard: LeakGuard, used: set[str]) -> None:
        self._case, self._guard, self._used = case, guard, used

    def teachers(self) -> Iterator[Piece]:
        return (Piece(hint, wording.said(hint, Origin.TEACHER)) for hint in self._case.item.hints)

    def rungs(self) -> Iterator[Piece]:
        question = self._case.question
        yield from self._on_options()
        yield from _fixed(question.steps())
        if question.is_worked:
            yield from self.on(*self._case.focuses[:FOCUSES])
            yield from self._new("trace", self._trace)
            yield from self.on(*self._case.focuses[FOCUSES : 2 * FOCUSES])
        else:
            yield from _fixed(focus.question() for focus in self._case.focuses[:1])
        yield from _fixed(tr(idea.think) for idea in self._ideas[:1])
        yield from self._on_entries()
        yield from self._new("place", self._place)
        yield from self._new("background", self._background)
        yield from _fixed(tr(idea.try_) for idea in self._ideas[:1])
        yield from _fixed(tr(t) for idea in self._ideas[1:IDEAS] for t in (idea.think, idea.try_))
        for term in glossary.phrases(question.prose):
            yield from self._new(f"term {term}", partial(self._term, term))
        yield from _fixed(question.scaffolds())

    def asked_about(self, message: str) -> Iterator[Piece]:
        """On what both the item and a learner's message name. The message itself goes no further,
        so it can neither steer the generator nor try a guess on the guard."""
        if not regex.search(r"(?i)\b(?:mean|what(?:'?s| is| are| does| do)|how|explain)", message):
            return
        pasted = wording.folded(self._case.question.prose) in wording.folded(message)
        said = set() if pasted else set(tokens(message))
        for focus in self._case.focuses:
            named = {focus.name, *regex.findall(r"//|\*\*|%|range|return|while", focus.code)}
            if said & named or (said and focus.is_mentioned(message)):
                yield from self._new(f"rule {focus.id}", partial(self._rule, focus))
        for term in glossary.phrases(self._case.question.prose):
            if said and set(terms(term)) <= set(terms(message)):
                yield from self._new(f"term {term}", partial(self._term, term))

    def on(self, *focuses: Focus) -> Iterator[Piece]:
        yield from _fixed(f.question() for f in focuses if f"rule {f.id}" not in self._used)
        for focus in focuses:
            yield from self._new(f"rule {focus.id}", partial(self._rule, focus))
        for focus in focuses:
            yield from self._new(f"example {focus.id}", partial(self._example, focus))

    def _new(self, id: str, make: Callable[[str], Piece | None]) -> Iterator[Piece]:
        if id not in self._used and (piece := make(id)):
            yield piece

    def _on_options(self) -> Iterator[Piece]:
        """On a construct that every option uses, and so singles none out."""
        case = self._case
        if not case.question.subjects and not case.question.listing:
            found = [case.focuses_in(option) for option in case.question.parts]
            for focus in found[0] if found else ():
                if all(focus.id in (other.id for other in each) for each in found):
                    yield Piece.fixed(focus.question(tr("each option")))

    def _on_entries(self) -> Iterator[Piece]:
        for entry in self._case.question.subjects:
            if found := self._case.focuses_in(entry):
                yield Piece.fixed(found[0].question())
            elif about := ideas.about(entry, self._case.means.models):
                text = tr("Take {entry}", entry=wording.quoted(f"{entry.rstrip('.')}."))
                yield Piece.fixed(f"{text} {tr(about[0].think)}", about[0].think)

    def _rule(self, focus: Focus, id: str) -> Piece | None:
        case, guard = self._case, self._guard
        if case.question.is_either_or:
            return None
        then = tr("What does that mean for `{code}`?", code=focus.code)
        if piece := rules.from_notes(case, guard, id, notes.rules(case.means, focus), then):
            return piece
        ours = focus.rule and case.is_python and rules.is_safe(case, guard, focus.rule)
        return Piece.fixed(f"{focus.rule} {then}", id) if ours else None

    def _example(self, focus: Focus, id: str) -> Piece | None:
        code, allowed = focus.construct.example, Label.EXAMPLE_ALLOWED in self._case.item.rubric
        if self._case.question.is_either_or or not (
            code and allowed and (run := self._case.run(code))
        ):
            return None
        then = tr("Work out why, then do the same with `{code}`.", code=focus.code)
        parts = (
            Said(tr("Here's the same idea with other values:"), Origin.FIXED, code),
            Said(tr("I ran that. It prints:"), Origin.RUN, run.output.strip()),
            Said(then, Origin.FIXED),
        )
        return Piece(id, parts)

    def _trace(self, id: str) -> Piece | None:
        case = self._case
        names = [f"`{name}`" for name in dict.fromkeys(_ASSIGNED.findall(case.question.listing))]
        if not case.is_traced:
            return None
        if names and case.code.count("\n") > 1:
            text = tr(
                "Trace it on paper. Make a table headed {names}. Go line by line, adding a row "
                "whenever a value changes.",
                names=", ".join(names[:5]),
            )
        elif len(case.focuses) > 1:
            text = tr(
                "Copy the code out. Replace `{code}` with its value, then carry on outwards.",
                code=min((focus.code for focus in case.focuses), key=len),
            )
        else:
            return None
        return Piece.fixed(text, id)

    def _place(self, id: str) -> Piece | None:
        case = self._case
        is_vague = case.code and case.question.listing and not case.focuses
        found = None if is_vague else notes.place(case.means, self._passages)
        sources = rules.citable(self._case, self._guard, found) if found else ()
        if not sources:
            return None
        text = tr(
            "Read “{section}” again. Which sentence there bears on this question?",
            section=sources[0].section,
        )
        return Piece(id, (Said(text, Origin.FIXED),), sources)

    def _background(self, id: str) -> Piece | None:
        """Only where the answer is a word to find, which the guard can see. Elsewhere a nearby
        fact too often settles the question without saying so."""
        case, secrets = self._case, self._guard.secrets
        if secrets.rivals or not (secrets.answers or secrets.ranges):
            return None
        found = notes.near(case.means, self._query, self._passages, notes.ON_POINT)
        then = tr("How does that bear on the question?")
        return rules.from_notes(case, self._guard, id, found, then)

    def _term(self, term: str, id: str) -> Piece | None:
        then = tr("With that in mind, read the question again.")
        found = notes.definitions(self._case.means, term)[:2]
        return rules.from_notes(self._case, self._guard, id, found, then)

    @cached_property
    def _query(self) -> str:
        case = self._case
        if case.question.is_worked and case.focuses:
            return case.focuses[0].lookup
        vague = len(terms(case.question.prose)) < 5
        return wording.prose(
            " ".join([case.question.text, *(case.question.parts if vague else ())])
        )

    @cached_property
    def _passages(self) -> list[Passage]:
        return notes.passages_on(self._case.means, self._query, self._case.item.topic)

    @cached_property
    def _ideas(self) -> list[ideas.Idea]:
        case = self._case
        if case.question.is_worked and case.is_traced and case.focuses:
            return []
        texts = (
            _ORDER.sub("", t) for t in (wording.asked(case.question.text), case.question.prose)
        )
        return next(filter(None, (ideas.about(text, case.means.models) for text in texts)), [])


def _fixed(texts: Iterable[str]) -> Iterator[Piece]:
    return map(Piece.fixed, texts)
