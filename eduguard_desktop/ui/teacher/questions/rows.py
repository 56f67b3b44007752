"""A list of rows that a teacher adds to, reorders and removes from."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from eduguard_desktop.ui import live
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import button

TOP = Qt.AlignmentFlag.AlignTop
TOOL = QSize(30, 32)


class Row[Value](QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.line = QHBoxLayout(self)
        self.line.setContentsMargins(0, 0, 0, 0)
        self.line.setSpacing(4)

    def value(self) -> Value:
        raise NotImplementedError


class Rows[Value](QWidget):
    changed = Signal()

    def __init__(
        self, make: Callable[[Value], Row[Value]], blank: Value, adding: str, *, moves: bool = True
    ) -> None:
        """`adding` is the text of the button that adds a row holding `blank`."""
        super().__init__()
        self.rows: list[Row[Value]] = []
        self._make, self._blank, self._moves = make, blank, moves
        self.adder = button(adding, self._add, small=True)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(4)
        self._column.addWidget(self.adder, alignment=Qt.AlignmentFlag.AlignLeft)

    def values(self) -> tuple[Value, ...]:
        return tuple(row.value() for row in self.rows)

    def load(self, values: Iterable[Value]) -> None:
        for row in list(self.rows):
            self._drop(row)
        for value in values:
            self._append(value)
        order_tabs(self)

    def _append(self, value: Value) -> Row[Value]:
        row = self._make(value)
        tools = (
            [
                _tool("↑", tr("Move up"), lambda: self._move(row, -1)),
                _tool("↓", tr("Move down"), lambda: self._move(row, 1)),
            ]
            if self._moves
            else []
        )
        for tool in (*tools, _tool("×", tr("Remove"), lambda: self._remove(row))):
            row.line.addWidget(tool, alignment=TOP)
        row.changed.connect(self.changed)
        self._column.insertWidget(len(self.rows), row)
        self.rows.append(row)
        row.show()
        return row

    def _add(self) -> None:
        row = self._append(self._blank)
        order_tabs(self)
        row.setFocus()
        self.changed.emit()

    def _move(self, row: Row[Value], step: int) -> None:
        if 0 <= (to := self.rows.index(row) + step) < len(self.rows):
            self.rows.remove(row)
            self.rows.insert(to, row)
            self._column.removeWidget(row)
            self._column.insertWidget(to, row)
            order_tabs(self)
            self.changed.emit()

    def _remove(self, row: Row[Value]) -> None:
        self.adder.setFocus()
        self._drop(row)
        self.changed.emit()

    def _drop(self, row: Row[Value]) -> None:
        self.rows.remove(row)
        self._column.removeWidget(row)
        row.hide()
        row.deleteLater()


def _tool(sign: str, name: str, pressed: Callable[[], object]) -> QPushButton:
    made = button(sign, pressed, small=True)
    made.setStyleSheet("padding: 0")
    made.setFixedSize(TOOL)
    live.put(made, accessibleName=name, toolTip=name)
    return made


def order_tabs(widget: QWidget) -> None:
    """Have Tab follow the layouts within `widget`, and not the order in which parts were made."""
    stops = list(_stops(widget.layout()))
    if anchor := _earliest(widget, stops):
        if anchor is not stops[0]:
            QWidget.setTabOrder(anchor, stops[0])
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)


def _earliest(widget: QWidget, stops: list[QWidget]) -> QWidget | None:
    """The stop that Tab reaches first, whose place in the window's order they all take."""
    at: QWidget | None = widget.window()
    while stops and at and at not in stops:
        at = at.nextInFocusChain()
    return at if stops else None


def _stops(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
        widget = item.widget()
        if widget is None or widget.layout():
            yield from _stops(widget.layout() if widget else item.layout())
        elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
