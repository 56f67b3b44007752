"""Notices that the learner has walked away."""

import time
from typing import override

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal

from eduguard_desktop.engine.school import account

WARNING_S = 60

_ACTIVITY = {
    QEvent.Type.KeyPress,
    QEvent.Type.Shortcut,
    QEvent.Type.InputMethod,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.DragMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
}


def clocks() -> tuple[float, float]:
    """The first can stand still while a laptop sleeps, and the second can be put back."""
    return time.monotonic(), time.time()


class IdleWatch(QObject):
    expired = Signal()
    """Once, after which the watch has stopped."""
    soon = Signal(bool)
    """True a minute before, and False when the warning no longer holds."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._limit_s, self._active_at, self._warned = 0, clocks(), False
        self._timer = QTimer(self, interval=500)
        self._timer.timeout.connect(self.check)

    def start(self) -> None:
        self._limit_s = account.idle_minutes() * 60
        self._touch()
        self._timer.start()
        if application := QCoreApplication.instance():
            application.installEventFilter(self)

    def stop(self) -> None:
        self._timer.stop()
        if application := QCoreApplication.instance():
            application.removeEventFilter(self)
        self._warn(False)

    def check(self) -> None:
        if not self._timer.isActive():
            return
        left = self._left_s()
        if left > 0:
            self._warn(left <= min(WARNING_S, self._limit_s / 2))
        else:
            self.stop()
            self.expired.emit()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _ACTIVITY:
            return False
        if self._left_s() <= 0:
            return True  # Whoever wakes the laptop must not carry on as the last learner.
        self._touch()
        return False

    def _touch(self) -> None:
        """The warning is left for `check` to lift, so that nothing moves under a click."""
        self._active_at = clocks()

    def _left_s(self) -> float:
        idle = (now - then for now, then in zip(clocks(), self._active_at, strict=True))
        return self._limit_s - max(idle)

    def _warn(self, warned: bool) -> None:
        if warned != self._warned:
            self._warned = warned
            self.soon.emit(warned)
