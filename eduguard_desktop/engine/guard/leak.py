"""Decides whether a piece of help gives an item's answer away.

It only ever says yes or no. Nothing is blanked out, since the gap would show where the answer was.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import Any

import regex

from eduguard_desktop.engine.guard import clues, containment
from eduguard_desktop.engine.guard.readings import OURS, Readings
from eduguard_desktop.engine.guard.solutions import SolutionGuard
from eduguard_desktop.engine.inference.protocol import Models
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.items.model import Question, Secrets
from eduguard_desktop.engine.text import glossary, numbers
from eduguard_desktop.engine.text.bangla import script
from eduguard_desktop.engine.text.sentences import sentences
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.text.tokens import plain
from eduguard_desktop.values import Origin, Said

BEARS_OUT, DENIES = 0.4, 0.8
"""Probabilities from which a text is taken to settle a claim. A doubtful hint is cheap to lose."""
ALIKE, RELATED = 0.72, 0.15
"""Cosines from which a text is taken to say what a claim says, and from which it may bear on it."""
CLAIMS = 6
MOST = 0.6
"""The share of a phrase's own terms that amounts to saying it."""

_QUOTED = regex.compile(r"“([^“”]+)”|`([^`]+)`")
_LEAD = regex.compile(
    r"(?i)^(?:hint:|remember|recall|note|notice|keep in mind|don't forget|think)(?: that)?[,:]? "
)


class Leak(StrEnum):
    ANSWER = auto()
    OPTION = auto()
    PAIR = auto()
    CLUE = auto()
    ADDS_UP = auto()
    PARAPHRASE = auto()
    SOLUTION = auto()


@dataclass(frozen=True)
class LeakGuard:
    question: Question[Any]
    secrets: Secrets
    models: Models | None
    earlier: Sequence[Said] = ()
    """The help that this learner has had on this item."""
    definitions: Sequence[str] = ()
    """What the notes say that the answer, or any option, is."""
    solution: SolutionGuard | None = None
    """For an item that is answered with a program."""
    readings: Readings = field(default_factory=Readings)
    twin: LeakGuard | None = None
    """For the item's Bangla twin, whose answers may be in other words than the bridge knows."""

    def knowing(self, wrong: str) -> LeakGuard:
        """For help on an option that the learner has already seen marked wrong."""
        kept, name = self.secrets, wording.folded(wrong).rstrip(".")
        if wrong not in kept.rivals:
            return self
        rivals = tuple(rival for rival in kept.rivals if rival != wrong)
        claims = tuple(c for c in kept.claims if not containment.contains(c, wrong))
        definitions = [d for d in self.definitions if not containment.contains(d, name)]
        secrets = replace(kept, rivals=rivals, claims=claims or kept.claims)
        twin = self.twin and self.twin.knowing(self.question.carried(wrong, self.twin.question))
        return replace(self, secrets=secrets, definitions=definitions, twin=twin)

    def passes(self, *parts: Said) -> bool:
        return self.leak(parts) is None

    def leak(self, parts: Sequence[Said]) -> Leak | None:
        """In `parts` as they are written, and as they will be shown."""
        read = self.readings
        if found := next(filter(None, map(self._leak, read.in_english(parts))), None):
            return found
        if (literal := read.word_for_word(parts)) and self.contains_answer(literal):
            return Leak.ANSWER
        if any(map(self._is_on_a_claim, read.told_in_bangla(parts))):
            return Leak.PARAPHRASE
        translated = read.translated(parts)
        return self.twin.names_any(translated) if self.twin and translated else None

    def _is_on_a_claim(self, text: str) -> bool:
        """Entailment can miss what rough English says, so Bangla may not even speak of a claim."""
        said, claims = glossary.concepts(text), map(glossary.concepts, self.secrets.claims)
        return any(len(claim & said) >= max(2, len(claim) / 2) for claim in claims)

    def names_any(self, parts: Sequence[Said]) -> Leak | None:
        return self._named_in(self._unquoted(parts))

    def _named_in(self, text: str) -> Leak | None:
        if self._holds_answer(text):
            return Leak.ANSWER
        return Leak.OPTION if any(self._names_rival(text, r) for r in self.secrets.rivals) else None

    def _leak(self, parts: Sequence[Said]) -> Leak | None:
        """Our own fixed wording asserts nothing, so only the rest is read for its meaning."""
        text, stated = self._unquoted(parts), asserted(parts)
        if found := self._named_in(text):
            return found
        if any(self.mentions(stated, option) for option in self._wordy_options):
            return Leak.OPTION
        if self._pairs_up(stated):
            return Leak.PAIR
        if self.solution and self.solution.gives_away(asserted(self.earlier), _offered(parts)):
            return Leak.SOLUTION
        if self._is_clue(stated) or self._goes_too_far(parts):
            return Leak.CLUE
        if self._adds_up(text) or self._is_spelled_out(stated):
            return Leak.ADDS_UP
        return Leak.PARAPHRASE if stated and self._settles(stated) else None

    def contains_answer(self, parts: Sequence[Said]) -> bool:
        """The containment check alone."""
        return self._holds_answer(self._unquoted(parts))

    def _holds_answer(self, text: str) -> bool:
        named = any(containment.contains(text, answer) for answer in self.secrets.answers)
        read = self.readings.bridge.word_for_word(text) if script.has_bangla(text) else ""
        return named or self._in_range(numbers.within(f"{text} ; {read}"))

    def _unquoted(self, parts: Sequence[Said]) -> str:
        """The text, less the phrases that our own wording repeats from the question."""

        def drop(found: regex.Match[str]) -> str:
            quote = _squeezed(found[1] or found[2])
            shown = quote in _squeezed(self.question.text) and len(containment.pieces(quote)) > 2
            candidates = map(_squeezed, (*self.secrets.answers, *self.secrets.rivals))
            # Picking out the code that holds a typed answer would point at it.
            typed = () if self.secrets.rivals or found[1] else self.secrets.answers
            points = any(
                containment.number(answer) is None and containment.contains(found[0], answer)
                for answer in typed
            )
            return "…" if shown and quote not in candidates and not points else found[0]

        texts = (_QUOTED.sub(drop, p.text) if p.origin is Origin.FIXED else p.text for p in parts)
        return "\n".join([*texts, *(part.code for part in parts)]).strip()

    def _names_rival(self, text: str, rival: str) -> bool:
        return containment.contains(text, rival, lenient=True)

    def _in_range(self, found: Iterable[Fraction]) -> bool:
        return any(
            low <= n <= high or low <= -n <= high for n in found for low, high in self._ranges
        )

    @cached_property
    def _ranges(self) -> list[tuple[Fraction, Fraction]]:
        typed = [containment.number(answer) for answer in self.secrets.answers]
        return [*self.secrets.ranges, *((n, n) for n in typed if n is not None)]

    @property
    def _wordy_options(self) -> list[str]:
        options = (*self.secrets.answers, *self.secrets.rivals) if self.secrets.rivals else ()
        return [option for option in options if not wording.is_code(option)]

    def _pairs_up(self, text: str) -> bool:
        """Any entry with any partner, right or wrong, so that what passes tells nothing."""
        entries = {entry for entry in self.secrets.entries if self.mentions(text, entry)}
        if not entries or not self.secrets.partners:
            return bool(entries)
        said = set(containment.pieces(text))
        partners = (partner for partner in self.secrets.partners if partner not in entries)
        several = len(entries) > 1
        return several or any(p in said or self.mentions(text, p) for p in partners)

    def mentions(self, text: str, part: str) -> bool:
        others = [other for other in self.question.parts if other != part]
        own = self._own(part) - set(terms(" ".join(others)))
        shared = own & set(terms(text))
        telling = shared and (len(shared) >= min(2, len(own) / 2) or shared & glossary.nouns(part))
        return bool(telling) or containment.contains(text, part, lenient=True)

    def _is_clue(self, text: str) -> bool:
        told = any(regex.search(tell, plain(text)) for tell in self.secrets.tells)
        return told or clues.spells(text) or (bool(self._ranges) and self._sizes_up(text))

    def _sizes_up(self, text: str) -> bool:
        """Whether it bounds the number, sums to it, or gives the last of its digits."""
        before, now = (
            regex.sub(r"\D", "", numbers.in_digits(t)) for t in (asserted(self.earlier), text)
        )
        joined = [Fraction((before + now)[:30])] if now else []
        return clues.bounds(text) or self._in_range([*clues.sums(text), *joined])

    def _goes_too_far(self, parts: Sequence[Said]) -> bool:
        """A teacher speaks of this very item, where the notes speak of things in general."""
        text = asserted([part for part in parts if part.origin is Origin.TEACHER])
        has_code = self.question.is_worked or any(map(wording.expressions, self.question.parts))
        picks_out = bool(self.question.parts) and clues.picks_out(text)
        return picks_out or (has_code and clues.does_working(text))

    def _adds_up(self, text: str) -> bool:
        """Whether the hints so far, with this one, hold the words or the pieces of an answer."""
        before = self._unquoted(self.earlier)

        def is_whole(answer: str, said: str) -> bool:
            if wording.is_code(answer):
                own = set(containment.pieces(answer)) - set(containment.pieces(self.question.text))
                own = {piece for piece in own if piece not in "()[],.:;"}
                return len(own) > 1 and own <= set(containment.pieces(said))
            own = self._own(answer)
            return len(own) > 1 and own <= set(terms(said))

        whole = (answer for answer in self.secrets.answers if is_whole(answer, f"{before} {text}"))
        return any(not is_whole(answer, before) for answer in whole)

    def _is_spelled_out(self, text: str) -> bool:
        """Whether the scraps that the hints have set in quotes join up into an answer."""
        before = containment.set_apart(asserted(self.earlier))
        every = [*before, *containment.set_apart(text)]
        typed = () if self.secrets.rivals else self.secrets.answers
        return any(
            containment.is_made_of(answer, every) and not containment.is_made_of(answer, before)
            for answer in typed
        )

    def _settles(self, text: str) -> bool:
        secrets = self.secrets
        options = [o for o in (*secrets.answers, *secrets.rivals) if not wording.is_code(o)]
        if any(
            self._says_most(text, phrase)
            for phrase in (*options, *secrets.claims, *self.definitions)
        ):
            return True
        return len(text.split()) > 2 and self._is_entailed(text)

    def _is_entailed(self, text: str) -> bool:
        """Whether it bears out or denies a claim, alone or on top of the earlier hints."""
        if self.models is None or not self.secrets.claims:
            return False
        said = [_LEAD.sub("", sentence) for sentence in sentences(wording.bare(text))]
        claims = [
            wording.bare(self.readings.bridge.written(claim)) for claim in self.secrets.claims
        ]
        vectors = self.models.embed([*said, *claims])
        cosines = (vectors[: len(said)] @ vectors[len(said) :].T).max(axis=0)
        if cosines.max() >= ALIKE:
            return True
        # Entailment is slow, and finds contradictions between sentences on different things.
        near = [claims[at] for at in (-cosines).argsort()[:CLAIMS] if cosines[at] >= RELATED]
        before = wording.bare(asserted(self.earlier))
        premises = dict.fromkeys([" ".join(said), " ".join([before, *said]).strip()])
        found = (self.models.infer(premise, claim) for premise in premises for claim in near)
        return any(f.entailment >= BEARS_OUT or f.contradiction >= DENIES for f in found)

    def _says_most(self, text: str, phrase: str) -> bool:
        own = self._own(phrase) or set(terms(phrase))
        return len(own) > 1 and len(own & set(terms(text))) >= MOST * len(own)

    def _own(self, phrase: str) -> set[str]:
        """Its terms that the question does not already show."""
        shown = self.question.text.replace(phrase, "") if phrase in self.secrets.entries else None
        return set(single_words(phrase)) - set(terms(shown or self.question.text))


def asserted(parts: Sequence[Said]) -> str:
    """What of `parts` is neither our own fixed wording nor the result of a run."""
    theirs = [part for part in parts if part.origin not in OURS]
    listed = (f"\n{wording.fenced(part.code)}\n" if part.code else "" for part in theirs)
    return " ".join(part.text + code for part, code in zip(theirs, listed, strict=True)).strip()


def _offered(parts: Sequence[Said]) -> str:
    """What `parts` assert, and any example of our own, which could happen to solve the task."""
    ours = (wording.fenced(p.code) for p in parts if p.code and p.origin is Origin.FIXED)
    return "\n".join([asserted(parts), *ours]).strip()


def _squeezed(text: str) -> str:
    return " ".join(wording.folded(text).replace("`", "").split()).rstrip(".")
