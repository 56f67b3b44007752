"""A course's questions at one moment, for comparing with those after a change."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from eduguard_desktop.engine.authoring import composing, edits, filing, withholding
from eduguard_desktop.engine.authoring.banks import assemble
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.filing import Filed
from eduguard_desktop.engine.authoring.folders import files
from eduguard_desktop.engine.authoring.manifest import Manifest
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.errors import Problem


@dataclass(frozen=True)
class Stock:
    """Questions are by id."""

    chosen: Manifest
    read: dict[str, Placed]
    """As their banks have them."""
    every: dict[str, Placed]
    """As edited, with those that were added, and those that were dropped and may come back."""
    topics: set[str]
    """Those that a setting may name."""
    dropped: frozenset[str]
    banks: list[str]

    @classmethod
    def of(cls, project: Project) -> Stock | None:
        """Nothing if the course is past a limit."""
        try:
            chosen, made = project.manifest(), edits.load(project.folder)
            found = files(project.folder).items()
            filed = [filing.filed(path, file, chosen.included(path)) for path, file in found]
            read = originals(filed)
        except Problem:
            return None
        every, _ = made.model_copy(update={"dropped": ()}).applied(read)
        used = chain(read, (one for one in every if one.id not in made.dropped))
        topics = {twin.authored.topic for one in used for twin in one.both}
        return cls(
            chosen=chosen,
            read={one.id: one for one in read},
            every={one.id: one for one in every},
            topics=topics,
            dropped=frozenset(made.dropped),
            banks=[one.path for one in filed if one.entries is not None],
        )

    def withheld(self, chosen: Manifest) -> dict[str, Release]:
        """Under those settings, with copies and translations of what they withhold."""
        used = [one for id, one in self.every.items() if id not in self.dropped]
        items, _ = withholding.closed(assemble.items(used, chosen), used, self.banks, chosen)
        return {item.id: item.release for item in items if item.is_withheld}


def originals(filed: Iterable[Filed]) -> list[Placed]:
    """The questions of those files, before any edit."""
    banks = {one.path: one.entries for one in filed if one.entries is not None}
    return composing.placed_questions(banks)[0]
