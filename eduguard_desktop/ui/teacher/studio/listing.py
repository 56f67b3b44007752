"""A table of keys under headings, which words only the rows that are on show."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import override

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHeaderView, QTableView

from eduguard_desktop.ui import live, theme

type Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole


@dataclass(frozen=True)
class Cell:
    text: str
    colour: str = theme.INK


class _Model(QAbstractTableModel):
    def __init__(self, view: Listing, columns: int, cells: Callable[[str], Sequence[Cell]]):
        super().__init__(view)
        self.rows: list[str] = []
        self.headings: dict[int, int] = {}
        """From a heading's row to the number of rows under it."""
        self.worded: dict[int, Sequence[Cell]] = {}
        self._columns, self._cells, self._bold = columns, cells, QFont(view.font())
        self._bold.setBold(True)

    @override
    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    @override
    def columnCount(self, parent: Index = _ROOT) -> int:
        return self._columns

    @override
    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        row, column = index.row(), index.column()
        if row in self.headings:
            looks: dict[int, object] = {
                _ROLE.DisplayRole: "" if column else live.now(self.rows[row]),
                _ROLE.FontRole: self._bold,
                _ROLE.BackgroundRole: QColor(theme.CODE),
            }
            return looks.get(role)
        if role not in (_ROLE.DisplayRole, _ROLE.ForegroundRole):
            return None
        if row not in self.worded:
            self.worded[row] = self._cells(self.rows[row])
        cell = self.worded[row][column]
        return live.now(cell.text) if role == _ROLE.DisplayRole else QColor(cell.colour)


class Listing(QTableView):
    """Choosing a heading chooses all that is under it."""

    chosen = Signal()

    def __init__(self, name: str, widths: Sequence[int], cells: Callable[[str], Sequence[Cell]]):
        """`widths` are of the columns after the first, which takes the rest."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        live.put(self, accessibleName=name)
        self.setProperty("role", "listing")
        self._model = _Model(self, 1 + len(widths), cells)
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.line_height(self.font()) + 8)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate(widths, 1):
            self.setColumnWidth(column, width)
        self.selectionModel().selectionChanged.connect(self._changed)
        live.follow(self, self.reword)

    def keys(self) -> list[str]:
        return [key for row, key in enumerate(self._model.rows) if row not in self._model.headings]

    def picked(self) -> list[str]:
        """In their order."""
        rows, headings = set[int](), self._model.headings
        selection = self.selectionModel().selection()
        for span in map(selection.at, range(selection.count())):
            rows.update(range(span.top(), span.bottom() + 1))
            if span.height() == 1:
                rows.update(range(span.top(), span.top() + headings.get(span.top(), 0) + 1))
        return [self._model.rows[row] for row in sorted(rows - headings.keys())]

    def show_groups(self, groups: Mapping[str, Sequence[str]]) -> None:
        """From headings, of which one may be blank, to keys. The choice and the place stay."""
        rows, headings = list[str](), {}
        for heading, keys in groups.items():
            if heading and keys:
                headings[len(rows)] = len(keys)
                rows.append(heading)
            rows += keys
        if (rows, headings) == (self._model.rows, self._model.headings):
            self.reword()
        else:
            self._fill(rows, headings)
        self.chosen.emit()

    def pick(self, keys: Collection[str]) -> None:
        if rows := self._rows_of(keys):
            self._select(rows)
            self.scrollTo(self._model.index(rows[0], 0))

    def reword(self) -> None:
        self._model.worded = {}
        self.viewport().update()

    def _changed(self) -> None:
        row, selection = self.currentIndex().row(), self.selectionModel().selection()
        is_alone = (
            selection.count() == 1 and selection.at(0).top() == selection.at(0).bottom() == row
        )
        takes_many = self.selectionMode() is not QTableView.SelectionMode.SingleSelection
        if is_alone and takes_many and (under := self._model.headings.get(row)):
            self._select(list(range(row, row + under + 1)))
        else:
            self.chosen.emit()

    def _fill(self, rows: list[str], headings: dict[int, int]) -> None:
        """If what was chosen has gone, the row that took its place is chosen."""
        picked, place = self.picked(), self.verticalScrollBar().value()
        near = max(0, min(self.currentIndex().row(), len(rows) - 1))
        self.blockSignals(True)
        self._model.beginResetModel()
        self._model.rows, self._model.headings, self._model.worded = rows, headings, {}
        self._model.endResetModel()
        if rows:
            self._select(self._rows_of(picked) or [near + (near in headings)])
        self.blockSignals(False)
        self.updateGeometries()
        self.verticalScrollBar().setValue(place)

    def _rows_of(self, keys: Collection[str]) -> list[int]:
        wanted, model = set(keys), self._model
        return [
            at for at, key in enumerate(model.rows) if key in wanted and at not in model.headings
        ]

    def _select(self, rows: list[int]) -> None:
        """Each run of rows is one range, since Qt is slow with thousands of those."""
        selection, within, at = QItemSelection(), set(rows), self._model.index
        starts = (row for row in rows if row - 1 not in within)
        ends = (row for row in rows if row + 1 not in within)
        for start, end in zip(starts, ends, strict=True):
            selection.select(at(start, 0), at(end, self._model.columnCount() - 1))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(at(rows[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
