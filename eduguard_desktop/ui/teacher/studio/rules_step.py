"""The step in which a teacher names the course and sets its rules."""

from collections.abc import Callable
from functools import partial
from typing import override

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QTabWidget

from eduguard_desktop.engine.authoring.studio import rules
from eduguard_desktop.engine.authoring.studio.project import MAX_TITLE
from eduguard_desktop.engine.authoring.studio.rules import Scope
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.questions.fields import Picker
from eduguard_desktop.ui.teacher.studio.glossary import Glossary
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.parts import Step, column, held, line, row
from eduguard_desktop.ui.teacher.studio.policy import Policy, release_word, rubric_word
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, retitle

COURSE, TOPIC, FILE = "course:", "topic:", "file:"
"""What the keys of the list start with."""
LANGUAGES = ("", "python", "c")
PAUSE_MS = 700
"""In typing, after which a title is saved."""


class RulesStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._scopes = {COURSE: Scope()}
        self.title, self.title_bn = line(tr("Title")), line(tr("Title in Bangla"), tr("Optional"))
        self._titles: dict[QLineEdit, Callable[..., None]] = {
            self.title: rules.rename,
            self.title_bn: rules.set_bangla_title,
        }
        self.language = Picker(tr("Programming language"))
        self.language.addItems(["", "Python", "C"])
        self.list = Listing(tr("What the rules are for"), [125, 100], self._cells)
        self.heading, self.policy = Label(role="heading"), Policy(session)
        self.glossary, self.tabs = Glossary(session), QTabWidget()
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self.leave)
        for box in self._titles:
            box.setMaxLength(MAX_TITLE)
            box.textEdited.connect(lambda: self._pause.start())
            box.editingFinished.connect(self.leave)
        self.language.activated.connect(self._set_language)
        self.list.chosen.connect(self._show_chosen)
        session.saved.connect(self._show)
        session.surveyed.connect(self._list)
        live.follow(self, self._reword)
        self._list()

    @override
    def summary(self) -> str:
        chosen = self.session.manifest
        return live.joined(release_word(chosen.release), rubric_word(chosen.rubric), by=" · ")

    @override
    def leave(self) -> None:
        """Saves what has been typed. A blank title waits for its first letter."""
        for box, save in self._titles.items():
            if box.isModified() and (box.text().strip() or box is self.title_bn):
                box.setModified(False)
                self.session.change(partial(save, title=box.text()))

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.leave()
        self.title.setModified(False)

    def _lay_out(self) -> None:
        names = row(
            (column(Label(tr("Title"), "quiet"), self.title), 2),
            (column(Label(tr("Title in Bangla"), "quiet"), self.title_bn), 2),
            (column(Label(tr("Programming language"), "quiet"), self.language), 1),
        )
        notes = (
            tr("A question's own rule counts over its topic's, its file's and the course's."),
            tr(
                "Answers that are held back or never shown do not go on the stick. Lab PCs keep "
                "what learners answer to those questions, but do not mark it. To open them later, "
                "set them to practice and sign the course again."
            ),
            tr("Under any rule, the tutor never writes a learner's program."),
        )
        beside = column(self.heading, self.policy, *(Label(text, "quiet") for text in notes), None)
        page = row((self.list, 4), (beside, 5))
        page.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(held(page), "")
        self.tabs.addTab(self.glossary, "")
        self.setLayout(column(names, (self.tabs, 1)))

    def _reword(self) -> None:
        retitle(self.language, [tr("As in the files")])
        for at, name in enumerate((tr("Answers and help"), tr("Glossary"))):
            self.tabs.setTabText(at, name)

    def _show(self) -> None:
        chosen = self.session.manifest
        for box, text in zip(self._titles, (chosen.title, chosen.title_bn), strict=True):
            if not (box.isModified() or box.hasFocus() and box.text()):
                box.setText(text)
        language = chosen.language.lower()
        self.language.setCurrentIndex(LANGUAGES.index(language) if language in LANGUAGES else 0)
        self.list.reword()

    def _list(self) -> None:
        found = self.session.overview
        topics = {TOPIC + name: found.topic(name) for name in found.topics} if found else {}
        files = {FILE + path: scope for path, scope in found.files().items()} if found else {}
        self._scopes = {COURSE: Scope()} | topics | files
        self.list.show_groups({"": [COURSE], tr("Topics"): list(topics), tr("Files"): list(files)})

    def _cells(self, key: str) -> list[Cell]:
        """What is inherited is pale."""
        scope, chosen = self._scopes[key], self.session.manifest
        own, parts = scope.own(chosen), scope.parts()
        return [
            Cell(_name(key)),
            _rule({release_word(one.release(chosen)) for one in parts}, own.release is not None),
            _rule({rubric_word(one.rubric(chosen)) for one in parts}, own.rubric is not None),
        ]

    def _show_chosen(self) -> None:
        keys = self.list.picked()
        several = tr("{count} chosen", count=len(keys))
        self.heading.setText(_name(keys[0]) if len(keys) == 1 else several)
        self.policy.show_scopes([self._scopes[key] for key in keys])

    def _set_language(self, at: int) -> None:
        self.session.change(partial(rules.set_language, language=LANGUAGES[at]))


def _rule(words: set[str], is_own: bool) -> Cell:
    return Cell(
        words.pop() if len(words) == 1 else tr("Mixed"), theme.INK if is_own else theme.FADED
    )


def _name(key: str) -> str:
    return tr("The whole course") if key == COURSE else key.partition(":")[2] or tr("General")
