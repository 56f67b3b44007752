"""What the staff's pages are laid out with."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.ui import live
from eduguard_desktop.ui.widgets import Label, Panel


class Table[Row](QTreeWidget):
    """Rows of plain text, each of which stands for a value."""

    def __init__(self, name: str, *headings: str) -> None:
        super().__init__()
        self._headings = headings
        self._rows: list[tuple[Row, Sequence[str]]] = []
        live.put(self, accessibleName=name)
        self.setRootIsDecorated(False)
        self.setStyleSheet("QTreeWidget::item { padding: 5px 14px 5px 4px; }")
        self.setAllColumnsShowFocus(True)
        self.setColumnCount(len(headings))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        live.follow(self, self._word)

    @property
    def chosen(self) -> Row | None:
        items = self.selectedItems()
        return self._rows[self.indexOfTopLevelItem(items[0])][0] if items else None

    def fill(self, rows: Sequence[tuple[Row, Sequence[str]]]) -> None:
        """The chosen value stays chosen, if it is still there."""
        chosen = self.chosen
        self.clearSelection()
        self.clear()
        self._rows = list(rows)
        for value, _ in rows:
            item = QTreeWidgetItem(self)
            if value == chosen:
                self.setCurrentItem(item)
        self._word()

    def _word(self) -> None:
        self.setHeaderLabels([live.now(heading) for heading in self._headings])
        for at, (_, texts) in enumerate(self._rows):
            if item := self.topLevelItem(at):
                for column, text in enumerate(texts):
                    item.setText(column, live.now(text))


def row(*widgets: QWidget) -> QHBoxLayout:
    """Packed to the left."""
    made = QHBoxLayout()
    for widget in widgets:
        made.addWidget(widget)
    made.addStretch()
    return made


def section(title: str, text: str, *widgets: QWidget) -> Panel:
    """A card with a heading, a few words and a row of buttons."""
    card = Panel("card")
    layout = QVBoxLayout(card)
    layout.setContentsMargins(16, 12, 16, 12)
    layout.addWidget(Label(title, "heading"))
    layout.addWidget(Label(text))
    layout.addLayout(row(*widgets))
    return card


def centred(widget: QWidget, width: int) -> QWidget:
    """A page with `widget` on a card."""
    card, page = Panel("card"), QWidget()
    card.setFixedWidth(width)
    QVBoxLayout(card).addWidget(widget)
    across = QHBoxLayout()
    across.addWidget(card, 0, Qt.AlignmentFlag.AlignTop)
    layout = QVBoxLayout(page)
    layout.addStretch(1)
    layout.addLayout(across)
    layout.addStretch(2)
    page.setFocusProxy(widget)
    return page
