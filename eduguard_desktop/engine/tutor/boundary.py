"""What stands between one learner's turns and the models."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

import regex

from eduguard_desktop.engine.inference.protocol import Inference, Models, Prompt, Vectors, Written
from eduguard_desktop.engine.text.tokens import FILLER, WORD


class Boundary:
    """Takes the learner's own name out of every call, and repeats no entailment.

    A part of the name that the course uses as a word, such as Max, is left in.
    """

    def __init__(self, models: Models, name: str, in_course: Callable[[str], object]) -> None:
        self.models = models
        words = [word for word in WORD.findall(name) if len(word) > 2 and not word.isdigit()]
        own = [w for w in words if w.lower() not in FILLER and not in_course(w.lower())]
        self._name = regex.compile(r"(?i)\b\L<own>\b" if own else r"(*FAIL)\L<own>", own=own)
        self._infer = lru_cache(2000)(models.infer)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self.models.embed([self._unnamed(text) for text in texts])

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        return self.models.rank(self._unnamed(question), passages)

    def infer(self, premise: str, claim: str) -> Inference:
        return self._infer(self._unnamed(premise), self._unnamed(claim))

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written:
        *opening, last = prompt.messages
        messages = (*opening, replace(last, content=self._unnamed(last.content)))
        return self.models.write(replace(prompt, messages=messages), max_tokens, one_sentence)

    def _unnamed(self, text: str) -> str:
        return self._name.sub("someone", text)
