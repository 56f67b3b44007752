"""All that is known about a request before anything is drafted: runs, evidence and verdicts."""

from dataclasses import dataclass, replace

from eduguard_desktop.engine.course.model import Kind, Passage, Rubric
from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.guard.by_running import Runner, Verdict
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.sandbox.python import PythonSandbox
from eduguard_desktop.engine.text.tokens import terms
from eduguard_desktop.engine.tutor import coverage, prompts, runs, verdicts
from eduguard_desktop.engine.tutor.drafting import first_sentence
from eduguard_desktop.engine.tutor.evidence import Evidence, gather
from eduguard_desktop.engine.tutor.request import Request, RequestClass
from eduguard_desktop.engine.tutor.runs import Observed
from eduguard_desktop.engine.tutor.verdicts import Finding

NOTES = (Kind.PROSE,)
"""Exercises are looked up only when one is asked about, and solutions never."""


@dataclass(frozen=True)
class Means:
    """What a turn has to work with. `absence` says why there are no models, if there are none."""

    retriever: Retriever
    models: Models | None
    sandbox: PythonSandbox
    absence: str = ""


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
    retriever, course = means.retriever, means.retriever.course
    runner = runs.runner_for(request, course.language, means.sandbox)
    observed = runs.observe(request, runner)
    exercise = _exercise(request, retriever)
    question = _question(request, observed, exercise)
    evidence, finding = _test_belief(request, means, runner)
    if evidence is None:
        prompt = prompts.guess(course.language, question)
        guess = first_sentence(means.models, prompt) if means.models and terms(question) else ""
        evidence = gather(retriever, means.models, question, guess, NOTES)
        if not evidence.passages:  # The notes may be all listings.
            evidence = gather(retriever, means.models, question, guess, (Kind.CODE, Kind.ERROR))
    covered = bool(finding.passage) or coverage.is_covered(evidence, retriever.keywords)
    if (request.task or request.high_risk) and not request.subject and not request.earlier:
        covered = False
    cited = [*filter(None, [exercise]), *evidence.passages[:1]]
    rubric = course.rubric_for([passage.document for passage in cited])
    covered = covered or bool(exercise and evidence.passages)
    return Facts(request, question, evidence, covered, rubric, observed, runner, finding, exercise)


def _test_belief(
    request: Request, means: Means, runner: Runner | None
) -> tuple[Evidence | None, Finding]:
    """What the notes and a run make of the belief, and the evidence if that settles the request."""
    belief, models = request.belief, means.models
    if belief is None or request.high_risk or request.earlier:
        return None, Finding()
    if models is None:
        return None, Finding(runner.verdict(belief.statement) if runner else Verdict.OPEN)
    language = means.retriever.course.language
    objection = first_sentence(models, prompts.objection(language, belief.statement))
    evidence = gather(means.retriever, models, belief.statement, objection, NOTES)
    if not coverage.is_covered(evidence, means.retriever.keywords):
        return None, Finding(runner.verdict(belief.statement) if runner else Verdict.OPEN)
    finding = verdicts.examine(belief, objection, ClaimCheck(models, evidence.passages, "", runner))
    if finding.verdict is Verdict.REFUTED or belief.asked:
        return evidence.led_by(finding.passage) if finding.passage else evidence, finding
    return None, replace(finding, passage=None)


def _exercise(request: Request, retriever: Retriever) -> Passage | None:
    """The exercise that is named by its number, or whose words have been pasted."""
    if not request.task and request.kind is not RequestClass.DIRECT_ANSWER:
        return None
    found = retriever.search(f"{request.task} {request.question}", [Kind.EXERCISE]).passages
    if request.task:
        named = terms(request.task)[-1]
        return next((p for p in found if named in terms(p.titled)), None)
    own = set(terms(request.question))
    alike = found and len(own & set(terms(found[0].text))) >= max(5, 0.7 * len(own))
    return found[0] if alike else None


def _question(request: Request, observed: Observed, exercise: Passage | None) -> str:
    if exercise:
        return " ".join(exercise.text.split())
    if observed.symptom:
        return f"{request.in_context} {observed.symptom}".strip()
    brief = "; ".join(line.strip() for line in request.code.split("\n") if line.strip())[:200]
    return f"{request.in_context} `{brief}`".strip() if brief else request.in_context
