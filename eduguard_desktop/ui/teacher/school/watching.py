"""Notices USB sticks, and lets a form offer what is on them."""

from collections.abc import Callable
from pathlib import Path
from typing import override

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from eduguard_desktop.engine.school import school_file, sticks
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.learner.account_form import Form
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Chooser, button
from eduguard_desktop.ui.work import Lane

POLL_MS = 1500


class StickWatch(QObject):
    changed = Signal(object)
    """With the sticks that are plugged in: once after each `start`, and whenever they change."""

    def __init__(self, lane: Lane, parent: QObject) -> None:
        super().__init__(parent)
        self._lane, self._is_asking = lane, False
        self._known: list[Path] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.check)

    def start(self) -> None:
        self._known = None
        self._timer.start()
        self.check()

    def stop(self) -> None:
        self._timer.stop()

    def check(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            self._lane.run(
                lambda _: sorted(sticks.plugged_in()),
                done=self._found,
                failed=lambda _: self._found([]),
            )

    def _found(self, roots: list[Path]) -> None:
        self._is_asking = False
        if self._timer.isActive() and roots != self._known:
            self._known = roots
            self.changed.emit(roots)


class Picker(QWidget):
    """A form's field for a path: one of those that the sticks have, or one chosen by hand."""

    def __init__(self, form: Form, lane: Lane, label: str, absent: str) -> None:
        super().__init__()
        self._form, self._lane, self._absent = form, lane, absent
        self._by_hand: list[Path] = []
        self._paths: list[Path] = []
        self.chooser = Chooser(live.Live(str.replace, label, "&", ""))
        live.put(self.chooser, placeholderText=tr("Plug in the stick, or browse"))
        self.browse = button(tr("Browse…"), self._browse)
        self._watch = StickWatch(lane, self)
        self._watch.changed.connect(self._search)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.chooser, 1)
        row.addWidget(self.browse)
        self.setFocusProxy(self.chooser)
        form.add_field(label, self)

    @property
    def path(self) -> Path | None:
        at = self.chooser.currentIndex()
        return self._paths[at] if at >= 0 else None

    def submit[Result](self, job: Callable[[Path], Result], done: Callable[[Result], None]) -> None:
        """Have the form run `job` on the path, or say that there is none."""
        if path := self.path:
            self._form.run(lambda: job(path), done)
        else:
            self._form.say(self._absent)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._watch.start()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._watch.stop()

    def _on(self, root: Path) -> list[Path]:
        raise NotImplementedError

    def _browse(self) -> None:
        raise NotImplementedError

    def _search(self, roots: list[Path]) -> None:
        self._lane.run(
            lambda _: [path for root in roots for path in self._on(root)],
            done=lambda found: self._list(found, self.path),
            failed=self._form.say,
        )

    def _choose(self, path: Path) -> None:
        self._by_hand = [path]
        self._list(self._paths, path)
        self._form.focus()

    def _list(self, found: list[Path], chosen: Path | None) -> None:
        self._paths = list(dict.fromkeys([*self._by_hand, *found]))
        self.chooser.clear()
        self.chooser.addItems([f"{p.name} · {p.parent}" if p.name else str(p) for p in self._paths])
        self.chooser.setCurrentIndex(self._paths.index(chosen) if chosen in self._paths else 0)


class SchoolFilePicker(Picker):
    def __init__(self, form: Form, lane: Lane) -> None:
        absent = tr("Plug in the stick that has the school file, or browse to the file.")
        super().__init__(form, lane, tr("School &file"), absent)

    @override
    def _on(self, root: Path) -> list[Path]:
        return sticks.files_on(root, school_file.SUFFIX)

    @override
    def _browse(self) -> None:
        kind = tr("School file (*{suffix})", suffix=school_file.SUFFIX)
        dialogs.choose_file(self, tr("Choose the school file"), kind, self._choose)


class StickPicker(Picker):
    def __init__(self, form: Form, lane: Lane) -> None:
        absent = tr("Plug in a stick, or browse to a folder.")
        super().__init__(form, lane, tr("Stick or &folder"), absent)

    @override
    def _on(self, root: Path) -> list[Path]:
        return [root]

    @override
    def _browse(self) -> None:
        dialogs.choose_folder(self, tr("Folder to save the school file in"), self._choose)
