"""Finds the entry, and the ending, that a typed word is made of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import regex
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from eduguard_desktop.engine.text.bangla import script, sound, words
from eduguard_desktop.engine.text.bangla.words import Entry, Role

LONGEST = 30
"""Letters in a word that is looked up."""
_LOAN, _VOWELS = regex.compile(r"[a-z]{3,20}"), regex.compile(r"[aeiu]+")
_CH = regex.compile(r"o?ch(?=[ei]$)")
_INFLECTED = (Role.NOUN, Role.NUMBER, Role.VERBS, Role.LIGHT)


@dataclass(frozen=True)
class Word:
    english: str
    role: Role = Role.NOUN
    ending: str = ""
    """What its ending does: a key of a table of endings in `grammar.toml`."""
    typed: str = ""


@dataclass(frozen=True)
class _Ending:
    form: str
    does: str
    is_verbs: bool


@cache
def _endings(by_sound: bool) -> dict[str, list[_Ending]]:
    found = defaultdict(list)
    for of in ("noun", "verb"):
        for form, does in (("", "order" if of == "verb" else ""), *words.endings(of)):
            found[sound.key(form) if by_sound else script.loose(form)].append(
                _Ending(form, does, of == "verb")
            )
    return found


def splits(spelled: str, by_sound: bool) -> Iterator[tuple[str, _Ending]]:
    """Each way to part a word's `sound.key`, or its `script.loose` spelling, longest stem first."""
    for at in range(len(spelled), 0, -1):
        for ending in _endings(by_sound).get(spelled[at:], ()):
            yield spelled[:at], ending
        if by_sound and spelled[at - 1] == "i":  # It may stand for two: di-ye.
            yield from ((spelled[:at], e) for e in _endings(True).get(spelled[at - 1 :], ()))


@lru_cache(maxsize=50_000)
def noun_ending(typed: str) -> str | None:
    """What `typed` does, if it is a noun's ending written apart, as in "list er"."""
    by_sound = typed.isascii()
    found = _endings(by_sound).get(sound.key(typed) if by_sound else script.loose(typed), ())
    fitting = (e for e in found if not e.is_verbs and e.form)
    return next((e.does for e in fitting if not by_sound or _is_spelled(e.form, typed)), None)


def _is_spelled(form: str, typed: str) -> bool:
    return len(sound.romanised(form)) == len(typed)


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._spelled: defaultdict[str, list[Entry]] = defaultdict(list)
        self._rank = {entry: at for at, entry in enumerate(self.entries)}
        for entry in self.entries:
            self._spelled[script.loose(entry.joined)].append(entry)

    @cached_property
    def _sounded(self) -> dict[str, list[Entry]]:
        """A short form in Latin letters is one spelling, and stands for no other."""
        found = defaultdict(list)
        for entry in self.entries:
            if not entry.form.isascii() or (len(entry.form) > 4 and entry.role is Role.NOUN):
                found[sound.skeleton(sound.key(entry.joined))].append(entry)
        return found

    @cached_property
    def phrases(self) -> Lexicon:
        """The entries of several words, which are looked up with the words run together."""
        return Lexicon(entry for entry in self.entries if entry.joined != entry.form)

    def listed(self, typed: str) -> Word | None:
        """If it is an entry just as it stands."""
        found = [e for e in self._spelled.get(script.loose(typed), ()) if not e.is_verb]
        best = min(found, key=lambda entry: entry.form != typed, default=None)
        return Word(best.english, best.role, "", typed) if best else None

    def spelled(self, typed: str) -> Word | None:
        """If it is an entry and an ending, letter for letter."""
        found = (
            (entry, ending)
            for stem, ending in splits(script.loose(typed), by_sound=False)
            for entry in self._spelled.get(stem, ())
        )
        return self._best(typed, found, slips=LONGEST)

    def sounded(self, typed: str, slips: int = 0) -> Word | None:
        """If it sounds like an entry and an ending, but for that many vowels."""
        found = (
            (entry, ending)
            for stem, ending in splits(sound.key(typed), by_sound=True)
            for entry in self._sounded.get(sound.skeleton(stem), ())
        )
        return self._best(typed, found, slips)

    def _best(self, typed: str, found: Iterable[tuple[Entry, _Ending]], slips: int) -> Word | None:
        scored = []
        for entry, ending in found:
            takes = ending.is_verbs == entry.is_verb and (
                entry.role in _INFLECTED or not ending.form or _may_be_stressed(entry, ending)
            )
            whole = entry.joined + ending.form
            far = Levenshtein.distance(sound.key(whole), sound.key(typed)) if takes else slips + 1
            if far <= slips and not (far and ending.does == "plain"):
                alike = _likeness(typed, whole)
                cost = far - alike / 25 + _COSTS.get((entry.role, ending.does), 0.3)
                scored.append(
                    (
                        cost + entry.is_verb * len(ending.form) / 100,
                        self._rank[entry],
                        entry,
                        ending,
                    )
                )
        if not scored:
            return None
        *_, entry, ending = min(scored, key=lambda each: each[:2])
        return Word(entry.english, entry.role, ending.does, typed)


def _likeness(typed: str, form: str) -> float:
    """Out of 100. Before a vowel at the end of a verb, ছ is typed "s" as often as "ch"."""
    if not typed.isascii():
        return fuzz.ratio(typed, form)
    spelled = sound.romanised(form)
    return max(fuzz.ratio(typed, each) for each in (spelled, _CH.sub("s", spelled)))


def _may_be_stressed(entry: Entry, ending: _Ending) -> bool:
    return ending.does == "plain" and entry.role is not Role.DENYING


_COSTS = {(role, ""): 0.0 for role in Role} | {
    (Role.NOUN, ""): 0.15,
    (Role.NOUN, "in"): 0.35,
    (Role.NOUN, "plain"): 0.9,
    (Role.VERBS, "order"): 0.45,
    **{(Role.LIGHT, does): 0.1 for _, does in words.endings("verb")},
    **{(Role.NUMBER, does): 0.6 for does in ("", "plain", "plural", "of", "in")},
}
"""How unlikely each reading is beside another of the same letters."""


class Loans:
    """English words, found by how they sound in Bangla script or in a Bangla speller's letters."""

    def __init__(self, english: Sequence[str]) -> None:
        self._sounded: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for word in english:
            for key in sound.english_keys(word) if _LOAN.fullmatch(word) else ():
                self._sounded[sound.skeleton(key)].append((key, word))

    def find(self, typed: str) -> Word | None:
        found = [
            (fuzz.ratio(_vowels_alike(stem), _vowels_alike(key)) + 2 * len(stem), word, ending.does)
            for stem, ending in splits(sound.key(typed), by_sound=True)
            if not ending.is_verbs
            for key, word in self._sounded.get(sound.skeleton(stem), ())
            if _is_near(stem, key)
        ]
        _, word, does = max(found, key=lambda each: each[0], default=(0, "", ""))
        return Word(word, Role.NOUN, does, typed) if word else None


def _vowels_alike(key: str) -> str:
    return _VOWELS.sub("a", key.replace("h", "")) + key


def _is_near(said: str, english: str) -> bool:
    """The fewer consonants there are to go by, the more the vowels have to agree."""
    least = {0: 101, 1: 101, 2: 85, 3: 72}.get(len(sound.skeleton(said)), 62)
    return fuzz.ratio(_vowels_alike(said), _vowels_alike(english)) >= least


@cache
def shipped() -> Lexicon:
    return Lexicon(words.shipped())
