"""Tells what a typed word is, from our word lists, a teacher's glossary and a course's English."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eduguard_desktop.engine.text.bangla import lexicon, script, sound, words
from eduguard_desktop.engine.text.bangla.lexicon import LONGEST, Lexicon, Loans, Word
from eduguard_desktop.engine.text.bangla.words import Role
from eduguard_desktop.engine.text.tokens import FILLER, stem

_ONLY_ENGLISH = frozenset(
    """the is are was does do did what why how which when where who can of in it my i and or with
    for this that these you not if have means since because about""".split()
)
_ALSO_ENGLISH = frozenset("to r o e re age nice die tar tor ken por pore sate bar man".split())
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred thousand point minus"""
_NOT_GRAMMAR = (Role.NOUN, Role.NUMBER)


class Vocabulary:
    def __init__(self, english: Iterable[str], glossary: Mapping[str, Iterable[str]]) -> None:
        self._own, self._taught = list(english), words.taught(glossary)
        self.word = lru_cache(50_000)(self._word)
        self.phrase = lru_cache(50_000)(self._phrase)

    @cached_property
    def _lexicon(self) -> Lexicon:
        ours = lexicon.shipped()
        return Lexicon([*self._taught, *ours.entries]) if self._taught else ours

    @cached_property
    def _english(self) -> dict[str, None]:
        meant = (word for entry in self._lexicon.entries for word in entry.english.lower().split())
        return dict.fromkeys([*self._own, *meant, *_NUMBERS.split(), *sorted(FILLER)])

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(stem, self._english))

    @cached_property
    def _loans(self) -> Loans:
        return Loans([word for word in self._english if word not in FILLER or word == "one"])

    def are_romanised(self, typed: Sequence[str]) -> bool:
        """Whether words in Latin letters are Bangla. It takes grammar to tell, since any English
        sentence may hold a name that sounds like a Bangla noun."""
        lower = [word.lower() for word in typed]
        if any(entry.form in lower for entry in self._taught):
            return True
        english = sum(word in _ONLY_ENGLISH for word in lower)
        if len(lower) <= 2 * english:
            return False
        if len(lower) == 1 and typed[0].islower() and len(typed[0]) > 3:
            return not self._is_english(lower[0]) and bool(self._lexicon.sounded(lower[0]))
        signs = sum(map(self._sign, set(typed)))
        return signs >= 1 and signs > english / 2

    def _sign(self, typed: str) -> float:
        """How much it says that its sentence is Bangla."""
        word = typed.lower()
        if word in _ALSO_ENGLISH or len(word) == 1:
            return 0
        if listed := self._lexicon.listed(word):
            return listed.role not in _NOT_GRAMMAR
        if self._is_english(word) or not typed.islower():
            return 0
        if lexicon.noun_ending(word):
            return 1
        found = self._lexicon.sounded(word) if len(word) > 3 else None
        if found is None:
            return 0
        return 0.35 if found.role in _NOT_GRAMMAR or found.ending in ("order", "noun") else 0.75

    def knows(self, typed: str) -> bool:
        """Whether it is surely a word, and so no name."""
        word = typed.lower()
        if not word.isascii():
            return bool(self._lexicon.spelled(word))
        is_listed = self._is_english(word) or self._lexicon.listed(word)
        return bool(
            is_listed or self._inflected(word) or (word == typed and self._lexicon.sounded(word))
        )

    def english_word(self, typed: str) -> Word:
        """For one that is known to be English, though it may be shortened."""
        found = self._lexicon.listed(typed.lower())
        return found if found and found.role is Role.NOUN else Word(typed)

    def _phrase(self, typed: tuple[str, ...]) -> Word | None:
        whole, known = "".join(typed).lower(), self._lexicon.phrases
        if len(whole) > LONGEST or all(w.isascii() and self._is_english(w.lower()) for w in typed):
            return None
        found = known.sounded(whole) if whole.isascii() else known.spelled(whole)
        return found and replace(found, typed=" ".join(typed))

    def _word(self, typed: str) -> Word:
        word, known = typed.lower().rstrip("ঃ") or typed, self._lexicon
        if len(word) > LONGEST:
            return Word(sound.romanised(typed), Role.UNKNOWN)
        if not word.isascii():
            found = known.spelled(word) or self._loans.find(word) or known.sounded(word)
            found = found or self._compound(word)
            return found or _unknown(word)
        if (len(word) > 1 or typed == word) and (found := known.listed(word)):
            return found
        if self._is_english(word) or typed[1:] != word[1:]:
            return Word(typed, typed=typed)
        found = known.sounded(word) if len(word) > 2 else None
        found = found or self._inflected(word) or self._misspelt(word)
        if typed == word:  # A name is not worth a guess.
            found = found or self._loans.find(word)
            found = found or (known.sounded(word, 1 + len(word) // 8) if len(word) > 4 else None)
        return found or Word(typed, Role.UNKNOWN, typed=typed)

    def _compound(self, word: str) -> Word | None:
        """Two words written as one."""
        for at in range(len(word) - 3, 2, -1):
            first, second = self._lexicon.listed(word[:at]), self._lexicon.spelled(word[at:])
            if first and second and second.role in (Role.NOUN, Role.POINTING):
                return replace(second, english=f"{first.english} {second.english}", typed=word)
        return None

    def _is_english(self, word: str) -> bool:
        return word in self._english or (len(word) > 4 and stem(word) in self._stems)

    def _misspelt(self, word: str) -> Word | None:
        alike = [known for known in self._english if known[0] == word[0] and len(known) > 4]
        slips = (len(word) > 3) + (len(word) > 8)
        nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return Word(nearest[0], typed=word) if nearest else None

    def _inflected(self, word: str) -> Word | None:
        """An English word with a Bangla ending: "looper", "listta"."""
        for at in range(len(word) - 1, 2, -1):
            does = lexicon.noun_ending(word[at:])
            english = next((w for w in (word[:at], f"{word[:at]}e") if w in self._english), "")
            if does and english:
                return Word(english, ending=does, typed=word)
        return None


def _unknown(word: str) -> Word:
    """In Latin letters and without its ending, so that it still matches itself."""
    spelled = script.loose(word)
    parted = [(s, e) for s, e in lexicon.splits(spelled, by_sound=False) if len(s) > 3]
    parted = [(s, e) for s, e in parted if e.does != "plain" and e.form != "র"]
    root, does = next(((s, e.does) for s, e in parted[::-1] if not e.is_verbs), (spelled, ""))
    return Word(sound.romanised(root), Role.UNKNOWN, does, word)
