"""Checks what a claim says about code by running it. Entailment cannot judge code."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

import regex

from eduguard_desktop.engine.sandbox.python import Run
from eduguard_desktop.engine.text.code import ERROR_NAME, mark_code, parse

_SAMPLES = {
    "string": "'planet'",
    "list": "[4, 9, 2, 7, 1]",
    "number": "3",
    "dict": "{'a': 1}",
    "tuple": "(4, 9, 2)",
}
"""Tried in turn for a name that nothing defines."""
_MODULES = {"math", "random", "string"}
_VALUE = (
    r"(?P<value>`[^`]+`|-?\d+(?:\.\d+)?(?![\w-])"
    r"|\"[^\"]*\"|'[^']*'|\[[^\]]*\]|True\b|False\b|None\b)"
)
_GIVES = regex.compile(
    r"`(?P<code>[^`]+)`,? (?:which |will |would |does |just |always )*"
    r"(?:is equal to|is|equals?|gives?(?: you| back)?|returns?|evaluates? to|results? in|yields?|"
    r"produces?|prints?|outputs?|becomes?|displays?) "
    r"(?:(?:the|an?) (?:value|number|integer|float|string|list|result|remainder)(?: of)? )?"
    rf"{_VALUE}"
    r"(?! (?:if|when|unless|only|for|or|to|and \d|more|less|times|plus|minus|divided|[-+*/]) )"
)
_FAILS = regex.compile(
    r"`(?P<code>[^`]+)` (?P<denied>(?:does not|doesn't|will not|won't|never) )?"
    r"(?:will |would |does )?(?:(?:raises?|causes?|gives?|throws?|results? in|produces?|is) "
    r"(?:an? )?`?(?P<error>\w*Error|(?:syntax )?error)|"
    r"is (?:impossible|invalid|illegal|not (?:possible|valid|allowed|legal)))"
    r"(?!`? (?:if|when|unless) )"
)
_SPEAKS_OF_FAILURE = regex.compile(
    r"(?i)error|exception|\b(?:not|no|never|cannot|fail\w*|wrong|invalid|out of|instead)\b|n't"
)


class Verdict(Enum):
    CONFIRMED = auto()
    """The run showed all that the claim says."""
    REFUTED = auto()
    OPEN = auto()


class Fragments(Protocol):
    def run(self, code: str, setup: Sequence[str] = ()) -> Run: ...


@dataclass(frozen=True)
class Trial:
    run: Run
    given: str = ""
    """The assignment that was made up so that the code could run, if one was."""


@dataclass(frozen=True)
class Runner:
    """Runs fragments among the names that `setup`, the learner's own statements, defines."""

    sandbox: Fragments
    setup: Sequence[str] = ()

    def trials(self, code: str, context: str) -> list[Trial]:
        """One run of `code`; or, if it uses an undefined name, one for each likely value of that.

        The likely values are of the types that `context` names, or else of any that suits the code.
        """
        tree = parse(code)
        if tree is None or not _is_action(tree):
            return []
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        setup = [f"import {name}" for name in sorted(used & _MODULES)]
        setup += [statement for statement in self.setup if not code.startswith(statement)]
        first = self.sandbox.run(code, setup)
        if first.error != "NameError" or "NameError" in context:
            return [] if first.inconclusive or first.limit else [Trial(first)]
        free = sorted(used - _MODULES - set(dir(builtins)))
        if len(free) != 1:
            return []
        named = sorted(
            (kind for kind in _SAMPLES if kind in context.lower()), key=context.lower().find
        )
        givens = [f"{free[0]} = {_SAMPLES[kind]}" for kind in named[:1] or _SAMPLES]
        tried = [Trial(self.sandbox.run(code, [*setup, given]), given) for given in givens]
        unsuited = ("AttributeError", "KeyError", "" if named else "TypeError")
        return [
            trial
            for trial in tried
            if not (trial.run.error and trial.run.error in unsuited)
            and "callable" not in trial.run.message
        ]

    def verdict(self, claim: str) -> Verdict:
        claim = mark_code(claim)
        found = list(self._findings(claim))
        if any(not holds for holds, _ in found):
            return Verdict.REFUTED
        whole = any(len(claim) - length <= 2 for _, length in found)
        return Verdict.CONFIRMED if whole else Verdict.OPEN

    def _findings(self, claim: str) -> Iterator[tuple[bool, int]]:
        """For each part that a run settles: whether it holds, and its length."""
        for said in _GIVES.finditer(claim):
            trials = self.trials(said["code"], claim) if "random" not in said["code"] else []
            if trials and not trials[0].given:
                holds = _gives(trials[0].run, said["value"].strip("`"))
                yield from [] if holds is None else [(holds, len(said[0]))]
        for said in _FAILS.finditer(claim):
            trials = self.trials(said["code"], claim)
            named = ERROR_NAME.search(said["error"] or "")
            failed = [t.run.error == named[0] if named else bool(t.run.error) for t in trials]
            holding = [failure != bool(said["denied"]) for failure in failed]
            # With a made-up value, `s[9]` failing or not shows nothing about the learner's `s`.
            depends = trials and trials[0].given and regex.search(r"[\[/%(]", said["code"])
            if trials and not depends:
                yield all(holding), len(said[0])
        if not _SPEAKS_OF_FAILURE.search(claim):
            for code in regex.findall(r"`([^`]+)`", claim):
                trials = self.trials(code, claim) if not regex.search(r"\[\d\d?\]$", code) else []
                if trials and all(trial.run.error not in ("", "SyntaxError") for trial in trials):
                    yield False, 0  # It offers, as working, code that cannot work.


def _is_action(tree: ast.Module) -> bool:
    """`len()` and `append` only name things; `len(s)` and `s.sort()` do something."""
    match tree.body:
        case [ast.Expr(ast.Name() | ast.Attribute() | ast.Constant())] | []:
            return False
        case [ast.Expr(ast.Call(ast.Name(), []))]:
            return False
    return True


def _gives(run: Run, said: str) -> bool | None:
    """Whether `run` gave the value `said`; `None` if that is not a value."""
    if run.error:
        return run.error == said
    if run.value is None:
        return None
    shown = (run.value, run.output.strip()) if run.output else (run.value,)
    if said in shown or (run.output and said.strip("'\"") in shown):
        return True
    try:
        return repr(ast.literal_eval(said)) in shown
    except ValueError, SyntaxError, TypeError:
        return True if repr(said) in shown else None
