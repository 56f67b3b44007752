"""Finds the items whose subject the notes do not teach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from eduguard_desktop.engine.authoring.banks.assemble import called
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.rehearsing import Stage
from eduguard_desktop.engine.authoring.reviewing import tools
from eduguard_desktop.engine.authoring.reviewing.listings import completed
from eduguard_desktop.engine.authoring.verdicts import Verdict, Verdicts
from eduguard_desktop.engine.course import dense
from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.course.model import Kind
from eduguard_desktop.engine.inference.catalog import Model
from eduguard_desktop.engine.inference.protocol import Vectors
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.gaps import Gaps
from eduguard_desktop.engine.items.model import Key, Question
from eduguard_desktop.engine.items.program import ProgramKey
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.terms import single_words
from eduguard_desktop.engine.tutor.helping import focus
from eduguard_desktop.engine.tutor.helping.focus import Focus
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Report

LESSONS = (Kind.PROSE, Kind.CODE, Kind.ERROR)
RANKED, CLAIMS, NAMED = 4, 3, 4
"""Passages ranked for a claim, claims tried for an item, and missing things named in a finding."""
BEARS = -2.0
"""The ranker's logit from which a passage is on an item's subject."""
SHARED = 0.4
"""With no models, the share of a claim's terms that such a passage has."""


@dataclass(frozen=True)
class CoverageCheck:
    stage: Stage
    verdicts: Verdicts
    judge: str
    embedder: Model | None
    report: Report

    def findings(self, item: Item) -> Iterator[Finding]:
        key, which = self.stage.course.keys.resolve(item), called(item.place, item.name)
        if lacking := self._lacking(item, key):
            text = tr(
                "Question {which} needs something that the notes never bring up: {names}. Add it "
                "to the notes, or leave the question out.",
                which=which,
                names=", ".join(lacking[:NAMED]),
            )
            yield Finding(Concern.UNCOVERED, text, item.id)
        elif (claims := self._claims[item]) and not any(map(self._is_taught, claims)):
            text = tr(
                "No passage of the notes seems to teach what question {which} asks, so the tutor "
                "has little to help with. Add a passage on it, or leave the question out.",
                which=which,
            )
            yield Finding(Concern.UNCOVERED, text, item.id)

    def _lacking(self, item: Item, key: Key[Any]) -> list[str]:
        """The code and the technical terms that it needs, and that the notes do not have."""
        case, language = self.stage.case(item), self.stage.course.language
        unseen = [name for name in tools.needed(item.question, key) if name not in self._shown]
        telling = [focus for focus in case.focuses if not focus.construct.is_minor]
        unseen = unseen or [f.code for f in telling[:1] if language != "c" and not self._has(f)]
        said = [phrase.split()[-1].lower() for phrase in glossary.phrases(case.prose)]
        count = self.stage.retriever.keywords.count
        unsaid = [word for word in said if not any(map(count, single_words(word)))]
        if language != "c":  # A task often calls a list an array.
            unsaid = [word for word in unsaid if not word.startswith("array")]
        return list(dict.fromkeys([*map(wording.as_code, unseen), *unsaid]))

    @cached_property
    def _shown(self) -> set[str]:
        return tools.shown(p for p in self.stage.course.passages if p.kind in LESSONS)

    def _has(self, construct: Focus) -> bool:
        """Whether a passage speaks of it, or a listing has it. Names are judged apart."""
        if construct.name or all(side.strip().isidentifier() for side in construct.code.split("=")):
            return True
        found = self.stage.retriever.search([construct.lookup], LESSONS)
        if any(construct.is_mentioned(passage.titled) for passage in found):
            return True
        return construct.id in self._listed

    @cached_property
    def _listed(self) -> set[str]:
        listings = {
            p.text.replace(">>> ", "") for p in self.stage.course.passages if p.kind is Kind.CODE
        }
        return {found.id for code in listings for found in focus.find(code)}

    @cached_property
    def _claims(self) -> dict[Item, list[str]]:
        english, course = self.stage.retriever.bridge.written, self.stage.course
        made = {item: _claims(item.question, course.keys.resolve(item)) for item in course.items}
        return {item: [wording.bare(english(c))[:400] for c in made[item]] for item in made}

    @cached_property
    def _vectors(self) -> dict[str, Vectors]:
        """Of every claim. Only a text that is new reaches the embedder."""
        stage, claims = self.stage, [claim for each in self._claims.values() for claim in each]
        if not (stage.models and self.embedder):
            return {}
        stage.retriever.embed(stage.models, self.embedder, self.report)
        rows = dense.embed(claims, stage.models, self.embedder, self.report)
        return {claim: rows[at : at + 1] for at, claim in enumerate(claims)}

    def _is_taught(self, claim: str) -> bool:
        retriever, models = self.stage.retriever, self.stage.models
        found = retriever.search([claim], LESSONS, self._vectors.get(claim))[:RANKED]
        texts = [retriever.bridge.written(passage.titled).replace("`", "") for passage in found]
        if models is None:
            asked = single_words(claim)
            return any(len(asked & single_words(text)) >= SHARED * len(asked) for text in texts)
        return any(self._bears(claim, text) for text in texts)

    def _bears(self, claim: str, text: str) -> bool:
        subject = "bears", self.judge, BEARS, claim, text
        if (verdict := self.verdicts.get(subject)) is None and self.stage.models:
            verdict = Verdict(agrees=self.stage.models.rank(claim, [text])[0] >= BEARS)
            self.verdicts.add(subject, verdict)
        return bool(verdict and verdict.agrees)


def _claims(question: Question[Any], key: Key[Any]) -> Sequence[str]:
    """What the notes should bear on. Code is judged by what it uses, and so has none."""
    of_code = 2 * sum(map(wording.is_code, question.parts)) >= len(question.parts) > 0
    is_code = question.listing or wording.expressions(question.text) or of_code
    if isinstance(key, ProgramKey) or is_code or completed(question, key):
        return ()
    secrets = key.secrets(question)
    chosen = [wording.statement(question.text, a) for a in secrets.answers if question.parts]
    stated = secrets.claims if isinstance(question, Gaps) or not chosen else chosen
    return [*stated[:CLAIMS], question.prose]
