"""Writes the body of a reply from the facts: checked sentences, runs, quotations and examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import regex

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.course.rubric import Label, may_explain
from eduguard_desktop.engine.guard.by_running import Verdict
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models, Prompt
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.tutor import listings, prompts
from eduguard_desktop.engine.tutor.drafting import Draft
from eduguard_desktop.engine.tutor.evidence import gist, nearest
from eduguard_desktop.engine.tutor.facts import Facts, Means
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said, Strategy

SENTENCES = 2
CLEAR = -2.0
"""The ranker's logit from which a guess that passes the check needs no draft after it."""
LEGIBLE = 2.0
"""The same, from which the rough English for a Bangla question is fit to draft from."""
WORTH_RESTATING = 0.45
WEAK, WEAK_ACROSS = -5.0, -6.0
"""The ranker's logit below which a passage is not worth quoting with nothing to go with it. Rough
English scores lower."""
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
        shows_run = self.strategy is not Strategy.HINT or self.facts.request.code
        yield from self._opening()
        ran = [observed.said] if observed.said and shows_run else []
        leads = observed.answers or self.facts.request.code or self.strategy is Strategy.CORRECT
        if ran and leads:
            self.origin = Origin.RUN if observed.answers else None
            yield from ran
        if self.facts.covered:
            yield from self._hint() if self.strategy is Strategy.HINT else self._explanation()
        yield from [] if leads else ran
        if ran and ran[0].origin is Origin.RUN:
            self.origin = self.origin or Origin.RUN
        if self.passages and self.strategy is not Strategy.HINT:
            yield from self._example()

    def _opening(self) -> Iterator[Said]:
        request, verdict = self.facts.request, self.facts.finding.verdict
        if self.strategy is Strategy.HINT and self.facts.covered:
            declined = tr("I won't write the answer for you, but I can get you started.")
            yield Said(declined if request.high_risk else tr("Here is a hint."), Origin.FIXED)
        elif self.means.is_glossed:
            return  # One word misread would turn a verdict round.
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
        if may_explain(rubric) and self.means.models and not self._is_only_quoted(best):
            draft = self._draft(self.means.models)
            yield from self._keep(draft, draft.write(self._prompt(), limit=1))
            if not draft.said:
                yield from self._keep(draft, draft.adopt(self.facts.evidence.guess))
        if not self.topic or not self.passages:
            self.passages.append(best)
            self.origin = self.origin or Origin.COURSE
        read = tr("Read the section “{section}” for this.", section=self.passages[-1].section)
        yield Said(read, Origin.FIXED)

    def _explanation(self) -> Iterator[Said]:
        models, finding = self.means.models, self.facts.finding
        passages = self.facts.evidence.passages
        if models is None:
            yield Said(self.means.absence, Origin.FIXED)
            yield from self._quote_passages(passages[:1])
        elif self._is_only_quoted(passages[0]) or self._is_too_rough():
            yield from self._notes_alone()
        elif finding.correction:
            yield from self._correction()
        elif finding.statement or finding.unfounded or self.strategy is Strategy.CORRECT:
            # The generator is not asked: it would agree with the learner.
            unsure = finding.verdict is Verdict.OPEN
            lead = tr("I cannot confirm that. Check it against the notes:") if unsure else ""
            yield from self._quote_passages([passages[0], *finding.passages, *passages[1:]], lead)
        else:
            yield from self._own_words(models)

    def _is_only_quoted(self, passage: Passage) -> bool:
        """Whether the learner is to read it in Bangla, which the generator may not write."""
        is_bangla = script.is_bangla(self.means.voice.passage(passage) or passage.text)
        return is_bangla and not (self.means.writes_bangla and script.is_bangla(passage.text))

    def _is_too_rough(self) -> bool:
        """Whether the English for a Bangla question would only lead the generator astray."""
        facts = self.facts
        is_clear = facts.evidence.unaided >= LEGIBLE and not facts.request.belief
        return self.means.is_glossed and not (is_clear or facts.finding.correction)

    def _notes_alone(self) -> Iterator[Said]:
        """In the author's own words. What a checked correction rests on comes first."""
        evidence, finding = self.facts.evidence, self.facts.finding
        if finding.passages or (evidence.relevance or 0) >= WEAK_ACROSS:
            best = [*finding.passages[-1:], *evidence.passages[: len(evidence.notes())]]
            yield from self._quote_passages(best)

    def _own_words(self, models: Models) -> Iterator[Said]:
        """A draft; one corrective retry if none of it passes; then the notes for what is left."""
        evidence, draft = self.facts.evidence, self._draft(models)
        best = list(evidence.passages[:2])
        plain = self.strategy is Strategy.EXPLAIN and not draft.unproven
        if plain and evidence.unaided >= CLEAR and draft.is_enough(evidence.guess):
            yield from self._keep(draft, draft.adopt(evidence.guess, among=2))
        from_memory = bool(draft.said)
        if not from_memory:
            yield from self._keep(draft, draft.write(self._prompt(), SENTENCES, brief=True))
        if not draft.said and evidence.guess not in draft.dropped:
            yield from self._keep(draft, draft.adopt(evidence.guess))
        if not draft.said:
            if (evidence.relevance or 0) < WEAK and self.facts.finding.verdict is Verdict.OPEN:
                return
            missed = nearest(models, [evidence.query, evidence.guess, *draft.dropped], best)[0]
            if missed.nearness >= WORTH_RESTATING:
                yield from self._keep(draft, draft.restate(missed))
        elif self.facts.observed.answers or self.facts.request.wants_example:
            return
        elif not (draft.fell_short or draft.unproven or self.means.is_glossed):
            best = best[:1] if draft.is_slight or from_memory else []
        yield from self._quote_passages([p for p in best if draft.would_gain(p) or not draft.said])

    def _correction(self) -> Iterator[Said]:
        finding = self.facts.finding
        self.origin, self.topic = Origin.MODEL, finding.correction
        self.passages += finding.support
        yield Said(finding.correction, Origin.MODEL)
        if statement := finding.statement:
            yield from self._quote(tr("The notes say:"), statement.passage, statement.text)

    def _draft(self, models: Models) -> Draft:
        facts, belief = self.facts, self.facts.request.belief
        unproven = belief and not (belief.asked and facts.finding.verdict is Verdict.CONFIRMED)
        check = ClaimCheck(
            models, facts.evidence.passages, facts.question, facts.runner, self.means.writes_bangla
        )
        may_code = self.strategy not in (Strategy.HINT, Strategy.DEBUG)
        return Draft(check, belief.statement if belief and unproven else "", may_code)

    def _prompt(self) -> Prompt:
        return prompts.draft(self.facts.question, self.facts.evidence.notes(), self.strategy)

    def _keep(self, draft: Draft, written: Iterator[Said]) -> Iterator[Said]:
        for said in written:
            self.origin = said.origin if self.origin in (None, Origin.COURSE) else self.origin
            self.topic = f"{self.topic} {said.text}".strip()
            self.passages += [p for p in draft.passages if p not in self.passages]
            yield said

    def _quote_passages(self, passages: Sequence[Passage], first: str = "") -> Iterator[Said]:
        leads = (first or tr("The notes say:"), tr("They also say:"))
        for lead, passage in zip(leads, dict.fromkeys(passages), strict=False):
            yield from self._quote(lead, passage, gist(passage))
            if script.is_bangla(passage.text) and not passage.text.endswith("।"):
                yield from self._listing_after(passage)

    def _listing_after(self, passage: Passage) -> Iterator[Said]:
        """Nothing rewords Bangla, so a sentence that leads into code needs that code."""
        allowed = Label.EXAMPLE_ALLOWED in self.facts.rubric and not self.example
        if allowed and (code := listings.after(self.means.retriever.course, passage, "")):
            self.example = code
            yield Said("", Origin.COURSE, code)

    def _quote(self, lead: str, passage: Passage, text: str) -> Iterator[Said]:
        self.origin, self.topic = self.origin or Origin.COURSE, self.topic or text
        self.passages.append(passage)
        yield Said(lead, Origin.FIXED, opens=True)
        yield self.means.voice.quoting(passage, text)

    def _wants_example(self) -> bool:
        request = self.facts.request
        wanted = request.wants_example or _HOW_TO.search(request.question)
        return bool(wanted) and Label.EXAMPLE_ALLOWED in self.facts.rubric

    def _example(self) -> Iterator[Said]:
        if self._wants_example() and not self.example:
            course = self.means.retriever.course
            found = [listings.after(course, passage, self.topic) for passage in self.passages[:2]]
            if self.facts.request.wants_example:
                found += [listings.after(course, p, "") for p in self.facts.evidence.passages[:6]]
            self.example = next(filter(None, found), "")
            if self.example:
                yield Said(tr("An example from the notes:"), Origin.FIXED, self.example, opens=True)
