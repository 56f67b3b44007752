"""Qt's own dialogs, worded by us. Each is deleted when it closes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton, QWidget

from eduguard_desktop.ui import live


def ask_first(parent: QWidget, title: str, question: str, detail: str) -> QMessageBox:
    """A box for the caller to give answers to, and open."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    live.put(box, windowTitle=title, text=question, informativeText=detail)
    return box


def add_answer(box: QMessageBox, text: str, role: QMessageBox.ButtonRole) -> QPushButton:
    made = box.addButton(text, role)
    live.put(made, text=text)
    return made


def confirm(box: QMessageBox, yes: str, no: str, confirmed: Callable[[], object]) -> None:
    """Open a box from `ask_first`. Enter and Esc both say no."""
    add_answer(box, yes, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(
        lambda: confirmed()
    )
    box.setDefaultButton(add_answer(box, no, QMessageBox.ButtonRole.RejectRole))
    box.open()


def choose_file(parent: QWidget, title: str, kind: str, chosen: Callable[[Path], object]) -> None:
    """`kind` is a name filter."""
    chooser = file_chooser(parent, title, chosen)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    live.follow(chooser, lambda: chooser.setNameFilter(live.now(kind)))
    chooser.open()


def choose_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    chooser = file_chooser(parent, title, chosen)
    chooser.setFileMode(QFileDialog.FileMode.Directory)
    chooser.setOption(QFileDialog.Option.ShowDirsOnly)
    chooser.open()


def file_chooser(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    chooser = QFileDialog(parent, directory=str(Path.home()))
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    chooser.setViewMode(QFileDialog.ViewMode.List)
    chooser.fileSelected.connect(lambda name: chosen(Path(name)))
    live.put(chooser, windowTitle=title)
    return chooser
