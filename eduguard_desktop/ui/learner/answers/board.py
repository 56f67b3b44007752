"""Tiles and the numbered boxes that they go into, for matching and classification."""

from collections.abc import Iterable, Sequence
from typing import override

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from eduguard_desktop.engine.items import wording
from eduguard_desktop.ui import live, markup
from eduguard_desktop.ui.learner.answers.tiles import Arranged, Tile
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.widgets import Label, Panel, Rich

POOL = 0
"""The number of the box where tiles wait."""

_CHOOSE: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_MOVE: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TAKE_OUT = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Box(Panel):
    def __init__(self, text: str) -> None:
        super().__init__("bin")
        self.text = text
        live.put(self, accessibleName=Live(wording.bare, text))
        self.held = QVBoxLayout()
        self.held.setSpacing(4)


class Board(Arranged[dict[str, str]]):
    def __init__(
        self, task: str, tiles: Sequence[str], boxes: Sequence[str], language: str, *, single: bool
    ) -> None:
        """With `single`, a box holds only one tile."""
        keys = tr(
            "Keys: ↑ and ↓ choose a tile. Type a box's number, or press ← or →, to move it. "
            "Delete takes it out."
        )
        made = [Tile(text, markup.worded(text, language)) for text in tiles]
        super().__init__(live.joined(task, keys, by="\n"), made)
        self._single = single
        self._places = dict.fromkeys(made, POOL)
        self.boxes = [_pool(), *(_box(n, text, language) for n, text in enumerate(boxes, 1))]
        numbered = QVBoxLayout()
        for box in self.boxes[1:]:
            numbered.addWidget(box)
        sides = QHBoxLayout()
        sides.addLayout(numbered, 13)
        sides.addWidget(self.boxes[POOL], 7)
        self.column.addLayout(sides)
        self._lay_out()

    def placed(self) -> list[tuple[str, str]]:
        """The text of each tile that is in a numbered box, with that box's."""
        return [(tile.text, self.boxes[n].text) for tile, n in self._places.items() if n != POOL]

    def place(self, pairs: Iterable[tuple[str, str]]) -> None:
        """The reverse of `placed`."""
        numbers = {box.text: n for n, box in enumerate(self.boxes)}
        wanted = {tile: numbers[box] for tile, box in pairs}
        self._places = {tile: wanted.get(tile.text, POOL) for tile in self.tiles}
        self._lay_out()

    @override
    def targets(self) -> list[Box]:
        return self.boxes

    @override
    def put(self, tile: Tile, target: int) -> None:
        """A tile that fills the box already changes places with this one."""
        if self._is_full(target):
            self._places[self._in(target)[0]] = self._places[tile]
        self._places[tile] = target
        self._lay_out()
        self.changed.emit()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile, key, typed = self.focused(), event.key(), event.text()
        if tile and key in _CHOOSE:
            self.focus_beside(tile, _CHOOSE[key], sorted(self.tiles, key=self._places.__getitem__))
        elif tile and (key in _MOVE or key in _TAKE_OUT):
            self.put(tile, self._next_free(tile, _MOVE[key]) if key in _MOVE else POOL)
            self.focus_tile(tile)
        elif tile and typed.isdecimal() and int(typed) < len(self.boxes):
            self.put(tile, int(typed))
            self.focus_tile(next(iter(self._in(POOL)), tile))
        else:
            super().keyPressEvent(event)

    def _in(self, number: int) -> list[Tile]:
        return [tile for tile in self.tiles if self._places[tile] == number]

    def _is_full(self, number: int) -> bool:
        return self._single and number != POOL and bool(self._in(number))

    def _next_free(self, tile: Tile, step: int) -> int:
        number = (self._places[tile] + step) % len(self.boxes)
        while self._is_full(number):
            number = (number + step) % len(self.boxes)
        return number

    def _lay_out(self) -> None:
        for tile, number in self._places.items():
            for box in self.boxes:
                box.held.removeWidget(tile)
            self.boxes[number].held.addWidget(tile)
            live.put(tile, accessibleDescription=Live(wording.bare, self.boxes[number].text))
            tile.show()


def _pool() -> Box:
    pool = Box(tr("Not placed"))
    column = QVBoxLayout(pool)
    column.setContentsMargins(4, 4, 4, 4)
    column.addWidget(Label(pool.text, "quiet"))
    column.addLayout(pool.held)
    column.addStretch()
    return pool


def _box(number: int, text: str, language: str) -> Box:
    box = Box(text)
    badge = Label(live.number(number), "badge")
    badge.setFixedSize(24, 24)
    badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
    row = QHBoxLayout(box)
    row.setContentsMargins(6, 3, 3, 3)
    row.addStrut(34)
    row.addWidget(badge)
    row.addWidget(Rich(markup.worded(text, language)), 2)
    row.addLayout(box.held, 3)
    box.held.addStrut(1)
    return box
