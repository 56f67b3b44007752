"""A surveyed course, arranged as the studio lists it."""

from collections import defaultdict
from dataclasses import dataclass, replace

from eduguard_desktop.engine.authoring import build, edits
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.build import Survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.authoring.studio.rules import Scope
from eduguard_desktop.engine.authoring.studio.stock import originals
from eduguard_desktop.engine.course.items import Item, Release
from eduguard_desktop.values import Report


@dataclass(frozen=True)
class Overview:
    survey: Survey
    items: dict[str, Item]
    """By id, as all questions are here. A question whose key cannot be made has none."""
    dropped: dict[str, Placed]
    changed: frozenset[str]
    topics: dict[str, list[Placed]]
    banks: dict[str, list[Placed]]
    """What each file gave. A Bangla twin's file has the twin, under the item's id."""
    findings: dict[str, list[Finding]]
    """By file."""
    copies: dict[str, Release]
    """Those that are withheld only since they copy or translate one that is."""
    words: dict[str, str]
    """What a search looks through."""
    gone: dict[str, str]
    """By their settings' keys, the wordings of questions that have gone."""

    def topic(self, name: str) -> Scope:
        both = [twin for one in self.topics[name] for twin in one.both]
        paths, topics = (one.path for one in both), (one.authored.topic for one in both)
        banks = dict.fromkeys(Scope.of(one).paths for one in self.topics[name])
        return Scope(tuple(dict.fromkeys(paths)), tuple(dict.fromkeys(topics)), banks=tuple(banks))

    def release(self, scope: Scope, chosen: Manifest) -> Release:
        """What applies under settings that may be newer than the survey's."""
        release = scope.release(chosen)
        if scope.question and release is Release.AFTER_ATTEMPT:
            return self.copies.get(scope.question.id, release)
        return release

    def files(self) -> dict[str, Scope]:
        """Those that give the course something. Twins are one, under the English path."""
        course, questions = self.survey.course, self.survey.questions.values()
        twins = {**course.twins.paths, **{q.path: q.twin.path for q in questions if q.twin}}
        used = {*course.documents, *self.banks} - set(twins.values())
        listed = (path for path in self.survey.files if path in used)
        return {path: Scope((path, twins[path]) if path in twins else (path,)) for path in listed}


def overview(project: Project, report: Report = lambda _: None) -> Overview:
    """Without the slow checks. Raises `Problem` as a survey does."""
    survey, made = build.survey(project.folder, Checks.NONE, report), edits.load(project.folder)
    dropped, gone = {}, set(made.dropped)
    if gone:
        every, _ = made.model_copy(update={"dropped": ()}).applied(originals(survey.files.values()))
        dropped = {one.id: one for one in every if one.id in gone}
    topics, banks, findings = defaultdict(list), defaultdict(list), defaultdict(list)
    for one in survey.questions.values():
        topics[one.authored.topic].append(one)
        for twin in one.both:
            banks[twin.path].append(replace(twin, id=one.id))
    copies = {
        item.id: item.release
        for item in survey.course.items
        if item.is_withheld
        and item.release is not Scope.of(survey.questions[item.id]).release(survey.manifest)
    }
    for finding in survey.findings:
        if finding.concern is Concern.HELD and finding.item in copies:
            continue  # It is no fault of the file.
        question = survey.questions.get(finding.item)
        findings[finding.document or (question.path if question else "")].append(finding)
    return Overview(
        survey=survey,
        items={item.id: item for item in survey.course.items},
        dropped=dropped,
        changed=frozenset(made.changed),
        topics=dict(topics),
        banks=dict(banks),
        findings=dict(findings),
        copies=copies,
        words={id: _words(one) for id, one in {**survey.questions, **dropped}.items()},
        gone=project.remembered(),
    )


def _words(one: Placed) -> str:
    both = (twin.authored for twin in one.both)
    texts = (text for q in both for text in (q.name, q.topic, q.question.text, *q.question.parts))
    return " ".join([one.path, *texts]).casefold()
