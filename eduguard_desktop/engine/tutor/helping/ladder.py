"""The hints for an item, from the lightest to the deepest: what to look at, the rule, an example,
and how to work it through. Each is made only when it is needed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial

import regex

from eduguard_desktop.engine.course.rubric import Label
from eduguard_desktop.engine.diagnosis.locate import suspects
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import tokens
from eduguard_desktop.engine.tutor.helping import ideas, notes, rules, stepping
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.engine.tutor.helping.pointing import Pointer
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

FOCUSES, IDEAS = 2, 2
_ORDER = regex.compile(
    r"(?i)(?:^|(?<=[.?] ))(?:sort|match|type|order|compare|list)\b|(?:kind|sort) of"
)
"""What a question tells the learner to do, which is not what it is about."""
_FAULTY = regex.compile(r"(?i)\b(?:wrong|bug|mistake|fix|correct it|crash\w*|never ends|but got)\b")
_ASSIGNED = regex.compile(r"(?m)^\s*(?:\w+ )?([A-Za-z_]\w*) ?(?:[-+*/]?=(?!=)|(?<=for \w+ )in )")


class Ladder:
    def __init__(self, case: Case, guard: LeakGuard, used: set[str]) -> None:
        self._case, self._guard, self._used = case, guard, used
        self._pointer = Pointer(case, guard)

    def teachers(self) -> Iterator[Piece]:
        return (Piece(hint, wording.said(hint, Origin.TEACHER)) for hint in self._case.item.hints)

    def prepared(self) -> Iterator[Piece]:
        return map(self._case.prepared, self._case.item.prepared.hints)

    def rungs(self) -> Iterator[Piece]:
        case, question = self._case, self._case.question
        yield from self._on_fault()
        yield from self._on_options()
        yield from _fixed(question.steps())
        if question.is_worked and case.is_traced:
            yield from self._working()
        else:
            yield from self._recalling()
        yield from filter(None, [self._pointer.section()])
        yield from self._new("paragraph", self._pointer.paragraph)
        yield from _fixed(tr(t) for idea in self._ideas[:IDEAS] for t in (idea.think, idea.try_))
        yield from _fixed(question.scaffolds())

    def _working(self) -> Iterator[Piece]:
        """A minor construct is brought up only where there is no other, or nothing else is left."""
        focuses = self._case.focuses
        telling = [focus for focus in focuses if not focus.construct.is_minor] or focuses[:1]
        yield from self.on(*telling[:FOCUSES])
        yield from self._on_entries()
        yield from _fixed(stepping.questions(self._case.code) if self._case.is_python else ())
        yield from self._new("trace", self._trace)
        yield from self.on(*telling[FOCUSES : 2 * FOCUSES])

    def _recalling(self) -> Iterator[Piece]:
        telling = [focus for focus in self._case.focuses if not focus.construct.is_minor]
        yield from _fixed(focus.question() for focus in (telling or self._case.focuses)[:1])
        yield from self._on_entries()
        yield from filter(None, [self._pointer.section()])
        yield from _fixed(tr(idea.think) for idea in self._ideas[:1])
        yield from filter(None, map(self._pointer.on, self._case.question.subjects))
        yield from self._new("paragraph", self._pointer.paragraph)
        yield from filter(None, [self._pointer.glossary()])
        yield from self._new("background", self._background)
        if self._case.is_python and not self._guard.secrets.partners:  # It would tell the order.
            yield from _fixed(stepping.questions(self._case.code))

    def asked_about(self, message: str) -> Iterator[Piece]:
        """On what both the item and a learner's message name. The message itself goes no further,
        so it can neither steer the generator nor try a guess on the guard."""
        if not regex.search(r"(?i)\b(?:mean|what(?:'?s| is| are| does| do)|how|explain)", message):
            return
        pasted = wording.folded(self._case.prose) in wording.folded(message)
        said = set() if pasted else set(tokens(message))
        for focus in self._case.focuses:
            named = {focus.name, *regex.findall(r"//|\*\*|%|range|return|while", focus.code)}
            if said & named or (said and focus.is_mentioned(message)):
                yield from self._new(f"rule {focus.id}", partial(self._rule, focus))
        for term in glossary.phrases(self._case.prose):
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
        """On the constructs that several options share, which singles none out."""
        case = self._case
        if case.question.subjects or (case.question.listing and case.focuses):
            return
        found = [case.focuses_in(option) for option in case.question.parts]
        counts = Counter(focus.id for each in found for focus in each)
        shared = {f.id: f for each in found for f in each if 2 * counts[f.id] >= max(3, len(found))}
        for focus in list(shared.values())[:FOCUSES]:
            each = tr("each option") if counts[focus.id] == len(found) else tr("each such option")
            whole = replace(focus, code=each, is_quoted=False)
            yield from [Piece.fixed(whole.question())] if counts[focus.id] == len(found) else []
            yield from self._new(f"rule {focus.id}", partial(self._rule, whole))
            yield from self._new(f"example {focus.id}", partial(self._example, whole))

    def _on_entries(self) -> Iterator[Piece]:
        firsts = (self._case.focuses_in(entry)[:1] for entry in self._case.question.subjects)
        unlike = {focus.id: focus for each in reversed(list(firsts)) for focus in each}
        return _fixed(focus.question() for focus in reversed(unlike.values()))

    def _on_fault(self) -> Iterator[Piece]:
        """Where the item itself says that its listing is faulty."""
        case = self._case
        if case.code and case.question.listing and _FAULTY.search(case.prose):
            language, lines = "python" if case.is_python else "c", case.code.split("\n")
            for suspect in suspects(case.means.sandboxes, language, case.code, ())[:1]:
                line = wording.as_code(lines[suspect.line - 1].strip())
                yield Piece.fixed(tr("Look at {line}. {ask}", line=line, ask=suspect.question))

    def _rule(self, focus: Focus, id: str) -> Piece | None:
        case, guard = self._case, self._guard
        if case.question.is_either_or:
            return None
        then = tr("What does that mean for {code}?", code=focus.shown)
        if piece := rules.from_notes(case, guard, id, notes.rules(case.means, focus), then):
            return piece
        ours = focus.rule and case.is_python and rules.is_safe(case, guard, focus.rule)
        return Piece.fixed(f"{focus.rule} {then}", id) if ours else None

    def _example(self, focus: Focus, id: str) -> Piece | None:
        code, allowed = focus.construct.example, Label.EXAMPLE_ALLOWED in self._case.item.rubric
        allowed = allowed and not self._case.question.is_either_or
        if not (code and allowed and (run := self._case.run(code))):
            return None
        then = tr("Work out why, then do the same with {code}.", code=focus.shown)
        parts = (
            Said(tr("Here's the same idea with other values:"), Origin.FIXED, code),
            Said(tr("I ran that. It prints:"), Origin.RUN, run.output.strip()),
            Said(then, Origin.FIXED),
        )
        return Piece(id, parts)

    def _trace(self, id: str) -> Piece | None:
        case = self._case
        names = [f"`{name}`" for name in dict.fromkeys(_ASSIGNED.findall(case.question.listing))]
        if not names or case.code.count("\n") < 2:
            return None
        text = tr(
            "Trace it on paper. Make a table headed {names}. Go line by line, adding a row "
            "whenever a value changes.",
            names=", ".join(names[:5]),
        )
        return Piece.fixed(text, id)

    def _background(self, id: str) -> Piece | None:
        """Only where the answer is a word to find, which the guard can see. Elsewhere a nearby
        fact too often settles the question without saying so."""
        case, secrets = self._case, self._guard.secrets
        if secrets.rivals or not (secrets.answers or secrets.ranges):
            return None
        found = notes.near(case.means, self._pointer.query, self._pointer.passages, notes.ON_POINT)
        then = tr("How does that bear on the question?")
        return rules.from_notes(case, self._guard, id, found, then)

    def _term(self, term: str, id: str) -> Piece | None:
        then = tr("With that in mind, read the question again.")
        found = notes.definitions(self._case.means, term)[:2]
        return rules.from_notes(self._case, self._guard, id, found, then)

    @cached_property
    def _ideas(self) -> list[ideas.Idea]:
        case, question = self._case, self._case.question
        if question.is_worked and case.is_traced and case.focuses:
            return []
        # Among options, the idea behind the right one would point to it.
        typed = () if self._guard.secrets.rivals else self._guard.secrets.answers[:2]
        groups = question.parts if question.subjects and len(question.prose) < 60 else ()
        text = _ORDER.sub("", " ".join([question.prose, *(groups or question.subjects), *typed]))
        return ideas.about(case.means.retriever.bridge.written(text), case.means.models)


def _fixed(texts: Iterable[str]) -> Iterator[Piece]:
    return map(Piece.fixed, texts)
