"""Says when the AI models are missing or cannot run, and offers to get them."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout

from eduguard_desktop.engine.inference import library, provision
from eduguard_desktop.engine.inference.provision import Standing, Status
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui import dialogs, live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Label, Panel, button
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Progress, Report


class ModelsPanel(Panel):
    installed = Signal()

    def __init__(self, lane: Lane) -> None:
        super().__init__("notice")
        self._lane, self._paused = lane, Event()
        self.text = Label()
        self.bar = QProgressBar()
        self.download = button("", lambda: self._install(provision.fetch), primary=True)
        self.copy = button(tr("Import from a folder…"), self._choose_folder)
        self.pause = button(tr("Pause"), self._paused.set)
        buttons = QHBoxLayout()
        for widget in (self.download, self.copy, self.pause):
            buttons.addWidget(widget)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addWidget(self.text)
        layout.addWidget(self.bar)
        layout.addLayout(buttons)
        self.hide()
        self._is_working, self._trouble = False, ""
        live.follow(self, self._reword)

    def refresh(self, trouble: str = "") -> None:
        self._is_working, self._trouble = False, trouble
        self._lane.run(lambda _: provision.status(), done=lambda now: self._show(now, trouble))

    def import_from(self, folder: Path) -> None:
        self._install(lambda report: library.import_from(folder, report))

    def _reword(self) -> None:
        """The engine words the status, so it is asked again."""
        if not self._is_working:
            self.refresh(self._trouble)

    def _show(self, status: Status, trouble: str) -> None:
        meanwhile = tr("You can still read and practise, and the tutor will quote the notes.")
        self.text.setText(live.joined(trouble, status.text, meanwhile))
        live.put(
            self.download, text=tr("Resume the download") if status.resumes else tr("Download")
        )
        self._offer(status.standing is Standing.LACKING, working=False)
        self.setVisible(status.standing is not Standing.READY)

    def _offer(self, lacking: bool, working: bool) -> None:
        for widget in (self.download, self.copy):
            widget.setVisible(lacking)
        self.bar.setVisible(working)
        self.pause.setVisible(working)

    def _choose_folder(self) -> None:
        dialogs.choose_folder(self, tr("Folder that holds the models"), self.import_from)

    def _install(self, how: Callable[[Report], object]) -> None:
        def job(tell: Report) -> None:
            def report(progress: Progress) -> None:
                if self._paused.is_set():
                    raise Cancelled
                tell(progress)

            how(report)

        self._paused.clear()
        self._is_working = True
        self._progress(Progress(tr("Starting…")))
        self._offer(lacking=False, working=True)
        self.pause.setFocus()
        self._lane.run(
            job, told=self._progress, done=self._done, failed=self.refresh, cancelled=self.refresh
        )

    def _progress(self, progress: Progress) -> None:
        done, total = progress.done // library.MB, progress.total // library.MB
        self.text.setText(live.known(progress.text))
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        live.put(self.bar, format=tr("{done:,} of {total:,} MB", done=done, total=total))

    def _done(self, _: None) -> None:
        self.refresh()
        self.installed.emit()
