"""Cuts a text into words, and tells for each what it is: Bangla, English or code."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import takewhile

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from eduguard_desktop.engine.text.bangla import lexicon, script, sound, words
from eduguard_desktop.engine.text.bangla.lexicon import LONGEST, Lexicon, Loans, Word
from eduguard_desktop.engine.text.bangla.words import Role
from eduguard_desktop.engine.text.tokens import FILLER, plain, stem

_TOKEN = regex.compile(
    r"""
    (?P<code> `[^`\n]+` | [^\s\p{Bengali}]{100,}+ )
    | (?P<code> (?<!\w) (?: "[^"\p{Bengali}\n]*" | '[^'\p{Bengali}\n]*' ) (?![A-Za-z]) )
    | (?P<word> [\p{Bengali}--\p{N}]+
        | [A-Za-z]++ (?:'[a-z]{1,2})?+ (?! [0-9_(\[] | [./*+=<>%][A-Za-z_0-9] ) )
    | (?P<stop> [।॥,;]+ | (?: [.?!:]+ | (?<=\p{Bengali}\ ?) \| ) (?=\s|$|\p{Bengali})
        | \n | (?<=\s) [-–—] (?=\s\p{Bengali}) )
    | (?P<code> \d+ (?=(?:ta|ti|bar)\b) ) | (?<=[\w`)\]]) - (?=\p{Bengali}|[a-z]{1,5}\b)
    | (?P<code> (?> (?&group) | [^\s\p{Bengali}।,;?"“”] | [,;?"](?=[^\s\p{Bengali}]) ){1,100}?
        (?= [.:!]* (?: [\s।]|$|[,;?"](?:\s|$) ) | -?\p{Bengali} | -[a-z]{1,5}\b ) )
    (?(DEFINE) (?P<inner> [^()\[\]{}\p{Bengali}\n] )
        (?P<group> [(\[{] (?: (?&inner) | [(\[{] (?&inner){0,60}+ [)\]}] ){0,80}+ [)\]}] ) )
    """,
    regex.VERBOSE | regex.V1,
)
_ONLY_ENGLISH = frozenset(
    """the is are was does do did what why how which when where can of in it my i and with for this
    that you not if have""".split()
)
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred thousand point minus"""
_TELLING = frozenset(Role) - {Role.NOUN, Role.NUMBER, Role.UNKNOWN, Role.STOP}
_ALSO_ENGLISH = frozenset("to r o re age nice die tar tor ken por pore sate bar man".split())
_NOUNS = (Role.NOUN, Role.UNKNOWN, Role.NUMBER)


class Reader:
    """`english` is a course's own words, the commonest first; `glossary`, its teacher's terms."""

    def __init__(
        self, english: Iterable[str] = (), glossary: Mapping[str, Iterable[str]] | None = None
    ) -> None:
        self._own, self._taught = list(english), words.taught(glossary or {})
        self.word = lru_cache(50_000)(self._word)
        self._run = lru_cache(50_000)(self._run_together)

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

    def is_romanised(self, text: str) -> bool:
        """Whether text in Latin letters is Bangla. Only its grammar tells, since any English
        sentence may hold a name that sounds like a Bangla noun."""
        found = (token["word"] for token in _TOKEN.finditer(text))
        typed = [word.lower() for word in found if word and word.isascii()]
        if any(entry.form in typed for entry in self._taught):
            return True
        english = sum(word in _ONLY_ENGLISH for word in typed)
        if len(typed) < 2 * english + 1 and len(typed) > 1:
            return False
        bangla = {w for w in typed if w not in _ALSO_ENGLISH and self._is_telling(w, typed)}
        return len(bangla) > english / 2

    def _is_telling(self, typed: str, among: list[str]) -> bool:
        if self._lexicon.listed(typed):
            return self.word(typed).role in _TELLING
        if self._is_english(typed):
            return False
        found = self._lexicon.sounded(typed)
        is_ending = typed != among[0] and len(typed) > 1 and lexicon.noun_ending(typed)
        is_alone = _ONLY_ENGLISH.isdisjoint(among) and len(typed) > 4
        is_grammar = found and found.role in _TELLING and len(typed) > 3
        return bool(is_ending or is_grammar or (found and is_alone))

    def read(self, text: str, is_latin: bool = False) -> list[Word]:
        """Beside Bangla script, a word in Latin letters is English, unless it is among romanised
        Bangla or `is_latin` says that it may be."""
        tokens = _TOKEN.finditer(script.normal(plain(text)))
        is_latin = is_latin or not script.has_bangla(text) or self.is_romanised(text)
        found: list[Word] = []
        for word in self._words(
            [token for token in tokens if token[0] != "-" or token.lastgroup], is_latin
        ):
            does = lexicon.noun_ending(word.typed.lower()) if word.typed else None
            is_ending = does and found and found[-1].role in _NOUNS and word.typed not in _APART
            if does and is_ending and word.role is not Role.PAIRING:
                found[-1] = replace(found[-1], ending=found[-1].ending if does == "plain" else does)
            elif word.role is Role.NUMBER and found and found[-1].role is Role.NUMBER:
                found[-1:] = _joined(found[-1], word)
            else:
                found.append(word)
        return found

    def _words(self, tokens: list[regex.Match[str]], is_latin: bool) -> Iterator[Word]:
        at = 0
        while at < len(tokens):
            token, size = tokens[at], 1
            if token["word"] is None:
                yield Word(token[0], Role.STOP if token["stop"] else Role.NOUN)
            elif token[0].isascii() and not is_latin:
                yield self._in_english(token[0])
            else:
                size, word = self._phrase(tokens[at : at + 3]) or (1, self.word(token[0]))
                yield word
            at += size

    def _phrase(self, tokens: list[regex.Match[str]]) -> tuple[int, Word] | None:
        """An entry of several words, with how many."""
        typed = tuple(takewhile(bool, (token["word"] for token in tokens)))
        found = ((size, self._run(typed[:size])) for size in range(len(typed), 1, -1))
        return next(((size, word) for size, word in found if word), None)

    def _run_together(self, typed: tuple[str, ...]) -> Word | None:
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
        is_name = len(word) == 1 and typed != word
        if not is_name and (found := known.listed(word)):
            return found
        if self._is_english(word) or regex.search(r"\B[A-Z]", typed):
            return Word(typed, typed=typed)
        found = known.sounded(word) if len(word) > 2 else None
        found = found or self._inflected(word) or self._misspelt(word) or self._loans.find(word)
        found = found or (known.sounded(word, 1 + len(word) // 8) if len(word) > 4 else None)
        return found or Word(typed, Role.UNKNOWN, typed=typed)

    def _in_english(self, typed: str) -> Word:
        found = self._lexicon.listed(typed.lower())
        return found if found and found.role is Role.NOUN else Word(typed)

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


_APART = frozenset(("I", "i", "y", "Y", "R", "E", "O"))
"""Names of variables, which sound like endings."""


def _unknown(word: str) -> Word:
    """In Latin letters and without its ending, so that it still matches itself."""
    spelled = script.loose(word)
    parted = [(s, e) for s, e in lexicon.splits(spelled, by_sound=False) if len(s) > 3]
    parted = [(s, e) for s, e in parted if e.does != "plain" and e.form != "র"]
    root, does = next(((s, e.does) for s, e in parted[::-1] if not e.is_verbs), (spelled, ""))
    return Word(sound.romanised(root), Role.UNKNOWN, does, word)


def _joined(first: Word, second: Word) -> list[Word]:
    """Two hundred, a hundred and five; but not "one two three"."""
    a, b = int(first.english), int(second.english)
    if regex.fullmatch("100+", second.english) and (part := a % b):
        return [replace(second, english=str(a - part + part * b))]
    is_rest = a and a % 10 ** max(2, len(second.english)) == 0
    return [replace(second, english=str(a + b))] if is_rest else [first, second]
