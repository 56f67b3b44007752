"""Finds the items whose subject the notes do not teach."""

import keyword
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import regex

from eduguard_desktop.engine.authoring.banks.assemble import called
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.rehearsing import Stage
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
from eduguard_desktop.engine.items.twins import uncommented
from eduguard_desktop.engine.text import glossary
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.terms import single_words
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Report

LESSONS = (Kind.PROSE, Kind.CODE, Kind.ERROR)
RANKED, CLAIMS, NAMED = 4, 3, 4
"""Passages ranked for a claim, claims tried for an item, and missing things named in a finding."""
BEARS = -1.0
"""The ranker's logit from which a passage is on an item's subject."""
SHARED = 0.3
"""With no models, the share of a claim's terms that such a passage has."""

_STRING = regex.compile(r""""[^"\n]*"|'[^'\n]*'""")
_MODULE = regex.compile(r"(?m)^\s*(?:import|from) (\w+)|^\s*#\s*include ?<(\w+)")
_CALL = regex.compile(r"\b([A-Za-z_]\w+)\(")
_OWN = regex.compile(
    r"\b(?:def|class|as|int|void|char|float|double|long|define)[ *]+(\w+)|\b(\w+) ?=(?!=)"
    r"|\bdef \w+\((?:[^\w)]*(\w+))+"
)
_CONSTRUCTS = frozenset("while for def class try if switch struct".split())
"""What no task that needs it can be done without."""
_CODE_WORDS = _CONSTRUCTS | (frozenset(keyword.kwlist) - {"pass", "as", "from", "is", "in"})


@dataclass(frozen=True)
class CoverageCheck:
    stage: Stage
    verdicts: Verdicts
    judge: str
    embedder: Model | None
    report: Report

    def findings(self, item: Item) -> Iterator[Finding]:
        key, which = self.stage.course.keys.resolve(item), called(item.place, item.name)
        if lacking := self._lacking(item.question, key):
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

    def _lacking(self, question: Question[Any], key: Key[Any]) -> list[str]:
        """The modules, functions, keywords and technical terms that it uses and the notes do not.

        Most functions of a reference solution are its author's choice, and so do not count.
        """
        right = [] if isinstance(key, ProgramKey) else [*key.secrets(question).answers[:1]]
        code = _code("\n".join([question.text, *right]))
        if isinstance(key, ProgramKey):
            reference = _bare_code(key.reference)
            tools = [*_modules(reference), *(w for w in _names(reference) if w in _CONSTRUCTS)]
        else:
            own = {n for found in _OWN.finditer(code) for g in found.allcaptures()[1:] for n in g}
            calls = (name for name in _CALL.findall(code) if name not in own)
            tools = [*_modules(code), *calls, *(w for w in _names(code) if w in _CODE_WORDS)]
        keywords, english = self.stage.retriever.keywords, self.stage.retriever.bridge.written
        unseen = [f"`{name}`" for name in tools if not self._is_shown(name)]
        said = (phrase.split()[-1] for phrase in glossary.phrases(english(question.prose)))
        unsaid = [word for word in said if not any(map(keywords.count, single_words(word)))]
        return list(dict.fromkeys([*unseen, *map(str.lower, unsaid)]))

    def _is_shown(self, name: str) -> bool:
        return name in self._code_words or self.stage.retriever.keywords.has_tool(name.lower())

    @cached_property
    def _code_words(self) -> set[str]:
        passages = (p for p in self.stage.course.passages if p.kind in LESSONS)
        texts = (p.text if p.kind is not Kind.PROSE else _marked(p.text) for p in passages)
        return {name for text in texts for name in _names(text)}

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
    if isinstance(key, ProgramKey) or question.is_worked or getattr(question, "is_code", False):
        return ()
    secrets = key.secrets(question)
    chosen = [wording.statement(question.text, a) for a in secrets.answers if question.parts]
    stated = secrets.claims if isinstance(question, Gaps) or not chosen else chosen
    return [*stated[:CLAIMS], question.prose]


def _code(text: str) -> str:
    return _bare_code("\n".join([wording.listing(text), *wording.expressions(text)]))


def _bare_code(code: str) -> str:
    return _STRING.sub('""', uncommented(code))


def _marked(prose: str) -> str:
    """Its code, and the words that it names as code: "a while loop"."""
    named = regex.findall(r"\b\w+(?= (?:loop|statement|keyword|block|operator))", prose.lower())
    return " ".join([*CODE_SPAN.findall(prose), *named])


def _modules(code: str) -> list[str]:
    return ["".join(found) for found in _MODULE.findall(code)]


def _names(code: str) -> list[str]:
    return regex.findall(r"[A-Za-z_]\w*", code)
