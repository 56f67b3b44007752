"""Writes questions as Moodle XML."""

from collections.abc import Callable, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import regex

from eduguard_desktop.engine.authoring.banks import export_text, spellings
from eduguard_desktop.engine.authoring.banks.export_text import as_html
from eduguard_desktop.engine.authoring.written import Filling, Part, Type, Written
from eduguard_desktop.engine.authoring.written.content import GAP_MARK
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.gaps import GapsKey
from eduguard_desktop.engine.items.model import Authored
from eduguard_desktop.engine.items.numeric import Within
from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.engine.items.short import Accepted, ShortKey, Strictness
from eduguard_desktop.translation import tr

MOST_SHARES = 20
"""Right options that can share a mark: Moodle's smallest share is 5%."""

_NOT_XML = regex.compile(r"[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def moodle_xml(questions: Sequence[Authored]) -> bytes:
    """In their order, each under its topic. A character that XML cannot hold becomes U+FFFD."""
    quiz = Element("quiz")
    for topic, group in groupby(questions, lambda authored: authored.topic):
        if topic or len(quiz):
            name = (topic or tr("Other questions")).replace("/", "//")
            _text(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{name}")
        quiz.extend([_question(authored) for authored in group])
    indent(quiz)
    xml = _NOT_XML.sub("\ufffd", tostring(quiz, "unicode")).replace("\r", "&#13;")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'.encode()


def _question(authored: Authored) -> Element:
    written = Written.of(authored)
    kind, fill = _TYPES[written.type]
    node = Element("question", type=kind)
    _text(node, "name", written.name or " ".join(wording.bare(written.text).split())[:60])
    _html(node, "questiontext", written.text)
    _html(node, "generalfeedback", written.feedback)
    _values(node, defaultgrade="1", hidden="0")
    fill(node, written, authored)
    for hint in written.hints:
        _html(node, "hint", hint)
    return node


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    node = SubElement(parent, tag, attributes)
    SubElement(node, "text").text = text
    return node


def _html(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    return _text(parent, tag, as_html(text), format="html", **attributes)


def _values(parent: Element, **values: str) -> None:
    for tag, value in values.items():
        SubElement(parent, tag).text = value


def _typed_answer(node: Element, part: Part) -> Element:
    fraction = "100" if part.right else "0"
    answer = _text(node, "answer", part.text, fraction=fraction, format="moodle_auto_format")
    _html(answer, "feedback", part.feedback)
    return answer


def _respelled(
    node: Element, parts: Sequence[Part], key: Accepted | Within | None, gap: int = 0
) -> list[Part]:
    """Typed answers as Moodle takes them: numbers, unless `key` accepts texts."""
    made: list[Part] = []
    for part in parts:
        if isinstance(key, Accepted):
            plain: Part | None = export_text.typed(part, is_code=key.strictness is Strictness.CODE)
        else:
            plain = export_text.numeric(part)
        if plain and plain.text:
            spellings.keep(node, gap, len(made), plain.text, part.text)
            made.append(plain)
    return made


def _choice(node: Element, written: Written, authored: Authored) -> None:
    several, right = written.type is Type.MULTI_SELECT, sum(part.right for part in written.parts)
    shares = iter(_shares(right) if several else ["100"] * right)
    wrong = "-100" if several else "0"
    if several and right > MOST_SHARES:
        node.set("type", "multichoiceset")
        wrong = "0"
    # An option that refers to others, as "All of the above" does, is among neither of these.
    secrets = authored.key.secrets(authored.question)
    shuffles = len(secrets.answers) + len(secrets.rivals) == len(written.parts)
    _values(node, single=str(not several).lower(), shuffleanswers=str(shuffles).lower())
    _values(node, answernumbering="abc")
    for part in written.parts:
        answer = _html(node, "answer", part.text, fraction=next(shares) if part.right else wrong)
        _html(answer, "feedback", part.feedback)


def _shares(n: int) -> list[str]:
    """Percentages from Moodle's list, which add up to 100 where they can."""
    if n <= 10:
        return [f"{100 / n:.5f}".rstrip("0").rstrip(".")] * n
    if n <= MOST_SHARES:
        return ["10"] * (MOST_SHARES - n) + ["5"] * (2 * n - MOST_SHARES)
    return ["100"] * n


def _true_false(node: Element, written: Written, authored: Authored) -> None:
    for part in written.parts:
        _typed_answer(node, part.model_copy(update={"text": part.text.lower()}))


def _short(node: Element, written: Written, authored: Authored) -> None:
    assert isinstance(authored.key, ShortKey)
    _values(node, usecase=str(int(_is_cased(authored.key.accepted))))
    for part in _respelled(node, written.parts, authored.key.accepted):
        _typed_answer(node, part)


def _is_cased(key: Accepted | Within) -> bool:
    return isinstance(key, Accepted) and key.strictness is not Strictness.WORDS


def _numerical(node: Element, written: Written, authored: Authored) -> None:
    for part in _respelled(node, written.parts, None):
        _values(_typed_answer(node, part), tolerance=part.tolerance or "0")


def _cloze(node: Element, written: Written, authored: Authored) -> None:
    assert isinstance(authored.key, GapsKey)
    fields = []
    for at, (gap, key) in enumerate(zip(written.gaps, authored.key.right, strict=True)):
        parts = gap.parts if gap.filling is Filling.CHOSEN else _respelled(node, gap.parts, key, at)
        fields.append(export_text.gap(gap.filling, parts, cased=_is_cased(key)))
    each = iter(fields)
    for text in node.iterfind("questiontext/text"):
        around = export_text.without_gaps(text.text or "")
        text.text = GAP_MARK.sub(lambda _: next(each), around, count=len(fields))


def _matching(node: Element, written: Written, authored: Authored) -> None:
    _values(node, shuffleanswers="true")
    for part in written.parts:
        _html(_html(node, "subquestion", part.text), "answer", part.partner)


def _ordering(node: Element, written: Written, authored: Authored) -> None:
    assert isinstance(authored.question, Ordering)
    _values(node, layouttype="VERTICAL", selecttype="ALL", selectcount=str(len(written.parts)))
    _values(node, gradingtype="ALL_OR_NOTHING", showgrading="HIDE", numberingstyle="none")
    for at, entry in enumerate(authored.key.answer, 1):
        text = wording.fenced(entry) if authored.question.is_code else entry
        _html(node, "answer", text, fraction=str(at))


def _essay(node: Element, written: Written, authored: Authored) -> None:
    _values(node, responseformat="editor", responserequired="1", responsefieldlines="15")
    _values(node, attachments="0", attachmentsrequired="0")
    _html(node, "graderinfo", written.solution)
    _html(node, "responsetemplate", "")


def _program(node: Element, written: Written, authored: Authored) -> None:
    if written.language == "python":
        kind = "python3_w_input" if written.echoes else "python3"
    else:
        kind = "c_function" if any(case.code for case in written.tests) else "c_program"
    _values(node, coderunnertype=kind, prototypetype="0", allornothing="1", penaltyregime="0")
    _values(node, precheck="0", showsource="0", answerboxlines="18", validateonsave="0")
    _values(node, answerpreload=written.starter, answer=written.solution)
    cases = SubElement(node, "testcases")
    for case in written.tests:
        flags = {"testtype": "0", "useasexample": str(int(not case.hidden)), "hiderestiffail": "0"}
        test = SubElement(cases, "testcase", flags, mark="1")
        _text(test, "testcode", case.code)
        _text(test, "stdin", case.typed)
        _text(test, "expected", case.expected)
        _text(test, "extra", "")
        _text(test, "display", "HIDE" if case.hidden else "SHOW")


_TYPES: dict[Type, tuple[str, Callable[[Element, Written, Authored], None]]] = {
    Type.CHOICE: ("multichoice", _choice),
    Type.MULTI_SELECT: ("multichoice", _choice),
    Type.COMBINATION: ("multichoice", _choice),
    Type.TRUE_FALSE: ("truefalse", _true_false),
    Type.SHORT: ("shortanswer", _short),
    Type.NUMERIC: ("numerical", _numerical),
    Type.GAPS: ("cloze", _cloze),
    Type.MATCHING: ("matching", _matching),
    Type.CLASSIFICATION: ("matching", _matching),
    Type.ORDERING: ("ordering", _ordering),
    Type.ESSAY: ("essay", _essay),
    Type.PROGRAM: ("coderunner", _program),
}
