"""Has the generator write a sentence at a time, and passes on only those that are checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models, Prompt
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.tokens import terms, tokens
from eduguard_desktop.values import Origin, Said

SENTENCE_TOKENS = 56
UNSUPPORTED_SHARE = 0.2
COPIED = 92
"""How alike, out of 100, a sentence and its passage are when it counts as the course's words."""

_PREAMBLE = regex.compile(
    r"(?i)^(?:(?:yes|no|sure|correct|exactly|indeed)\b[,.!:]|that(?:'s| is) (?:not )?(?:correct|"
    r"right|true)\b[,.]?|(?:according to|from|based on) the notes,|the notes (?:say|state|explain|"
    r"mention|suggest|indicate|show)(?: that|:)?|the (?:main )?rules? (?:is|are)(?: that|:)|"
    r"[-*•]|\d\.)\s*"
)
_UNFIT = regex.compile(
    r"(?i)```|[:?]$|<\||\b(?:the notes?|the student|your code|in (?:this|the) (?:case|example)|"
    r"(?:above|following) (?:example|code)|example above)\b"
)
_LEANS_BACK = regex.compile(
    r"(?i)(?:it|its|this|that|they|these|both|so|also|however|instead|otherwise|then|but|"
    r"to fix|for (?:example|other|anything)|in (?:other words|contrast))\b"
)


def first_sentence(models: Models, prompt: Prompt) -> str:
    """Unchecked: never for showing."""
    for _ in range(2):
        written = models.write(prompt, SENTENCE_TOKENS)
        if (sentence := _tidy(written.text)) or written.ended:
            break
        prompt = replace(prompt, begun=prompt.begun + written.text)
    return sentence


@dataclass
class Draft:
    """The checked sentences of one reply, over however many tries it takes."""

    check: ClaimCheck
    unproven: str = ""
    """A belief of the learner's that no sentence may repeat."""
    said: list[Said] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    failed: int = 0

    @property
    def needs_retry(self) -> bool:
        """Too much was unsupported, and what is left is too slight to be the answer."""
        unsupported = self.failed > UNSUPPORTED_SHARE * (self.failed + len(self.said))
        return not self.said or (unsupported and len(self._known()) < 6)

    def write(self, prompt: Prompt, limit: int) -> Iterator[Said]:
        """Go on until the reply has `limit` sentences, or this try has nothing more to give."""
        follows, misses = False, 0
        while len(self.said) < limit and misses < 2:
            written = self.check.models.write(prompt, SENTENCE_TOKENS)
            prompt = replace(prompt, begun=prompt.begun + written.text)
            sentence = "" if written.cut_off else _tidy(written.text)
            said = self.offer(sentence, follows) if sentence else None
            follows = said is not None
            misses += said is None
            yield from [said] if said else []
            if written.ended:
                return

    def offer(self, sentence: str, follows: bool = False) -> Said | None:
        """Take `sentence`, or its main clause, if it is new and supported."""
        leans = bool(_LEANS_BACK.match(sentence))
        fresh = set(terms(sentence)) - self._known()
        if _UNFIT.search(sentence) or len(fresh) < 2 or (leans and not follows):
            self.failed += 1
            return None
        for text in filter(None, (sentence, claims.main_clause(sentence))):
            support = self.check.support(text)
            if support and not self._repeats_belief(text):
                self.passages += [p for p in support.passages if p not in self.passages]
                copied = any(_is_copy(text, passage) for passage in support.passages)
                self.said.append(Said(text, Origin.COURSE if copied else Origin.MODEL))
                return self.said[-1]
        self.failed += 1
        return None

    def _known(self) -> set[str]:
        return {term for said in self.said for term in terms(said.text)}

    def _repeats_belief(self, text: str) -> bool:
        return bool(self.unproven) and self.check.infer(text, self.unproven).entailment >= 0.5


def _tidy(text: str) -> str:
    text = " ".join(text.replace("**", "").split()) if "`" not in text else " ".join(text.split())
    while found := _PREAMBLE.match(text):
        text = text[found.end() :]
    text = regex.sub(r"[;,]$|(?<=[\w`)])$", ".", mark_code(text))
    return text[:1].upper() + text[1:] if regex.match(r"[a-z]+ ", text) else text


def _is_copy(sentence: str, passage: Passage) -> bool:
    return fuzz.partial_ratio(" ".join(tokens(sentence)), " ".join(tokens(passage.text))) >= COPIED
