"""Runs the program in a free question as its author would, and says what it did."""

from dataclasses import dataclass

import regex

from eduguard_desktop.engine.items.program import Test
from eduguard_desktop.engine.sandbox.explaining import explain
from eduguard_desktop.engine.sandbox.programs import Input, Run, Sandboxes
from eduguard_desktop.engine.text.code import guess_language
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Origin, Said

OUTPUT_LINES, OUTPUT_CHARACTERS = 12, 600
MADE_UP = ("4", "7", "2", "9", "5", "3", "8", "0")
"""Typed in turn for a program that reads input, if the learner has not said what they typed."""

_VALUE = r"""(?:`?-?\d+(?:\.\d+)?`?|"[^"]*"|'[^']*'|`[^`]+`|\[[^\]]*\]|True|False|None)"""
_TYPED = regex.compile(
    rf"(?i)\b(?:enter|type|typing|input|i (?:give|gave|put)|with)(?:ed|s|d|ing)?"
    r"(?: in| is| was| it)?:? "
    rf"(?P<v>{_VALUE})(?:(?:,| and| then|, then)? (?P<v>{_VALUE}))*"
)
_VERB = r"(?:(?:print|be|give|get|show|output|return|say)s? )?"
_WANTED = regex.compile(
    rf"(?i)\b(?:should|expect(?:ed)?|want(?:ed)?|supposed to|must|instead of|not) (?:it to )?"
    rf"{_VERB}({_VALUE})"
)
_IN_OUTPUT = regex.compile(r"\[[^\]\n]*\]|-?\d+(?:\.\d+)?|True|False|None")


@dataclass(frozen=True)
class Tried:
    language: str
    source: str
    given: Input
    run: Run

    @property
    def failed(self) -> bool:
        return bool(self.run.error or self.run.limit) and not self.run.inconclusive

    @property
    def is_fragment(self) -> bool:
        """Whether it is a line or two that need names from a program that was not sent."""
        unknown = self.run.error == "NameError" or "undeclared" in self.run.message
        return unknown and self.source.strip().count("\n") < 2

    @property
    def line(self) -> int | None:
        explained = explain(self.run, self.source, self.language)
        return (explained.line if explained else None) or self.run.line

    @property
    def said(self) -> list[Said]:
        given, run = self.given, self.run
        how = [tr("I added `{call}`.", call=given.after)] if given.after else []
        typed = ", ".join(f"`{line}`" for line in given.typed.splitlines())
        how += [tr("For its input I typed {values}.", values=typed)] if typed else []
        explained = explain(run, self.source, self.language) if run.error or run.limit else None
        why = [Said(explained.text, Origin.FIXED, opens=True)] if explained else []
        quoted = CODE_SPAN.findall(explained.text) if explained and run.message else []
        why = [] if any(run.message in code for code in quoted) else why
        return [*(Said(text, Origin.FIXED) for text in how), self._result(), *why]

    def tests(self, question: str) -> list[Test]:
        """The test that the learner's words imply: "it should print 15"."""
        wanted, output = _WANTED.search(question), self.run.output.rstrip()
        if not wanted or self.failed or (value := _bare(wanted[1])) == output:
            return []
        last = list(_IN_OUTPUT.finditer(output))[-1:]
        if last and not self.given.after and _IN_OUTPUT.fullmatch(value):
            value = output[: last[0].start()] + value + output[last[0].end() :]
        return [Test(self.given, value)] if value != output else []

    def _result(self) -> Said:
        run = self.run
        if run.inconclusive:
            return Said(tr("I could not run your code to the end."), Origin.FIXED)
        if run.limit:
            return Said(
                tr("I ran your code, and it was still going when I stopped it."), Origin.RUN
            )
        if run.error:
            error = f"{run.error}: {run.message}".replace("`", "'").partition("\n")[0][:200]
            if not self.line:
                return Said(tr("I ran your code. It stops with `{e}`.", e=error), Origin.RUN)
            text = tr("I ran your code. It stops at line {n} with `{e}`.", n=self.line, e=error)
            line = "".join(self.source.split("\n")[self.line - 1 :][:1]).strip()[:120]
            return Said(text, Origin.RUN, line)
        whole = run.output.rstrip()
        shown = "\n".join(whole[:OUTPUT_CHARACTERS].split("\n")[:OUTPUT_LINES])
        if not shown:
            return Said(tr("I ran your code. It prints nothing."), Origin.RUN)
        if shown != whole:
            return Said(tr("I ran your code. Its output begins:"), Origin.RUN, shown)
        return Said(tr("I ran your code. It prints:"), Origin.RUN, shown)


def try_out(request: Request, language: str, sandboxes: Sandboxes) -> Tried:
    """`language` is the course's, for a program that does not show its own."""
    language = guess_language(request.code) or language or "python"
    source = _whole_c(request.code) if language == "c" else request.code
    call = _call(request) if language == "python" else ""
    inputs = [Input(typed, call) for typed in _typings(request.question, source)]
    # The fullest input goes first: a loop that waits for more input would spin without it.
    runs = sandboxes.run(language, source, inputs, stop_at_limit=True)
    tries = [Tried(language, source, *pair) for pair in zip(inputs, runs, strict=True)]
    return next((t for t in reversed(tries) if not (t.run.starved or t.run.limit)), tries[0])


def _typings(question: str, source: str) -> list[str]:
    """What the learner says that they typed, with fewer and fewer made-up values after it."""
    if not regex.search(r"input|scanf|get[sc]", source):
        return [""]
    said = _TYPED.search(question)
    stated = [_bare(value) for value in said.captures("v")] if said else []
    if split := regex.search(r"(?m)^(.*)=.*input\(.*\.split\(\)", source):
        count = split[1].count(",") + 1
        line = " ".join(stated if len(stated) >= count else MADE_UP[: count if count > 1 else 4])
        return [f"{line}\n" * lines for lines in (3, 2, 1)]
    counts = range(len(MADE_UP), -1, -1)
    return ["".join(f"{value}\n" for value in (*stated, *MADE_UP[:n])) for n in counts]


def _whole_c(code: str) -> str:
    """Bare statements get a `main` round them, on their own lines, so that no line moves."""
    is_bare = not regex.search(r"(?m)^\s*#|\bmain\b|^\w[\w *]+\([^;]*\)\s*\{", code)
    return f"int main() {{ {code}\n}}" if is_bare else code


def _call(request: Request) -> str:
    """A call that the learner speaks of, to a function that the program defines and never calls."""
    for span in CODE_SPAN.findall(request.question):
        name = regex.match(r"(\w+)\(.+\)$", span)
        if name and regex.search(rf"(?m)^def {name[1]}\(", request.code):
            return (
                ""
                if regex.search(rf"(?m)^(?!def |\s).*\b{name[1]}\(", request.code)
                else f"print({span})"
            )
    return ""


def _bare(value: str) -> str:
    return value.strip("`").strip("\"'")
