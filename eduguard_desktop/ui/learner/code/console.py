"""Shows what a program prints, and takes what is typed to it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from eduguard_desktop.ui import live, theme
from eduguard_desktop.ui.learner.code.wire import Wire
from eduguard_desktop.ui.live import tr
from eduguard_desktop.ui.widgets import give_shortcut

KEPT = 20_000
"""Characters. Earlier ones scroll off, so that drawing stays quick."""


class Console(QWidget):
    entered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.output = QPlainTextEdit(readOnly=True, undoRedoEnabled=False)
        self.output.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        live.put(
            self.output,
            accessibleName=tr("What your program printed"),
            placeholderText=tr("Nothing printed yet."),
        )
        self.output.setMinimumHeight(40)
        self.line = QLineEdit(maxLength=1000)
        live.put(
            self.line,
            accessibleName=tr("Input for your program"),
            placeholderText=tr("Type, then press Enter"),
        )
        self.line.returnPressed.connect(self._enter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for box in (self.output, self.line):
            box.setFont(theme.fixed_font())
            column.addWidget(box)
        self.clear()

    def clear(self) -> None:
        self.output.clear()
        self.stop_asking()

    def write(self, text: str, colour: str = theme.INK) -> None:
        look, cursor = QTextCharFormat(), QTextCursor(self.output.document())
        look.setForeground(QColor(colour))
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(text[-KEPT:], look)
        cursor.setPosition(max(cursor.position() - KEPT, 0))
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        cursor.endEditBlock()
        self._follow()

    def remark(self, text: str, colour: str = theme.QUIET) -> None:
        """Something that the program did not print, on a line of its own."""
        unfinished = bool(self.output.document().lastBlock().text())
        self.write("\n" * unfinished + live.now(text), colour)

    def ask(self) -> None:
        self.line.show()
        self.line.setFocus()
        self._follow()

    def stop_asking(self) -> None:
        if self.line.hasFocus():
            self.output.setFocus()  # Where a key that comes too late changes nothing.
        self.line.setText("")  # Unlike `clear`, this cannot be undone.
        self.line.hide()

    def _follow(self) -> None:
        self.output.moveCursor(QTextCursor.MoveOperation.End)

    def _enter(self) -> None:
        typed = f"{self.line.text()}\n"
        self.line.setText("")
        self.entered.emit(typed)


class LiveConsole(Console):
    """A console with a running program at its other end."""

    def __init__(self) -> None:
        super().__init__()
        self._wire = Wire()
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._poll)
        self.entered.connect(self._send)
        live.put(self.line, toolTip=tr("Ctrl+D tells the program that there is no more input."))
        give_shortcut(self.line, "Ctrl+D", lambda: self._wire.send(None))

    def pick_up(self) -> Wire:
        self._wire = Wire()
        self._timer.start()
        return self._wire

    def hang_up(self) -> None:
        self._timer.stop()
        self._drain()
        self._wire.send(None)
        self.stop_asking()

    def _poll(self) -> None:
        self._drain()
        if self._wire.has_asked and self.line.isHidden():
            self.ask()

    def _drain(self) -> None:
        if text := self._wire.take():
            self.write(text)

    def _send(self, typed: str) -> None:
        self._drain()
        self.write(typed, theme.CHOSEN)
        self._wire.send(typed)
