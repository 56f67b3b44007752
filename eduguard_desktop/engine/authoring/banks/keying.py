"""Gives numbered questions the answers that a key below them lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from eduguard_desktop.engine.authoring.banks import answer_keys
from eduguard_desktop.engine.authoring.banks.answer_keys import Pair
from eduguard_desktop.engine.authoring.banks.lines import Line, Role
from eduguard_desktop.engine.authoring.banks.questions import Found, Part
from eduguard_desktop.engine.items import wording
from eduguard_desktop.translation import tr


def apply(parts: Sequence[Part]) -> None:
    """A question whose answer cannot be told for certain gets a doubt in its place."""
    for asked, key in _scopes(parts):
        _give_answers(asked, key)


def _scopes(parts: Sequence[Part]) -> Iterator[tuple[list[Found], list[tuple[str, Pair]]]]:
    """Each key with the questions above it. Each of its pairs has the heading that it is under."""
    asked: list[Found] = []
    key: list[tuple[str, Pair]] = []
    title = ""
    for part in parts:
        if isinstance(part, Line):
            title = (
                part.text if part.heading or (part.role is Role.KEY and not part.pairs) else title
            )
            key += [(title, pair) for pair in part.pairs if part.role is Role.KEY]
        elif part.number is not None:
            if key and asked and (part.number <= (asked[-1].number or 0) or _covers(key, asked)):
                yield asked, key
                asked, key = [], []
            asked.append(part)
    if key:
        yield asked, key


def _covers(key: Sequence[tuple[str, Pair]], asked: Sequence[Found]) -> bool:
    return len(key) >= len(asked) and key[-1][1][0] == asked[-1].number


def _give_answers(asked: Sequence[Found], key: Sequence[tuple[str, Pair]]) -> None:
    """Where numbering starts again, each set of questions needs its own set of answers."""
    starts = [at + 1 for at, (a, b) in enumerate(pairwise(asked)) if b.number == 1 != a.number]
    sets = [asked[a:b] for a, b in pairwise([0, *starts, len(asked)])]
    answered, titles, at = answer_keys.sets([pair for _, pair in key]), [], 0
    for pairs in answered:
        titles.append(wording.folded(key[at][0]))
        at += len(pairs)
    if len(sets) == 1:
        answered = [[pair for _, pair in key]]
    elif len(sets) != len(answered):
        sets = [one for one in sets if not all(question.answers for question in one)]
    if len(sets) != len(answered):
        for question in (q for one in sets for q in one if not q.answers):
            question.doubt = tr(
                "the numbers start again in the questions and in the answers at different places"
            )
        return
    named = [wording.folded(one[0].category) if one else "" for one in sets]
    if len(set(named)) == len(named) and set(named) == set(titles):
        answered = [answered[titles.index(name)] for name in named]
    for one, pairs in zip(sets, answered, strict=True):
        _match(one, pairs)


def _match(asked: Sequence[Found], pairs: Sequence[Pair]) -> None:
    """If a number repeats and the key has one to spare, those after it may all be one out."""
    counts = Counter(question.number for question in asked)
    given: dict[int | None, list[str]] = {}
    for number, answer in pairs:
        given.setdefault(number, []).append(answer)
    spare, slipped = bool(given.keys() - counts.keys()), False
    for question in asked:
        if counts[question.number] > 1 and question.number in given:
            question.doubt = tr("another question has the same number")
            slipped = spare and max(n or 0 for n in given) > max(n or 0 for n in counts)
        elif slipped and not question.answers:
            question.doubt = tr("a number above it repeats, so the answer table may be out of step")
        else:
            question.answers += filter(None, given.get(question.number, ()))
