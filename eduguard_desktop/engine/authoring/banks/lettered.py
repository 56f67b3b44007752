"""Parts a question's lines into its stem and its lettered options, however they are laid out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

import regex

from eduguard_desktop.engine.authoring.banks import picking, ticks
from eduguard_desktop.engine.items.model import Unusable
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.translation import tr

SECTION = regex.compile(
    clean(
        r"(?i)(?:(?:chapter|section|part|unit|lesson|set|group|অধ্যায়|পাঠ|বিভাগ|সেট)[ :ঃ-]++"
        r"(?:\d++|[A-Zক-চ]|[IVX]++|one|two|three)\b|topic ?:|\S++[ -](?:অধ্যায়|বিভাগ)\b)[^?]{0,80}$"
    )
)
_LIST = r"(?P<n>\d{1,4}+)(?: ?(?:নং)? ?(?:,|&|and|ও|এবং|(?P<to>-|–|to|থেকে)) ?(?P<n>\d{1,4}+))*+"
SHARED = regex.compile(
    rf"(?i)(?=.{{0,200}}?\b(?:read|following|based|below|above|use|passage|stem)\b)"
    rf".{{0,120}}?\bquestions? ?(?:nos?\.? ?|numbers? )?{_LIST}[^.:]{{0,80}}[.:]?(?P<rest>.*)"
    rf"|.{{0,120}}?(?<!\d){_LIST} ?(?:নং|নম্বর) ?প্রশ্ন[^।:ঃ]{{0,80}}[।:ঃ]?(?P<rest>.*)"
    r"|.{0,120}?(?:next|following|পরবর্তী|পরের) (?P<count>two|three|[23২৩]|দু|তিন)\w*+ "
    r"(?:questions|প্রশ্ন)[^.:।ঃ]{0,80}[.:।ঃ]?(?P<rest>.*)"
)
"""A line that names the questions which share the passage below it."""

_LABEL = (
    rf"(?P<tick>\*|{ticks.SIGN}|(?<=^\s*+){ticks.SIGN}\s++)?(?P<open>\(?)(?P<letter>[A-Ha-hক-চ])"
    r"(?P<close>\)|[.।](?=\s|$)|(?<![a-h])(?:[.।](?!\w\.|\w++\()|:(?=\s)))"
)
_FIRST = regex.compile(rf"\s*+{_LABEL}")
_FURTHER = regex.compile(
    rf"""(?:`[^`]*+`|"[^"]*+"|\((?![A-Ha-hক-চ]\))[^()]{{0,200}}+\))(*SKIP)(*FAIL)|(?<=\s){_LABEL}"""
)
_NAMED_BEFORE = regex.compile(r"(?r)(?<!\S)\(?[A-Ha-hক-চ][.)।] ?(?:and|or|&|ও|এবং|,) \Z")
"""As in the option "both a) and c)"."""
_FENCE = "```"


@dataclass
class Parted:
    stem: list[str]
    options: list[tuple[int, list[str]]] = field(default_factory=list)
    """Each one's place by its letter, and its lines, in the order written."""
    letters: str = ""
    repeats: bool = False
    """Whether an option holds its own letter again, as when two questions run together."""

    @property
    def texts(self) -> list[str]:
        texts = ["\n".join(lines).strip() for _, lines in sorted(self.options)]
        if len(texts) > 2 and all(regex.search(r"\w,$", text) for text in texts[:-1]):
            return [text.removesuffix(",") for text in texts]
        return texts

    def require_in_order(self) -> None:
        """Options in two columns may be written a, c, b, d."""
        places = sorted(place for place, _ in self.options)
        if self.repeats or places != list(range(len(places))):
            raise Unusable(tr("the letters of its options skip or repeat"))


def place(line: str) -> int | None:
    """Of the option that the line opens with, from 0."""
    found = _FIRST.match(line)
    return _place(found) if found else None


def unlettered(options: Sequence[str]) -> list[str]:
    if all(place(option) == at for at, option in enumerate(options) if option):
        bare = [_FIRST.sub(_tick, option, count=1).strip() for option in options]
        if list(map(bool, bare)) == list(map(bool, options)):
            return bare
    return list(options)


def parted(lines: Sequence[str]) -> Parted:
    free, fenced = [], False
    for line in lines:
        fenced ^= line.count(_FENCE) % 2 == 1
        free.append(not (fenced or _FENCE in line))
    opening = {at: m for at, line in enumerate(lines) if free[at] and (m := _FIRST.match(line))}
    within = [m for at, s in enumerate(lines) if free[at] for m in _labels(at, s)]
    cuts = _cuts(list(opening.items()), within)
    if len(cuts) < 2:
        return Parted(list(lines))
    found = Parted(
        [], letters=next(a for a in picking.ALPHABETS.values() if cuts[0][1]["letter"] in a)
    )
    by_line: dict[int, list[regex.Match[str]]] = {}
    for at, label in cuts:
        by_line.setdefault(at, []).append(label)
    current, ticked = found.stem, not all(label["tick"] for _, label in cuts)
    for at, line in enumerate(lines):
        start = 0
        for label in by_line.get(at, ()):
            if before := line[start : label.start()].strip():
                current.append(before)
            current, start = [ticks.MARK] * (ticked and bool(label["tick"])), label.end()
            found.options.append((_place(label), current))
        current.append(line[start:].strip() if start else line)
    found.repeats = any(
        _place(label) == own and _style(label) == _style(cuts[0][1]) and label["close"] == ")"
        for own, written in found.options
        for _, label in _labels(0, "".join(written[:1]))
    )
    return found


type _Cut = tuple[int, regex.Match[str]]
"""A label, with the line that it is on."""


def _labels(at: int, line: str) -> list[_Cut]:
    start = len(line) - len(line.lstrip()) + 1
    start = first.end() if (first := _FIRST.match(line)) else start
    return [(at, m) for m in islice(_FURTHER.finditer(line), 40) if m.start() >= start]


def _place(label: regex.Match[str]) -> int:
    return picking.PLACES[label["letter"]]


def _tick(label: regex.Match[str]) -> str:
    return ticks.MARK if label["tick"] else ""


def _style(label: regex.Match[str]) -> tuple[str, str, bool, bool]:
    return label["open"], label["close"], label["letter"].isupper(), label["letter"].isascii()


def _cuts(opening: list[_Cut], within: list[_Cut]) -> list[_Cut]:
    """A label within a line counts only if it is in the style of the first, and is missing."""
    firsts = [cut for cut in opening if _place(cut[1]) == 0][:1] or [
        cut for cut in within if _place(cut[1]) == 0
    ][-1:]
    if not firsts:
        return opening
    line, first = firsts[0]
    cuts = [firsts[0], *(cut for cut in opening if cut[0] > line)]
    taken = {_place(label) for _, label in cuts}
    if taken >= {0, 1, 2, 3} or len(cuts) > len(taken):
        return cuts
    alike = [cut for cut in within if _style(cut[1]) == _style(first)]
    alike = [cut for cut in alike if (cut[0], cut[1].start()) > (line, first.start())]
    for wanted in sorted(set(range(8)) - taken):
        for at, label in (cut for cut in alike if _place(cut[1]) == wanted):
            beside = [(_place(other), other.start()) for on, other in cuts if on == at]
            fits = all((p < wanted) == (start < label.start()) for p, start in beside)
            named = _NAMED_BEFORE.match(label.string, 0, label.start())
            fits = fits and not (named and all(start != named.start() for _, start in beside))
            if beside and fits and (wanted - 1 in taken or wanted < 4):
                cuts.append((at, label))
                taken.add(wanted)
                break
    return sorted(cuts, key=lambda cut: (cut[0], cut[1].start()))
