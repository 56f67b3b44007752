"""What the tutor remembers of one learner's conversation. It is never written to disk."""

from dataclasses import dataclass, field

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.engine.tutor.request import Request
from eduguard_desktop.engine.tutor.steps import Step
from eduguard_desktop.engine.tutor.trying import Tried

OPEN_ITEMS = 2


@dataclass
class Revision:
    steps: list[Step]
    marks: list[bool | None] = field(default_factory=list)
    """For the steps so far. One that was skipped has `None`."""

    @property
    def step(self) -> Step:
        return self.steps[len(self.marks)]


@dataclass
class Memory:
    question: str = ""
    """The last question that could be understood alone."""
    step: Step | None = None
    said: set[str] = field(default_factory=set)
    """The steps set so far, so that none is set twice."""
    demands: int = 0
    """Demands for an answer since the learner last tried a step."""
    items: list[Item] = field(default_factory=list)
    """The few that the learner has been working on, the latest last."""
    revision: Revision | None = None
    predicted: set[str] = field(default_factory=set)
    """The programs that revision sessions have set."""
    tried: Tried | None = None
    """The learner's last program that needed debugging."""
    leads: list[Step] = field(default_factory=list)
    """Questions on its other likely lines."""
    asks_about_code: int = 0
    """Requests in a row for help with it, unchanged."""

    def debug(self, tried: Tried) -> None:
        is_same = self.tried and self.tried.source == tried.source
        self.tried, self.asks_about_code = tried, self.asks_about_code + 1 if is_same else 1

    def open(self, item: Item) -> None:
        self.items = [*(other for other in self.items[-OPEN_ITEMS:] if other is not item), item]

    def turn_to(self, item: Item) -> None:
        """The talk is now of `item`, and no longer of the last free question."""
        self.open(item)
        self.question, self.step = "", None

    def remember(self, request: Request, step: Step) -> None:
        self.question = request.earlier or request.question
        self.step = step
        self.said.add(step.key)
