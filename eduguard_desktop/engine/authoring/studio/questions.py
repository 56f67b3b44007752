"""Adds, changes, drops and restores questions. Those that can move one give what to tell of it."""

import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from eduguard_desktop.engine.authoring import edits
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.build import Survey
from eduguard_desktop.engine.authoring.findings import Finding
from eduguard_desktop.engine.authoring.manifest import BY_ID, Manifest
from eduguard_desktop.engine.authoring.studio.following import following, settle
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.authoring.written import Written
from eduguard_desktop.engine.items.model import Authored
from eduguard_desktop.engine.school import sticks
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr


def hinted(question: Placed, chosen: Manifest) -> Authored:
    """With the hints that a learner gets."""
    settings, own = chosen.settings_for(*question.names), question.authored
    return replace(own, hints=(*(() if settings.replace_hints else own.hints), *settings.hints))


def add(project: Project, written: Written) -> str:
    """Gives its id."""
    id, made = uuid.uuid4().hex[:16], edits.load(project.folder)
    _save(project, added={**made.added, id: written})
    return id


def change(project: Project, question: Placed, written: Written) -> list[str]:
    """`written` is an edit of `hinted`. New hints alone leave the rest following its bank."""
    set_hints(project, [question], {question.id: written.hints})
    written = written.model_copy(update={"hints": question.authored.hints})
    if written == Written.of(question.authored):
        return []
    with following(project, editing=True, rewriting=[question.id]) as notes:
        made = edits.load(project.folder)
        if question.id in made.added:
            _save(project, added={**made.added, question.id: written})
        else:
            _save(project, changed={**made.changed, question.id: written})
    if question.twin:
        notes.append(tr("Its Bangla version in {name} is as it was.", name=question.twin.path))
    return notes


def set_hints(
    project: Project, questions: Iterable[Placed], hints: Mapping[str, Sequence[str]]
) -> None:
    """`hints` are by id, and take the place of all that each question had."""
    settle(project)
    chosen = project.manifest()
    with project.settings() as table:
        for one in questions:
            texts = tuple(clean(hint).strip() for hint in hints[one.id] if hint.strip())
            if texts != hinted(one, chosen).hints:
                own = table["items"].setdefault(BY_ID + one.id, {})
                own |= {"hints": list(texts), "replace_hints": True}


def drop(project: Project, ids: Collection[str]) -> list[str]:
    """One that was added here goes, with its settings. A bank's keeps them, to be restored."""
    with following(project, editing=True) as notes:
        made = edits.load(project.folder)
        own = made.added.keys() & ids
        dropped = dict.fromkeys([*made.dropped, *(id for id in ids if id not in own)])
        added = {id: one for id, one in made.added.items() if id not in own}
        _save(project, added=added, dropped=tuple(dropped))
        with project.settings() as table:
            for id in own:
                table["items"].pop(BY_ID + id, None)
    return notes


def restore(project: Project, ids: Collection[str]) -> None:
    """Bring dropped questions back, as they were when dropped."""
    _save(project, dropped=tuple(set(edits.load(project.folder).dropped).difference(ids)))


def revert(project: Project, ids: Collection[str]) -> list[str]:
    """Go back to what their banks say."""
    with following(project, editing=True, rewriting=ids) as notes:
        changed = edits.load(project.folder).changed
        _save(project, changed={id: one for id, one in changed.items() if id not in ids})
    return notes


def forget(project: Project, findings: Iterable[Finding]) -> None:
    """The settings that `Concern.SETTING` findings are about."""
    with project.settings() as table:
        for one in findings:
            table["items" if one.item else "topics"].pop(one.item or one.document, None)


def export(survey: Survey, file: Path) -> int:
    """As Moodle XML. Gives the number of questions."""
    from eduguard_desktop.engine.authoring.banks.export import moodle_xml

    course = survey.course
    questions = [
        replace(hinted(survey.questions[item.id], survey.manifest), key=course.keys.resolve(item))
        for topic in course.numbered().values()
        for item in topic.values()
    ]
    sticks.save(file, moodle_xml(questions))
    return len(questions)


def save_template(file: Path) -> None:
    from eduguard_desktop.engine.authoring.banks.template import workbook

    sticks.save(file, workbook())


def _save(project: Project, **parts: object) -> None:
    edits.save(project.folder, edits.load(project.folder).model_copy(update=parts))
