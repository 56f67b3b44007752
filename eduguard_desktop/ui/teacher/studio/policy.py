"""When answers are shown and what help is given, for whatever the teacher has chosen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton

from eduguard_desktop.engine.authoring.studio import rules
from eduguard_desktop.engine.authoring.studio.rules import Scope
from eduguard_desktop.engine.course import rubric
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.course.rubric import Rubric
from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.parts import column, row
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, Panel, button


def release_word(release: Release) -> str:
    return {
        Release.AFTER_ATTEMPT: tr("Practice"),
        Release.ON_RELEASE: tr("Held back"),
        Release.NEVER: tr("Never shown"),
    }[release]


def rubric_word(labels: Rubric) -> str:
    if rubric.may_explain(labels):
        return tr("Explains")
    return tr("Hints only") if rubric.may_help(labels) else tr("No help")


class Policy(Panel):
    """It shows what applies, whether set here or inherited. Any click sets it here."""

    def __init__(self, session: Session) -> None:
        super().__init__("plain")
        self._session, self._scopes = session, list[Scope]()
        self.releases = {release: QRadioButton() for release in Release}
        self.labels = {label: QCheckBox() for label in rubric.Label}
        self._group = QButtonGroup(self)
        self.release_from, self.rubric_from = Label(role="quiet"), Label(role="quiet")
        self.inherit_release = button(tr("Reset"), partial(self._release, None), small=True)
        self.inherit_rubric = button(tr("Reset"), self._inherit_rubric, small=True)
        for release, text in _releases().items():
            live.put(radio := self.releases[release], text=text)
            self._group.addButton(radio)
            radio.clicked.connect(partial(self._release, release))
        for label, text in _labels().items():
            live.put(self.labels[label], text=text)
            self.labels[label].clicked.connect(partial(self._label, label))
        for note in (self.release_from, self.rubric_from):
            note.setMinimumHeight(self.inherit_rubric.sizeHint().height())
        answers = column(
            Label(tr("Learners may see the answer"), "strong"),
            *self.releases.values(),
            None,
            row((self.release_from, 1), self.inherit_release),
        )
        help = column(
            Label(tr("The tutor"), "strong"),
            *self.labels.values(),
            row((self.rubric_from, 1), self.inherit_rubric),
        )
        self.setLayout(both := row((answers, 1), (help, 1)))
        both.setContentsMargins(14, 8, 14, 8)
        both.setSpacing(18)
        for half in (answers, help):
            half.setSpacing(2)
        session.saved.connect(self._show)

    def show_scopes(self, scopes: Sequence[Scope]) -> None:
        self._scopes = list(scopes)
        self.setEnabled(bool(scopes))
        self._show()

    def _show(self) -> None:
        chosen, found = self._session.manifest, self._session.overview
        scopes = rules.unlike(self._scopes, chosen, found.copies if found else {})
        releases = {found.release(one, chosen) if found else one.release(chosen) for one in scopes}
        rubrics = {scope.rubric(chosen) for scope in scopes}
        self._group.setExclusive(False)
        for release, radio in self.releases.items():
            radio.setChecked(releases == {release})
        self._group.setExclusive(True)
        for label, box in self.labels.items():
            has = {label in labels for labels in rubrics}
            box.setTristate(False)
            box.setChecked(has == {True})
            if len(has) > 1:
                box.setCheckState(Qt.CheckState.PartiallyChecked)
        own = [scope.own(chosen) for scope in scopes if scope != Scope()]
        for note, reset, is_own in (
            (self.release_from, self.inherit_release, {t.release is not None for t in own}),
            (self.rubric_from, self.inherit_rubric, {t.rubric is not None for t in own}),
        ):
            note.setText(_origin(is_own, scopes))
            reset.setVisible(True in is_own)
        if found and any(found.release(one, chosen) is not one.release(chosen) for one in scopes):
            self.release_from.setText(tr("Follows the question that it copies or translates."))

    def _release(self, release: Release | None, _: bool = True) -> None:
        scopes = [scope for scope in self._scopes if release or scope != Scope()]
        self._session.change(partial(rules.set_release, scopes=scopes, release=release))

    def _label(self, label: rubric.Label, _: bool = True) -> None:
        on = self.labels[label].isChecked()
        self.labels[label].setTristate(False)
        self._session.change(partial(rules.set_label, scopes=self._scopes, label=label, on=on))

    def _inherit_rubric(self) -> None:
        scopes = [scope for scope in self._scopes if scope != Scope()]
        self._session.change(partial(rules.inherit_rubric, scopes=scopes))


def _origin(is_own: set[bool], scopes: Sequence[Scope]) -> str:
    if is_own != {False}:
        return {0: "", 1: tr("Set here."), 2: tr("Set here for some.")}[len(is_own)]
    if scopes[-1].question:
        return tr("Follows its topic or the course.")
    return tr("Follows its file or the course.") if scopes[-1].topics else tr("Follows the course.")


def _releases() -> dict[Release, str]:
    return {
        Release.AFTER_ATTEMPT: tr("After one try (practice)"),
        Release.ON_RELEASE: tr("Not yet (held back)"),
        Release.NEVER: tr("Never"),
    }


def _labels() -> dict[rubric.Label, str]:
    return {
        rubric.Label.EXPLANATION_ALLOWED: tr("May explain and correct"),
        rubric.Label.EXAMPLE_ALLOWED: tr("May show examples"),
        rubric.Label.HINT_ONLY: tr("Gives hints only, never explains"),
        rubric.Label.FULL_SOLUTION_PROHIBITED: tr("Gives only hints for homework"),
    }
