"""The one small step that a reply ends on: setting it, and making it simpler."""

import ast
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import regex

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.diagnosis.misconceptions import Misconception
from eduguard_desktop.engine.sandbox.python import PythonSandbox
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.code import parse
from eduguard_desktop.engine.text.sentences import CODE_SPAN
from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import FILLER, WORD
from eduguard_desktop.engine.tutor.evidence import statements
from eduguard_desktop.translation import language, tr
from eduguard_desktop.values import Language, Origin, Said

PREDICT_LINES = 7


class Ask(Enum):
    PREDICT = auto()
    EXPLAIN = auto()
    TRACE = auto()
    """Also planning: work that the learner does on paper, with no one right answer."""
    GAP = auto()


@dataclass(frozen=True)
class Step:
    ask: Ask
    text: str
    passage: Passage | None
    topic: str = ""
    """The words of the reply that it follows."""
    code: str = ""
    expected: str = ""
    tests: Misconception | None = None
    line: int | None = None
    """Of the learner's own program, if it asks about one."""

    @property
    def said(self) -> Said:
        return Said(self.text, Origin.FIXED, self.code, is_step=True)

    @property
    def key(self) -> str:
        return f"{self.text}{self.code}{self.passage}"


def predictions(
    sandbox: PythonSandbox, expression: str, listing: str, passage: Passage | None, topic: str
) -> Iterator[Step]:
    """Steps on a variant of the learner's `expression`, and on the course's `listing`."""
    for code in filter(None, (_varied(expression), _program(listing))):
        run = sandbox.run(code)
        output = run.output.strip()
        short = 0 < len(output) <= 40 and output.count("\n") < 3 and " at 0x" not in output
        if short and not run.error and not run.limit and "random" not in code:
            text = tr("Your turn: what will this print?")
            yield Step(Ask.PREDICT, text, passage, topic, code, output)


def explain(passage: Passage | None, topic: str) -> Step:
    text = tr("Your turn: explain this in one sentence of your own, and I will check it.")
    if language() is Language.BANGLA or (passage and script.is_bangla(passage.text)):
        text = tr("Your turn: explain this in one sentence of your own. Then we will compare it.")
    return Step(Ask.EXPLAIN, text, passage, topic)


def trace(passage: Passage | None, topic: str, line: int | None = None) -> Step:
    text = (
        tr("Your turn: what value does each variable hold just before line {line} runs?", line=line)
        if line
        else tr("Your turn: trace your code on paper. Which line first does the unexpected?")
    )
    return Step(Ask.TRACE, text, passage, topic, line=line)


def plan(passage: Passage | None, topic: str) -> Step:
    text = tr(
        "Your turn: make up a small example and work it out by hand. Say what you did first, then "
        "try that much as code."
    )
    return Step(Ask.TRACE, text, passage, topic)


def simpler(step: Step, used: Collection[str], worded: Callable[[str], str] = str) -> Step | None:
    """One missing word in the passage's key sentence; then a choice of two for it; then nothing.

    `worded` gives the notes as the learner reads them.
    """
    sentence = worded(key_sentence(step)) if step.passage else ""
    topic = set(terms(step.topic))
    words = [w for w in WORD.findall(CODE_SPAN.sub(" ", sentence)) if _is_telling(w)]
    words = [w for w in words if sentence.lower().count(w.lower()) == 1]
    if not words or step.passage is None:
        return None
    word = max(words, key=lambda word: (bool(topic & set(terms(word))), len(word)))
    gapped = sentence.replace(word, "_____")
    others = [w for w in WORD.findall(worded(step.passage.text)) if _is_telling(w)]
    other = max((w for w in others if w not in sentence), key=len, default="")
    first, second = sorted([word.lower(), other.lower()])
    texts = [tr("Let's take a smaller step. Which word is missing? “{text}”", text=gapped)]
    if other:
        choice = tr("Is the missing word “{a}” or “{b}”? “{text}”", a=first, b=second, text=gapped)
        texts.append(choice)
    offers = (Step(Ask.GAP, text, step.passage, step.topic, expected=word) for text in texts)
    return next((offer for offer in offers if offer.key not in used), None)


def _is_telling(word: str) -> bool:
    is_word = regex.fullmatch(r"[\p{L}\p{M}]{4,}", word)
    return bool(is_word and word.lower() not in FILLER and terms(word))


def key_sentence(step: Step) -> str:
    """The sentence of the step's passage that is nearest to what the tutor said."""
    topic = set(terms(step.topic))
    found = statements(step.passage) if step.passage else [""]
    return max(found, key=lambda s: len(topic & set(terms(s))) - 0.05 * len(s.split()))


def _varied(expression: str) -> str:
    """The same expression with its first number changed, as a program that prints it."""
    varied = regex.sub(r"(?<![\w.'\"])\d+", lambda n: str(int(n[0]) + 2), expression, count=1)
    if varied == expression:
        return ""
    return varied if varied.startswith("print(") else f"print({varied})"


def _program(listing: str) -> str:
    """A listing as a short program; a session at the prompt loses its prompts and its answers."""
    if listing.startswith(">>>"):
        typed = [line[4:] for line in listing.split("\n") if line.startswith((">>> ", "... "))]
        listing = "\n".join(typed)
    tree = parse(listing)
    if tree is None or not tree.body or listing.count("\n") >= PREDICT_LINES or "#" in listing:
        return ""
    match tree.body[-1]:
        case ast.Expr(value, lineno=line) if not ast.unparse(value).startswith("print("):
            lines = listing.split("\n")
            if not regex.search(r"\bprint\(", listing):
                return "\n".join([*lines[: line - 1], f"print({lines[line - 1]})"])
    return listing
