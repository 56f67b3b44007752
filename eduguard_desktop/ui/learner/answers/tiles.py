"""Tiles that are dragged about, for the types that are answered by arranging."""

from collections.abc import Sequence
from typing import override
from uuid import uuid4

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QHBoxLayout, QScrollArea, QWidget

from eduguard_desktop.engine.items import wording
from eduguard_desktop.ui.learner.answers.base import AnswerWidget
from eduguard_desktop.ui.widgets import Label, Panel, Rich, restyle
from eduguard_desktop.values import Answer

EDGE = 30
"""Pixels from the edge of the view within which a drag scrolls it."""


class Tile(Panel):
    def __init__(self, text: str, html: str) -> None:
        super().__init__("tile")
        self.text = text
        self.format = f"application/x-eduguard-tile-{uuid4().hex}"
        """What a drag of this tile carries, and all that it carries."""
        self._grabbed = QPoint()
        self.setAccessibleName(wording.bare(text))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 6, 4)
        row.addWidget(Label("≡", "quiet"))
        row.addWidget(Rich(html), 1)

    def mime(self) -> QMimeData:
        data = QMimeData()
        data.setData(self.format, b"tile")
        return data

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position().toPoint()

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._grabbed).manhattanLength()
        if (
            event.buttons() & Qt.MouseButton.LeftButton
            and moved >= QApplication.startDragDistance()
        ):
            drag = QDrag(self)
            drag.setMimeData(self.mime())
            drag.setPixmap(self.grab())
            drag.setHotSpot(self._grabbed)
            drag.exec(Qt.DropAction.MoveAction)


class Arranged[Given: Answer](AnswerWidget[Given]):
    """Takes drops of its own tiles, and of nothing else."""

    def __init__(self, guide: str, tiles: Sequence[Tile]) -> None:
        super().__init__(guide)
        self.tiles = list(tiles)
        self.stops = [*tiles]
        self._lit: QWidget | None = None
        self.setAcceptDrops(True)

    def targets(self) -> Sequence[QWidget]:
        """What a tile can be dropped on."""
        raise NotImplementedError

    def put(self, tile: Tile, target: int) -> None:
        """Move `tile` to the one of `targets` with that index."""
        raise NotImplementedError

    def focused(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile is self.focusWidget()), None)

    def focus_tile(self, tile: Tile) -> None:
        """Give `tile` the keyboard, and bring it into view."""
        tile.show()
        tile.setFocus()
        self.column.activate()
        self._scroll_to(tile.mapTo(self, tile.rect().center()))

    def focus_beside(self, tile: Tile, step: int, among: Sequence[Tile]) -> None:
        self.focus_tile(among[(among.index(tile) + step) % len(among)])

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(self._carried(event) is not None)

    @override
    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._light(self.targets()[self._nearest(event)])
        self._scroll_to(event.position().toPoint())

    @override
    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._light(None)

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        self._light(None)
        if tile := self._carried(event):
            self.put(tile, self._nearest(event))
            self.focus_tile(tile)
            event.acceptProposedAction()

    def _carried(self, event: QDropEvent) -> Tile | None:
        return next((tile for tile in self.tiles if event.mimeData().hasFormat(tile.format)), None)

    def _nearest(self, event: QDropEvent) -> int:
        def distance(target: QWidget) -> int:
            at = target.mapFrom(self, event.position().toPoint())
            across = max(-at.x(), at.x() - target.width(), 0)
            return across + max(-at.y(), at.y() - target.height(), 0)

        distances = [distance(target) for target in self.targets()]
        return distances.index(min(distances))

    def _light(self, target: QWidget | None) -> None:
        for widget in filter(None, (self._lit, target)):
            restyle(widget, "lit", widget is target)
        self._lit = target

    def _scroll_to(self, point: QPoint) -> None:
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (sheet := area.widget()):
            point = self.mapTo(sheet, point)
            area.ensureVisible(point.x(), point.y(), 0, EDGE)
