"""The course reader and its search."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from textwrap import shorten

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from eduguard_desktop import citing
from eduguard_desktop.engine.course.model import Block, Course, Document, Form, Kind
from eduguard_desktop.ui import live, markup, theme
from eduguard_desktop.ui.learner import notes_page
from eduguard_desktop.ui.live import Live, tr
from eduguard_desktop.ui.widgets import Chooser, Label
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
        self._marked: Source | None = None
        self.title = Label(tr("Opening the course…"), "heading")
        self.chapters = Chooser(tr("Chapter"))
        self.query = QLineEdit()
        live.put(
            self.query,
            placeholderText=tr("Search the course (Ctrl+F)"),
            accessibleName=tr("Search the course"),
        )
        self.query.setClearButtonEnabled(True)
        self.count = Label(role="quiet")
        self.results = QListWidget()
        self.results.setWordWrap(True)
        self.results.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.results.setMaximumHeight(250)
        live.put(self.results, accessibleName=tr("Search results"))
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = notes_page.NotesPage()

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
        live.follow(self, self._reword)

    def show_course(self, course: Course, search: Callable[[str], list[Source]]) -> None:
        self._course, self._search = course, search
        self.title.setText(Live(course.worded, course.title))
        self.query.clear()
        self._list_parts(course)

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
        self._go_to(source)
        bar = self.page.verticalScrollBar()
        if bar.value() < bar.maximum():
            bar.setValue(bar.value() - 60)
        self._mark(source)

    def _list_parts(self, course: Course) -> None:
        self.chapters.clear()
        self._parts = [
            (document, start)
            for document in (course.shown(listed.path) for listed in course.listed)
            for start in range(0, len(document.blocks), PAGE_BLOCKS)
        ]
        self.chapters.addItems([_part_title(*part) for part in self._parts])

    def _reword(self) -> None:
        """The same passage stays at the top, and the same one marked."""
        if not (self._course and self._parts):
            return
        bar, (document, start) = (
            self.page.verticalScrollBar(),
            self._parts[self.chapters.currentIndex()],
        )
        place, marked = bar.value(), self._marked
        top = Source(document.path, "", "", self.page.top() or start)
        self._list_parts(self._course)
        self._go_to(top)
        if not place or self._course.shown(document.path) is document:
            bar.setValue(place)
        if marked:
            self._mark(marked)
        self._list_results()

    def _shown(self, source: Source) -> Source:
        return self._course.shown_source(source) if self._course else source

    def _go_to(self, source: Source) -> None:
        source = self._shown(source)
        place = (source.document, source.block - source.block % PAGE_BLOCKS)
        places = [(document.path, start) for document, start in self._parts]
        self.chapters.setCurrentIndex(places.index(place))
        self.page.scroll_to(source.block)

    def _mark(self, source: Source) -> None:
        self._marked = source
        self.page.mark(self._shown(source).block)

    def _show_part(self, index: int) -> None:
        if self._course and index >= 0:
            document, start = self._parts[index]
            self._marked = None
            self.page.show_html("".join(_html(document, start, self._course.language)))

    def _list_results(self) -> None:
        query = self.query.text().strip()
        self.results.clear()
        self._found = self._search(query) if query else []
        for source in self._found:
            excerpt = shorten(source.excerpt.replace("`", ""), 150, placeholder=" …")
            QListWidgetItem(f"{citing.place(source)}\n{excerpt}", self.results)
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
    for page, blocks in groupby(numbered, lambda entry: entry[1].page):
        if page:
            name = markup.prose(citing.page(document.path, page))
            yield f'<p class="quiet" align="right">{name}</p>'
        yield from as_html(blocks, language)


def as_html(numbered: Iterable[tuple[int, Block]], language: str) -> Iterator[str]:
    for (hidden, is_table), run in groupby(
        numbered, lambda entry: (entry[1].kind is Kind.SOLUTION, entry[1].form is Form.ROW)
    ):
        pieces = "".join(_block(block, notes_page.anchor(at), language) for at, block in run)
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
