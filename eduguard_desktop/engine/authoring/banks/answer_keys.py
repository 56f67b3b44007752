"""Reads the table or list of answers that follows a set of numbered questions."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

import regex

from eduguard_desktop.engine.authoring.banks import headers, key_names, picking
from eduguard_desktop.engine.authoring.banks.drafts import VERDICTS
from eduguard_desktop.engine.authoring.banks.headers import Column
from eduguard_desktop.engine.text.tokens import clean

type Pair = tuple[int, str]
"""A question's number and its answer."""

type Named = tuple[str, tuple[Pair, ...]]
"""Answers, with what stands at their head, such as "Set B"."""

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
_BESIDE = regex.compile(r"(?i)\b(?:marks?|points?|score|level|difficulty|page|মান|স্তর|পৃষ্ঠা)$")
_LABELS = (Column.SERIAL, Column.QUESTION, Column.ANSWER)


def is_title(text: str) -> bool:
    return len(text) < 100 and bool(_TITLE.fullmatch(text))


def titled(text: str) -> tuple[str, str]:
    """A line's opening title, if it has one, and the rest."""
    title, *rest = regex.split(r"[:ঃ]\s*+(?=Q?\d)", text[:5000], maxsplit=1)
    is_titled = rest and (is_title(title) or key_names.is_label(title))
    return (title, rest[0]) if is_titled else ("", text[:5000])


def in_line(text: str) -> tuple[Pair, ...]:
    """Of a line with nothing else but a title: "1. b  2. c" or "উত্তরমালা: ১-খ, ২-গ"."""
    found = _PAIRS.fullmatch(titled(text)[1])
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


def in_table(rows: Sequence[Sequence[str]], *, titled: bool = False) -> list[Named]:
    """With numbers above answers or beside them, or a pair in each cell. Unless it is `titled` or
    its headers say so, the answers must be letters or verdicts."""
    cells = [[" ".join(cell.split()) for cell in row] for row in rows]
    labels = {headers.column_named(cell) for cell in (*cells[0], *(row[0] for row in cells))}
    titled = titled or Column.ANSWER in labels
    turned = list(zip_longest(*cells, fillvalue=""))
    ways = _inside(cells, titled), _inside(turned, titled), _under(cells), _under(turned)
    kept = ([one for one in way if not _BESIDE.search(one[0])] for way in ways)
    best = max(kept, key=lambda found: _sureness([pair for _, pair in found]))
    sure = sum(is_chosen(answer) for _, (_, answer) in best)
    filled = sum(bool(cell) for row in cells for cell in row)
    if not (titled or (sure > 1 and 2 * sure > len(best) > filled / 4)):
        return []
    return [(name, tuple(p for _, p in run)) for name, run in groupby(best, lambda one: one[0])]


def _inside(rows: Sequence[Sequence[str]], titled: bool) -> Iterator[tuple[str, Pair]]:
    name = ""
    for cell in (cell for row in rows for cell in row if cell):
        found = regex.fullmatch(r"(\d{1,4})[.)।] (.+)", cell) if titled else None
        pairs = in_line(cell) or (worded(int(found[1]), found[2]) if found else ())
        name = name if pairs else cell
        yield from ((name, pair) for pair in pairs)


def is_chosen(answer: str) -> bool:
    """Whether it is a letter or a verdict, as opposed to words."""
    return bool(regex.fullmatch(_CHOSEN, answer)) or answer.lower() in VERDICTS


def _sureness(pairs: Sequence[Pair]) -> tuple[int, int, int]:
    rising = sum(b == a + 1 for (a, _), (b, _) in pairwise(pairs))
    return sum(picking.opens_with_label(a) or is_chosen(a) for _, a in pairs), rising, len(pairs)


def _under(rows: Sequence[Sequence[str]]) -> Iterator[tuple[str, Pair]]:
    """Each row of numbers goes with the row below, and with any further rows of letters."""
    numbers: list[int | None] = []
    heads: Sequence[str] = ()
    title, fresh = "", False
    kinds = next((r for r in rows if r and key_names.is_kind(r[0]) and len(set(r)) < len(r)), ())
    for row in (row for row in rows if row is not kinds and any(row)):
        found = [int(n[1]) if (n := _NUMBER.fullmatch(cell)) else None for cell in row]
        others = [c for c, n in zip(row[1:], found[1:], strict=True) if c and n is None]
        others = [c for c in others if not key_names.is_label(c)]
        others = [cell for cell in others if headers.column_named(cell) not in _LABELS]
        if not fresh and any(found) and len(others) * 3 <= sum(map(bool, found)):
            numbers, heads, fresh = found, row, True
            continue
        pairs = list(_named(numbers, heads, row, kinds, title))
        if fresh or (pairs and all(is_chosen(answer) for _, (_, answer) in pairs)):
            yield from pairs
        elif len(filled := [cell for cell in row if cell]) == 1:
            title = filled[0]
        fresh = False


def _named(
    numbers: Sequence[int | None],
    heads: Sequence[str],
    row: Sequence[str],
    kinds: Sequence[str],
    title: str,
) -> Iterator[tuple[str, Pair]]:
    """A row's answers, each named by the cells before it that have no number, or by `kinds`."""
    name, answered = title, False
    for at, (number, head, cell) in enumerate(zip(numbers, heads, row, strict=False)):
        if number and cell:
            name = f"{kinds[0]} {kinds[at]}" if at < len(kinds) and kinds[at] else name
            answered = True
            yield name, (number, cell)
        elif not number and (head or cell):
            name, answered = f"{title if answered else name} {head} {cell}".strip(), False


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
