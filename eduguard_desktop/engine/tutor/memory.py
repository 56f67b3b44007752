"""What the tutor remembers of one learner's conversation. It is never written to disk."""

from dataclasses import dataclass, field

from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.engine.tutor.steps import Step


@dataclass
class Memory:
    question: str = ""
    """The last question that could be understood alone."""
    step: Step | None = None
    said: set[str] = field(default_factory=set)
    """The steps set so far, so that none is set twice."""
    demands: int = 0
    """Demands for an answer since the learner last tried a step."""

    def remember(self, request: Request, step: Step) -> None:
        self.question = request.earlier or request.question
        self.step = step
        self.said.add(step.key)
