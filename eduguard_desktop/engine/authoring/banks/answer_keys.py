"""Reads the table or list of answers that follows a set of numbered questions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

import regex

from eduguard_desktop.engine.authoring.banks import headers, picking
from eduguard_desktop.engine.authoring.banks.drafts import VERDICTS
from eduguard_desktop.engine.authoring.banks.headers import Column
from eduguard_desktop.engine.text.tokens import clean

type Pair = tuple[int, str]
"""A question's number and its answer."""

NAMED = regex.compile(r"(?i)\bans|\bkey|উত্তর|সমাধান")

_ONE = r"\(?[A-Ha-hক-চ]\b\)?"
_CHOSEN = rf"(?:(?i:true|false)\b|সত্য\b|মিথ্যা\b|T\b|{_ONE}(?: ?(?:[,&+]|and|ও) ?{_ONE})*+)"
_PAIR = rf"(?:Q\.? ?)?\(?(?P<number>\d{{1,4}}+)[ .)।৷:ঃ=–—→>-]{{0,4}}+(?P<answer>{_CHOSEN})"
_PAIRS = regex.compile(rf"(?:{_PAIR}[\s,;|.।]*+)++")
_NUMBER = regex.compile(r"(?i)(?:q|প্রশ্ন)?[ .-]*+\(?(\d{1,4})[.)।৷:]?")
_TITLE = regex.compile(
    clean(
        r"(?i)(?![^?]*\?|.*\b(?:write|give|choose|tick|mark|select|circle|short|with|and)\b)"
        r"(?:[^.।]{0,40}[\s:–—(-])?(?:answer ?(?:keys?|table|list|sheet)|উত্তরমালা|উত্তরপত্র|"
        r"উত্তরসমূহ|উত্তর ?তালিকা|answers(?! (?!to|for|of)\w))(?:\b[^.।]{0,40})?"
        r"|(?:correct |mcq )?(?:answer|key|solutions?|(?:সঠিক )?উত্তর|সমাধান)\W*+"
    )
)
_LABELS = (Column.SERIAL, Column.QUESTION, Column.ANSWER)


def is_title(text: str) -> bool:
    return len(text) < 100 and bool(_TITLE.fullmatch(text))


def in_line(text: str) -> tuple[Pair, ...]:
    """Of a line with nothing else but a title: "1. b  2. c" or "উত্তরমালা: ১-খ, ২-গ"."""
    title, *rest = regex.split(r"[:ঃ]\s*+(?=Q?\d)", text[:5000], maxsplit=1)
    found = _PAIRS.fullmatch(rest[0] if rest and is_title(title) else text[:5000])
    if not found or regex.fullmatch(r"\d++ ?\w", text):
        return ()
    return tuple(zip(map(int, found.captures("number")), found.captures("answer"), strict=True))


def worded(number: int, text: str) -> tuple[Pair, ...]:
    """Of a numbered line under a key's title, which may run on: "1. len 2. while"."""
    pairs = []
    while found := regex.search(r"[,;]?\s(\d{1,4})[.)।]\s", text):
        if int(found[1]) <= number:
            break
        pairs.append((number, text[: found.start()].strip()))
        number, text = int(found[1]), text[found.end() :]
    return (*pairs, (number, text.strip()))


def in_table(rows: Sequence[Sequence[str]], *, titled: bool = False) -> tuple[Pair, ...]:
    """With numbers above answers or beside them, or a pair in each cell. Unless it is `titled` or
    its headers say so, the answers must be letters or verdicts."""
    cells = [[" ".join(cell.split()) for cell in row] for row in rows]
    labels = {headers.column_named(cell) for cell in (*cells[0], *(row[0] for row in cells))}
    titled = titled or Column.ANSWER in labels
    turned = list(zip_longest(*cells, fillvalue=""))
    ways = _inside(cells, titled), _inside(turned, titled), _under(cells), _under(turned)
    best = max((list(pairs) for pairs in ways), key=_sureness)
    sure = sum(is_chosen(answer) for _, answer in best)
    filled = sum(bool(cell) for row in cells for cell in row)
    return tuple(best) if titled or (sure > 1 and 2 * sure > len(best) > filled / 4) else ()


def _inside(rows: Sequence[Sequence[str]], titled: bool) -> Iterator[Pair]:
    for cell in (cell for row in rows for cell in row):
        found = regex.fullmatch(r"(\d{1,4})[.)।] (.+)", cell) if titled else None
        yield from in_line(cell) or (worded(int(found[1]), found[2]) if found else ())


def is_chosen(answer: str) -> bool:
    """Whether it is a letter or a verdict, as opposed to words."""
    return bool(regex.fullmatch(_CHOSEN, answer)) or answer.lower() in VERDICTS


def _sureness(pairs: Sequence[Pair]) -> tuple[int, int, int]:
    rising = sum(b == a + 1 for (a, _), (b, _) in pairwise(pairs))
    return sum(picking.opens_with_label(a) or is_chosen(a) for _, a in pairs), rising, len(pairs)


def _under(rows: Sequence[Sequence[str]]) -> Iterator[Pair]:
    """Each row of numbers goes with the row below, and with any further rows of letters."""
    numbers: list[int | None] = []
    fresh = False
    for row in rows:
        found = [int(n[1]) if (n := _NUMBER.fullmatch(cell)) else None for cell in row]
        others = [c for c, n in zip(row[1:], found[1:], strict=True) if c and n is None]
        others = [cell for cell in others if headers.column_named(cell) not in _LABELS]
        if not fresh and any(found) and len(others) * 3 <= sum(map(bool, found)):
            numbers, fresh = found, True
            continue
        pairs = [(n, cell) for n, cell in zip(numbers, row, strict=False) if n and cell]
        if fresh or all(is_chosen(answer) for _, answer in pairs):
            yield from pairs
        fresh = False


def sets(pairs: Sequence[Pair]) -> list[list[Pair]]:
    """Parted where the numbers start again."""
    found: list[list[Pair]] = []
    seen: set[int] = set()
    for number, answer in pairs:
        if not found or (number in seen and number == found[-1][0][0] != found[-1][-1][0]):
            found.append([])
            seen.clear()
        found[-1].append((number, answer))
        seen.add(number)
    return found
