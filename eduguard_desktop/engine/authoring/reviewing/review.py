"""Checks a course before it is signed. It takes the course with all its keys."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from eduguard_desktop.engine.authoring.findings import Finding
from eduguard_desktop.engine.authoring.indexing import encoders
from eduguard_desktop.engine.authoring.rehearsing import staged
from eduguard_desktop.engine.authoring.reviewing.coverage import CoverageCheck
from eduguard_desktop.engine.authoring.reviewing.hints import HintCheck
from eduguard_desktop.engine.authoring.reviewing.passages import PassageCheck
from eduguard_desktop.engine.authoring.twins.texts import by_piece
from eduguard_desktop.engine.authoring.verdicts import Verdicts
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress, Report


def review(
    course: Course, report: Report, *, use_models: bool = True, models: Models | None = None
) -> list[Finding]:
    """`models` are this PC's, if the caller has them open already."""
    if not course.items:
        return []
    found: list[Finding] = []
    with _checking(course, use_models, models) as (hints, embedder):
        coverage = CoverageCheck(hints.stage, hints.verdicts, hints.judge, embedder, report)
        checks = (coverage.findings, PassageCheck(course).findings, hints.findings)
        for done, item in enumerate(course.items):
            report(Progress(tr("Checking the questions"), done, len(course.items)))
            found += (finding for check in checks for finding in check(item))
    return found


def vetted(
    course: Course, report: Report, *, use_models: bool = True, models: Models | None = None
) -> Course:
    """With only those hints of its withheld items that pass the guard, since a lab PC has no key
    to guard them by. Prepared hints are checked too, so stock the course first."""
    items = {item: item for item in course.items}
    withheld = [item for item in course.items if item.is_withheld]
    if not withheld:
        return course
    with _checking(course, use_models, models) as (hints, _):
        for done, item in enumerate(withheld):
            report(Progress(tr("Checking the hints"), done, len(withheld)))
            items[item] = hints.vetted(item)
    dropped = _texts(course.items) - _texts(items.values())
    phrases = {own: twin for own, twin in course.twins.phrases.items() if own not in dropped}
    return replace(
        course, items=tuple(items.values()), twins=replace(course.twins, phrases=phrases)
    )


def _texts(items: Iterable[Item]) -> set[str]:
    """Those by which the Bangla of their hints is looked up."""
    return {text for item in items for hint in item.hints for text in by_piece(hint, hint)}


def _installed() -> str:
    """Names the encoders, so that a verdict of theirs is not taken for one of others."""
    plan = provision.status().plan
    used = (plan.tier.embedder, plan.tier.ranker, plan.tier.verifier) if plan else ()
    return str([(model.name, model.revision) for model in used])


@contextmanager
def _checking(
    course: Course, use_models: bool, given: Models | None
) -> Iterator[tuple[HintCheck, Model | None]]:
    """What has been worked out is remembered, also when the check is stopped."""
    verdicts = Verdicts()
    with encoders(use_models) as (own, embedder):
        models = (given or own) if use_models else None
        judge = _installed() if models else ""
        try:
            with staged(course, models) as stage:
                yield HintCheck(stage, verdicts, judge), embedder
        finally:
            verdicts.save()
