"""The step in which a teacher adds their files and sees what was made of each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFileDialog

from eduguard_desktop.engine.authoring.filing import Role
from eduguard_desktop.engine.authoring.findings import Concern
from eduguard_desktop.engine.authoring.studio import copying, planning, questions
from eduguard_desktop.engine.authoring.studio.planning import Plan
from eduguard_desktop.ui import dialogs, live, theme
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.studio.extract import Extract
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.parts import Step, ask, centred, column, held, row, save_as
from eduguard_desktop.ui.teacher.studio.session import Session
from eduguard_desktop.ui.widgets import Label, button, give_shortcut, restyle

MOST_NAMED = 6


class FilesStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.add_files = button(tr("Add files…"), self._choose_files)
        self.add_folder = button(tr("Add a folder…"), self._choose_folder)
        self.template = button(tr("Save the Excel template…"), self._choose_template)
        self.remove = button(tr("Remove"), self._ask_to_remove, small=True)
        self.trouble = Label(role="wrong")
        self.trouble.setMargin(8)
        self.list = Listing(tr("The course's files"), [185], self._cells)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.extract = Extract(session, self.remove)
        self._filled = held(row((self.list, 2), (self.extract, 3)))
        self._empty = held(self._invitation(), "bin")
        top = row(self.add_files, self.add_folder, None, self.template)
        self.setLayout(column(top, self.trouble, (self._empty, 1), (self._filled, 1)))
        for hidden in (self.trouble, self._filled):
            hidden.hide()
        give_shortcut(self.list, "Del", self._ask_to_remove)
        self.list.chosen.connect(self._show_chosen)
        session.saved.connect(self._show)
        session.surveyed.connect(self._show)

    @override
    def summary(self) -> str:
        count = len(self.session.files)
        return trn("{n} file", "{n} files", count) if count else tr("None yet")

    def add(self, sources: Sequence[Path]) -> None:
        """Files and folders. It asks before it replaces anything."""
        sources = list(sources)
        self.session.said.emit("")
        self.session.refresh()
        self.session.save(
            lambda _: planning.plan(self.session.project, sources), partial(self._planned, sources)
        )

    def go_to(self, path: str, block: int = 0) -> None:
        self.list.pick([path])
        self.extract.go_to(block)

    def _invitation(self) -> QBoxLayout:
        kinds = tr(
            "Notes: PDF, Word, PowerPoint, Markdown, web pages, notebooks, text and programs."
        )
        banks = tr("Questions: Excel, CSV, numbered questions in Word, GIFT, Aiken and Moodle XML.")
        return column(
            None,
            centred(Label(tr("Drop your notes and question banks here"), "heading")),
            centred(Label(kinds)),
            centred(Label(banks)),
            centred(Label(tr("They are copied. Your own files stay as they are."), "quiet")),
            None,
        )

    def _planned(self, sources: list[Path], plan: Plan) -> None:
        copy = partial(self._copy, sources, False)
        if not plan.replaced:
            copy()
            return
        question = trn(
            "The course already has a file of that name. Replace it?",
            "The course already has {n} files of those names. Replace them?",
            len(plan.replaced),
        )
        kept = tr("Your rules and edits follow their questions into the new version.")
        both = [] if plan.is_course else [(tr("Keep both"), partial(self._copy, sources, True))]
        detail = live.joined(_named(plan.replaced), kept, by="\n\n")
        ask(self, question, detail, (tr("Replace"), copy), *both)

    def _copy(self, sources: list[Path], keep_both: bool) -> None:
        """It is planned again, since the files may have changed while the teacher was asked."""
        plan = partial(planning.plan, sources=sources, keep_both=keep_both)
        self.session.change_slowly(lambda to, report: copying.add(to, plan(to), report))

    def _ask_to_remove(self) -> None:
        if paths := self.list.picked():
            question = trn("Remove this file?", "Remove these {n} files?", len(paths))
            lost = tr("The rules and edits that you made for it go too. Your own copy stays.")
            remove = partial(self.session.change, partial(copying.remove, paths=paths))
            ask(self, question, live.joined(_named(paths), lost, by="\n\n"), (tr("Remove"), remove))

    def _choose_files(self) -> None:
        chooser = dialogs.file_chooser(self, tr("Files to add"), lambda _: None)
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.filesSelected.connect(lambda names: self.add([Path(name) for name in names]))
        chooser.open()

    def _choose_folder(self) -> None:
        dialogs.choose_folder(self, tr("Folder to add"), lambda folder: self.add([folder]))

    def _choose_template(self) -> None:
        def save(file: Path) -> None:
            text = tr("{path} is saved. Fill it in with Excel, then add it here.", path=file)
            self.session.save(
                lambda _: questions.save_template(file), lambda _: self.session.said.emit(text)
            )

        save_as(self, tr("Save the Excel template"), "questions.xlsx", save)

    def _show(self) -> None:
        """In the course's own order, with each folder under its name."""
        session, groups = self.session, {"": list[str]()}
        read = session.overview.survey.files if session.overview else {}
        order = {path: at for at, path in enumerate(read)}
        for path in sorted(session.files, key=lambda path: order.get(path, len(order))):
            groups.setdefault(path.rpartition("/")[0], []).append(path)
        self.trouble.setText(session.trouble)
        self.trouble.setVisible(bool(session.trouble))
        self._empty.setVisible(not session.files)
        self._filled.setVisible(bool(session.files))
        restyle(self.add_files, "primary", not session.files)
        self.list.show_groups(groups)

    def _show_chosen(self) -> None:
        self.extract.show_file(next(iter(self.list.picked()), ""))

    def _cells(self, path: str) -> list[Cell]:
        return [Cell(path.rpartition("/")[2]), self._role(path)]

    def _role(self, path: str) -> Cell:
        found = self.session.overview
        if not (found and (filed := found.survey.files.get(path))):
            return Cell("" if self.session.is_fresh else tr("Reading…"), theme.QUIET)
        concerns = [finding.concern for finding in found.findings.get(path, ())]
        match filed.role:
            case Role.BANK:
                count = len(found.banks.get(path, ()))
                if faults := len(concerns):
                    text = tr("{usable} usable, {unclear} unclear", usable=count, unclear=faults)
                    return Cell(text, theme.WRONG)
                return Cell(trn("{n} question", "{n} questions", count), theme.ACCENT)
            case Role.NOTES if Concern.UNREADABLE in concerns:
                return Cell(tr("Notes, partly unread"), theme.WRONG)
            case Role.NOTES if count := len(found.banks.get(path, ())):
                text = trn("Notes, {n} question", "Notes, {n} questions", count)
                return Cell(text, theme.CAUTION if concerns else theme.ACCENT)
            case Role.NOTES if Concern.HELD in concerns or filed.entries:
                return Cell(tr("Notes, partly left out"), theme.CAUTION)
            case Role.NOTES:
                return Cell(tr("Notes"), theme.ACCENT)
            case Role.HELD:
                return Cell(tr("May hold answers"), theme.CAUTION)
            case Role.UNREADABLE:
                return Cell(tr("Cannot be read"), theme.WRONG)
        return Cell(tr("Not used"), theme.QUIET)


def _named(paths: Sequence[str]) -> str:
    return "\n".join([*paths[:MOST_NAMED], *["…"] * (len(paths) > MOST_NAMED)])
