"""Keyword search over a course's passages, with BM25."""

from collections import Counter
from collections.abc import Sequence

import bm25s
import numpy as np
import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from eduguard_desktop.engine.text.terms import terms
from eduguard_desktop.engine.text.tokens import FILLER, stem, tokens

_TOOL = regex.compile(r"\w+(?=[(`])|(?<=`|import )\w+|\w+(?= (?:function|method|module)\b)")
_TYPED = regex.compile(r"`[^`]*`(*SKIP)(*FAIL)|[\w']+")


class KeywordIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        """One text a passage."""
        self._terms = [terms(text) or [""] for text in texts]
        self._counts = Counter(term for found in self._terms for term in set(found))
        words = Counter(word for text in texts for word in tokens(text) if word.isalpha())
        self._uses = words
        self._tools = {name.lower() for text in texts for name in _TOOL.findall(text)}
        self._words = [word for word, _ in words.most_common()] + sorted(FILLER)
        self._index = bm25s.BM25()
        if texts:
            self._index.index(self._terms, show_progress=False)

    def search(self, query: str) -> list[int]:
        """Every passage that shares a term with `query`, best first."""
        known = [term for term in dict.fromkeys(terms(query)) if term in self._counts]
        if not known:
            return []
        scores = self._index.get_scores(known)
        hits = np.flatnonzero(scores)
        return [int(hit) for hit in hits[np.argsort(-scores[hits], kind="stable")]]

    def count(self, term: str) -> int:
        """How many passages hold `term`."""
        return self._counts[term]

    def uses(self, word: str) -> int:
        """How often the course uses that very word, in the singular or the plural."""
        single = word.removesuffix("s")
        return self._uses[single] + self._uses[f"{single}s"]

    def has_tool(self, name: str) -> bool:
        """Whether the course uses `name` as code, and not only as a word."""
        return name in self._tools

    def respell(self, query: str) -> str:
        """`query` with each slip of the finger replaced by the course's nearest word."""
        return _TYPED.sub(lambda word: self._respell(word[0]), query)

    def _respell(self, typed: str) -> str:
        word = typed.lower()
        if len(word) < 5 or not word.isalpha() or word in FILLER or stem(word) in self._counts:
            return typed
        alike = [known for known in self._words if known[0] == word[0]]
        alike = [known for known in alike if len(known) != len(word) or _swapped(word, known)]
        slips = 1 if len(word) < 9 else 2
        nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else typed


def _swapped(word: str, known: str) -> bool:
    """In a short word, one different letter more often makes another word than a slip."""
    return len(word) > 6 or sorted(word) == sorted(known)
