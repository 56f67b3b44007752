"""Reads Moodle XML."""

from collections.abc import Callable, Iterator
from functools import partial
from xml.etree.ElementTree import Element, ParseError
from xml.parsers import expat

from defusedxml import DefusedXmlException, ElementTree

from eduguard_desktop.engine.authoring.banks import (
    answers,
    cloze,
    coderunner,
    html_text,
    rich,
    spellings,
)
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.authoring.banks.model import Entry
from eduguard_desktop.engine.authoring.banks.rich import Rich
from eduguard_desktop.engine.items import essay, ordering, truth
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


def read(data: bytes, path: str) -> Iterator[Entry]:
    """Raises `Problem` if the XML itself is broken."""
    category = ""
    for node in _parse(data.lstrip(), path).findall("question"):
        if node.get("type") == "category":
            category = _text(node, "category")
        else:
            yield Entry(partial(_make, node), _text(node, "name"), category, partial(_hints, node))


def _parse(data: bytes, path: str) -> Element:
    try:
        root: Element = ElementTree.fromstring(data)
    except ParseError as error:
        cause = tr(
            "{fault} at line {line}. Export it again, or mend that line and save it in the "
            "encoding that its first line names",
            fault=expat.ErrorString(error.code),
            line=error.position[0],
        )
    except DefusedXmlException:
        cause = tr("it declares entities of its own")
    except LookupError, ValueError:
        cause = tr("the encoding that it names cannot be read. Save it as UTF-8")
    else:
        if root.tag == "quiz":
            return root
        cause = tr("its questions are not within a <quiz> element")
    raise Problem(tr("{path} is not valid Moodle XML: {cause}.", path=path, cause=cause))


def _make(node: Element) -> Made:
    kind = node.get("type", "").lower()
    if kind not in _TYPES:
        raise Unusable(tr("its type, “{kind}”, is not supported", kind=clean(kind[:40])))
    rich.require_short("".join(text.text or "" for text in node.iter("text")), rich.MAX_QUESTION)
    text = _rich(node.find("questiontext"))
    if _text(node, "image") or _text(node, "image_base64"):
        text = Rich(html_text.MEDIA)
    made = _TYPES[kind](node, text)
    return answers.with_remark(made, _rich(node.find("generalfeedback")).remark())


def _hints(node: Element) -> tuple[str, ...]:
    return tuple(filter(None, (_rich(hint).remark() for hint in node.findall("hint"))))


def _rich(node: Element | None, usual: str = "moodle") -> Rich:
    """An element's `<text>`, or in old files the element's own text."""
    if node is None:
        return Rich("")
    inner = node.find("text")
    if inner is not None and len(inner):
        raise Unusable(tr("its text holds tags outside a CDATA section"))
    return Rich((node if inner is None else inner).text or "", node.get("format", usual))


def _text(node: Element, tag: str) -> str:
    return clean(node.findtext(f"{tag}/text") or node.findtext(tag) or "").strip()


def _is_set(node: Element, tag: str, *, usual: bool) -> bool:
    written = _text(node, tag).lower()
    return written in ("1", "true", "yes") if written else usual


def _offers(node: Element, wording: Callable[[Rich], str]) -> list[Offer]:
    return [
        Offer(
            wording(_rich(answer)),
            _credit(answer),
            _rich(answer.find("feedback")).remark(),
            _text(answer, "tolerance"),
        )
        for answer in node.findall("answer")
    ]


def _credit(answer: Element) -> float:
    """Old files give it as a share of 1, in an element of its own."""
    if share := _text(answer, "fraction"):
        return answers.percent(share) * answers.FULL
    return answers.percent(answer.get("fraction") or "0")


def _literal(text: Rich) -> str:
    return text.part() if text.format == "html" else clean(text.source).strip()


def _choice(node: Element, text: Rich) -> Made:
    several = node.get("type") == "multichoiceset" or not _is_set(node, "single", usual=True)
    return answers.choice(text.stem(), _offers(node, Rich.part), several=several)


def _true_false(node: Element, text: Rich) -> Made:
    """Old files name the two answers in the teacher's language, with true first."""
    stem, offers = text.stem(), _offers(node, _literal)
    said = {truth.WORDS.get(o.text.lower(), at == 0): o for at, o in enumerate(offers)}
    right = [holds for holds, offer in said.items() if offer.is_right]
    if len(right) != 1:
        raise Unusable(tr("it needs exactly one right answer"))
    wrong = said.get(not right[0], Offer(""))
    return answers.true_false(stem, right[0], wrong.feedback, said[right[0]].feedback)


def _short(node: Element, text: Rich) -> Made:
    cased = _is_set(node, "usecase", usual=False)
    return answers.typed(
        text.stem(), spellings.restored(node, _offers(node, _literal)), cased=cased
    )


def _numerical(node: Element, text: Rich) -> Made:
    return answers.number(text.stem(), spellings.restored(node, _offers(node, _literal)))


def _matching(node: Element, text: Rich) -> Made:
    rows = node.findall("subquestion")
    given = [(_rich(row).part(), _rich(row.find("answer")).part()) for row in rows]
    return answers.pairs(text.stem(), given)


def _ordering(node: Element, text: Rich) -> Made:
    """Each entry's weight is its position, where the file gives them all different ones."""
    offers = _offers(node, Rich.line)
    if len({offer.credit for offer in offers if offer.credit > 0}) == len(offers):
        offers.sort(key=lambda offer: offer.credit)
    return ordering.make(text.stem(), [offer.text for offer in offers])


def _cloze(node: Element, text: Rich) -> Made:
    return cloze.embedded(text, partial(spellings.restored, node))


def _missing_words(node: Element, text: Rich) -> Made:
    boxes = [*node.findall("selectoption"), *node.findall("dragbox")]
    choices = [(_rich(box).part(), _text(box, "group") or "1") for box in boxes]
    return cloze.numbered(text, choices)


def _essay(node: Element, text: Rich) -> Made:
    return essay.make(text.stem(), _rich(node.find("graderinfo")).remark())


def _code(node: Element, text: Rich) -> Made:
    return coderunner.make(node, text.stem())


_TYPES: dict[str, Callable[[Element, Rich], Made]] = {
    "multichoice": _choice,
    "multichoiceset": _choice,
    "truefalse": _true_false,
    "shortanswer": _short,
    "numerical": _numerical,
    "matching": _matching,
    "match": _matching,
    "ddmatch": _matching,
    "ordering": _ordering,
    "cloze": _cloze,
    "multianswer": _cloze,
    "gapselect": _missing_words,
    "ddwtos": _missing_words,
    "essay": _essay,
    "coderunner": _code,
}
