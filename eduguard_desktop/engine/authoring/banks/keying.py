"""Gives numbered questions the answers that a key below them lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from eduguard_desktop.engine.authoring.banks import answer_keys, key_names, markings
from eduguard_desktop.engine.authoring.banks.answer_keys import Pair
from eduguard_desktop.engine.authoring.banks.key_names import Name
from eduguard_desktop.engine.authoring.banks.lines import Role
from eduguard_desktop.engine.authoring.banks.questions import Found, Part
from eduguard_desktop.translation import tr

_TITLES = 3
"""Lines above a question or an answer that may name its set."""
_MOST_NAMED = 200
"""Sets whose names are compared."""

type _Titled[T] = list[tuple[list[str], T]]
"""Each with the lines between it and the one before."""


def apply(parts: Sequence[Part]) -> None:
    """A question whose answer cannot be told for certain gets a doubt in its place."""
    from_keys(parts)
    markings.apply([part for part in parts if isinstance(part, Found)])


def from_keys(parts: Sequence[Part]) -> None:
    found = [part for part in parts if isinstance(part, Found)]
    for before, question in pairwise(found):
        firsts = sum(line.place == 0 for line in before.body)
        question.follows_uncounted = before.number is None or firsts > 1
    for asked, key in _scopes(parts):
        _give_answers(asked, key)


def _scopes(parts: Sequence[Part]) -> Iterator[tuple[_Titled[Found], _Titled[Pair]]]:
    """Each key with the questions above it."""
    asked: _Titled[Found] = []
    key: _Titled[Pair] = []
    titles: list[str] = []
    for part in parts:
        if isinstance(part, Found):
            if part.number is not None:
                if key and asked and _ends(asked, key, part.number):
                    yield asked, key
                    asked, key = [], []
                asked.append((titles, part))
            titles = [line.text for line in part.tail[-1:] if key_names.is_label(line.text)]
        elif part.role is Role.KEY and part.pairs:
            for name, pairs in part.named or [("", part.pairs)]:
                key += [([] if at else [*titles[-_TITLES:], name], p) for at, p in enumerate(pairs)]
                titles = []
        else:
            titles.append(part.text)
    if key:
        yield asked, key


def _ends(asked: _Titled[Found], key: _Titled[Pair], following: int) -> bool:
    last = asked[-1][1].number or 0
    return following <= last or (len(key) >= len(asked) and key[-1][1][0] == last)


def _give_answers(asked: _Titled[Found], key: _Titled[Pair]) -> None:
    """Where numbering starts again, each set of questions needs its own set of answers."""
    numbers = [question.number for _, question in asked]
    starts = [at + 1 for at, (a, b) in enumerate(pairwise(numbers)) if b == 1 != a]
    sets, names = _parted(asked, [0, *starts, len(asked)])
    sizes = map(len, answer_keys.sets([pair for _, pair in key]))
    answered, titles = _parted(key, [0, *accumulate(sizes)])
    comparable = max(len(sets), len(answered)) <= _MOST_NAMED
    found = key_names.matched(names, titles) if comparable else [None] * len(sets)
    labelled = all(title.labels for title in titles)
    if len(sets) == 1 < len(answered) and not labelled:
        answered, titles, found = [[pair for _, pair in key]], titles[:1], [None]
    wanting = [at for at, one in enumerate(sets) if not all(q.answers for q in one)]
    wanting = list(range(len(sets))) if len(sets) == len(answered) else wanting
    if len(wanting) == len(answered) or labelled:
        doubt = tr("it is not clear which set of answers is its own, so name the sets alike")
    else:
        doubt = tr(
            "the numbers start again in the questions and in the answers at different places"
        )
    in_step = comparable and len(wanting) == len(answered)
    if in_step and key_names.may_go_in_order([names[at] for at in wanting], titles):
        found = [wanting.index(at) if at in wanting else None for at in range(len(sets))]
    spare = len(answered) > sum(at is not None for at in found)
    for one, at in zip(sets, found, strict=True):
        if at is not None:
            _match(one, answered[at])
        elif spare:
            for question in (question for question in one if not question.answers):
                question.doubt = doubt


def _parted[T](found: _Titled[T], cuts: Sequence[int]) -> tuple[list[list[T]], list[Name]]:
    runs = [found[a:b] for a, b in pairwise(cuts)]
    names = [Name.of([title for titles, _ in run for title in titles][:20]) for run in runs]
    return [[one for _, one in run] for run in runs], names


def _match(asked: Sequence[Found], pairs: Sequence[Pair]) -> None:
    """If a number repeats or is missed, and the key ends on another number than the questions,
    those after it may all be one out."""
    if not asked:
        return
    counts = Counter(question.number or 0 for question in asked)
    given: dict[int, list[str]] = {}
    for number, answer in pairs:
        given.setdefault(number, []).append(answer)
    is_longer = max(given) > max(counts)
    is_closed_up = max(given) < max(counts) and len(given) == len(asked)
    slipped, last = False, 0
    for question in asked:
        number = question.number or 0
        slipped |= is_longer and question.follows_uncounted and last > 0
        slipped |= is_closed_up and number > last + 1 > 1
        if counts[number] > 1 and number in given:
            question.doubt, slipped = tr("another question has the same number"), is_longer
        elif slipped and not question.answers:
            question.doubt = tr(
                "a number above it repeats or is missing, so the answer table may be out of step"
            )
        else:
            question.answers += filter(None, given.get(number, ()))
        last = number
    if not any(question.doubt for question in asked):
        asked[-1].strays = sorted(given.keys() - counts.keys())
