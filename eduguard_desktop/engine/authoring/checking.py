"""Runs a course's reference solutions and listings, to find keys that are wrong or missing."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from threading import Event
from typing import Any

from eduguard_desktop.engine.authoring import predictions
from eduguard_desktop.engine.authoring.banks.assemble import called, left_out
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.verdicts import Verdict, Verdicts
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.items.model import Key, Unusable
from eduguard_desktop.engine.items.program import Program, ProgramKey, Result, run_tests
from eduguard_desktop.engine.items.short import ShortKey
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.translation import tr

MAX_CHECKS = 200
"""Questions run afresh in one build. The next build goes on from there."""


class Checks(Enum):
    THOROUGH = auto()
    """However many there are."""
    ALL = auto()
    PROMPT = auto()
    """Those that need not wait for the C library to be built."""
    NONE = auto()
    """Only the runs that supply a key, and those promptly."""


def checked(
    items: Mapping[Item, Key[Any]], language: str, checks: Checks
) -> tuple[dict[Item, Key[Any]], list[Finding]]:
    """The usable items, each with a whole key, and a notice for each fault. None holds a value."""
    usable = {}
    with closing(Sandboxes(Event())) as sandboxes:
        checker = _Checker(sandboxes, language, checks)
        for item, key in items.items():
            try:
                usable[item] = checker.key_for(item, key)
            except Unusable as cause:
                text = left_out(item.place, item.name, cause)
                checker.notices.append(Finding(Concern.KEY_FAULT, text, item.id))
    checker.verdicts.save()
    if (waiting := checker.wanted - MAX_CHECKS) > 0:
        more = tr("The keys of {count:,} more questions are yet to be checked.", count=waiting)
        checker.notices.append(Finding(Concern.KEY_FAULT, more))
    return usable, checker.notices


@dataclass
class _Checker:
    sandboxes: Sandboxes
    language: str
    checks: Checks
    verdicts: Verdicts = field(default_factory=Verdicts)
    notices: list[Finding] = field(default_factory=list)
    wanted: int = 0

    def key_for(self, item: Item, key: Key[Any]) -> Key[Any]:
        if isinstance(key, ShortKey) and predictions.wants_key(key):
            return self._supply(item, key)
        if self.checks is Checks.NONE:
            return key
        if isinstance(item.question, Program) and isinstance(key, ProgramKey):
            self._check_reference(item, item.question, key)
        elif predictions.can_confirm(item.question):
            self._check_prediction(item, key)
        return key

    def _supply(self, item: Item, key: ShortKey) -> ShortKey:
        question, language = item.question, self._language_of(item)
        if not self._can_run(language):
            raise Unusable(tr("C is not ready to run yet. Open the course again in a minute"))
        return predictions.supplied(
            question, key, predictions.run(question, language, self.sandboxes)
        )

    def _check_reference(self, item: Item, question: Program, key: ProgramKey) -> None:
        if not key.reference:
            return
        tests = sorted((*question.examples, *key.hidden), key=lambda test: test.number)
        subject = question.language, key.reference, tests
        verdict = self._verdict(
            question.language, subject, lambda: _judged(run_tests(self.sandboxes, *subject))
        )
        if verdict.impossible:
            raise Unusable(tr("one of its tests imports a module that cannot be used here"))
        if verdict.failed:
            numbers = ", ".join(map(str, verdict.failed))
            self._note(item, tr("its reference solution fails test {numbers}", numbers=numbers))

    def _check_prediction(self, item: Item, key: Key[Any]) -> None:
        language = self._language_of(item)

        def find() -> Verdict | None:
            ran = predictions.run(item.question, language, self.sandboxes)
            return None if ran.limit == "crash" else Verdict(agrees=predictions.agrees(key, ran))

        if not self._verdict(language, (language, item.question, key), find).agrees:
            self._note(item, tr("its answer is not what its listing prints"))

    def _verdict(
        self, language: str, subject: object, find: Callable[[], Verdict | None]
    ) -> Verdict:
        """A check that could not be run finds no fault, and is not remembered."""
        verdict = self.verdicts.get(subject)
        if verdict is None and self._can_run(language):
            self.wanted += self.checks is not Checks.THOROUGH
            if self.wanted <= MAX_CHECKS and (verdict := find()):
                self.verdicts.add(subject, verdict)
        return verdict or Verdict()

    def _can_run(self, language: str) -> bool:
        return self.checks in (Checks.THOROUGH, Checks.ALL) or self.sandboxes.is_ready(language)

    def _language_of(self, item: Item) -> str:
        return guess_language(item.question.listing) or self.language

    def _note(self, item: Item, fault: str) -> None:
        which = called(item.place, item.name)
        text = tr("Check question {which}: {fault}.", which=which, fault=fault)
        self.notices.append(Finding(Concern.KEY_FAULT, text, item.id))


def _judged(results: list[Result]) -> Verdict | None:
    """The tests after one that hit a limit were not run, and are not counted."""
    if any(result.run.limit == "crash" for result in results):
        return None
    last = next((at for at, result in enumerate(results) if result.run.limit), len(results))
    failures = [result for result in results[: last + 1] if not result.passed]
    return Verdict(
        failed=tuple(failure.test.number for failure in failures),
        impossible=any(f.run.error == "ModuleNotFoundError" and not f.run.line for f in failures),
    )
