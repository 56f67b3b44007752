"""Makes a question and its key of what a teacher wrote, by the rules that banks are read by."""

from collections.abc import Iterable, Sequence

from eduguard_desktop.engine.authoring.banks import answers, coderunner, listings, rich
from eduguard_desktop.engine.authoring.banks.answers import Offer
from eduguard_desktop.engine.authoring.written.content import GAP_MARK, Content, Filling, Gap, Part
from eduguard_desktop.engine.authoring.written.kinds import Type
from eduguard_desktop.engine.items import essay, gaps, ordering, program, truth, wording
from eduguard_desktop.engine.items.combination import Combination
from eduguard_desktop.engine.items.model import Made, Unusable
from eduguard_desktop.engine.items.program import Program, Test
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr


def made(content: Content) -> Made:
    """Raises `Unusable`."""
    rich.require_short("".join(_texts(content.model_dump())), rich.MAX_QUESTION)
    text = rich.require_stem(tidy(content.text))
    return answers.with_remark(_made(content, text), tidy(content.feedback))


def with_listings(text: str) -> str:
    """With the lines that look like code made into listings, as they are in a bank."""
    if len(text) > rich.MAX_TEXT or gaps.MARK in text:
        return text
    marks = GAP_MARK.findall(text)
    first, *rest = listings.marked(GAP_MARK.sub(gaps.MARK, text)).split(gaps.MARK)
    return first + "".join(mark + piece for mark, piece in zip(marks, rest, strict=True))


def tidy(text: str) -> str:
    return _indented(text).strip()


def _indented(text: str) -> str:
    return _code(clean(text))


def _code(text: str) -> str:
    rich.require_short(text, rich.MAX_TEXT)
    return text.rstrip().lstrip("\n")


def _texts(data: object) -> Iterable[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | tuple):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _texts(inner)


def _made(content: Content, text: str) -> Made:
    parts = [part for part in content.parts if not part.is_empty]
    match content.type:
        case Type.CHOICE | Type.MULTI_SELECT:
            return answers.choice(text, _offers(parts), several=content.type is Type.MULTI_SELECT)
        case Type.COMBINATION:
            return _combination(text, _offers(parts))
        case Type.TRUE_FALSE:
            return _true_false(text, _offers(parts))
        case Type.SHORT:
            return answers.typed(text, _offers(parts), cased=content.cased)
        case Type.NUMERIC:
            return answers.number(text, _offers(parts))
        case Type.GAPS:
            return _gaps(text, content.gaps)
        case Type.MATCHING | Type.CLASSIFICATION:
            return answers.pairs(text, [(tidy(part.text), tidy(part.partner)) for part in parts])
        case Type.ORDERING:
            return ordering.make(text, [_indented(part.text).expandtabs(4) for part in parts])
        case Type.ESSAY:
            return essay.make(text, tidy(content.solution))
        case Type.PROGRAM:
            return _program(text, content)


def _offers(parts: Sequence[Part]) -> list[Offer]:
    if any(tidy(part.feedback) and not tidy(part.text) for part in parts):
        raise Unusable(tr("one of its answers is empty, though it has feedback"))
    return [
        Offer(tidy(part.text), answers.FULL * part.right, tidy(part.feedback), part.tolerance)
        for part in parts
        if not part.is_empty
    ]


def _combination(text: str, offers: Sequence[Offer]) -> Made:
    question, key = answers.choice(text, offers)
    if not isinstance(question, Combination):
        raise Unusable(
            tr(
                "its text needs statements numbered i., ii. and so on, and each option may only "
                "list some of those numbers"
            )
        )
    return question, key


def _true_false(text: str, offers: Sequence[Offer]) -> Made:
    said = {truth.WORDS.get(wording.folded(offer.text)): offer for offer in offers}
    right = [holds for holds, offer in said.items() if offer.is_right]
    if len(right) != 1 or right[0] is None:
        raise Unusable(tr("it needs exactly one right answer"))
    wrong = said.get(not right[0], Offer(""))
    return answers.true_false(text, right[0], wrong.feedback, said[right[0]].feedback)


def _gaps(text: str, written: Sequence[Gap]) -> Made:
    marks = GAP_MARK.findall(text)
    if len(set(marks)) < len(marks):
        raise Unusable(tr("two of its gaps have the same letter"))
    offers = [_offers(gap.parts) for gap in written]
    found = gaps.make(GAP_MARK.sub(gaps.MARK, text), list(map(_gap, written, offers)))
    return answers.with_feedback(found, (offer for each in offers for offer in each))


def _gap(gap: Gap, offers: Sequence[Offer]) -> gaps.Gap:
    right = answers.right_texts(offers)
    if not right:
        raise Unusable(tr("one of its gaps has no right answer"))
    if gap.filling is Filling.NUMBER:
        if len(numbers := answers.right_numbers(offers)) != 1:
            raise Unusable(tr("a gap for a number needs exactly one right answer"))
        return gaps.Gap(numbers[0])
    options = [offer.text for offer in offers] if gap.filling is Filling.CHOSEN else []
    if len(set(options)) == 1:
        raise Unusable(tr("a gap with a list needs at least two different options"))
    return gaps.Gap(right, options, gap.cased)


def _program(text: str, content: Content) -> Made:
    cases = [case for case in content.tests if not case.is_empty]
    is_python = content.language == "python"
    in_main = not is_python and any(case.code.strip() for case in cases)
    shown: list[Test] = []
    hidden: list[Test] = []
    for number, case in enumerate(cases, 1):
        for field in (case.typed, case.expected):
            rich.require_short(field, rich.MAX_TEXT)
        given = coderunner.given(case.typed, _code(case.code), in_main=in_main)
        test = Test(given, case.expected, echoes=content.echoes and is_python, number=number)
        (hidden if case.hidden else shown).append(test)
    if is_python:
        coderunner.require_python_3([*shown, *hidden])
    question = Program(text, content.language, _code(content.starter), tuple(shown))
    return program.make(question, _code(content.solution), hidden)
