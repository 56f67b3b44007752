"""Finds the hints that the leak guard would stop."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from eduguard_desktop.engine.authoring.banks.assemble import called
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.rehearsing import Parts, Stage, essence, guard_after
from eduguard_desktop.engine.authoring.verdicts import Verdict, Verdicts
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.guard.leak import Leak
from eduguard_desktop.engine.items import wording
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Language, Origin

QUOTED = 80
"""Characters of a hint that a finding repeats."""


@dataclass(frozen=True)
class HintCheck:
    stage: Stage
    verdicts: Verdicts
    judge: str
    """Names the models, whose verdicts are kept apart from those of others."""

    def findings(self, item: Item) -> Iterator[Finding]:
        for number, (hint, leak) in enumerate(zip(item.hints, self._leaks(item), strict=False), 1):
            if leak:
                words = " ".join(hint.split())
                text = tr(
                    "Hint {number} of question {which} will not be shown: “{hint}” {cause} "
                    "Reword it or remove it.",
                    number=number,
                    which=called(item.place, item.name),
                    hint=words if len(words) <= QUOTED else words[:QUOTED] + "…",
                    cause=cause(leak),
                )
                yield Finding(Concern.HINT_LEAKS, text, item.id)

    def vetted(self, item: Item) -> Item:
        """With only those of its hints, the teacher's and the prepared, that pass."""
        leaks = self._leaks(item)
        hints = tuple(dict.fromkeys([hint for hint in item.hints if not next(leaks)]))
        ready = tuple(hint for hint in item.prepared.hints if not next(leaks))
        return replace(item, hints=hints, prepared=replace(item.prepared, hints=ready))

    def _leaks(self, item: Item) -> Iterator[Leak | None]:
        """For each hint in turn, on top of those before it that passed."""
        own = (wording.said(hint, Origin.TEACHER) for hint in item.hints)
        earlier: list[Parts] = []
        for parts in (*own, *(hint.english for hint in item.prepared.hints)):
            leak = self._leak(item, parts, earlier)
            earlier += [] if leak else [parts]
            yield leak

    def _leak(self, item: Item, parts: Parts, earlier: list[Parts]) -> Leak | None:
        course, guard = (
            self.stage.course,
            guard_after(self.stage.case(item, Language.BANGLA), earlier),
        )
        read = list(guard.readings.in_english(parts)), guard.readings.word_for_word(parts)
        known = essence(course, item), guard.definitions, guard.earlier, dict(course.glossary)
        subject = "hint", self.judge, known, parts, read
        if (verdict := self.verdicts.get(subject)) is None:
            self.verdicts.add(subject, verdict := Verdict(leak=guard.leak(parts)))
        return verdict.leak


def cause(leak: Leak) -> str:
    return {
        Leak.ANSWER: tr("It holds the answer, or part of it."),
        Leak.OPTION: tr("It speaks of one of the options."),
        Leak.PAIR: tr("It tells where one of the entries belongs."),
        Leak.CLUE: tr("It may narrow the answer down, or do part of the working."),
        Leak.ADDS_UP: tr("With the hints before it, it adds up to the answer."),
        Leak.PARAPHRASE: tr("It may settle the question in other words."),
        Leak.SOLUTION: tr("It gives away the solution, or a hidden test."),
    }[leak]
