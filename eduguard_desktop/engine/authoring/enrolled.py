"""The courses of a lab PC, installed and built in, and which of them a learner may open."""

from dataclasses import dataclass
from pathlib import Path

from eduguard_desktop.engine.authoring import filing, manifest, opening
from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school import register
from eduguard_desktop.engine.school.bundles import installed
from eduguard_desktop.engine.school.bundles.installed import Installed
from eduguard_desktop.engine.school.lab import Lab
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    bundle: Installed | None = None
    """`None` for a built-in course."""


def every(lab: Lab) -> list[Listed]:
    """Those that are installed, and then the built-in ones that none of them replaces."""
    found = {i.about.id: Listed(i.about.id, i.about.title, i) for i in installed.every(lab)}
    return [*found.values(), *(Listed(id, id) for id in _built_in() if id not in found)]


def of(lab: Lab, learner: Learner) -> list[Listed]:
    ids = register.courses_of(lab, learner)
    return [listed for listed in every(lab) if listed.id in ids]


def open_course(lab: Lab, learner: Learner, id: str) -> Course:
    if id not in register.courses_of(lab, learner):
        raise Problem(tr("You are not enrolled in this course. Ask your teacher."))
    folder = None if installed.file_of(id).exists() else _built_in().get(id)
    return opening.built(folder) if folder else installed.course(lab, id)


def _built_in() -> dict[str, Path]:
    """By their titles, which are their ids."""
    folders = opening.shipped_folders()
    return {manifest.parse(filing.text_of(one / manifest.FILE)).title: one for one in folders}
