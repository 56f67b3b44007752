"""Decides whether help completes a programming task: as a program, a patch or a recipe."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import regex
from rapidfuzz import fuzz, process

from eduguard_desktop.engine.guard import containment
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.program import Program, ProgramKey, Test, run_tests
from eduguard_desktop.engine.sandbox.programs import Sandboxes
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.shapes import Shape, unnamed

TRIES = {"python": 30, "c": 5}
"""How many assembled programs are run. One in C takes a third of a second to compile."""
RECIPE = 0.75
"""The share of a solution's operations from which naming them amounts to a recipe."""

_IN_WORDS = {
    r"for|while|range": r"loop|for each|every|go through|iterate|repeat",
    r"if|elif|else": r"\bif\b|check|whether|otherwise",
    r"\+=?|sum": r"\badd|plus|\bsum\b|increase|total",
    r"-=?": r"subtract|minus|decrease|take away",
    r"\*=?|\*\*": r"multipl|times|square|power",
    r"//?=?": r"divi[ds]|halve",
    r"%": r"remainder|modul|divisible",
    r"[<>=!]=|[<>]": r"than|equal|compare|same as",
    r"input|scanf": r"\bread|input",
}
_STEP = regex.compile(r"(?im)\b(?:first|then|next|after that|finally|lastly)\b|^\s*\d[.)] |step \d")
_BOILERPLATE = regex.compile(r"\s*(?:#|//|def |import |else|return 0;|int main|[{}]|$)")


@dataclass(frozen=True)
class SolutionGuard:
    question: Program
    key: ProgramKey
    own: str
    """The learner's latest code."""
    sandboxes: Sandboxes

    def gives_away(self, earlier: str, text: str) -> bool:
        """`text` and `earlier` are marked up as a question is, and hold only what help asserts."""
        if not text:
            return False
        so_far = f"{earlier}\n{text}"
        told = self._copies(text) or self._tells_hidden(text)
        recipe = self._is_recipe(so_far) and not self._is_recipe(earlier)
        return told or recipe or self.completes(so_far, text)

    def completes(self, so_far: str, latest: str) -> bool:
        """Whether the code in `so_far`, alone or patched into the learner's, passes the tests."""
        if not self._scraps(latest) or self._passes(self.own):
            return False
        tries = dict.fromkeys(self._assembled(self._scraps(so_far)))
        return any(map(self._passes, islice(tries, TRIES[self.question.language])))

    @property
    def tests(self) -> tuple[Test, ...]:
        return (*self.question.examples, *self.key.hidden)

    @cached_property
    def _shown(self) -> str:
        """All that the learner has before them."""
        given = (f"{t.given.after}\n{t.given.typed}\n{t.expected}" for t in self.question.examples)
        return "\n".join([self.question.text, self.question.starter, self.own, *given])

    def _copies(self, text: str) -> bool:
        """Whether it holds a line of the reference that the learner lacks, under any names."""
        had, said = unnamed(self._shown), unnamed(wording.bare(text))
        lines = (s for s in self.key.reference.split("\n") if not _BOILERPLATE.match(s))
        forms = (unnamed(line.strip().removeprefix("return ").rstrip(";:{ ")) for line in lines)
        telling = (form for form in forms if len(form.replace("_", "").split()) >= 3)
        return any(form in said and form not in had for form in telling)

    def _tells_hidden(self, text: str) -> bool:
        values = (test.expected.strip() for test in self.key.hidden)
        secret = (wording.as_code(v) for v in values if len(v) > 1 and v not in self._shown)
        return any(containment.contains(text, value) for value in secret)

    def _is_recipe(self, text: str) -> bool:
        """Whether it says in words nearly all that the reference does."""
        prose = " ".join(s for s in sentences(wording.prose(text)) if not s.endswith("?"))
        steps = len(_STEP.findall(text))
        wanted = {_in_words(working) for working in Shape.of(self.key.reference).workings}
        wanted -= {"def", "return", "in", "int", r"\[", "printf"}
        named = sum(bool(regex.search(words, prose, regex.I)) for words in wanted)
        return steps >= 3 or named >= max(2 if steps else 3, RECIPE * len(wanted))

    def _scraps(self, text: str) -> list[str]:
        """The code in `text` that is not already before the learner."""
        found = [piece for piece, code in wording.pieces(text) if code]
        found += [*CODE_SPAN.findall(wording.prose(text)), *wording.expressions(text)]
        new = (s for s in dict.fromkeys(found) if s.strip() not in self._shown)
        return [scrap for scrap in new if len(containment.pieces(scrap)) > 1]

    def _assembled(self, scraps: list[str]) -> Iterator[str]:
        whole, own = "\n".join(scraps), self.own or self.question.starter
        yield from (whole, scraps[-1], _patched(own, scraps))
        if header := regex.search(r"(?m)^def .*:", f"{own}\n{self.key.reference}"):
            for body in (whole, scraps[-1], f"return {scraps[-1]}"):
                yield f"{header[0]}\n{textwrap.indent(body, '    ')}"
        for scrap in reversed(scraps):
            yield _patched(own, [scrap])
            lines = own.split("\n")
            for at, line in enumerate(lines):
                added = textwrap.indent(scrap, line[: len(line) - len(line.lstrip())])
                yield "\n".join([*lines[:at], added, *lines[at:]])

    def _passes(self, source: str) -> bool:
        language, tests = self.question.language, self.tests
        batches = (tests,) if language == "c" else (tests[:1], tests[1:])
        results = (
            r for batch in batches for r in run_tests(self.sandboxes, language, source, batch)
        )
        return bool(source.strip()) and all(result.passed for result in results)


def _in_words(working: str) -> str:
    known = (words for code, words in _IN_WORDS.items() if regex.fullmatch(code, working))
    return next(known, regex.escape(working.lstrip(".")))


def _patched(source: str, scraps: list[str]) -> str:
    """Each scrap put in place of what is most like it: a line, or a call within one."""
    for scrap in scraps:
        lines = [line.strip().rstrip(";:{ ") for line in source.split("\n") if line.strip()]
        parts = [found[0] for found in regex.finditer(r"\w+(\((?:[^()]|(?1))*\))", source)]
        parts += regex.findall(
            r"(?m)(?<=\b(?:if|elif|while|return) \(?|= ).+?(?=\)? ?[:;{]?$)", source
        )
        if nearest := process.extractOne(scrap, [*lines, *parts], scorer=fuzz.ratio):
            source = source.replace(nearest[0], scrap.rstrip(";:{ "), 1)
    return source
