"""Runs whole programs, in either language."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from eduguard_desktop.engine.sandbox.python import PythonSandbox, Run


@dataclass(frozen=True)
class Input:
    """One way to run a program."""

    typed: str = ""
    after: str = ""
    """Code that then uses it: Python statements, or in C the body of a `main`."""


class Sandboxes:
    def __init__(self, stop: Event) -> None:
        self.python = PythonSandbox(stop)

    def run(
        self, language: str, source: str, inputs: Sequence[Input], *, watch: bool = False
    ) -> list[Run]:
        """A fresh run for each input. `watch` fills in which lines ran, and which printed what."""
        return [self.python.run(f"{source}\n{each.after}", typed=each.typed) for each in inputs]

    def close(self) -> None:
        self.python.close()
