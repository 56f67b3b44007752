"""Putting steps, or lines of code, in order."""

from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from eduguard_desktop.engine.items.ordering import Ordering
from eduguard_desktop.ui import live, markup
from eduguard_desktop.ui.learner.answers.tiles import Arranged, Tile
from eduguard_desktop.ui.live import tr

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class OrderingWidget(Arranged[list[str]]):
    def __init__(self, question: Ordering, language: str) -> None:
        guide = tr(
            "Drag the tiles into order, with the first at the top.\n"
            "Keys: ↑ and ↓ choose a tile. Shift+↑ and Shift+↓ move it."
        )
        show = markup.code if question.is_code else markup.worded
        super().__init__(guide, [Tile(entry, show(entry, language)) for entry in question.entries])
        # The order as dealt is no answer, except of two entries, where it may be the right one.
        self._given = len(set(question.entries)) == 2
        self._lay_out()

    @override
    def answer(self) -> list[str] | None:
        return [tile.text for tile in self.tiles] if self._given else None

    @override
    def restore(self, answer: list[str]) -> None:
        for at, text in enumerate(answer):
            tile = next(tile for tile in self.tiles[at:] if tile.text == text)
            self.tiles.insert(at, self.tiles.pop(self.tiles.index(tile)))
        self._given = True
        self._lay_out()

    @override
    def targets(self) -> list[Tile]:
        return self.tiles

    @override
    def put(self, tile: Tile, target: int) -> None:
        if 0 <= target < len(self.tiles) and self.tiles[target] is not tile:
            self.tiles.remove(tile)
            self.tiles.insert(target, tile)
            self._given = True
            self._lay_out()
            self.changed.emit()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile, step = self.focused(), _STEPS.get(event.key())
        if not (tile and step):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.put(tile, self.tiles.index(tile) + step)
            self.focus_tile(tile)
        else:
            self.focus_beside(tile, step, self.tiles)

    def _lay_out(self) -> None:
        for at, tile in enumerate(self.tiles, 1):
            self.column.removeWidget(tile)
            self.column.addWidget(tile)
            place = tr("Position {n} of {count}", n=at, count=len(self.tiles))
            live.put(tile, accessibleDescription=place)
