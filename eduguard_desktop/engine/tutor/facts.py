"""All that is known about a request before anything is drafted: runs, evidence and verdicts."""

from dataclasses import dataclass, field, replace

from eduguard_desktop.engine.course.model import Kind, Passage
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.course.rubric import Rubric
from eduguard_desktop.engine.guard.by_running import Runner, Verdict
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.practice.attempts import Practice
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.sandbox.python import PythonSandbox
from eduguard_desktop.engine.text.privacy import anonymous
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.engine.tutor import coverage, prompts, runs, verdicts
from eduguard_desktop.engine.tutor.drafting import first_sentence
from eduguard_desktop.engine.tutor.evidence import Evidence, gather
from eduguard_desktop.engine.tutor.request import SETTING, Request, RequestClass
from eduguard_desktop.engine.tutor.runs import Observed
from eduguard_desktop.engine.tutor.trying import try_out
from eduguard_desktop.engine.tutor.verdicts import Finding
from eduguard_desktop.engine.tutor.voice import Voice

NOTES = (Kind.PROSE,)
"""Exercises are looked up only when one is asked about, and solutions never."""


@dataclass(frozen=True)
class Means:
    """What a turn has to work with. `absence` says why there are no models, if there are none."""

    retriever: Retriever
    models: Models | None
    sandboxes: Sandboxes
    absence: str = ""
    practice: Practice | None = None
    voice: Voice = field(default_factory=Voice)
    is_glossed: bool = False
    """Whether the learner wrote in Bangla, so that only rough English for it is at hand."""
    writes_bangla: bool = False
    """Whether the models may write and check Bangla."""

    @property
    def sandbox(self) -> PythonSandbox:
        return self.sandboxes.python


@dataclass(frozen=True)
class Facts:
    request: Request
    question: str
    """As the generator is to see it: with what it follows up, its exercise, or its error."""
    evidence: Evidence
    covered: bool
    rubric: Rubric
    observed: Observed
    runner: Runner | None
    finding: Finding = Finding()
    exercise: Passage | None = None


def gather_facts(request: Request, means: Means) -> Facts:
    retriever, models, course = means.retriever, means.models, means.retriever.course
    exercise = _exercise(request, retriever)
    if exercise and not (request.high_risk or request.task):
        request = replace(request, kind=RequestClass.ASSIGNMENT, belief=None)
    runner = runs.runner_for(request, course.language, means.sandboxes)
    if request.code:
        observed = runs.observe_program(try_out(request, course.language, means.sandboxes))
    else:
        observed = runs.observe(request, runner)
    question = _question(request, observed, exercise)
    guess = ""
    if models and terms(question):
        guess = first_sentence(models, prompts.guess(course.language, question))
    evidence = gather(retriever, models, question, [guess], NOTES)
    if not evidence.passages:  # The notes may be all listings.
        evidence = gather(retriever, models, question, [guess], (Kind.CODE, Kind.ERROR))
    if observed.error and not request.belief:
        evidence = evidence.about(observed.error)
    covered = coverage.is_covered(evidence, retriever.keywords, means.is_glossed)
    if exercise:
        covered = bool(evidence.passages)
    elif (request.task or request.high_risk) and not request.subject and not request.earlier:
        covered = False
    finding = _test_belief(request, guess, means, runner) if covered else Finding()
    cited = [exercise, *evidence.passages[:1], *finding.passages]
    names = [passage.document for passage in cited if passage]
    rubric = course.rubric_for(names)
    # A topic with a stricter rubric is not drawn on by way of a freer one.
    free = [p for p in evidence.passages if course.rubric_for([*names, p.document]) == rubric]
    evidence = replace(evidence, passages=tuple(free))
    return Facts(request, question, evidence, covered, rubric, observed, runner, finding, exercise)


def _test_belief(request: Request, guess: str, means: Means, runner: Runner | None) -> Finding:
    models = means.models
    if request.belief is None or request.high_risk or request.earlier:
        return Finding()
    belief = request.belief.statement
    if models is None:
        return Finding(runner.verdict(belief) if runner else Verdict.OPEN)
    objection = first_sentence(models, prompts.objection(means.retriever.course.language, belief))
    passages = gather(means.retriever, models, belief, [guess, objection], NOTES).passages
    return verdicts.examine(
        request.belief, guess, objection, ClaimCheck(models, passages, belief, runner)
    )


def _exercise(request: Request, retriever: Retriever) -> Passage | None:
    """The exercise that is named by its number, or whose words have been pasted."""
    found = retriever.search([f"{request.task} {request.question}"], [Kind.EXERCISE])
    if request.task:
        # Each chapter may have its own Exercise 3: take the one that the talk is about.
        topic = " ".join([*request.subject, request.earlier])
        chapters = [passage.document for passage in retriever.search([topic], NOTES)[:10]]
        named = [p for p in found if terms(request.task)[-1] in terms(p.titled)]
        return max(named, key=lambda passage: chapters.count(passage.document), default=None)
    own, set_out = set(terms(request.question)), set(terms(found[0].text) if found else ())
    least = 0 if request.high_risk else 0.5 * len(set_out)
    return found[0] if len(own & set_out) >= max(5, 0.7 * len(own), least) else None


def _question(request: Request, observed: Observed, exercise: Passage | None) -> str:
    if exercise or request.high_risk:
        task = " ".join(exercise.text.split()) if exercise else request.in_context
        return SETTING.sub("", task).strip() or task
    if observed.symptom:
        return f"{request.in_context} {anonymous(observed.symptom)}".strip()
    lines = anonymous(plain(request.code)).split("\n")
    brief = "; ".join(line.strip() for line in lines if line.strip())[:200]
    return f"{request.in_context} `{brief}`".strip() if brief else request.in_context
