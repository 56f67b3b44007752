"""The course reader and its search."""

from collections.abc import Callable, Iterator
from itertools import groupby
from textwrap import shorten

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QKeySequence, QShortcut, QTextCursor, QTextFormat
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop.engine.course.model import Block, Course, Document, Form, Kind
from eduguard_desktop.translation import tr
from eduguard_desktop.ui import markup, theme
from eduguard_desktop.ui.widgets import Chooser, Label, Page
from eduguard_desktop.values import Source

PAGE_BLOCKS = 300
"""A longer document is shown in parts, since Qt lays a page out on the window's thread."""


class Reader(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._course: Course | None = None
        self._search: Callable[[str], list[Source]] = lambda query: []
        self._found: list[Source] = []
        self._parts: list[tuple[Document, int]] = []
        self.title = Label(tr("Opening the course…"), "heading")
        self.chapters = Chooser(tr("Chapter"))
        self.query = QLineEdit(placeholderText=tr("Search the course (Ctrl+F)"))
        self.query.setAccessibleName(tr("Search the course"))
        self.query.setClearButtonEnabled(True)
        self.count = Label(role="quiet")
        self.results = QListWidget()
        self.results.setWordWrap(True)
        self.results.setMaximumHeight(250)
        self.results.setAccessibleName(tr("Search results"))
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = Page(tr("Course text"))

        bar = QHBoxLayout()
        bar.addWidget(self.chapters, 1)
        bar.addWidget(self.query, 1)
        layout = QVBoxLayout(self)
        self._top = QHBoxLayout()
        self._top.addWidget(self.title, 1)
        layout.addLayout(self._top)
        layout.addLayout(bar)
        for widget in (self.count, self.results, self.page):
            layout.addWidget(widget)
        self.setTabOrder(self.chapters, self.query)

        pause = QTimer(self, singleShot=True, interval=120)
        pause.timeout.connect(self._list_results)
        self.query.textChanged.connect(lambda: pause.start())
        self.query.returnPressed.connect(self._enter_results)
        down = QShortcut(QKeySequence(Qt.Key.Key_Down), self.query, self._enter_results)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.results.currentRowChanged.connect(self._open_result)
        self.results.itemActivated.connect(lambda: self.page.setFocus())
        self.chapters.currentIndexChanged.connect(self._show_part)
        self._list_results()

    def show_course(self, course: Course, search: Callable[[str], list[Source]]) -> None:
        self._course, self._search = course, search
        self.title.setText(course.title)
        self.query.clear()
        self.chapters.clear()
        self._parts = [
            (document, start)
            for document in course.documents.values()
            for start in range(0, len(document.blocks), PAGE_BLOCKS)
        ]
        self.chapters.addItems([_part_title(*part) for part in self._parts])

    def offer(self, button: QWidget) -> None:
        """Put `button` beside the title."""
        self._top.addWidget(button)

    def forget(self) -> None:
        """Leave no sign of what was read or searched for."""
        self.query.setText("")  # Unlike `clear`, this cannot be undone.
        self._list_results()
        self.chapters.setCurrentIndex(0)
        self._show_part(self.chapters.currentIndex())

    def start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def open(self, source: Source) -> None:
        """Show the cited passage, marked."""
        place = (source.document, source.block - source.block % PAGE_BLOCKS)
        places = [(document.path, start) for document, start in self._parts]
        self.chapters.setCurrentIndex(places.index(place))
        self.page.scrollToAnchor(f"b{source.block}")
        bar = self.page.verticalScrollBar()
        if bar.value() < bar.maximum():
            bar.setValue(bar.value() - 60)
        self._mark(source.block)

    def _mark(self, number: int) -> None:
        block = self.page.document().begin()
        while block.isValid() and not any(
            f"b{number}" in piece.format.anchorNames() for piece in block.textFormats()
        ):
            block = block.next()
        if block.isValid():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(block)
            mark.cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            mark.format.setBackground(QColor(theme.MARK))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, False)
            self.page.setExtraSelections([mark])

    def _show_part(self, index: int) -> None:
        if self._course and index >= 0:
            document, start = self._parts[index]
            self.page.setExtraSelections([])
            self.page.setHtml("".join(_html(document, start, self._course.language)))

    def _list_results(self) -> None:
        query = self.query.text().strip()
        self.results.clear()
        self._found = self._search(query) if query else []
        for source in self._found:
            excerpt = shorten(source.excerpt.replace("`", ""), 150, placeholder=" …")
            QListWidgetItem(f"{source.section}\n{excerpt}", self.results)
        self.count.setText(
            tr("Best matches. Press Enter, then Up and Down, to go through them.")
            if self._found
            else tr("Nothing in the course matches. Try another word.")
        )
        self.count.setVisible(bool(query))
        self.results.setVisible(bool(self._found))

    def _enter_results(self) -> None:
        self._list_results()
        if self._found:
            self.results.setCurrentRow(0)
            self.results.setFocus()

    def _open_result(self, row: int) -> None:
        if row >= 0:
            self.open(self._found[row])


def _part_title(document: Document, start: int) -> str:
    if not start:
        return document.title
    return tr("{title}, part {number}", title=document.title, number=start // PAGE_BLOCKS + 1)


def _html(document: Document, start: int, language: str) -> Iterator[str]:
    numbered = enumerate(document.blocks[start : start + PAGE_BLOCKS], start)
    for (hidden, is_table), run in groupby(
        numbered, lambda entry: (entry[1].kind is Kind.SOLUTION, entry[1].form is Form.ROW)
    ):
        pieces = "".join(_block(block, f'<a name="b{at}"></a>', language) for at, block in run)
        if hidden:
            yield f'<p class="quiet">{markup.prose(tr("A solution is left out here."))}</p>'
        elif is_table:
            look = f"border-collapse:collapse; border-color:{theme.LINE}; margin-bottom:9px"
            yield f'<table border="1" cellpadding="5" style="{look}">{pieces}</table>'
        else:
            yield pieces


def _block(block: Block, anchor: str, language: str) -> str:
    text = anchor + markup.prose(block.text)
    match block.form:
        case Form.HEADING:
            level = min(block.level + 1, 4)
            return f"<h{level}>{text}</h{level}>"
        case Form.CODE:
            listing = markup.listing(block.text, block.tag or language)
            return listing.replace("<pre>", f"<pre>{anchor}", 1)
        case Form.BULLET:
            look = f"margin-left:{20 * block.level}px; text-indent:-12px; margin-bottom:4px"
            return f'<p style="{look}">{markup.prose(block.tag)} {text}</p>'
        case Form.ROW:
            tag = "th" if block.level else "td"
            cells = "".join(f"<{tag}>{markup.prose(cell)}</{tag}>" for cell in block.cells)
            return f"<tr>{cells.replace('>', f'>{anchor}', 1)}</tr>"
        case Form.PARAGRAPH:
            return f"<p>{text}</p>"
