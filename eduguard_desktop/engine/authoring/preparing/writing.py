"""Climbs an item's ladder as a learner would, and keeps each hint in both languages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from eduguard_desktop.engine.authoring.rehearsing import Parts, Stage, guard_after
from eduguard_desktop.engine.course.items import Item, Release
from eduguard_desktop.engine.course.prepared import REFORMULATION, Help, Prepared
from eduguard_desktop.engine.course.rubric import may_help
from eduguard_desktop.engine.inference.protocol import Inference, Models, Prompt, Vectors, Written
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.tutor.helping.case import Case
from eduguard_desktop.engine.tutor.helping.ladder import Ladder
from eduguard_desktop.engine.tutor.helping.reformulating import reformulate
from eduguard_desktop.values import Language, Origin

HINTS = 5


class Recalling:
    """Repeats no call, since each hint climbs the ladder afresh, and does so in two languages."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._embed, self._rank, self._write = (
            lru_cache(200)(models.embed),
            lru_cache(200)(models.rank),
            lru_cache(200)(models.write),
        )

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self._embed(tuple(texts))

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        return self._rank(question, tuple(passages))

    def infer(self, premise: str, claim: str) -> Inference:
        return self._models.infer(premise, claim)

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written:
        return self._write(prompt, max_tokens, one_sentence)


def written(stage: Stage, item: Item) -> Prepared:
    """A withheld item is helped as any other, since its teacher approves each piece."""
    if not may_help(item.rubric):
        return Prepared()
    item = replace(item, release=Release.AFTER_ATTEMPT, prepared=Prepared())
    english, bangla = stage.case(item), stage.case(item, Language.BANGLA)
    earlier: list[Parts] = []
    barred: list[str] = []
    for hint in dict.fromkeys(item.hints):
        if stage.leak(item, parts := wording.said(hint, Origin.TEACHER), earlier):
            barred.append(hint)
        else:
            earlier.append(parts)
    hints: list[Help] = []
    used: set[str] = set()
    with bangla.means.voice.thinking():
        while len(hints) < HINTS and (found := next(_hints(english, bangla, earlier, used), None)):
            hints.append(found)
            earlier.append(found.english)
        plain, twin = (reformulate(case, guard_after(case, ())).parts for case in (english, bangla))
    again = Help(REFORMULATION, plain, tuple(map(bangla.means.voice.said, twin)))
    return Prepared(again, tuple(hints), tuple(barred), is_screened=stage.models is not None)


def _hints(english: Case, bangla: Case, earlier: list[Parts], used: set[str]) -> Iterator[Help]:
    """The rungs that pass in both languages. Each is added to `used` as it is given."""
    guard, twin_guard = guard_after(english, earlier), guard_after(bangla, earlier)
    has_twins = bool(english.means.voice.twins.paths)
    for piece in Ladder(english, guard, used).rungs():
        if piece.id in used or not guard.passes(*piece.parts):
            continue
        twin = piece
        if piece.sources and has_twins:  # It is made again, from the author's Bangla.
            rungs = Ladder(bangla, twin_guard, used).rungs()
            twin = next((rung for rung in rungs if rung.id == piece.id), replace(piece, sources=()))
        if twin.sources == piece.sources and twin_guard.passes(*twin.parts):
            used.add(piece.id)
            shown = tuple(map(bangla.means.voice.said, twin.parts))
            yield Help(piece.id, piece.parts, shown, piece.sources)
