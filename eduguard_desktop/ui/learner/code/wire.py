"""Carries one run's output and input between its thread and the window's."""

from queue import SimpleQueue


class Wire:
    """The window polls it, so a program cannot print faster than the window can draw."""

    def __init__(self) -> None:
        self.has_asked = False
        """Whether the program has wanted input."""
        self._printed: SimpleQueue[str] = SimpleQueue()
        self._typed: SimpleQueue[str | None] = SimpleQueue()

    def write(self, text: str) -> None:
        self._printed.put(text)

    def read_line(self) -> str | None:
        self.has_asked = True
        if (line := self._typed.get()) is None:
            self._typed.put(None)
        return line

    def take(self) -> str:
        """What was printed since the last time."""
        return "".join(self._printed.get() for _ in range(self._printed.qsize()))

    def send(self, line: str | None) -> None:
        """`None` ends the input for good."""
        self._typed.put(line)
