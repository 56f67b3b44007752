"""Times the real window: opening, its tabs, searching, its longest stall, Stop, and peak memory."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil
import typer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from eduguard_desktop import app
from eduguard_desktop.engine.school.learner import throwaway
from eduguard_desktop.ui.learner.window import Window


class Watch:
    def __init__(self) -> None:
        self.stall, self.memory = 0.0, 0

    def until(self, name: str, act: Callable[[], object], done: Callable[[], object]) -> None:
        began = last = time.perf_counter()
        act()
        while True:
            QTest.qWait(5)
            self.stall = max(self.stall, time.perf_counter() - last)
            if done():
                break
            us = psutil.Process()
            family = [us, *us.children(recursive=True)]
            with suppress(psutil.NoSuchProcess):
                self.memory = max(self.memory, sum(each.memory_info().rss for each in family))
            last = time.perf_counter()
        print(f"{name}: {time.perf_counter() - began:.2f} s; longest stall {self.stall:.3f} s")
        self.stall = 0


def main(course: Path, question: str = "what is the difference between a list and a tuple") -> None:
    """Use a scratch EDUGUARD_HOME, or the app will remember COURSE."""
    application = QApplication([])
    app.prepare(application)
    window, watch = Window(), Watch()
    talk, reader = window.conversation, window.study.reader
    window.show()
    QTest.qWaitForWindowExposed(window)
    print(f"Window shown: {time.time() - psutil.Process().create_time():.2f} s after launch")
    watch.until("Course open", lambda: window.open_course(course), lambda: window.tutor)
    watch.until("Signed in", lambda: window.sign_in.signed_in.emit(throwaway()), lambda: True)
    watch.until("Practice", window.study.practise, lambda: True)
    watch.until("Progress", window.study.review, lambda: True)
    window.study.read()
    watch.until("Search", lambda: reader.query.setText("loop"), reader.results.count)
    watch.until("Models ready", talk.consent_card.agree.click, lambda: not talk.status.text())
    talk.box.setPlainText(question)
    watch.until("Reply", talk.ask, lambda: not talk.busy)
    talk.box.setPlainText("what is a variable")
    talk.ask()
    QTest.qWait(2500)
    watch.until("Stop", talk.stop, lambda: not talk.busy)
    print(f"Peak memory of all processes: {watch.memory / 1e9:.2f} GB")
    window.close()


if __name__ == "__main__":
    typer.run(main)
