"""Reads the answers of numbered questions from their ticks, and by the habits of their bank."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from eduguard_desktop.engine.authoring.banks import habits, lettered, picking, ticks
from eduguard_desktop.engine.authoring.banks.questions import Found, Part
from eduguard_desktop.engine.items import wording
from eduguard_desktop.translation import tr

_LABEL = r"\(?[A-Ha-hক-চ][.)।]"
_BEFORE = regex.compile(rf"^\s*+{ticks.SIGN} ?{_LABEL}|\s{ticks.SIGN}{_LABEL}")
_AFTER = regex.compile(rf"{ticks.SIGN}\s*+$|\S{ticks.SIGN}\s")
_BETWEEN = regex.compile(rf"(?<=\S\s++)({ticks.SIGN})\s++(?={_LABEL})")


def apply(found: Sequence[Found]) -> None:
    _place_ticks(found)
    parted = [lettered.parted([s for x in q.body for s in x.text.split("\n")]) for q in found]
    options = [[ticks.without(text) for text in one.texts] for one in parted]
    given = [
        [(answer, texts, one.letters) for answer in question.answers]
        for question, texts, one in zip(found, options, parted, strict=True)
    ]
    habit = habits.Habit(lambda: (one for each in given for one in each))
    for question, each, one in zip(found, given, parted, strict=True):
        if _answers_parts(question, one.texts):
            question.doubt = tr("its lettered parts are questions, so give each its own number")
        question.answers = [habit.settled(*answer) for answer in each]
        if ticked := ticks.places(one.texts):
            question.answers.append(picking.naming(ticked))


def revealed(parts: Sequence[Part]) -> list[Part]:
    """Without questions that come again with their answers, as on a following slide."""
    told = {_bare(part) for part in parts if isinstance(part, Found) and part.answers}
    return [p for p in parts if not isinstance(p, Found) or p.answers or _bare(p) not in told]


def _bare(question: Found) -> str:
    return regex.sub(rf"{ticks.SIGN}|\s", "", "".join(line.text for line in question.body))


def _answers_parts(question: Found, options: Sequence[str]) -> bool:
    """As in a সৃজনশীল question, whose answer has a ক and a খ of its own."""
    written = [*filter(None, question.answers[:1]), *(line.text for line in question.tail)]
    if not (options and written and lettered.place(written[0]) == 0):
        return False
    parts = lettered.parted(written).texts
    return bool(parts and regex.search(r"\w", parts[0])) and all(
        wording.folded(option) not in wording.folded(part)
        for option, part in zip(options, parts[:2], strict=False)
    )


def _place_ticks(found: Sequence[Found]) -> None:
    """A tick between two options in a line is on the same side of its option as the others."""
    texts = [line.text for question in found for line in question.body if line.has_options]
    before, after = (any(map(side.search, texts)) for side in (_BEFORE, _AFTER))
    for question in found:
        for at, line in enumerate(question.body):
            if before and not after:
                question.body[at] = replace(line, text=_BETWEEN.sub(r"\1", line.text))
            elif before == after and not any(question.answers) and _BETWEEN.search(line.text):
                question.doubt = tr("its tick stands between two options, so add an answer line")
