"""The real models, loaded in whichever process makes this object."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from eduguard_desktop.engine.inference import library
from eduguard_desktop.engine.inference.plan import Plan
from eduguard_desktop.engine.inference.protocol import Inference, Prompt, Vectors, Written

if TYPE_CHECKING:
    from eduguard_desktop.engine.inference.llama import Generator
    from eduguard_desktop.engine.inference.onnx_runtime import Encoder


class Loaded:
    """Each model loads on first use, so that indexing a course needs no generator."""

    def __init__(self, plan: Plan, stopped: Callable[[], bool] = bool) -> None:
        self._plan, self._stopped = plan, stopped
        self._encoders: dict[str, Encoder] = {}

    def _encoder(self, role: str) -> Encoder:
        from eduguard_desktop.engine.inference.onnx_runtime import Encoder

        if role not in self._encoders:
            folder = library.folder(getattr(self._plan.tier, role))
            self._encoders[role] = Encoder(folder, self._plan.threads)
        return self._encoders[role]

    @cached_property
    def _generator(self) -> Generator:
        from eduguard_desktop.engine.inference.llama import Generator

        plan = self._plan
        return Generator(plan.generator, plan.threads, plan.gpu, plan.context)

    def start(self, openings: Sequence[Prompt]) -> None:
        """Load everything, and leave the generator holding only the prompts' fixed openings."""
        self.infer("Ready.", "Ready.")
        self.rank("Ready?", ["Ready."])
        self.embed(["Ready."])
        self._generator.keep(openings, self._stopped)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self._encoder("embedder").embed(texts)

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        logits = self._encoder("ranker").logits([(question, text) for text in passages])
        return [float(logit) for logit in logits[:, 0]]

    def infer(self, premise: str, claim: str) -> Inference:
        return Inference(**self._encoder("verifier").classify((premise, claim)))

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written:
        return self._generator.write(prompt, max_tokens, one_sentence, self._stopped)
