"""Runs the code in a learner's message, and says what it really did."""

import ast
from dataclasses import dataclass, replace

import regex

from eduguard_desktop.engine.guard.by_running import Runner
from eduguard_desktop.engine.guard.c_fragments import CFragments
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.text.code import guess_language, parse
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.engine.tutor.trying import Tried
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

_WANTS_THE_VALUE = regex.compile(
    r"(?i)\b(?:output|result|value) of\b|^what(?:'s| is) `[^`]+`\W*$|"
    r"\bwhat (?:does|will|would|do) (?:`[^`]+`|this|it|my)(?: code| program)? "
    r"(?:give|print|return|output|show|equal|evaluate)"
)


@dataclass(frozen=True)
class Observed:
    said: Said | None = None
    answers: bool = False
    """Whether this is itself the answer, and not an illustration of it."""
    symptom: str = ""
    """What to look up in the course because of it."""
    expression: str = ""
    """What was run, if it was one expression that needs nothing else."""
    error: str = ""


def runner_for(request: Request, language: str, sandboxes: Sandboxes) -> Runner | None:
    """A runner that knows the learner's own names; `None` if the language is not known."""
    language = guess_language(request.code) or language
    if language != "python":
        return Runner(CFragments(sandboxes)) if language == "c" else None
    spans = CODE_SPAN.findall(request.in_context)
    own = [request.code] if request.code else list(filter(_assigns, spans))[:4]
    return Runner(sandboxes.python, own)


def observe(request: Request, runner: Runner | None) -> Observed:
    """What the fragments in a question give."""
    if runner is None:
        return Observed()
    asked = bool(_WANTS_THE_VALUE.search(request.question))
    spans = dict.fromkeys(CODE_SPAN.findall(request.question)[:3])
    found = [seen for code in spans if (seen := _fragment(code, request, runner, asked))]
    if not found:
        return Observed()
    # "7/2 or 7//2?" needs both run; a made-up value is shown once.
    texts = [
        seen.said.text for seen in found if seen.said and (seen is found[0] or seen.expression)
    ]
    return replace(found[0], said=Said(" ".join(texts), Origin.RUN))


def observe_program(tried: Tried) -> Observed:
    """For a program that showed no fault."""
    if tried.is_fragment:
        return Observed()
    said = tried.said
    text = " ".join(part.text for part in said)
    return Observed(replace(said[-1], text=text), answers=not tried.run.inconclusive)


def _fragment(code: str, request: Request, runner: Runner, asked: bool) -> Observed | None:
    target = _assigns(code)
    plain = target and not request.belief and not regex.search(rf"=.*\b{target}\b", code)
    if plain or "random" in code:
        return None
    trials = runner.trials(f"{code}\n{target}" if target else code, request.question)
    if not trials or (trials[0].run.error == "NameError" and "NameError" not in request.question):
        return None
    run, given = trials[0].run, trials[0].given
    result = f"{run.error}: {run.message}" if run.error else run.output.strip() or run.value
    if run.error:  # Out of its program, a fragment can fail for reasons that are not the learner's.
        telling = bool(request.belief) and run.error in ("TypeError", "ValueError")
        expected = run.error in request.question or telling or (asked and not given)
    else:
        expected = not given or bool(regex.search(r"\w\[|\w\.\w+\(|= .*[-+*/]", code))
    expected = expected and not (target and code.replace('"', "'").endswith(f" {result}"))
    if not result or not expected or len(result) > 100 or "\n" in result or "`" in result:
        return None
    if run.error:
        text = tr("Running `{code}` stops with `{result}`.", code=code, result=result)
    elif target:
        text = tr("After `{code}`, `{name}` is `{result}`.", code=code, name=target, result=result)
    elif run.output:
        text = tr("Running `{code}` prints `{result}`.", code=code, result=result)
    else:
        text = tr("Running `{code}` gives `{result}`.", code=code, result=result)
    if given:
        text = tr("Say that `{given}`. {text}", given=given, text=text)
    symptom = result if run.error and not given else ""
    alone = not (given or target or run.error or runner.setup)
    return Observed(
        Said(text, Origin.RUN),
        (asked and not given) or bool(symptom),
        symptom,
        code if alone else "",
        error=symptom,
    )


def _assigns(code: str) -> str:
    """The name that `code` assigns to, if that is all it does."""
    match parse(code):
        case ast.Module([ast.Assign([ast.Name(name)])]):
            return name
    return ""
