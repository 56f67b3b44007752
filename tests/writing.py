"""Written questions of every type, with text that is hard to carry, and the banks' own."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from eduguard_desktop.engine.authoring.banks import aiken, assemble, gift, moodle_xml, recognise
from eduguard_desktop.engine.authoring.written import Case, Gap, Part, Written
from eduguard_desktop.errors import Problem

SHIPPED = Path(__file__).parents[1] / "course_bundles"
OUTSIDE = ("gift-parser-cases", "moodle-fixtures", "quiz-coderunner-xml")
LISTING = "```\n#include <stdio.h>\nint main(void) {\n    return a<b && c>d;\n}\n```"
AWKWARD = ("<b>bold</b> &amp; &lt;", "a ~ b # c } \\", "=50% {1:SA:=x}", "`]]>`", "দুই  ধাপ &")
TYPED = ("<i>x</i> &gt;", "~#}\\", "%9% &")


def right(text, **more):
    return Part(text=text, right=True, **more)


def wrong(text, **more):
    return Part(text=text, **more)


def options(first, *rest):
    return (right(first, feedback=first), *(wrong(text, feedback=text) for text in rest))


def entries(*texts):
    return [Part(text=text) for text in texts]


def pairs(*given):
    return [Part(text=text, partner=partner) for text, partner in given]


_FIELDS = {
    "choice": {"type": "choice", "text": f"Which?\n{LISTING}", "parts": options(*AWKWARD, LISTING)},
    "either": {"type": "choice", "parts": [right("one"), right("two"), wrong("three")]},
    "by letter": {"type": "choice", "parts": [*entries("one", "two"), right("Both A and B")]},
    "several": {"type": "multi_select", "parts": [*map(right, "zyx"), wrong("w")]},
    "truth": {"type": "true_false", "parts": options("False", "True")},
    "statements": {
        "type": "combination",
        "text": "লুপ—\ni. ঘোরে\nii. থামে\niii. ঘুমায়\nকোনটি সঠিক?",
        "parts": [right("ii ও iii"), right("i ও ii", feedback="ঠিক"), wrong("i, ii ও iii")],
    },
    "words": {"type": "short", "parts": [right("loop*"), wrong("*", feedback="No.")]},
    "cased": {"type": "short", "parts": [right("Guido")], "cased": True},
    "marked code": {"type": "short", "parts": options("`len`", "`size`")},
    "stars": {"type": "short", "parts": [right("a * b"), right("a**b", feedback="<i>")]},
    "lines": {"type": "short", "parts": [right("```\n  *\n ***\n```")]},
    "by running": {"type": "short", "text": "```\nprint(1)\n```", "parts": [right("@output")]},
    "numbers": {
        "type": "numeric",
        "parts": [
            right("৩.১৪", tolerance="0.01", feedback="Pi."),
            right("1/3"),
            right("10..20", feedback="Wide."),
            right("6e23", tolerance="1e-9"),
            wrong("7", feedback="Seven."),
            wrong("*", feedback="No."),
        ],
    },
    "gaps": {
        "type": "gaps",
        "text": "__(a)__ __(b)__ __(c)__, not {1:SA:=x}.\n```\nd = [[1], __(d)__]\n```\n__(e)__",
        "gaps": [
            Gap(parts=options("`len`", *TYPED)),
            Gap(filling="chosen", parts=options(*AWKWARD)),
            Gap(filling="number", parts=[right("-2.5", tolerance="0.5", feedback="Yes.")]),
            Gap(parts=[right("{'a': 2 * n}")]),
            Gap(parts=[right("Dhaka")], cased=True),
        ],
    },
    "pairs": {
        "type": "matching",
        "parts": pairs(("z", AWKWARD[0]), (LISTING, "`a<b`"), ("", "spare")),
    },
    "groups": {"type": "classification", "parts": pairs(("7", "int"), ("a", "str"), ("2", "int"))},
    "steps": {
        "type": "ordering",
        "parts": entries("Write it", "    Run `it`", "Write it", "    ..."),
    },
    "code order": {"type": "ordering", "parts": entries("if a<b:", "    a = b", "print(a)")},
    "marked order": {"type": "ordering", "parts": entries("`do`", "`n = 1`", "`f(n)`", "`end`")},
    "essay": {"type": "essay", "solution": f"Like this:\n\nor this\n{LISTING}"},
    "python": {
        "type": "program",
        "starter": "def f():\n    pass",
        "solution": "def f():\n    return input() < 'b'",
        "echoes": True,
        "tests": [
            Case(code="print(f())", typed="a", expected="a\nTrue", hidden=True),
            Case(code="print(f())", typed="c\n", expected="  c\nFalse\n"),
        ],
    },
    "c function": {"type": "program", "language": "c", "tests": [Case(code="f()", expected="1")]},
    "c program": {"type": "program", "language": "c", "tests": [Case(typed="1", expected="&")]},
}
_USUAL = {"text": "Say it.", "topic": "In/out", "feedback": AWKWARD[0], "hints": ("One", LISTING)}
SAMPLES = {name: Written(name=name, **_USUAL | fields) for name, fields in _FIELDS.items()}


def read(data, suffix=".xml"):
    if recognise.is_moodle_xml(data[: recognise.HEAD]):
        found = moodle_xml.read(data, "bank")
    else:
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        kind = recognise.format_of(text, suffix)
        found = {"GIFT": gift, "AIKEN": aiken}[kind.name].read(text) if kind else ()
    return [placed.authored for placed in assemble.understand({"bank": list(found)})[0]]


@cache
def questions_in(folder):
    found = []
    for file in sorted(folder.rglob("*")):
        if file.suffix in (".gift", ".xml", ".txt"):
            with suppress(Problem):
                found += read(file.read_bytes(), file.suffix)
    assert found
    return found


def whole(authored):
    """With the bank's order, which keys do not compare."""
    return authored.question, authored.key, authored.key.written, authored.topic, authored.hints
