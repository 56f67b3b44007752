"""A misconception as one course may teach it: its passage, its rubric, and its programs' runs."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import regex

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Course, Passage
from eduguard_desktop.engine.course.rubric import Label, Rubric, may_explain
from eduguard_desktop.engine.diagnosis.misconceptions import Misconception
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.sandbox.programs import Input, Run
from eduguard_desktop.engine.text.shapes import Shape
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.tutor import tracking
from eduguard_desktop.engine.tutor.facts import NOTES, Means
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Source

ON_IT = 0.33
"""The share of a correction's terms that a passage must have to be cited for it. Under a heading
on something else, it needs twice that."""
_OPERATOR = regex.compile(r"\+\+|//|[%^]")
"""Those that a passage must show to be on a belief about them."""
_COMMONPLACE = frozenset("012")


@dataclass(frozen=True)
class Lesson:
    misconception: Misconception
    means: Means
    limit: Rubric | None = None
    """A rubric that applies besides the topic's: an item's, say."""

    @cached_property
    def passage(self) -> Passage | None:
        """Where the course says the same, if it does."""
        found, operators = self._nearest, _OPERATOR.findall(self.misconception.belief)
        if found is None or not all(operator in found.text for operator in operators):
            return None
        is_headed = single_words(found.section) & single_words(self.misconception.about)
        return found if self._share(found) >= (ON_IT if is_headed else 2 * ON_IT) else None

    @property
    def sources(self) -> tuple[Source, ...]:
        return (self.passage.source,) if self.passage else ()

    @property
    def may_explain(self) -> bool:
        return all(map(may_explain, self._rubrics))

    @property
    def may_show_code(self) -> bool:
        return self.may_explain and all(Label.EXAMPLE_ALLOWED in each for each in self._rubrics)

    @property
    def truth(self) -> list[Said]:
        text = tr(self.misconception.truth)
        return [Said(text, Origin.FIXED, opens=True)] if self.may_explain else []

    @cached_property
    def example(self) -> list[Said]:
        """The counter-example with its run, or nothing."""
        code = self.misconception.example
        if (run := self.run(code)) is None:
            return []
        shown = run.output.strip()
        text = tr("I ran that. It prints:")
        if run.error:
            text, shown = tr("I ran that. It stops with:"), f"{run.error}: {run.message}"
        lead = tr("Here is a small program that shows it:")
        if typed := self.misconception.typed:
            lead = tr("Here is a small program that shows it. Say that you type {n}:", n=typed)
        return [Said(lead, Origin.FIXED, code), Said(text, Origin.RUN, shown)]

    def teach(self) -> list[Said]:
        """As much as may be shown, which may be nothing. It is recorded."""
        parts = [*self.truth, *self.example]
        tracking.note(self.misconception, Stage.CORRECTED if parts else Stage.SEEN, self.means)
        return parts

    def run(self, code: str) -> Run | None:
        """`None` if the program may not be shown, or the sandbox cannot run it now."""
        if not self.may_show_code or is_an_item(code, self.means.retriever.course):
            return None
        language, typed = self.misconception.language, self.misconception.typed
        if not self.means.sandboxes.is_ready(language):
            return None
        [run] = self.means.sandboxes.run(language, code, [Input(typed and f"{typed}\n")])
        failed = run.inconclusive or run.limit or (run.error and language != "python")
        return run if not failed and (run.error or run.output.strip()) else None

    @cached_property
    def _nearest(self) -> Passage | None:
        queries = [self.misconception.truth, self.misconception.about]
        found = self.means.retriever.search(queries, NOTES)[:10]
        about = single_words(self.misconception.about)

        def fit(passage: Passage) -> float:
            heading = single_words(passage.section)
            named = len(heading & about) / max(1, len(heading))
            return self._share(passage) + 0.5 * named - 0.05 * found.index(passage)

        return max(found, key=fit, default=None)

    def _share(self, passage: Passage) -> float:
        own = set(terms(self.misconception.truth))
        return len(own & set(terms(passage.titled))) / len(own)

    @cached_property
    def _rubrics(self) -> list[Rubric]:
        """What the notes do not cover at all is held to the strictest of their rubrics."""
        course = self.means.retriever.course
        documents = [self._nearest.document] if self._nearest else list(course.documents)
        return [course.rubric_for(documents), *([] if self.limit is None else [self.limit])]


def is_an_item(code: str, course: Course) -> bool:
    """Whether running `code` would work out one of the course's questions. It needs no key."""
    own = Shape.of(code)
    theirs = list(map(_shape, (*course.items, *course.exercises)))
    return own in theirs or any(
        shape.literals - _COMMONPLACE
        and shape.literals <= own.literals
        and len(shape.whole & own.whole) >= max(2, 0.75 * len(shape.whole))
        for shape in theirs
    )


@lru_cache(maxsize=5000)
def _shape(item: Item) -> Shape:
    return Shape.of("\n".join([item.question.listing, *wording.expressions(item.question.text)]))
