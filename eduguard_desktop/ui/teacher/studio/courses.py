"""The list of this PC's courses, and the start of a new one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDateTime, Signal
from PySide6.QtWidgets import QWidget

from eduguard_desktop.engine.authoring.studio.project import MAX_TITLE, Project
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.teacher.studio.listing import Cell, Listing
from eduguard_desktop.ui.teacher.studio.parts import ask, column, held, line, row
from eduguard_desktop.ui.widgets import Label, button, restyle
from eduguard_desktop.ui.work import Lane

type _Listed = tuple[Project, str, float]
"""With its title, and when it was changed."""


class Courses(QWidget):
    opened = Signal(object)
    """With a `Project`."""

    def __init__(self, lane: Lane, settle: Callable[[], None]) -> None:
        """`settle` waits until no work is left on a course that has been closed."""
        super().__init__()
        self._lane, self._settle, self._listed = lane, settle, dict[str, _Listed]()
        self.title = line(tr("Title of the new course"), tr("Its title, such as ICT for class 11"))
        self.title.setMaxLength(MAX_TITLE)
        self.start = button(tr("Start the course"), self._create, primary=True)
        self.trouble = Label(role="wrong")
        self.trouble.setMargin(6)
        self.list = Listing(tr("Your courses"), [190], self._cells)
        self.list.setSelectionMode(Listing.SelectionMode.SingleSelection)
        self.open = button(tr("Open"), self._open, primary=True)
        self.delete = button(tr("Delete…"), self._ask_to_delete)
        self._lay_out()
        self.title.returnPressed.connect(self.start.click)
        self.title.textEdited.connect(self.trouble.hide)
        self.list.activated.connect(self._open)

    def refresh(self) -> None:
        self._lane.run(
            lambda _: [(one, one.title(), one.changed()) for one in Project.all()],
            done=self._show,
            failed=self.say,
        )

    def _lay_out(self) -> None:
        about = tr(
            "Add the notes and questions that you already have, look them over, and sign the "
            "course onto a USB stick for the lab."
        )
        entry = row((self.title, 1), self.start)
        new = held(column(Label(tr("A new course"), "heading"), Label(about), entry), "plain")
        ends = row(self.open, None, self.delete)
        self._old = held(column(Label(tr("Your courses"), "heading"), (self.list, 1), ends))
        middle = held(inner := column(new, self.trouble, (self._old, 1000), None))
        inner.setSpacing(18)
        middle.setMaximumWidth(760)
        self.setLayout(layout := row(None, (middle, 100), None))
        layout.setContentsMargins(10, 30, 10, 30)
        for hidden in (self.trouble, self._old):
            hidden.hide()

    def _show(self, listed: list[_Listed]) -> None:
        self._listed = {one[0].folder.name: one for one in listed}
        self.list.show_groups({"": list(self._listed)})
        self._old.setVisible(bool(listed))
        restyle(self.start, "primary", not listed)
        if self.isVisible() and not self.title.text():
            (self.list if listed else self.title).setFocus()

    def _cells(self, key: str) -> list[Cell]:
        _, title, changed = self._listed[key]
        day = live.locale().toString(QDateTime.fromSecsSinceEpoch(int(changed)), "d MMMM yyyy")
        return [Cell(title), Cell(day, theme.QUIET)]

    def say(self, trouble: str) -> None:
        self.start.setEnabled(True)
        self.trouble.setText(trouble)
        self.trouble.setVisible(bool(trouble))

    def _create(self) -> None:
        def made(project: Project) -> None:
            self.title.clear()
            self.opened.emit(project)

        title = self.title.text()
        self.start.setEnabled(False)
        self._lane.run(lambda _: Project.create(title), done=made, failed=self.say)

    def _open(self) -> None:
        for key in self.list.picked():
            self.opened.emit(self._listed[key][0])

    def _ask_to_delete(self) -> None:
        for project, title, _ in map(self._listed.__getitem__, self.list.picked()):
            detail = tr(
                "The questions, rules and hints that you wrote here are lost, and you can sign no "
                "more updates of it. Your own files stay, and so does the course on lab PCs."
            )
            delete = (tr("Delete the course"), partial(self._delete, project))
            ask(self, tr("Delete “{title}”?", title=title), detail, delete)

    def _delete(self, project: Project) -> None:
        def job(_: object) -> None:
            self._settle()
            project.delete()

        self._show([one for one in self._listed.values() if one[0] != project])
        self._lane.run(job, failed=self.say)
        self.refresh()
