"""A page of notes, whose blocks can be scrolled to and marked by their numbers."""

from PySide6.QtGui import QColor, QTextBlock, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from eduguard_desktop.ui import theme
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import Page

_KEEP = QTextCursor.MoveMode.KeepAnchor


def anchor(number: int) -> str:
    """What goes at the start of a block's HTML."""
    return f'<a name="{number}"></a>'


class NotesPage(Page):
    def __init__(self) -> None:
        super().__init__(tr("Course text"))
        self._blocks: dict[int, QTextBlock] = {}

    def show_html(self, html: str) -> None:
        self.setExtraSelections([])
        self.setHtml(html)
        self._blocks = {}
        block, editing = self.document().begin(), QTextCursor(self.document())
        editing.beginEditBlock()
        while block.isValid():
            self._blocks |= dict.fromkeys(_take_anchors(block), block)
            block = block.next()
        editing.endEditBlock()

    def scroll_to(self, number: int) -> None:
        if number in self._blocks:
            self.document().size()  # Finishes the layout, so that the bar has its true length.
            self.verticalScrollBar().setValue(self._top_of(self._blocks[number]))

    def top(self) -> int | None:
        """The number of the block that the view starts in."""
        edge = self.verticalScrollBar().value()
        above = (number for number, block in self._blocks.items() if self._top_of(block) <= edge)
        return max(above, default=None)

    def mark(self, number: int) -> None:
        if number in self._blocks:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self._blocks[number])
            mark.cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
            mark.format.setBackground(QColor(theme.MARK))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, False)
            self.setExtraSelections([mark])

    def _top_of(self, block: QTextBlock) -> int:
        return int(self.document().documentLayout().blockBoundingRect(block).top())


def _take_anchors(block: QTextBlock) -> list[int]:
    """Qt keeps an anchor in the format of one letter, which parts it from its vowel sign."""
    numbers: list[int] = []
    for piece in block.textFormats():
        if names := piece.format.anchorNames():
            numbers += map(int, names)
            letter, look = QTextCursor(block), piece.format
            letter.setPosition(block.position() + piece.start)
            letter.setPosition(letter.position() + piece.length, _KEEP)
            look.clearProperty(QTextFormat.Property.IsAnchor)
            look.clearProperty(QTextFormat.Property.AnchorName)
            letter.setCharFormat(look)
    return numbers
