"""All that help with an item may draw on. The key is not among it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Question
from eduguard_desktop.engine.sandbox.python import Run
from eduguard_desktop.engine.text.code import guess_language, mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor.facts import Means
from eduguard_desktop.engine.tutor.helping import constructs
from eduguard_desktop.engine.tutor.helping.constructs import Focus
from eduguard_desktop.values import Origin, Said, Source

_ABOUT_RUNNING = regex.compile(
    r"(?i)\b(?:print|output|display|show|value|result|evaluat|return|give|happen|run|error|wrong|"
    r"time|produce|hold|equal|get|end|fix|bug|gap|complete|fill|blank)|^what(?:'s| is) `"
)


@dataclass(frozen=True)
class Piece:
    """Help that may be shown if it passes the guard."""

    id: str
    """The same for any wording of the same step."""
    parts: tuple[Said, ...]
    sources: tuple[Source, ...] = ()

    @classmethod
    def fixed(cls, id: str, text: str) -> "Piece":
        return cls(id, (Said(text, Origin.FIXED),))


@dataclass(frozen=True)
class Case:
    item: Item
    means: Means

    @property
    def question(self) -> Question[Any]:
        return self.item.question

    @cached_property
    def code(self) -> str:
        return self.question.listing or "\n".join(wording.expressions(self.question.text))

    @cached_property
    def focuses(self) -> list[Focus]:
        """What to look at in its code: first whatever its words pick out."""
        prose = mark_code(self.question.prose)
        named = [*CODE_SPAN.findall(prose), *regex.findall(r"__\(\w\)__|_{3,}", self.code)]
        found = [focus for focus in constructs.find(self.code) if "___" not in focus.code]
        found = [focus for focus in found if "__(" not in focus.code]
        spoken = set(terms(prose)) - set(terms("print value statement output give code first"))

        def is_named(focus: Focus) -> bool:
            quoted = any(len(span) > 2 and span in focus.code for span in named)
            return quoted or bool(spoken & set(terms(focus.lookup)))

        traced = not self.question.listing or _ABOUT_RUNNING.search(prose)
        return sorted((f for f in found if traced or is_named(f)), key=lambda f: not is_named(f))

    @property
    def is_python(self) -> bool:
        return (guess_language(self.code) or self.means.retriever.course.language) != "c"

    def run(self, code: str, setup: str = "") -> Run | None:
        """`None` if the run settles nothing."""
        if not self.is_python or "random" in code:
            return None
        run = self.means.sandbox.run(code, [setup] if setup else [])
        return None if run.inconclusive or run.limit else run


def result(run: Run) -> str:
    return run.error or run.output.strip() or run.value or ""
