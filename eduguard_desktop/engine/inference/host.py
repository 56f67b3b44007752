"""The models as the app uses them: in a child process that is restarted when it fails."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import Any, cast

from eduguard_desktop.engine.child import Child, ChildDied, ChildFailed
from eduguard_desktop.engine.inference.loaded import Loaded
from eduguard_desktop.engine.inference.plan import Plan
from eduguard_desktop.engine.inference.protocol import (
    NO_TEMPLATE,
    Inference,
    Prompt,
    Vectors,
    Written,
)
from eduguard_desktop.errors import Problem
from eduguard_desktop.translation import tr


class ModelFailure(Problem):
    """The model process failed or died. The next `start` brings up a new one."""


class ModelHost:
    def __init__(self, plan: Plan, stop: Event, load: Callable[..., object] = Loaded) -> None:
        self._stop, self._load = stop, load
        self.asked = plan
        self._use(plan)
        self._gpu_failed = False

    def _use(self, plan: Plan) -> None:
        self.plan = plan
        self.child = Child(partial(self._load, plan), self._stop)
        self._started: int | None = None

    @property
    def ready(self) -> bool:
        return self._started is not None and self._started == self.child.pid

    @property
    def notice(self) -> str:
        if not self._gpu_failed:
            return ""
        return tr("The graphics card would not start, so the tutor uses the processor.")

    def start(self, openings: Sequence[Prompt]) -> None:
        """Load the models, on the CPU if the GPU fails, and have the generator read `openings`."""
        try:
            self._call("start", openings)
        except ModelFailure:
            if not self.plan.gpu:
                raise
            self._use(self.plan.on_cpu())
            self._gpu_failed = True
            self._call("start", openings)
        self._started = self.child.pid

    def close(self) -> None:
        self.child.close()

    def embed(self, texts: Sequence[str]) -> Vectors:
        return cast(Vectors, self._call("embed", list(texts)))

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        return cast(list[float], self._call("rank", question, list(passages)))

    def infer(self, premise: str, claim: str) -> Inference:
        return cast(Inference, self._call("infer", premise, claim))

    def write(self, prompt: Prompt, max_tokens: int, one_sentence: bool = True) -> Written:
        return cast(Written, self._call("write", prompt, max_tokens, one_sentence))

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return self.child.call(method, *arguments)
        except ChildDied as error:
            raise ModelFailure(
                tr(
                    "The AI model stopped unexpectedly; this PC may be short of memory. "
                    "Close other programs and ask again, and it will restart."
                )
            ) from error
        except ChildFailed as error:
            raise ModelFailure(
                tr(
                    "The AI model could not run ({cause}). A model file may be damaged: "
                    "run `eduguard doctor` to find out.",
                    cause=tr(NO_TEMPLATE) if str(error) == NO_TEMPLATE else str(error)[:200],
                )
            ) from error
