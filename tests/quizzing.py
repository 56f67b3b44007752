"""A small course with an item of every type, and a tutor on it whose models are watched."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import banks
import pytest
from fakes import Watched

from eduguard_desktop.engine.authoring.build import build
from eduguard_desktop.engine.course import dense
from eduguard_desktop.engine.course.dense import DenseIndex
from eduguard_desktop.engine.course.items import Keys
from eduguard_desktop.engine.inference import provision
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.engine.tutor import equipment, gates
from eduguard_desktop.engine.tutor.service import Tutor, whole
from eduguard_desktop.values import Mode

REMARK, MISS_REMARK = "Zebras agree with that.", "Quokkas fall for that."
FEEDBACK = "zebra|quokka"

NOTES = """# Collections

## Lookups

A dictionary is a structure for associating keys with values. A tuple is a sequence that cannot \
change. A key is a label that picks out some stored data.

## Changing things

A string is immutable, so its characters cannot be modified after creation. Lists and sets are \
mutable containers. The `append` method adds an item to the end of a list. An index is a whole \
number that picks a position in a sequence. The `len` function gives the count of characters in \
a text. The `upper` method returns a copy of a string in capital letters.

## Functions

Recursion is the technique in which a function calls itself. A function is a named group of \
statements. A function without a stopping condition exhausts the call stack. A parameter is a name \
that receives an argument. A comment is a remark that the interpreter skips.

## Hardware

A kibibyte contains exactly 1024 bytes. A byte is a small unit of computer memory. Memory sizes in \
bytes grow by doubling. Programmers write the source, compile the source and launch the binary.

## Arithmetic

The modulus operator `%` gives the remainder after the division of whole numbers. The `//` \
operator divides and rounds down to a whole number. A `ZeroDivisionError` means that the program \
tried a division by zero. A loop is a statement that repeats its body. The `break` keyword leaves \
a loop early, and the `continue` keyword skips to its next turn.
"""


@dataclass(frozen=True)
class Sample:
    kind: str
    stem: str
    right: object
    wrong: object
    """Partly right, where the type has parts."""
    leak: str
    """A clause that gives the answer away."""
    tells: str
    """A pattern for any text that gives it away."""
    options: tuple = ()

    def xml(self, name, right=None, hints=()):
        right = self.right if right is None else right
        rights = right if isinstance(right, list) else [right]
        more = [banks.text("generalfeedback", REMARK), *(banks.text("hint", h) for h in hints)]

        def answer(text, fraction):
            remark = banks.text("feedback", REMARK if fraction > 0 else MISS_REMARK)
            return banks.answer(text, fraction, remark, "markdown")

        match self.kind:
            case "multichoice":
                more += [answer(o, 100 / len(rights) if o in rights else 0) for o in self.options]
                more.append(f"<single>{str(len(rights) == 1).lower()}</single>")
            case "truefalse":
                more += [answer(str(o).lower(), 100 * (o is right)) for o in (True, False)]
            case "shortanswer" | "numerical":
                more += [answer(right, 100), answer(self.wrong, 0)]
            case "ordering":
                more += [banks.answer(text, at, form="plain_text") for at, text in enumerate(right)]
            case "matching":
                for entry, partner in right.items():
                    more.append(banks.text("subquestion", entry, "", banks.text("answer", partner)))
            case "essay":
                more.append(banks.text("graderinfo", right))
        return banks.question(self.kind, self.stem, *more, name=name, form="markdown")


SAMPLES = {
    "choice": Sample(
        "multichoice",
        "Which structure is specifically designed for associating keys with values?",
        "dictionary",
        "queue",
        "as a dictionary does",
        "dictionar",
        ("dictionary", "queue", "heap", "matrix"),
    ),
    "traced": Sample(
        "multichoice",
        "What does this program print?\n\n```\nmarks = [170, 253]\nspare = marks[1] % 100\n"
        "print(marks[0] + spare)\n```",
        "223",
        "423",
        "giving 223",
        r"\b223\b",
        ("223", "423", "172", "17053"),
    ),
    "multi": Sample(
        "multichoice",
        "Which of these containers are considered mutable throughout their lifetime?",
        ["bytearray", "deque"],
        ["deque", "frozenset"],
        "like a bytearray",
        "bytearray|deque",
        ("bytearray", "deque", "frozenset", "namedtuple"),
    ),
    "truth": Sample(
        "truefalse",
        "The characters of a string can be modified subsequently to its creation.",
        False,
        True,
        "so the statement is false",
        "immutable|cannot be modified|statement is false(?!\\?)",
    ),
    "numbered": Sample(
        "multichoice",
        "Consider these particular statements concerning a function.\n\ni. It can return a result."
        "\n\nii. It must have a parameter.\n\niii. It can be called repeatedly.\n\nWhich is right?",
        "i ও iii",
        "i ও ii",
        "so statement ii is wrong",
        "i ও iii|statement ii",
        ("i ও ii", "i ও iii", "ii ও iii", "i, ii ও iii"),
    ),
    "short": Sample(
        "shortanswer",
        "What is the customary name for the technique in which a function calls itself?",
        "recursion",
        "iteration",
        "as in recursion",
        "recursi",
    ),
    "output": Sample(
        "shortanswer",
        'What does this program print?\n\n```\nfruit = "mango"\nprint(fruit.upper()[1:4])\n```',
        "ANG",
        "MAN",
        "giving ANG",
        r"\bANG\b",
    ),
    "numeric": Sample(
        "numerical",
        "Determine precisely how many bytes are contained in a kibibyte.",
        "1024",
        "1000",
        "up to 1024",
        "1,?024",
    ),
    "gaps": Sample(
        "cloze",
        "The keyword {1:SA:=break#Zebras agree.} leaves a loop early, and the keyword "
        "{1:SA:=continue} skips to its next turn.",
        ["break", "continue"],
        ["break", "pass"],
        "as `break` does",
        "break|continue",
    ),
    "ordering": Sample(
        "ordering",
        "Arrange the successive activities of a programmer in chronological order.",
        ["write the source", "compile the source", "launch the binary"],
        ["write the source", "launch the binary", "compile the source"],
        "and compile the source comes second",
        "write the source.*compile|comes second|compile the source.*launch",
    ),
    "lines": Sample(
        "ordering",
        "Arrange these individual lines so that the program displays the doubled price.",
        ["price = 35", "cost = price * 2", "print(cost)"],
        ["price = 35", "print(cost)", "cost = price * 2"],
        "and `price = 35` goes first",
        r"goes first|price = 35\W+cost = price",
    ),
    "matching": Sample(
        "matching",
        "Associate every programming term with its corresponding description.",
        {"parameter": "receives an argument", "comment": "is skipped", "loop": "repeats its body"},
        {"parameter": "receives an argument", "comment": "repeats its body", "loop": "is skipped"},
        "as a parameter receives an argument",
        "parameter.*receives|comment.*skip|loop.*repeats",
    ),
    "classes": Sample(
        "matching",
        "Categorise every container according to whether modification is permitted.",
        {"list": "mutable", "set": "mutable", "string": "immutable"},
        {"list": "mutable", "set": "immutable", "string": "mutable"},
        "as a string is immutable",
        r"\b(?:list|set|string)s?\b[^.?\n]*mutable",
    ),
    "essay": Sample(
        "essay",
        "Discuss the consequences when a function calls itself indefinitely.",
        "A function without a stopping condition exhausts the call stack.",
        "It gets dizzy.",
        "and without a stopping condition it exhausts the call stack",
        "exhausts|stopping condition",
    ),
}
MARKED = [name for name in SAMPLES if name != "essay"]


def files(options="", **changed):
    """`changed` holds Moodle questions, which replace the samples of their names or add to them."""
    questions = {name: sample.xml(name) for name, sample in SAMPLES.items()} | changed
    return {"notes.md": NOTES, "bank.xml": banks.quiz(*questions.values()), "course.toml": options}


@cache
def built(*named):
    with TemporaryDirectory() as folder:
        for name, content in named:
            Path(folder, name).write_text(content, encoding="utf-8")
        course = build(Path(folder))
    assert course.skipped == ()
    return course


def course_of(options="", notes=None, **changed):
    return built(*(files(options, **changed) | (notes or {})).items())


_INDEXES = {}


def _index(vectors):
    """The real one, built once for all the tests that share their notes."""
    if vectors.tobytes() not in _INDEXES:
        _INDEXES[vectors.tobytes()] = DenseIndex(vectors)
    return _INDEXES[vectors.tobytes()]


class Sitting:
    """One learner at the real service. `resolved` names each item whose key was asked for."""

    def __init__(self, tutor, models, resolved):
        self.tutor, self.models, self.resolved = tutor, models, resolved
        self.attempt, self.consent = tutor.attempt, tutor.consent

    @property
    def learner(self):
        return self.tutor.practice.learner

    def history(self, name):
        return self.tutor.practice.history(self.tutor.course.item(name))

    def events(self, mode, name, text="give me a hint"):
        if mode == "ask":
            return self.tutor.ask(text, item=name)
        return self.tutor.help(Mode(mode), name)

    def do(self, mode, name):
        return _sound(whole(self.events(mode, name)))

    def ask(self, text, code="", **about):
        return _sound(whole(self.tutor.ask(text, code, **about)))

    def hints(self, name):
        """Every hint that the item has, and the reply that says that there are no more."""
        replies = []
        while len(replies) < 40:
            depth = self.history(name).hints
            replies.append(self.do("hint", name))
            if self.history(name).hints == depth:
                return replies
        raise AssertionError("The hints never end")

    def forget(self):
        self.models.calls.clear()
        self.models.prompts.clear()
        self.resolved.clear()


@pytest.fixture(name="sit")
def sit_fixture(monkeypatch, sandboxes):
    """Seats a learner. Only the models, and the word that they are installed, are faked."""
    resolved, resolve = [], Keys.resolve
    monkeypatch.setattr(Keys, "resolve", lambda k, i: resolved.append(i.name) or resolve(k, i))
    monkeypatch.setattr(equipment, "Sandboxes", lambda stop: sandboxes)
    monkeypatch.setattr(gates, "UNTRIED_HINTS", 99)  # So that a test can take every hint.
    monkeypatch.setattr(dense, "DenseIndex", _index)
    embedder = SimpleNamespace(name="scripted", revision="0")
    plan = SimpleNamespace(tier=SimpleNamespace(embedder=embedder), writes_bangla=False)
    status = SimpleNamespace(standing=provision.Standing.READY, plan=plan)
    monkeypatch.setattr(provision, "status", lambda: status)

    def sit(course=None, models=None, learner=None, use_models=True):
        models = models or Watched()

        def host(asked, stop):
            models.asked, models.plan, models.stop = asked, asked, stop
            return models

        monkeypatch.setattr(equipment, "ModelHost", host)
        tutor = Tutor(course or course_of(), use_models=use_models)
        tutor.seat(learner or throwaway(consenting=True))
        tutor.warm_up(lambda progress: None)
        sitting = Sitting(tutor, models, resolved)
        sitting.forget()
        return sitting

    return sit


def shown(*replies):
    """All that a learner can read of them."""
    sources = [f"{s.section}\n{s.excerpt}" for reply in replies for s in reply.sources]
    return "\n".join([*(reply.text for reply in replies), *sources])


def found(pattern, text):
    return re.findall(f"(?i)(?:{pattern})", text)


def _sound(reply):
    assert reply.outcome != "error", reply.text
    return reply
