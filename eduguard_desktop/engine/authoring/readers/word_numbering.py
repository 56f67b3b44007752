"""Works out the markers of Word's automatic numbering, which the file does not hold."""

from dataclasses import dataclass
from string import ascii_lowercase
from xml.etree.ElementTree import Element

import regex

from eduguard_desktop.engine.authoring.readers.word_styles import Formatting, W, value, whole

BULLET = "•"

_LEVELS = 9
_ROMAN = (
    ("", "m", "mm", "mmm"),
    ("", *"c cc ccc cd d dc dcc dccc cm".split()),
    ("", *"x xx xxx xl l lx lxx lxxx xc".split()),
    ("", *"i ii iii iv v vi vii viii ix".split()),
)
_BANGLA_DIGITS = str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")
_BANGLA_LETTERS = {"ক": "কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভমযরলশষসহ", "অ": "অআইঈউঊঋএঐওঔ"}


@dataclass(frozen=True)
class Marker:
    text: str
    depth: int
    properties: Element | None
    """Of its run, which may set a font."""


class Numbering:
    """Counts as Word does, so it is given each paragraph once, in order."""

    def __init__(self, part: Element | None) -> None:
        def by_id(name: str) -> dict[str | None, Element]:
            found = [] if part is None else part.findall(W + name)
            return {one.get(f"{W}{name}Id"): one for one in found}

        self._lists, self._patterns = by_id("num"), by_id("abstractNum")
        self._linked = {value(one, "styleLink"): one for one in self._patterns.values()}
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[Element, int]] = set()
        self._known: dict[Element, dict[int, Element]] = {}

    def next(self, paragraph: Formatting, style: str) -> Marker | None:
        settings = Formatting(tuple(paragraph.each("numPr")), ())
        listed = self._lists.get(settings.get("numId") or "")
        pattern = self._patterns.get(value(listed, "abstractNumId") or "")
        if listed is None or pattern is None:
            return None
        pattern = self._linked.get(value(pattern, "numStyleLink") or "", pattern)
        levels = self._levels(listed, pattern)
        styled = next((at for at, level in levels.items() if value(level, "pStyle") == style), 0)
        depth = whole(settings.get("ilvl"), styled)
        if depth not in levels:
            return None
        counts = self._counted(listed, pattern, depth)

        def number(found: regex.Match[str]) -> str:
            level = levels.get(at := int(found[1]) - 1)
            legal = levels[depth].find(W + "isLgl") is not None
            count = counts.get(at, whole(value(level, "start"), 1))
            return _written(count, "decimal" if legal else _format(level))

        shown = regex.sub(r"%([1-9])", number, (value(levels[depth], "lvlText") or "")[:80])
        text = BULLET if _format(levels[depth]) == "bullet" else shown.strip()
        return Marker(text, depth + 1, levels[depth].find(W + "rPr")) if text else None

    def _levels(self, listed: Element, pattern: Element) -> dict[int, Element]:
        if listed not in self._known:
            found = (*pattern.findall(W + "lvl"), *listed.findall(f"{W}lvlOverride/{W}lvl"))
            self._known[listed] = {whole(level.get(W + "ilvl")): level for level in found}
        return self._known[listed]

    def _counted(self, listed: Element, pattern: Element, depth: int) -> dict[int, int]:
        """Lists of one pattern count on from each other, unless one is set to start again."""
        counts, levels = self._counts.setdefault(pattern, {}), self._known[listed]
        again = value(listed.find(f"{W}lvlOverride[@{W}ilvl='{depth}']"), "startOverride")
        if again and (listed, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.add((listed, depth))
        start = whole(again or value(levels[depth], "start"))
        counts[depth] = counts.get(depth, start - 1) + 1
        for at in range(_LEVELS):
            if at < depth:
                counts.setdefault(at, whole(value(levels.get(at), "start"), 1))
            elif at > depth and depth < whole(value(levels.get(at), "lvlRestart"), _LEVELS):
                counts.pop(at, None)
        return counts


def _format(level: Element | None) -> str:
    """Its name or, for one that has none, its first few numbers."""
    found = None if level is None else next(level.iter(W + "numFmt"), None)
    return "" if found is None else found.get(W + "format") or found.get(W + "val", "")


def _written(count: int, form: str) -> str:
    letters = ascii_lowercase if form.endswith("Letter") else _BANGLA_LETTERS.get(form[:1])
    if letters and 0 < count < 200:
        text = letters[(count - 1) % len(letters)] * ((count - 1) // len(letters) + 1)
    elif form.endswith("Roman") and 0 < count < 4000:
        text = "".join(row[int(d)] for row, d in zip(_ROMAN, f"{count:04}", strict=True))
    elif regex.match(r"[০-৯]", form):
        text = str(count).translate(_BANGLA_DIGITS)
    else:
        text = {"none": "", "decimalZero": f"{count:02}"}.get(form, str(count))
    return text.upper() if form.startswith("upper") else text
