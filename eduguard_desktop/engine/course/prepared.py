"""Help with an item that was written and guarded when its course was built."""

from dataclasses import dataclass

from eduguard_desktop.values import Said, Source

REFORMULATION = "reformulation"
"""The id of an item's reformulation."""


@dataclass(frozen=True)
class Help:
    """A reformulation or one hint, as a reader of each language is shown it."""

    id: str
    """For a hint, the rung of the ladder that it stands for."""
    english: tuple[Said, ...]
    bangla: tuple[Said, ...]
    sources: tuple[Source, ...] = ()


@dataclass(frozen=True)
class Prepared:
    reformulation: Help | None = None
    hints: tuple[Help, ...] = ()
    """In order. They follow the teacher's own."""
    barred: tuple[str, ...] = ()
    """Ids that live help may not offer either: the teacher rejected them, or the guard did."""
    is_screened: bool = False
    """Whether the teacher's own hints have been through the guard with its models."""
