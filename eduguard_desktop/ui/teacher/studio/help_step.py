"""The step in which help is prepared in the background, and reviewed."""

from functools import partial
from threading import Event
from typing import override

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent

from eduguard_desktop.engine.authoring.preparing.shelf import Offer, Shelf, State
from eduguard_desktop.engine.authoring.studio.overview import Overview
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.offers import Offers
from eduguard_desktop.ui.teacher.studio.parts import Meter, Step, column, held, one_line, row
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, button
from eduguard_desktop.values import Progress, Report

LOOK_MS = 1500
"""How often the list takes in what has been prepared meanwhile."""


class HelpStep(Step):
    progressed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shelf, self._stop = Shelf(session.project.folder), Event()
        self._preparing, self._looking = session.lane(), session.lane()
        self._progress: Progress | None = None
        self._offers: dict[str, list[Offer]] = {}
        self._counts = (0, 0)
        self._looks = 0
        """Counts looks at the shelf and decisions, so that an old look undoes no decision."""
        self.is_looking = False
        self.start = button(tr("Prepare help"), self._start)
        self.stop = button(tr("Stop"), self.leave)
        self.meter, self.standing = Meter(), Label(role="quiet")
        self.list = Listing(tr("The course's questions"), [125], self._cells)
        self.list.setSelectionMode(Listing.SelectionMode.SingleSelection)
        self.offers = Offers(session, self._shelf)
        self.approve = button(tr("Approve the rest, and go to the next"), self._approve, small=True)
        about = tr(
            "Hints and rewordings can be written now, so that lab PCs give them at once. This is "
            "optional. It goes on while you work on other steps, and you can stop it at any time."
        )
        words = column(Label(about), self.standing, self.meter)
        self._detail = held(column((self.offers, 1), row(None, self.approve)))
        top = held(row((words, 1), self.start, self.stop), "plain")
        self._body = held(row((self.list, 2), (self._detail, 3)))
        self.setLayout(column(top, (self._body, 1000), None))
        self._timer = QTimer(self, singleShot=True, interval=LOOK_MS)
        self._timer.timeout.connect(self._look)
        self.list.chosen.connect(self._show_chosen)
        self.offers.reviewed.connect(self._reviewed)
        session.surveyed.connect(self._list)
        self._list()

    @property
    def is_preparing(self) -> bool:
        return self._progress is not None

    @override
    def summary(self) -> str:
        if progress := self._progress:
            if not progress.total:
                return tr("Starting…")
            return tr("Preparing: {done} of {total}", done=progress.done, total=progress.total)
        done, total = self._counts
        return tr("{done} of {total} prepared", done=done, total=total) if done else tr("Optional")

    @override
    def leave(self) -> None:
        self._stop.set()
        self.stop.setEnabled(False)

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._look()

    def _start(self) -> None:
        self.session.when_fresh(self._prepare)

    def _prepare(self, found: Overview) -> None:
        def ended(trouble: str = "") -> None:
            self._show_progress(None)
            self._look()
            if trouble:
                self.session.said.emit(trouble)
            elif not stop.is_set() and (now := self.session.overview) and now is not found:
                self._prepare(now)  # For the questions that were written or changed meanwhile.

        self._stop = stop = Event()
        self.stop.setEnabled(True)
        self._show_progress(Progress(tr("Starting…")))
        self._preparing.run(
            lambda report: self._shelf.prepare(found.survey.course, report, stop),
            told=self._show_progress,
            done=lambda _: ended(),
            failed=ended,
            cancelled=ended,
        )

    def _show_progress(self, progress: Progress | None) -> None:
        self._progress = progress
        self.meter.show_progress(progress)
        if progress and self.isVisible() and not (self._timer.isActive() or self.is_looking):
            self._timer.start()
        self._show_standing()

    def _show_standing(self) -> None:
        (done, total), found = self._counts, self.session.overview
        count = tr("Help is prepared for {done} of {total} questions.", done=done, total=total)
        has_questions = bool(found and found.items)
        self.standing.setText(count if has_questions else tr("The course has no questions yet."))
        self.standing.setVisible(not self.is_preparing)
        live.put(self.start, text=tr("Go on preparing") if 0 < done < total else tr("Prepare help"))
        self.start.setEnabled(has_questions)
        self.start.setVisible(not self.is_preparing)
        self.stop.setVisible(self.is_preparing)
        self.progressed.emit()

    def _list(self) -> None:
        found, groups = self.session.overview, dict[str, list[str]]()
        for topic, items in found.survey.course.numbered().items() if found else ():
            groups[topic] = [item.id for item in items.values()]
        self.list.show_groups(groups)
        self._body.setVisible(bool(groups))
        self._show_standing()
        self._look()

    def _look(self) -> None:
        """Off this page only the count is needed."""
        if not (found := self.session.overview):
            return
        self._looks += 1
        course, look = found.survey.course, self._looks
        items = course.items if self.isVisible() else ()

        def job(_: Report) -> tuple[tuple[int, int], dict[str, list[Offer]]]:
            if look != self._looks:
                raise Cancelled
            return self._shelf.counts(course), {i.id: self._shelf.offers(course, i) for i in items}

        self.is_looking = True
        self._looking.run(job, done=partial(self._looked, look), failed=self.session.said.emit)

    def _looked(self, look: int, seen: tuple[tuple[int, int], dict[str, list[Offer]]]) -> None:
        if look == self._looks:
            self.is_looking, (self._counts, self._offers) = False, seen
            self.list.reword()
            self._show_chosen()
            self._show_standing()

    def _reviewed(self, id: str, offers: list[Offer]) -> None:
        self._offers[id] = offers
        self.list.reword()
        self._show_chosen()
        if self.is_looking:
            self._look()

    def _waiting(self, id: str) -> int:
        return sum(offer.state is State.UNREVIEWED for offer in self._offers.get(id, ()))

    def _cells(self, id: str) -> list[Cell]:
        found = self.session.overview
        text = Cell(one_line(found.items[id].question.text) if found else "")
        if waiting := self._waiting(id):
            return [text, Cell(trn("{n} to review", "{n} to review", waiting), theme.CAUTION)]
        return [text, Cell(tr("Reviewed") if self._offers.get(id) else "", theme.ACCENT)]

    def _show_chosen(self) -> None:
        if found := self.session.overview:
            for id in self.list.picked()[:1]:
                self.offers.show_offers(
                    found.survey.course, found.items[id], self._offers.get(id, [])
                )
                self.approve.setEnabled(bool(self._offers.get(id)))

    def _approve(self) -> None:
        self.offers.approve_rest()
        ids = self.list.keys()
        at = ids.index(self.list.picked()[0]) if self.list.picked() else 0
        self.list.pick([id for id in (*ids[at + 1 :], *ids[:at]) if self._waiting(id)][:1])
