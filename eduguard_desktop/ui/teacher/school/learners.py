"""The staff's page of a lab PC's learners: who there is, and what each is enrolled in."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.authoring.enrolled import Listed
from eduguard_desktop.engine.school import credentials
from eduguard_desktop.engine.school.register import Pupil
from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.account_dialog import FormDialog
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.teacher.school.roster import Roster
from eduguard_desktop.ui.widgets import Label, button

_ON, _OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_NAME_WIDTH, _COURSE_WIDTH = 340, 210


class LearnersPage(QWidget):
    added = Signal(str)
    """With the name."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster = roster
        self._pupils: list[Pupil] = []
        self._courses: list[Listed] = []
        self.add = button(tr("&Add learners…"), self._add, primary=True)
        self.query, self.count = QLineEdit(), Label(role="quiet")
        search = tr("Search by name")
        live.put(self.query, placeholderText=search, accessibleName=search)
        self.table = QTableWidget()
        self._set_up_table()
        self._lay_out()
        self.query.textChanged.connect(self._filter)
        self.table.itemChanged.connect(self._ticked)
        roster.changed.connect(self._fill)
        live.follow(self, self._fill)

    def _add(self) -> None:
        dialog = AddLearners(self._roster, self)
        dialog.added.connect(self.added)
        dialog.pop_up()

    def _fill(self) -> None:
        """Cells are kept, so that a click or a key that is under way still finds its own."""
        table = self.table
        self._pupils, self._courses = self._roster.pupils, self._roster.courses
        table.setRowCount(len(self._pupils))
        table.setColumnCount(1 + len(self._courses))
        table.setHorizontalHeaderLabels([tr("Name"), *(one.title for one in self._courses)])
        table.setColumnWidth(0, _NAME_WIDTH)
        table.blockSignals(True)
        for at, pupil in enumerate(self._pupils):
            self._cell(at, 0).setText(pupil.name or tr("(Named when they next sign in)"))
            for column, course in enumerate(self._courses, 1):
                self._cell(at, column).setCheckState(_ON if course.id in pupil.courses else _OFF)
        table.blockSignals(False)
        self._filter()

    def _cell(self, at: int, column: int) -> QTableWidgetItem:
        if (cell := self.table.item(at, column)) is None:
            cell = QTableWidgetItem()
            cell.setFlags(_READ_ONLY | Qt.ItemFlag.ItemIsUserCheckable if column else _READ_ONLY)
            self.table.setItem(at, column, cell)
        return cell

    def _filter(self) -> None:
        wanted = credentials.folded(self.query.text())
        matches = [wanted in credentials.folded(pupil.name) for pupil in self._pupils]
        for at, is_match in enumerate(matches):
            self.table.setRowHidden(at, not is_match)
        count = trn("{n} learner.", "{n} learners.", sum(matches))
        how = tr("Tick a course to enrol a learner. Clearing a tick keeps their work.")
        self.count.setText(
            live.joined(count, how) if matches else tr("This PC has no learners yet.")
        )

    def _ticked(self, cell: QTableWidgetItem) -> None:
        pupil, course = self._pupils[cell.row()], self._courses[cell.column() - 1]
        self._roster.set_enrolled(pupil, course, cell.checkState() is _ON)

    def _set_up_table(self) -> None:
        table = self.table
        live.put(table, accessibleName=tr("Learners and their courses"))
        table.setStyleSheet(
            f"QTableView {{ gridline-color: {theme.CODE}; selection-color: {theme.INK}; "
            f"selection-background-color: {theme.ASKED}; }}"
        )
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setDefaultSectionSize(_COURSE_WIDTH)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.add)
        top.addWidget(self.query, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.count)
        layout.addWidget(self.table, 1)
        self.setFocusProxy(self.add)


class AddLearners(FormDialog):
    """It stays open with its ticks, for the next learner."""

    added = Signal(str)

    def __init__(self, roster: Roster, parent: QWidget) -> None:
        text = tr("Tell each learner their password. They can change it once they have signed in.")
        super().__init__(tr("Add a learner"), text, parent)
        self._roster = roster
        self.courses = QListWidget()
        self.courses.setFixedHeight(124)
        self._ticks = {one.id: QListWidgetItem(one.title, self.courses) for one in roster.courses}
        for tick in self._ticks.values():
            tick.setCheckState(_OFF)
        self.form.add_field(tr("&Enrol in"), self.courses)
        self._name = self.form.add_name(tr("Learner's &name"))
        self._first, self._again = self.form.add_new_secret(tr("First &password"))
        self.form.add_button(tr("Add the &learner"), self._submit)
        self.form.add_button(tr("Close"), self.reject)

    def _submit(self) -> None:
        typed = self._name.text(), self._first.text(), self._again.text()
        ids = [id for id, tick in self._ticks.items() if tick.checkState() is _ON]
        self.form.run(partial(self._roster.staff.add, *typed, ids), self._added)

    def _added(self, pupil: Pupil) -> None:
        if pupil.courses:
            self.form.say(tr("{name} is added and enrolled.", name=pupil.name))
        else:
            self.form.say(tr("{name} is added, and not yet in any course.", name=pupil.name))
        self.form.focus()
        self._roster.reload()
        self.added.emit(pupil.name)
