"""The misconception behind a wrong answer, and its correction within the item's rules."""

from collections.abc import Iterator, Sequence

import regex

from eduguard_desktop.engine.diagnosis.misconceptions import (
    Misconception,
    every,
    in_code,
    in_question,
)
from eduguard_desktop.engine.guard.leak import LeakGuard
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.truth import TrueFalse
from eduguard_desktop.engine.tutor import tracking
from eduguard_desktop.engine.tutor.helping import misses, rules
from eduguard_desktop.engine.tutor.helping.case import Case, Piece
from eduguard_desktop.engine.tutor.lessons import Lesson
from eduguard_desktop.engine.tutor.tracking import Stage
from eduguard_desktop.translation import tr
from eduguard_desktop.values import Answer, Origin, Said

_ASKS_FOR_THE_FALSE = regex.compile(r"(?i)\b(?:not|false|incorrect|wrong|except|untrue|myth)\b")


def behind(case: Case, wrong: Answer) -> Misconception | None:
    """By the misreading that gives `wrong`, by its code, or by what choosing it asserts."""
    language = "python" if case.is_python else "c"
    if isinstance(wrong, str) and (focus := misses.slip(case, wrong)):
        misread = (each for each in every(language) if regex.fullmatch(each.misread, focus.code))
        return next(misread, None)
    if isinstance(wrong, str) and "\n" in wrong and wrong not in case.question.parts:
        return next((found for found, _ in in_code(language, wrong)), None)
    held = (in_question(claim, language, case.means.models) for claim in _claims(case, wrong))
    return next(filter(None, held), None)


def hints(case: Case, guard: LeakGuard, wrong: Answer) -> Iterator[Piece]:
    """With its counter-example, then without. The caller guards each as a whole."""
    if (found := behind(case, wrong)) is None:
        return
    tracking.note(found, Stage.SEEN, case.means)
    lesson = Lesson(found, case.means, case.item.rubric)
    if lesson.truth and keeps_the_answer(case, guard, lesson, ()):
        then = Said(tr("Now work through the question again."), Origin.FIXED)
        for example in (lesson.example, []):
            yield Piece(f"belief {found.id}", (*lesson.truth, *example, then), corrects=found)


def keeps_the_answer(case: Case, guard: LeakGuard, lesson: Lesson, parts: Sequence[Said]) -> bool:
    """Whether the correction, and `parts` with it, leave the item for the learner to answer."""
    if case.question.is_either_or or case.item.is_withheld:
        return False
    return rules.is_safe(case, guard, lesson.misconception.truth) and guard.passes(*parts)


def _claims(case: Case, wrong: Answer) -> list[str]:
    question = case.question
    if isinstance(question, TrueFalse):
        return [question.claim] if wrong is True else []
    if wrong not in question.parts or _ASKS_FOR_THE_FALSE.search(wording.asked(question.text)):
        return []
    return [str(wrong), wording.statement(question.text, str(wrong))]
