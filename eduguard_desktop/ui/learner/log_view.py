"""Lets a learner read, export and erase their own working log."""

import re
from pathlib import Path
from typing import override

from PySide6.QtCore import QAbstractTableModel, QDateTime, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QMessageBox,
    QSplitter,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.course.model import Course
from eduguard_desktop.engine.school import account
from eduguard_desktop.engine.school.learner import Learner
from eduguard_desktop.ui import dialogs, live, markup, theme
from eduguard_desktop.ui.learner.account_dialog import AccountDialog
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.widgets import Label, Page, button
from eduguard_desktop.values import LogEntry

type Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
OPENING = 200
"""Characters of a question that the log keeps and the table shows."""


class _Turns(QAbstractTableModel):
    """Newest first. A row's text is made only when it is drawn."""

    def __init__(self, parent: QWidget, course: Course | None) -> None:
        super().__init__(parent)
        self.entries: list[LogEntry] = []
        self._headings = (tr("When"), tr("Help"), tr("About"))
        self._twinned = {
            question.prose[:OPENING]: item
            for item in (course.items if course else ())
            if item.bangla
            for question in (item.question, item.bangla)
        }

    def question(self, entry: LogEntry) -> str:
        """The one that it is about, in the language in use if the open course has that."""
        item = self._twinned.get(entry.item[:OPENING])
        return item.shown.prose[:OPENING] if item and entry.item else entry.item

    def reword(self) -> None:
        last = self.columnCount() - 1
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, last)
        if self.entries:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, last))

    def fill(self, entries: list[LogEntry]) -> None:
        self.beginResetModel()
        self.entries = entries[::-1]
        self.endResetModel()

    @override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    @override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return live.now(self._headings[section]) if wanted else None

    @override
    def data(self, index: Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        about = " ".join((entry.asked or self.question(entry))[:OPENING].replace("`", "").split())
        return (_when(entry), account.help_given(entry), about)[index.column()]


class LogView(AccountDialog):
    def __init__(
        self, learner: Learner, parent: QWidget | None = None, course: Course | None = None
    ) -> None:
        super().__init__(tr("Your log"), parent)
        self._learner, self._turns = learner, _Turns(self, course)
        self.table, self.page, self.status = QTableView(), Page(tr("The chosen turn")), Label()
        self.export_button = button(tr("E&xport…"), self._choose_file)
        self.erase_button = button(tr("&Erase my log…"), self._confirm)
        self._set_up_table()
        self._lay_out()
        self._fill([], tr("Opening…"))
        live.follow(self, self._reword)
        self.lane.run(lambda _: learner.log(), done=self._loaded, failed=self.status.setText)

    def export(self, path: Path) -> None:
        saved = tr("Saved as {path}. Anyone who has that file can read it.", path=path)
        self.lane.run(
            lambda _: account.export_log(self._learner, path),
            done=lambda _: self.status.setText(saved),
            failed=self.status.setText,
        )

    @override
    def done(self, result: int) -> None:
        self._fill([], "")
        super().done(result)

    def _loaded(self, entries: list[LogEntry]) -> None:
        count = trn("Your log has {n:,} turn.", "Your log has {n:,} turns.", len(entries))
        self._fill(entries, count if entries else tr("Your log is empty."))

    def _fill(self, entries: list[LogEntry], status: str) -> None:
        self._turns.fill(entries)
        self.page.clear()
        self.status.setText(status)
        self.export_button.setEnabled(bool(entries))
        self.erase_button.setEnabled(bool(entries))
        self.table.selectRow(0)
        self.table.setFocus()

    def _read(self, index: QModelIndex) -> None:
        if index.isValid():
            entry = self._turns.entries[index.row()]
            self.page.setHtml(_as_html(entry, self._turns.question(entry)))

    def _reword(self) -> None:
        self._turns.reword()
        self._read(self.table.currentIndex())

    def _choose_file(self) -> None:
        chooser = dialogs.file_chooser(self, tr("Export your log"), self.export)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        live.follow(chooser, lambda: chooser.setNameFilter(tr("Spreadsheet (*.csv)")))
        chooser.setDefaultSuffix("csv")
        chooser.selectFile("eduguard-log.csv")
        chooser.open()

    def _confirm(self) -> None:
        question = dialogs.ask_first(
            self,
            tr("Erase your log"),
            tr("Erase your whole log? This cannot be undone."),
            tr("Your answers, hints and progress stay as they are."),
        )
        erase = dialogs.add_answer(
            question, tr("&Erase it"), QMessageBox.ButtonRole.DestructiveRole
        )
        keep = dialogs.add_answer(question, tr("&Keep it"), QMessageBox.ButtonRole.RejectRole)
        question.setDefaultButton(keep)
        erase.clicked.connect(self._erase)
        question.open()

    def _erase(self) -> None:
        self.lane.run(
            lambda _: self._learner.erase_log(),
            done=lambda _: self._fill([], tr("Your log is erased.")),
            failed=self.status.setText,
        )

    def _set_up_table(self) -> None:
        table = self.table
        table.setModel(self._turns)
        live.put(table, accessibleName=tr("Turns, newest first"))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setDefaultSectionSize(self.fontMetrics().horizontalAdvance("0" * 19) + 8)
        header.resizeSection(1, header.defaultSectionSize() * 2 // 3)
        table.selectionModel().currentRowChanged.connect(self._read)

    def _lay_out(self) -> None:
        kept = live.joined(
            tr(
                "This is what you asked the tutor and what it replied. It is locked with your "
                "password."
            ),
            trn(
                "Turns more than {n} day old are erased when you sign in.",
                "Turns more than {n} days old are erased when you sign in.",
                account.log_days(),
            ),
            tr(
                "Your answers, the hints you took and the list of answers shown to you are kept "
                "apart from it, and stay."
            ),
        )
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.table)
        halves.addWidget(self.page)
        halves.setSizes([1200, 900])
        actions = QHBoxLayout()
        actions.addWidget(self.status, 1)
        for action in (self.export_button, self.erase_button, button(tr("Close"), self.reject)):
            actions.addWidget(action)
        layout = QVBoxLayout(self)
        layout.addWidget(Label(self.title, "heading"))
        layout.addWidget(Label(kept))
        layout.addWidget(halves, 1)
        layout.addLayout(actions)
        self.resize(1040, 600)


def _when(entry: LogEntry) -> str:
    at = QDateTime.fromSecsSinceEpoch(int(entry.at.timestamp()))
    return live.locale().toString(at, "d MMM yyyy, HH:mm")


def _as_html(entry: LogEntry, question: str) -> str:
    facts = filter(None, (_when(entry), account.help_given(entry), question))
    asked = markup.box(_paragraphs(entry.asked), theme.ASKED) if entry.asked else ""
    return (
        f'<p class="quiet">{markup.prose(" · ".join(facts))}</p>{asked}{_paragraphs(entry.reply)}'
    )


def _paragraphs(text: str) -> str:
    """Every second piece is code that was fenced."""
    pieces = (piece.strip("\n") for piece in re.split(r"(?m)^```\w*$", text))
    return "".join(
        markup.listing(piece, "")
        if at % 2
        else f'<div style="white-space: pre-wrap">{markup.prose(piece)}</div>'
        for at, piece in enumerate(pieces)
        if piece
    )
