"""Takes a question and its key apart, into what a teacher would write to get them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Context
from fractions import Fraction
from typing import Any

from eduguard_desktop.engine.authoring.banks import answers
from eduguard_desktop.engine.authoring.written.content import (
    GAP_MARK,
    Case,
    Content,
    Filling,
    Gap,
    Part,
)
from eduguard_desktop.engine.authoring.written.kinds import type_of
from eduguard_desktop.engine.items import gaps, ordering, short, wording
from eduguard_desktop.engine.items.choice import ChoiceKey, MultiSelectKey
from eduguard_desktop.engine.items.combination import CombinationKey
from eduguard_desktop.engine.items.essay import EssayKey
from eduguard_desktop.engine.items.gaps import Gaps, GapsKey
from eduguard_desktop.engine.items.model import Key, Question, Unusable
from eduguard_desktop.engine.items.numeric import NumericKey, Within
from eduguard_desktop.engine.items.ordering import Ordering, OrderingKey
from eduguard_desktop.engine.items.pairing import PairingKey
from eduguard_desktop.engine.items.program import Program, ProgramKey
from eduguard_desktop.engine.items.short import Accepted, ShortKey, Strictness
from eduguard_desktop.engine.items.truth import TrueFalseKey
from eduguard_desktop.engine.text import numbers

type _Remarks = Mapping[str, str]


def content(question: Question[Any], key: Key[Any]) -> Content:
    own = _fields(question, key)
    return Content(type=type_of(question), text=question.text, feedback=key.remark, **own)


def wants_code(question: Question[Any], gap: int = 0) -> bool:
    """Whether the text alone makes a typed answer count as code, so that even a word would."""
    word = ["word"]
    if isinstance(question, Gaps):
        text = GAP_MARK.sub(gaps.MARK, question.text)
        shown = gaps.make(text, [gaps.Gap(word)] * len(question.options))[1].answer[gap]
    else:
        shown = short.make(question.text, word)[1].answer
    return wording.is_marked_code(shown)


def _fields(question: Question[Any], key: Key[Any]) -> dict[str, Any]:
    match question, key:
        case _, CombinationKey():
            right = iter(key.right)
            order = [next(right) if text in key.right else text for text in key.written[0]]
            return {"parts": _options(order, key.right, key.remarks)}
        case _, ChoiceKey() | MultiSelectKey():
            return {"parts": _options(key.written[0], key.right, key.remarks)}
        case _, TrueFalseKey():
            return {"parts": _options(("True", "False"), [str(key.holds)], key.remarks)}
        case _, ShortKey():
            parts = _typed(key.accepted, key.remarks, wants_code(question))
            cased = key.accepted.strictness is Strictness.CASED
            return {"parts": (*parts, *_foreseen(key.remarks, parts)), "cased": cased}
        case _, NumericKey():
            parts = [_number(within, key.remarks) for within in key.right]
            return {"parts": (*parts, *_foreseen(key.remarks, parts))}
        case Gaps(), GapsKey():
            return {"gaps": _gaps(question, key)}
        case _, PairingKey():
            entries, partners = key.written
            spare = [Part(partner=text) for text in partners if text not in key.pairs.values()]
            return {"parts": (*(Part(text=e, partner=key.pairs[e]) for e in entries), *spare)}
        case Ordering(), OrderingKey():
            return {"parts": tuple(Part(text=text) for text in _entries(question, key))}
        case _, EssayKey():
            return {"solution": key.model}
        case Program(), ProgramKey():
            return _program(question, key)
    raise TypeError(type(key))


def _options(texts: Iterable[str], right: Sequence[str], remarks: _Remarks) -> list[Part]:
    return [Part(text=t, right=t in right, feedback=remarks.get(t, "")) for t in texts]


def _foreseen(remarks: _Remarks, parts: Iterable[Part]) -> list[Part]:
    """The wrong answers that have feedback."""
    known = {part.text for part in parts}
    return _options([text for text in remarks if text not in known], (), remarks)


def _plainest(spellings: Sequence[list[str]], works: Callable[[list[str]], bool]) -> list[str]:
    return next(filter(works, spellings), spellings[-1])


def _typed(accepted: Accepted, remarks: _Remarks, code: bool) -> list[Part]:
    """Answers are marked as code only where the question and their own look do not say so."""
    is_code, cased = (accepted.strictness is s for s in (Strictness.CODE, Strictness.CASED))
    plain = [text.replace("\\*", "\\\\*") if is_code else text for text in accepted.texts]
    spelled = {wording.bare(text).replace("\\*", "*"): text for text in remarks}
    spellings = [[text if text in remarks else spelled.get(text, text) for text in plain], plain]
    if is_code:
        spellings += [list(map(mark, plain)) for mark in (wording.as_code, wording.fenced)]
    wanted = replace(accepted, also=())
    texts = _plainest(spellings, lambda texts: Accepted.of(texts, code=code, cased=cased) == wanted)
    return _options(texts, texts, remarks)


def _number(within: Within, remarks: _Remarks) -> Part:
    """Spelled as its feedback names it, if it has any."""
    tolerance = _exactly(within.tolerance) if within.tolerance else ""
    for text, remark in remarks.items():
        with suppress(Unusable):
            offer = answers.Offer(text, answers.FULL, tolerance=tolerance)
            if answers.right_numbers([offer]) == [within]:
                reach = "" if ".." in text else tolerance
                return Part(text=text, right=True, feedback=remark, tolerance=reach)
    return Part(text=_exactly(within.value), right=True, tolerance=tolerance)


def _exactly(number: Fraction) -> str:
    decimal = Context(prec=120).divide(number.numerator, number.denominator)
    spellings = (f"{decimal:f}", f"{Context(prec=120).normalize(decimal):e}")
    return next((text for text in spellings if numbers.parse(text) == number), str(number))


def _gaps(question: Gaps, key: GapsKey) -> list[Gap]:
    """A key does not say which gap a wrong answer was foreseen for: it goes to the first that
    could take it."""
    found = [_gap(question, key, at) for at in range(len(key.right))]
    for part in _foreseen(key.remarks, (part for gap in found for part in gap.parts)):
        likely = Filling.TYPED if numbers.parse(part.text) is None else Filling.NUMBER
        typed = [at for at, gap in enumerate(found) if gap.filling is not Filling.CHOSEN]
        for at in sorted(typed, key=lambda at: found[at].filling is not likely)[:1]:
            found[at] = found[at].model_copy(update={"parts": (*found[at].parts, part)})
    return found


def _gap(question: Gaps, key: GapsKey, at: int) -> Gap:
    right = key.right[at]
    if isinstance(right, Within):
        return Gap(filling=Filling.NUMBER, parts=(_number(right, key.remarks),))
    if options := key.written[at]:
        return Gap(filling=Filling.CHOSEN, parts=tuple(_options(options, right.texts, key.remarks)))
    parts = _typed(right, key.remarks, wants_code(question, at))
    return Gap(parts=tuple(parts), cased=right.strictness is Strictness.CASED)


def _entries(question: Ordering, key: OrderingKey) -> list[str]:
    """Lines of code are marked as such only if their look does not say so."""
    marks = (str, wording.as_code, wording.fenced) if question.is_code else (str,)
    spellings = [[mark(entry) for entry in key.order] for mark in marks]
    return _plainest(spellings, lambda texts: ordering.make(question.text, texts)[0] == question)


def _program(question: Program, key: ProgramKey) -> dict[str, Any]:
    tests = [(test, False) for test in question.examples] + [(test, True) for test in key.hidden]
    cases = [
        Case(typed=test.given.typed, code=test.given.after, expected=test.expected, hidden=hidden)
        for test, hidden in sorted(tests, key=lambda pair: pair[0].number)
    ]
    return {
        "language": question.language,
        "starter": question.starter,
        "solution": key.reference,
        "tests": cases,
        "echoes": any(test.echoes for test, _ in tests),
    }
