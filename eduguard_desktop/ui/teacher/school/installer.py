"""Finds the courses on a lab PC's sticks, and installs them. It needs nobody to sign in."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from eduguard_desktop.engine.school.bundles import installed, offers
from eduguard_desktop.engine.school.bundles.installed import Installed
from eduguard_desktop.engine.school.bundles.offers import Offer
from eduguard_desktop.engine.school.lab import Lab
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.school.watching import StickWatch
from eduguard_desktop.ui.work import Lane
from eduguard_desktop.values import Progress, Report


class Installer(QObject):
    changed = Signal()
    """`news` or `progress` has."""
    scanned = Signal()
    """`offers` is fresh. The roll and the installed courses may have changed too."""

    def __init__(self, lane: Lane, parent: QObject) -> None:
        super().__init__(parent)
        self._lane, self._stopped = lane, Event()
        self.lab: Lab | None = None
        self.offers: list[Offer] = []
        self.news = ""
        """How the last install ended."""
        self.progress: Progress | None = None
        self.is_scanning = False
        self.watch = StickWatch(lane, self)
        self.watch.changed.connect(self._scan)

    def use(self, lab: Lab | None) -> None:
        self.lab, self.offers = lab, []
        self.scanned.emit()
        if lab:
            self.watch.start()
        else:
            self.watch.stop()

    def rescan(self) -> None:
        if self.lab:
            self.watch.start()

    def install(self, file: Path) -> None:
        if not (lab := self.lab) or self.progress:
            return

        def job(tell: Report) -> str:
            def report(progress: Progress) -> None:
                if self._stopped.is_set():
                    raise Cancelled
                tell(progress)

            report(Progress(tr("Starting…")))
            offers.learn_from(lab, file.parent, 0)
            before = installed.every(lab)
            return _outcome(installed.install(lab, file, report), before)

        def failed(cause: str) -> None:
            self._end(tr("{file} was not installed. {cause}", file=file.name, cause=cause))

        self._stopped.clear()
        self.news = ""
        self._advance(Progress(tr("Starting…")))
        stopped = tr("Stopped. The courses on this PC are as they were.")
        self._lane.run(
            job,
            told=self._advance,
            done=self._end,
            failed=failed,
            cancelled=lambda: self._end(stopped),
        )

    def stop(self) -> None:
        self._stopped.set()

    def say(self, news: str) -> None:
        self.news = news
        self.changed.emit()

    def _advance(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()

    def _end(self, news: str) -> None:
        self.progress = None
        self.say(news)
        self.rescan()

    def _scan(self, roots: list[Path]) -> None:
        if lab := self.lab:
            self.is_scanning = True
            self.changed.emit()
            self._lane.run(
                lambda _: [offer for root in roots for offer in offers.on(lab, root)],
                done=self._found,
                failed=self._lost,
            )

    def _found(self, found: list[Offer]) -> None:
        self.offers, self.is_scanning = found, False
        self.scanned.emit()

    def _lost(self, cause: str) -> None:
        self.say(cause)
        self._found([])


def _outcome(arrived: Installed, before: list[Installed]) -> str:
    title, version = arrived.about.title, arrived.about.version
    present = next((one for one in before if one.about.id == arrived.about.id), None)
    if present is None:
        return tr(
            "{title} is installed. Next, staff enrol the learners who should see it.",
            title=title,
        )
    if present.signature == arrived.signature:
        return tr("This PC already has that version of {title}.", title=title)
    return tr(
        "{title} is updated to version {version}. Its learners keep their work, and get it when "
        "they next sign in. Staff can enrol more learners in it.",
        title=title,
        version=version,
    )
