"""Small widgets that show untrusted text safely."""

from collections.abc import Callable, Iterable
from typing import override

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QLabel,
    QListView,
    QPlainTextEdit,
    QPushButton,
    QStyleOptionComboBox,
    QTextBrowser,
    QWidget,
)

from eduguard_desktop.ui import composing, live, theme
from eduguard_desktop.ui.live import Live


class Label(QLabel):
    """Shows its text literally, where a QLabel would guess that it is HTML."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", role)
        self.setText(text)

    @override
    def setText(self, text: str) -> None:
        live.put(self, text=text)

    @override
    def clear(self) -> None:
        self.setText("")


class Rich(QLabel):
    """Wraps and shows HTML that `markup` has made."""

    def __init__(self, html: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setWordWrap(True)
        self.set_html(html)

    def set_html(self, html: str) -> None:
        live.put(
            self, text=html and live.joined(f"<style>{theme.page_style()}</style>", html, by="")
        )


class Page(QTextBrowser):
    """Rich text that loads no file and follows no link by itself."""

    def __init__(self, name: str) -> None:
        super().__init__()
        live.put(self, accessibleName=name)
        self.setOpenLinks(False)
        self.document().setDefaultStyleSheet(theme.page_style())
        self.document().setDocumentMargin(14)

    @override
    def loadResource(self, type: int, name: QUrl | str) -> None:
        return None


class Panel(QFrame):
    def __init__(self, role: str) -> None:
        super().__init__()
        self.setProperty("role", role)


class SendBox(QPlainTextEdit):
    """Enter sends, and Shift+Enter starts a new line."""

    sent = Signal()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not enter:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.sent.emit()


class Chooser(QComboBox):
    """A drop-down list that neither long entries nor thousands of them make wide or slow."""

    def __init__(self, name: str) -> None:
        super().__init__()
        live.put(self, accessibleName=name)
        self.setView(QListView(uniformItemSizes=True))
        self.setMaxVisibleItems(18)
        self.setMinimumContentsLength(10)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    @override
    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room, right = self.width() - 36, Qt.TextElideMode.ElideRight
        option.currentText = self.fontMetrics().elidedText(option.currentText, right, room)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the theme selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def button(
    text: str, pressed: Callable[[], object], *, primary: bool = False, small: bool = False
) -> QPushButton:
    made = QPushButton()
    live.put(made, text=text)
    made.setProperty("small", small)
    made.setProperty("primary", primary)
    made.setAutoDefault(True)  # So that Enter presses it, as Space does.
    made.clicked.connect(composing.finish)
    made.clicked.connect(lambda: pressed())
    return made


def give_shortcut(
    widget: QWidget, keys: str, pressed: Callable[[], object], *, anywhere: bool = False
) -> None:
    """Let `keys` act while the keyboard is in `widget`, or with `anywhere` while it is on show."""
    shortcut = QShortcut(widget)
    if not anywhere:
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.setKeys(QKeySequence.listFromString(keys))
    shortcut.activated.connect(composing.finish)
    shortcut.activated.connect(pressed)


def give_keys(made: QPushButton, keys: str, tip: str) -> None:
    """Let `keys` press a button whenever it is on show, and say so in its tooltip."""
    give_shortcut(made, keys, made.click, anywhere=True)
    tip = Live("{} ({})".format, tip, keys)
    live.put(made, toolTip=tip, accessibleDescription=tip)


def retitle(chooser: QComboBox, titles: Iterable[str]) -> None:
    """Reword its entries, leaving the choice as it is."""
    for at, title in enumerate(titles):
        chooser.setItemText(at, live.now(title))
