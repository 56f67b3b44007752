"""All that help with an item may draw on. The key is not among it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.prepared import Help
from eduguard_desktop.engine.diagnosis.misconceptions import Misconception
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.items.program import Program
from eduguard_desktop.engine.sandbox.python import Run
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import focus
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.values import Origin, Said, Source

_ABOUT_RUNNING = regex.compile(
    r"(?i)\b(?:print|output|display|show|value|result|evaluat|return|give|happen|runs|error|wrong|"
    r"time|produce|hold|equal|get|end|fix|bug|gap|complete|fill|blank|process|execut|fail|why|"
    r"statements are|true|false)"
)


@dataclass(frozen=True)
class Piece:
    """Help that may be shown if it passes the guard."""

    id: str
    """The same for any wording of the same step."""
    parts: tuple[Said, ...]
    sources: tuple[Source, ...] = ()
    lines: tuple[int, ...] = ()
    is_debugging: bool = False
    corrects: Misconception | None = None
    ready: tuple[Said, ...] = ()
    """If it was prepared, what is shown in place of `parts`."""

    @classmethod
    def fixed(cls, text: str, id: str = "") -> Piece:
        return cls(id or text, (Said(text, Origin.FIXED),))


@dataclass(frozen=True)
class Case:
    item: Item
    means: Means

    @property
    def question(self) -> Question[Any]:
        return self.item.question

    @property
    def shown(self) -> Question[Any]:
        """The question as the learner reads it."""
        return (self.item.bangla if self.means.voice.is_bangla else None) or self.question

    @property
    def is_sealed(self) -> bool:
        """Whether its key is withheld from this PC, so that nothing new can be guarded."""
        return self.item.is_withheld and not self.means.retriever.course.keys.has(self.item)

    def prepared(self, help: Help) -> Piece:
        ready = help.bangla if self.means.voice.is_bangla else help.english
        return Piece(help.id, help.english, help.sources, ready=ready)

    @cached_property
    def prose(self) -> str:
        """What it asks, in English."""
        return self.means.retriever.bridge.written(self.question.prose)

    @cached_property
    def code(self) -> str:
        """What it asks about. A task's listings are examples, and one with gaps is unfinished."""
        if isinstance(self.question, Program | Gaps):
            return ""
        return self.question.listing or "\n".join(wording.expressions(self.question.text))

    @cached_property
    def focuses(self) -> list[Focus]:
        """What to look at in its code: first whatever its words pick out."""
        prose = self.prose
        spans = [span for span in CODE_SPAN.findall(prose) if len(span) > 2]

        def is_named(found: Focus) -> bool:
            return any(span in found.code for span in spans) or found.is_mentioned(prose)

        found = list(focus.find(self.code))
        if not self.is_traced:  # It asks how the code is written.
            found = [each for each in found if is_named(each) or each.code.startswith("def ")]
        return sorted(found, key=lambda each: each.construct.is_minor or not is_named(each))

    @property
    def is_traced(self) -> bool:
        """Whether it asks what its code does."""
        return not self.question.listing or bool(_ABOUT_RUNNING.search(self.prose))

    def focuses_in(self, part: str) -> list[Focus]:
        return list(focus.find("\n".join(wording.expressions(part)), self.code))

    @property
    def is_python(self) -> bool:
        if isinstance(self.question, Program):
            return self.question.language != "c"
        return (guess_language(self.code) or self.means.retriever.course.language) != "c"

    def run(self, code: str, setup: str = "") -> Run | None:
        """`None` if the run settles nothing."""
        if not self.is_python or "random" in code:
            return None
        run = self.means.sandbox.run(code, [setup] if setup else [])
        return None if run.inconclusive or run.limit else run


def result(run: Run) -> str:
    return run.error or run.output.strip() or run.value or ""
