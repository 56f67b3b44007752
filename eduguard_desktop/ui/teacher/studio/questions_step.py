"""The step in which a teacher reads, writes and sets rules for questions."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtWidgets import QPushButton

from eduguard_desktop.engine.authoring import edits
from eduguard_desktop.engine.authoring.banks.assemble import Placed
from eduguard_desktop.engine.authoring.studio import questions
from eduguard_desktop.engine.authoring.studio.overview import Overview
from eduguard_desktop.engine.authoring.studio.project import Project
from eduguard_desktop.engine.authoring.studio.rules import Scope
from eduguard_desktop.engine.authoring.written import Written
from eduguard_desktop.engine.course.items import Release
from eduguard_desktop.engine.text.tokens import clean
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.questions.dialog import QuestionDialog
from eduguard_desktop.ui.teacher.questions.preview import Preview
from eduguard_desktop.ui.teacher.studio import parts
from eduguard_desktop.ui.teacher.studio.hints_dialog import HintsDialog
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.parts import Step, column, held, one_line, row
from eduguard_desktop.ui.teacher.studio.policy import Policy, release_word
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, button, give_shortcut


class QuestionsStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._added = ""
        """The question to show once it has been read."""
        self.search = parts.line(tr("Search the questions"))
        self.search.setClearButtonEnabled(True)
        self.add = button(tr("Write a question…"), partial(session.when_fresh, self._write))
        self.export = button(tr("Export to Moodle XML…"), self._choose_export)
        self.list = Listing(tr("The course's questions"), [128], self._cells)
        self.about, self.preview, self.policy = Label(role="quiet"), Preview(), Policy(session)
        self.edit = button(tr("Edit…"), self._on_chosen(self._edit), small=True)
        self.hints = button(tr("Hints…"), self._on_chosen(self._edit_hints), small=True)
        self.revert = button(tr("Undo my edits"), self._on_chosen(self._revert), small=True)
        self.delete = button(tr("Delete"), self._on_chosen(self._delete), small=True)
        self.restore = button(tr("Restore"), self._on_chosen(self._restore), small=True)
        self.nothing = parts.centred(Label(role="quiet"))
        tools = row((self.about, 1), self.edit, self.hints, self.revert, self.delete, self.restore)
        self._detail = held(column(tools, (self.preview, 1), self.policy))
        top = row((self.search, 1), self.add, self.export)
        body = row((self.list, 4), (self._detail, 5), (self.nothing, 5))
        self.setLayout(column(top, (body, 1)))
        self.search.textChanged.connect(self._list)
        self.list.chosen.connect(self._show_chosen)
        self.list.activated.connect(lambda: _press(self.edit))
        give_shortcut(self.list, "Del", lambda: _press(self.delete))
        session.surveyed.connect(self._list)
        session.saved.connect(self.list.reword)
        self._list()

    @override
    def summary(self) -> str:
        found = self.session.overview
        count = len(found.survey.questions) if found else 0
        return trn("{n} question", "{n} questions", count) if count else tr("None yet")

    def go_to(self, id: str) -> None:
        self.search.clear()
        self.list.pick([id])

    def _list(self) -> None:
        groups: dict[str, list[str]] = {}
        if found := self.session.overview:
            words = clean(self.search.text()).casefold().split()
            deleted = (tr("Deleted, and not in the course"), found.dropped.values())
            for topic, listed in (*found.topics.items(), deleted):
                ids = (one.id for one in listed)
                fitting = (id for id in ids if all(word in found.words[id] for word in words))
                groups.setdefault(topic or tr("General"), []).extend(fitting)
            self.preview.language = found.survey.course.language
        self.export.setEnabled(bool(found and found.items))
        self.list.show_groups(groups)
        if found and self._added in found.words:
            added, self._added = self._added, ""
            self.go_to(added)

    def _question(self, id: str) -> Placed:
        found = self.session.overview
        assert found
        return found.survey.questions.get(id) or found.dropped[id]

    def _chosen(self) -> list[Placed]:
        return [self._question(id) for id in self.list.picked()]

    def _cells(self, id: str) -> list[Cell]:
        one, found = self._question(id), self.session.overview
        assert found
        text = one_line(one.authored.question.text)
        if id in found.dropped:
            return [Cell(text, theme.QUIET), Cell("")]
        if id not in found.items:
            return [Cell(text), Cell(tr("Left out"), theme.WRONG)]
        now = found.release(Scope.of(one), self.session.manifest)
        colour = theme.QUIET if now is Release.AFTER_ATTEMPT else theme.CAUTION
        return [Cell(text), Cell(release_word(now), colour)]

    def _show_chosen(self) -> None:
        chosen, found = self._chosen(), self.session.overview
        self._detail.setVisible(bool(chosen))
        self.nothing.setVisible(not chosen)
        if not (chosen and found):
            empty = tr("No questions yet. Add a bank under Files, or write one here.")
            self.nothing.setText(tr("No question is chosen.") if found and found.words else empty)
            return
        ids = {one.id for one in chosen}
        is_listed = not ids <= found.dropped.keys()
        self.about.setText(_about(chosen, found))
        self.preview.show_question(questions.hinted(chosen[0], self.session.manifest))
        self.policy.show_scopes([Scope.of(one) for one in chosen])
        self.edit.setVisible(is_listed and len(chosen) == 1)
        for each in (self.hints, self.delete, self.policy):
            each.setVisible(is_listed)
        self.revert.setVisible(is_listed and bool(ids & found.changed))
        self.restore.setVisible(bool(ids & found.dropped.keys()))

    def _on_chosen(self, act: Callable[[list[Placed]], None]) -> Callable[[], None]:
        """It acts on what was chosen at the click, as that is once every change has been read."""

        def now(ids: list[str], found: Overview) -> None:
            if chosen := [self._question(id) for id in ids if id in found.words]:
                act(chosen)

        return lambda: self.session.when_fresh(partial(now, self.list.picked()))

    def _dialog(
        self, written: Written | None, topic: str, job: Callable[[Written, Project], object]
    ) -> None:
        """A question that `job` fails to save comes back, with the cause."""
        found = self.session.overview
        assert found
        topics = list(filter(None, dict.fromkeys([topic, *found.topics])))

        def show(written: Written | None, cause: str = "") -> None:
            dialog = QuestionDialog(self, written, topics, found.survey.course.language or "python")
            dialog.saved.connect(
                lambda new: self.session.change(partial(job, new), partial(show, new))
            )
            dialog.refuse(cause)
            dialog.open()

        show(written)

    def _write(self, _: Overview) -> None:
        def add(written: Written, project: Project) -> None:
            self._added = questions.add(project, written)

        topic = next((one.authored.topic for one in self._chosen()), "")
        self._dialog(None, topic, add)

    def _edit(self, chosen: list[Placed]) -> None:
        def change(written: Written, project: Project) -> list[str]:
            return questions.change(project, chosen[0], written)

        authored = questions.hinted(chosen[0], self.session.manifest)
        self._dialog(Written.of(authored), authored.topic, change)

    def _edit_hints(self, chosen: list[Placed]) -> None:
        def save(hints: dict[str, list[str]]) -> None:
            self.session.change(partial(questions.set_hints, questions=chosen, hints=hints))

        had = {one.id: questions.hinted(one, self.session.manifest).hints for one in chosen}
        dialog = HintsDialog(self, had)
        dialog.saved.connect(save)
        dialog.open()

    def _changing(self, job: Callable[..., object], chosen: list[Placed]) -> Callable[[], None]:
        ids = dict.fromkeys(one.id for one in chosen)
        return partial(self.session.change, partial(job, ids=ids))

    def _delete(self, chosen: list[Placed]) -> None:
        question = trn("Delete this question?", "Delete these {n} questions?", len(chosen))
        if any(one.path == edits.FILE for one in chosen):
            detail = tr("A question that you wrote here cannot be brought back.")
        else:
            detail = tr("You can restore deleted questions from the end of the list.")
        parts.ask(self, question, detail, (tr("Delete"), partial(self._drop, chosen)))

    def _drop(self, chosen: list[Placed]) -> None:
        """The choice moves on, and does not follow them to the end of the list."""
        ids = self.list.keys()
        if chosen[-1].id in ids:
            self.list.pick(ids[ids.index(chosen[-1].id) + 1 :][:1])
        self._changing(questions.drop, chosen)()

    def _revert(self, chosen: list[Placed]) -> None:
        parts.ask(
            self,
            tr("Go back to the wording in the file?"),
            tr("Your edits are lost. Your hints and rules stay."),
            (tr("Undo my edits"), self._changing(questions.revert, chosen)),
        )

    def _restore(self, chosen: list[Placed]) -> None:
        self._changing(questions.restore, chosen)()

    def _choose_export(self) -> None:
        def export(file: Path, found: Overview) -> None:
            def tell(n: int) -> None:
                text = trn(
                    "{n} question is in {path}, with its answer. Keep it from learners.",
                    "{n} questions are in {path}, with their answers. Keep it from learners.",
                    n,
                    path=file,
                )
                self.session.said.emit(text)

            self.session.save(lambda _: questions.export(found.survey, file), tell)

        def chosen(file: Path) -> None:
            self.session.when_fresh(partial(export, file))

        parts.save_as(self, tr("Export to Moodle XML"), "questions.xml", chosen)


def _press(offered: QPushButton) -> None:
    if offered.isVisible():
        offered.click()


def _about(chosen: Sequence[Placed], found: Overview) -> str:
    if len(chosen) > 1:
        return tr("{count} questions are chosen. This is the first.", count=len(chosen))
    one = chosen[0]
    if one.path == edits.FILE:
        return tr("Written here")
    place = live.joined(one.path.rpartition("/")[2], one.where or f"#{one.label}")
    twin = tr("also in Bangla") if one.twin else ""
    return live.joined(place, tr("edited here") if one.id in found.changed else "", twin, by=" · ")
