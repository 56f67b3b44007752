"""Writes the body of a reply from the facts: checked sentences, runs, quotations and examples."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import regex

from eduguard_desktop.engine.course.model import Label, Passage
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.tutor import listings, prompts
from eduguard_desktop.engine.tutor.drafting import Draft
from eduguard_desktop.engine.tutor.evidence import gist
from eduguard_desktop.engine.tutor.facts import Facts, Means
from eduguard_desktop.engine.tutor.verdicts import SURE
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Strategy

SENTENCES = 2
_HOW_TO = regex.compile(r"(?i)\bhow (?:to|do|can|should)\b|\bsyntax (?:of|for)\b")


@dataclass
class Answer:
    facts: Facts
    strategy: Strategy
    means: Means
    passages: list[Passage] = field(default_factory=list)
    """Those that it has drawn on, best first."""
    origin: Origin | None = None
    """Of the sentence that answers."""
    topic: str = ""
    example: str = ""

    def parts(self) -> Iterator[Said]:
        observed = self.facts.observed
        shows_run = self.strategy is not Strategy.HINT or bool(observed.lines)
        yield from self._opening()
        if observed.said and shows_run and (observed.answers or self.facts.request.code):
            self.origin = Origin.RUN if observed.answers else None
            yield observed.said
        if self.facts.covered:
            yield from self._hint() if self.strategy is Strategy.HINT else self._explanation()
        if observed.said and shows_run and not (observed.answers or self.facts.request.code):
            yield observed.said
        if self.passages and self.strategy is not Strategy.HINT:
            yield from self._example()

    def _opening(self) -> Iterator[Said]:
        request, verdict = self.facts.request, self.facts.finding.verdict
        if self.strategy is Strategy.HINT:
            declined = tr("I won't write the answer for you, but I can get you started.")
            yield Said(declined if request.high_risk else tr("Here is a hint."), Origin.FIXED)
        elif verdict is Verdict.REFUTED:
            yield Said(tr("That is not quite right."), Origin.FIXED)
        elif verdict is Verdict.CONFIRMED and request.belief and request.belief.asked:
            yield Said(tr("Yes."), Origin.FIXED)

    def _hint(self) -> Iterator[Said]:
        rubric, best = self.facts.rubric, self.facts.evidence.passages[0]
        if exercise := self.facts.exercise:
            self.passages.append(exercise)
            title = self.means.retriever.course.documents[exercise.document].title
            yield Said(tr("I take you to mean the one in “{title}”.", title=title), Origin.FIXED)
        may_state = Label.EXPLANATION_ALLOWED in rubric and Label.HINT_ONLY not in rubric
        if may_state and self.means.models:
            yield from self._drafted(self.means.models, limit=1)
        if not self.topic:
            self.passages.append(best)
            self.origin = self.origin or Origin.COURSE
        read = tr("The section “{section}” has what you need.", section=self.passages[-1].section)
        yield Said(read, Origin.FIXED)

    def _explanation(self) -> Iterator[Said]:
        models, finding = self.means.models, self.facts.finding
        if models:
            yield from self._drafted(models, SENTENCES)
        if finding.passage and finding.sentence and not self._corrected():
            yield from self._quote(tr("The notes say:"), finding.passage, finding.sentence)
        elif not self.topic:
            best = self.facts.evidence.passages[0]
            why = tr("Here is what the notes say:")
            yield from self._quote(why if models else f"{self.means.absence} {why}", best, gist(best))

    def _drafted(self, models: Models, limit: int) -> Iterator[Said]:
        facts, language = self.facts, self.means.retriever.course.language
        belief, evidence = facts.request.belief, facts.evidence
        doubted = belief.statement if belief and facts.finding.verdict is not Verdict.CONFIRMED else ""
        check = ClaimCheck(models, evidence.passages, "" if doubted else facts.question, facts.runner)
        draft = Draft(check, doubted)
        question = doubted if self.strategy is Strategy.CORRECT else facts.question
        notes = evidence.notes()
        if self.strategy is Strategy.CORRECT:
            notes = notes[:1]
        yield from draft.write(prompts.draft(language, question, notes, self.strategy), limit)
        if draft.needs_retry and (said := draft.offer(evidence.guess)):
            yield said
        if draft.needs_retry:
            note = facts.finding.sentence or notes[0]
            yield from draft.write(prompts.corrective(language, note), limit)
        if draft.said:
            own = any(said.origin is Origin.MODEL for said in draft.said)
            self.origin = self.origin or (Origin.MODEL if own else Origin.COURSE)
            self.passages += draft.passages
            self.topic = " ".join(said.text for said in draft.said)

    def _corrected(self) -> bool:
        """Whether what has been said so far does contradict the false belief."""
        belief, models = self.facts.request.belief, self.means.models
        if not (belief and models and self.topic):
            return False
        check = ClaimCheck(models, (), "", None)
        return check.infer(self.topic, belief.statement).contradiction >= SURE

    def _quote(self, lead: str, passage: Passage, text: str) -> Iterator[Said]:
        self.passages = [passage, *self.passages]
        self.origin = Origin.RUN if self.origin is Origin.RUN else Origin.COURSE
        self.topic = text
        yield Said(lead, Origin.FIXED)
        yield Said(text, Origin.COURSE)

    def _example(self) -> Iterator[Said]:
        request = self.facts.request
        wanted = request.wants_example or _HOW_TO.search(request.question)
        if wanted and Label.EXAMPLE_ALLOWED in self.facts.rubric:
            course = self.means.retriever.course
            self.example = next(filter(None, (listings.after(course, p) for p in self.passages)), "")
            if self.example:
                yield Said(tr("An example from the notes:"), Origin.FIXED, self.example)
