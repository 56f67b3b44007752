"""The Progress tab: how the learner has done, overall, by topic and by question."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from eduguard_desktop.engine.course.items import Item
from eduguard_desktop.ui import live
from eduguard_desktop.ui.learner.calibration import Calibration
from eduguard_desktop.ui.learner.outline import Entry, Outline, State
from eduguard_desktop.ui.live import tr, trn
from eduguard_desktop.ui.widgets import Label
from eduguard_desktop.values import History

_NUMBER = Qt.ItemDataRole.UserRole
"""Holds a question's number, in its row."""
_TOPIC = _NUMBER + 1
"""Holds a topic's name in the outline, in its row."""


class ProgressPage(QWidget):
    chosen = Signal(Entry)

    def __init__(self) -> None:
        super().__init__()
        self._outline = Outline()
        self._progress: dict[Item, History] = {}
        self.summary = Label(role="heading")
        self.guide = Label(
            tr(
                "Click a topic to list its questions. Double-click one, or press Enter, to open it."
            ),
            "quiet",
        )
        self.table, self.calibration = _table(), Calibration()
        self.table.itemExpanded.connect(self._list_questions)
        self.table.itemClicked.connect(_toggle)
        self.table.itemActivated.connect(self._activate)
        layout = QVBoxLayout(self)
        layout.addWidget(self.summary)
        layout.addWidget(self.guide)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.calibration)
        live.follow(self, self._reword)

    def show_progress(self, outline: Outline, progress: dict[Item, History]) -> None:
        self._outline, self._progress = outline, progress
        self.table.clear()
        tried, count = sum(bool(h.attempts) for h in progress.values()), len(outline.entries)
        self.summary.setText(
            trn(
                "You have tried {tried:,} of {n:,} question.",
                "You have tried {tried:,} of {n:,} questions.",
                count,
                tried=tried,
            )
            if count
            else tr("This course has no practice questions.")
        )
        self.guide.setVisible(bool(count))
        self.calibration.setVisible(bool(count))
        self.calibration.show_histories(progress.values())
        if count:
            overall = self._total(tr("Whole course"), outline.entries)
            font = self.table.font()
            font.setBold(True)
            for column in range(overall.columnCount()):
                overall.setFont(column, font)
        for topic, entries in outline.topics.items():
            row = self._total(entries[0].heading, entries)
            row.setData(0, _TOPIC, topic)
            row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)

    def _reword(self) -> None:
        """The same rows stay open, chosen and in view."""
        table, place = self.table, self.table.verticalScrollBar().value()
        table.setHeaderItem(_headings())
        before = [(row.isExpanded(), row is table.currentItem()) for row in self._rows()]
        self.show_progress(self._outline, self._progress)
        for row, (is_open, is_current) in zip(self._rows(), before, strict=False):
            row.setExpanded(is_open)
            if is_current:
                table.setCurrentItem(row)
        table.doItemsLayout()
        table.verticalScrollBar().setValue(place)

    def _rows(self, under: QTreeWidgetItem | None = None) -> Iterator[QTreeWidgetItem]:
        """Those on show. A row that is opened as it is given is followed by its own."""
        under = under or self.table.invisibleRootItem()
        for row in filter(None, map(under.child, range(under.childCount()))):
            yield row
            if row.isExpanded():
                yield from self._rows(row)

    def _total(self, name: str, entries: Sequence[Entry]) -> QTreeWidgetItem:
        counts = (_counts(self._progress[entry.item]) for entry in entries)
        tried, *others = map(sum, zip(*counts, strict=True))
        share = tr("{tried} of {count}", tried=tried, count=len(entries))
        row = _row([live.now(name), share, *map(live.number, others)])
        self.table.addTopLevelItem(row)
        return row

    def _list_questions(self, topic: QTreeWidgetItem) -> None:
        if not topic.childCount():
            entries = self._outline.topics.get(topic.data(0, _TOPIC), [])
            topic.addChildren([self._question(entry) for entry in entries])

    def _question(self, entry: Entry) -> QTreeWidgetItem:
        *facts, hints = _counts(self._progress[entry.item])
        ticks = ("✓" if fact else "" for fact in facts)
        title = f"{live.number(entry.number)}. {entry.opening}"
        row = _row([title, *ticks, live.number(hints) if hints else ""])
        row.setData(0, _NUMBER, entry.number)
        return row

    def _activate(self, row: QTreeWidgetItem) -> None:
        if number := row.data(0, _NUMBER):
            self.chosen.emit(self._outline.entries[number - 1])
        else:
            row.setExpanded(True)


def _counts(history: History) -> tuple[int, ...]:
    """One question's part in each column."""
    later = State.of(history) is State.RIGHT
    return bool(history.attempts), history.clean, later, history.revealed, history.hints


def _toggle(row: QTreeWidgetItem) -> None:
    row.setExpanded(not row.isExpanded())


def _row(cells: list[str]) -> QTreeWidgetItem:
    row = QTreeWidgetItem(cells)
    for column in range(1, len(cells)):
        row.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
    return row


def _headings() -> QTreeWidgetItem:
    counted = [tr("Tried"), tr("Right\nfirst time"), tr("Right\nlater"), tr("Answer\nshown")]
    return _row([tr("Topic"), *counted, tr("Hints\ntaken")])


def _table() -> QTreeWidget:
    table = QTreeWidget()
    table.setUniformRowHeights(True)
    table.setExpandsOnDoubleClick(False)
    live.put(table, accessibleName=tr("Your progress"))
    table.setHeaderItem(_headings())
    header = table.header()
    header.setStretchLastSection(False)
    header.setResizeContentsPrecision(30)
    header.setMinimumSectionSize(64)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table
