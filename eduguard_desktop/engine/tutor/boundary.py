"""What stands between one learner's turns and the models."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from eduguard_desktop.engine.course.retrieval import Retriever
from eduguard_desktop.engine.inference.protocol import Inference, Models, Prompt, Vectors, Written
from eduguard_desktop.engine.text import privacy


class Boundary:
    """Takes the learner's own name out of every call, and repeats no entailment.

    A part of the name that the course uses as a word, such as Max, is left in. The embedder and
    the ranker read no Bangla, and are given the English for it.
    """

    def __init__(self, models: Models, name: str, retriever: Retriever) -> None:
        self.models, self._english = models, retriever.bridge.written
        self._unnamed = privacy.unnaming(name, retriever.keywords.uses)
        self._infer = lru_cache(2000)(models.infer)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self.models.embed([self._unnamed(self._english(text)) for text in texts])

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        asked = self._unnamed(self._english(question))
        return self.models.rank(asked, [self._english(text) for text in passages])

    def infer(self, premise: str, claim: str) -> Inference:
        return self._infer(self._unnamed(premise), self._unnamed(claim))

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written:
        *opening, last = prompt.messages
        messages = (*opening, replace(last, content=self._unnamed(last.content)))
        return self.models.write(replace(prompt, messages=messages), max_tokens, one_sentence)
