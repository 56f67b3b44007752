"""Reads the CodeRunner questions in Moodle XML whose marking can be matched here."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

import regex

from eduguard_desktop.engine.authoring.banks import rich
from eduguard_desktop.engine.items import program
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.engine.items.program import Program, Test
from eduguard_desktop.engine.sandbox.programs import Input
from eduguard_desktop.engine.text.code import parse
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

_LANGUAGES = {"python3": "python", "python3_w_input": "python", "python2": "python"}
_LANGUAGES |= {"c_function": "c", "c_program": "c"}
_SHOWN_ON_FAILING = ("", "SHOW", "HIDE_IF_SUCCEED")

_PLUMBING = regex.compile(
    r"""(?mx) ^(?: __student_answer__\ *=\ *\"{3}\{\{[^{}\n]*\}\}\"{3} | SEPARATOR\ *=.*
    | print\(SEPARATOR\) | \{%\ *(?:for\ TEST\ in\ TESTCASES|if\ not\ loop\.last|endif|endfor)\ *%\}
    | \#[^{\n]* )\ *$"""
)
"""The lines of a template that only join its tests into one run, or do nothing."""
_TEMPLATE = regex.compile(
    r"""(?x) \s*+
    (?P<echo> (?P<saved>\w+)\ *=\ *input \s+ def\ input\((?P<prompt>\w+)\ *=\ *(?:''|"")\): \s+
        (?P<line>\w+)\ *=\ *(?P=saved)\((?P=prompt)\) \s+ print\((?P=line)\) \s+
        return\ (?P=line) )?
    \s*+ \{\{\ *STUDENT_ANSWER\ *\}\} \s*+
    (?P<opening>(?:print\(|repr\()*) \{\{\ *TEST\.testcode\ *\}\} (?P<closing>\)*) \s*+"""
)


@dataclass(frozen=True)
class _Template:
    """What CodeRunner puts round an answer and a test."""

    echoes: bool = False
    opening: str = ""
    closing: str = ""


def make(node: Element, text: str) -> Made:
    kind = _field(node, "coderunnertype").strip().lower()
    _require_plain(node, kind)
    template = _template(node, kind)
    cases = enumerate(node.iterfind("testcases/testcase"), 1)
    tests = [(_test(c, at, kind, template), _is_visible(c)) for at, c in cases if _counts(node, c)]
    reference = _code(node, "answer")
    if _LANGUAGES[kind] == "python":
        require_python_3([test for test, _ in tests], reference if kind == "python2" else None)
    examples = tuple(test for test, visible in tests if visible)
    question = Program(text, _LANGUAGES[kind], _code(node, "answerpreload"), examples)
    return program.make(question, reference, [test for test, visible in tests if not visible])


def _require_plain(node: Element, kind: str) -> None:
    if kind not in _LANGUAGES:
        raise Unusable(tr("its CodeRunner type, “{kind}”, is not supported", kind=clean(kind[:40])))
    if _is_on(node, "prototypetype"):
        raise Unusable(tr("it is a prototype for other questions"))
    if _field(node, "language").strip().lower() not in ("", "python3", "python2", _LANGUAGES[kind]):
        raise Unusable(tr("it is run in a language other than that of its type"))
    if _field(node, "grader").strip() not in ("", "EqualityGrader"):
        raise Unusable(tr("it needs a grader that does not compare output as it is"))
    if node.find("testcases/file") is not None or _is_on(node, "attachmentsrequired"):
        raise Unusable(tr("it needs support files or attachments"))
    if _field(node, "uiplugin").strip().lower() not in ("", "ace", "none"):
        raise Unusable(tr("it is not answered in a plain code editor"))
    if _is_on(node, "twigall"):
        raise Unusable(tr("its text and tests are filled in from template parameters"))


def _template(node: Element, kind: str) -> _Template:
    written = _field(node, "template") or _field(node, "pertesttemplate")
    if not written.strip():
        return _Template(echoes=kind == "python3_w_input")
    found = _TEMPLATE.fullmatch(_PLUMBING.sub("", written))
    if not found or _LANGUAGES[kind] != "python":
        raise Unusable(tr("it has a custom template"))
    return _Template(bool(found["echo"]), found["opening"], found["closing"])


def _counts(node: Element, case: Element) -> bool:
    """Whether it is marked, and not kept for the Precheck button."""
    return not (_field(node, "precheck").strip() == "3" and case.get("testtype") == "1")


def _is_visible(case: Element) -> bool:
    shown = _field(case, "display").strip().upper() in _SHOWN_ON_FAILING
    return shown or case.get("useasexample") == "1"


def _test(case: Element, number: int, kind: str, template: _Template) -> Test:
    code = "" if kind == "c_program" else _code(case, "testcode")
    after = code and template.opening + code + template.closing
    run = given(_field(case, "stdin"), after, in_main=kind == "c_function")
    return Test(run, _field(case, "expected"), echoes=template.echoes, number=number)


def given(typed: str, after: str, *, in_main: bool) -> Input:
    """With the last typed line ended, and the last statement too if it is the body of C's main."""
    if typed and not typed.endswith("\n"):
        typed += "\n"
    if in_main and not after.endswith(";"):
        after += "\n;" if "//" in after.rpartition("\n")[2] else ";"
    return Input(typed, after)


def require_python_3(tests: list[Test], old_reference: str | None = None) -> None:
    if any("__student_answer__" in test.given.after for test in tests):
        raise Unusable(tr("its tests read the text of the answer"))
    if old_reference is not None and not (old_reference and parse(old_reference)):
        raise Unusable(tr("it is for Python 2, and has no answer that is also Python 3"))
    if not all(parse(test.given.after) for test in tests):
        raise Unusable(tr("the code of one of its tests is not valid Python 3"))


def _is_on(node: Element, tag: str) -> bool:
    return _field(node, tag).strip() not in ("", "0")


def _code(node: Element, tag: str) -> str:
    return _field(node, tag).rstrip().lstrip("\n")


def _field(node: Element, tag: str) -> str:
    """With its white space, which counts in code and in output."""
    inner = node.findtext(f"{tag}/text")
    written = (node.findtext(tag) or "") if inner is None else inner
    rich.require_short(written, rich.MAX_TEXT)
    return written.replace("\r\n", "\n")
