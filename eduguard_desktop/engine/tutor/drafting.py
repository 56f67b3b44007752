"""Has the generator write a sentence at a time, and passes on only those that are checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import regex
from rapidfuzz import fuzz

from eduguard_desktop.engine.course.model import Passage
from eduguard_desktop.engine.guard import claims
from eduguard_desktop.engine.guard.check import ClaimCheck
from eduguard_desktop.engine.inference.protocol import Models, Prompt
from eduguard_desktop.engine.items import wording
from eduguard_desktop.engine.text.code import mark_code
from eduguard_desktop.engine.text.sentences import CODE_SPAN, sentences
from eduguard_desktop.engine.text.terms import single_words, terms
from eduguard_desktop.engine.text.tokens import tokens
from eduguard_desktop.engine.tutor import prompts
from eduguard_desktop.engine.tutor.evidence import LEANS_BACK, Statement, gist
from eduguard_desktop.values import Origin, Said

SENTENCE_TOKENS = 56
UNSUPPORTED_SHARE = 0.2
SLIGHT = 7
"""A reply with fewer new terms than this is followed by its passage."""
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
    r"(?:above|following) (?:example|code)|example above|this function)\b"
    # The notes cannot bear out a diagnosis of code that they have never seen.
    r"|^the (?:`?\w*error`?|issue|problem|reason)(?: for \w+ \w+)? (?:is|occurs|arises|happens)"
    r"|^you(?:'re|'ve| are| were| have(?! to)| did| forgot| haven't| didn't| aren't| tried)\b"
)
_CONTRASTS = regex.compile(r"(?i)on the other hand|^if (?:it|so|not)\b")
_ASIDES = frozenset(terms("difference different between sign simply work python c"))
_BORROWED = regex.compile(r"`(\w|\d+)`|\"(\w{3,})\"")


def first_sentence(models: Models, prompt: Prompt) -> str:
    """Unchecked: never for showing."""
    for _ in range(2):
        written = models.write(prompt, SENTENCE_TOKENS)
        if (sentence := _tidy(written.text)) or written.ended:
            break
        prompt = replace(prompt, begun=prompt.begun + written.text)
    return sentence


def is_fit(sentence: str) -> bool:
    """Whether it is a statement that can open a reply."""
    return len(terms(sentence)) > 1 and not (_UNFIT.search(sentence) or LEANS_BACK.match(sentence))


@dataclass
class Draft:
    """The checked sentences of one reply, over however many tries it takes."""

    check: ClaimCheck
    unproven: str = ""
    """A belief of the learner's that no sentence may repeat."""
    may_code: bool = True
    """Off for set work and debugging, where code that the learner has not written is the answer."""
    said: list[Said] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)

    @property
    def fell_short(self) -> bool:
        drafted = len(self.dropped) + len(self.said)
        return len(self.dropped) > UNSUPPORTED_SHARE * drafted

    @property
    def is_slight(self) -> bool:
        """Whether it says too little, beyond what the question did, to be the whole answer."""
        return len(self._known() - set(terms(self.check.question))) < SLIGHT

    def is_enough(self, text: str) -> bool:
        """Whether `text` is a full sentence that speaks of all that a short question names."""
        said, asked = set(terms(text)), single_words(self.check.question)
        named = asked - _ASIDES if len(asked) <= 4 else set()
        tool = set(terms(" ".join(CODE_SPAN.findall(text)))) - asked
        return (len(said - asked) >= 3 or bool(tool)) and len(named - said) <= len(named) // 4

    def would_gain(self, passage: Passage) -> bool:
        return len(set(terms(gist(passage))) - self._known()) >= SLIGHT

    def restate(self, statement: Statement) -> Iterator[Said]:
        """The corrective retry. Its prompt has no question, so it cannot echo the learner."""
        self.check = replace(self.check, passages=[statement.passage], question="")
        self.unproven, note = "", statement.in_context
        yield from self.write(prompts.corrective(note), min(2, len(sentences(note))))

    def adopt(self, guess: str, among: int = 4) -> Iterator[Said]:
        """Take the guess that the search began with, if one of the best passages supports it."""
        wide, self.check = self.check, replace(self.check, passages=self.check.passages[:among])
        said = self._offer(guess, follows=False) if is_fit(guess) else None
        self.check = wide
        yield from [said] if said else []

    def write(self, prompt: Prompt, limit: int, *, brief: bool = False) -> Iterator[Said]:
        """Draft up to `limit` sentences, and give each as it passes.

        If `brief`, it stops at the first that is enough, since each takes over a second.
        """
        follows = False
        for _ in range(limit + 1):  # One may be only a "Yes".
            written = self.check.models.write(prompt, SENTENCE_TOKENS)
            prompt = replace(prompt, begun=prompt.begun + written.text)
            sentence = _tidy(written.text)
            if set(terms(sentence)) - self._known():
                limit -= 1
                said = None if written.cut_off else self._offer(sentence, follows)
                follows = said is not None
                if said:
                    yield said
                    if brief and self.is_enough(said.text):
                        return
                else:
                    self.dropped.append(sentence)
            if written.ended or not limit:
                return

    def _offer(self, sentence: str, follows: bool) -> Said | None:
        """Take `sentence`, or else its main clause, if it is supported."""
        leans = LEANS_BACK.match(sentence) or _CONTRASTS.search(sentence)
        if (leans and not follows) or _UNFIT.search(sentence) or self._borrows(sentence):
            return None
        for text in filter(None, (sentence, claims.main_clause(sentence))):
            support = None if self._repeats_belief(text) else self.check.support(text)
            if support:
                self.passages += [p for p in support.passages if p not in self.passages]
                copied = any(_is_copy(text, passage) for passage in support.passages)
                self.said.append(Said(text, Origin.COURSE if copied else Origin.MODEL))
                return self.said[-1]
        return None

    def _borrows(self, sentence: str) -> bool:
        """Whether it speaks of code that is not on show: an example's names, or a solution."""
        new = [code for code in wording.expressions(sentence) if code not in self.check.question]
        if new and not self.may_code:
            return True
        names = {name or string for name, string in _BORROWED.findall(sentence)}
        unknown = {name.lower() for name in names} - set(tokens(self.check.question))
        return any(name.isalpha() for name in unknown) and (len(unknown) > 1 or '"' in sentence)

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
