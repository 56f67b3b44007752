"""What the rest of the engine may ask of the models. Tests fake this and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from eduguard_desktop.translation import later

type Vectors = NDArray[np.float32]

NO_TEMPLATE = later("the file has no chat template")
"""Raised in the child, which does not know the language, and worded by the host."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    """A chat, and the start of the reply that the generator is to go on with."""

    messages: tuple[Message, ...]
    begun: str = ""


@dataclass(frozen=True)
class Written:
    """`text` follows `Prompt.begun` exactly. `ended` means that the reply stops there."""

    text: str
    tokens: int
    ended: bool
    cut_off: bool = False


@dataclass(frozen=True)
class Inference:
    entailment: float
    neutral: float
    contradiction: float


class Models(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors: ...

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        """How well each passage answers `question`, as a logit."""

    def infer(self, premise: str, claim: str) -> Inference: ...

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written: ...
