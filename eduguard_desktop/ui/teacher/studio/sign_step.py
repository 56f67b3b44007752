"""The last step: the check, a try as a learner, and signing."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from eduguard_desktop.engine.authoring import build, publishing
from eduguard_desktop.engine.authoring.build import Survey
from eduguard_desktop.engine.authoring.checking import Checks
from eduguard_desktop.engine.authoring.findings import Concern, Finding
from eduguard_desktop.engine.authoring.publishing import Published
from eduguard_desktop.engine.authoring.studio import questions
from eduguard_desktop.engine.authoring.studio.overview import Overview
from eduguard_desktop.engine.school.office import Teacher
from eduguard_desktop.engine.tutor.service import Tutor
from eduguard_desktop.errors import Cancelled
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.studio.findings_page import FindingsPage
from eduguard_desktop.ui.teacher.studio.parts import Meter, Step, ask, column, held, row
from eduguard_desktop.ui.teacher.studio.session import Session, unless
from eduguard_desktop.ui.teacher.studio.signing import Signing
from eduguard_desktop.ui.teacher.studio.trial import Trial, tutor_for
from eduguard_desktop.ui.widgets import Label, button
from eduguard_desktop.values import Progress, Report

GRAVE = (Concern.PASSAGE_LEAKS, Concern.HINT_LEAKS, Concern.KEY_FAULT)
"""With any of these, signing asks first."""


class SignStep(Step):
    progressed = Signal()

    def __init__(self, session: Session, teacher: Teacher) -> None:
        super().__init__(session)
        self._teacher, self._lane, self._trying = teacher, session.lane(), session.lane()
        self._stop = Event()
        """That of the check or the signing that was begun last."""
        self._checked: Overview | None = None
        """That which the check is running on, or has run on."""
        self.is_checked = self.is_signing = False
        self.published: Published | None = None
        self.page, self.meter, self.opening = FindingsPage(), Meter(), Meter()
        self.obstacle = Label(role="wrong")
        self.obstacle.setMargin(8)
        self.try_it = button(tr("Try as a learner"), self._try)
        self.signing = Signing(session.lane(), teacher.name)
        about = Label(tr("See the course as a lab PC will show it."), "quiet")
        trying = held(column(about, self.try_it, self.opening), "plain")
        beside = held(column(trying, self.signing, None))
        beside.setFixedWidth(350)
        self.setLayout(row((column(self.obstacle, self.meter, (self.page, 1)), 1), beside))
        self.obstacle.hide()
        self.page.forgotten.connect(self._forget)
        self.page.discarded.connect(lambda id: session.change(partial(questions.revert, ids=[id])))
        self.signing.chosen.connect(self.sign)
        self.signing.stopped.connect(lambda: self._stop.set())
        session.changed.connect(self._unsign)
        session.saved.connect(self._outdate)
        session.surveyed.connect(self._check)

    @override
    def summary(self) -> str:
        if self.published:
            return tr("Version {version} is signed", version=self.published.about.version)
        if not (self.is_checked and self.obstacle.isHidden()):
            return ""
        count = len(self.page.findings)
        return trn("{n} thing to look at", "{n} things to look at", count) if count else tr("Ready")

    @override
    def leave(self) -> None:
        self._stop.set()
        for trial in self.findChildren(Trial):
            trial.close()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._check()

    def sign(self, target: Path) -> None:
        grave = sum(finding.concern in GRAVE for finding in self.page.findings)
        sign = (tr("Sign anyway"), partial(self._sign, target))
        if grave:
            detail = trn(
                "The check found {n} answer that is given away or may be wrong.",
                "The check found {n} answers that are given away or may be wrong.",
                grave,
            )
            ask(self, tr("Sign the course as it is?"), detail, sign)
        elif not (self.is_checked and self.session.is_fresh):
            detail = tr("The check has not finished, and may yet find an answer given away.")
            ask(self, tr("Sign the course as it is?"), detail, sign)
        else:
            self._sign(target)

    def _outdate(self) -> None:
        if not self.is_signing:
            self._stop.set()
            self._checked, self.is_checked = None, False
            self.meter.show_progress(None)
            self.progressed.emit()

    def _unsign(self) -> None:
        """What is on the stick is no longer the course as it stands."""
        if not self.is_signing:
            self.published = None
            self.signing.say("")
            self.progressed.emit()

    def _forget(self, findings: list[Finding]) -> None:
        forget = partial(self.session.change, partial(questions.forget, findings=findings))
        if len(findings) == 1:
            forget()
        else:
            detail = tr(
                "Any answer that they held back is open, unless you have set its rule again."
            )
            ask(self, tr("Forget all these settings?"), detail, (tr("Forget them"), forget))

    def _surveyed[Result](
        self, work: Callable[[Survey, Report], Result], stop: Event
    ) -> Callable[[Report], Result]:
        """A job that reads the course afresh, with every check, and ends once `stop` is set."""

        def job(tell: Report) -> Result:
            def report(progress: Progress) -> None:
                if stop.is_set():
                    raise Cancelled
                tell(progress)

            return work(build.survey(self.session.project.folder, Checks.THOROUGH, report), report)

        return job

    def _restart(self) -> Event:
        self._stop.set()
        self._stop = Event()
        self.meter.show_progress(None)
        return self._stop

    def _check(self) -> None:
        """Only while it is on show, since it may take minutes."""
        found = self.session.overview
        is_due = found is None or found is not self._checked
        if not (self.isVisible() and self.session.is_fresh and is_due) or self.is_signing:
            return
        stop, self._checked, self.is_checked = self._restart(), found, False
        if found is None:
            self._show(None, (), "")
            return

        def check(survey: Survey, report: Report) -> tuple[Survey, list[Finding]]:
            return survey, publishing.check(survey, report)

        self._show(found.survey, found.survey.findings, "")
        self.meter.show_progress(Progress(tr("Checking the course…")))
        self._lane.run(
            self._surveyed(check, stop),
            told=unless(stop.is_set, self.meter.show_progress),
            done=unless(stop.is_set, lambda result: self._finished(*result)),
            failed=unless(stop.is_set, self._failed),
        )

    def _finished(self, survey: Survey, findings: list[Finding]) -> None:
        self.is_checked = True
        self.meter.show_progress(None)
        fine = tr("The check found nothing wrong.")
        some = tr("The check is done. These are warnings: you can put them right, or sign anyway.")
        self._show(survey, findings, some if findings else fine)

    def _failed(self, trouble: str) -> None:
        self._checked = None
        self.meter.show_progress(None)
        self.session.said.emit(trouble)

    def _show(self, survey: Survey | None, findings: Sequence[Finding], verdict: str) -> None:
        obstacle = _obstacle(survey) if survey else self.session.trouble
        blocked = tr("The course cannot be signed yet.")
        self.obstacle.setText(live.joined(blocked, obstacle))
        self.obstacle.setVisible(bool(obstacle))
        self.signing.allow(not obstacle)
        self.try_it.setEnabled(not obstacle)
        gone = self.session.overview.gone if self.session.overview else {}
        self.page.show_findings(survey, findings, gone, "" if obstacle else verdict)
        self.progressed.emit()

    def _sign(self, target: Path) -> None:
        """It waits for every change to be saved, and no other can be made meanwhile."""

        def publish(survey: Survey, report: Report) -> Published:
            return publishing.publish(survey, self._teacher, target, report)

        def ended(made: Published | None = None, trouble: str = "") -> None:
            self.published, self.is_signing = made, False
            self.page.setEnabled(True)
            self.signing.say(trouble)
            if made:
                self.signing.show_signed(made)
            self.progressed.emit()
            self._check()

        def begin(_: None) -> None:
            self._lane.run(
                self._surveyed(publish, stop),
                told=self.signing.meter.show_progress,
                done=ended,
                failed=partial(ended, None),
                cancelled=partial(ended, None, tr("Signing was stopped. Nothing was written.")),
            )

        stop, self.is_signing = self._restart(), True
        self._checked = self._checked if self.is_checked else None
        self.page.setEnabled(False)
        self.signing.begin()
        self.signing.meter.show_progress(Progress(tr("Starting…")))
        self.progressed.emit()
        self.session.save(lambda _: None, begin)

    def _try(self) -> None:
        def tutor(survey: Survey, report: Report) -> Tutor:
            return tutor_for(publishing.for_lab(survey, report))

        def ended(made: Tutor | None, trouble: str = "") -> None:
            self.opening.show_progress(None)
            self.try_it.show()
            self.session.said.emit(trouble)
            if made:
                Trial(self, made).show()

        def begin(_: None) -> None:
            job, told = self._surveyed(tutor, Event()), self.opening.show_progress
            self._trying.run(job, told=told, done=ended, failed=partial(ended, None))

        for trial in self.findChildren(Trial):
            trial.close()
        self.try_it.hide()
        self.opening.show_progress(Progress(tr("Opening the course…")))
        self.session.save(lambda _: None, begin)


def _obstacle(survey: Survey) -> str:
    """In the studio's words, where the survey's speak of a folder or of `course.toml`."""
    first = next(survey.obstacles(), "")
    if not first or any(one.stops_build for one in survey.files.values()):
        return first and live.joined(first, tr("Replace or remove that file under Files."))
    if any(finding.concern is Concern.SETTING for finding in survey.findings):
        return tr("A setting has lost its question or topic, so an answer could be left open.")
    return tr("It has no notes and no questions. Add some under Files.")
