"""Tells which set of questions each part of an answer key is for, by the names of both."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from eduguard_desktop.engine.authoring.banks import picking
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.tokens import clean, plain

_KINDS = {
    clean(word): words.split()[0]
    for words in (
        "set সেট",
        "chapter অধ্যায়",
        "section বিভাগ",
        "part অংশ",
        "lesson পাঠ",
        "group গ্রুপ",
        "unit ইউনিট",
        "test টেস্ট",
        "quiz কুইজ",
    )
    for word in words.split()
}
_COUNTS = {
    clean(word): at
    for words in (
        "I II III IV V VI",
        "one two three four five six",
        "first second third fourth fifth sixth",
        "প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম ষষ্ঠ",
    )
    for at, word in enumerate(words.lower().split(), 1)
}
_KIND = rf"(?P<kind>(?i:{'|'.join(_KINDS)}))(?:ের)?"
_MARK = rf"(?P<mark>[A-Hক-চ]|[a-h](?! \w)|\d{{1,3}}+|(?i:{'|'.join(_COUNTS)}))"
_GAP = r"(?:(?i:code|no)|কোড|নং|[\s:ঃ.(\"'–—_-]){0,8}+"
_LABEL = regex.compile(rf"\b{_KIND}{_GAP}{_MARK}\b")
_LABEL_REVERSED = regex.compile(
    rf"\b{_MARK}(?:st|nd|rd|th|\p{{Bengali}}{{0,3}}?)\W{{1,3}}{_KIND}\b"
)
_IDLE = frozenset(
    clean(
        "answer answers ans key keys correct solution solutions table sheet list for of to the no "
        "q sl serial number question questions mcq option "
        "উত্তর উত্তরমালা উত্তরপত্র উত্তরসমূহ সঠিক সমাধান "
        "প্রশ্ন নং নম্বর ক্রমিক এর"
    ).split()
)

type _Mark = tuple[bool, int]
"""Whether it is a letter, and its count."""


@dataclass(frozen=True)
class Name:
    labels: frozenset[tuple[str, _Mark]]
    """As in "Set B" and "২য় অধ্যায়". A bare "B" is a set's."""
    titles: tuple[frozenset[str], ...]
    """The words of each of its lines."""

    @classmethod
    def of(cls, lines: Sequence[str]) -> Name:
        labels, titles = set(), []
        for line in (plain(line) for line in lines if len(line) < 150):
            found = [*_LABEL.finditer(line)] or [*_LABEL_REVERSED.finditer(line)]
            labels |= {(_KINDS[one["kind"].lower()], _mark(one["mark"])) for one in found}
            words = frozenset(regex.findall(r"\w++", wording.folded(line))) - _IDLE
            if len(words) == 1 and min(words) in picking.PLACES:
                labels.add(("set", _mark(min(words))))
            titles.append(words)
        return cls(frozenset(labels), tuple(filter(None, titles)))

    def contradicts(self, other: Name) -> bool:
        kinds = {kind for kind, _ in self.labels} & {kind for kind, _ in other.labels}
        return bool(kinds - {kind for kind, _ in self.labels & other.labels})

    def fit(self, other: Name) -> int:
        """0 if they have nothing in common."""
        pairs = [(own, theirs) for own in self.titles for theirs in other.titles]
        fit = sum((a <= b or b <= a) + (a == b) for a, b in pairs)
        return 0 if self.contradicts(other) else fit + 4 * len(self.labels & other.labels)


def is_kind(text: str) -> bool:
    """Whether it is a word such as "Set", alone."""
    return text.lower() in _KINDS


def is_label(text: str) -> bool:
    return len(text) < 40 and any(one.search(plain(text)) for one in (_LABEL, _LABEL_REVERSED))


def matched(asked: Sequence[Name], keys: Sequence[Name]) -> list[int | None]:
    """For each set of questions, the one part of the key that names it and no other."""
    fits = [[name.fit(key) for key in keys] for name in asked]
    best = [_only_best(row) for row in fits]
    return [
        at if at is not None and _only_best([row[at] for row in fits]) == own else None
        for own, at in enumerate(best)
    ]


def may_go_in_order(asked: Sequence[Name], keys: Sequence[Name]) -> bool:
    """Whether the names leave no doubt that the first part is for the first set, and so on."""
    if any(name.contradicts(key) for name, key in zip(asked, keys, strict=True)):
        return False
    found = matched(asked, keys)
    if any(at is not None and at != own for own, at in enumerate(found)):
        return False
    if all(key.labels for key in keys) and not all(name.labels for name in asked):
        return (labels := [sorted(key.labels) for key in keys]) == sorted(labels)
    unknown = [key.titles for key, at in zip(keys, found, strict=True) if at is None]
    named = all(unknown) and len(set(unknown)) == len(unknown) > 1
    return not named or all(a.fit(b) for a, b in zip(asked, keys, strict=True))


def _only_best(fits: Sequence[int]) -> int | None:
    best = max(fits, default=0)
    return fits.index(best) if best and fits.count(best) == 1 else None


def _mark(text: str) -> _Mark:
    if text.isdigit() or text.lower() in _COUNTS:
        return False, _COUNTS.get(text.lower()) or int(text)
    return True, picking.PLACES[text]
