"""Progress on standard error, for the commands."""

import sys
import time

from eduguard_desktop.translation import tr
from eduguard_desktop.values import Progress


class ProgressLines:
    """A `Report` that writes a line when the job changes, and every few seconds within one."""

    def __init__(self) -> None:
        self._text, self._written = "", 0.0

    def __call__(self, progress: Progress) -> None:
        due = progress.total and time.monotonic() - self._written > 3
        if due or progress.text != self._text:
            line = progress.text
            if progress.total:
                line = tr("{job}: {share:.0%}", job=line, share=progress.done / progress.total)
            print(line, file=sys.stderr, flush=True)
            self._text, self._written = progress.text, time.monotonic()
